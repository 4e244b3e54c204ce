//! Stale and Blocked as they unfold over time.

mod sim;

use std::collections::BTreeSet;

use runvitals_formats::projection::Projection;
use runvitals_gateway::connection::config::ClientConfig;
use runvitals_status::action::{Action, Command, Ending};
use runvitals_status::finding::Confidence;
use runvitals_status::report::Outlook;
use runvitals_status::session::Status::*;
use runvitals_status::session::{Flag, Rule};
use runvitals_status::source::{Link, Warning};
use runvitals_status::time::{DAY, HOUR, MINUTE, Millis, SECOND};
use serde_json::{Value, json};
use sim::*;

const KEY: &str = "agent:main:cron:job";

fn failed_row(key: &str, ended_at: Millis) -> Value {
    json!({"key": key, "status": "failed", "updatedAt": ended_at, "endedAt": ended_at, "lastRunId": "run"})
}

fn blocked_record(key: &str, at: Millis) -> Value {
    json!({"sessionKey": key, "runId": "run", "status": "blocked", "occurredAt": at})
}

#[test]
fn an_orphan_turns_stale_when_its_grace_ends_and_only_after_a_fresh_read() {
    let mut sim = Sim::new([idle_row(KEY, "running", START - 3 * MINUTE)]);
    sim.run_for(2 * MINUTE);
    assert_eq!(sim.history(KEY), [Running]);
    sim.run_for(SECOND);
    assert_eq!(sim.history(KEY), [Running, Stale]);

    let mut sim = Sim::new([idle_row(KEY, "running", START - 3 * MINUTE)]);
    sim.run_for(MINUTE);
    sim.gateway.put(idle_row(KEY, "done", START - 3 * MINUTE));
    sim.run_for(2 * MINUTE);
    assert_eq!(sim.history(KEY), [Running, Done]);
}

#[test]
fn verdicts_freeze_while_the_gateway_is_down_and_until_each_row_is_read_again() {
    let mut sim = Sim::with_bulk(300);
    sim.gateway.put(json!({"key": KEY, "status": "running", "updatedAt": START - DAY, "hasActiveRun": true}));
    sim.run_for(SECOND);
    sim.is_up = false;
    sim.drop_connection();
    sim.run_for(HOUR);
    assert_eq!(
        (sim.verdict(KEY).rule, sim.report().outlook(sim.now())),
        (Rule::LiveRun, Outlook::CannotTell)
    );

    sim.gateway.put(idle_row(KEY, "done", START - DAY));
    (sim.is_up, sim.latency) = (true, SECOND);
    sim.run_for(MINUTE);
    assert_eq!(sim.history(KEY), [Running, Done]);
    assert_eq!(sim.report().outlook(sim.now()), Outlook::AllClear);
}

#[test]
fn a_run_that_only_events_show_is_never_stale_even_at_the_first_sight_of_it() {
    let signs_of_life = [
        ("agent", json!({"sessionKey": KEY, "runId": "r", "stream": "assistant"})),
        ("agent", json!({"sessionKey": format!("{KEY}:run:1"), "runId": "r", "stream": "assistant"})),
        ("chat", json!({"sessionKey": KEY, "runId": "r", "state": "delta"})),
        ("session.message", json!({"sessionKey": KEY})),
    ];
    for (event, payload) in signs_of_life {
        let mut sim = Sim::new([unproven_row(KEY, START - HOUR)]);
        sim.run_for(2 * SECOND);
        assert!(!sim.report().is_complete());
        for _ in 0..20 {
            sim.emit(event, payload.clone());
            sim.run_for(MINUTE);
        }
        assert_eq!(sim.history(KEY), [Running], "{event} {payload}");
        sim.run_for(GRACE);
        assert_eq!((sim.verdict(KEY).status, sim.verdict(KEY).confidence), (Stale, Confidence::Probable));
    }
}

#[test]
fn an_unproven_orphan_is_stale_after_a_short_listen_and_stays_so_across_a_reconnect() {
    let mut sim = Sim::new([unproven_row(KEY, START - HOUR)]);
    sim.run_for(4 * SECOND);
    assert_eq!((sim.verdict(KEY).status, &sim.source().link), (Stale, &Link::Live));
    sim.reports.clear();
    sim.drop_connection();
    sim.run_for(10 * SECOND);
    assert!(sim.reports.iter().all(|report| report.outlook(sim.now()) == Outlook::Attention(1)));
}

#[test]
fn a_change_that_is_stored_after_its_announcement_shows_before_the_next_poll() {
    let mut sim = Sim::new([unproven_row(KEY, START)]);
    sim.run_for(SECOND);
    sim.emit("sessions.changed", json!({"sessionKey": KEY, "phase": "end", "runId": "r"}));
    sim.run_for(2 * SECOND);
    sim.gateway.put(idle_row(KEY, "done", sim.ts));
    sim.run_for(SECOND);
    assert_eq!(sim.history(KEY), [Running, Done]);
}

#[test]
fn a_session_is_followed_only_while_it_may_be_running() {
    let mut sim = Sim::new([unproven_row(KEY, START), idle_row("agent:main:proven", "running", START)]);
    sim.run_for(SECOND);
    sim.change(idle_row(KEY, "done", sim.ts));
    sim.run_for(SECOND);
    for method in ["sessions.messages.subscribe", "sessions.messages.unsubscribe"] {
        assert_eq!(sim.calls_to(method).map(|call| &call.params["key"]).collect::<Vec<_>>(), [KEY]);
    }
}

#[test]
fn a_parent_is_read_again_when_its_child_ends() {
    let mut parent = idle_row(KEY, "running", START - HOUR);
    let mut child = idle_row("agent:main:subagent:1", "running", START);
    (parent["hasActiveSubagentRun"], child["spawnedBy"]) = (json!(true), json!(KEY));
    let mut sim = Sim::new([parent, child.clone()]);
    sim.run_for(SECOND);
    sim.gateway.put(idle_row(KEY, "running", START - HOUR));
    child["status"] = json!("done");
    sim.change(child);
    sim.run_for(2 * SECOND);
    assert_eq!(sim.verdict(KEY).rule, Rule::WithinGrace);
}

#[test]
fn a_live_run_turns_silent_by_itself() {
    let mut sim =
        Sim::new([json!({"key": KEY, "status": "running", "updatedAt": START - DAY, "hasActiveRun": true})]);
    // With no audit log, it may be in a tool.
    sim.run_for(30 * MINUTE);
    assert_eq!(sim.verdict(KEY).flags, []);
    sim.run_for(5 * SECOND);
    assert_eq!((sim.verdict(KEY).status, &sim.verdict(KEY).flags[..]), (Running, &[Flag::Silent][..]));
}

#[test]
fn blocked_from_an_event_survives_a_reconnect_but_not_a_new_run() {
    let mut sim = Sim::new([]);
    sim.run_for(SECOND);
    let data = json!({"phase": "error", "livenessState": "blocked"});
    sim.emit(
        "agent",
        json!({"sessionKey": KEY, "runId": "r", "stream": "lifecycle", "data": data, "ts": sim.ts}),
    );
    sim.gateway.put(json!({"key": KEY, "status": "failed", "endedAt": sim.ts}));
    sim.run_for(SECOND);
    sim.drop_connection();
    sim.run_for(MINUTE);
    assert_eq!(sim.history(KEY), [Blocked]);
    sim.change(json!({"key": KEY, "status": "failed", "endedAt": sim.ts}));
    sim.run_for(SECOND);
    assert_eq!(sim.history(KEY), [Blocked, Failed]);
}

#[test]
fn a_late_audit_record_is_found_and_then_the_asking_stops() {
    let mut sim = Sim::new([failed_row(KEY, START), failed_row("agent:main:plain", START)]);
    sim.gateway.audit = Some(vec![]);
    sim.run_for(15 * SECOND);
    sim.gateway.audit = Some(vec![blocked_record(KEY, START)]);
    sim.run_for(10 * MINUTE);
    assert_eq!(sim.history(KEY), [Failed, Blocked]);
    assert_eq!(sim.history("agent:main:plain"), [Failed], "the same run id, in another session");
    assert!(sim.calls_to("audit.list").all(|call| call.at < START + 2 * MINUTE));
}

#[test]
fn the_audit_log_is_paged() {
    let mut sim = Sim::new([failed_row(KEY, START - HOUR)]);
    let others = (0..1200).map(|index| blocked_record(&bulk_key(index), START - MINUTE));
    sim.gateway.audit = Some([blocked_record(KEY, START - HOUR)].into_iter().chain(others).collect());
    sim.run_for(SECOND);
    assert_eq!(sim.verdict(KEY).status, Blocked);
}

#[test]
fn when_only_the_list_answers_the_rows_show_but_never_all_clear() {
    let mut sim = Sim::new([failed_row(KEY, START - HOUR)]);
    sim.gateway.audit = Some(vec![]);
    sim.hung = vec!["audit.list", "sessions.subscribe"];
    sim.run_for(30 * SECOND);
    assert_eq!(sim.verdict(KEY).status, Failed);
    assert_eq!(sim.source().warnings, [Warning::NoEvents, Warning::NoAudit]);
    assert!(sim.reports.iter().all(|report| !report.is_whole()));
}

#[test]
fn with_no_run_id_in_its_row_a_blocked_run_is_found_by_key_and_time() {
    let row = |key| json!({"key": key, "status": "failed", "startedAt": START - HOUR, "endedAt": START - 59 * MINUTE});
    let mut sim = Sim::new([row(KEY), row("agent:main:earlier")]);
    let earlier = blocked_record("agent:main:earlier", START - HOUR - 1);
    sim.gateway.audit = Some(vec![earlier, blocked_record(KEY, START - 59 * MINUTE)]);
    sim.run_for(SECOND);
    assert_eq!((sim.verdict(KEY).status, sim.verdict("agent:main:earlier").status), (Blocked, Failed));
}

/// The most subscriptions held at once, and those held now.
fn subscriptions(sim: &Sim) -> (usize, BTreeSet<String>) {
    let (mut most, mut held) = (0, BTreeSet::new());
    for call in &sim.calls {
        match (&*call.method, call.params["key"].as_str()) {
            ("sessions.messages.subscribe", Some(key)) => _ = held.insert(key.to_owned()),
            ("sessions.messages.unsubscribe", Some(key)) => _ = held.remove(key),
            _ => {}
        }
        most = most.max(held.len());
    }
    (most, held)
}

#[test]
fn past_200_each_session_is_listened_to_in_turn_and_none_is_stale_unheard() {
    let mut sim =
        Sim::new((0..450).map(|index| unproven_row(&bulk_key(index), START - HOUR - index as Millis)));
    sim.latency = 1;
    let healthy = [0, 150, 320, 449].map(bulk_key);
    for _ in 0..8 * MINUTE / (2 * SECOND) {
        sim.run_for(2 * SECOND);
        let (_, held) = subscriptions(&sim);
        for key in healthy.iter().filter(|key| held.contains(*key)) {
            sim.emit("agent", json!({"sessionKey": key, "runId": "r", "stream": "assistant"}));
        }
    }
    assert!(healthy.iter().all(|key| sim.history(key) == [Running]));
    assert_eq!((sim.projection().counts[&Stale], sim.report().is_whole()), (446, true));
    let first_live = Projection::of(sim.reports.iter().find(|report| *report.link() == Link::Live).unwrap());
    assert_eq!(
        (first_live.sessions.len(), &first_live.warnings[..]),
        (450, &[Warning::NotYetHeard { count: 250 }][..])
    );
    assert_eq!(subscriptions(&sim).0, 200);
    assert!(sim.calls.len() < 2500, "{}", sim.calls.len());
}

#[test]
fn an_approval_is_shown_while_its_run_may_be_alive() {
    let no_status = json!({"key": KEY, "updatedAt": START - HOUR, "hasActiveRun": false});
    for (row, status) in [(unproven_row(KEY, START - HOUR), Running), (no_status, Idle)] {
        let mut sim = Sim::with(ClientConfig { may_act: true, ..config() }, START);
        sim.gateway.put(row);
        let approval = json!({"id": "a", "request": {"sessionKey": KEY}, "createdAtMs": START - MINUTE});
        sim.gateway.answers.insert("exec.approval.list", json!([approval]));
        sim.run_for(10 * SECOND);
        assert_eq!((sim.source().requests.len(), sim.history(KEY)), (1, vec![status]));
        assert_eq!(sim.verdict(KEY).flags.contains(&Flag::Waiting), status == Running);
    }
}

#[test]
fn a_script_cannot_reset_a_run_that_is_unheard_or_waits_for_approval() {
    let approval = json!({"id": "a", "request": {"sessionKey": KEY}, "createdAtMs": START - MINUTE});
    for (hung, approvals) in [(vec!["sessions.messages.subscribe"], json!([])), (vec![], json!([approval]))] {
        let mut sim = Sim::with(ClientConfig { may_act: true, ..config() }, START);
        sim.gateway.put(unproven_row(KEY, START - HOUR));
        sim.gateway.answers.extend([("exec.approval.list", approvals), ("sessions.reset", json!({}))]);
        sim.hung = hung;
        sim.run_for(10 * SECOND);
        sim.command(1, Command::on_session(Action::Reset, &sim.projection().sessions[0].row));
        sim.run_for(SECOND);
        assert_eq!(
            (sim.outcomes[0].1.ending, sim.calls_to("sessions.reset").count()),
            (Ending::CameAlive, 0)
        );
    }
}
