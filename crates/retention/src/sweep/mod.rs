//! One directory, from its listing to its report.

mod apply;
mod disk;
mod listing;
mod name;
mod plan;
mod policy;
mod records;
mod units;

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

use runvitals_status::Millis;

pub use self::apply::Outcome;
pub use self::disk::{Dir, Disk, IN_FLIGHT, RealDisk, Stat, exists};
use self::listing::Listing;
pub use self::name::ArchiveName;
pub use self::plan::{Plan, Removal};
pub use self::policy::{Budget, Policy, Rule};
pub use self::units::{parse_age, parse_size};
use crate::api::{Directory, DirectoryPlan, Failure, FailureCode, File, Hold, Reason, Tally};

/// Hears of each file that has been dealt with.
pub type Progress<'a> = &'a (dyn Fn() + Sync);

/// A sessions directory, which need not exist yet.
#[derive(Clone, Debug, Default)]
pub struct Place {
    pub path: PathBuf,
    pub agents: Vec<String>,
    /// Databases and JSON stores that may refer to its files, besides those that its listing shows.
    pub stores: Vec<PathBuf>,
    pub hold: Option<Hold>,
    /// Why it must not be swept at all.
    pub error: Option<Failure>,
}

pub struct Survey {
    place: Place,
    listing: Result<Listing, Failure>,
}

/// Lists once for all of a policy's rules, and not at all if it has none.
pub fn sweep(
    disk: &dyn Disk,
    place: &Place,
    policy: &Policy,
    now: Millis,
    progress: Progress,
) -> Option<(Survey, Plan)> {
    let survey = (!policy.is_empty()).then(|| Survey::take(disk, place, progress))?;
    let plan = survey.plan(policy, now);
    Some((survey, plan))
}

impl Survey {
    pub fn take(disk: &dyn Disk, place: &Place, progress: Progress) -> Self {
        let listing = place.error.clone().map_or_else(|| Listing::take(disk, place, progress), Err);
        Self { place: place.clone(), listing }
    }

    pub fn plan(&self, policy: &Policy, now: Millis) -> Plan {
        self.prunable().map(|listing| Plan::of(listing, policy, now)).unwrap_or_default()
    }

    /// Removes those files of this survey's plan that are still what it listed.
    pub fn apply(&self, disk: &dyn Disk, plan: &Plan, progress: Progress) -> Outcome {
        let apply = |listing| apply::apply(disk, &self.place.path, listing, plan, progress);
        self.prunable().map(apply).unwrap_or_default()
    }

    fn prunable(&self) -> Option<&Listing> {
        self.listing.as_ref().ok().filter(|_| self.place.hold.is_none())
    }

    pub fn directory(&self) -> Directory {
        Directory {
            path: self.place.path.display().to_string(),
            agents: self.place.agents.clone(),
            usage: self.listing.as_ref().map(|listing| listing.usage.clone()).unwrap_or_default(),
            hold: self.place.hold,
            error: self.listing.as_ref().err().cloned(),
        }
    }

    pub fn summary(&self, plan: &Plan) -> DirectoryPlan {
        let mut planned = BTreeMap::<Reason, Tally>::new();
        for Removal { archive, .. } in &plan.removals {
            planned.entry(archive.reason).or_default().add(archive.stat.bytes);
        }
        DirectoryPlan { directory: self.directory(), planned, shortfall: plan.shortfall.clone() }
    }

    pub fn file(&self, Removal { archive, cause }: &Removal) -> File {
        File {
            directory: self.place.path.display().to_string(),
            name: archive.name.clone(),
            reason: archive.reason,
            cause: *cause,
            archived_at: archive.archived_at,
            bytes: archive.stat.bytes,
            in_database: archive.in_database,
        }
    }
}

impl Failure {
    pub fn new(code: FailureCode, path: &Path, cause: impl fmt::Display) -> Self {
        Self { code, path: path.display().to_string(), detail: format!("{cause:#}") }
    }
}
