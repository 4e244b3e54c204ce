#![allow(dead_code, clippy::unwrap_used, reason = "each test file uses some of these helpers")]

use runvitals_status::*;
use serde_json::{Value, json};

pub const NOW: Millis = 1_790_000_000_000;
pub const GRACE: Millis = 5 * MINUTE;

pub fn parse<T: serde::de::DeserializeOwned>(value: &Value) -> T {
    serde_json::from_str(&value.to_string()).unwrap()
}

/// A row with a default key and these fields.
pub fn row(fields: Value) -> Row {
    let row: Row = parse(&fields);
    if row.key.is_empty() { Row { key: "agent:main:a".into(), ..row } } else { row }
}

/// A `running` row of this age whose gateway proves that nothing runs.
pub fn orphan(age: Millis) -> Row {
    row(json!({"status": "running", "updatedAt": NOW - age, "hasActiveRun": false, "activeRunIds": []}))
}

pub fn verdict_at(row: &Row, journal: &Journal, now: Millis) -> Verdict {
    judge(row, &journal.observed(row), &|_| None, &Policy::default(), now)
}

pub fn verdict(row: &Row) -> Verdict {
    verdict_at(row, &Journal::default(), NOW)
}

pub fn snapshot(input: &Value) -> Snapshot {
    Snapshot::decode(&input.to_string(), "input").unwrap()
}

pub fn report(input: &Value) -> Report {
    snapshot(input).judge(Limits::default(), None, NOW)
}

pub fn project(input: &Value) -> Projection {
    report(input).projection
}
