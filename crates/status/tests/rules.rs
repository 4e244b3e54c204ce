//! Verdicts from a row alone.

mod common;

use common::*;
use runvitals_formats::input;
use runvitals_status::action::{Action, Command, Ending};
use runvitals_status::finding::Confidence;
use runvitals_status::judge::Session;
use runvitals_status::openclaw::{AuditRecord, RunEvidence, is_acp_key, judge};
use runvitals_status::session::{Doubt, Flag, Limits, Policy, Row, Rule, Status, StoredStatus, WaitingFor};
use runvitals_status::time::{DAY, HOUR, MINUTE, Millis, SECOND};
use serde_json::json;

#[test]
fn the_grace_ends_one_millisecond_after_its_limit() {
    let at_limit = verdict(&orphan(GRACE));
    assert_eq!((at_limit.status, at_limit.recheck_at), (Status::Running, Some(NOW + 1)));
    let past = verdict(&orphan(GRACE + 1));
    assert_eq!((past.status, past.confidence, past.recheck_at), (Status::Stale, Confidence::Certain, None));
    assert!(past.needs_attention);
}

#[test]
fn stale_is_only_probable_when_proof_is_missing() {
    let old = orphan(HOUR);
    let doubtful = [
        (Row { active_run_ids: None, ..old.clone() }, Doubt::IdlenessUnproven),
        (Row { has_active_run: None, ..old.clone() }, Doubt::IdlenessUnproven),
        (Row { updated_at: None, ..old.clone() }, Doubt::NoTime),
        (Row { aborted_last_run: Some(true), ..old.clone() }, Doubt::Recovering),
        (Row { started_at: Some(5), ended_at: Some(5), ..old.clone() }, Doubt::EndRecorded),
    ];
    for (row, doubt) in doubtful {
        let verdict = verdict(&row);
        assert_eq!((verdict.status, verdict.confidence), (Status::Stale, Confidence::Probable));
        assert_eq!(verdict.evidence.doubts, [doubt]);
    }
    let end_of_an_earlier_run = Row { started_at: Some(6), ended_at: Some(5), ..old };
    assert_eq!(verdict(&end_of_an_earlier_run).confidence, Confidence::Certain);
}

#[test]
fn started_at_stands_in_for_updated_at() {
    let row = Row { updated_at: None, started_at: Some(NOW - SECOND), ..orphan(0) };
    assert_eq!(verdict(&row).rule, Rule::WithinGrace);
}

#[test]
fn each_sign_of_a_live_run_prevents_stale() {
    let listed = Row { active_run_ids: Some(vec!["r".into()]), ..orphan(DAY) };
    assert_eq!(verdict(&listed).rule, Rule::LiveRun);
    let subagent = Row { subagent_run_state: Some("active".into()), ..orphan(DAY) };
    assert_eq!(verdict(&subagent).rule, Rule::LiveSubagent);
    let known = RunEvidence { known_live: true, ..RunEvidence::default() };
    assert_eq!(judge(&orphan(DAY), &known, &|_| None, &Policy::default(), NOW).rule, Rule::LiveRun);
}

#[test]
fn stale_from_a_source_that_projects_passes_through() {
    let verdict = verdict(&row(json!({"status": "stale", "updatedAt": NOW})));
    assert_eq!((verdict.status, verdict.stored_status), (Status::Stale, Some(StoredStatus::Running)));
}

#[test]
fn an_unknown_word_survives() {
    let session = json!(project(&json!([{"key": "k", "status": "hibernating"}])).sessions[0]);
    assert_eq!((&session["status"], &session["storedStatus"]), (&json!("unknown"), &json!("hibernating")));
}

#[test]
fn blocked_needs_attention_for_a_day() {
    let blocked =
        |age: Millis| verdict(&row(json!({"status": "blocked", "endedAt": NOW - age, "updatedAt": NOW})));
    assert!(blocked(DAY).needs_attention);
    assert!(!blocked(DAY + 1).needs_attention);
}

#[test]
fn a_live_subagent_is_unverified_only_when_every_child_is_seen_to_have_ended() {
    let flags = |age: Millis, children: &[&str]| {
        let projection = project(&json!([
            {"key": "parent", "status": "running", "updatedAt": NOW - age,
             "hasActiveSubagentRun": true, "childSessions": children},
            {"key": "ended", "status": "done"},
            {"key": "busy", "status": "running", "hasActiveRun": true},
        ]));
        projection.sessions.into_iter().find(|it| it.row.key == "parent").unwrap().verdict.flags.clone()
    };
    assert_eq!(flags(GRACE + 1, &["ended"]), [Flag::Unverified]);
    assert_eq!(flags(GRACE, &["ended"]), []);
    for children in [&[][..], &["ended", "busy"], &["ended", "absent"]] {
        assert_eq!(flags(HOUR, children), [], "{children:?}");
    }
}

#[test]
fn a_request_for_attention_waits_until_it_expires() {
    let asking =
        |expires_at| verdict(&row(json!({"agentStatus": {"attention": "hand", "expiresAt": expires_at}})));
    assert_eq!((asking(NOW + 5).flags, asking(NOW + 5).recheck_at), (vec![Flag::Waiting], Some(NOW + 5)));
    assert_eq!(asking(NOW).flags, []);
    assert_eq!(verdict(&row(json!({"agentStatus": {"note": "Working"}}))).flags, []);
}

#[test]
fn an_observer_digest_counts_only_for_the_current_run() {
    let digest = json!({"health": "waiting-on-user", "runId": "r1", "updatedAt": NOW - MINUTE});
    let waits = |mut fields: serde_json::Value| {
        fields["observerDigest"] = digest.clone();
        verdict(&row(fields)).flags.contains(&Flag::Waiting)
    };
    assert!(waits(json!({"status": "running", "activeRunIds": ["r1"]})));
    assert!(waits(json!({"status": "running", "hasActiveRun": true, "startedAt": NOW - HOUR})));
    assert!(!waits(json!({"status": "running", "activeRunIds": ["r2"]})));
    assert!(!waits(json!({"status": "running", "hasActiveRun": true, "startedAt": NOW})));
    assert!(!waits(json!({"status": "done", "lastRunId": "r1"})));
}

#[test]
fn flags_are_sorted_and_leave_the_status_alone() {
    assert!(Flag::ALL.is_sorted_by_key(|flag| flag.id()));
    let fields = json!({"status": "done", "hasActiveRun": true, "updatedAt": NOW + HOUR, "goal": {"status": "blocked"}});
    let verdict = verdict(&row(fields));
    assert_eq!(
        (verdict.status, verdict.flags),
        (Status::Done, vec![Flag::ClockSkew, Flag::Live, Flag::Waiting])
    );
}

#[test]
fn two_minutes_in_the_future_is_not_yet_skew() {
    assert_eq!(verdict(&orphan(-2 * MINUTE)).flags, []);
    assert_eq!(verdict(&orphan(-2 * MINUTE - 1)).flags, [Flag::ClockSkew]);
}

#[test]
fn acp_keys_are_read_as_2026_9_6_reads_them() {
    let yes =
        ["acp:x", "ACP:x", "acp:", " Agent:Copilot:ACP:x ", "agent:a:acp:binding:discord:x", "agent:a:acp:"];
    let no = [
        "acp",
        "agent:a:acp",
        "agent:acp:main",
        "agent:a:subagent:acp:x",
        "agent:a:acpx:1",
        "agent::acp:x",
        "x:a:acp:y",
        "agent:a::acp:x",
        "agent::a:acp:x",
    ];
    assert_eq!(yes.map(is_acp_key), [true; 6]);
    assert_eq!(no.map(is_acp_key), [false; 9]);
}

#[test]
fn the_acp_overlay_needs_both_the_key_and_metadata() {
    let shown = |mut fields: serde_json::Value| {
        fields["model"] = json!("own");
        let session = json!(project(&json!([fields])).sessions[0]);
        json!([session["agentRuntime"]["id"], session["modelProvider"], session["model"]])
    };
    let key = "agent:Copilot:acp:1";
    assert_eq!(shown(json!({"key": key, "acp": {}})), json!(["acpx", "acpx", "copilot-acp"]));
    assert_eq!(
        shown(json!({"key": "acp:1", "acp": {"backend": "mine"}})),
        json!(["mine", "acpx", "acp-acp"])
    );

    let resolved = json!({"id": "resolved", "source": "session-key"});
    let listed = json!({"key": key, "agentRuntime": resolved, "acp": {"backend": "mine"}});
    assert_eq!(shown(listed), json!(["resolved", "acpx", "copilot-acp"]));

    let bridge = json!({"key": key, "agentRuntime": {"id": "auto", "source": "implicit"}});
    assert_eq!(shown(bridge), json!(["auto", null, "own"]));
    assert_eq!(shown(json!({"key": "agent:a:main", "acp": {}})), json!([null, null, "own"]));
}

#[test]
fn a_live_run_that_the_observer_calls_stuck_waits_for_a_person() {
    let waits = |health: &str| {
        let row = json!({"key": "a", "status": "running", "hasActiveRun": true, "observerDigest": {"health": health}});
        let snapshot = input::decode(&json!([row]).to_string(), "").unwrap();
        snapshot
            .judge(Limits::default(), None, NOW)
            .projection()
            .sessions
            .remove(0)
            .verdict
            .evidence
            .waiting_for
            .clone()
            .clone()
    };
    assert_eq!((waits("stuck"), waits("on-track")), (vec![WaitingFor::Stuck], vec![]));
}

fn with_unfinished_run(row: Row, age: Millis) -> Session {
    let observed = RunEvidence { unfinished_run_at: Some(NOW - age), ..RunEvidence::default() };
    Session::judge(&row.into(), observed, &|_| None, &Policy::default(), NOW)
}

#[test]
fn an_unfinished_run_is_running_then_unverified_and_is_never_cleared_away() {
    for (age, flags, recheck_at) in [(HOUR, vec![], Some(NOW + 1)), (HOUR + 1, vec![Flag::Unverified], None)]
    {
        for row in [orphan(DAY), orphan(0), Row { status: None, ..orphan(DAY) }] {
            let session = with_unfinished_run(row, age);
            let verdict = &session.verdict;
            assert_eq!((verdict.status, verdict.rule), (Status::Running, Rule::UnfinishedRun));
            assert_eq!((&verdict.flags, verdict.recheck_at), (&flags, recheck_at));
            assert!(![Action::Reset, Action::Archive, Action::Delete].iter().any(|it| it.suits(&session)));
        }
    }
}

#[test]
fn a_rows_end_closes_only_a_run_that_began_before_it() {
    let failed = || row(json!({"status": "failed", "endedAt": NOW - MINUTE}));
    assert!(Action::Reset.suits(&with_unfinished_run(failed(), 2 * MINUTE)));
    let later = with_unfinished_run(failed(), SECOND);
    assert_eq!((Action::Reset.suits(&later), &later.verdict.flags[..]), (false, &[Flag::Live][..]));
}

#[test]
fn with_no_run_id_an_audit_record_blocks_the_run_that_it_falls_in() {
    let failed = row(json!({"status": "failed", "startedAt": NOW - MINUTE, "endedAt": NOW}));
    let blocks = |key: Option<&str>, at: Millis| {
        let record = json!({"status": "blocked", "sessionKey": key, "runId": "r", "occurredAt": at});
        serde_json::from_str::<AuditRecord>(&record.to_string()).unwrap().blocks(&failed)
    };
    let key = Some(&*failed.key);
    assert!(blocks(key, NOW) && blocks(key, NOW - 5 * SECOND));
    assert!(!blocks(key, NOW - MINUTE - 1) && !blocks(key, NOW + 2 * SECOND), "another run");
    assert!(!blocks(Some("other"), NOW) && !blocks(None, NOW), "another session");
}

#[test]
fn a_hidden_run_is_offered_no_action_that_would_harm_it_or_cannot_reach_it() {
    let hidden = RunEvidence { unfinished_run_at: Some(NOW - HOUR), ..RunEvidence::default() };
    let session = Session::judge(&orphan(HOUR).into(), hidden, &|_| None, &Policy::default(), NOW);
    assert!(!Action::ALL.iter().any(|action| action.is_destructive() && action.suits(&session)));
    let abort = Command::on_session(Action::Abort, &session.row);
    assert_eq!(abort.obstacle(Some(&session), &[]), Some(Ending::Refused));
}
