//! Builds a state directory, and reads it.

#![allow(dead_code, reason = "each test file uses a part")]

use std::fs;
use std::path::{Path, PathBuf};

use runvitals_disk::Reader;
use runvitals_formats::projection::Projection;
use runvitals_status::report::Report;
use runvitals_status::session::Limits;
use runvitals_status::source::Warning;
use runvitals_status::time::{HOUR, Millis};
use rusqlite::{Connection, params};
use serde_json::{Value, json};
use tempfile::TempDir;

pub const NOW: Millis = 1_790_000_000_000;
pub const AGENT_SCHEMA: &str = "PRAGMA user_version = 23;
    CREATE TABLE session_nodes (session_key TEXT PRIMARY KEY, entry_json TEXT, entry_valid INTEGER);
    CREATE TABLE transcript_events (session_id TEXT, seq INTEGER, created_at INTEGER);";
pub const SHARED_SCHEMA: &str = "
    CREATE TABLE acp_sessions (session_key TEXT PRIMARY KEY, session_id TEXT, backend TEXT, updated_at INTEGER);
    CREATE TABLE agent_databases (agent_id, path, schema_version);
    CREATE TABLE config_health_entries (config_path, updated_at_ms);
    CREATE TABLE migration_sources (target_table, source_sha256);
    CREATE TABLE audit_events (kind, action, status, agent_id, session_key, session_id, run_id, occurred_at);";

pub struct State(TempDir);

impl State {
    pub fn new() -> Self {
        Self(TempDir::with_prefix("state ?#%é").unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        path
    }

    /// While the connection lives, all that it wrote is only in the log.
    pub fn database(&self, name: &str, schema: &str) -> Connection {
        let database = Connection::open(self.path(name)).unwrap();
        database
            .execute_batch(&format!("PRAGMA journal_mode = wal; PRAGMA wal_autocheckpoint = 0; {schema}"))
            .unwrap();
        database
    }

    pub fn agent(&self, id: &str, store: Value) -> Connection {
        self.agent_at(&format!("agents/{id}/agent/openclaw-agent.sqlite"), store)
    }

    pub fn agent_at(&self, name: &str, store: Value) -> Connection {
        let database = self.database(name, AGENT_SCHEMA);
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

    pub fn write(&self, name: &str, text: impl ToString) {
        fs::write(self.path(name), text.to_string()).unwrap();
    }

    pub fn report(&self, name: &str) -> Report {
        Reader::new(self.path(name)).read(NOW, &|_| ()).unwrap().judge(Limits::default(), None, NOW)
    }

    pub fn statuses(&self, name: &str) -> Value {
        let report = self.report(name);
        Projection::of(&report)
            .sessions
            .iter()
            .map(|it| (it.row.key.clone(), json!(it.verdict.status)))
            .collect()
    }

    pub fn warnings(&self, name: &str) -> Vec<Warning> {
        Projection::of(&self.report(name)).warnings
    }

    /// Why each store that was left out could not be read.
    pub fn left_out(&self, name: &str) -> Vec<String> {
        let detail = |warning| match warning {
            Warning::UnreadableStore { detail, .. } => detail,
            other => panic!("{other:?}"),
        };
        self.warnings(name).into_iter().map(detail).collect()
    }

    /// A shared database whose gateway ran in `dir`, and knew these databases of the agent `a`.
    pub fn register(&self, dir: &str, databases: &[&Path]) {
        let shared = self.database(&format!("{dir}/state/openclaw.sqlite"), SHARED_SCHEMA);
        let config = self.path(&format!("{dir}/openclaw.json"));
        shared.execute("INSERT INTO config_health_entries VALUES (?, 1)", [config.to_str()]).unwrap();
        for path in databases {
            shared.execute("INSERT INTO agent_databases VALUES ('a', ?, 23)", [path.to_str()]).unwrap();
        }
    }

    pub fn copy(&self, from: &str, to: &str, names: &[&str]) {
        for name in names {
            fs::copy(self.path(&format!("{from}/{name}")), self.path(&format!("{to}/{name}"))).unwrap();
        }
    }

    pub fn error(&self, name: &str) -> String {
        Reader::new(self.path(name)).read(NOW, &|_| ()).unwrap_err().to_string()
    }
}

pub fn old(session_id: &str, status: &str) -> Value {
    json!({"sessionId": session_id, "status": status, "updatedAt": NOW - HOUR, "lastRunId": "run"})
}
