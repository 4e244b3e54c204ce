//! The gateway's register of sub-agent runs.

use std::collections::HashMap;

use runvitals_status::field::{text, timestamp, value};
use runvitals_status::time::Millis;
use rusqlite::Connection;
use serde::Deserialize;

use crate::sqlite;

const RUNS: &str = "SELECT child_session_key, requester_session_key, created_at, payload_json
    FROM subagent_runs ORDER BY created_at";

#[derive(Default)]
pub(super) struct Subagents {
    /// By the key of each sub-agent.
    latest: HashMap<String, SubagentRun>,
    /// By the key of each session that has a run with no end below it: when the newest of those was registered.
    awaiting: HashMap<String, Millis>,
}

pub(super) struct SubagentRun {
    parent: String,
    pub created_at: Millis,
    pub has_ended: bool,
    /// When it ended, unless it only paused or the gateway only stopped waiting for it.
    pub finished_at: Option<Millis>,
}

/// Later releases keep the end under `execution`, and some the whole record under `parentCompletion`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Payload {
    #[serde(deserialize_with = "value")]
    parent_completion: Option<Box<Payload>>,
    #[serde(deserialize_with = "value")]
    execution: Option<Box<Payload>>,
    #[serde(deserialize_with = "timestamp")]
    ended_at: Option<Millis>,
    #[serde(deserialize_with = "value")]
    outcome: Option<Outcome>,
    #[serde(deserialize_with = "text")]
    pause_reason: Option<String>,
}

#[derive(Deserialize)]
struct Outcome {
    status: String,
}

impl Subagents {
    pub fn read(database: &Connection) -> rusqlite::Result<Self> {
        let mut this = Self::default();
        if !sqlite::has_column(database, "subagent_runs", "payload_json")? {
            return Ok(this);
        }
        for row in database.prepare(RUNS)?.query_map([], |it| it.try_into())? {
            let (child, parent, created_at, json): (String, String, Millis, String) = row?;
            // A record that cannot be read proves nothing, and nor does the one before it.
            match serde_json::from_str(&json) {
                Ok(payload) => this.latest.insert(child, SubagentRun::new(parent, created_at, payload)),
                Err(_) => this.latest.remove(&child),
            };
        }
        for run in this.latest.values().filter(|run| !run.has_ended) {
            let parents = std::iter::successors(Some(run), |run| this.latest.get(&run.parent));
            // The bound is for a register whose parents form a circle.
            for SubagentRun { parent, .. } in parents.take(this.latest.len()) {
                let newest = this.awaiting.entry(parent.clone()).or_default();
                *newest = run.created_at.max(*newest);
            }
        }
        Ok(this)
    }

    pub fn latest_run_of(&self, key: &str) -> Option<&SubagentRun> {
        self.latest.get(key)
    }

    /// When the newest of this session's sub-agents that have not ended, or of theirs, was registered.
    pub fn awaited_by(&self, key: &str) -> Option<Millis> {
        self.awaiting.get(key).copied()
    }
}

impl SubagentRun {
    fn new(parent: String, created_at: Millis, payload: Payload) -> Self {
        let record = payload.parent_completion.as_deref().unwrap_or(&payload);
        let end = record.execution.as_deref().filter(|it| it.ended_at.is_some()).unwrap_or(record);
        let may_go_on =
            record.pause_reason.is_some() || end.outcome.as_ref().is_some_and(|it| it.status == "timeout");
        Self {
            parent,
            created_at,
            has_ended: end.ended_at.is_some(),
            finished_at: end.ended_at.filter(|_| !may_go_on),
        }
    }
}
