//! Each kind of finding, with a healthy twin that has none.

mod common;

use std::sync::Arc;

use common::*;
use runvitals_status::finding::{Cause, Check, CheckState, Finding};
use runvitals_status::judge::Observed;
use runvitals_status::openclaw::{Job, JobRecord, ProviderLog};
use runvitals_status::report::{
    Entry, FindingCount, Mute, Muter, Outlook, Report, Snapshot, SourceReport, SourceSnapshot,
};
use runvitals_status::session::{Limits, Policy, RunFailure};
use runvitals_status::source::{Link, Problem};
use runvitals_status::time::{DAY, HOUR, MINUTE, Millis};
use serde_json::{Value, json};

const REJECTED: &str = "Authentication failed (provider returned HTTP 401).";
const COOLDOWN: &str =
    "Inline API key for provider \"acme\" is temporarily disabled after a provider auth/billing failure.";

fn entry(fields: Value, evidence: Value) -> Entry {
    Entry::new(row(fields), parse::<Observed>(&evidence))
}

fn judged(entries: Vec<Entry>, services: Value) -> Report {
    let source = SourceSnapshot::of_rows([], vec![]).made_at(Some(NOW)).with(entries);
    Snapshot::from(SourceReport { services: Arc::new(parse(&services)), ..source }).judge(
        Limits::default(),
        None,
        NOW,
    )
}

/// Also checks what holds of any report.
fn kinds(report: &Report) -> String {
    let findings = report.findings();
    assert_eq!(report.finding_count().open, findings.iter().filter(|it| it.caused_by.is_none()).count());
    assert!(
        report
            .sessions()
            .all(|it| it.verdict.needs_attention != it.verdict.findings.is_empty() || it.verdict.muted)
    );
    for reopened in [exported(report, NOW), json!(report.projection())] {
        let reopened = snapshot(&reopened).judge(Limits::default(), None, NOW + DAY);
        assert_eq!((reopened.findings(), reopened.checks()), (findings.clone(), report.checks()));
        assert_eq!(reopened.finding_count(), report.finding_count());
    }
    let describe = |findings: &[Finding]| {
        let mut kinds: Vec<_> =
            findings.iter().map(|it| (it.caused_by.is_some(), it.kind, it.cause)).collect();
        kinds.sort();
        kinds
    };
    let hidden = runvitals_formats::redact::redacted(&report.snapshot(NOW));
    assert_eq!(describe(&hidden.judge(Limits::default(), None, NOW).findings()), describe(&findings));
    let name = |it: &Finding| format!("{}{}", if it.caused_by.is_some() { ">" } else { "" }, it.kind.id());
    findings.iter().map(name).collect::<Vec<_>>().join(" ")
}

fn failed(key: &str, ago: Millis, error: &str) -> Entry {
    let fields = json!({"key": key, "status": "failed", "endedAt": NOW - ago, "lastRunError": error, "modelProvider": "acme"});
    entry(fields, json!({}))
}

fn with(mut base: Value, more: Value) -> Value {
    for (name, value) in more.as_object().into_iter().flatten() {
        base[name] = value.clone();
    }
    base
}

#[test]
fn a_session_has_a_finding_only_while_its_rule_holds() {
    let live = |more| {
        with(
            json!({"status": "running", "hasActiveRun": true, "updatedAt": NOW, "startedAt": NOW - HOUR}),
            more,
        )
    };
    let ended =
        |status: &str, ago: Millis| json!({"status": status, "endedAt": NOW - ago, "updatedAt": NOW - ago});
    let gone = |ago: Millis| json!({"subagentRunState": "interrupted", "updatedAt": NOW - ago});
    let none = || json!({});
    let cases = [
        (ended("failed", DAY), none(), "failed"),
        (ended("failed", DAY + 1), none(), ""),
        (with(ended("failed", 2 * DAY), json!({"updatedAt": NOW})), none(), ""),
        (ended("timeout", 1), none(), "failed"),
        (ended("killed", 1), none(), ""),
        (ended("blocked", 1), none(), "blocked"),
        (with(ended("failed", 1), json!({"hasActiveRun": true})), none(), ""),
        (ended("done", 1), json!({"failure": {"isEmptyAnswer": true}}), "failed"),
        (with(ended("failed", 9 * DAY), json!({"restartRecoveryStatus": "tombstoned"})), none(), "refusing"),
        (with(ended("failed", 1), json!({"providerReview": {"id": "r"}})), none(), "refusing"),
        (gone(GRACE + 1), none(), "stale"),
        (gone(GRACE), none(), ""),
        (live(none()), json!({"quietSince": NOW - 5 * MINUTE - 1}), "silent"),
        (live(none()), json!({"quietSince": NOW - 29 * MINUTE, "tool": {"name": "exec"}}), ""),
        (live(none()), json!({"quietSince": NOW - 31 * MINUTE, "tool": {"name": "exec"}}), "silent"),
        (live(none()), json!({"repeatedCall": {"tool": "read", "count": 20}}), "looping"),
        (live(none()), json!({"repeatedCall": {"tool": "read", "count": 19}}), ""),
        (live(json!({"startedAt": NOW - 7 * HOUR})), none(), "overrun"),
        (live(none()), json!({"runStartedAt": NOW - 7 * HOUR}), "overrun"),
        (live(json!({"startedAt": NOW - 3 * DAY, "endedAt": NOW - 2 * DAY})), none(), ""),
        (with(ended("done", 7 * HOUR), json!({"hasActiveRun": true})), none(), "overrun"),
        (with(ended("done", 7 * HOUR), json!({"hasActiveRun": true})), json!({"activeAt": NOW}), ""),
        (ended("done", 1), json!({"owedReply": {"since": NOW - GRACE}}), ""),
        (ended("done", 1), json!({"owedReply": {"since": NOW - 13 * DAY}}), "undelivered"),
        (ended("done", 1), json!({"owedReply": {"since": NOW - 1, "isLost": true}}), "undelivered"),
        (ended("done", 1), json!({"owedReply": {"since": NOW - 2 * DAY, "isLost": true}}), ""),
        (json!({"key": "acp:a", "status": "running", "updatedAt": NOW - 2 * GRACE}), none(), ""),
        (
            json!({"key": "acp:a", "status": "running", "updatedAt": NOW - 2 * GRACE}),
            json!({"isProvenIdle": true}),
            "unverified",
        ),
    ];
    for (fields, evidence, expected) in cases {
        assert_eq!(
            kinds(&judged(vec![entry(fields.clone(), evidence.clone())], none())),
            expected,
            "{fields} {evidence}"
        );
    }
}

#[test]
fn a_job_has_its_most_serious_finding_and_a_healthy_or_paused_one_none() {
    let errored = || json!({"lastRunStatus": "error", "consecutiveErrors": 3, "lastRunAtMs": NOW - 9 * DAY});
    let cases = [
        (json!({}), json!({"lastStatus": "ok", "nextRunAtMs": NOW - GRACE}), ""),
        (json!({}), errored(), "job-failing"),
        (json!({}), with(errored(), json!({"lastRunStatus": "skipped"})), "job-failing"),
        (json!({}), with(errored(), json!({"runningAtMs": NOW})), "job-failing"),
        (json!({}), json!({"lastStatus": "ok", "lastDeliveryError": "chat not found"}), "job-failing"),
        (json!({"enabled": false}), errored(), ""),
        (json!({"enabled": false}), with(errored(), json!({"autoDisabled": {"atMs": NOW}})), "job-disabled"),
        (json!({}), json!({"nextRunAtMs": NOW - GRACE - 1}), "job-overdue"),
        (json!({}), json!({"nextRunAtMs": NOW - HOUR, "runningAtMs": NOW - HOUR}), ""),
        (json!({}), with(errored(), json!({"runningAtMs": NOW - HOUR - 1})), "job-stuck"),
        (json!({"payload": {"timeoutSeconds": 7200}}), json!({"runningAtMs": NOW - HOUR - 1}), ""),
    ];
    for (fields, state, expected) in cases {
        let record = with(json!({"id": "j", "payload": {"message": "PROMPT"}, "state": state}), fields);
        let report =
            judged(vec![], json!({"isSchedulerOn": true, "jobs": [Job::from(parse::<JobRecord>(&record))]}));
        assert_eq!(kinds(&report), expected, "{record}");
        assert!(!export_text(&report, NOW).contains("PROMPT"));
    }
}

#[test]
fn a_job_is_not_late_on_old_data_with_the_scheduler_off_or_while_its_run_is_live() {
    let job =
        json!({"id": "j", "isEnabled": true, "sessionKey": "agent:main:cron:j", "nextRunAt": NOW - 2 * HOUR});
    let running = with(job.clone(), json!({"runningAt": NOW - 2 * HOUR}));
    let its_run =
        entry(json!({"key": "agent:main:cron:j", "hasActiveRun": true, "updatedAt": NOW}), json!({}));
    let reports = [
        judged(vec![], json!({"jobs": [job]})),
        judged(vec![], json!({"jobs": [job], "isSchedulerOn": true, "jobsAsOf": NOW - 2 * HOUR})),
        judged(vec![its_run], json!({"jobs": [running], "isSchedulerOn": true})),
    ];
    assert_eq!(reports.map(|report| kinds(&report)), [""; 3]);
}

#[test]
fn a_channel_that_reconnects_in_seconds_is_no_finding_and_a_dead_one_is_the_cause_of_its_lost_replies() {
    let down = |more| json!({"channels": [with(json!({"id": "telegram", "downSince": NOW - MINUTE}), more)]});
    assert_eq!(kinds(&judged(vec![], down(json!({})))), "");
    assert_eq!(kinds(&judged(vec![], down(json!({"downSince": NOW - MINUTE - 1})))), "channel-down");

    let lost = |channel| {
        entry(
            json!({"key": channel, "status": "done"}),
            json!({"owedReply": {"since": NOW, "isLost": true, "channel": channel}}),
        )
    };
    let services =
        with(down(json!({"hasEnded": true})), json!({"lostDeliveries": {"count": 2, "oldestAt": NOW}}));
    assert_eq!(
        kinds(&judged(vec![lost("telegram"), lost("slack")], services.clone())),
        "channel-down undelivered >undelivered"
    );
    assert_eq!(kinds(&judged(vec![], services)), "channel-down >undelivered");
    assert_eq!(
        kinds(&judged(vec![], json!({"lostDeliveries": {"count": 2, "oldestAt": NOW - 2 * DAY}}))),
        ""
    );
}

#[test]
fn a_rejected_key_is_one_finding_until_a_run_succeeds_on_that_provider() {
    let job = json!({
        "id": "j", "isEnabled": true, "sessionKey": "agent:main:cron:j", "lastOutcome": "error", "lastRunAt": NOW - 1, "lastError": COOLDOWN,
    });
    let failures = || {
        vec![
            failed("a", 9 * MINUTE, REJECTED),
            failed("b", MINUTE, COOLDOWN),
            failed("agent:main:cron:j", 1, ""),
        ]
    };
    let report = judged(failures(), json!({"jobs": [job]}));
    assert_eq!(kinds(&report), "provider-failing >job-failing >failed >failed >failed");
    let findings = report.findings();
    assert_eq!((findings[0].cause, findings[0].since), (Some(Cause::Auth), Some(NOW - 9 * MINUTE)));
    assert!(findings[1..].iter().all(|it| it.caused_by.as_ref() == Some(&findings[0].id)));

    let then_done = |provider| {
        let done = entry(
            json!({"key": "c", "status": "done", "endedAt": NOW, "modelProvider": provider}),
            json!({}),
        );
        judged([&failures()[..2], &[done]].concat(), json!({}))
    };
    assert_eq!(kinds(&then_done("other")), "provider-failing >failed >failed");
    assert_eq!(kinds(&then_done("acme")), "failed failed");
}

#[test]
fn an_id_outlasts_a_retry_and_not_a_success() {
    let refused = RunFailure::default().completed(Some(COOLDOWN), None);
    let id = |log: &ProviderLog| log.findings(&Policy::default(), NOW).next().map(|it| it.id);
    let mut log = ProviderLog::default();
    log.record_failure(&refused, NOW - HOUR, None);
    let first = id(&log);
    (1..100).for_each(|retry| log.record_failure(&refused, NOW - HOUR + retry, None));
    assert!(first.is_some() && id(&log) == first);
    log.record_success("acme", NOW - MINUTE);
    assert_eq!(id(&log), None);
    log.record_failure(&refused, NOW, None);
    assert!(id(&log).is_some_and(|id| Some(id) != first));

    let run = |status, ago: Millis| {
        let streak = json!({"failure": {"since": NOW - HOUR}});
        judged(vec![entry(json!({"status": status, "endedAt": NOW - ago}), streak)], json!({}))
            .findings()
            .remove(0)
            .id
    };
    assert_eq!(run("blocked", HOUR), run("failed", 1));
}

#[test]
fn a_cause_comes_from_a_structured_field_before_the_text() {
    let cause = |error: &str, evidence| {
        let fields = json!({"status": "failed", "endedAt": NOW, "lastRunError": error});
        judged(vec![entry(fields, evidence)], json!({}))
            .findings()
            .pop()
            .and_then(|it| it.cause)
            .map(Cause::id)
    };
    assert_eq!(cause(REJECTED, json!({"failure": {"cause": "billing"}})), Some("billing"));
    let by_text = [
        (REJECTED, "auth"),
        ("Your credit balance is too low.", "billing"),
        ("API rate limit reached.", "rate-limit"),
        ("Context overflow: prompt too large for the model.", "context-overflow"),
        ("LLM request timed out.", "timeout"),
        ("cron: job interrupted by gateway restart", "restart"),
        ("LLM request failed: provider rejected the request schema.", "provider-error"),
        ("The backup host refused the login.", "unknown"),
    ];
    for (error, expected) in by_text {
        assert_eq!(cause(error, json!({})), Some(expected), "{error}");
    }
}

#[test]
fn a_failed_check_rules_out_all_clear_and_one_that_is_not_offered_does_not() {
    let live = |checks| changed(judged(vec![], json!({"checks": checks})), |it| it.link = Link::Live);
    assert_eq!(live(json!({"jobs": "done"})).outlook(NOW), Outlook::AllClear);
    assert_eq!(live(json!({"jobs": "failed"})).outlook(NOW), Outlook::CannotTell);
    let down = live(json!({"jobs": "done"})).down(Problem::ConnectionLost, None).checks();
    assert_eq!(
        [Check::Jobs, Check::Channels].map(|it| down[&it]),
        [CheckState::Failed, CheckState::NotOffered]
    );
    let both = merged([
        ("a", &live(json!({"jobs": "failed"}))),
        ("b", &live(json!({"jobs": "done", "agents": "done"}))),
    ]);
    assert_eq!(
        [Check::Jobs, Check::Agents].map(|it| both.checks()[&it]),
        [CheckState::Failed, CheckState::Done]
    );
    assert_eq!(kinds(&both), "");
}

#[test]
fn equal_troubles_on_two_sources_are_two_findings_each_with_its_own_effects() {
    let one = judged(vec![failed("a", 1, REJECTED)], json!({}));
    let both = merged([("home", &one), ("work", &one)]);
    assert_eq!(kinds(&both), "provider-failing provider-failing >failed >failed");
    let findings = both.findings();
    assert_eq!(
        findings[2..].iter().map(|it| it.caused_by.as_ref()).collect::<Vec<_>>(),
        [0, 1].map(|nth| Some(&findings[nth].id))
    );
    assert_ne!(findings[0].id, findings[1].id);
}

#[test]
fn muted_findings_are_counted_and_not_listed() {
    let job = json!({"id": "j", "name": "Nightly backup", "isEnabled": true, "sessionKey": "agent:ops:cron:j", "lastOutcome": "error"});
    let sessions = ["agent:ops:cron:j", "agent:lab:a", "agent:main:test-1", "agent:main:real"]
        .map(|key| failed(key, 1, ""));
    let report = judged(sessions.into(), json!({"jobs": [job]}));
    let mutes = [Mute::Job("Nightly*".into()), Mute::Agent("lab".into()), Mute::Key("*:test-?".into())];
    let muted = Muter::new(&mutes).mute(&report);
    assert_eq!((kinds(&muted), muted.finding_count()), ("failed".into(), FindingCount { open: 1, muted: 4 }));
}

#[test]
fn a_mute_matches_however_an_accent_is_saved() {
    for (name, pattern) in
        [("Caf\u{e9}", "Cafe\u{301}"), ("Cafe\u{301}", "Caf\u{e9}"), ("Cafe\u{301}", "Caf?")]
    {
        let job = json!({"id": "j", "name": name, "isEnabled": true, "lastOutcome": "error"});
        let muted = Muter::new(&[Mute::Job(pattern.into())]).mute(&judged(vec![], json!({"jobs": [job]})));
        assert_eq!(muted.finding_count(), FindingCount { open: 0, muted: 1 }, "{pattern:?} and {name:?}");
    }
}
