//! A job as OpenClaw lists and stores it.

use serde::Deserialize;

use crate::field::{text, timestamp, value};
use crate::finding::Cause;
use crate::openclaw::{Job, JobOutcome};
use crate::session::{RunFailure, as_listed};
use crate::time::{Millis, SECOND, duration};

/// An item of `cron.list` or of `cron/jobs.json`. Decode it with `serde_json::from_str`.
#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct JobRecord {
    #[serde(alias = "jobId")]
    pub id: String,
    #[serde(deserialize_with = "text")]
    pub name: Option<String>,
    #[serde(deserialize_with = "text")]
    pub agent_id: Option<String>,
    #[serde(deserialize_with = "text")]
    pub effective_agent_id: Option<String>,
    pub enabled: Option<bool>,
    #[serde(deserialize_with = "text")]
    pub session_target: Option<String>,
    #[serde(deserialize_with = "value")]
    schedule: Option<Schedule>,
    #[serde(deserialize_with = "value")]
    payload: Option<Payload>,
    #[serde(deserialize_with = "value")]
    delivery: Option<Delivery>,
    pub state: JobState,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct JobState {
    #[serde(deserialize_with = "timestamp")]
    next_run_at_ms: Option<Millis>,
    #[serde(deserialize_with = "timestamp")]
    running_at_ms: Option<Millis>,
    #[serde(deserialize_with = "timestamp")]
    last_run_at_ms: Option<Millis>,
    #[serde(deserialize_with = "value")]
    last_run_status: Option<JobOutcome>,
    /// The older name of the same.
    #[serde(deserialize_with = "value")]
    last_status: Option<JobOutcome>,
    #[serde(deserialize_with = "text")]
    last_error: Option<String>,
    #[serde(deserialize_with = "text")]
    last_error_reason: Option<String>,
    #[serde(deserialize_with = "value")]
    consecutive_errors: Option<f64>,
    #[serde(deserialize_with = "text")]
    last_delivery_error: Option<String>,
    #[serde(deserialize_with = "value")]
    auto_disabled: Option<AutoDisabled>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Payload {
    timeout_seconds: Option<f64>,
}

#[derive(Debug, Deserialize)]
struct Schedule {
    kind: String,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
struct Delivery {
    #[serde(deserialize_with = "text")]
    channel: Option<String>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct AutoDisabled {
    #[serde(deserialize_with = "timestamp")]
    at_ms: Option<Millis>,
}

impl From<JobRecord> for Job {
    fn from(record: JobRecord) -> Self {
        let JobRecord { id, name, state, .. } = record;
        let agent_id = record.effective_agent_id.or(record.agent_id);
        let agent = agent_id.as_deref().unwrap_or("main");
        let session_key = match record.session_target.as_deref().unwrap_or("isolated") {
            "isolated" => Some(format!("agent:{agent}:cron:{id}")),
            target => target.strip_prefix("session:").and_then(|key| as_listed(key, Some(agent))),
        };
        let consecutive_errors = state.consecutive_errors.map_or(0, |count| count as u32);
        let failure = RunFailure {
            cause: state.last_error_reason.as_deref().and_then(Cause::of_reason),
            since: state.last_run_at_ms.filter(|_| consecutive_errors == 1),
            ..RunFailure::default()
        };
        Self {
            id,
            name,
            session_key,
            agent_id,
            is_enabled: record.enabled != Some(false),
            runs_once: record.schedule.is_some_and(|schedule| schedule.kind == "at"),
            auto_disabled_at: state.auto_disabled.map(|it| it.at_ms.or(state.last_run_at_ms).unwrap_or(1)),
            timeout_ms: record.payload.and_then(|it| duration(it.timeout_seconds? * SECOND as f64)),
            next_run_at: state.next_run_at_ms,
            running_at: state.running_at_ms,
            is_run_live: None,
            last_run_at: state.last_run_at_ms,
            last_outcome: state.last_run_status.or(state.last_status),
            last_error: state.last_error,
            consecutive_errors,
            failure,
            delivery_error: state.last_delivery_error,
            delivery_channel: record.delivery.and_then(|it| it.channel),
            muted: false,
        }
    }
}
