//! The join of a disk's undelivered replies to a live report.

use std::sync::Arc;

use runvitals_status::judge::{Observed, Session};
use runvitals_status::openclaw::{LostDeliveries, Services};
use runvitals_status::report::{OwedReplies, ReplyJoiner, Report, SourceReport};
use runvitals_status::session::{OwedReply, Policy, Row};
use runvitals_status::source::{Link, Origin};
use runvitals_status::time::{DAY, HOUR, MINUTE, Millis};

const NOW: Millis = 1_790_000_000_000;

fn session(index: usize, label: Option<&str>) -> Session {
    let row = Row { key: format!("agent:a:{index}"), label: label.map(str::to_owned), ..Row::default() };
    Session::judge(&Arc::new(row), Observed::default(), &|_| None, &Policy::default(), NOW)
}

fn live(lost: u32) -> SourceReport {
    let lost_deliveries = LostDeliveries { count: lost, ..LostDeliveries::default() }.if_any();
    let sessions = (0..100).map(|index| session(index, None)).collect();
    let services = Arc::new(Services { lost_deliveries, ..Services::default() });
    SourceReport { ts: NOW, services, ..SourceReport::new(Origin::default(), Link::Live, sessions) }
}

fn on_disk(age: Millis, is_lost: bool) -> OwedReplies {
    let reply = OwedReply { since: Some(NOW - age), channel: None, is_lost };
    let queue = Some(LostDeliveries::of(std::slice::from_ref(&reply)));
    OwedReplies { of_sessions: [("agent:a:7".to_owned(), reply)].into(), queue }
}

fn subjects(source: SourceReport) -> Vec<String> {
    let mut ids: Vec<_> = Report::from(source).findings().into_iter().map(|it| it.subject.id).collect();
    ids.sort();
    ids
}

#[test]
fn a_lost_reply_is_its_sessions_while_the_disk_says_so_and_else_the_sources() {
    let mut joiner = ReplyJoiner::default();
    assert_eq!(subjects(joiner.join(&live(1))), ["deliveries"]);
    joiner.learn(on_disk(HOUR, true));
    assert_eq!(subjects(joiner.join(&live(1))), ["agent:a:7"]);
    assert_eq!(subjects(joiner.join(&live(2))), ["agent:a:7", "deliveries"]);
    joiner.learn(OwedReplies::default());
    assert_eq!(subjects(joiner.join(&live(1))), ["deliveries"]);
}

#[test]
fn time_alone_brings_an_owed_reply_and_ends_a_lost_one() {
    for (is_lost, expected) in [(false, [0, 1, 1]), (true, [1, 1, 0])] {
        let (mut joiner, source) = (ReplyJoiner::default(), live(0));
        joiner.learn(on_disk(MINUTE, is_lost));
        let count = |later| subjects(joiner.join(&SourceReport { ts: NOW + later, ..source.clone() })).len();
        assert_eq!([0, HOUR, DAY].map(count), expected);
    }
}

#[test]
fn a_live_change_touches_only_its_own_session() {
    let (mut joiner, mut source) = (ReplyJoiner::default(), live(1));
    joiner.learn(on_disk(HOUR, true));
    let before = joiner.join(&source);
    source.sessions.insert(session(7, Some("renamed")));
    source.sessions.remove("agent:a:8");
    let after = joiner.join(&source);
    let changed: Vec<_> =
        after.sessions.changes_since(&before.sessions).map(|it| it.id.to_string()).collect();
    assert_eq!(changed, ["agent:a:7", "agent:a:8"]);
    assert!(Arc::ptr_eq(&before.services, &after.services));
    assert_eq!(Report::from(after).findings()[0].subject.label, "renamed");
}
