//! One row of `sessions.list`: the fields that we read, under upstream's names.

pub(crate) mod keys;
pub(crate) mod record;

use std::borrow::Cow;
use std::sync::Arc;

use serde::Serialize;

use self::record::record;
use crate::field::{text, timestamp, value};
use crate::key::split_agent_key;
use crate::{Millis, ReportedStatus, StoredStatus, identity};

/// The fields that decide between running and Stale are strict: guessing at one could call a healthy run dead,
/// so a wrong type makes the row unreadable. The rest are lenient. An absent field is not `false`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Row {
    pub key: String,
    /// The name of its source, where sources have names. It is ours, and read only from our own projections.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    /// A projection writes the verdict's status in its place.
    #[serde(skip_serializing)]
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub status: Option<ReportedStatus>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub updated_at: Option<Millis>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub started_at: Option<Millis>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ended_at: Option<Millis>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub has_active_run: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub active_run_ids: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aborted_last_run: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub has_active_subagent_run: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subagent_run_state: Option<String>,

    #[serde(skip_serializing_if = "Option::is_none")]
    pub agent_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub display_name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_run_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_run_error: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spawned_by: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub model_provider: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub model: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub child_sessions: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub agent_runtime: Option<AgentRuntime>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<Goal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub agent_status: Option<AgentStatus>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub observer_digest: Option<ObserverDigest>,
    /// Whether a scheduled job is bound to it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub has_automation: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub worktree: Option<Worktree>,
    #[serde(skip_serializing)]
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub acp: Option<AcpMetadata>,
    #[serde(skip_serializing)]
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub archived: Option<bool>,
}

record! { Row {
    "key" => key, "status" => status, "updatedAt" => updated_at: timestamp,
    "startedAt" => started_at: timestamp, "endedAt" => ended_at: timestamp, "hasActiveRun" => has_active_run,
    "activeRunIds" => active_run_ids, "abortedLastRun" => aborted_last_run,
    "hasActiveSubagentRun" => has_active_subagent_run, "subagentRunState" => subagent_run_state,
    "agentId" => agent_id: text, "sessionId" => session_id: text, "kind" => kind: text,
    "label" => label: text, "displayName" => display_name: text, "lastRunId" => last_run_id: text,
    "lastRunError" => last_run_error: text, "spawnedBy" => spawned_by: text,
    "modelProvider" => model_provider: text, "model" => model: text,
    "childSessions" => child_sessions: value, "agentRuntime" => agent_runtime: value, "goal" => goal: value,
    "agentStatus" => agent_status: value, "observerDigest" => observer_digest: value, "hasAutomation" => has_automation: value,
        "worktree" => worktree: value,
        "acp" => acp: value,
    "archived" => archived: value,
} }

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct AgentRuntime {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
}

record! { AgentRuntime {
    "id" => id: text, "source" => source: text,
} }

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Goal {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_status_note: Option<String>,
}

record! { Goal {
    "status" => status: text, "lastStatusNote" => last_status_note: text,
} }

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct AgentStatus {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attention: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expires_at: Option<Millis>,
}

record! { AgentStatus {
    "note" => note: text, "attention" => attention: text, "expiresAt" => expires_at: timestamp,
} }

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct ObserverDigest {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub run_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub health: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub updated_at: Option<Millis>,
}

record! { ObserverDigest {
    "runId" => run_id: text, "health" => health: text, "updatedAt" => updated_at: timestamp,
} }

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct AcpMetadata {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub backend: Option<String>,
}

record! { AcpMetadata {
    "backend" => backend: text,
} }

/// A git worktree that the gateway manages for the session.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Worktree {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub branch: Option<String>,
}

record! {
    Worktree {
        "branch" => branch: text,
    }
}

impl Row {
    pub fn identity(&self) -> Cow<'_, str> {
        let within_source = identity(&self.key, self.agent_id.as_deref());
        match &self.source {
            Some(source) => format!("{source}\n\n{within_source}").into(),
            None => within_source,
        }
    }

    pub(crate) fn with_source(row: &Arc<Self>, source: Option<String>) -> Arc<Self> {
        if row.source == source { Arc::clone(row) } else { Arc::new(Self { source, ..Self::clone(row) }) }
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
        self.has_active_subagent_run == Some(true) || self.subagent_run_state.as_deref() == Some("active")
    }

    /// `hasActiveRun: false` alone proves nothing: 2026.6.6 says it of healthy API, cron and channel runs.
    pub fn proves_idle(&self) -> bool {
        self.has_active_run == Some(false) && self.active_run_ids.as_ref().is_some_and(Vec::is_empty)
    }

    /// Whether its times are those of a run that is over, whatever its status says.
    pub fn has_recorded_end(&self) -> bool {
        self.ended_at.is_some() && self.ended_at >= self.started_at
    }

    /// When its last run ended, as near as the row tells.
    pub fn end_time(&self) -> Option<Millis> {
        self.ended_at.or(self.time())
    }

    /// When the row itself last changed.
    pub fn time(&self) -> Option<Millis> {
        self.updated_at.or(self.started_at)
    }
}
