//! What a state directory shows beside statuses. Each kind of trouble has a healthy twin.

#![allow(clippy::unwrap_used, reason = "test helpers")]

mod directory;

use runvitals_formats::{export, input};
use runvitals_status::finding::{Check, CheckState, Confidence};
use runvitals_status::report::Report;
use runvitals_status::session::Limits;
use runvitals_status::source::Warning;
use runvitals_status::time::{DAY, HOUR, MINUTE, Millis, SECOND};
use rusqlite::{Connection, params};
use serde_json::{Value, json};

use self::directory::{NOW, SHARED_SCHEMA, State, old};

const PRIVATE: &str = "PRIVATE TEXT";
const SCHEMA: &str = "
    CREATE TABLE cron_jobs (store_key, job_id, job_json, state_json, runtime_updated_at_ms, updated_at);
    CREATE TABLE task_runs (runtime, source_id, ended_at, detail_json);
    CREATE TABLE delivery_queue_entries (queue_name, status, session_key, channel, enqueued_at, failed_at);
    CREATE TABLE operator_approvals (approval_id, kind, status, source_session_key, source_agent_id, created_at_ms, expires_at_ms);
    CREATE TABLE gateway_boot_lifecycle (pid, started_at_ms, completed_at_ms);
    CREATE TABLE subagent_runs (child_session_key, requester_session_key, created_at, payload_json);
    CREATE TABLE acp_sessions (session_key, session_id, backend, state, updated_at);";

fn with_sessions(store: Value) -> State {
    let state = State::new();
    state.agent("a", store);
    state
}

fn healthy() -> State {
    with_sessions(json!({"agent:a:main": old("s", "done")}))
}

fn shared(state: &State) -> Connection {
    state.database("state/openclaw.sqlite", SCHEMA)
}

fn named(report: &Report) -> Vec<String> {
    let mut all: Vec<_> =
        report.findings().iter().map(|it| format!("{} {}", it.kind.id(), it.subject.id)).collect();
    all.sort();
    all
}

/// Also checks that an export has no private text, and reopens with the same findings.
fn found(state: &State) -> Vec<String> {
    let report = state.report("");
    let exported = export::encode(&report.snapshot(NOW));
    assert!(!exported.contains(PRIVATE));
    let reopened = input::decode(&exported, "").unwrap().judge(Limits::default(), None, NOW + DAY);
    assert_eq!(reopened.findings(), report.findings());
    named(&report)
}

fn check(state: &State, check: Check) -> CheckState {
    state.report("").checks()[&check]
}

fn job(id: &str, state: Value) -> Value {
    json!({"id": id, "agentId": "a", "enabled": true, "payload": {"message": PRIVATE}, "state": state})
}

fn failing(count: u32) -> Value {
    json!({"lastRunStatus": "error", "consecutiveErrors": count, "lastRunAtMs": NOW - HOUR})
}

fn every_kind_of_job() -> Vec<Value> {
    let off = |mut job: Value| {
        job["enabled"] = json!(false);
        job
    };
    vec![
        job("failing", failing(1)),
        job("recovered", json!({"lastRunStatus": "ok", "nextRunAtMs": NOW + HOUR})),
        job("stuck", json!({"runningAtMs": NOW - 2 * HOUR})),
        job("running", json!({"runningAtMs": NOW - 20 * MINUTE, "nextRunAtMs": NOW - 20 * MINUTE})),
        job("overdue", json!({"nextRunAtMs": NOW - HOUR})),
        job("due", json!({"nextRunAtMs": NOW - MINUTE})),
        off(job("disabled", json!({"autoDisabled": {"atMs": NOW - HOUR}}))),
        off(job("paused", failing(3))),
    ]
}

fn insert_job(database: &Connection, store: &str, written_at: Millis, mut job: Value) {
    let state = std::mem::replace(&mut job["state"], json!({}));
    let values = params![store, job["id"].as_str(), job.to_string(), state.to_string(), written_at];
    database.execute("INSERT INTO cron_jobs VALUES (?, ?, ?, ?, NULL, ?)", values).unwrap();
}

#[test]
fn jobs_give_the_same_findings_in_every_layout() {
    let (in_database, in_one_file, in_two_files, moved) = (healthy(), healthy(), healthy(), healthy());
    let (database, jobs) = (shared(&in_database), every_kind_of_job());
    jobs.iter().for_each(|job| insert_job(&database, "here", NOW, job.clone()));
    insert_job(&database, "before it was moved", NOW - DAY, job("old", failing(1)));
    in_database.write("cron/jobs.json", json!([job("left-behind", failing(1))]));

    in_one_file.write("cron/jobs.json", format!("// edited\n{{jobs: {},}}", json!(jobs)));

    let id = |job: &Value| job["id"].as_str().unwrap().to_owned();
    let outdated = jobs.iter().map(|it| {
        Value::from_iter(
            it.as_object().unwrap().clone().into_iter().chain([("state".to_owned(), failing(9))]),
        )
    });
    let states: Value = jobs.iter().map(|job| (id(job), json!({"state": job["state"]}))).collect();
    in_two_files.write("cron/jobs.json", json!({"jobs": outdated.collect::<Value>()}));
    in_two_files.write("cron/jobs-state.json", json!({"version": 1, "jobs": states}));

    moved.write("elsewhere/mine.json", json!(jobs));
    moved.write("openclaw.json", json!({"cron": {"store": moved.path("elsewhere/mine.json")}}));

    for state in [in_database, in_one_file, in_two_files, moved] {
        assert_eq!(
            found(&state),
            ["job-disabled disabled", "job-failing failing", "job-overdue overdue", "job-stuck stuck"]
        );
        assert_eq!(check(&state, Check::Jobs), CheckState::Done);
    }
}

#[test]
fn no_job_is_overdue_while_the_scheduler_is_off_and_an_agent_has_only_its_own() {
    let state = healthy();
    state.agent("b", json!({}));
    state.write("cron/jobs.json", json!([job("j", json!({"nextRunAtMs": NOW - HOUR}))]));
    assert_eq!((named(&state.report("agents/a")).len(), named(&state.report("agents/b")).len()), (1, 0));
    state.write("openclaw.json", "{cron: {enabled: false}}");
    assert_eq!(found(&state), [""; 0]);
}

#[test]
fn a_streak_dates_from_its_first_failure_in_every_run_log() {
    let runs = [("error", 9), ("ok", 5), ("error", 4), ("skipped", 3), ("error", 2), ("error", 1)];
    let (in_tasks, in_log_table, in_file) = (healthy(), healthy(), healthy());
    let (tasks, log_table, mut lines) = (shared(&in_tasks), shared(&in_log_table), String::new());
    log_table
        .execute_batch("CREATE TABLE cron_run_logs (job_id, ts, status, run_at_ms, delivery_error)")
        .unwrap();
    for (status, hours_ago) in runs {
        let at = NOW - hours_ago * HOUR;
        let entry = json!({"status": status, "runAtMs": at, "summary": PRIVATE}).to_string();
        tasks.execute("INSERT INTO task_runs VALUES ('cron', 'j', ?, ?)", params![at + 9, entry]).unwrap();
        log_table
            .execute("INSERT INTO cron_run_logs VALUES ('j', ?, ?, ?, NULL)", params![at + 9, status, at])
            .unwrap();
        lines += &format!("{entry}\n");
    }
    [tasks, log_table].iter().for_each(|database| insert_job(database, "", NOW, job("j", failing(3))));
    in_file.write("cron/jobs.json", json!([job("j", failing(3))]));
    in_file.write("cron/runs/j.jsonl", lines + "{\"cut");
    for state in [in_tasks, in_log_table, in_file] {
        assert_eq!(state.report("").findings()[0].id, format!("job-failing/j/{}", NOW - 4 * HOUR));
    }
}

#[test]
fn a_sessions_failures_date_from_the_first_since_its_last_success() {
    let state = with_sessions(json!({"agent:a:x": old("s", "failed")}));
    let database = state.database("state/openclaw.sqlite", SHARED_SCHEMA);
    for (status, run, hours_ago) in [
        ("failed", "1", 5),
        ("succeeded", "2", 4),
        ("blocked", "3", 3),
        ("failed", "4", 2),
        ("failed", "run", 1),
    ] {
        let insert = "INSERT INTO audit_events VALUES ('agent_run', 'agent.run.finished', ?, 'a', 'agent:a:x', 's', ?, ?)";
        database.execute(insert, params![status, run, NOW - hours_ago * HOUR]).unwrap();
    }
    assert_eq!(state.report("").findings()[0].id, format!("failed/agent:a:x/{}", NOW - 3 * HOUR));
}

#[test]
fn a_count_of_errors_may_have_a_decimal_point() {
    let state = healthy();
    state.write("cron/jobs.json", r#"[{"id": "j", "state": {"consecutiveErrors": 4.0}}]"#);
    assert_eq!(state.report("").findings()[0].evidence.consecutive_errors, Some(4));
}

#[test]
fn a_check_is_done_failed_or_not_offered() {
    use CheckState::{Done, Failed, NotOffered};
    let state = healthy();
    let states =
        || [Check::Jobs, Check::Deliveries, Check::Approvals, Check::Channels].map(|it| check(&state, it));
    assert_eq!(states(), [NotOffered; 4]);
    let database = shared(&state);
    assert_eq!(states(), [Done, Done, Done, NotOffered]);
    database.execute_batch("ALTER TABLE delivery_queue_entries DROP COLUMN status").unwrap();
    assert_eq!(states(), [Done, Failed, Done, NotOffered]);
    drop(database);
    state.write("state/openclaw.sqlite", "damaged, and long enough to be taken for a header. ".repeat(9));
    assert_eq!((states(), check(&state, Check::Sessions)), ([Failed, Failed, Failed, NotOffered], Done));
}

#[test]
fn a_jobs_file_that_cannot_be_read_says_why_and_one_bad_job_leaves_the_others() {
    let state = healthy();
    let one_bad = json!([PRIVATE, job("j", failing(1))]).to_string();
    for (text, why) in [
        ("", "not valid JSON"),
        ("{\"jobs\": [", "not valid JSON"),
        ("{}", "no `jobs`"),
        ("[{}]", "no id"),
        (&one_bad, "job number 1"),
    ] {
        state.write("cron/jobs.json", text);
        let warnings = state.warnings("");
        assert!(
            matches!(&warnings[..], [Warning::UnreadableRecords { detail, .. }] if detail.contains(why)),
            "{warnings:?}"
        );
        assert_eq!(check(&state, Check::Jobs), CheckState::Failed);
    }
    assert_eq!(found(&state), ["job-failing j"]);
    state.write(
        "cron/jobs.json",
        r#"{"jobs": [{"id": "j", "state": {"lastStatus": "error", "lastError": "cut \ud83d"}}]}"#,
    );
    assert_eq!((found(&state), state.warnings("")), (vec!["job-failing j".to_owned()], vec![]));
}

#[test]
fn a_change_to_the_jobs_the_queue_or_the_config_is_noticed() {
    let state = healthy();
    for name in ["cron/jobs.json", "cron/jobs-state.json", "delivery-queue/failed/1.json", "openclaw.json"] {
        let before = runvitals_disk::stamp(&state.path(""));
        state.write(name, "{}");
        assert_ne!(runvitals_disk::stamp(&state.path("")), before, "{name}");
    }
}

#[test]
fn an_entry_tells_of_an_owed_reply_and_of_a_hold_wherever_it_is_kept() {
    let reply = |age: Millis, state: &str| json!({"text": PRIVATE, "createdAt": NOW - age, "deliveries": [{"state": state}]});
    let notice = |age: Millis, state: &str| json!({"createdAt": NOW - age, "state": state});
    let flag = |age: Millis| json!({"pendingFinalDelivery": true, "pendingFinalDeliveryText": PRIVATE, "pendingFinalDeliveryCreatedAt": NOW - age});
    let mut store = json!({
        "agent:a:flag": flag(13 * DAY),
        "agent:a:fresh-flag": flag(MINUTE),
        "agent:a:cleared": {"pendingFinalDelivery": false},
        "agent:a:owed": {"pendingFinalDelivery": reply(HOUR, "queued")},
        "agent:a:sending": {"pendingFinalDelivery": reply(MINUTE, "queued")},
        "agent:a:sent": {"pendingFinalDelivery": reply(HOUR, "delivered")},
        "agent:a:lost": {"pendingFinalDelivery": reply(MINUTE, "unknown"), "pendingDeliveryNotice": notice(MINUTE, "owed")},
        "agent:a:lost-long-ago": {"pendingDeliveryNotice": notice(2 * DAY, "owed")},
        "agent:a:owed-again": {"pendingFinalDelivery": reply(HOUR, "queued"), "pendingDeliveryNotice": notice(2 * DAY, "acknowledged")},
        "agent:a:told": {"pendingFinalDelivery": reply(HOUR, "unknown"), "pendingDeliveryNotice": notice(HOUR, "acknowledged")},
        "agent:a:tombstoned": {"mainRestartRecovery": {"tombstone": {"reason": PRIVATE}}},
        "agent:a:recovered": {"mainRestartRecovery": {"chargedAttempts": 1, "tombstone": null}},
        "agent:a:held": {"sessionId": "s", "providerReview": {"sessionId": "s", "review": {"explanation": PRIVATE}}},
        "agent:a:reset": {"sessionId": "s", "providerReview": {"sessionId": "before"}},
    });
    store["agent:a:main"] = old("s", "done");
    let owing = ["flag", "lost", "owed", "owed-again"].map(|name| format!("undelivered agent:a:{name}"));
    let expected =
        [&["refusing agent:a:held".to_owned(), "refusing agent:a:tombstoned".to_owned()], &owing[..]]
            .concat();

    let (in_database, in_file) = (with_sessions(store.clone()), State::new());
    in_file.write("agents/a/sessions/sessions.json", &store);
    assert_eq!(
        named(&input::decode(&store.to_string(), "").unwrap().judge(Limits::default(), None, NOW)),
        expected
    );
    for state in [in_database, in_file] {
        assert_eq!(found(&state), expected);
        let report = state.report("");
        let whole = report
            .sessions()
            .filter_map(|it| Some((it.row.key.clone(), *it.verdict.evidence.owed_reply.clone()?)));
        assert_eq!(runvitals_disk::owed_replies(&state.path(""), NOW).of_sessions, whole.collect());
    }
}

#[test]
fn a_notice_written_during_a_send_is_a_loss_only_once_the_queue_agrees() {
    let state = with_sessions(
        json!({"agent:a:x": {"pendingDeliveryNotice": {"createdAt": NOW - 8 * SECOND, "state": "owed"}}}),
    );
    let database = shared(&state);
    let fail = |at: Millis| {
        database
            .execute("INSERT INTO delivery_queue_entries VALUES ('q', 'failed', NULL, NULL, ?1, ?1)", [at])
            .unwrap()
    };
    fail(NOW - 2 * DAY);
    assert_eq!(found(&state), [""; 0]);
    fail(NOW - SECOND);
    assert_eq!(found(&state), ["undelivered agent:a:x"]);
}

#[test]
fn the_queue_names_a_session_where_it_can_and_else_the_source() {
    let cases: [(bool, Option<&str>, Millis, &[&str]); 6] = [
        (true, Some("agent:a:main"), HOUR, &["undelivered agent:a:main"]),
        (true, Some("agent:a:deleted"), HOUR, &["undelivered deliveries"]),
        (true, None, 2 * DAY, &[]),
        (false, Some("agent:a:main"), 2 * DAY, &["undelivered agent:a:main"]),
        (false, None, HOUR, &["undelivered deliveries"]),
        (false, Some("agent:a:main"), MINUTE, &[]),
    ];
    for (has_failed, key, age, expected) in cases {
        let (in_database, in_folder) = (healthy(), healthy());
        let (status, folder) = if has_failed { ("failed", "failed/") } else { ("pending", "") };
        let insert = "INSERT INTO delivery_queue_entries VALUES ('outbound', ?, ?, 'telegram', ?, ?)";
        shared(&in_database)
            .execute(insert, params![status, key, NOW - age, has_failed.then_some(NOW - age)])
            .unwrap();
        let file = json!({"enqueuedAt": NOW - age, "session": {"key": key}, "payloads": [{"text": PRIVATE}]});
        in_folder.write(&format!("delivery-queue/{folder}1.json"), file);
        for state in [in_database, in_folder] {
            assert_eq!(found(&state), expected, "{status} {key:?} {age}");
        }
    }
}

#[test]
fn an_approval_waits_until_it_is_answered_expires_or_its_gateway_restarts() {
    let state = healthy();
    let database = shared(&state);
    database.execute("INSERT INTO gateway_boot_lifecycle VALUES (1, ?, NULL)", [NOW - HOUR]).unwrap();
    for (id, status, age, left) in [
        ("open", "pending", MINUTE, HOUR),
        ("answered", "allowed", MINUTE, HOUR),
        ("expired", "pending", MINUTE, -1),
        ("orphaned", "pending", DAY, HOUR),
    ] {
        let insert = "INSERT INTO operator_approvals VALUES (?, 'exec', ?, NULL, NULL, ?, ?)";
        database.execute(insert, params![id, status, NOW - age, NOW + left]).unwrap();
    }
    assert_eq!(found(&state), ["waiting open"]);
}

fn running_since(age: Millis) -> Value {
    json!({"sessionId": "s", "status": "running", "startedAt": NOW - age, "updatedAt": NOW - age})
}

fn certain(state: &State) -> Vec<String> {
    let findings = state.report("").findings().into_iter().filter(|it| it.confidence == Confidence::Certain);
    let mut ids: Vec<_> = findings.map(|it| it.subject.id).collect();
    ids.sort();
    ids
}

#[test]
fn only_what_began_before_a_boot_or_a_stop_is_certainly_dead() {
    let state = with_sessions(
        json!({"agent:a:before": running_since(5 * HOUR), "agent:a:since": running_since(2 * HOUR)}),
    );
    let database = shared(&state);
    insert_job(&database, "", NOW, job("before", json!({"runningAtMs": NOW - 5 * HOUR})));
    insert_job(&database, "", NOW, job("since", json!({"runningAtMs": NOW - 2 * HOUR})));
    assert_eq!((found(&state).len(), certain(&state).len()), (4, 0));
    database.execute("INSERT INTO gateway_boot_lifecycle VALUES (1, ?, NULL)", [NOW - 3 * HOUR]).unwrap();
    assert_eq!(certain(&state), ["agent:a:before", "before"]);

    // While something has the database open, this can be a second gateway that failed to start.
    database.execute("INSERT INTO gateway_boot_lifecycle VALUES (2, ?1, ?1)", [NOW - HOUR]).unwrap();
    assert!(!certain(&state).iter().any(|id| id.ends_with("since")));
    drop(database);
    assert_eq!(certain(&state), ["agent:a:before", "agent:a:since", "before", "since"]);
}

#[test]
fn a_subagent_is_certainly_dead_once_its_register_says_that_it_finished() {
    let ended_at = NOW - HOUR;
    let payloads = [
        ("finished", json!({"execution": {"endedAt": ended_at}, "task": PRIVATE})),
        ("finished-on-6.6", json!({"endedAt": ended_at})),
        ("finished-nested", json!({"parentCompletion": {"execution": {"endedAt": ended_at}}})),
        ("open", json!({"execution": {}})),
        ("paused", json!({"execution": {"endedAt": ended_at}, "pauseReason": "sessions_yield"})),
        ("run-again", json!({"endedAt": NOW - 3 * HOUR})),
        ("no-longer-awaited", json!({"endedAt": ended_at, "outcome": {"status": "timeout"}})),
    ];
    let state = with_sessions(
        payloads.iter().map(|(name, _)| (format!("agent:a:{name}"), running_since(2 * HOUR))).collect(),
    );
    let database = shared(&state);
    for (name, payload) in &payloads {
        let insert = "INSERT INTO subagent_runs VALUES ('agent:a:' || ?, 'agent:a:main', ?, ?)";
        database.execute(insert, params![name, NOW - 4 * HOUR, payload.to_string()]).unwrap();
    }
    assert_eq!(found(&state).len(), payloads.len());
    assert_eq!(certain(&state), ["agent:a:finished", "agent:a:finished-nested", "agent:a:finished-on-6.6"]);
}

#[test]
fn a_subagent_with_no_status_is_stale_only_if_its_run_predates_the_boot() {
    let entry = json!({"sessionId": "s", "updatedAt": NOW - 2 * HOUR});
    let state = with_sessions(json!({"agent:a:child": entry, "agent:a:chat": entry}));
    let database = shared(&state);
    database
        .execute(
            "INSERT INTO subagent_runs VALUES ('agent:a:child', 'agent:a:chat', ?, '{}')",
            [NOW - 2 * HOUR],
        )
        .unwrap();
    assert_eq!(found(&state), [""; 0]);
    database.execute("INSERT INTO gateway_boot_lifecycle VALUES (1, ?, NULL)", [NOW - HOUR]).unwrap();
    assert_eq!(found(&state), ["stale agent:a:child"]);
}

#[test]
fn an_acp_session_with_no_turn_is_unverified_after_the_grace_and_never_stale() {
    let rows = [
        ("ended", "idle", 10),
        ("cut-off", "running", 40),
        ("busy", "running", 20),
        ("starting", "idle", 25),
    ];
    let entry = |name| running_since(if name == "cut-off" { 40 } else { 20 } * MINUTE);
    let state =
        with_sessions(rows.iter().map(|&(name, ..)| (format!("agent:a:acp:{name}"), entry(name))).collect());
    let database = shared(&state);
    database.execute("INSERT INTO gateway_boot_lifecycle VALUES (1, ?, NULL)", [NOW - 30 * MINUTE]).unwrap();
    for (name, word, minutes_ago) in rows {
        let insert = "INSERT INTO acp_sessions VALUES ('agent:a:acp:' || ?, NULL, 'acpx', ?, ?)";
        database.execute(insert, params![name, word, NOW - minutes_ago * MINUTE]).unwrap();
    }
    assert_eq!(found(&state), ["unverified agent:a:acp:cut-off", "unverified agent:a:acp:ended"]);
    assert!(state.statuses("").as_object().unwrap().values().all(|status| status == "running"));
}
