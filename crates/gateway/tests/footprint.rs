//! The heap that a session at rest takes. One test, because the allocator counts every thread.

mod sim;

use std::alloc::System;

use cap::Cap;
use runvitals_status::time::SECOND;
use sim::*;

#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

const SESSIONS: usize = 5000;

#[test]
fn a_session_at_rest_takes_under_1700_bytes() {
    let mut sim = Sim::with_bulk(SESSIONS);
    let before = HEAP.allocated();
    sim.run_for(SECOND);
    sim.reports.drain(..sim.reports.len() - 1);
    let each = (HEAP.allocated() - before) / sim.source().sessions.len();
    println!("{each} bytes for each session");
    assert!(each < 1700 && sim.source().sessions.len() == SESSIONS);
}
