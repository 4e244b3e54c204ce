#![allow(dead_code, clippy::unwrap_used, reason = "each test file uses some of these helpers")]

use runvitals_formats::projection::Projection;
use runvitals_formats::{export, input};
use runvitals_status::openclaw::{Journal, judge};
use runvitals_status::report::{Entry, Merger, Report, Snapshot, SourceReport, SourceSnapshot};
use runvitals_status::session::{Limits, Policy, Row, Verdict};
use runvitals_status::source::Link;
use runvitals_status::time::{MINUTE, Millis};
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
    input::decode(&input.to_string(), "input").unwrap()
}

pub fn report(input: &Value) -> Report {
    snapshot(input).judge(Limits::default(), None, NOW)
}

pub fn project(input: &Value) -> Projection {
    Projection::of(&report(input))
}

pub fn of_entries(entries: Vec<Entry>) -> Snapshot {
    SourceSnapshot::of_rows([], vec![]).with(entries).into()
}

/// The report with its source changed.
pub fn changed(mut report: Report, change: impl FnOnce(&mut SourceReport)) -> Report {
    change(&mut report.sources_mut()[0]);
    report
}

/// As if a gateway had given it at `read_at`.
pub fn live_at(read_at: Millis, input: &Value) -> Report {
    changed(report(input), |source| (source.link, source.read_at) = (Link::Live, Some(read_at)))
}

pub fn merged<const N: usize>(named: [(&str, &Report); N]) -> Report {
    Merger::default().merge(named).unwrap()
}

pub fn export_text(report: &Report, now: Millis) -> String {
    export::encode(&report.snapshot(now))
}

pub fn exported(report: &Report, now: Millis) -> Value {
    serde_json::from_str(&export_text(report, now)).unwrap()
}

pub trait Projects {
    fn projection(&self) -> Projection;
}

impl Projects for Report {
    fn projection(&self) -> Projection {
        Projection::of(self)
    }
}

/// Checks that an export in the newest version has all that `earlier` has, in the same place.
pub fn assert_keeps(newest: &Value, earlier: &str) {
    fn has_all(whole: &Value, part: &Value) -> bool {
        match (whole, part) {
            (Value::Object(whole), Value::Object(part)) => {
                part.iter().all(|(name, it)| has_all(&whole[name], it))
            }
            (Value::Array(whole), Value::Array(part)) => {
                whole.len() == part.len() && whole.iter().zip(part).all(|(whole, part)| has_all(whole, part))
            }
            _ => whole == part,
        }
    }
    let mut earlier: Value = serde_json::from_str(earlier).unwrap();
    earlier["version"] = json!(3);
    assert!(has_all(newest, &earlier), "{newest}");
}
