//! One directory, from its listing to its report.

use runvitals_status::time::Millis;

use super::apply::{self, PruneOutcome};
use super::disk::{Disk, OnProgress};
use super::listing::DirListing;
use super::plan::{PrunePlan, Removal};
use super::rules::RetentionRules;
use super::sessions_dir::SessionsDir;
use crate::api::{DirectoryPlan, DirectoryUsage, DiskUsage, PlannedFile, StorageError};

pub struct MeasuredDir {
    place: SessionsDir,
    listing: Result<DirListing, StorageError>,
}

impl MeasuredDir {
    pub fn take(disk: &dyn Disk, place: &SessionsDir, progress: OnProgress) -> Self {
        let listing = place.error.clone().map_or_else(|| DirListing::take(disk, place, progress), Err);
        Self { place: place.clone(), listing }
    }

    pub fn plan(&self, rules: &RetentionRules, now: Millis) -> PrunePlan {
        self.prunable().map(|listing| PrunePlan::of(listing, rules, now)).unwrap_or_default()
    }

    /// Removes those files of a plan that are still what it listed, and still have to go.
    pub fn apply(&self, disk: &dyn Disk, plan: &PrunePlan, progress: OnProgress) -> PruneOutcome {
        let apply = |listing| apply::apply(disk, &self.place, listing, plan, progress);
        self.prunable().map(apply).unwrap_or_default()
    }

    fn prunable(&self) -> Option<&DirListing> {
        self.listing.as_ref().ok().filter(|_| self.place.hold.is_none())
    }

    pub fn directory(&self) -> DirectoryUsage {
        DirectoryUsage {
            path: self.place.path.display().to_string(),
            agents: self.place.agents.clone(),
            usage: self.listing.as_ref().map(|listing| listing.usage.clone()).unwrap_or_default(),
            largest: self.listing.as_ref().map(|listing| listing.largest.clone()).unwrap_or_default(),
            hold: self.place.hold,
            error: self.listing.as_ref().err().cloned(),
        }
    }

    pub fn summary(&self, plan: &PrunePlan) -> DirectoryPlan {
        let mut planned = DiskUsage::new();
        for Removal { file, .. } in &plan.removals {
            planned.entry(file.kind).or_default().add(file.stat.bytes);
        }
        DirectoryPlan { directory: self.directory(), planned, shortfall: plan.shortfall.clone() }
    }

    pub fn file(&self, Removal { file, cause }: &Removal) -> PlannedFile {
        PlannedFile {
            directory: self.place.path.display().to_string(),
            agents: self.place.agents.clone(),
            name: file.name.clone(),
            reason: file.kind,
            cause: *cause,
            archived_at: file.dated,
            bytes: file.stat.bytes,
            in_database: file.in_database,
        }
    }
}
