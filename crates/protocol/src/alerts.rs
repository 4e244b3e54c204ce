//! What a page is told of the alerts. None of it holds an address or a token.

use serde::{Deserialize, Serialize};

use crate::history::DatabaseFault;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct AlertsState {
    pub targets: Vec<AlertTargetState>,
    /// `None` if the config has no heartbeat.
    pub heartbeat: Option<HeartbeatState>,
    /// That of the queue's file.
    pub fault: Option<DatabaseFault>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct AlertTargetState {
    pub name: String,
    /// How many openings and resolutions it has not yet taken.
    pub queued: usize,
    /// Set while it keeps failing.
    pub failing: Option<DeliveryFault>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct HeartbeatState {
    /// Set while it keeps failing.
    pub failing: Option<DeliveryFault>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct DeliveryFault {
    pub kind: DeliveryFaultKind,
    /// Technical, and untranslated.
    pub detail: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DeliveryFaultKind {
    Refused,
    Unreachable,
    Timeout,
    Command,
    Secret,
}

impl DeliveryFaultKind {
    pub fn message_id(self) -> &'static str {
        match self {
            Self::Refused => "alerts-fault-refused",
            Self::Unreachable => "alerts-fault-unreachable",
            Self::Timeout => "alerts-fault-timeout",
            Self::Command => "alerts-fault-command",
            Self::Secret => "alerts-fault-secret",
        }
    }
}
