//! Which finding has which fix.

#[path = "../../status/tests/common/mod.rs"]
mod common;

use std::sync::Arc;

use common::*;
use runvitals_status::action::Action;
use runvitals_status::finding::Finding;
use runvitals_status::report::{Report, SourceFindings};
use runvitals_status::time::HOUR;
use runvitals_view::fix::Fix;
use serde_json::{Value, json};

fn troubled(actions: &[Action]) -> Report {
    let then = NOW - 3 * HOUR;
    let sessions = json!([
        {"key": "agent:main:tombstoned", "status": "done", "updatedAt": NOW, "restartRecoveryStatus": "tombstoned"},
        {"key": "agent:main:held", "status": "done", "updatedAt": NOW, "providerReview": {}},
        {"key": "agent:main:failed", "status": "failed", "updatedAt": NOW},
    ]);
    let failing = |id: &str, more: Value| {
        let mut job = json!({"id": id, "isEnabled": true, "lastRunAt": then, "lastOutcome": "error"});
        job.as_object_mut().expect("an object").extend(more.as_object().expect("an object").clone());
        job
    };
    let jobs = json!([
        failing("failing", json!({})),
        failing("retrying", json!({"runningAt": NOW})),
        failing("stuck", json!({"runningAt": then})),
        failing("off", json!({"isEnabled": false, "autoDisabledAt": then})),
        failing("once", json!({"isEnabled": false, "runsOnce": true})),
        {"id": "overdue", "isEnabled": true, "nextRunAt": then},
        {"id": "reminder", "isEnabled": true, "nextRunAt": then, "runsOnce": true},
    ]);
    let channels = json!([{"id": "telegram", "account": "work", "downSince": then}]);
    changed(report(&json!({"ts": NOW, "sessions": sessions})), |it| {
        let services = Arc::make_mut(&mut it.services);
        (services.jobs, services.channels) = (parse(&jobs), parse(&channels));
        (services.is_scheduler_on, it.actions) = (true, actions.into());
    })
}

fn findings(report: &Report) -> Vec<Finding> {
    let findings = SourceFindings::of(report.first_source());
    let of_sessions = report.sessions().flat_map(|session| findings.of_session(session));
    of_sessions.chain(findings.own().iter().cloned()).collect()
}

fn fixes(report: &Report) -> Vec<String> {
    let told = |finding: &Finding| {
        let command = Fix::of_finding(finding, report).map(|fix| fix.command);
        assert!(command.as_ref().is_none_or(|it| it.target == finding.subject.id));
        format!(
            "{} {}: {}",
            finding.kind.id(),
            finding.subject.id,
            command.map_or("none", |it| it.action.id())
        )
    };
    let mut fixes = Vec::from_iter(findings(report).iter().map(told));
    fixes.sort();
    fixes
}

#[test]
fn a_finding_has_a_fix_only_where_one_is_safe() {
    assert_eq!(
        fixes(&troubled(Action::ALL)),
        [
            "channel-down telegram:work: restart-channel",
            "failed agent:main:failed: none",
            "job-disabled off: enable-job",
            "job-failing failing: run-job",
            "job-failing once: run-job",
            "job-failing retrying: none",
            "job-overdue overdue: run-job",
            "job-overdue reminder: none",
            "job-stuck stuck: none",
            "refusing agent:main:held: none",
            "refusing agent:main:tombstoned: recover",
        ]
    );
}

#[test]
fn there_is_none_that_the_source_does_not_allow_or_while_the_cause_lasts() {
    assert!(fixes(&troubled(&[Action::Send])).iter().all(|it| it.ends_with("none")));
    let report = troubled(Action::ALL);
    let failing = findings(&report).into_iter().find(|it| it.subject.id == "failing").unwrap();
    assert_eq!(Fix::of_finding(&Finding { caused_by: Some("provider".into()), ..failing }, &report), None);
}

#[test]
fn a_fix_goes_to_the_source_of_its_finding() {
    let both = merged([("home", &troubled(&[])), ("office", &troubled(Action::ALL))]);
    let channel = findings(&troubled(&[])).into_iter().find(|it| it.subject.id == "telegram:work").unwrap();
    let source =
        |name| Fix::of_finding(&channel.clone().in_source(Some(name)), &both).map(|it| it.command.source);
    assert_eq!((source("home"), source("office")), (None, Some(Some("office".into()))));
}
