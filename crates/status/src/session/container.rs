//! The parts of a verdict that only a session in a container has.

use serde::{Deserialize, Serialize};

use crate::field::timestamp;
use crate::ids;
use crate::time::Millis;

ids! {
    /// What the host's sweep decides about a running container.
    HostVerdict {
        Ok = "ok",
        SilentTooLong = "silent-too-long",
        ClaimStuck = "claim-stuck",
    }
}

/// The evidence that only a NanoClaw session has.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Facts {
    pub container_runs: bool,
    pub host_stopped: bool,
    /// The claim that is stuck, else the oldest.
    #[serde(deserialize_with = "timestamp")]
    pub claimed_at: Option<Millis>,
    /// For a turn that holds no claim: when its message was taken, or its tool call began.
    #[serde(default, deserialize_with = "timestamp")]
    pub turn_since: Option<Millis>,
    #[serde(deserialize_with = "timestamp")]
    pub heartbeat_at: Option<Millis>,
    pub tool: Option<String>,
    pub tries: u32,
    /// In a loop of wakes and stops: how often the container has stopped on the same message.
    pub loop_stops: Option<u32>,
    pub forecast: Option<Forecast>,
}

/// The host acts at its first tick after a time, and so up to a minute later.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Forecast {
    /// From when it will stop the container.
    #[serde(deserialize_with = "timestamp")]
    pub stop_at: Option<Millis>,
    /// It will start a container at its next tick.
    pub wakes: bool,
    /// The latest time from which that has been due.
    #[serde(default, deserialize_with = "timestamp")]
    pub wake_at: Option<Millis>,
    /// The number of the retry that comes next.
    pub retry: Option<u32>,
    /// When that retry is due, if it is already scheduled.
    #[serde(deserialize_with = "timestamp")]
    pub retry_at: Option<Millis>,
    /// It will mark a message as failed.
    pub gives_up: bool,
}
