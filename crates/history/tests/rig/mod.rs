#![allow(dead_code, clippy::unwrap_used, reason = "each test file uses some of these helpers")]

#[path = "../../../status/tests/common/mod.rs"]
pub mod common;

use std::sync::Arc;

use runvitals_history::limits::HistoryLimits;
use runvitals_history::read::{HistoryExport, HistoryReader};
use runvitals_history::recording::{Moment, Recording};
use runvitals_status::action::{PastRun, PastRunOutcome};
use runvitals_status::report::Report;
use runvitals_status::session::job_of_key;
use runvitals_status::time::Millis;
use serde_json::{Value, json};
use tempfile::TempDir;

pub struct DataDir(pub TempDir);

impl DataDir {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn serve(&self) -> Recording {
        Recording::open(self.0.path(), HistoryLimits::default())
    }

    pub fn reader(&self) -> HistoryReader {
        HistoryReader::open(self.0.path()).unwrap().unwrap()
    }

    pub fn all(&self, now: Millis) -> HistoryExport {
        self.reader().export(0, now).unwrap()
    }
}

pub fn at(now: Millis) -> Moment {
    Moment { wall: now, reporter: now }
}

pub fn live(now: Millis, rows: Value) -> Report {
    common::live_at(now, &json!({"ts": now, "sessions": rows}))
}

pub fn follow(recording: &mut Recording, report: &Report, now: Millis) {
    recording.follow(&Arc::new(report.clone()), at(now)).unwrap();
    recording.tend(at(now)).unwrap();
}

pub fn ended(key: &str, status: &str, run_id: Option<&str>, (from, to): (Millis, Millis)) -> Value {
    json!({"key": key, "status": status, "lastRunId": run_id, "startedAt": from, "endedAt": to, "updatedAt": to, "hasActiveRun": false})
}

pub fn logged(key: &str, id: &str, outcome: PastRunOutcome, (from, to): (Millis, Millis)) -> PastRun {
    PastRun {
        run_id: id.to_owned(),
        session_key: Some(key.to_owned()),
        agent_id: None,
        job_id: job_of_key(key).map(str::to_owned),
        job_name: None,
        started_at: Some(from),
        ended_at: Some(to),
        outcome,
        error: None,
    }
}
