//! What OpenClaw's audit log says of runs and their tool calls.

use serde::Deserialize;

use crate::field::{text, timestamp};
use crate::session::{BlockedBy, RepeatedCall, Row, StoredStatus, listed_key};
use crate::time::{Millis, SECOND};

/// How far a row's end may be from an event's and still be the same end.
pub(super) const SAME_END: Millis = SECOND;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BlockedRun {
    pub run_id: String,
    pub ended_at: Millis,
    pub known_by: BlockedBy,
}

/// The start or end of a run in OpenClaw's audit log, from `audit.list` or from its database.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct AuditRecord {
    #[serde(deserialize_with = "text")]
    pub status: Option<String>,
    #[serde(deserialize_with = "text")]
    pub agent_id: Option<String>,
    #[serde(deserialize_with = "text")]
    pub session_key: Option<String>,
    #[serde(deserialize_with = "text")]
    pub session_id: Option<String>,
    #[serde(deserialize_with = "text")]
    pub run_id: Option<String>,
    #[serde(deserialize_with = "timestamp")]
    pub occurred_at: Option<Millis>,
}

/// The start or end of a tool call. The log has neither its arguments nor its result.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ToolRecord {
    #[serde(deserialize_with = "text")]
    status: Option<String>,
    #[serde(deserialize_with = "text")]
    tool_name: Option<String>,
    #[serde(deserialize_with = "timestamp")]
    occurred_at: Option<Millis>,
}

/// A run that the log shows to have started and not finished.
#[derive(Clone, Debug)]
pub struct LoggedRun {
    pub run_id: String,
    pub started_at: Millis,
    /// The latest, newest first.
    pub tools: Vec<ToolRecord>,
}

impl LoggedRun {
    /// The run that is live on `row`, among its session's records, newest first.
    pub fn live_in(records: &[AuditRecord], row: &Row, booted_at: Option<Millis>) -> Option<Self> {
        let run_id =
            records.first().filter(|it| !it.is_finish() && it.occurred_at >= booted_at)?.run_id.as_ref()?;
        // The record of a failure is late.
        if row.has_ended() && row.end_time() >= records[0].occurred_at {
            return None;
        }
        let attempts = records.iter().take_while(|it| !it.is_finish() && it.run_id.as_ref() == Some(run_id));
        let started_at = attempts.filter(|it| it.occurred_at >= booted_at).last()?.occurred_at?;
        Some(Self { run_id: run_id.clone(), started_at, tools: vec![] })
    }

    pub fn last_step_at(&self) -> Millis {
        self.tools.iter().filter_map(|record| record.occurred_at).fold(self.started_at, Millis::max)
    }
}

impl ToolRecord {
    /// The names of the calls that have no end.
    pub(super) fn open_in(newest_first: &[Self]) -> Vec<String> {
        let mut open: Vec<String> = vec![];
        for (record, name) in newest_first.iter().rev().filter_map(|it| Some((it, it.tool_name.as_ref()?))) {
            if record.is_start() {
                open.push(name.clone());
            } else if let Some(nth) = open.iter().position(|started| started == name) {
                open.remove(nth);
            }
        }
        open
    }

    /// The finished calls of the latest tool since any other was called.
    pub(super) fn last_of_one_tool(newest_first: &[Self]) -> Option<RepeatedCall> {
        let tool = newest_first.first()?.tool_name.as_ref()?;
        let of_tool = || newest_first.iter().take_while(|record| record.tool_name.as_ref() == Some(tool));
        let count = of_tool().filter(|record| !record.is_start()).count() as u32;
        Some(RepeatedCall { tool: tool.clone(), count, since: of_tool().last()?.occurred_at })
    }

    fn is_start(&self) -> bool {
        self.status.as_deref() == Some("started")
    }
}

impl BlockedRun {
    pub fn is_run_of(&self, row: &Row) -> bool {
        // Clients choose run ids and may reuse them, and 2026.6.6 lists none, so times are compared too.
        if row.started_at.is_some_and(|started| started > self.ended_at.saturating_add(SAME_END)) {
            return false;
        }
        match &row.last_run_id {
            Some(run_id) => *run_id == self.run_id,
            None => row.ended_at.is_none_or(|ended| (ended - self.ended_at).abs() <= SAME_END),
        }
    }
}

impl AuditRecord {
    pub fn is_finish(&self) -> bool {
        self.status.as_deref() != Some("started")
    }

    pub fn is_failure(&self) -> bool {
        matches!(self.status.as_deref(), Some("failed" | "blocked" | "timed_out"))
    }

    /// Whether the log could show that `row` is Blocked. With no [run id](Self::run_to_look_up), look up its key.
    pub fn could_block(row: &Row) -> bool {
        row.stored_status() == Some(&StoredStatus::Failed)
            && (row.last_run_id.is_some() || row.ended_at.or(row.started_at).is_some())
    }

    /// The id of the run that may have been blocked. 2026.7.35 lists none.
    pub fn run_to_look_up(row: &Row) -> Option<&str> {
        row.last_run_id.as_deref().filter(|_| row.stored_status() == Some(&StoredStatus::Failed))
    }

    /// Whether this says that the run which `row` describes was blocked.
    pub fn blocks(&self, row: &Row) -> bool {
        self.blocked_run(row).is_some()
    }

    /// Whether nothing in this says that it is about a session other than `row`'s.
    pub fn is_about(&self, row: &Row) -> bool {
        let agree = |ours: Option<&str>, theirs: Option<&str>| ours.zip(theirs).is_none_or(|(a, b)| a == b);
        agree(self.session_key.as_deref().map(listed_key), Some(&row.key))
            && agree(self.session_id.as_deref(), row.session_id.as_deref())
            && agree(self.agent_id.as_deref(), row.agent_id.as_deref())
    }

    pub(crate) fn blocked_run(&self, row: &Row) -> Option<BlockedRun> {
        let is_blocked = self.status.as_deref() == Some("blocked");
        let occurred_at =
            self.occurred_at.filter(|_| is_blocked && Self::could_block(row) && self.is_about(row))?;
        let ended_at = match row.last_run_id {
            Some(_) => occurred_at,
            None if self.session_key.is_some() && is_during_run(occurred_at, row) => {
                row.ended_at.unwrap_or(occurred_at)
            }
            None => return None,
        };
        let run = BlockedRun { run_id: self.run_id.clone()?, ended_at, known_by: BlockedBy::Audit };
        run.is_run_of(row).then_some(run)
    }
}

/// The log may date a run's end by its first error, and the row by its last.
fn is_during_run(at: Millis, row: &Row) -> bool {
    let earliest = row.started_at.or(row.ended_at.map(|ended| ended - SAME_END));
    Some(at) >= earliest && row.ended_at.is_none_or(|ended| at <= ended + SAME_END)
}
