//! Matches a blocked run to the row that describes it.

use serde::Deserialize;

use crate::field::{text, timestamp};
use crate::{BlockedBy, Millis, Row, SECOND, StoredStatus, listed_key};

/// How far a row's end may be from an event's and still be the same end.
const SAME_END: Millis = SECOND;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BlockedRun {
    pub run_id: String,
    pub ended_at: Millis,
    pub known_by: BlockedBy,
}

/// The end of a run in OpenClaw's audit log, from `audit.list` or from its database.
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
    /// The run to look up for `row`, if the log could change its verdict.
    pub fn run_to_look_up(row: &Row) -> Option<&str> {
        row.last_run_id.as_deref().filter(|_| row.stored_status() == Some(&StoredStatus::Failed))
    }

    /// Whether this says that the run which `row` describes was blocked.
    pub fn blocks(&self, row: &Row) -> bool {
        self.blocked_run(row).is_some()
    }

    pub(crate) fn blocked_run(&self, row: &Row) -> Option<BlockedRun> {
        let agree = |ours: Option<&str>, theirs: Option<&str>| ours.zip(theirs).is_none_or(|(a, b)| a == b);
        let is_same_session = agree(self.session_key.as_deref().map(listed_key), Some(&row.key))
            && agree(self.session_id.as_deref(), row.session_id.as_deref())
            && agree(self.agent_id.as_deref(), row.agent_id.as_deref());
        let run = BlockedRun {
            run_id: self.run_id.clone()?,
            ended_at: self.occurred_at?,
            known_by: BlockedBy::Audit,
        };
        let is_blocked = self.status.as_deref() == Some("blocked");
        (is_blocked && is_same_session && Self::run_to_look_up(row).is_some() && run.is_run_of(row))
            .then_some(run)
    }
}
