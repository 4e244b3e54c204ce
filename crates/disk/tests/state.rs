//! State directories built here. `tests/gateways/disk.spec.mjs` reads those of real gateways.

#![allow(clippy::unwrap_used, reason = "test helpers")]

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use runvitals_status::*;
use rusqlite::{Connection, params};
use serde_json::{Value, json};
use tempfile::TempDir;

const NOW: Millis = 1_790_000_000_000;
const AGENT_SCHEMA: &str = "PRAGMA user_version = 23;
    CREATE TABLE session_nodes (session_key TEXT PRIMARY KEY, entry_json TEXT, entry_valid INTEGER);
    CREATE TABLE transcript_events (session_id TEXT, seq INTEGER, created_at INTEGER);";
const SHARED_SCHEMA: &str = "
    CREATE TABLE acp_sessions (session_key TEXT PRIMARY KEY, session_id TEXT, backend TEXT, updated_at INTEGER);
    CREATE TABLE audit_events (kind, action, status, agent_id, session_key, session_id, run_id, occurred_at);";

struct State(TempDir);

impl State {
    fn new() -> Self {
        Self(TempDir::with_prefix("state ?#%é").unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        path
    }

    /// While the connection lives, all that it wrote is only in the log.
    fn database(&self, name: &str, schema: &str) -> Connection {
        let database = Connection::open(self.path(name)).unwrap();
        database
            .execute_batch(&format!("PRAGMA journal_mode = wal; PRAGMA wal_autocheckpoint = 0; {schema}"))
            .unwrap();
        database
    }

    fn agent(&self, id: &str, store: Value) -> Connection {
        let database = self.database(&format!("agents/{id}/agent/openclaw-agent.sqlite"), AGENT_SCHEMA);
        for (key, entry) in store.as_object().unwrap() {
            let is_valid = if *entry == json!({}) { -1 } else { 1 };
            database
                .execute(
                    "INSERT INTO session_nodes VALUES (?, ?, ?)",
                    params![key, entry.to_string(), is_valid],
                )
                .unwrap();
        }
        database
    }

    fn write(&self, name: &str, text: impl ToString) {
        fs::write(self.path(name), text.to_string()).unwrap();
    }

    fn report(&self, name: &str) -> Report {
        runvitals_disk::read(&self.path(name), &|_| ()).unwrap().judge(Limits::default(), None, NOW)
    }

    fn statuses(&self, name: &str) -> Value {
        let report = self.report(name);
        report.projection.sessions.iter().map(|it| (it.row.key.clone(), json!(it.verdict.status))).collect()
    }

    fn error(&self, name: &str) -> String {
        runvitals_disk::read(&self.path(name), &|_| ()).unwrap_err().to_string()
    }
}

fn old(session_id: &str, status: &str) -> Value {
    json!({"sessionId": session_id, "status": status, "updatedAt": NOW - HOUR, "lastRunId": "run"})
}

fn contents(dir: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(dir).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

#[test]
fn it_reads_every_agent_in_either_generation_from_any_level() {
    let state = State::new();
    let _open = state.agent("new", json!({"agent:new:a": old("1", "interrupted"), "agent:new:deleted": {}}));
    state.write("agents/new/sessions/sessions.json", json!({"agent:new:leftover": old("2", "running")}));
    state.database(
        "agents/old/agent/openclaw-agent.sqlite",
        "PRAGMA user_version = 1; CREATE TABLE auth (secret);",
    );
    state.write(
        "agents/old/sessions/sessions.json",
        json!({"main": old("3", "running"), "global": old("4", "done")}),
    );
    state.write("agents/unused/agent/models.json", "{}");

    let all = json!({"agent:new:a": "failed", "agent:old:main": "stale", "global": "done"});
    assert_eq!((state.statuses(""), state.statuses("agents")), (all.clone(), all));
    assert!(state.report("").is_whole());
    for name in ["agents/new", "agents/new/sessions", "agents/new/agent/openclaw-agent.sqlite"] {
        assert_eq!(state.statuses(name), json!({"agent:new:a": "failed"}), "{name}");
    }
}

#[test]
fn it_reads_past_one_batch() {
    let state = State::new();
    state.agent("a", (0..1001).map(|index| (format!("agent:a:{index}"), old("s", "done"))).collect());
    assert_eq!(state.report("").projection.sessions.len(), 1001);
}

#[test]
fn a_transcript_entry_is_activity_and_a_file_time_is_not() {
    let state = State::new();
    let database = state
        .agent("a", json!({"agent:a:busy": old("busy", "running"), "agent:a:dead": old("dead", "running")}));
    database
        .execute("INSERT INTO transcript_events VALUES ('busy', 1, 5), ('busy', 2, ?)", [NOW - MINUTE])
        .unwrap();

    let mut moved = old("x", "running");
    moved["sessionFile"] = json!("/elsewhere/sessions/topic.jsonl");
    state.write(
        "agents/b/sessions/sessions.json",
        json!({"agent:b:busy": moved, "agent:b:dead": old("dead", "running")}),
    );
    let line = |age: Millis| json!({"timestamp": jiff::Timestamp::from_millisecond(NOW - age).unwrap().to_string(), "text": "x".repeat(100_000)});
    state.write(
        "agents/b/sessions/topic.jsonl",
        format!("{}\n{}\r\n{{\"timestamp\": \"20", line(DAY), line(MINUTE)),
    );
    state.write("agents/b/sessions/dead.jsonl", line(HOUR));

    let expected = json!({"agent:a:busy": "running", "agent:a:dead": "stale", "agent:b:busy": "running", "agent:b:dead": "stale"});
    assert_eq!(state.statuses(""), expected);
    assert_eq!(state.report("").projection.sessions[0].verdict.confidence, Confidence::Probable);
}

#[test]
fn blocked_comes_from_the_audit_record_of_that_very_run() {
    let state = State::new();
    state.agent("a", json!({"agent:a:blocked": old("1", "failed"), "agent:a:other": old("2", "failed")}));
    assert!(state.report("").source.blind_spots.contains(&BlindSpot::Blocked));

    let record = "INSERT INTO audit_events VALUES ('agent_run', 'agent.run.finished', 'blocked', 'a', 'agent:a:blocked', '1', 'run', ?)";
    state.database("state/openclaw.sqlite", SHARED_SCHEMA).execute(record, [NOW - HOUR]).unwrap();
    for name in ["", "agents/a/agent/openclaw-agent.sqlite"] {
        assert_eq!(state.statuses(name), json!({"agent:a:blocked": "blocked", "agent:a:other": "failed"}));
    }

    state.write("state/openclaw.sqlite", "damaged, and long enough to be taken for a header. ".repeat(9));
    assert_eq!(state.report("").projection.warnings, [Warning::NoAudit]);
}

#[test]
fn acp_metadata_applies_only_to_its_own_session() {
    let state = State::new();
    let entry = json!({"sessionId": "s", "lifecycleRevision": "rev", "sessionStartedAt": NOW});
    let names = ["encoded", "plain", "unowned", "other-id", "before-reset"];
    state.agent("a", names.iter().map(|name| (format!("agent:a:acp:{name}"), entry.clone())).collect());
    let shared = state.database("state/openclaw.sqlite", SHARED_SCHEMA);
    let rows = [
        ("@acp:v1:WyJhIiwiYWdlbnQ6YTphY3A6ZW5jb2RlZCJd", Some("rev"), 1),
        ("agent:a:acp:plain", Some("s"), NOW),
        ("agent:a:acp:unowned", None, 1),
        ("agent:a:acp:other-id", Some("other"), NOW),
        ("agent:a:acp:before-reset", Some("s"), NOW - 1),
    ];
    for row in rows {
        shared.execute("INSERT INTO acp_sessions VALUES (?, ?, 'mine', ?)", row).unwrap();
    }
    let sessions = state.report("").projection.sessions;
    let is_overlaid =
        |it: &&Session| it.row.agent_runtime.as_ref().is_some_and(|it| it.id.as_deref() == Some("mine"));
    let overlaid: Vec<_> = sessions.iter().filter(is_overlaid).map(|it| &it.row.key[12..]).collect();
    assert_eq!(overlaid, ["encoded", "plain", "unowned"]);
}

#[test]
fn it_sees_the_log_and_changes_no_file_however_the_database_was_copied() {
    let state = State::new();
    let writer = state.agent("a", json!({"agent:a:x": old("s", "done")}));
    let original = "agents/a/agent/openclaw-agent.sqlite";
    let assert_untouched = |dir: &str| {
        let before = contents(&state.path(dir));
        assert_eq!(state.statuses(dir), json!({"agent:a:x": "done"}), "{dir}");
        assert!(contents(&state.path(dir)) == before, "{dir}");
    };
    for suffix in ["", "-wal"] {
        let copy = state.path(&format!("without-shm/openclaw-agent.sqlite{suffix}"));
        fs::copy(state.path(&format!("{original}{suffix}")), copy).unwrap();
    }
    assert_untouched("without-shm");
    drop(writer);
    assert_eq!(contents(&state.path("agents/a/agent")).len(), 1);
    assert_untouched("agents/a/agent");
}

#[test]
fn it_reads_while_a_writer_is_in_a_transaction_and_notices_the_commit() {
    let state = State::new();
    let writer = state.agent("a", json!({"agent:a:x": old("s", "done")}));
    writer.execute_batch("BEGIN IMMEDIATE; DELETE FROM session_nodes;").unwrap();
    assert_eq!(state.statuses(""), json!({"agent:a:x": "done"}));
    let before = runvitals_disk::stamp(&state.path(""));
    assert_eq!(runvitals_disk::stamp(&state.path("")), before);
    writer.execute_batch("COMMIT").unwrap();
    assert_ne!(runvitals_disk::stamp(&state.path("")), before);
    assert_eq!(state.statuses(""), json!({}));
}

#[test]
fn an_unknown_schema_or_a_directory_with_no_store_is_an_error() {
    let changes = [
        ("PRAGMA user_version = 24", "version 24: the newest known is 23"),
        ("DROP TABLE session_nodes", "no session_nodes table"),
        ("ALTER TABLE session_nodes DROP COLUMN entry_json", "no such column: entry_json"),
    ];
    for (change, message) in changes {
        let state = State::new();
        state.agent("a", json!({})).execute_batch(change).unwrap();
        assert!(state.error("").contains(message), "{}", state.error(""));
    }
    assert!(State::new().error("").contains("no OpenClaw session store"));
}

#[test]
fn one_broken_store_leaves_the_others_and_makes_the_result_incomplete() {
    let state = State::new();
    state.write("agents/bad/sessions/sessions.json", "");
    assert!(state.error("").ends_with("sessions.json: it is empty"));
    state.agent("good", json!({"agent:good:x": old("s", "done")}));
    let projection = state.report("").projection;
    assert_eq!((projection.sessions.len(), projection.complete), (1, false));
}
