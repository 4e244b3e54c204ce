//! Decoding a listing, and what its projection admits to.

#[path = "../../status/tests/common/mod.rs"]
mod common;

use common::*;
use runvitals_formats::input;
use runvitals_formats::input::decode_listing;
use runvitals_formats::projection::Projection;
use runvitals_status::session::Status;
use runvitals_status::source::Warning;
use runvitals_status::time::HOUR;
use serde_json::json;

fn keys(projection: &Projection) -> Vec<&str> {
    projection.sessions.iter().map(|session| &*session.row.key).collect()
}

#[test]
fn a_result_its_frame_and_its_rows_project_alike() {
    let rows = json!([{"key": "a", "status": "done", "label": null, "somethingNew": {"deep": [1]}}]);
    let result = json!({"sessions": rows, "totalCount": 1.0, "hasMore": false, "nextOffset": null});
    let projection = project(&rows);
    assert_eq!(project(&result), projection);
    assert_eq!(project(&json!({"type": "res", "ok": true, "payload": result})), projection);
    assert_eq!(
        json!(projection),
        json!({"ts": NOW, "complete": true, "counts": {"done": 1}, "warnings": [], "findings": [], "checks": {
            "sessions": "done", "jobs": "not-offered", "channels": "not-offered", "deliveries": "not-offered",
            "agents": "not-offered", "approvals": "not-offered",
        }, "sessions": [{
            "key": "a", "status": "done", "storedStatus": "done", "rule": "stored", "confidence": "certain",
            "flags": [], "needsAttention": false, "evidence": {"liveRun": "unknown"}, "recheckAt": null,
        }]})
    );
}

#[test]
fn a_bad_row_is_a_warning_and_costs_no_good_row() {
    let projection = project(&json!([
        7, {"status": "done"}, {"key": "good", "status": "done"}, ["a"],
        {"key": "mistyped", "status": "running", "hasActiveRun": "true"},
    ]));
    assert_eq!((keys(&projection), projection.complete), (vec!["good"], false));
    let warnings = json!(projection.warnings);
    let indexes: Vec<_> = warnings.as_array().unwrap().iter().map(|warning| &warning["index"]).collect();
    assert_eq!(indexes, [0, 1, 3, 4]);
    assert_eq!(warnings[3]["key"], "mistyped");
}

#[test]
fn a_time_in_seconds_is_named_and_not_read_as_1970() {
    let projection = project(&json!([{"key": "a", "status": "running", "updatedAt": NOW / 1000}]));
    assert_eq!(keys(&projection), [""; 0]);
    assert!(json!(projection.warnings).to_string().contains("in seconds"));
    let error = decode_listing(&json!({"ts": NOW / 1000, "sessions": []}).to_string()).unwrap_err();
    assert!(error.to_string().contains("in seconds"));
}

#[test]
fn an_odd_label_does_not_hide_an_orphan() {
    let json = r#"[{"key": "a", "status": "running", "label": 5, "goal": "x", "displayName": "Cut \ud83d"}]"#;
    let listing = decode_listing(json).unwrap();
    assert_eq!(listing.rows[0].display_name.as_deref(), Some("Cut "));
    assert_eq!(verdict(&listing.rows[0]).status, Status::Stale);
}

#[test]
fn part_of_a_listing_is_not_complete() {
    let sessions = json!([{"key": "a", "status": "done"}]);
    for (field, value) in [
        ("hasMore", json!(true)),
        ("totalCount", json!(2)),
        ("offset", json!(100)),
        ("complete", json!(false)),
    ] {
        assert!(!project(&json!({"sessions": sessions, field: value})).complete, "{field}");
    }
}

#[test]
fn a_listing_with_no_statuses_says_so() {
    assert_eq!(project(&json!([{"key": "a", "updatedAt": NOW}])).warnings, [Warning::NoStatuses]);
    assert_eq!(project(&json!([{"key": "a", "hasActiveRun": false}])).warnings, []);
    assert_eq!(project(&json!([])).warnings, []);
}

#[test]
fn what_is_not_a_listing_is_an_error_and_never_zero_sessions() {
    let inputs = [
        (" \n", "empty"),
        (r#"{"sessions": [{"key": "#, "cut-short"),
        ("Gateway call failed", "not-json"),
        (r#"{"name": "a-package"}"#, "not-sessions"),
        (r#"{"sessions": 3}"#, "not-sessions"),
        ("[1, 2]", "not-sessions"),
        ("null", "not-sessions"),
        (r#"{"gateway": {"port": 1}, "user": {"updatedAt": 5}}"#, "not-sessions"),
        (r#"{"format": "runvitals-export", "version": 4}"#, "newer-export"),
        ("SQLite format 3\0", "database"),
        (r#"{"ok": false, "error": {"message": "missing scope"}}"#, "refusal"),
    ];
    for (input, code) in inputs {
        assert_eq!(input::decode(input, "").unwrap_err().code(), code, "{input}");
    }
}

#[test]
fn archived_and_repeated_rows_are_left_out_but_each_agent_keeps_its_global() {
    let projection = project(&json!([
        {"key": "a", "status": "done", "updatedAt": NOW},
        {"key": "a", "status": "running", "updatedAt": 1},
        {"key": "b", "status": "running", "archived": true},
        {"key": "global", "agentId": "one", "status": "done"},
        {"key": "global", "agentId": "two", "status": "done"},
    ]));
    assert_eq!(keys(&projection), ["a", "global", "global"]);
    assert_eq!(json!(projection.counts), json!({"done": 3}));
}

#[test]
fn attention_comes_first_however_old() {
    let projection = project(&json!([
        {"key": "failed", "status": "failed", "updatedAt": NOW - 1},
        {"key": "done", "status": "done", "updatedAt": NOW},
        {"key": "running", "status": "running", "hasActiveRun": true, "updatedAt": NOW - HOUR},
        {"key": "blocked", "status": "blocked", "updatedAt": NOW - HOUR},
        {"key": "stale", "status": "running", "updatedAt": 1},
    ]));
    assert_eq!(keys(&projection), ["stale", "blocked", "failed", "running", "done"]);
}
