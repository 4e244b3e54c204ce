//! Several sources in one report and in exports.

#[path = "../../status/tests/common/mod.rs"]
mod common;

use std::sync::Arc;

use common::*;
use runvitals_formats::csv::to_csv;
use runvitals_formats::redact::redacted;
use runvitals_formats::{export, input};
use runvitals_status::action::{Action, Command};
use runvitals_status::judge::Session;
use runvitals_status::report::{Outlook, Report, Snapshot};
use runvitals_status::session::Limits;
use runvitals_status::source::{Link, Problem};
use runvitals_status::time::{DAY, HOUR, Millis, SECOND};
use serde_json::{Value, json};

const EXPORT: &str = include_str!("../../../tests/fixtures/export-v2.json");

fn live(ts: Millis, sessions: Value) -> Report {
    changed(live_at(0, &json!({"ts": ts, "sessions": sessions})), |it| it.actions = vec![Action::Send])
}

fn one_row(ts: Millis) -> Report {
    live(ts, json!([{"key": "same", "source": "upstream's", "status": "done"}]))
}

fn verdicts(report: &Report) -> Value {
    let of = |it: &Arc<Session>| json!([it.row.source, it.verdict.status, it.verdict.rule]);
    report.projection().sessions.iter().map(of).collect()
}

fn reopened(json: &str) -> Report {
    input::decode(json, "").expect("an export").judge(Limits::default(), None, NOW + DAY)
}

#[test]
fn a_single_source_has_no_name_whatever_its_rows_say() {
    let report = one_row(NOW);
    assert!(!json!(report.projection()).to_string().contains("source"));
    assert!(report.offers(Action::Send, &report.projection().sessions[0]));
    assert_eq!(exported(&report, NOW)["version"], 3);
}

#[test]
fn one_source_down_freezes_only_its_own_rows_and_is_never_all_clear() {
    let (a, b) = (one_row(NOW), one_row(NOW - HOUR));
    assert_eq!(merged([("a", &a), ("b", &b)]).outlook(0), Outlook::AllClear);
    let quiet = changed(b.clone(), |it| it.read_at = Some(-DAY));
    assert_eq!(merged([("a", &a), ("b", &quiet)]).outlook(0), Outlook::CannotTell);

    let report = merged([("a", &a), ("b", &b.down(Problem::ConnectionLost, None))]);
    assert_eq!((report.outlook(SECOND), report.projection().complete), (Outlook::CannotTell, false));
    assert_eq!((report.link(), report.sources().iter().all(|it| it.is_frozen(SECOND))), (&Link::Live, false));
    let sources = report.sessions().map(|session| report.source_of(&session.row));
    let seen = sources.map(|it| {
        (it.title(), it.is_frozen(SECOND), it.ages_as_of(SECOND), report.allows(it.name(), Action::Send))
    });
    assert_eq!(seen.collect::<Vec<_>>(), [("a", false, NOW, true), ("b", true, NOW - HOUR + SECOND, false)]);

    let gone = report.down(Problem::ServerGone, None);
    assert!(
        gone.sources()
            .iter()
            .all(|it| it.is_frozen(0) && !it.is_complete() && !gone.allows(it.name(), Action::Send))
    );
}

#[test]
fn a_request_and_a_command_belong_to_one_source() {
    let mut asking = one_row(NOW);
    asking.sources_mut()[0].requests = vec![parse(
        &json!({"id": "r", "kind": "command", "key": "same", "warnings": [], "actions": [], "questions": []}),
    )];
    let report = merged([("a", &one_row(NOW)), ("b", &asking)]);
    let (request, sessions) = (report.requests().next().unwrap(), &report.projection().sessions);
    assert_eq!([0, 1].map(|index| request.is_about(&sessions[index].row)), [false, true]);
    assert_eq!(Command::on_request(Action::Deny, request).source.as_deref(), Some("b"));
    assert_eq!(Command::on_session(Action::Send, &sessions[0].row).source.as_deref(), Some("a"));
}

#[test]
fn an_export_judges_each_source_by_its_own_clock_and_its_own_children() {
    let parent = json!({
        "key": "parent", "status": "running", "updatedAt": NOW - HOUR, "hasActiveSubagentRun": true, "childSessions": ["child"],
    });
    let behind = json!([{"key": "child", "status": "done"}, {"key": "lull", "status": "running", "updatedAt": NOW - DAY}]);
    let report = merged([("a", &live(NOW, json!([parent]))), ("b", &live(NOW - DAY, behind))]);
    assert_eq!(report.counts().needing_attention, 0);
    assert_eq!(reopened(&export_text(&report, NOW)).projection(), report.projection());
}

/// Later releases must keep opening this file.
#[test]
fn an_export_in_format_2_opens_whole() {
    let report = reopened(EXPORT);
    let expected = json!([
        ["nano", "stale", "claim-stuck"],
        ["nano", "blocked", "retries-exhausted"],
        ["nano", "unknown", "unreadable"],
        ["nano", "running", "wake-grace"],
        ["home", "running", "within-grace"],
    ]);
    assert_eq!(verdicts(&report), expected);
    assert_keeps(&exported(&report, NOW + DAY), EXPORT);
}

#[test]
fn a_redacted_export_names_no_source_or_chat_and_keeps_its_verdicts() {
    let redacted = export::encode(&redacted(&reopened(EXPORT).snapshot(NOW)));
    assert!(
        ["home", "\"nano\"", "/srv", "18789", "amily", "sess-"].iter().all(|it| !redacted.contains(it)),
        "{redacted}"
    );
    assert_eq!(reopened(&redacted).projection().counts, reopened(EXPORT).projection().counts);
}

#[test]
fn files_opened_with_such_an_export_join_their_own_source_or_make_a_new_one() {
    let export = || input::decode(EXPORT, "").unwrap();
    let judged = |snapshot: Snapshot| snapshot.judge(Limits::default(), None, NOW);
    assert_eq!(verdicts(&judged(export().join(export()))), verdicts(&reopened(EXPORT)));
    let report = judged(export().join(snapshot(&json!([{"key": "agent:main:main", "status": "done"}]))));
    let sizes: Vec<_> = report.sources().iter().map(|it| (it.title(), it.sessions.len())).collect();
    assert_eq!(sizes, [("home", 1), ("nano", 4), ("far", 0), ("input", 1)]);
    assert!(to_csv(&report.projection().sessions, |_| String::new()).ends_with(",\"input\"\r\n"));
}

#[test]
fn an_entry_of_a_source_that_is_not_listed_is_an_error() {
    let edited = EXPORT.replace(r#"{"source": "home""#, r#"{"source": "Home""#);
    assert!(input::decode(&edited, "").unwrap_err().to_string().contains("not one of its `sources`"));
}
