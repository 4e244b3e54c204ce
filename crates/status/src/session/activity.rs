//! What a run is doing or has left behind, as evidence and verdicts both hold it. Exports store these.

use std::ops::Not;

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use crate::field::timestamp;
use crate::finding::{Cause, provider_named_in};
use crate::time::Millis;

/// A live run is inside a tool call, or may be.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct ToolInUse {
    /// Absent if we did not see whether it is in one.
    pub name: Option<String>,
}

/// The latest calls of a live run, if they were all the same.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct RepeatedCall {
    pub tool: String,
    pub count: u32,
    #[serde(deserialize_with = "timestamp")]
    pub since: Option<Millis>,
}

/// A reply that its channel has not taken.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct OwedReply {
    #[serde(deserialize_with = "timestamp")]
    pub since: Option<Millis>,
    pub channel: Option<String>,
    /// The gateway has given up on it.
    pub is_lost: bool,
}

/// Why the last run ended badly.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct RunFailure {
    pub cause: Option<Cause>,
    /// The provider that refused it.
    pub provider: Option<String>,
    /// The end of the first of the failed runs that have followed each other up to this one.
    #[serde(deserialize_with = "timestamp")]
    pub since: Option<Millis>,
    /// The cause was read from the error's text.
    #[serde(skip_serializing_if = "Not::not")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub is_guessed: bool,
    /// The source counts the run as finished, but it gave no answer.
    #[serde(skip_serializing_if = "Not::not")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub is_empty_answer: bool,
}

impl RunFailure {
    /// Fills in what no structured field has said, from the error's text and the provider that was chosen.
    pub fn completed(mut self, error: Option<&str>, chosen_provider: Option<&str>) -> Self {
        if self.cause.is_none() {
            let cause = error.map_or(Cause::Unknown, Cause::of_error);
            (self.cause, self.is_guessed) = (Some(cause), cause != Cause::Unknown);
        }
        let named = error.and_then(provider_named_in).or(chosen_provider).map(str::to_owned);
        self.provider = self.provider.or(named).filter(|_| self.cause.is_some_and(Cause::is_refusal));
        self
    }
}
