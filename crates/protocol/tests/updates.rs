//! How a report travels to a page.

#[path = "../../status/tests/common/mod.rs"]
mod common;

use common::*;
use runvitals_protocol::receiver::UpdateReceiver;
use runvitals_protocol::sender::{ClockOffset, UpdateSender};
use runvitals_status::report::{Outlook, Report};
use runvitals_status::source::Link;
use runvitals_status::time::{DAY, HOUR, SECOND};
use serde_json::{Value, json};

/// A server and a page, whose clocks both read zero when the page sends its token.
struct Connection(UpdateSender, UpdateReceiver);

impl Connection {
    fn new() -> Self {
        Self(UpdateSender::default(), UpdateReceiver::new(0))
    }

    fn texts(&mut self, report: &Report) -> Vec<Value> {
        self.0.updates(report, ClockOffset::new(0, 0)).map(|update| json!(update)).collect()
    }

    fn send(&mut self, report: &Report) -> Vec<Option<Report>> {
        self.texts(report).iter().map(|text| self.1.receive(parse(text))).collect()
    }
}

fn rows(keys: std::ops::Range<u32>) -> Report {
    live_at(0, &keys.map(|key| json!({"key": key.to_string(), "status": "done"})).collect())
}

#[test]
fn an_update_carries_only_what_changed_and_rebuilds_the_report() {
    let rows = |second: &str, third: &str| {
        let sessions = json!([
            {"key": "same", "status": "interrupted"},
            {"key": "changes", "status": second, "goal": {"status": "blocked"}},
            {"key": third, "agentId": "main", "status": "running"},
        ]);
        live_at(0, &sessions)
    };
    let (before, after) = (rows("stale", "goes"), rows("hibernating", "comes"));
    let mut connection = Connection::new();
    assert_eq!(connection.send(&before), [Some(before)]);
    let delta = connection.texts(&after).remove(0);
    assert!(!delta.to_string().contains("same"));
    assert_eq!(connection.1.receive(parse(&delta)), Some(after));
}

#[test]
fn an_update_keeps_the_age_of_its_data_across_clocks() {
    let update =
        UpdateSender::default().updates(&rows(0..0), ClockOffset::new(0, 30 * SECOND)).next().unwrap();
    let report = UpdateReceiver::new(DAY).receive(update).unwrap();
    assert_eq!(report.first_source().read_at, Some(DAY - 30 * SECOND));
}

#[test]
fn time_on_the_way_counts_as_age() {
    let report = Connection::new().send(&rows(0..1)).remove(0).unwrap();
    let arrivals = [SECOND, 70 * SECOND];
    assert_eq!(arrivals.map(|now| report.outlook(now)), [Outlook::AllClear, Outlook::CannotTell]);
}

#[test]
fn a_page_whose_clock_has_jumped_gets_its_times_anew() {
    let Connection(mut sender, mut receiver) = Connection::new();
    assert_eq!(receiver.clock_message(SECOND), None);
    let offset = ClockOffset::of_message(&receiver.clock_message(HOUR).unwrap(), 0).unwrap();
    assert!(offset.is_far_from(ClockOffset::new(0, 0)));
    assert!(receiver.receive(sender.updates(&rows(0..1), offset).next().unwrap()).unwrap().is_current(HOUR));
    assert_eq!(["token", "-1", "inf", "NaN"].map(|text| ClockOffset::of_message(text, 0)), [None; 4]);
}

#[test]
fn a_large_update_travels_in_pieces_and_applies_only_when_whole() {
    let mut connection = Connection::new();
    connection.send(&rows(0..10));
    assert_eq!(connection.send(&rows(5..460)), [None, None, Some(rows(5..460))]);
}

#[test]
fn the_first_piece_has_the_most_urgent_rows_and_is_neither_all_clear_nor_frozen() {
    let status = |nth| if nth == 99 { "queued" } else { "done" };
    let rows: Vec<_> = (0..201).map(|nth| json!({"key": format!("k{nth}"), "status": status(nth)})).collect();
    for link in [Link::Live, Link::Saved] {
        let whole = changed(live_at(0, &json!({"ts": NOW, "sessions": rows})), |it| it.link = link);
        let mut connection = Connection::new();
        let first = connection.texts(&whole).remove(0);
        assert_eq!(connection.1.receive(parse(&first)), None);
        let start = connection.1.so_far();
        assert_eq!((start.counts().total(), start.outlook(0)), (200, Outlook::CannotTell));
        assert_eq!((start.first_source().is_frozen(0), start.link()), (false, &Link::Loading));
        assert!(start.session("k99").is_some());
    }
}

#[test]
fn an_update_keeps_equal_keys_apart_and_moves_each_source_to_our_clock() {
    let before = merged([("a", &rows(0..1)), ("b", &rows(0..1))]);
    let after = merged([("a", &rows(0..0)), ("b", &rows(0..1))]);
    let mut connection = Connection::new();
    assert_eq!(connection.send(&before), [Some(before.clone())]);
    assert_eq!(connection.send(&after), [Some(after)]);
    let mut later = Connection(UpdateSender::default(), UpdateReceiver::new(DAY));
    assert!(later.send(&before).remove(0).unwrap().is_current(DAY));
}
