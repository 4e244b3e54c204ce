//! What 10,000 sessions cost a gateway that is as slow as the real ones.

mod sim;

use runvitals_status::source::Link;
use runvitals_status::time::{MINUTE, Millis, SECOND};
use serde_json::json;
use sim::*;

fn with_rows_of(bytes: usize, count: usize) -> Sim {
    let mut sim = Sim::with_bulk(count);
    sim.gateway.rows.values_mut().for_each(|row| row["other"] = json!("x".repeat(bytes - 120)));
    sim.latency = 0;
    sim
}

fn load(sim: &mut Sim) {
    sim.run_until(START + 10 * MINUTE, |sim| sim.reports.last().is_some_and(|it| *it.link() == Link::Live));
    assert_eq!((sim.source().sessions.len(), sim.opened_at.len()), (sim.gateway.rows.len(), 1));
}

/// Each line is fitted to that release's measured times for 100, 1,000 and 10,000 rows of 10,000.
#[test]
fn all_rows_take_little_longer_than_one_listing() {
    let old: fn(usize) -> Millis = |rows| 270 + rows as Millis * 18 / 100;
    let new: fn(usize) -> Millis = |rows| 23 + rows as Millis * 42 / 1000;
    for (row_bytes, list_time) in [(520, old), (1150, new)] {
        let mut sim = with_rows_of(row_bytes, 10_000);
        sim.list_time = list_time;
        load(&mut sim);
        let read_ts = sim.source().ts + list_time(0);
        let ratio = (read_ts - START) as f64 / list_time(10_000) as f64;
        println!("rows of {row_bytes} bytes: {ratio:.2} times one listing");
        assert!(ratio < 1.35);
    }
}

#[test]
fn pages_of_large_rows_stay_far_below_the_frame_limit() {
    let mut sim = with_rows_of(30_000, 1100);
    sim.latency = SECOND;
    load(&mut sim);
    assert!(sim.calls.iter().all(|call| call.bytes_returned < 7_000_000));
}

#[test]
fn over_a_slow_link_each_page_comes_in_time() {
    let mut sim = Sim::with_bulk(5000);
    sim.list_time = |rows| 20 * rows as Millis;
    load(&mut sim);
}

#[test]
fn a_change_is_shown_for_one_row_even_if_its_key_is_part_of_many_others() {
    let mut sim = Sim::with_bulk(2000);
    for wait in [SECOND, 2 * MINUTE] {
        sim.run_for(wait);
        sim.calls.clear();
        sim.change(idle_row(&bulk_key(1), if wait == SECOND { "killed" } else { "timeout" }, sim.ts));
        let before = sim.verdict(&bulk_key(1)).status;
        sim.run_for(SECOND);
        assert_ne!(sim.verdict(&bulk_key(1)).status, before);
        assert_eq!(sim.calls.iter().map(|call| call.rows_returned).sum::<usize>(), 1);
    }
}
