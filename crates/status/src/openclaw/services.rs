//! What a source shows beside its sessions.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use crate::field::timestamp;
use crate::finding::{Checks, Finding};
use crate::openclaw::{Channel, Job, LostDeliveries};
use crate::session::{Row, job_of_key};
use crate::time::Millis;

/// Exports store it, so a change here changes their format.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Services {
    /// One that is absent is not offered. The report works out the state of the sessions' check.
    pub checks: Checks,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub jobs: Vec<Job>,
    pub is_scheduler_on: bool,
    /// The source's time when it listed the jobs. They are judged at that, so that old data makes none overdue.
    #[serde(deserialize_with = "timestamp")]
    pub jobs_as_of: Option<Millis>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub channels: Vec<Channel>,
    /// The same, for the channels.
    #[serde(deserialize_with = "timestamp")]
    pub channels_as_of: Option<Millis>,
    pub lost_deliveries: Option<LostDeliveries>,
    /// Findings that stand as they are, since their evidence is not at hand: those of a projection, or for a request.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub concluded: Vec<Finding>,
    /// How many more a projection had, that were muted.
    pub concluded_muted: usize,
}

impl Services {
    /// Those of two files that are opened as one source. Where both have the same thing, ours stands.
    pub fn join(mut self, other: Self) -> Self {
        for (check, state) in other.checks {
            self.checks.entry(check).and_modify(|ours| *ours = state.max(*ours)).or_insert(state);
        }
        extend_distinct(&mut self.jobs, other.jobs, |a, b| a.id == b.id);
        extend_distinct(&mut self.channels, other.channels, |a, b| {
            (&a.id, &a.account) == (&b.id, &b.account)
        });
        extend_distinct(&mut self.concluded, other.concluded, |a, b| a.id == b.id);
        Self {
            is_scheduler_on: self.is_scheduler_on || other.is_scheduler_on,
            jobs_as_of: self.jobs_as_of.into_iter().chain(other.jobs_as_of).min(),
            channels_as_of: self.channels_as_of.into_iter().chain(other.channels_as_of).min(),
            lost_deliveries: self.lost_deliveries.or(other.lost_deliveries),
            concluded_muted: self.concluded_muted.max(other.concluded_muted),
            ..self
        }
    }

    /// The job whose runs this row lists.
    pub fn job_of(&self, row: &Row) -> Option<&Job> {
        let id = job_of_key(&row.key)?;
        self.jobs.iter().find(|job| job.id == id)
    }
}

fn extend_distinct<T>(ours: &mut Vec<T>, mut theirs: Vec<T>, is_same: impl Fn(&T, &T) -> bool) {
    theirs.retain(|item| !ours.iter().any(|known| is_same(known, item)));
    ours.append(&mut theirs);
}
