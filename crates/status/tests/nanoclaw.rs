//! The status of a NanoClaw session, and what watching adds to it.

mod common;

use common::*;
use proptest::prelude::*;
use runvitals_status::judge::{Observed, Session};
use runvitals_status::nanoclaw::{
    ACTIVE, Ack, CLOSED, ContainerWatch, Inbound, Progress, State, Streak, SweepEvent, TICK, Take, Terms,
    Turns,
};
use runvitals_status::session::{Facts, Flag, Forecast, HostVerdict, Policy, Rule, Verdict};
use runvitals_status::time::{DAY, HOUR, MINUTE, Millis, SECOND};
use serde_json::json;

fn due(age: Millis) -> Inbound {
    Inbound { progress: Progress::Pending, wakes: true, received_at: Some(NOW - age), ..Inbound::default() }
}

fn claimed(age: Millis) -> Inbound {
    Inbound { ack: Some(Ack::Claimed), claimed_at: Some(NOW - age), ..due(age) }
}

fn stopped(message: Inbound) -> State {
    State { messages: vec![message], ..State::default() }
}

fn running(message: Inbound) -> State {
    State { container_runs: true, ..stopped(message) }
}

fn judged_as(status: &str, state: &State, now: Millis) -> Verdict {
    let observed = Observed::from(state.clone());
    Session::judge(&row(json!({"status": status})).into(), observed, &|_| None, &Policy::default(), now)
        .verdict
}

fn judged(state: &State, now: Millis) -> Verdict {
    judged_as(ACTIVE, state, now)
}

fn facts(state: &State) -> Facts {
    *judged(state, NOW).evidence.nanoclaw.expect("an open session has facts")
}

/// The status, the rule, and `!` if it needs attention.
fn summary(verdict: Verdict) -> String {
    format!("{} {}{}", verdict.status.id(), verdict.rule.id(), if verdict.needs_attention { "!" } else { "" })
}

#[test]
fn each_row_of_the_table() {
    let ago = |age| Some(NOW - age);
    let failed = |age, tries| Inbound { progress: Progress::Failed, tries, ..due(age) };
    let table = [
        (State { woken_by: ago(MINUTE), ..running(claimed(HOUR)) }, "running wake-grace"),
        (State { woken_by: ago(MINUTE + 1), ..running(claimed(HOUR)) }, "stale claim-stuck!"),
        (running(claimed(MINUTE)), "running live-run"),
        (State { heartbeat_at: ago(30 * MINUTE), ..running(claimed(HOUR)) }, "running live-run"),
        (State { heartbeat_at: ago(31 * MINUTE), ..running(claimed(HOUR)) }, "stale silent-too-long!"),
        (stopped(claimed(SECOND)), "stale claim-orphaned!"),
        (State { host_until: ago(0), ..running(claimed(SECOND)) }, "stale claim-orphaned!"),
        (stopped(due(GRACE)), "queued due"),
        (stopped(due(GRACE + 1)), "queued due!"),
        (stopped(Inbound { not_before: ago(0), ..due(DAY) }), "queued due"),
        (stopped(Inbound { not_before: ago(-HOUR), ..due(DAY) }), "idle stored"),
        (running(Inbound { ack: Some(Ack::Finished), ..due(DAY) }), "idle stored"),
        (stopped(failed(DAY, 5)), "blocked retries-exhausted!"),
        (stopped(failed(DAY + 1, 5)), "blocked retries-exhausted"),
        (stopped(failed(0, 0)), "blocked message-failed!"),
        (stopped(Inbound { recurs: true, ..failed(7 * DAY, 5) }), "blocked task-ended!"),
        (stopped(Inbound { not_before: ago(-SECOND), tries: 1, ..due(DAY) }), "queued retry-pending"),
        (State { heartbeat_at: ago(HOUR), ..running(Inbound::default()) }, "idle stored"),
        (State { unreadable: true, ..State::default() }, "unknown unreadable"),
    ];
    for (state, expected) in table {
        assert_eq!(summary(judged(&state, NOW)), expected, "{state:?}");
    }
    assert_eq!(summary(judged_as(CLOSED, &stopped(claimed(DAY)), NOW)), "idle stored");
    assert_eq!(summary(judged_as("archived", &State::default(), NOW)), "unknown stored");
}

#[test]
fn the_wake_tick_is_starting_and_the_next_one_is_stale() {
    let mut state = stopped(claimed(2 * HOUR));
    assert_eq!(state.sweep(Terms { has_grace: true, wake_succeeds: true }, NOW), [SweepEvent::Wake]);
    let woken = judged(&state, NOW);
    assert_eq!((&*woken.flags, woken.host_verdict), (&[Flag::Starting][..], Some(HostVerdict::Ok)));
    let next_tick = woken.recheck_at.unwrap();
    assert_eq!(
        facts(&state).forecast,
        Some(Forecast { stop_at: Some(next_tick), retry: Some(1), ..Forecast::default() })
    );
    assert_eq!((next_tick, judged(&state, next_tick).rule), (NOW + TICK + 1, Rule::ClaimStuck));
}

#[test]
fn the_stand_in_excuses_a_claim_but_a_recorded_start_also_discards_a_heartbeat() {
    let silent = State { heartbeat_at: Some(NOW - HOUR), ..running(claimed(2 * HOUR)) };
    assert_eq!(judged(&State { woken_by: Some(NOW), ..silent.clone() }, NOW).rule, Rule::SilentTooLong);
    let restarted = State { started_at: Some(NOW), ..silent };
    assert_eq!(judged(&restarted, NOW).rule, Rule::WakeGrace);
    assert_eq!(
        judged(&State { woken_by: Some(NOW + TICK), ..restarted }, NOW + TICK + 1).rule,
        Rule::ClaimStuck
    );

    let busy = State { heartbeat_at: Some(NOW - SECOND), woken_by: Some(NOW), ..running(claimed(HOUR)) };
    assert_eq!(judged(&busy, NOW).rule, Rule::LiveRun);
}

#[test]
fn steady_messages_do_not_extend_the_grace_but_a_new_wake_does() {
    let mut watch = ContainerWatch::default();
    let mut look = |mut state: State, now| {
        watch.see(&mut state, Some(now), now);
        judged(&state, now).rule
    };
    let stuck = || running(claimed(HOUR));
    assert_eq!(
        [0, 30, 61].map(|seconds| look(stuck(), NOW + seconds * SECOND)),
        [Rule::WakeGrace, Rule::WakeGrace, Rule::ClaimStuck]
    );
    assert_eq!(look(stopped(claimed(HOUR)), NOW + 2 * TICK), Rule::ClaimOrphaned);
    assert_eq!(look(stuck(), NOW + 3 * TICK), Rule::WakeGrace);
    assert_eq!(look(State { heartbeat_at: Some(NOW + 4 * TICK), ..stuck() }, NOW + 5 * TICK), Rule::LiveRun);
    assert_eq!(look(stuck(), NOW + 6 * TICK), Rule::WakeGrace, "a restart between two looks");
}

#[test]
fn a_loop_is_told_from_tries_or_from_watching_and_ends_with_a_sign_of_life() {
    let retried = |tries| Inbound { tries, ..claimed(SECOND) };
    assert_eq!([1, 2].map(|tries| facts(&running(retried(tries))).loop_stops), [None, Some(2)]);
    assert!(judged(&running(retried(2)), NOW).needs_attention);
    assert_eq!(facts(&State { heartbeat_at: Some(NOW), ..running(retried(2)) }).loop_stops, None);

    let mut watch = ContainerWatch::default();
    let looks = [running, stopped, running, stopped].map(|state| state(claimed(HOUR)));
    let loops = looks.into_iter().chain([running(claimed(SECOND))]).map(|mut state| {
        watch.see(&mut state, None, NOW);
        facts(&state).loop_stops
    });
    assert_eq!(loops.collect::<Vec<_>>(), [None, None, None, Some(2), None]);
}

#[test]
fn a_host_that_has_stopped_has_no_forecast() {
    assert!(facts(&stopped(due(0))).forecast.is_some_and(|forecast| forecast.wakes));
    assert_eq!(facts(&State { host_until: Some(NOW), ..stopped(due(0)) }).forecast, None);
}

#[test]
fn a_forecast_is_overdue_after_two_ticks() {
    let overdue_since = |state: &State| facts(state).forecast.unwrap().overdue_since(NOW);
    assert_eq!(overdue_since(&stopped(due(2 * TICK))), None);
    assert_eq!(overdue_since(&stopped(due(2 * TICK + 1))), Some(NOW - 2 * TICK - 1));
    let just_crashed = State { heartbeat_at: Some(NOW - 10 * MINUTE), ..stopped(claimed(HOUR)) };
    assert_eq!(overdue_since(&just_crashed), None);
}

proptest! {
    #[test]
    fn later_turns_are_judged_the_same_from_the_trimmed_takes_and_until_the_recheck(
        times in prop::array::uniform7(prop::option::of((0..40i64).prop_map(|age| NOW - age * age * SECOND))),
        mut takes in prop::collection::vec(((0..40i64).prop_map(|age| NOW - age * age * SECOND), any::<bool>()), 0..8),
        container_runs in any::<bool>(),
    ) {
        let [heartbeat_at, tool_started_at, announced_at, sent_at, replied_at, error_at, unsent_at] = times;
        takes.sort_unstable();
        let takes = takes.into_iter().map(|(at, is_chat)| Take { at, is_chat }).collect();
        let (errors, unsent) = (Streak::of(error_at), Streak::of(unsent_at));
        let turns = Turns { tool_started_at, announced_at, takes, sent_at, replied_at, errors, unsent, lost: None };
        let tool = tool_started_at.map(|_| "Read".to_owned());
        let state = State { container_runs, heartbeat_at, tool, turns: Some(turns.clone()), ..State::default() };
        let trimmed = State { turns: Some(turns.trimmed(heartbeat_at)), ..state.clone() };
        let verdict = judged(&state, NOW);
        prop_assert_eq!(&judged(&trimmed, NOW), &verdict);
        prop_assert_eq!(judged(&state, verdict.recheck_at.unwrap_or(NOW + 9 * DAY) - 1), verdict);
    }

    #[test]
    fn a_verdict_holds_until_it_is_due_to_be_checked_again(
        times in prop::array::uniform7(prop::option::of(NOW - 2 * MINUTE..NOW + MINUTE)),
        (container_runs, is_claimed, tries) in (any::<bool>(), any::<bool>(), 0..7u32),
    ) {
        let [host_until, started_at, woken_by, heartbeat_at, received_at, not_before, claimed_at] = times;
        let ack = is_claimed.then_some(Ack::Claimed);
        let message = Inbound { tries, received_at, not_before, ack, claimed_at, ..due(0) };
        let state = State { container_runs, host_until, started_at, woken_by, heartbeat_at, ..stopped(message) };
        let verdict = judged(&state, NOW);
        prop_assert_eq!(judged(&state, verdict.recheck_at.unwrap_or(NOW + DAY) - 1), verdict);
    }
}
