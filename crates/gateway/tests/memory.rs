//! The heap under a million events. One test, because the allocator counts every thread.

mod sim;

use std::alloc::System;

use cap::Cap;
use runvitals_status::session::Presence;
use runvitals_status::source::Link;
use runvitals_status::time::SECOND;
use sim::*;

#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

const ROUNDS: usize = 10;
const EVENTS_A_ROUND: usize = 100_000;

/// Most are a listed session's output. The rest bring a run, or a session that is never listed, that is new each time.
fn event(index: usize) -> String {
    let (name, key, run) = match index % 10 {
        0 => ("sessions.changed", index + 1000, index),
        1 => ("agent", index + 1000, index),
        2 => ("agent", index % 7, index),
        _ => ("agent", index % 7, 0),
    };
    format!(r#"{{"event":"{name}","payload":{{"sessionKey":"{}","runId":"{run}"}}}}"#, bulk_key(key))
}

#[test]
fn a_million_events_leave_memory_level() {
    let mut sim = Sim::with_bulk(20);
    sim.run_for(SECOND);
    let before = HEAP.allocated();
    let mut peaks = [0; ROUNDS];
    for index in 0..ROUNDS * EVENTS_A_ROUND {
        sim.send_frame(&event(index));
        // 10,000 events a second, so that all of them come within one grace and time alone frees nothing.
        if index % 500 == 0 {
            sim.run_for(50);
            sim.calls.clear();
            sim.reports.drain(..sim.reports.len() - 1);
            let peak = &mut peaks[index / EVENTS_A_ROUND];
            *peak = HEAP.allocated().saturating_sub(before).max(*peak);
        }
    }
    println!("the most bytes held in each round: {peaks:?}");
    assert!(peaks.iter().all(|&peak| peak < peaks[0] * 11 / 10 && peak < 3_000_000));
    assert_eq!((&sim.source().link, sim.opened_at.len()), (&Link::Live, 1));
    assert_eq!(sim.verdict(&bulk_key(0)).evidence.live_run, Presence::Present, "the events were understood");
}
