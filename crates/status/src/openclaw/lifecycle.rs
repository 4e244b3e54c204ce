//! From a run's lifecycle event to the status that OpenClaw 2026.9.6 stores, except that blocked stays blocked.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_with::{DefaultOnError, NoneAsEmptyString};

use crate::field::timestamp;
use crate::finding::Cause;
use crate::session::StoredStatus;
use crate::time::Millis;

/// The `data` of an `agent` event on the `lifecycle` stream. It also crosses from JavaScript as a value, so its
/// fields cannot use the helpers that need JSON text.
#[serde_with::apply(
    Option<String> => #[serde(deserialize_with = "serde_with::As::<DefaultOnError<NoneAsEmptyString>>::deserialize")],
    Option<bool> => #[serde(deserialize_with = "serde_with::As::<DefaultOnError>::deserialize")],
)]
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct LifecycleEvent {
    pub phase: Option<String>,
    pub status: Option<String>,
    pub stop_reason: Option<String>,
    pub liveness_state: Option<String>,
    pub timeout_phase: Option<String>,
    pub approval_id: Option<String>,
    pub aborted: Option<bool>,
    pub provider_started: Option<bool>,
    pub yielded: Option<bool>,
    #[serde(deserialize_with = "timestamp")]
    pub ended_at: Option<Millis>,
    #[serde(deserialize_with = "serde_with::As::<DefaultOnError>::deserialize")]
    pub started_at: Option<Millis>,
    pub error: Option<IgnoredAny>,
    #[serde(deserialize_with = "serde_with::As::<DefaultOnError>::deserialize")]
    error_observation: Option<ErrorObservation>,
    fallback_step_from_failure_reason: Option<String>,
    /// `<provider>/<model>`.
    fallback_step_from_model: Option<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct ErrorObservation {
    provider: Option<String>,
    failover_reason: Option<String>,
}

/// The status that the event leaves in the store, or `None` for a phase that changes nothing.
pub fn lifecycle_status(event: &LifecycleEvent) -> Option<StoredStatus> {
    match event.phase.as_deref()? {
        "start" => Some(StoredStatus::Running),
        "end" if event.has_yielded() => Some(StoredStatus::Running),
        "end" | "error" => Some(event.outcome()),
        _ => None,
    }
}

impl LifecycleEvent {
    /// Why the attempt failed and on which provider, if a structured field says.
    pub(super) fn cause(&self) -> Option<(Cause, Option<String>)> {
        let (reason, provider) = match &self.error_observation {
            Some(seen) => (&seen.failover_reason, seen.provider.as_deref()),
            None => {
                let model = self.fallback_step_from_model.as_deref().and_then(|it| it.split_once('/'));
                (&self.fallback_step_from_failure_reason, model.map(|(provider, _)| provider))
            }
        };
        Some((Cause::of_reason(reason.as_ref()?)?, provider.map(str::to_owned)))
    }

    /// The model ended its turn with nothing, and nobody had stopped it.
    pub(super) fn is_empty_answer(&self) -> bool {
        matches!(self.phase.as_deref(), Some("end" | "error"))
            && self.liveness_state.as_deref() == Some("abandoned")
            && self.stop_reason.as_deref() == Some("stop")
            && self.aborted != Some(true)
    }

    /// The run handed over to a sub-agent and will be resumed.
    fn has_yielded(&self) -> bool {
        self.yielded == Some(true)
            && self.liveness_state.as_deref() == Some("paused")
            && self.stop_reason.as_deref() == Some("end_turn")
            && self.aborted != Some(true)
            && !matches!(self.status.as_deref(), Some("cancelled" | "timed_out"))
            && self.timeout_phase.is_none()
            && self.error.is_none()
    }

    fn outcome(&self) -> StoredStatus {
        let stop = self.stop_reason.as_deref().unwrap_or_default();
        let status = self.status.as_deref().unwrap_or_default().to_ascii_lowercase();
        let liveness = self.liveness_state.as_deref().unwrap_or_default().trim().to_ascii_lowercase();
        let timeout_phase = self.timeout_phase.as_deref().unwrap_or_default().trim();

        let past_queue = matches!(timeout_phase, "preflight" | "provider" | "post_turn");
        let timed_out = past_queue
            || matches!(timeout_phase, "queue" | "gateway_draining")
            || stop == "timeout"
            || matches!(&*status, "timeout" | "timed_out");
        let called_off = matches!(&*status, "cancelled" | "canceled" | "aborted" | "superseded");
        let aborted = self.aborted == Some(true);
        let errored = self.phase.as_deref() == Some("error")
            || stop == "error"
            || matches!(&*status, "error" | "failed");
        let went_wrong = timed_out || called_off || aborted || errored;
        let cancelled = stop == "aborted"
            || (went_wrong && matches!(stop, "rpc" | "stop"))
            || (!timed_out && (called_off || (aborted && stop.is_empty())));

        if past_queue || (timed_out && self.provider_started == Some(true) && stop != "restart") {
            StoredStatus::Timeout
        } else if stop == "superseded" {
            StoredStatus::Killed
        } else if liveness == "blocked" {
            StoredStatus::Blocked
        } else if stop == "restart" {
            // Restart recovery resumes it.
            StoredStatus::Running
        } else if cancelled {
            StoredStatus::Killed
        } else if liveness == "abandoned" {
            StoredStatus::Failed
        } else if timed_out {
            StoredStatus::Timeout
        } else if went_wrong {
            StoredStatus::Failed
        } else {
            StoredStatus::Done
        }
    }
}
