//! Reasons not to take a projection at face value.

use crate::Problem;
use crate::lenient::tagged::tagged;

tagged! {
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
}

impl Warning {
    /// The key of the row that this is about, if it is about one and that has a key.
    pub fn row_key(&self) -> Option<&str> {
        match self {
            Self::UnreadableRow { key, .. } => key.as_deref(),
            _ => None,
        }
    }

    pub fn rows_may_be_missing(&self) -> bool {
        !matches!(self, Self::NoStatuses | Self::NoEvents | Self::NoAudit | Self::HostStopped)
    }
}
