//! A run as a gateway's logs tell of it. It never holds a prompt, a summary or a message.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use crate::ids;
use crate::openclaw::JobOutcome;
use crate::time::Millis;

ids! {
    PastRunOutcome {
        Ok = "ok",
        /// Also a job's run whose result was not delivered.
        Failed = "failed",
        Blocked = "blocked",
        TimedOut = "timed-out",
        Aborted = "aborted",
        Skipped = "skipped",
        /// No end is known: it is still running, it died with the gateway, or its end is on another page.
        Unfinished = "unfinished",
    }
}

/// Its times are on the source's clock, and it has at least one of them.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PastRun {
    /// The audit log's id, or [`PastRun::id_of_job_run`]. A job's run is in both logs, under two ids.
    pub run_id: String,
    /// The key of the row that lists its session.
    pub session_key: Option<String>,
    pub agent_id: Option<String>,
    pub job_id: Option<String>,
    pub job_name: Option<String>,
    /// Absent if it was refused before it began, or if its start is on another page.
    pub started_at: Option<Millis>,
    pub ended_at: Option<Millis>,
    pub outcome: PastRunOutcome,
    /// The gateway's own words. A run from the audit log has them only on the newest page of one session.
    pub error: Option<String>,
}

impl PastRunOutcome {
    pub fn of_job_run(outcome: JobOutcome, delivery_error: Option<&str>) -> Self {
        match (outcome, delivery_error) {
            (JobOutcome::Ok, None) => Self::Ok,
            (JobOutcome::Skipped, _) => Self::Skipped,
            (JobOutcome::Error, _) | (JobOutcome::Ok, Some(_)) => Self::Failed,
        }
    }

    pub fn is_failure(self) -> bool {
        matches!(self, Self::Failed | Self::Blocked | Self::TimedOut)
    }
}

impl PastRun {
    /// The scheduler gives most runs no id. `started_at` is also the job's `last_run_at`.
    pub fn id_of_job_run(job_id: &str, started_at: Millis) -> String {
        format!("cron:{job_id}:{started_at}")
    }

    /// When it began, or else when it ended.
    pub fn at(&self) -> Option<Millis> {
        self.started_at.or(self.ended_at)
    }

    pub fn length(&self) -> Option<Millis> {
        Some((self.ended_at? - self.started_at?).max(0))
    }

    /// Adds another record of the same run. A run that is retried has several starts and ends: it began at the
    /// first, and the latest says how it stands.
    pub fn merge(&mut self, mut other: Self) {
        if other.latest() > self.latest() {
            std::mem::swap(self, &mut other);
        }
        self.started_at = self.started_at.into_iter().chain(other.started_at).min();
        self.session_key = self.session_key.take().or(other.session_key);
        self.agent_id = self.agent_id.take().or(other.agent_id);
        self.job_id = self.job_id.take().or(other.job_id);
        self.job_name = self.job_name.take().or(other.job_name);
        self.error = self.error.take().or(other.error.filter(|_| self.outcome.is_failure()));
    }

    /// One for each run, newest first. Clients choose run ids, so two sessions can use the same one.
    pub fn merged(parts: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut parts = Vec::from_iter(parts);
        parts.sort_by_key(Self::latest);
        let mut by_id: BTreeMap<_, Self> = BTreeMap::new();
        for part in parts {
            let id = (part.run_id.clone(), part.session_key.clone());
            match by_id.get_mut(&id) {
                Some(run) => run.merge(part),
                None => drop(by_id.insert(id, part)),
            }
        }
        let mut runs = Vec::from_iter(by_id.into_values());
        runs.sort_by_key(|run| Reverse(run.at()));
        runs
    }

    /// An end comes after a start of the same millisecond.
    fn latest(&self) -> (Option<Millis>, bool) {
        (self.ended_at.or(self.started_at), self.ended_at.is_some())
    }
}
