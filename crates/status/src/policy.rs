//! The adjustable limits.

use crate::{HOUR, MINUTE, Millis};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Policy {
    /// How long a `running` row may lack a live run before it is Stale.
    pub grace: Millis,
    /// How long an ACP session may be quiet before it is flagged `unverified`.
    pub external: Millis,
    /// How long a live run may send no event before it is flagged `silent`.
    pub silence: Millis,
}

impl Default for Policy {
    fn default() -> Self {
        Self { grace: 5 * MINUTE, external: HOUR, silence: 10 * MINUTE }
    }
}

impl Policy {
    /// The default policy, with whichever limits were given.
    pub fn or_default(grace: Option<Millis>, external: Option<Millis>, silence: Option<Millis>) -> Self {
        let default = Self::default();
        Self {
            grace: grace.unwrap_or(default.grace),
            external: external.unwrap_or(default.external),
            silence: silence.unwrap_or(default.silence),
        }
    }
}
