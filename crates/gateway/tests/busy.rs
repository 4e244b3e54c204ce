//! How many rows a change costs on a gateway where many sessions change, and that none is lost for it.

#![allow(clippy::unwrap_used, reason = "test helpers")]

mod sim;

use runvitals_status::session::Status;
use runvitals_status::time::{Millis, SECOND};
use serde_json::{Value, json};
use sim::*;

const SESSIONS: usize = 2000;
/// Twenty changes a second.
const PAUSE: Millis = 50;

#[derive(Clone, Copy, Debug)]
enum Events {
    /// As on 2026.6.6.
    Bare,
    /// As a run's are to us on 2026.9.6.
    Numbered,
    WithWholeRow,
}

struct Busy {
    sim: Sim,
    events: Events,
    changes: usize,
}

impl Busy {
    fn new(events: Events, sessions: usize) -> Self {
        let mut sim = Sim::with_bulk(sessions);
        sim.run_for(2 * SECOND);
        sim.calls.clear();
        Self { sim, events, changes: 0 }
    }

    fn change(&mut self, row: Value) {
        self.changes += 1;
        let mut payload = json!({"sessionKey": row["key"], "reason": "patch"});
        if matches!(self.events, Events::WithWholeRow) {
            add_whole_row(&mut payload, &row, self.sim.ts);
        }
        let seq = (!matches!(self.events, Events::Bare)).then_some(self.changes);
        self.sim.gateway.put(row);
        self.sim
            .send_frame(&json!({"event": "sessions.changed", "seq": seq, "payload": payload}).to_string());
    }

    /// Kills one session after another.
    fn work_for(&mut self, length: Millis) {
        for _ in 0..length / PAUSE {
            self.change(idle_row(&bulk_key(self.changes), "killed", self.sim.ts));
            self.sim.run_for(PAUSE);
            self.sim.reports.drain(..self.sim.reports.len() - 1);
        }
    }

    fn rows_read(&self) -> usize {
        self.sim.calls.iter().map(|call| call.rows_returned).sum()
    }
}

#[test]
fn a_change_costs_a_few_rows_however_many_are_recent_and_shows_within_a_second() {
    let limits = [(Events::WithWholeRow, 1.7, 0.2), (Events::Numbered, 6.0, 4.0), (Events::Bare, 8.0, 4.0)];
    for (events, most_rows, most_calls_a_second) in limits {
        let mut busy = Busy::new(events, SESSIONS);
        for _ in 0..76 {
            let made = busy.changes;
            busy.work_for(SECOND);
            assert!(busy.sim.projection().counts[&Status::Killed] >= made, "{events:?}");
        }
        let (rows, calls) =
            (busy.rows_read() as f64 / busy.changes as f64, busy.sim.calls.len() as f64 / 76.0);
        println!("{events:?}: {rows:.1} rows for each change, {calls:.2} calls a second");
        assert!(rows <= most_rows && calls <= most_calls_a_second, "{events:?}");
    }
}

#[test]
fn among_them_a_change_with_no_event_is_found_by_the_next_poll() {
    for (events, stored_after) in [(Events::WithWholeRow, 4), (Events::Numbered, 4), (Events::Bare, 29)] {
        let mut busy = Busy::new(events, SESSIONS);
        busy.work_for(30 * SECOND);
        // One in each second, so that some are stored just after a poll.
        let silent: Vec<_> = (SESSIONS - 16..SESSIONS).map(bulk_key).collect();
        for key in &silent {
            busy.sim.gateway.put(idle_row(key, "timeout", busy.sim.ts - stored_after * SECOND));
            busy.work_for(SECOND);
        }
        busy.work_for(15 * SECOND);
        assert!(silent.iter().all(|key| busy.sim.verdict(key).status == Status::Timeout), "{events:?}");
    }
}

#[test]
fn among_them_a_change_that_leaves_a_row_far_down_is_shown() {
    let mut busy = Busy::new(Events::Numbered, SESSIONS);
    busy.work_for(20 * SECOND);
    for key in [bulk_key(0), bulk_key(SESSIONS - 1)] {
        let updated_at = busy.sim.gateway.rows[&key]["updatedAt"].as_i64().unwrap();
        busy.change(idle_row(&key, "timeout", updated_at));
        busy.work_for(2 * SECOND);
        assert_eq!(busy.sim.verdict(&key).status, Status::Timeout);
    }
}

#[test]
fn rows_that_change_unannounced_seldom_cost_a_second_call() {
    let (mut busy, mut random) = (Busy::new(Events::Numbered, SESSIONS), fastrand::Rng::with_seed(1));
    for _ in 0..100 {
        for _ in 0..random.usize(..10) {
            busy.sim.gateway.put(idle_row(&bulk_key(random.usize(1000..SESSIONS)), "done", busy.sim.ts));
        }
        busy.work_for(4 * PAUSE);
    }
    let after_small_page = |pair: &&[Call]| pair[0].rows_returned < 100 && pair[1].params["offset"].is_u64();
    let second_calls = busy.sim.calls.windows(2).filter(after_small_page).count();
    assert!(second_calls <= busy.sim.calls.len() / 6, "{second_calls} of {}", busy.sim.calls.len());
}

#[test]
fn the_whole_row_of_a_session_at_rest_needs_no_call() {
    let mut busy = Busy::new(Events::WithWholeRow, 10);
    busy.change(idle_row(&bulk_key(3), "killed", busy.sim.ts));
    busy.sim.run_for(100);
    assert_eq!(busy.sim.verdict(&bulk_key(3)).status, Status::Killed);
    busy.sim.run_for(10 * SECOND);
    assert_eq!(busy.sim.calls.len(), 0);
}

#[test]
fn any_other_row_in_an_event_is_not_believed() {
    let (key, ts) = (bulk_key(3), START + 2 * SECOND);
    let with = |name: &str, value: Value| {
        let mut row = idle_row(&key, "killed", ts);
        row[name] = value;
        row
    };
    let whole = |row: Value, ts: Millis| {
        let mut payload = json!({"sessionKey": row["key"]});
        add_whole_row(&mut payload, &row, ts);
        payload
    };
    for payload in [
        json!({"sessionKey": key, "session": with("snapshotAt", json!(ts))}),
        whole(with("status", json!("running")), ts),
        whole(with("hasActiveRun", json!(true)), ts),
        whole(with("hasActiveRun", json!("yes")), ts),
        whole(with("archived", json!(true)), ts),
        whole(with("key", json!("agent:main:incognito")), ts),
        whole(with("label", json!("Older than the listed one")), START - SECOND),
    ] {
        let Busy { mut sim, .. } = Busy::new(Events::WithWholeRow, 10);
        sim.emit("sessions.changed", payload.clone());
        sim.run_for(SECOND);
        assert_eq!(sim.history(&key), [Status::Done], "{payload}");
        assert!(sim.reports.iter().all(|report| report.counts().total() <= 10), "{payload}");
        assert_eq!(sim.calls_to("sessions.list").count(), 1, "{payload}");
    }
}

#[test]
fn a_reply_that_was_made_before_an_event_does_not_undo_it() {
    let mut busy = Busy::new(Events::WithWholeRow, 10);
    busy.change(idle_row(&bulk_key(3), "killed", busy.sim.ts));
    busy.sim.latency = SECOND;
    busy.sim.run_until(START + 20 * SECOND, |sim| !sim.calls.is_empty());
    busy.sim.run_for(100);
    busy.change(idle_row(&bulk_key(3), "timeout", busy.sim.ts));
    busy.sim.run_for(10 * SECOND);
    assert_eq!(busy.sim.history(&bulk_key(3)), [Status::Done, Status::Killed, Status::Timeout]);
}
