//! Slow, hung and contradictory gateways, and wrong clocks.

mod sim;

use runvitals_status::report::{OLD_AFTER, Outlook};
use runvitals_status::session::Rule;
use runvitals_status::session::Status::*;
use runvitals_status::source::{Link, Problem};
use runvitals_status::time::{HOUR, MINUTE, Millis, SECOND};
use serde_json::{Value, json};
use sim::*;

const KEY: &str = "agent:main:cron:job";
const FOLLOW: &str = "sessions.messages.subscribe";

fn with(mut row: Value, field: &str, value: impl Into<Value>) -> Value {
    row[field] = value.into();
    row
}

fn live_row(updated_at: Millis) -> Value {
    json!({"key": KEY, "status": "running", "updatedAt": updated_at, "hasActiveRun": true})
}

fn failed_row(ended_at: Millis) -> Value {
    with(with(idle_row(KEY, "failed", ended_at), "endedAt", ended_at), "lastRunId", "r")
}

fn stream(sim: &mut Sim, session_id: &str) {
    sim.emit("agent", json!({"sessionKey": KEY, "sessionId": session_id, "runId": session_id}));
}

fn outlook(sim: &Sim) -> Outlook {
    sim.report().outlook(sim.now())
}

#[test]
fn two_hundred_events_during_list_calls_of_11_s_cost_a_few_calls() {
    let mut sim = Sim::with_bulk(200);
    sim.gateway.put(live_row(START - HOUR));
    sim.list_time = |_| 11 * SECOND;
    sim.run_for(SECOND);
    for index in 0..200 {
        sim.change(idle_row(&bulk_key(index), "killed", sim.ts));
        sim.run_for(5);
    }
    sim.run_until(START + 2 * MINUTE, |sim| outlook(sim) == Outlook::AllClear);
    assert_eq!(sim.projection().counts[&Killed], 200);
    sim.run_until(START + 2 * MINUTE, |_| false);
    assert_eq!((sim.history(KEY), sim.opened_at.len()), (vec![Running], 1));
    assert!(sim.calls_to("sessions.list").count() <= 9);
}

#[test]
fn on_a_slow_gateway_polls_leave_room_to_read_an_orphan() {
    let mut sim = Sim::new([idle_row(KEY, "running", START - GRACE + 30 * SECOND)]);
    sim.list_time = |_| 11 * SECOND;
    sim.run_for(90 * SECOND);
    assert_eq!(sim.history(KEY), [Running, Stale]);
}

#[test]
fn rows_that_wait_too_long_to_be_read_rule_out_all_clear() {
    let mut sim = Sim::new((0..10).map(|index| idle_row(&bulk_key(index), "running", START - 4 * MINUTE)));
    sim.list_time = |_| 11 * SECOND;
    sim.run_for(150 * SECOND);
    assert!(sim.projection().counts.contains_key(&Running) && !sim.report().is_whole());
}

#[test]
fn a_run_that_we_cannot_listen_to_is_not_stale_and_the_hung_calls_are_made_again() {
    let mut sim = Sim::new([unproven_row(KEY, START - HOUR)]);
    sim.hung = vec![FOLLOW, "sessions.subscribe"];
    sim.run_for(10 * MINUTE);
    assert_eq!((sim.history(KEY), &sim.source().link), (vec![Running], &Link::Live));
    assert!(sim.reports.iter().all(|report| !report.is_whole()));
    assert!(sim.calls.len() < 100, "{}", sim.calls.len());

    sim.hung.clear();
    sim.run_for(2 * MINUTE);
    assert_eq!((sim.history(KEY), sim.report().is_whole()), (vec![Running, Stale], true));
}

#[test]
fn listening_starts_when_a_slow_subscription_is_confirmed() {
    let mut sim = Sim::new([unproven_row(KEY, START - HOUR)]);
    sim.latency = 5 * SECOND;
    sim.run_until(START + MINUTE, |sim| sim.calls_to(FOLLOW).count() == 1);
    sim.run_for(7 * SECOND);
    stream(&mut sim, "s");
    sim.run_for(MINUTE);
    assert_eq!(sim.history(KEY), [Running]);
}

#[test]
fn a_run_that_replaced_an_orphan_while_we_were_away_is_listened_to() {
    let mut sim = Sim::new([unproven_row(KEY, START - HOUR)]);
    sim.run_for(5 * SECOND);
    sim.gateway.put(with(unproven_row(KEY, sim.ts), "startedAt", sim.ts));
    sim.ts += 17 * MINUTE;
    sim.run_for(2 * SECOND);
    stream(&mut sim, "s");
    sim.run_for(MINUTE);
    let mut shown = sim.reports.iter().flat_map(|report| report.sessions());
    assert!(shown.all(|it| it.row.started_at.is_none() || it.verdict.status == Running));
    assert_eq!(sim.verdict(KEY).rule, Rule::LiveRun);
}

#[test]
fn has_active_run_may_flap_for_3_s_but_no_longer() {
    for (length, history) in [(2900, vec![Running]), (5 * SECOND, vec![Running, Stale, Running])] {
        let mut sim = Sim::new([live_row(START - HOUR)]);
        // It flaps just as the periodic listing reads it, more than a grace after the last one did.
        sim.run_for(GRACE);
        sim.gateway.put(idle_row(KEY, "running", START - HOUR));
        sim.run_for(length);
        sim.change(live_row(START - HOUR));
        sim.run_for(MINUTE);
        assert_eq!(sim.history(KEY), history);
    }
}

#[test]
fn events_under_a_new_session_id_do_not_make_the_old_row_stale() {
    let mut sim = Sim::new([with(unproven_row(KEY, START - HOUR), "sessionId", "old")]);
    for session_id in ["old", "old", "new", "new"] {
        sim.run_for(2 * SECOND);
        stream(&mut sim, session_id);
    }
    sim.change(with(unproven_row(KEY, sim.ts), "sessionId", "new"));
    sim.run_for(MINUTE);
    assert_eq!((sim.history(KEY), sim.verdict(KEY).rule), (vec![Running], Rule::LiveRun));
}

#[test]
fn a_failure_that_we_did_not_hear_may_be_blocked_until_its_audit_record_is_due() {
    let mut sim = Sim::new([failed_row(START - 4 * SECOND)]);
    sim.gateway.audit = Some(vec![]);
    sim.run_for(200);
    assert_eq!((sim.verdict(KEY).status, &sim.source().link), (Failed, &Link::Live));
    sim.run_until(START + MINUTE, |sim| sim.source().warnings.is_empty());
    // `check` waits until 28 s after the failure.
    assert!((21 * SECOND..23 * SECOND).contains(&(sim.ts - START)), "{}", sim.ts - START);
}

#[test]
fn a_failure_that_we_heard_needs_no_audit_record() {
    let mut sim = Sim::new([live_row(START)]);
    sim.gateway.audit = Some(vec![]);
    sim.run_for(SECOND);
    let data = json!({"phase": "error", "endedAt": sim.ts});
    sim.emit("agent", json!({"sessionKey": KEY, "runId": "r", "stream": "lifecycle", "data": data}));
    sim.change(failed_row(sim.ts));
    sim.run_for(SECOND);
    assert_eq!((sim.verdict(KEY).status, &sim.source().warnings[..]), (Failed, &[][..]));
}

#[test]
fn our_clock_may_be_ten_minutes_off_either_way() {
    for lead in [10 * MINUTE, -10 * MINUTE] {
        let mut sim = Sim::with_clock(config(), START, lead);
        sim.gateway.put(idle_row(KEY, "running", START - GRACE + MINUTE));
        sim.run_for(MINUTE);
        assert_eq!((outlook(&sim), &sim.verdict(KEY).flags[..]), (Outlook::AllClear, &[][..]));
        sim.run_for(SECOND);
        assert_eq!(sim.history(KEY), [Running, Stale]);
        assert!(sim.calls_to("sessions.list").count() < 8);
    }
}

#[test]
fn endless_malformed_frames_bring_no_storm() {
    let frames =
        ["", "{", "[]", "null", r#"{"id":7}"#, r#"{"event":"agent","payload":3}"#, &"[".repeat(9999)];
    let mut sim = Sim::new([unproven_row(KEY, START - HOUR)]);
    for frame in frames.iter().cycle().take(600) {
        sim.run_for(100);
        stream(&mut sim, "s");
        sim.send_frame(frame);
    }
    assert_eq!((sim.history(KEY), sim.opened_at.len()), (vec![Running], 1));
    assert!(sim.calls.len() < 25, "{}", sim.calls.len());
}

#[test]
fn a_list_reply_with_no_sessions_is_a_failure_and_not_an_empty_gateway() {
    let mut sim = Sim::new([]);
    sim.hung = vec!["sessions.list"];
    sim.run_for(SECOND);
    sim.send_frame(r#"{"id":"2","ok":true,"payload":{}}"#);
    sim.run_for(SECOND);
    assert!(matches!(sim.problem(), Some(Problem::ListFailed { .. })), "{:?}", sim.problem());
}

#[test]
fn time_in_transit_counts_as_age() {
    let mut sim = Sim::with_bulk(1);
    sim.latency = 10 * SECOND;
    sim.run_until(START + MINUTE, |sim| sim.source().link == Link::Live);
    assert_eq!(sim.source().read_at, Some(sim.now() - 10 * SECOND));

    // As behind a backlog of events: each reply is 40 s old when it comes, and ticks keep coming.
    sim.latency = 40 * SECOND;
    for _ in 0..300 {
        sim.run_for(SECOND);
        sim.emit("tick", json!({}));
        let age = sim.ts - sim.source().ts;
        assert!(age <= OLD_AFTER || outlook(&sim) != Outlook::AllClear, "all clear on data {age} ms old");
    }
    assert_eq!(sim.opened_at.len(), 1);
}

#[test]
fn a_long_listing_does_not_make_the_rows_that_it_has_passed_fresh() {
    let mut sim = Sim::with_bulk(5000);
    sim.run_for(GRACE - SECOND);
    sim.list_time = |rows| 20 * rows as Millis;
    sim.run_for(80 * SECOND);
    assert_eq!((outlook(&sim), &sim.source().link), (Outlook::CannotTell, &Link::Live));
}

#[test]
fn a_busy_gateway_is_asked_again_when_it_says_on_the_same_connection() {
    let busy = json!({"code": "UNAVAILABLE", "message": "busy", "retryable": true, "retryAfterMs": 7000});
    let mut sim = Sim::with_bulk(1);
    sim.gateway.refusals.insert("sessions.list", busy.clone());
    sim.run_for(7 * SECOND);
    assert_eq!((sim.calls_to("sessions.list").count(), outlook(&sim)), (1, Outlook::CannotTell));
    sim.gateway.refusals.clear();
    sim.run_for(200);
    assert_eq!((outlook(&sim), sim.opened_at.len()), (Outlook::AllClear, 1));

    sim.gateway.refusals.insert("sessions.list", busy);
    sim.run_until(sim.ts + 3 * MINUTE, |sim| sim.problem().is_some());
    assert!(sim.problem().is_some(), "it cannot be busy for ever");
}

#[test]
fn a_gateway_that_asks_for_a_long_wait_is_down_at_once_and_gets_its_wait() {
    let mut sim = Sim::with_bulk(1);
    sim.gateway.refusals.insert("sessions.list", json!({"code": "UNAVAILABLE", "retryAfterMs": 10 * MINUTE}));
    sim.run_for(SECOND);
    assert!(matches!(sim.problem(), Some(Problem::ListFailed { .. })), "{:?}", sim.problem());
    sim.gateway.refusals.clear();
    sim.run_for(9 * MINUTE);
    assert_eq!(sim.opened_at.len(), 1);
    sim.run_for(MINUTE);
    assert_eq!(outlook(&sim), Outlook::AllClear);
}

#[test]
fn thousands_of_graces_that_end_together_bring_one_full_listing() {
    let mut sim = Sim::new((0..2500).map(|index| idle_row(&bulk_key(index), "running", START - 4 * MINUTE)));
    sim.run_for(MINUTE - SECOND);
    sim.calls.clear();
    sim.run_for(5 * SECOND);
    assert_eq!((sim.projection().counts[&Stale], sim.report().is_whole()), (2500, true));
    assert!(sim.calls.len() <= 4, "{}", sim.calls.len());
}
