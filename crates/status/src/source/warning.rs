//! Reasons not to take a projection at face value.

use serde::{Deserialize, Serialize};

use crate::session::Row;
use crate::source::Problem;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Warning {
    /// `index` counts from 0 in the source's order.
    UnreadableRow {
        index: usize,
        key: Option<String>,
        detail: String,
    },
    /// One agent's store in a state directory.
    UnreadableStore {
        path: String,
        detail: String,
    },
    /// Jobs, deliveries or approvals in a state directory. The check of them has failed.
    UnreadableRecords {
        path: String,
        detail: String,
    },
    /// A NanoClaw session whose own databases are busy, missing or damaged. Its status is `unknown`.
    UnreadableSession {
        key: String,
        detail: String,
    },
    /// The source has rows that we do not.
    MissingRows {
        listed: usize,
        total: Option<usize>,
    },
    /// The gateway runs without this agent, and leaves its sessions out. `hint` is its advice on the repair.
    AgentDegraded {
        agent: String,
        hint: Option<String>,
    },
    /// The gateway did not say which agents it has, so one may be degraded.
    AgentsUnchecked,
    /// The gateway lists only what one person may see.
    FilteredForUser,
    /// The listing was asked for only the sessions of the last `minutes`.
    OnlyRecent {
        minutes: u64,
    },
    /// A `sessions.json`, at `path`, has sessions that the database beside it lacks.
    UnimportedStore {
        path: String,
    },
    /// Files that were opened together hold different sessions under one `key`.
    DuplicateKey {
        key: String,
    },
    /// A database of a later release. It was read, since it has every column that we use.
    NewerSchema {
        path: String,
        version: i64,
    },
    /// The verdicts are for a time that the operator chose, and not the time of the data.
    TimeMoved,
    /// This many sessions may be Stale, and wait for their turn to be listened to.
    NotYetHeard {
        count: usize,
    },
    /// The first read is still under way.
    Loading,
    SourceDown {
        problem: Problem,
    },
    /// No row says anything about runs, as in the CLI output of 2026.6.6.
    NoStatuses,
    /// The gateway did not confirm our subscription, so changes arrive only by polling.
    NoEvents,
    /// The audit log could not be read or has not caught up, so a Blocked run may show as Failed.
    NoAudit,
    /// No NanoClaw host holds a lease, so no message is being taken in.
    HostStopped,
}

impl Warning {
    /// [`Self::NoStatuses`], if there are rows and none says anything about runs.
    pub fn if_no_statuses<'a>(rows: impl IntoIterator<Item = &'a Row>) -> Option<Self> {
        let mut rows = rows.into_iter().peekable();
        let says_nothing = |row: &Row| row.status.is_none() && row.has_active_run.is_none();
        (rows.peek().is_some() && rows.all(says_nothing)).then_some(Self::NoStatuses)
    }

    /// The key of the row that this is about, if it is about one and that has a key.
    pub fn row_key(&self) -> Option<&str> {
        match self {
            Self::UnreadableRow { key, .. } => key.as_deref(),
            _ => None,
        }
    }

    pub fn rows_may_be_missing(&self) -> bool {
        !matches!(
            self,
            Self::NewerSchema { .. }
                | Self::UnreadableRecords { .. }
                | Self::TimeMoved
                | Self::NotYetHeard { .. }
                | Self::NoStatuses
                | Self::NoEvents
                | Self::NoAudit
                | Self::HostStopped
        )
    }
}
