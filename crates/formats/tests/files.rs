//! Stores, several files together, exports and CSV.

#[path = "../../status/tests/common/mod.rs"]
mod common;

use common::*;
use runvitals_formats::csv::to_csv;
use runvitals_formats::projection::Projection;
use runvitals_formats::redact::redacted;
use runvitals_formats::{export, input};
use runvitals_status::finding::Confidence;
use runvitals_status::session::Limits;
use runvitals_status::source::{BlindSpot, Problem, Warning};
use runvitals_status::time::{DAY, MINUTE, Millis, SECOND};
use serde_json::{Value, json};

fn statuses(projection: &Projection) -> Vec<(&str, &str)> {
    projection.sessions.iter().map(|session| (&*session.row.key, session.verdict.status.id())).collect()
}

fn running(age: Millis) -> Value {
    json!({"sessionId": "s", "status": "running", "updatedAt": NOW - age})
}

#[test]
fn a_store_is_judged_now_and_says_what_it_cannot_prove() {
    let report = report(&json!({
        "agent:main:a": running(6 * MINUTE),
        "agent:main:b": running(30 * SECOND),
        "agent:main:c": {"sessionId": "s", "status": "done", "updatedAt": NOW, "label": null},
    }));
    let expected = [("agent:main:a", "stale"), ("agent:main:b", "running"), ("agent:main:c", "done")];
    assert_eq!(statuses(&report.projection()), expected);
    assert_eq!(report.projection().sessions[0].verdict.confidence, Confidence::Probable);
    assert_eq!(report.first_source().origin.blind_spots, [BlindSpot::LiveRuns, BlindSpot::Blocked]);
}

#[test]
fn an_empty_store_is_whole_and_one_with_no_statuses_is_not() {
    assert!(report(&json!({})).is_whole());
    let unjudged = json!({"sessionId": "s", "updatedAt": NOW});
    assert_eq!(project(&json!({"agent:main:main": unjudged})).warnings, [Warning::NoStatuses]);
    assert!(report(&json!({"agent:main:main": unjudged, "agent:main:b": running(0)})).is_whole());
}

#[test]
fn a_store_lists_the_rows_that_a_gateway_would() {
    let projection = project(&json!({
        "global": running(0),
        "agent:main:cron:job": {"sessionId": "s", "model": "recorded", "modelOverride": "chosen"},
        "agent:main:cron:job:run:1": running(DAY),
        "agent:main:internal-session-effects:1": running(DAY),
        "agent:main:sessions": {},
        "agent:main:put-away": {"sessionId": "s", "status": "running", "archivedAt": NOW},
        "agent:main:broken": 7,
    }));
    assert_eq!(statuses(&projection), [("global", "running"), ("agent:main:cron:job", "idle")]);
    assert_eq!(projection.sessions[1].row.model.as_deref(), Some("chosen"));
    assert_eq!(
        projection.warnings.iter().map(Warning::row_key).collect::<Vec<_>>(),
        [Some("agent:main:broken")]
    );
}

#[test]
fn the_stores_of_two_agents_keep_their_own_global() {
    let store =
        |agent: &str, age| snapshot(&json!({"global": running(age), format!("agent:{agent}:main"): {}}));
    let report = store("one", DAY).join(store("two", 0)).judge(Limits::default(), None, NOW);
    assert_eq!(json!(report.projection().counts), json!({"stale": 1, "running": 1, "idle": 2}));
}

#[test]
fn a_listing_keeps_its_own_time_beside_a_later_one_unless_a_time_is_chosen() {
    let listing = |key: &str, ts: Millis| {
        snapshot(&json!({"ts": ts, "sessions": [{"key": key, "status": "running", "updatedAt": ts}]}))
    };
    let both = listing("old", NOW - DAY).join(listing("new", NOW));
    let report = both.judge(Limits::default(), None, NOW);
    assert_eq!(statuses(&report.projection()), [("new", "running"), ("old", "running")]);
    assert!(report.is_outdated(NOW));
    let chosen = both.judge(Limits::default(), Some(NOW + 1), NOW);
    assert_eq!(statuses(&chosen.projection()), [("old", "stale"), ("new", "running")]);
}

#[test]
fn an_export_judged_at_a_later_time_still_tells_the_age_of_its_data() {
    let later = snapshot(&json!({"ts": NOW, "sessions": []})).judge(Limits::default(), Some(NOW + DAY), NOW);
    let reopened = snapshot(&exported(&later, NOW + DAY)).judge(Limits::default(), None, NOW + DAY);
    assert!(reopened.is_outdated(NOW + DAY));
}

/// Later releases must keep opening this file.
#[test]
fn an_export_in_format_1_opens_whole() {
    let text = include_str!("../../../tests/fixtures/export-v1.json");
    let report = input::decode(text, "").unwrap().judge(Limits::default(), None, 1);
    let verdicts = report
        .sorted_sessions()
        .into_iter()
        .map(|it| json!([it.verdict.status, it.verdict.rule, it.verdict.flags]));
    let expected = json!([
        ["stale", "no-live-run", []],
        ["blocked", "blocked-liveness", []],
        ["running", "live-run", ["waiting"]],
        ["running", "live-run", ["silent"]],
        ["running", "within-grace", []],
    ]);
    assert_eq!(verdicts.collect::<Value>(), expected);
    assert_keeps(&exported(&report, NOW), text);
}

#[test]
fn an_export_holds_no_prompt_and_a_redacted_one_no_name() {
    let peer = "agent:main:whatsapp:direct:+15550100";
    let report = report(&json!([
        {
            "key": peer, "status": "failed", "label": "PRIVATE label", "lastRunError": "PRIVATE error",
            "lastRunId": format!("announce:{peer}"), "sessionId": "PRIVATE id",
            "goal": {"status": "blocked", "lastStatusNote": "PRIVATE note", "objective": "PROMPT"},
            "agentStatus": {"attention": "hand", "note": "PRIVATE note"},
            "displayName": "PROMPT", "derivedTitle": "PROMPT", "lastMessagePreview": "PROMPT",
        },
        {"key": "agent:main:acp:PRIVATE", "spawnedBy": peer, "childSessions": [peer]},
        {"key": "PRIVATE", "updatedAt": "PRIVATE"},
    ]));
    let export = report.down(Problem::Refused { message: "PRIVATE".into() }, None).snapshot(NOW);
    assert!(!export::encode(&export).contains("PROMPT") && export::encode(&export).contains("PRIVATE label"));
    let redacted = export::encode(&redacted(&export));
    assert!(["PRIVATE", "5550100", "input"].iter().all(|text| !redacted.contains(text)), "{redacted}");
    assert_eq!(redacted.matches("agent:main:whatsapp:direct:id1").count(), 3);
}

#[test]
fn no_cell_of_the_csv_can_run_as_a_formula() {
    let labels = [
        ("=1+1", "'=1+1"),
        (" \t@SUM(A1)", " \t'@SUM(A1)"),
        ("-2", "'-2"),
        ("a;=1\n+2", "a;'=1\n'+2"),
        ("a;\"=1", "a;\"\"'=1"),
        ("well-known, \"quoted\" = fine", "well-known, \"\"quoted\"\" = fine"),
    ];
    for (label, cell) in labels {
        let sessions =
            project(&json!([{"key": "+k", "label": label, "status": "done", "updatedAt": NOW}])).sessions;
        let csv = to_csv(&sessions, |_| "time".to_owned());
        let line = format!(r#""'+k","{cell}","","done","done","certain","stored","","false","time","","""#);
        assert_eq!(csv.split_once("\r\n").unwrap().1, line + "\r\n");
    }
}

#[test]
fn an_entry_dated_after_its_export_is_judged_as_of_the_export() {
    let report = report(&json!([{"key": "a", "status": "running", "updatedAt": NOW}]));
    let mut export = exported(&report, NOW);
    export["entries"][0]["asOf"] = json!(NOW + DAY);
    let reopened = input::decode(&export.to_string(), "").unwrap().judge(Limits::default(), None, NOW);
    assert_eq!(statuses(&reopened.projection()), [("a", "running")]);
}
