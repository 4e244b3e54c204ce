//! How the connection to a source stands.

use serde::{Deserialize, Serialize};

use crate::source::Problem;
use crate::time::Millis;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Link {
    Connecting,
    Loading,
    Live,
    /// A state directory or database, read again as it changes.
    OnDisk,
    /// `retry_at` is on the reporter's clock, and absent when trying again cannot help.
    Down {
        problem: Problem,
        retry_at: Option<Millis>,
    },
    Saved,
    Demo,
}

impl Link {
    /// A picture of one moment, which no source keeps up to date.
    pub fn is_still(&self) -> bool {
        matches!(self, Self::Saved | Self::Demo)
    }

    pub fn is_loading(&self) -> bool {
        matches!(self, Self::Connecting | Self::Loading)
    }
}
