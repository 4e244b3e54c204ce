//! What watching costs the gateway. The simulator itself fails a test that has two list calls in flight.

mod sim;

use runvitals_status::session::Status;
use runvitals_status::source::Link;
use runvitals_status::time::{MINUTE, SECOND};
use serde_json::json;
use sim::*;

fn loaded(count: usize) -> Sim {
    let mut sim = Sim::with_bulk(count);
    sim.run_for(2 * SECOND);
    sim.calls.clear();
    sim
}

fn rows_read(sim: &Sim) -> usize {
    sim.calls.iter().map(|call| call.rows_returned).sum()
}

#[test]
fn it_asks_only_to_read_and_advertises_no_capability() {
    let mut sim = Sim::with_bulk(1);
    sim.run_for(SECOND);
    let connect = &sim.calls[0].params;
    assert_eq!(connect["scopes"], json!(["operator.read"]));
    assert_eq!(connect.get("caps"), None);
    assert_eq!([&sim.calls[1].method, &sim.calls[2].method], ["sessions.subscribe", "sessions.list"]);
}

#[test]
fn one_changed_session_costs_a_few_rows() {
    let mut sim = loaded(3000);
    sim.change(idle_row(&bulk_key(2999), "failed", sim.ts));
    sim.run_for(SECOND);
    assert_eq!(sim.verdict(&bulk_key(2999)).status, Status::Failed);
    sim.delete(&bulk_key(2998));
    sim.run_for(MINUTE);
    assert_eq!(sim.source().sessions.len(), 2999);
    assert!(rows_read(&sim) < 10, "{}", rows_read(&sim));
}

#[test]
fn a_burst_is_merged() {
    let mut sim = loaded(1000);
    for index in 0..200 {
        sim.change(idle_row(&bulk_key(index % 50), "failed", sim.ts));
        sim.run_for(5);
    }
    sim.run_for(10 * SECOND);
    assert_eq!(sim.projection().counts[&Status::Failed], 50);
    assert!(sim.calls.len() <= 6, "{}", sim.calls.len());
}

#[test]
fn streaming_costs_no_calls_beyond_the_poll_and_few_reports() {
    let mut sim = loaded(10);
    let stream = |sim: &mut Sim, events| {
        for _ in 0..events {
            sim.emit(
                "agent",
                json!({"sessionKey": bulk_key(0), "runId": "r", "stream": "assistant", "ts": sim.ts}),
            );
            sim.run_for(10);
        }
    };
    stream(&mut sim, 500);
    (sim.calls, sim.reports) = (vec![], vec![]);
    stream(&mut sim, 3000);
    assert_eq!(sim.calls.len(), 2);
    assert!(sim.reports.len() <= 35, "{}", sim.reports.len());
}

#[test]
fn a_slow_gateway_is_left_to_rest_between_scans() {
    let mut sim = loaded(10);
    sim.latency = 11 * SECOND;
    for _ in 0..120 {
        sim.change(idle_row(&bulk_key(0), "done", sim.ts));
        sim.run_for(SECOND);
    }
    assert_eq!((sim.calls.len(), &sim.source().link), (6, &Link::Live));
}

#[test]
fn changes_with_no_name_or_no_event_are_still_found() {
    let mut sim = loaded(300);
    sim.gateway.put(idle_row(&bulk_key(7), "failed", sim.ts));
    sim.run_for(16 * SECOND);
    assert_eq!(sim.verdict(&bulk_key(7)).status, Status::Failed);

    sim.gateway.rows.remove(&bulk_key(200));
    sim.emit("sessions.changed", json!({"reason": "cleanup"}));
    sim.run_for(5 * SECOND);
    assert_eq!(sim.source().sessions.len(), 299);
}

#[test]
fn a_gap_or_a_garbled_frame_brings_one_full_listing() {
    let tick = |seq: u64| json!({"type": "event", "event": "tick", "seq": seq}).to_string();
    for (frames, expected) in
        [([tick(1), tick(2)], 50), ([tick(1), tick(3)], 49), (["{".into(), "[]".into()], 49)]
    {
        let mut sim = loaded(50);
        sim.gateway.rows.remove(&bulk_key(0));
        frames.iter().for_each(|frame| sim.send_frame(frame));
        sim.run_for(10 * SECOND);
        assert_eq!(sim.source().sessions.len(), expected, "{frames:?}");
        assert!(sim.calls.len() <= 1);
    }
}
