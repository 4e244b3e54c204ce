//! Runs that the gateway lists as idle, and that only its audit log shows.

mod sim;

use runvitals_gateway::connection::config::ClientConfig;
use runvitals_status::action::{Action, Command, Ending};
use runvitals_status::report::Outlook;
use runvitals_status::session::Status::*;
use runvitals_status::session::{Flag, Rule};
use runvitals_status::source::{Link, Warning};
use runvitals_status::time::{MINUTE, Millis, SECOND};
use serde_json::{Value, json};
use sim::*;

const KEY: &str = "agent:main:cron:job";
const BOOT: Millis = START - 30 * MINUTE;
const BEGAN: Millis = START - 20 * MINUTE;

fn record(key: &str, status: &str, at: Millis) -> Value {
    json!({"sessionKey": key, "runId": key, "status": status, "occurredAt": at})
}

fn with_log(row: Value, log: Vec<Value>) -> Sim {
    let mut sim = Sim::with(ClientConfig { may_act: true, ..config() }, START);
    sim.gateway.put(row);
    (sim.gateway.audit, sim.gateway.booted_at) = (Some(log), Some(BOOT));
    sim.gateway.answers.insert("sessions.reset", json!({"ok": true}));
    sim
}

fn idle_with_log(log: Vec<Value>) -> Sim {
    with_log(idle_row(KEY, "running", BEGAN), log)
}

fn reset(sim: &mut Sim) -> (Option<Ending>, usize) {
    sim.command(1, Command::on_session(Action::Reset, &sim.projection().sessions[0].row));
    sim.run_for(20 * SECOND);
    (sim.outcomes.pop().map(|(_, outcome)| outcome.ending), sim.calls_to("sessions.reset").count())
}

#[test]
fn a_hidden_run_is_running_then_unverified_and_stale_only_once_it_has_finished() {
    let mut sim = idle_with_log(vec![record(KEY, "started", BEGAN)]);
    sim.run_for(39 * MINUTE);
    assert_eq!(
        (sim.verdict(KEY).rule, sim.report().outlook(sim.now())),
        (Rule::UnfinishedRun, Outlook::AllClear)
    );
    assert!(sim.calls_to("audit.list").count() <= 40);
    sim.drop_connection();
    sim.run_for(2 * MINUTE);
    assert_eq!((sim.history(KEY), &sim.verdict(KEY).flags[..]), (vec![Running], &[Flag::Unverified][..]));
    assert_eq!(reset(&mut sim), (Some(Ending::CameAlive), 0));

    let finish = record(KEY, "failed", sim.ts);
    sim.gateway.audit.as_mut().unwrap().push(finish);
    sim.run_for(2 * MINUTE);
    assert_eq!(sim.history(KEY), [Running, Stale]);
}

#[test]
fn a_run_from_before_the_boot_or_of_another_session_id_is_no_sign_of_life() {
    let mut replaced = record(KEY, "started", BEGAN);
    replaced["sessionId"] = json!("old");
    let mut row = idle_row(KEY, "running", BEGAN);
    row["sessionId"] = json!("new");
    for start in [record(KEY, "started", BOOT - SECOND), replaced] {
        let mut sim = with_log(row.clone(), vec![start]);
        sim.run_for(10 * MINUTE);
        let inquiries = sim.calls_to("audit.list").filter(|call| call.params["sessionKey"] == KEY).count();
        assert_eq!((sim.history(KEY), inquiries), (vec![Stale], 1));
        assert_eq!(reset(&mut sim), (Some(Ending::Done), 1));
    }
}

#[test]
fn a_log_that_records_nothing_does_not_make_a_run_since_the_boot_stale() {
    for (started_at, status) in [(BEGAN, Running), (BOOT - SECOND, Stale)] {
        let mut row = idle_row(KEY, "running", BEGAN);
        row["startedAt"] = json!(started_at);
        let mut sim = with_log(row, vec![]);
        sim.run_for(MINUTE);
        assert_eq!(sim.history(KEY), [status]);
    }
}

#[test]
fn the_log_is_asked_again_when_the_grace_ends() {
    let mut sim = with_log(idle_row(KEY, "running", START), vec![]);
    sim.run_for(SECOND);
    sim.gateway.audit = Some(vec![record(KEY, "started", START)]);
    sim.run_for(2 * GRACE);
    assert_eq!((sim.history(KEY), sim.verdict(KEY).rule), (vec![Running], Rule::UnfinishedRun));
}

#[test]
fn many_rows_share_one_paged_reading_that_ends_before_the_link_is_live() {
    let others =
        (0..600).flat_map(|index| ["started", "failed"].map(|it| record(&bulk_key(index), it, BEGAN)));
    let mut sim = idle_with_log([record(KEY, "started", BEGAN)].into_iter().chain(others).collect());
    (0..600).for_each(|index| sim.gateway.put(idle_row(&bulk_key(index), "running", BEGAN)));
    sim.run_until(START + MINUTE, |sim| sim.source().link == Link::Live);
    assert_eq!((sim.history(KEY), sim.projection().counts[&Stale]), (vec![Running], 600));
    assert_eq!((sim.calls_to("audit.list").count(), sim.report().is_whole()), (3, true));
}

#[test]
fn while_the_log_cannot_be_read_nothing_is_stale_or_all_clear() {
    let (mut refused, mut hung) = (idle_with_log(vec![]), idle_with_log(vec![]));
    refused.gateway.refusals.insert("audit.list", json!({"message": "no"}));
    hung.hung = vec!["audit.list"];
    for mut sim in [refused, hung] {
        sim.run_for(2 * MINUTE);
        assert_eq!((sim.history(KEY), &sim.source().link), (vec![Running], &Link::Live));
        assert_eq!(sim.source().warnings, [Warning::NoAudit, Warning::NotYetHeard { count: 1 }]);
        assert!(sim.reports.iter().all(|report| !report.is_whole()) && sim.calls.len() < 25);
        (sim.hung, sim.gateway.refusals) = Default::default();
        sim.run_for(MINUTE);
        assert_eq!((sim.history(KEY), sim.report().is_whole()), (vec![Running, Stale], true));
    }
}

#[test]
fn a_run_that_began_unseen_stops_a_destructive_command() {
    let job = json!({"key": KEY, "sessionId": "s", "updatedAt": BEGAN, "hasActiveRun": false});
    for (row, key) in [(idle_row(KEY, "running", BEGAN), KEY.to_owned()), (job, format!("{KEY}:run:s"))] {
        let mut sim = with_log(row, vec![]);
        sim.run_for(SECOND);
        assert!(Action::Reset.suits(&sim.projection().sessions[0]));
        sim.gateway.audit = Some(vec![record(&key, "started", sim.ts)]);
        assert_eq!(reset(&mut sim), (Some(Ending::CameAlive), 0));
        assert_eq!(sim.verdict(KEY).status, Running);
    }
}

#[test]
fn a_destructive_command_is_not_sent_if_the_log_cannot_be_asked() {
    let mut sim = idle_with_log(vec![]);
    sim.run_for(SECOND);
    sim.hung = vec!["audit.list"];
    assert_eq!(reset(&mut sim), (Some(Ending::NotSent), 0));
    sim.hung.clear();
    assert_eq!(reset(&mut sim), (Some(Ending::Done), 1));
}

#[test]
fn a_hello_that_is_slow_to_arrive_does_not_move_the_boot() {
    let mut sim = idle_with_log(vec![record(KEY, "started", BOOT + 5 * SECOND)]);
    sim.latency = 10 * SECOND;
    sim.run_for(MINUTE);
    assert_eq!(sim.history(KEY), [Running]);
}
