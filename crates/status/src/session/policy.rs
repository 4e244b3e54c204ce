//! The adjustable limits.

use serde::{Deserialize, Serialize};

use crate::time::{DAY, HOUR, MINUTE, Millis, deserialize_duration};

pub(crate) const BLOCKED_NEEDS_ATTENTION_FOR: Millis = DAY;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Policy {
    /// How long a `running` row may lack a live run before it is Stale.
    #[serde(rename = "graceMs", deserialize_with = "deserialize_duration")]
    pub grace: Millis,
    /// How long an ACP session may be quiet before it is flagged `unverified`.
    #[serde(rename = "externalMs", deserialize_with = "deserialize_duration")]
    pub external: Millis,
    /// How long a live run may send no event before it is flagged `silent`.
    #[serde(rename = "silenceMs", deserialize_with = "deserialize_duration")]
    pub silence: Millis,
}

/// The limits that the operator chose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    pub grace: Option<Millis>,
    pub external: Option<Millis>,
    pub silence: Option<Millis>,
}

impl Default for Policy {
    fn default() -> Self {
        Self { grace: 5 * MINUTE, external: HOUR, silence: 10 * MINUTE }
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
        }
    }
}
