//! What a session's files say. Exports store it, so a change here changes their format.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::Turns;
use crate::field::timestamp;
use crate::ids;
use crate::time::{Millis, SECOND};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct State {
    /// Its own databases could not be read, so its messages are not known.
    pub unreadable: bool,
    pub container_runs: bool,
    /// When its host stopped, or will count as stopped unless it renews its lease. Only later releases record it.
    #[serde(deserialize_with = "timestamp")]
    pub host_until: Option<Millis>,
    /// Its host removed the files that it keeps while it runs. Its containers live on.
    #[serde(skip_serializing_if = "Not::not")]
    pub host_has_left: bool,
    /// When the host started or adopted the container. Only later releases record it.
    #[serde(deserialize_with = "timestamp")]
    pub started_at: Option<Millis>,
    /// Stands in for `started_at`: the container was woken at or before this.
    #[serde(deserialize_with = "timestamp")]
    pub woken_by: Option<Millis>,
    #[serde(deserialize_with = "timestamp")]
    pub heartbeat_at: Option<Millis>,
    pub tool: Option<String>,
    pub tool_timeout_ms: Option<Millis>,
    /// The claimed messages in the order of their claims, then the others that can matter.
    pub messages: Vec<Inbound>,
    /// How often we have watched the container stop with the same message unfinished.
    pub stops_seen: u32,
    /// Absent from an export of version 2, which is judged by its claims and messages alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turns: Option<Turns>,
    /// The newest question that nobody has answered.
    #[serde(deserialize_with = "timestamp", skip_serializing_if = "Option::is_none")]
    pub asked_at: Option<Millis>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub approvals: Vec<Approval>,
}

/// A request that waits for its owner's decision. It holds up no turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Approval {
    #[serde(deserialize_with = "timestamp")]
    pub asked_at: Option<Millis>,
    #[serde(deserialize_with = "timestamp")]
    pub expires_at: Option<Millis>,
}

/// A message to the agent, without its id or text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Inbound {
    pub progress: Progress,
    /// False for context, which wakes no container.
    pub wakes: bool,
    /// It is a task that still holds its schedule, which passes to the next occurrence once there is one.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub recurs: bool,
    pub tries: u32,
    #[serde(deserialize_with = "timestamp")]
    pub received_at: Option<Millis>,
    #[serde(deserialize_with = "timestamp")]
    pub not_before: Option<Millis>,
    pub ack: Option<Ack>,
    /// Absent also when the claim's time cannot be read.
    #[serde(deserialize_with = "timestamp")]
    pub claimed_at: Option<Millis>,
}

ids! {
    /// The host's word on a message. One that is being worked on is still pending.
    Progress {
        Pending = "pending",
        /// Completed, paused or deleted: the host has no more to do with it.
        Completed = "completed",
        Failed = "failed",
    }
}

ids! {
    /// The container's word on a message.
    Ack {
        Claimed = "claimed",
        Finished = "finished",
    }
}

/// A message that is no longer there, as a claim may name.
impl Default for Inbound {
    fn default() -> Self {
        let progress = Progress::Completed;
        Self {
            progress,
            wakes: false,
            recurs: false,
            tries: 0,
            received_at: None,
            not_before: None,
            ack: None,
            claimed_at: None,
        }
    }
}

impl State {
    pub fn claims(&self) -> impl Iterator<Item = &Inbound> {
        self.messages.iter().filter(|message| message.is_claimed())
    }

    pub fn has_claim(&self) -> bool {
        self.claims().next().is_some()
    }

    /// As recorded, else by the stand-in.
    pub(super) fn woken_at(&self) -> Option<Millis> {
        self.started_at.or(self.woken_by)
    }

    pub(super) fn lease_has_ended(&self, now: Millis) -> bool {
        self.host_until.is_some_and(|until| until <= now)
    }

    /// The messages that are being worked on, are due, or wait for a retry.
    pub(super) fn unfinished(&self, now: Millis) -> impl Iterator<Item = &Inbound> {
        self.messages
            .iter()
            .filter(move |it| it.is_open() && (it.is_claimed() || it.is_due(now) || it.tries > 0))
    }
}

impl Inbound {
    pub fn is_claimed(&self) -> bool {
        self.ack == Some(Ack::Claimed)
    }

    /// The host takes up to a tick to notice that the container has finished a message.
    pub(super) fn is_open(&self) -> bool {
        self.progress == Progress::Pending && self.ack != Some(Ack::Finished)
    }

    pub(super) fn is_due(&self, now: Millis) -> bool {
        self.is_open() && self.wakes && self.due_at().is_none_or(|due| due <= now)
    }

    /// The host compares whole seconds.
    pub(super) fn due_at(&self) -> Option<Millis> {
        self.not_before.map(|time| time - time % SECOND)
    }

    /// When it last began to wait for a container.
    pub(super) fn waits_since(&self) -> Option<Millis> {
        self.not_before.max(self.received_at)
    }
}
