//! What is known about an OpenClaw session beyond its row. Exports store it, so a change here changes their format.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::field::timestamp;
use crate::session::{BlockedBy, OwedReply, RepeatedCall, RunFailure, ToolInUse};
use crate::time::Millis;

/// The default is "nothing seen", as for a saved listing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct RunEvidence {
    /// The caller knows by other means that the session has a live run.
    #[serde(skip_serializing_if = "Not::not")]
    pub known_live: bool,
    /// The runs that have sent events and have not ended.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub open_run_ids: Vec<String>,
    #[serde(deserialize_with = "timestamp", skip_serializing_if = "Option::is_none")]
    pub open_run_heard_at: Option<Millis>,
    #[serde(skip_serializing_if = "Not::not")]
    pub awaits_approval: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub awaits_answer: bool,
    /// The latest event or transcript entry.
    #[serde(deserialize_with = "timestamp", skip_serializing_if = "Option::is_none")]
    pub active_at: Option<Millis>,
    /// The latest listing that showed a live run or sub-agent.
    #[serde(deserialize_with = "timestamp", skip_serializing_if = "Option::is_none")]
    pub listed_live_at: Option<Millis>,
    /// Since when we have watched it say `running` with no live run.
    #[serde(deserialize_with = "timestamp", skip_serializing_if = "Option::is_none")]
    pub idle_since: Option<Millis>,
    /// Since when its live run has made no progress, as far as we know. A retry is not progress.
    #[serde(deserialize_with = "timestamp", skip_serializing_if = "Option::is_none")]
    pub quiet_since: Option<Millis>,
    /// The start of a run that began since the gateway's boot, and has no finish in the audit log.
    #[serde(deserialize_with = "timestamp", skip_serializing_if = "Option::is_none")]
    pub unfinished_run_at: Option<Millis>,
    /// How we know that the run which the row describes ended blocked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub blocked_by: Option<BlockedBy>,
    /// The boot record, the task ledger or the like shows that none of its runs is alive.
    #[serde(skip_serializing_if = "Not::not")]
    pub is_proven_idle: bool,
    /// When its live run began. A retry moves the row's `startedAt`.
    #[serde(deserialize_with = "timestamp", skip_serializing_if = "Option::is_none")]
    pub run_started_at: Option<Millis>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tool: Option<ToolInUse>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repeated_call: Option<Box<RepeatedCall>>,
    /// How many calls of one tool the audit log shows in a row, while we have yet to hear whether they are the same.
    /// No rule uses it: it says that listening for longer may find a loop.
    #[serde(skip)]
    pub unconfirmed_calls: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub owed_reply: Option<Box<OwedReply>>,
    /// What structured fields say of the run that the row describes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure: Option<Box<RunFailure>>,
}
