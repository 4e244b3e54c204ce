//! Runs that fail, hang or loop, whether we watched them begin or not, and their healthy twins.

mod sim;

use runvitals_status::finding::FindingKind::*;
use runvitals_status::finding::{Cause, Confidence};
use runvitals_status::time::{DAY, HOUR, MINUTE, Millis, SECOND};
use serde_json::{Value, json};
use sim::*;

const KEY: &str = "agent:main:a";
const COOLDOWN: &str =
    "Inline API key for provider \"acme\" is temporarily disabled after a provider auth/billing failure.";

fn gateway() -> Sim {
    let mut sim = Sim::new([idle_row(KEY, "done", START - DAY)]);
    (sim.gateway.audit, sim.gateway.booted_at) = (Some(vec![]), Some(START - DAY));
    sim
}

fn live_row(started_at: Millis) -> Value {
    json!({"key": KEY, "status": "running", "startedAt": started_at, "updatedAt": started_at, "hasActiveRun": true})
}

fn log(sim: &mut Sim, run_id: &str, status: &str, at: Millis, tool: Option<&str>) {
    let record =
        json!({"sessionKey": KEY, "runId": run_id, "status": status, "occurredAt": at, "toolName": tool});
    sim.gateway.audit.iter_mut().for_each(|audit| audit.push(record.clone()));
}

fn tell(sim: &mut Sim, run_id: &str, stream: &str, data: Value) {
    sim.emit(
        "agent",
        json!({"sessionKey": KEY, "runId": run_id, "stream": stream, "ts": sim.ts, "data": data}),
    );
}

fn attempt(sim: &mut Sim, run_id: &str) {
    tell(sim, run_id, "lifecycle", json!({"phase": "start", "startedAt": sim.ts}));
    sim.change(live_row(sim.ts));
    sim.run_for(SECOND);
}

/// A gateway on which we have watched the run `r` begin.
fn watching() -> Sim {
    let mut sim = gateway();
    sim.run_until_live();
    let now = sim.ts;
    log(&mut sim, "r", "started", now, None);
    attempt(&mut sim, "r");
    sim
}

/// One on which it began an hour before we came.
fn joining() -> Sim {
    let mut sim = gateway();
    sim.gateway.put(live_row(START - MINUTE));
    log(&mut sim, "r", "started", START - HOUR, None);
    sim
}

fn end(sim: &mut Sim, run_id: &str, status: &str, error: Option<&str>) {
    let now = sim.ts;
    let mut row = idle_row(KEY, status, now);
    for (field, value) in [
        ("startedAt", json!(now - SECOND)),
        ("endedAt", json!(now)),
        ("lastRunId", json!(run_id)),
        ("lastRunError", json!(error)),
        ("modelProvider", json!("acme")),
    ] {
        row[field] = value;
    }
    log(sim, run_id, if status == "done" { "succeeded" } else { status }, now, None);
    sim.change(row);
    sim.run_for(5 * SECOND);
}

/// A gateway sends each event under both names.
fn call(sim: &mut Sim, path: &str, answer: &str) {
    let (id, now) = (sim.ts.to_string(), sim.ts);
    let start = json!({"phase": "start", "name": "read", "toolCallId": id, "args": {"path": path}});
    let result = json!({"content": answer, "details": {"finishedAt": now}});
    for data in [start, json!({"phase": "result", "name": "read", "toolCallId": id, "result": result})] {
        tell(sim, "r", "tool", data.clone());
        sim.emit("session.tool", json!({"sessionKey": KEY, "runId": "r", "stream": "tool", "data": data}));
    }
    log(sim, "r", "started", now, Some("read"));
    log(sim, "r", "succeeded", now, Some("read"));
    sim.run_for(2 * SECOND);
}

fn retry(sim: &mut Sim) {
    let seen = json!({"provider": "acme", "failoverReason": "rate_limit"});
    tell(sim, "r", "lifecycle", json!({"phase": "finishing", "errorObservation": seen}));
    sim.emit(
        "session.message",
        json!({"sessionKey": KEY, "message": {"role": "assistant", "stopReason": "error"}}),
    );
    tell(sim, "r", "run_status", json!({"phase": "retrying"}));
    tell(sim, "r", "assistant", json!({"text": "", "delta": "", "replace": true}));
    attempt(sim, "r");
}

#[test]
fn a_refused_key_keeps_its_ids_through_the_cooldown_a_reconnect_and_a_restart() {
    let mut sim = watching();
    let seen = json!({"provider": "acme", "failoverReason": "auth"});
    tell(&mut sim, "r", "lifecycle", json!({"phase": "error", "errorObservation": seen}));
    end(&mut sim, "r", "failed", Some("The text says timeout"));
    let provider = sim.finding(ProviderFailing);
    assert_eq!((provider.cause, provider.confidence), (Some(Cause::Auth), Confidence::Certain));
    let ids = sim.ids_ever_found();

    for run_id in ["r2", "r3"] {
        end(&mut sim, run_id, "failed", Some(COOLDOWN));
        sim.drop_connection();
        sim.run_for(10 * SECOND);
    }
    assert_eq!((sim.kinds(), &sim.ids_ever_found()), (vec![ProviderFailing, Failed], &ids));
    let mut sim = sim.restarted();
    assert_eq!(sim.ids_ever_found(), ids);

    end(&mut sim, "r4", "done", None);
    assert_eq!(sim.kinds(), []);
    end(&mut sim, "r5", "failed", Some(COOLDOWN));
    assert_eq!(sim.ids_ever_found().len(), 4);
}

#[test]
fn with_no_audit_log_a_streak_is_remembered_and_a_fallback_step_names_its_cause() {
    let mut sim = Sim::new([]);
    sim.run_until_live();
    for run_id in ["r1", "r2"] {
        let step = json!({"phase": "fallback_step", "fallbackStepFromModel": "other/m", "fallbackStepFromFailureReason": "billing"});
        tell(&mut sim, run_id, "lifecycle", step);
        end(&mut sim, run_id, "failed", None);
    }
    let provider = sim.finding(ProviderFailing);
    assert_eq!((provider.cause, &*provider.subject.id), (Some(Cause::Billing), "other"));
    assert_eq!(sim.ids_ever_found().len(), 2);
}

#[test]
fn many_failed_sessions_share_one_reading_of_the_log() {
    let mut sim = gateway();
    (0..500).for_each(|index| sim.gateway.put(idle_row(&bulk_key(index), "failed", START - HOUR)));
    sim.run_for(10 * MINUTE);
    assert_eq!((sim.kinds().len(), sim.calls_to("audit.list").count()), (500, 1));
}

#[test]
fn an_empty_answer_is_a_failure_and_a_stop_by_a_person_is_not() {
    for (aborted, expected) in [(false, vec![Failed]), (true, vec![])] {
        let mut sim = watching();
        let data =
            json!({"phase": "error", "stopReason": "stop", "livenessState": "abandoned", "aborted": aborted});
        tell(&mut sim, "r", "lifecycle", data);
        end(&mut sim, "r", "killed", None);
        assert_eq!(sim.kinds(), expected);
    }
}

#[test]
fn a_retry_is_not_progress_and_output_is() {
    let mut sim = watching();
    let started_at = sim.verdict(KEY).evidence.run_started_at;
    for _ in 0..4 {
        sim.run_for(2 * MINUTE);
        retry(&mut sim);
    }
    let found = sim.finding(Silent);
    assert_eq!((found.since, sim.verdict(KEY).evidence.run_started_at), (started_at, started_at));
    assert_eq!(sim.ids_ever_found().len(), 1);

    let mut sim = sim.restarted();
    assert_eq!(sim.finding(Silent).id, found.id);
    tell(&mut sim, "r", "assistant", json!({"delta": "word"}));
    sim.run_for(2 * SECOND);
    assert_eq!(sim.kinds(), []);
}

#[test]
fn a_retry_that_succeeds_is_no_finding() {
    let mut sim = watching();
    retry(&mut sim);
    tell(&mut sim, "r", "lifecycle", json!({"phase": "end"}));
    end(&mut sim, "r", "done", None);
    assert_eq!(sim.ids_ever_found(), [].into());
}

#[test]
fn a_quiet_tool_call_has_the_longer_limit() {
    let mut watched = watching();
    tell(&mut watched, "r", "tool", json!({"phase": "start", "name": "exec", "toolCallId": "c"}));
    let mut joined = joining();
    log(&mut joined, "r", "started", START, Some("exec"));
    let mut with_no_log = joining();
    with_no_log.gateway.audit = None;
    for (mut sim, tool) in [(watched, Some("exec")), (joined, Some("exec")), (with_no_log, None)] {
        sim.run_for(29 * MINUTE);
        assert_eq!(sim.ids_ever_found(), [].into());
        sim.run_for(2 * MINUTE);
        assert_eq!(sim.finding(Silent).evidence.tool.as_deref(), tool);
    }
}

#[test]
fn a_tool_call_that_began_while_events_were_lost_is_not_taken_for_a_hung_model() {
    let mut sim = watching();
    let now = sim.ts;
    log(&mut sim, "r", "started", now, Some("exec"));
    sim.send_frame("{");
    sim.run_for(20 * MINUTE);
    assert_eq!(sim.ids_ever_found(), [].into());
}

#[test]
fn the_first_live_report_has_a_model_that_hung_before_we_came_but_not_one_that_streams() {
    let mut hung = joining();
    log(&mut hung, "r", "started", START - 11 * MINUTE, Some("read"));
    log(&mut hung, "r", "succeeded", START - 10 * MINUTE, Some("read"));
    hung.run_until_live();
    assert_eq!(hung.finding(Silent).since, Some(START - 10 * MINUTE));

    let mut streaming = joining();
    for _ in 0..20 {
        streaming.run_for(2 * SECOND);
        tell(&mut streaming, "r", "assistant", json!({"delta": "word"}));
    }
    assert_eq!(streaming.ids_ever_found(), [].into());
    assert_eq!(streaming.verdict(KEY).evidence.run_started_at, Some(START - HOUR));
    assert_eq!(streaming.calls_to("audit.list").count(), 4);
}

#[test]
fn a_run_that_we_watched_begin_costs_no_reading_of_the_log() {
    let mut sim = watching();
    sim.run_for(10 * MINUTE);
    assert_eq!(sim.calls_to("audit.list").count(), 0);
}

#[test]
fn only_the_same_call_with_the_same_result_is_a_loop() {
    let mut sim = watching();
    (0..25).for_each(|nth| call(&mut sim, &format!("file-{nth}"), "same"));
    (0..25).for_each(|nth| call(&mut sim, "same", &format!("{nth}% done")));
    (0..19).for_each(|_| call(&mut sim, "status.txt", "pending"));
    assert_eq!(sim.ids_ever_found(), [].into());
    call(&mut sim, "status.txt", "pending");
    let found = sim.finding(Looping).evidence;
    assert_eq!((found.tool.as_deref(), found.count), (Some("read"), Some(20)));
    assert!(!format!("{:?}", sim.source()).contains("status.txt"));
    call(&mut sim, "status.txt", "done");
    assert_eq!(sim.kinds(), []);
}

#[test]
fn a_loop_that_is_under_way_is_found_after_three_calls_with_the_same_id() {
    for (paths, is_loop) in [(["a", "a", "a"], true), (["a", "b", "b"], false)] {
        let mut sim = watching();
        (0..30).for_each(|_| call(&mut sim, "a", "pending"));
        let ids = sim.ids_ever_found();
        let mut sim = sim.restarted();
        let unconfirmed =
            |sim: &Sim| sim.report().session(KEY).unwrap().observed.openclaw().unwrap().unconfirmed_calls;
        assert_eq!((unconfirmed(&sim), sim.kinds()), (30, vec![]));
        paths.iter().for_each(|path| call(&mut sim, path, "pending"));
        assert_eq!((unconfirmed(&sim), sim.ids_ever_found()), (0, if is_loop { ids } else { [].into() }));
    }
}

#[test]
fn a_job_loops_under_the_key_of_its_run() {
    let mut sim = Sim::new([json!({"key": "agent:main:cron:j", "updatedAt": START})]);
    sim.run_until_live();
    for phase in ["start", "result"].repeat(20) {
        let data = json!({"phase": phase, "name": "read", "toolCallId": "c"});
        sim.emit(
            "session.tool",
            json!({"sessionKey": "agent:main:cron:j:run:s", "runId": "r", "stream": "tool", "data": data}),
        );
        sim.run_for(SECOND);
    }
    assert_eq!(sim.finding(Looping).subject.id, "agent:main:cron:j");
}

#[test]
fn an_acp_turn_is_unverified_after_the_grace_only_where_it_is_proven_dead() {
    const ACP: &str = "agent:main:acp:x";
    let task = |status: &str, ended_at: Option<Millis>| json!({"childSessionKey": ACP, "status": status, "endedAt": ended_at});
    for (booted_at, tasks, is_proven) in [
        (START - MINUTE, json!([]), true),
        (START - DAY, json!([task("lost", Some(START - MINUTE))]), true),
        (START - DAY, json!([task("running", None), task("lost", Some(START - MINUTE))]), false),
        (START - DAY, json!([task("completed", Some(START - HOUR))]), false),
        (START - DAY, json!([]), false),
    ] {
        let mut sim = Sim::new([unproven_row(ACP, START - 10 * MINUTE)]);
        sim.gateway.booted_at = Some(booted_at);
        sim.gateway.answers.insert("tasks.list", json!({"tasks": tasks}));
        sim.run_until_live();
        assert_eq!(sim.kinds(), if is_proven { vec![Unverified] } else { vec![] }, "{tasks}");
    }
}
