//! Scheduled jobs, and when one has a finding.

use std::ops::Not;

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use crate::field::{length, timestamp};
use crate::finding::{Blame, Confidence, Finding, FindingEvidence, FindingKind, Subject, SubjectType};
use crate::ids;
use crate::session::{Policy, Presence, Row, RunFailure};
use crate::time::{Millis, expiry, within};

ids! {
    JobOutcome {
        Ok = "ok",
        Error = "error",
        Skipped = "skipped",
    }
}

/// A job without its prompt. Exports store it.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Job {
    pub id: String,
    pub name: Option<String>,
    pub agent_id: Option<String>,
    /// The key of the row that lists its runs.
    pub session_key: Option<String>,
    pub is_enabled: bool,
    /// The gateway switches such a job off after its run, however that went.
    #[serde(skip_serializing_if = "Not::not")]
    pub runs_once: bool,
    /// Set if it was the gateway that switched it off.
    #[serde(deserialize_with = "timestamp")]
    pub auto_disabled_at: Option<Millis>,
    #[serde(deserialize_with = "length")]
    pub timeout_ms: Option<Millis>,
    #[serde(deserialize_with = "timestamp")]
    pub next_run_at: Option<Millis>,
    /// Since when it is marked as running.
    #[serde(deserialize_with = "timestamp")]
    pub running_at: Option<Millis>,
    /// Whether a run of it is live, if the source can tell by other means than its session's row.
    pub is_run_live: Option<bool>,
    #[serde(deserialize_with = "timestamp")]
    pub last_run_at: Option<Millis>,
    pub last_outcome: Option<JobOutcome>,
    pub last_error: Option<String>,
    pub consecutive_errors: u32,
    /// What structured fields say of its failure. `since` is the start of the first run that failed.
    pub failure: RunFailure,
    /// Set if its last result could not be delivered.
    pub delivery_error: Option<String>,
    pub delivery_channel: Option<String>,
    /// The config mutes its finding.
    #[serde(skip_serializing_if = "Not::not")]
    pub muted: bool,
}

/// What a job is judged with.
pub struct JobContext<'a> {
    /// Its session's row, and whether a run is live there.
    pub session: Option<(&'a Row, Presence)>,
    pub is_scheduler_on: bool,
    pub policy: &'a Policy,
    pub now: Millis,
}

impl Job {
    pub fn is_running(&self) -> bool {
        self.running_at.is_some() || self.is_run_live == Some(true)
    }

    /// Why its last run failed, if it did. A run that was skipped changes nothing.
    pub fn run_failure(&self, session: Option<&Row>) -> Option<RunFailure> {
        let has_failed = match self.last_outcome {
            Some(JobOutcome::Error) => true,
            Some(JobOutcome::Ok) => false,
            Some(JobOutcome::Skipped) | None => self.consecutive_errors > 0,
        };
        let provider = session.and_then(|row| row.model_provider.as_deref());
        has_failed.then(|| self.failure.clone().completed(self.last_error.as_deref(), provider))
    }

    /// The first moment after `now` at which time alone could bring or end its finding.
    pub fn next_limit_at(&self, policy: &Policy, now: Millis) -> Option<Millis> {
        let stuck_at = self.running_at.map(|since| expiry(since, self.timeout(policy)));
        let overdue_at = self.next_run_at.map(|due_at| expiry(due_at, policy.grace));
        let limit_at =
            if self.is_enabled { stuck_at.or(overdue_at) } else { self.only_run_counts_until(policy) };
        limit_at.filter(|&at| at > now)
    }

    /// No later run will end the failure of a job that runs once, so time does.
    fn only_run_counts_until(&self, policy: &Policy) -> Option<Millis> {
        Some(expiry(self.last_run_at?, policy.recent))
            .filter(|_| self.runs_once && self.auto_disabled_at.is_none())
    }

    fn timeout(&self, policy: &Policy) -> Millis {
        self.timeout_ms.filter(|&timeout| timeout > 0).unwrap_or(policy.job_timeout)
    }

    /// The most serious of its troubles, and what that may follow from.
    pub fn finding(&self, context: &JobContext) -> Option<(Finding, Option<Blame>)> {
        let JobContext { session, is_scheduler_on, policy, now } = *context;
        let failure = self.run_failure(session.map(|(row, _)| row));
        let timeout = self.timeout(policy);
        let is_live =
            self.is_run_live == Some(true) || session.is_some_and(|(_, live)| live == Presence::Present);
        let is_past = |since: Option<Millis>, limit| since.is_some() && !within(since, limit, now);
        let (kind, since, limit_ms) = if !self.is_enabled && self.only_run_counts_until(policy) <= Some(now) {
            // One that its owner paused is no finding.
            (FindingKind::JobDisabled, Some(self.auto_disabled_at?), None)
        } else if is_past(self.running_at, timeout) && !is_live {
            (FindingKind::JobStuck, self.running_at, Some(timeout))
        } else if failure.is_some() || self.delivery_error.is_some() {
            (FindingKind::JobFailing, self.failure.since.or(self.last_run_at), None)
        } else if is_scheduler_on
            && self.is_enabled
            && self.running_at.is_none()
            && !is_live
            && is_past(self.next_run_at, policy.grace)
        {
            (FindingKind::JobOverdue, self.next_run_at, Some(policy.grace))
        } else {
            return None;
        };

        let subject = Subject {
            agent_id: self.agent_id.clone(),
            ..Subject::new(SubjectType::Job, &self.id, self.name.as_deref())
        };
        // With no record of the first failure, the latest would give each run a new id.
        let is_start_known = kind != FindingKind::JobFailing || self.failure.since.is_some();
        let mut finding = Finding::new(kind, subject, since, since.filter(|_| is_start_known));
        finding.evidence =
            FindingEvidence { limit_ms, session_key: self.session_key.clone(), ..FindingEvidence::default() };
        if kind == FindingKind::JobStuck && self.is_run_live.is_none() {
            finding.confidence = Confidence::Probable;
        }
        if matches!(kind, FindingKind::JobStuck | FindingKind::JobOverdue) {
            return Some((finding, None));
        }
        let evidence = &mut finding.evidence;
        let blame = match failure {
            Some(failure) => {
                (finding.cause, evidence.provider) = (failure.cause, failure.provider.clone());
                (evidence.error, evidence.consecutive_errors) =
                    (self.last_error.clone(), Some(self.consecutive_errors.max(1)));
                failure.provider.map(Blame::Provider)
            }
            None => {
                (evidence.error, evidence.channel) =
                    (self.delivery_error.clone(), self.delivery_channel.clone());
                evidence.is_delivery = self.delivery_error.as_ref().map(|_| true);
                self.delivery_channel.clone().map(Blame::Channel)
            }
        };
        // It stays off when the cause is over, so it needs a person in its own right.
        Some((finding, blame.filter(|_| kind == FindingKind::JobFailing)))
    }
}
