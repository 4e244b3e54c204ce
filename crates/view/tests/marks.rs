//! Acknowledging, snoozing and being told of a finding.

#[path = "../../status/tests/common/mod.rs"]
mod common;

use common::*;
use runvitals_status::report::Report;
use runvitals_status::source::Problem;
use runvitals_status::time::{DAY, HOUR, Millis};
use runvitals_view::marks::{Headline, Mark, MarkTarget, Marks};
use serde_json::json;

fn live(status: &str, started_at: Millis) -> Report {
    let row = json!({"key": "a", "sessionId": "s", "status": status, "startedAt": started_at, "hasActiveRun": false});
    live_at(NOW, &json!({"ts": NOW, "sessions": [row]}))
}

#[allow(clippy::unwrap_used, reason = "a test helper")]
fn finding(status: &str, started_at: Millis) -> MarkTarget {
    let report = live(status, started_at);
    MarkTarget::of_finding(&report.findings()[0], &report).unwrap()
}

#[test]
fn a_new_run_or_a_new_badge_raises_an_acknowledged_finding_again() {
    let mut marks = Marks::default();
    marks.set(&finding("running", NOW - HOUR), Some(Mark::Acknowledged));
    assert_eq!(marks.on(&finding("running", NOW - HOUR), NOW + DAY), Some(Mark::Acknowledged));
    assert_eq!(marks.on(&finding("running", NOW - HOUR + 1), NOW), None);
    assert_eq!(marks.on(&finding("blocked", NOW - HOUR), NOW), None);
}

#[test]
fn a_finding_is_news_once_and_again_when_its_snooze_ends() {
    let (mut marks, finding) = (Marks::default(), finding("running", NOW - HOUR));
    assert_eq!([NOW, NOW].map(|now| marks.take_news(&finding, now)), [true, false]);
    marks.set(&finding, Some(Mark::SnoozedUntil(NOW + HOUR)));
    let later = [NOW + HOUR - 1, NOW + HOUR, NOW + DAY];
    assert_eq!(later.map(|now| marks.take_news(&finding, now)), [false, true, false]);
}

#[test]
fn a_mark_is_dropped_only_when_a_whole_report_shows_its_finding_over() {
    let (mut marks, finding) = (Marks::default(), finding("running", NOW - HOUR));
    marks.set(&finding, Some(Mark::Acknowledged));
    let over = live("done", NOW - HOUR);
    for report in [live("running", NOW - HOUR), Report::default(), over.down(Problem::ConnectionLost, None)] {
        marks.tidy(&report, NOW);
        assert!(marks.on(&finding, NOW).is_some());
    }
    marks.tidy(&over, NOW);
    assert_eq!(marks, Marks::default());
}

#[test]
fn a_snooze_from_another_browser_is_news_here_when_it_ends() {
    let (mut own, mut shared, finding) = (Marks::default(), Marks::default(), finding("running", NOW - HOUR));
    assert!(own.take_news(&finding, NOW));
    shared.set(&finding, Some(Mark::SnoozedUntil(NOW + HOUR)));
    own.note_shared(&shared, NOW);
    assert_eq!(own.marked().count(), 0);
    assert!(own.take_news(&finding, NOW + HOUR));
    own.note_shared(&shared, NOW + HOUR);
    assert!(!own.take_news(&finding, NOW + HOUR));
}

// Later releases must keep opening this.
#[test]
fn format_1_opens() {
    let stored = r#"{"version":1,"findings":{"a":{"signature":"s 1789996400000 stale","mark":{"snoozedUntil":1790000000001},"told":false}}}"#;
    let marks = Marks::decode(stored).unwrap();
    assert_eq!(marks.on(&finding("running", NOW - HOUR), NOW), Some(Mark::SnoozedUntil(NOW + 1)));
    assert_eq!(marks.encode(), stored);
}

#[test]
fn setting_every_finding_aside_is_not_all_clear() {
    let report = live("running", NOW - HOUR);
    assert_eq!(Headline::of(&report, 0, NOW), (Headline::Attention, 1));
    assert_eq!(Headline::of(&report, 1, NOW), (Headline::SetAside, 0));
    assert_eq!(Headline::of(&report, 1, NOW + HOUR), (Headline::CannotTell, 0));
}
