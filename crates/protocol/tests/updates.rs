//! How a report travels to a page.

#[path = "../../status/tests/common/mod.rs"]
mod common;

use common::*;
use runvitals_protocol::compression::{UpdateDecoder, UpdateEncoder};
use runvitals_protocol::page_message::PageMessage;
use runvitals_protocol::receiver::UpdateReceiver;
use runvitals_protocol::sender::{ClockOffset, UpdateSender};
use runvitals_status::report::{Outlook, Report};
use runvitals_status::source::Warning;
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
    assert_eq!(
        PageMessage::decode(&receiver.clock_message(HOUR).unwrap().encode()),
        Some(PageMessage::Clock(HOUR))
    );
    let offset = ClockOffset::new(HOUR, 0);
    assert!(offset.is_far_from(ClockOffset::new(0, 0)));
    assert!(receiver.receive(sender.updates(&rows(0..1), offset).next().unwrap()).unwrap().is_current(HOUR));
    assert_eq!(["token", "-1", "inf", "NaN"].map(PageMessage::decode), [None; 4]);
}

#[test]
fn a_large_update_travels_in_pieces_and_applies_only_when_whole() {
    let mut connection = Connection::new();
    connection.0.send_all_rows();
    connection.send(&rows(0..10));
    assert_eq!(connection.send(&rows(5..460)), [None, None, Some(rows(5..460))]);
}

/// Of `count` rows, those in `stale` need attention.
fn rows_with(count: u32, stale: &[u32]) -> Report {
    let status = |nth| if stale.contains(&nth) { "stale" } else { "done" };
    live_at(0, &(0..count).map(|nth| json!({"key": format!("k{nth}"), "status": status(nth)})).collect())
}

#[test]
fn findings_and_counts_come_first_and_rows_when_they_are_asked_for() {
    let mut connection = Connection::new();
    for (whole, held) in [(rows_with(3000, &[7]), 1), (rows_with(3001, &[9]), 2), (rows_with(2900, &[]), 2)] {
        let [Some(part)] = &connection.send(&whole)[..] else { panic!("one message") };
        assert_eq!(
            (part.counts(), part.findings(), part.outlook(0)),
            (whole.counts(), whole.findings(), whole.outlook(0))
        );
        assert_eq!((part.sessions().count(), part.left_out()), (held, whole.counts().total() - held));
        assert!(!part.snapshot(0).is_complete());
    }
    let asks = [false, true, true].map(|are_needed| connection.1.rows_message(are_needed));
    assert_eq!(asks, [None, Some(PageMessage::AllRows), None]);
    connection.0.send_all_rows();
    let whole = rows_with(3000, &[1]);
    assert_eq!(connection.send(&whole).pop(), Some(Some(whole)));
}

#[test]
fn a_page_asks_for_a_few_rows_that_it_does_not_need_yet() {
    let mut connection = Connection::new();
    connection.send(&rows_with(1000, &[]));
    assert_eq!(connection.1.rows_message(false), Some(PageMessage::AllRows));
}

#[test]
fn warnings_travel_only_when_they_change() {
    let warned =
        |report| changed(report, |it| it.warnings.push(Warning::DuplicateKey { key: "twice".into() }));
    let mut connection = Connection::new();
    connection.send(&warned(rows(0..1)));
    let delta = connection.texts(&warned(rows(0..2))).remove(0);
    assert!(!delta.to_string().contains("twice"));
    assert_eq!(connection.1.receive(parse(&delta)), Some(warned(rows(0..2))));
    assert_eq!(connection.send(&rows(0..2)), [Some(rows(0..2))]);
}

#[test]
fn each_compressed_message_can_be_read_as_it_comes() {
    let (Connection(mut sender, mut receiver), whole) = (Connection::new(), rows(0..1000));
    let (mut encoder, mut decoder) = (UpdateEncoder::default(), UpdateDecoder::default());
    sender.send_all_rows();
    let mut last = None;
    for update in sender.updates(&whole, ClockOffset::new(0, 0)) {
        let message = encoder.encode(&update);
        assert!(message.len() * 5 < json!(update).to_string().len());
        last = receiver.receive(decoder.decode(&message).unwrap());
    }
    assert_eq!(last, Some(whole));
    assert!(UpdateDecoder::default().decode(b"\xff not deflate").is_none());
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
