//! In a debug build a missing or broken message panics, so formatting one is itself a check.

use std::collections::BTreeSet;

use runvitals_formats::error::DecodeError;
use runvitals_formats::input;
use runvitals_formats::projection::Projection;
use runvitals_i18n::{Messages, Place};
use runvitals_status::finding::{Cause, Finding, FindingKind, Subject, SubjectType};
use runvitals_status::judge::Session;
use runvitals_status::report::{Report, Snapshot, SourceSnapshot};
use runvitals_status::session::{
    BlockedBy, Doubt, Facet, Flag, Limits, Rule, RunFailure, Status, WaitingFor,
};
use runvitals_status::source::{Problem, Warning};
use runvitals_status::time::{HOUR, Millis};
use serde_json::json;

const NOW: Millis = 1_790_000_000_000;

#[allow(clippy::unwrap_used, reason = "a test helper")]
fn session(status: &str) -> Session {
    Session::clone(&report(json!([{"key": "a", "status": status}])).sorted_sessions()[0])
}

fn report(input: serde_json::Value) -> Report {
    input::decode(&input.to_string(), "").expect("a listing").judge(Limits::default(), None, NOW)
}

fn english() -> Messages {
    Messages::english().for_terminal()
}

#[test]
fn the_files_parse() {
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../locales/en")).unwrap() {
        let path = entry.unwrap().path();
        let errors = fluent::FluentResource::try_new(std::fs::read_to_string(&path).unwrap()).err();
        assert_eq!(errors.map(|(_, errors)| errors), None, "{}", path.display());
    }
}

#[test]
fn every_status_and_flag_has_its_own_name_and_each_finding_has_advice() {
    let names: BTreeSet<_> = Facet::all().into_iter().map(|facet| english().facet(facet)).collect();
    assert_eq!(names.len(), Facet::all().len());
    let badges: BTreeSet<_> = FindingKind::ALL.iter().map(|&kind| english().finding_kind(kind)).collect();
    assert_eq!(badges.len(), FindingKind::ALL.len());
    let mut failed = session("failed");
    let mut step = |cause| {
        failed.verdict.evidence.failure =
            Some(Box::new(RunFailure { cause: Some(cause), ..RunFailure::default() }));
        english().advice(&failed).remove(0).1
    };
    assert_eq!(Cause::ALL.iter().map(|&cause| step(cause)).collect::<BTreeSet<_>>().len(), Cause::ALL.len());
}

#[test]
fn a_reason_gives_the_rule_then_the_doubts_and_flags() {
    let reason = |row: serde_json::Value| {
        let projection = Projection::of(&report(json!([row])));
        let reason = english().reason(&projection.sessions[0], NOW, &english());
        [reason.sentences, reason.quotes].concat().join(" | ")
    };
    assert_eq!(
        reason(json!({"key": "a", "status": "running", "updatedAt": NOW - HOUR, "abortedLastRun": true})),
        "Marked running, but no live run was seen. Last active 1 h ago. \
         | This source cannot prove that a session is idle. | OpenClaw restarted, and will run it again."
    );
    assert_eq!(
        reason(json!({"key": "a", "status": "failed", "lastRunError": "Tool crashed"})),
        "Its last run failed. | Tool crashed"
    );
    assert_eq!(
        reason(json!({"key": "a", "status": "done", "updatedAt": NOW + HOUR})),
        "Its times lie in the future, so a clock is wrong somewhere."
    );
    assert!(reason(json!({"key": "a", "status": "hibernating"})).contains("“hibernating”"));
}

#[test]
fn every_rule_doubt_and_flag_has_a_sentence() {
    let mut session = session("done");
    session.verdict.flags = Flag::ALL.to_vec();
    session.verdict.evidence.doubts = Doubt::ALL.to_vec();
    session.verdict.evidence.waiting_for = WaitingFor::ALL.to_vec();
    let stored = Status::ALL.iter().filter(|&&it| it != Status::Running).map(|&it| (it, Rule::Stored, None));
    let blocked = BlockedBy::ALL.iter().map(|&by| (Status::Blocked, Rule::BlockedLiveness, Some(by)));
    let others =
        Rule::ALL.iter().filter(|&&rule| rule != Rule::Stored).map(|&rule| (Status::Running, rule, None));
    for case in stored.chain(blocked).chain(others) {
        (session.verdict.status, session.verdict.rule, session.verdict.evidence.blocked_by) = case;
        let mut plain = session.clone();
        plain.verdict.flags.clear();
        plain.verdict.evidence.doubts.clear();
        // A rule's sentence that only repeats its badge is left out when there are others.
        let [of_rule, all] =
            [&plain, &session].map(|it| BTreeSet::from_iter(english().reason(it, NOW, &english()).sentences));
        assert_eq!(of_rule.len(), 1, "the rule of {case:?}");
        assert_eq!(all.difference(&of_rule).count(), 3 + 5 + 6, "the doubts, flags and waits of {case:?}");
    }
}

#[test]
fn every_problem_has_its_own_title_and_a_fix() {
    let problems = [
        Problem::Unreachable { detail: None },
        Problem::UntrustedCertificate { detail: String::new() },
        Problem::NotAGateway,
        Problem::ConnectionLost,
        Problem::Unresponsive,
        Problem::Starting,
        Problem::TokenMissing,
        Problem::TokenRejected,
        Problem::PasswordMissing,
        Problem::PasswordRejected,
        Problem::DeviceTokenRejected,
        Problem::Busy { message: String::new() },
        Problem::ScopeMismatch,
        Problem::SecretNotConfigured,
        Problem::Unauthorized { message: String::new() },
        Problem::VerifiedUserRequired,
        Problem::IdentityHeaderRequired,
        Problem::TailscaleRejected { message: String::new() },
        Problem::SignatureRejected { message: String::new() },
        Problem::ProxyRefused { message: String::new() },
        Problem::RateLimited,
        Problem::PairingRequired { request_id: None },
        Problem::OriginRefused { origin: String::new() },
        Problem::MissingScope,
        Problem::ProtocolMismatch { ours: 4, theirs: None },
        Problem::Refused { message: String::new() },
        Problem::ListFailed { message: String::new() },
        Problem::Unreadable { detail: String::new() },
        Problem::ServerGone,
        Problem::LinkExpired,
    ];
    for place in [Place::Page, Place::Server] {
        let diagnoses: Vec<_> = problems.iter().map(|problem| english().diagnosis(problem, place)).collect();
        assert_eq!(diagnoses.iter().map(|it| &it.title).collect::<BTreeSet<_>>().len(), problems.len());
        for diagnosis in diagnoses {
            assert!(!diagnosis.fix.ends_with(':') || diagnosis.snippet.is_some(), "{diagnosis:?}");
        }
    }
}

#[test]
fn only_a_plain_request_id_goes_into_the_approve_command() {
    let command = |id: &str| {
        let problem = Problem::PairingRequired { request_id: Some(id.to_owned()) };
        Messages::english().diagnosis(&problem, Place::Page).snippet.unwrap()
    };
    assert_eq!(command("07b1-5b49"), "openclaw devices approve 07b1-5b49");
    for odd in ["a; echo b", "$(x)", "--latest", "a\nb", ""] {
        assert_eq!(command(odd), "openclaw devices list");
    }
}

#[test]
fn cautions_count_unreadable_rows_and_quote_a_few() {
    let unreadable = |index| Warning::UnreadableRow { index, key: None, detail: "no `key`".into() };
    let others = [Warning::NoStatuses, Warning::NoEvents, Warning::NoAudit, Warning::Loading];
    let missing = [None, Some(9)].map(|total| Warning::MissingRows { listed: 1, total });
    let warnings: Vec<_> = (0..5).map(unreadable).chain(others).chain(missing).collect();
    let cautions = |warnings: &[Warning]| {
        english().cautions(
            &Snapshot::from(SourceSnapshot::of_rows([], warnings.to_vec())).judge(
                Limits::default(),
                None,
                NOW,
            ),
            &english(),
        )
    };
    let all = cautions(&warnings);
    assert_eq!(all.len(), 7);
    assert_eq!((&*all[6].text, all[6].quotes.len()), ("5 rows could not be read and are left out.", 3));
    assert_eq!(cautions(&warnings[..1])[0].text, "1 row could not be read and is left out.");
}

#[test]
fn every_reason_that_a_file_cannot_be_read_has_its_own_fix() {
    use DecodeError::*;
    let detailed = [CutShort, NotJson, NotSessions, Refusal].map(|error| error(String::new()));
    let errors =
        [Empty, TooLarge, NewerExport(3), Database].into_iter().chain(detailed).map(Some).chain([None]);
    let fixes: BTreeSet<_> =
        errors.map(|error| english().file_diagnosis("a.json", error.as_ref()).fix).collect();
    assert_eq!(fixes.len(), 9);
}

#[test]
fn only_a_plain_job_id_goes_into_a_command() {
    let snippet = |id| {
        let finding =
            Finding::new(FindingKind::JobDisabled, Subject::new(SubjectType::Job, id, None), None, None);
        english().finding(&finding, &Report::default(), &english()).snippet
    };
    assert_eq!(snippet("d35e-06").as_deref(), Some("openclaw cron enable d35e-06"));
    assert_eq!(["a; rm -r ~", "$(id)", "--help"].map(snippet), [None, None, None]);
}

#[test]
fn a_degraded_agent_is_a_finding_and_not_a_caution_too() {
    let warning = Warning::AgentDegraded { agent: "ops".into(), hint: Some("Mend it".into()) };
    let report =
        Snapshot::from(SourceSnapshot::of_rows([], vec![warning])).judge(Limits::default(), None, NOW);
    assert_eq!(english().cautions(&report, &english()), []);
    assert_eq!(english().finding(&report.findings()[0], &report, &english()).reason.quotes, ["Mend it"]);
}

#[test]
fn a_request_with_no_session_names_no_product() {
    let finding =
        Finding::new(FindingKind::Waiting, Subject::new(SubjectType::Request, "1", None), None, None);
    let next_step = english().finding(&finding, &Report::default(), &english()).next_step;
    assert_eq!(next_step, "Reply to it in the chat or app where it was sent.");
}
