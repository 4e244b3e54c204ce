//! The adjustable limits.

use serde::{Deserialize, Serialize};

use crate::time::{DAY, HOUR, MINUTE, Millis, deserialize_duration};

/// Exports store it. One that lacks a limit is from before that limit existed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Policy {
    /// How long a `running` row may lack a live run before it is Stale. A reply or a job may be as late.
    #[serde(rename = "graceMs", deserialize_with = "deserialize_duration")]
    pub grace: Millis,
    /// How long an ACP session may be quiet before it is flagged `unverified`.
    #[serde(rename = "externalMs", deserialize_with = "deserialize_duration")]
    pub external: Millis,
    /// How long a live run may wait on its model before it is flagged `silent`.
    #[serde(rename = "silenceMs", deserialize_with = "deserialize_duration")]
    pub silence: Millis,
    /// The same, inside a tool.
    #[serde(rename = "toolSilenceMs", deserialize_with = "deserialize_duration")]
    pub tool_silence: Millis,
    /// How long one run may be live.
    #[serde(rename = "overrunMs", deserialize_with = "deserialize_duration")]
    pub overrun: Millis,
    /// How long a failed run or a lost reply stays a finding.
    #[serde(rename = "recentMs", deserialize_with = "deserialize_duration")]
    pub recent: Millis,
    /// How long a channel may be down while it tries to come back.
    #[serde(rename = "channelDownMs", deserialize_with = "deserialize_duration")]
    pub channel_down: Millis,
    /// For a job that has no timeout of its own.
    #[serde(rename = "jobTimeoutMs", deserialize_with = "deserialize_duration")]
    pub job_timeout: Millis,
    /// How many identical tool calls in a row are a loop.
    #[serde(rename = "loopCalls")]
    pub loop_calls: u32,
}

/// The limits that the operator chose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    pub grace: Option<Millis>,
    pub external: Option<Millis>,
    pub silence: Option<Millis>,
    pub tool_silence: Option<Millis>,
    pub overrun: Option<Millis>,
    pub recent: Option<Millis>,
    pub channel_down: Option<Millis>,
    pub job_timeout: Option<Millis>,
    pub loop_calls: Option<u32>,
}

impl Default for Policy {
    fn default() -> Self {
        Self {
            grace: 5 * MINUTE,
            external: HOUR,
            silence: 5 * MINUTE,
            tool_silence: 30 * MINUTE,
            overrun: 6 * HOUR,
            recent: DAY,
            channel_down: MINUTE,
            job_timeout: HOUR,
            loop_calls: 20,
        }
    }
}

impl Limits {
    pub fn grace(grace: Option<Millis>) -> Self {
        Self { grace, ..Self::default() }
    }

    /// These limits, and the defaults for the rest.
    pub fn policy(self) -> Policy {
        self.over(Policy::default())
    }

    /// These limits, and for the rest those that the data came with.
    pub fn over(self, base: Policy) -> Policy {
        Policy {
            grace: self.grace.unwrap_or(base.grace),
            external: self.external.unwrap_or(base.external),
            silence: self.silence.unwrap_or(base.silence),
            tool_silence: self.tool_silence.unwrap_or(base.tool_silence),
            overrun: self.overrun.unwrap_or(base.overrun),
            recent: self.recent.unwrap_or(base.recent),
            channel_down: self.channel_down.unwrap_or(base.channel_down),
            job_timeout: self.job_timeout.unwrap_or(base.job_timeout),
            loop_calls: self.loop_calls.unwrap_or(base.loop_calls),
        }
    }
}
