//! Verdicts that depend on having watched a session.

mod common;

use common::*;
use runvitals_status::openclaw::{Journal, RunEvent, RunSignal};
use runvitals_status::session::{Flag, Policy, Row, Rule, Status};
use runvitals_status::time::{DAY, HOUR, MINUTE, Millis, SECOND};
use serde_json::{Value, json};

fn event(run_id: &str, at: Millis, signal: RunSignal) -> RunEvent {
    RunEvent { run_id: run_id.into(), session_id: Some("s1".into()), at, signal }
}

fn lifecycle(run_id: &str, at: Millis, data: Value) -> RunEvent {
    event(run_id, at, RunSignal::Lifecycle(parse(&data)))
}

fn after(events: impl IntoIterator<Item = RunEvent>) -> Journal {
    let mut journal = Journal::default();
    for event in events {
        journal.record_event(event);
    }
    journal
}

fn blocked_end(at: Millis) -> RunEvent {
    lifecycle("r1", at, json!({"phase": "error", "livenessState": "blocked"}))
}

fn failed() -> Row {
    row(json!({"status": "failed", "sessionId": "s1", "startedAt": NOW - MINUTE, "endedAt": NOW}))
}

fn live() -> Row {
    row(json!({"status": "running", "sessionId": "s1", "updatedAt": NOW - DAY, "hasActiveRun": true}))
}

#[test]
fn events_keep_a_run_alive_for_the_grace() {
    let row = Row { active_run_ids: None, ..orphan(HOUR) };
    let journal = after([event("r1", NOW, RunSignal::Progress)]);
    let alive = verdict_at(&row, &journal, NOW + GRACE);
    assert_eq!((alive.rule, alive.recheck_at), (Rule::LiveRun, Some(NOW + GRACE + 1)));
    assert_eq!(verdict_at(&row, &journal, NOW + GRACE + 1).status, Status::Stale);
}

#[test]
fn a_trailing_event_does_not_revive_an_ended_run() {
    let journal = after([blocked_end(NOW), event("r1", NOW + 1, RunSignal::Progress)]);
    let verdict = verdict_at(&failed(), &journal, NOW + 2);
    assert_eq!((verdict.status, verdict.flags), (Status::Blocked, vec![]));
}

#[test]
fn blocked_belongs_to_one_session_id_and_one_run() {
    let status = |row: Row| verdict_at(&row, &after([blocked_end(NOW)]), NOW + HOUR).status;
    assert_eq!(status(failed()), Status::Blocked);
    assert_eq!(status(Row { last_run_id: Some("r1".into()), ..failed() }), Status::Blocked);
    assert_eq!(status(Row { last_run_id: Some("r2".into()), ..failed() }), Status::Failed);
    assert_eq!(status(Row { session_id: Some("s2".into()), ..failed() }), Status::Failed);
    assert_eq!(status(Row { ended_at: Some(NOW + MINUTE), ..failed() }), Status::Failed);
    let id_reused = Row { last_run_id: Some("r1".into()), started_at: Some(NOW + MINUTE), ..failed() };
    assert_eq!(status(id_reused), Status::Failed);
}

#[test]
fn a_retry_starts_clean() {
    let retried = after([
        blocked_end(NOW - 200),
        lifecycle("r1", NOW - 100, json!({"phase": "start"})),
        lifecycle("r1", NOW, json!({"phase": "error"})),
    ]);
    assert_eq!(verdict_at(&failed(), &retried, NOW).status, Status::Failed);
}

#[test]
fn a_moving_updated_at_does_not_renew_the_grace_of_a_watched_orphan() {
    let mut journal = Journal::default();
    journal.record_listing(None, &orphan(0), NOW, GRACE);
    let later = NOW + GRACE + 1;
    let relabelled = Row { updated_at: Some(later), ..orphan(0) };
    journal.record_listing(Some(&orphan(0)), &relabelled, later, GRACE);
    assert_eq!(verdict_at(&relabelled, &journal, later).status, Status::Stale);

    let new_run = Row { started_at: Some(later), ..relabelled.clone() };
    journal.record_listing(Some(&relabelled), &new_run, later, GRACE);
    assert_eq!(verdict_at(&new_run, &journal, later).rule, Rule::WithinGrace);
}

#[test]
fn a_long_run_that_is_just_ending_is_not_stale() {
    let mut journal = Journal::default();
    journal.record_listing(None, &live(), NOW, GRACE);
    let ending = Row { has_active_run: Some(false), ..live() };
    journal.record_listing(Some(&live()), &ending, NOW + SECOND, GRACE);
    assert_eq!(verdict_at(&ending, &journal, NOW + SECOND).rule, Rule::WithinGrace);
}

#[test]
fn silence_counts_only_while_we_watch() {
    // We joined it late, so it may be in a tool.
    let limit = Policy::default().tool_silence;
    assert_eq!(verdict(&live()).flags, []);

    let mut journal = Journal::default();
    journal.record_listing(None, &live(), NOW, GRACE);
    assert_eq!(verdict_at(&live(), &journal, NOW + limit).flags, []);
    assert_eq!(verdict_at(&live(), &journal, NOW + limit + 1).flags, [Flag::Silent]);

    journal.record_interruption(&live());
    journal.record_listing(Some(&live()), &live(), NOW + limit, GRACE);
    assert_eq!(verdict_at(&live(), &journal, NOW + limit + 1).flags, []);
}

#[test]
fn a_run_that_waits_for_a_person_is_not_silent() {
    let approval = |phase| lifecycle("r1", NOW, json!({"phase": phase, "approvalId": "a"}));
    let mut journal = after([approval("waiting-approval")]);
    journal.record_listing(None, &live(), NOW, GRACE);
    assert_eq!(verdict_at(&live(), &journal, NOW + HOUR).flags, [Flag::Waiting]);
    journal.record_event(approval("approval-resolved"));
    assert_eq!(verdict_at(&live(), &journal, NOW + HOUR).flags, [Flag::Silent]);
}

#[test]
fn a_recorded_end_closes_a_run_whose_end_event_was_lost() {
    let mut journal = after([event("r1", NOW - SECOND, RunSignal::Progress)]);
    assert_eq!(verdict_at(&failed(), &journal, NOW).flags, [Flag::Live]);
    journal.record_listing(None, &failed(), NOW, GRACE);
    assert_eq!(verdict_at(&failed(), &journal, NOW).flags, []);
}
