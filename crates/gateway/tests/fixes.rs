//! Running and enabling a job, restarting a channel and recovering a session, and when each is skipped.

mod sim;

use runvitals_gateway::connection::config::ClientConfig;
use runvitals_status::action::{Action, Command, Ending, Outcome};
use runvitals_status::time::{HOUR, MINUTE, SECOND};
use serde_json::{Value, json};
use sim::{START, Sim, config, idle_row};

const KEY: &str = "agent:main:held";
const LAST_RUN: i64 = START - HOUR;
const WRITES: [&str; 5] = ["cron.run", "cron.update", "channels.stop", "channels.start", "sessions.recover"];
const FIXES: [Action; 4] = [Action::Recover, Action::RunJob, Action::EnableJob, Action::RestartChannel];

fn offering(may_act: bool) -> Sim {
    let mut sim = Sim::with(ClientConfig { may_act, ..config() }, START);
    let mut row = idle_row(KEY, "failed", START - HOUR);
    row["restartRecoveryStatus"] = json!("tombstoned");
    sim.gateway.put(row);
    sim.gateway.answers.extend(WRITES.map(|method| (method, json!({"ok": true}))));
    sim.gateway.answers.extend([("cron.get", job(json!({}))), ("channels.status", channel(json!({})))]);
    sim
}

fn acting() -> Sim {
    let mut sim = offering(true);
    sim.run_for(5 * SECOND);
    sim
}

fn with(mut value: Value, changes: Value) -> Value {
    value.as_object_mut().expect("an object").extend(changes.as_object().expect("an object").clone());
    value
}

fn job(changes: Value) -> Value {
    with(
        json!({"id": "j", "enabled": true, "state": {"lastRunAtMs": LAST_RUN, "lastRunStatus": "ok"}}),
        changes,
    )
}

fn channel(changes: Value) -> Value {
    let account = json!({"accountId": "default", "running": true, "connected": true});
    json!({"channelAccounts": {"telegram": [with(account, changes), {"accountId": "work", "running": false}]}})
}

fn on_job(action: Action) -> Command {
    Command { started_at: Some(LAST_RUN), ..Command::new(action, None, "j") }
}

fn restart(target: &str) -> Command {
    Command::new(Action::RestartChannel, None, target)
}

/// With the calls that it made to change something.
fn carry_out(sim: &mut Sim, command: Command) -> (Outcome, Vec<(String, Value)>) {
    let before = sim.calls.len();
    sim.command(0, command);
    sim.run_until(sim.ts + 2 * MINUTE, |sim| !sim.outcomes.is_empty());
    let writes = sim.calls[before..].iter().filter(|call| WRITES.contains(&&*call.method));
    let writes = writes.map(|call| (call.method.clone(), call.params.clone())).collect();
    (sim.outcomes.pop().expect("the command has ended").1, writes)
}

fn done(calls: &[(&str, &Value)]) -> (Outcome, Vec<(String, Value)>) {
    (Ending::Done.into(), calls.iter().map(|&(method, params)| (method.to_owned(), params.clone())).collect())
}

#[test]
fn each_needs_the_opt_in_its_scope_and_all_its_methods() {
    let offered = |mut sim: Sim| {
        sim.run_for(SECOND);
        Vec::from_iter(FIXES.into_iter().filter(|action| sim.source().actions.contains(action)))
    };
    assert_eq!(offered(offering(true)), FIXES);
    assert_eq!(offered(offering(false)), []);
    let mut writer = offering(true);
    writer.gateway.scopes = Some(json!(["operator.write"]));
    assert_eq!(offered(writer), [Action::Recover]);
    let mut older = offering(true);
    older.gateway.answers.retain(|method, _| !["cron.get", "channels.stop"].contains(method));
    assert_eq!(offered(older), [Action::Recover]);
}

#[test]
fn a_job_is_run_or_enabled_only_if_that_still_suits_it() {
    let mut sim = acting();
    let run = json!({"id": "j", "mode": "force"});
    assert_eq!(carry_out(&mut sim, on_job(Action::RunJob)), done(&[("cron.run", &run)]));
    let once = json!({"kind": "at"});
    for (action, changes, ending) in [
        (Action::RunJob, json!({"state": {"runningAtMs": START}}), Ending::AlreadyRunning),
        (Action::RunJob, json!({"state": {"lastRunAtMs": START}}), Ending::CameAlive),
        (Action::RunJob, json!({"enabled": false}), Ending::Unsuitable),
        (Action::RunJob, json!({"schedule": once, "state": {}}), Ending::Unsuitable),
        (Action::RunJob, json!({"id": null}), Ending::NotSent),
        (Action::EnableJob, json!({}), Ending::NotNeeded),
        (Action::EnableJob, json!({"enabled": false, "schedule": once}), Ending::Unsuitable),
    ] {
        sim.gateway.answers.insert("cron.get", job(changes));
        assert_eq!(carry_out(&mut sim, on_job(action)), (ending.into(), vec![]));
    }
    sim.gateway.answers.insert("cron.get", job(json!({"enabled": false})));
    let enable = json!({"id": "j", "patch": {"enabled": true}});
    assert_eq!(carry_out(&mut sim, on_job(Action::EnableJob)), done(&[("cron.update", &enable)]));
    sim.gateway.refusals.insert("cron.get", json!({"message": "cron job not found: j"}));
    assert_eq!(carry_out(&mut sim, on_job(Action::RunJob)), (Ending::Gone.into(), vec![]));
}

#[test]
fn a_success_that_started_nothing_is_not_done() {
    let mut sim = acting();
    let held = json!({"started": true, "outcome": {"status": "retry", "reason": "task-owned"}});
    for (method, reply, ending, detail) in [
        ("cron.run", json!({"ran": false, "reason": "already-running"}), Ending::AlreadyRunning, None),
        (
            "cron.run",
            json!({"ran": false, "reason": "invalid-spec"}),
            Ending::DidNotStart,
            Some("invalid-spec"),
        ),
        ("channels.start", json!({"started": false}), Ending::DidNotStart, None),
        ("channels.start", held, Ending::DidNotStart, Some("task-owned")),
        ("channels.start", json!({"started": true, "outcome": {"status": "handed-off"}}), Ending::Done, None),
    ] {
        sim.gateway.answers.insert(method, reply);
        let command = if method == "cron.run" { on_job(Action::RunJob) } else { restart("telegram:work") };
        let (outcome, _) = carry_out(&mut sim, command);
        assert_eq!((outcome.ending, outcome.detail.as_deref()), (ending, detail));
    }
}

#[test]
fn only_a_channel_that_is_down_is_restarted_and_a_stop_is_always_followed_by_a_start() {
    let mut sim = acting();
    assert_eq!(carry_out(&mut sim, restart("telegram")), (Ending::NotNeeded.into(), vec![]));
    assert_eq!(carry_out(&mut sim, restart("slack")), (Ending::Gone.into(), vec![]));
    let work = json!({"channel": "telegram", "accountId": "work"});
    let both = done(&[("channels.stop", &work), ("channels.start", &work)]);
    assert_eq!(carry_out(&mut sim, restart("telegram:work")), both);
    sim.gateway.refusals.insert("channels.stop", json!({"message": "stop timed out"}));
    assert_eq!(carry_out(&mut sim, restart("telegram:work")), both);

    let ended = channel(json!({"running": false, "terminalDisconnect": true}));
    sim.gateway.answers.insert("channels.status", ended.clone());
    let default = json!({"channel": "telegram", "accountId": "default"});
    assert_eq!(carry_out(&mut sim, restart("telegram")), done(&[("channels.start", &default)]));
    sim.gateway.answers.insert("channels.status", with(ended, json!({"partial": true})));
    assert_eq!(carry_out(&mut sim, restart("telegram")), (Ending::NotSent.into(), vec![]));
}

#[test]
fn a_connection_that_is_lost_after_the_stop_does_not_say_that_nothing_changed() {
    let mut sim = acting();
    sim.command(1, restart("telegram:work"));
    sim.run_until(sim.ts + SECOND, |sim| sim.calls_to("channels.stop").count() == 1);
    sim.drop_connection();
    sim.run_for(1);
    assert_eq!(sim.outcomes, [(1, Ending::Unanswered.into())]);
}

#[test]
fn a_session_is_recovered_only_while_it_is_tombstoned() {
    let mut sim = acting();
    let recover = Command::on_session(Action::Recover, &sim.projection().sessions[0].row);
    assert_eq!(carry_out(&mut sim, recover.clone()), done(&[("sessions.recover", &json!({"key": KEY}))]));
    let rejected = json!({"continuation": {"status": "rejected", "error": {"message": "busy"}}});
    sim.gateway.answers.insert("sessions.recover", rejected);
    let not_resumed = Outcome { detail: Some("busy".into()), ..Ending::NotResumed.into() };
    assert_eq!(carry_out(&mut sim, recover.clone()).0, not_resumed);
    sim.gateway.put(idle_row(KEY, "done", START));
    assert_eq!(carry_out(&mut sim, recover), (Ending::NotNeeded.into(), vec![]));
}
