//! Jobs, channels and deliveries: each trouble, its healthy twin, and what is said when a check cannot be made.

mod sim;

use std::sync::Arc;

use runvitals_status::finding::FindingKind::*;
use runvitals_status::finding::{Cause, Check, CheckState, Confidence};
use runvitals_status::time::{DAY, HOUR, MINUTE, Millis, SECOND};
use serde_json::{Value, json};
use sim::*;

const JOB_KEY: &str = "agent:main:cron:j";

fn job(id: &str, state: Value) -> Value {
    json!({"id": id, "name": id, "enabled": true, "payload": {"message": "secret prompt"}, "state": state})
}

fn failing(last_run_at: Millis, count: u32) -> Value {
    job(
        "j",
        json!({"lastRunAtMs": last_run_at, "lastRunStatus": "error", "lastError": "boom", "consecutiveErrors": count}),
    )
}

fn run(at: Millis, status: &str) -> Value {
    json!({"jobId": "j", "runAtMs": at, "status": status})
}

fn telegram(account: Value) -> Value {
    json!({"channelAccounts": {"telegram": [account]}})
}

fn health(count: u32, oldest_at: Millis) -> Value {
    json!({"ok": true, "deliveryQueues": {"failed": [{"count": count, "oldestFailedAt": oldest_at}]}})
}

/// A recent release with nothing wrong.
fn gateway() -> Sim {
    let mut sim = Sim::with_bulk(1);
    (sim.gateway.audit, sim.gateway.booted_at) = (Some(vec![]), Some(START - DAY));
    sim.gateway.answers.extend([
        ("cron.status", json!({"enabled": true})),
        ("cron.list", json!([])),
        ("cron.runs", json!([])),
        ("channels.status", telegram(json!({"running": true, "connected": true}))),
        ("health", json!({"ok": true})),
        ("agents.list", json!({"agents": [{"id": "main"}]})),
    ]);
    sim
}

fn set_jobs(sim: &mut Sim, jobs: Value) {
    sim.gateway.answers.insert("cron.list", jobs);
    sim.emit("cron", json!({"action": "finished"}));
    sim.run_for(3 * SECOND);
}

fn state(sim: &Sim, check: Check) -> CheckState {
    sim.source().checks()[&check]
}

#[test]
fn a_failing_job_keeps_its_id_through_runs_and_restarts_until_one_succeeds() {
    let mut sim = gateway();
    let first_at = START - 30 * HOUR;
    let failures = (0..30).rev().map(|nth| run(first_at + nth * HOUR, "error"));
    sim.gateway.answers.insert("cron.runs", failures.chain([run(first_at - HOUR, "ok")]).collect());
    set_jobs(&mut sim, json!([failing(START - HOUR, 30)]));
    let found = sim.finding(JobFailing);
    assert_eq!(found.since, Some(first_at));
    assert!(!format!("{:?}", sim.source()).contains("secret prompt"));

    sim.calls.clear();
    set_jobs(&mut sim, json!([failing(START, 31)]));
    assert_eq!(sim.finding(JobFailing).evidence.consecutive_errors, Some(31));
    assert_eq!((sim.ids_ever_found(), sim.calls_to("cron.runs").count()), ([found.id.clone()].into(), 0));
    let mut sim = sim.restarted();
    assert_eq!(sim.finding(JobFailing).id, found.id);

    set_jobs(&mut sim, json!([job("j", json!({"lastRunAtMs": START + 1, "lastRunStatus": "ok"}))]));
    assert_eq!(sim.kinds(), []);
    sim.gateway.answers.insert("cron.runs", json!([run(START + 2, "error"), run(START + 1, "ok")]));
    set_jobs(&mut sim, json!([failing(START + 2, 1)]));
    assert_eq!(sim.finding(JobFailing).since, Some(START + 2));
}

#[test]
fn a_job_that_cannot_deliver_keeps_its_id_with_no_log_of_runs() {
    let mut sim = gateway();
    sim.gateway.answers.remove("cron.runs");
    for at in [START - HOUR, START] {
        set_jobs(
            &mut sim,
            json!([job("j", json!({"lastRunAtMs": at, "lastRunStatus": "ok", "lastDeliveryError": "403"}))]),
        );
    }
    assert_eq!((sim.kinds(), sim.ids_ever_found().len()), (vec![JobFailing], 1));
}

#[test]
fn a_job_that_runs_once_and_fails_is_found_for_a_day_though_it_is_switched_off() {
    let mut sim = gateway();
    let mut spent = failing(START - DAY + MINUTE, 1);
    spent["enabled"] = json!(false);
    set_jobs(&mut sim, json!([spent]));
    assert_eq!(sim.kinds(), []);
    spent["schedule"] = json!({"kind": "at"});
    set_jobs(&mut sim, json!([spent]));
    assert_eq!(sim.kinds(), [JobFailing]);
    sim.run_for(80 * SECOND);
    assert_eq!(sim.kinds(), []);
}

#[test]
fn every_page_of_jobs_is_read_and_only_one_that_the_gateway_switched_off_is_found() {
    let mut sim = gateway();
    let off = |id: String, state| json!({"id": id, "enabled": false, "state": state});
    let paused = (0..450).map(|nth| off(format!("paused-{nth}"), json!({"nextRunAtMs": START - DAY})));
    set_jobs(
        &mut sim,
        paused.chain([off("last".into(), json!({"autoDisabled": {"atMs": START}}))]).collect(),
    );
    assert_eq!((sim.kinds(), sim.source().services.jobs.len()), (vec![JobDisabled], 451));
}

#[test]
fn a_job_is_overdue_soon_after_the_grace_and_only_while_the_scheduler_is_on() {
    for (is_on, expected) in [(true, vec![JobOverdue]), (false, vec![])] {
        let mut sim = gateway();
        sim.gateway.answers.insert("cron.status", json!({"enabled": is_on}));
        set_jobs(&mut sim, json!([job("j", json!({"nextRunAtMs": START + 10 * SECOND}))]));
        sim.run_for(GRACE);
        assert_eq!(sim.kinds(), []);
        sim.run_for(25 * SECOND);
        assert_eq!(sim.kinds(), expected);
    }
}

#[test]
fn a_job_past_its_timeout_is_stuck_unless_the_audit_log_has_its_run() {
    let since = START - 2 * HOUR;
    let start = json!({"status": "started", "sessionKey": format!("{JOB_KEY}:run:s"), "runId": "r", "occurredAt": START - MINUTE});
    for (audit, expected) in [(vec![], vec![JobStuck]), (vec![start], vec![])] {
        let mut sim = gateway();
        sim.gateway.audit = Some(audit);
        sim.gateway.put(json!({"key": JOB_KEY, "sessionId": "s", "updatedAt": since, "hasActiveRun": false}));
        set_jobs(&mut sim, json!([job("j", json!({"runningAtMs": since, "nextRunAtMs": since}))]));
        sim.run_for(5 * MINUTE);
        assert_eq!((sim.ids_ever_found().len(), sim.kinds()), (expected.len(), expected));
        assert!(sim.report().findings().iter().all(|it| it.confidence == Confidence::Certain));
        assert!(sim.calls_to("audit.list").count() < 30);
    }
}

#[test]
fn a_job_that_a_provider_refuses_points_to_it_until_any_run_succeeds() {
    let mut sim = gateway();
    sim.gateway.put(json!({"key": JOB_KEY, "updatedAt": START - MINUTE, "modelProvider": "acme"}));
    let mut refused = failing(START - MINUTE, 1);
    refused["state"]["lastErrorReason"] = json!("billing");
    set_jobs(&mut sim, json!([refused]));
    let provider = sim.finding(ProviderFailing);
    assert_eq!(
        (provider.cause, sim.finding(JobFailing).caused_by),
        (Some(Cause::Billing), Some(provider.id))
    );
    sim.change(
        json!({"key": "agent:main:a", "status": "done", "updatedAt": sim.ts, "modelProvider": "acme"}),
    );
    sim.run_for(SECOND);
    assert_eq!(sim.kinds(), [JobFailing]);
}

#[test]
fn a_channel_that_has_ended_is_found_at_the_health_event_and_keeps_its_id() {
    let mut sim = gateway();
    sim.run_for(3 * SECOND);
    let dead = json!({"accountId": "default", "running": false, "terminalDisconnect": true, "lastStopAt": START, "lastError": "401"});
    let mut status = telegram(dead.clone());
    status["statusIssues"] =
        json!([{"channel": "telegram", "accountId": "default", "fix": "Renew the token"}]);
    sim.gateway.answers.insert("channels.status", status);
    sim.emit("health", json!({"ok": true, "channels": {"telegram": dead}}));
    sim.run_for(SECOND);
    let found = sim.finding(ChannelDown);
    assert_eq!((found.since, found.evidence.hint.as_deref()), (Some(START), Some("Renew the token")));
    assert_eq!(sim.restarted().finding(ChannelDown).id, found.id);
}

#[test]
fn a_channel_is_down_only_if_it_stays_down_however_often_it_tries() {
    for (attempts, expected) in [(2, 0), (9, 1)] {
        let mut sim = gateway();
        sim.run_for(SECOND);
        for attempt in 0..attempts {
            let trying = json!({"running": false, "lastStopAt": sim.ts, "lastConnectedAt": START, "reconnectAttempts": attempt});
            sim.gateway.answers.insert("channels.status", telegram(trying));
            sim.run_for(20 * SECOND);
        }
        sim.gateway.answers.insert("channels.status", telegram(json!({"running": true, "connected": true})));
        sim.run_for(2 * MINUTE);
        assert_eq!((sim.ids_ever_found().len(), sim.kinds()), (expected, vec![]));
    }
}

#[test]
fn a_channel_that_is_off_or_was_never_set_up_is_no_finding() {
    for field in ["enabled", "configured", "linked"] {
        let mut sim = gateway();
        sim.gateway.answers.insert("channels.status", telegram(json!({field: false, "running": false})));
        sim.run_for(5 * MINUTE);
        assert_eq!((sim.kinds(), state(&sim, Check::Channels)), (vec![], CheckState::Done), "{field}");
    }
}

#[test]
fn an_old_lost_delivery_is_no_finding_and_one_more_is() {
    let mut sim = gateway();
    sim.gateway.answers.insert("health", health(1, START - 2 * DAY));
    sim.run_for(MINUTE);
    assert_eq!(sim.kinds(), []);
    sim.gateway.answers.insert("health", health(2, START - 2 * DAY));
    sim.run_for(21 * SECOND);
    assert!(sim.finding(Undelivered).since > Some(START + MINUTE - SECOND));
    sim.emit("health", health(3, START - 2 * DAY));
    sim.run_for(SECOND);
    assert_eq!(sim.finding(Undelivered).evidence.count, Some(3));
}

#[test]
fn a_check_that_is_refused_hangs_or_makes_no_sense_has_failed_from_the_first_live_report() {
    let methods = [
        ("cron.status", Check::Jobs),
        ("cron.list", Check::Jobs),
        ("channels.status", Check::Channels),
        ("health", Check::Deliveries),
        ("agents.list", Check::Agents),
    ];
    let faults: [fn(&mut Sim, &'static str); 3] = [
        |sim, method| _ = sim.gateway.refusals.insert(method, json!({"code": "UNAVAILABLE"})),
        |sim, method| sim.hung.push(method),
        |sim, method| _ = sim.gateway.answers.insert(method, json!({"unexpected": 1})),
    ];
    for (method, check) in methods {
        for fault in faults {
            let mut sim = gateway();
            fault(&mut sim, method);
            sim.run_until_live();
            assert_eq!(state(&sim, check), CheckState::Failed, "{method}");
            (sim.gateway, sim.hung) = (gateway().gateway, vec![]);
            sim.run_for(25 * SECOND);
            assert_eq!(state(&sim, check), CheckState::Done, "{method}");
        }
    }
}

#[test]
fn a_job_that_cannot_be_decoded_fails_the_check_and_hides_no_other() {
    let mut sim = gateway();
    set_jobs(&mut sim, json!([job("odd", json!(7)), failing(START, 1)]));
    assert_eq!((sim.kinds(), state(&sim, Check::Jobs)), (vec![JobFailing], CheckState::Failed));
}

#[test]
fn what_a_release_or_the_scope_does_not_offer_is_named_and_not_asked_for_again() {
    let mut sim = gateway();
    sim.gateway.audit = None;
    sim.gateway.answers.remove("cron.list");
    sim.gateway.refusals.insert("channels.status", json!({"message": "missing scope: operator.admin"}));
    sim.run_for(5 * MINUTE);
    for check in [Check::Jobs, Check::Channels, Check::Deliveries, Check::Approvals] {
        assert_eq!(state(&sim, check), CheckState::NotOffered, "{check:?}");
    }
    assert_eq!(["cron.status", "channels.status", "health"].map(|it| sim.calls_to(it).count()), [0, 1, 1]);
}

#[test]
fn polls_are_slow_never_probe_and_publish_nothing_new_while_nothing_changes() {
    let mut sim = gateway();
    set_jobs(&mut sim, json!([job("j", json!({"nextRunAtMs": START + DAY}))]));
    let services = Arc::clone(&sim.source().services);
    sim.calls.clear();
    sim.run_for(10 * MINUTE);
    assert!(Arc::ptr_eq(&services, &sim.source().services));
    assert_eq!(["cron.list", "channels.status", "health"].map(|it| sim.calls_to(it).count()), [10, 40, 30]);
    assert!(sim.calls.iter().all(|call| call.params.get("probe").is_none()));

    sim.calls.clear();
    for _ in 0..1000 {
        sim.emit("cron", json!({"action": "finished"}));
        sim.run_for(10);
    }
    assert!(sim.calls_to("cron.list").count() <= 5);
}
