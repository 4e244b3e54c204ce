//! One row of `sessions.list`: the fields that we read, under upstream's names.

pub mod bounded;

use std::borrow::Cow;
use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};
use serde_with::skip_serializing_none;

use self::bounded::{strict, text, value};
use super::{identity_in, split_agent_key};
use crate::field::timestamp;
use crate::session::{Hold, ReportedStatus, StoredStatus};
use crate::time::{MINUTE, Millis};

const SKEW_TOLERATED: Millis = 2 * MINUTE;

/// The fields that decide between running and Stale are strict: guessing at one could call a healthy run dead,
/// so a wrong type makes the row unreadable. The rest are lenient. An absent field is not `false`.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Row {
    #[serde(deserialize_with = "strict")]
    pub key: String,
    /// The name of its source, where sources have names. It is ours, and read only from our own projections.
    #[serde(skip_deserializing)]
    pub source: Option<String>,
    /// A projection writes the verdict's status in its place.
    #[cfg_attr(feature = "typescript", ts(skip))]
    #[serde(deserialize_with = "strict", skip_serializing)]
    pub status: Option<ReportedStatus>,
    #[serde(deserialize_with = "timestamp")]
    pub updated_at: Option<Millis>,
    #[serde(deserialize_with = "timestamp")]
    pub started_at: Option<Millis>,
    #[serde(deserialize_with = "timestamp")]
    pub ended_at: Option<Millis>,
    pub has_active_run: Option<bool>,
    #[serde(deserialize_with = "strict")]
    pub active_run_ids: Option<Vec<String>>,
    pub aborted_last_run: Option<bool>,
    pub has_active_subagent_run: Option<bool>,
    #[serde(deserialize_with = "strict")]
    pub subagent_run_state: Option<String>,

    #[serde(deserialize_with = "text")]
    pub agent_id: Option<String>,
    #[serde(deserialize_with = "text")]
    pub session_id: Option<String>,
    #[serde(deserialize_with = "text")]
    pub kind: Option<String>,
    #[serde(deserialize_with = "text")]
    pub label: Option<String>,
    #[serde(deserialize_with = "text")]
    pub display_name: Option<String>,
    #[serde(deserialize_with = "text")]
    pub last_run_id: Option<String>,
    #[serde(deserialize_with = "text")]
    pub last_run_error: Option<String>,
    #[serde(deserialize_with = "text")]
    pub spawned_by: Option<String>,
    #[serde(deserialize_with = "text")]
    pub model_provider: Option<String>,
    #[serde(deserialize_with = "text")]
    pub model: Option<String>,
    #[serde(deserialize_with = "text")]
    pub channel: Option<String>,
    #[serde(deserialize_with = "text")]
    pub last_channel: Option<String>,
    #[serde(deserialize_with = "value")]
    pub total_tokens: Option<u32>,
    #[serde(deserialize_with = "value")]
    pub estimated_cost_usd: Option<Dollars>,
    #[serde(deserialize_with = "value")]
    pub child_sessions: Option<Vec<String>>,
    #[serde(deserialize_with = "value")]
    pub agent_runtime: Option<AgentRuntime>,
    // The parts that few rows have are boxed, since every row would otherwise hold room for them.
    #[serde(deserialize_with = "value")]
    pub goal: Option<Box<Goal>>,
    #[serde(deserialize_with = "value")]
    pub agent_status: Option<Box<AgentStatus>>,
    #[serde(deserialize_with = "value")]
    pub observer_digest: Option<Box<ObserverDigest>>,
    #[serde(deserialize_with = "bounded::lowercase")]
    pub restart_recovery_status: Option<String>,
    /// Present while the provider holds the session for review. Its content is left out.
    #[serde(deserialize_with = "value")]
    pub provider_review: Option<ProviderReview>,
    /// Whether a scheduled job is bound to it.
    #[serde(deserialize_with = "value")]
    pub has_automation: Option<bool>,
    #[serde(deserialize_with = "value")]
    pub worktree: Option<Box<Worktree>>,
    #[cfg_attr(feature = "typescript", ts(skip))]
    #[serde(deserialize_with = "value", skip_serializing)]
    pub acp: Option<Box<AcpMetadata>>,
    #[cfg_attr(feature = "typescript", ts(skip))]
    #[serde(deserialize_with = "value", skip_serializing)]
    pub archived: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Dollars(pub f64);

/// JSON has no NaN.
impl Eq for Dollars {}

#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct AgentRuntime {
    #[serde(deserialize_with = "text")]
    pub id: Option<String>,
    #[serde(deserialize_with = "text")]
    pub source: Option<String>,
}

#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Goal {
    #[serde(deserialize_with = "bounded::lowercase")]
    pub status: Option<String>,
    #[serde(deserialize_with = "text")]
    pub last_status_note: Option<String>,
}

#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct AgentStatus {
    #[serde(deserialize_with = "text")]
    pub note: Option<String>,
    #[serde(deserialize_with = "text")]
    pub attention: Option<String>,
    #[serde(deserialize_with = "timestamp")]
    pub expires_at: Option<Millis>,
}

#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct ObserverDigest {
    #[serde(deserialize_with = "text")]
    pub run_id: Option<String>,
    #[serde(deserialize_with = "bounded::lowercase")]
    pub health: Option<String>,
    #[serde(deserialize_with = "timestamp")]
    pub updated_at: Option<Millis>,
}

#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct AcpMetadata {
    #[serde(deserialize_with = "text")]
    pub backend: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ProviderReview {}

/// A git worktree that the gateway manages for the session.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Worktree {
    #[serde(deserialize_with = "text")]
    pub branch: Option<String>,
}

impl Row {
    pub fn identity(&self) -> Cow<'_, str> {
        identity_in(self.source.as_deref(), &self.key, self.agent_id.as_deref())
    }

    pub fn with_source(row: &Arc<Self>, source: Option<&str>) -> Arc<Self> {
        if row.source.as_deref() == source {
            return Arc::clone(row);
        }
        Arc::new(Self { source: source.map(str::to_owned), ..Self::clone(row) })
    }

    /// A row leaves its `status` out, for the projection to put the verdict's in its place. This puts it back.
    pub fn serialize_with_status<S: Serializer>(row: &Arc<Self>, output: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Whole<'a> {
            #[serde(flatten)]
            row: &'a Row,
            #[serde(skip_serializing_if = "Option::is_none")]
            status: Option<&'a ReportedStatus>,
        }
        Whole { row, status: row.status.as_ref() }.serialize(output)
    }

    /// What a person calls it, if anything.
    pub fn name(&self) -> Option<&str> {
        self.label.as_deref().or(self.display_name.as_deref())
    }

    pub fn agent(&self) -> Option<&str> {
        self.agent_id.as_deref().or_else(|| split_agent_key(&self.key).map(|(agent, _)| agent))
    }

    pub fn stored_status(&self) -> Option<&StoredStatus> {
        self.status.as_ref().map(ReportedStatus::stored)
    }

    pub fn says_running(&self) -> bool {
        self.stored_status() == Some(&StoredStatus::Running)
    }

    /// Every source leaves these out.
    pub fn is_archived(&self) -> bool {
        self.archived == Some(true)
    }

    pub fn has_ended(&self) -> bool {
        self.stored_status().is_some_and(StoredStatus::is_terminal)
    }

    pub fn has_live_run(&self) -> bool {
        self.has_active_run == Some(true) || self.active_run_ids.as_ref().is_some_and(|ids| !ids.is_empty())
    }

    pub fn has_live_subagent(&self) -> bool {
        self.has_active_subagent_run == Some(true)
            || self.subagent_run_state.as_ref().is_some_and(|state| state.eq_ignore_ascii_case("active"))
    }

    /// `hasActiveRun: false` alone proves nothing: 2026.6.6 says it of healthy API, cron and channel runs.
    pub fn proves_idle(&self) -> bool {
        self.has_active_run == Some(false) && self.active_run_ids.as_ref().is_some_and(Vec::is_empty)
    }

    /// Why it takes no more work, if it does not.
    pub fn hold(&self) -> Option<Hold> {
        let is_tombstoned = self.restart_recovery_status.as_deref() == Some(Hold::Tombstoned.id());
        is_tombstoned
            .then_some(Hold::Tombstoned)
            .or(self.provider_review.as_ref().map(|_| Hold::ProviderReview))
    }

    /// A sub-agent whose run is gone can be listed with no status at all.
    pub fn is_interrupted_subagent(&self) -> bool {
        self.status.is_none()
            && self.subagent_run_state.as_ref().is_some_and(|it| it.eq_ignore_ascii_case("interrupted"))
    }

    /// Whether its times are those of a run that is over, whatever its status says.
    pub fn has_recorded_end(&self) -> bool {
        self.ended_at.is_some() && self.ended_at >= self.started_at
    }

    /// When its last run ended, as near as the row tells.
    pub fn end_time(&self) -> Option<Millis> {
        self.ended_at.or(self.time())
    }

    /// Until when its times are too far ahead of the clock to be believed.
    pub fn skew_ends_at(&self) -> Option<Millis> {
        Some(self.updated_at.max(self.started_at).max(self.ended_at)? - SKEW_TOLERATED)
    }

    /// When the row itself last changed.
    pub fn time(&self) -> Option<Millis> {
        self.updated_at.or(self.started_at)
    }
}
