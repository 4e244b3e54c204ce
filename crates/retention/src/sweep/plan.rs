//! Which archives go. Nothing here reads a disk or a clock.

use runvitals_status::Millis;

use super::listing::{Archive, Listing, MARKER_PREFIX};
use super::{Budget, Policy};
use crate::api::{Cause, Kind, Reason, Shortfall, total_bytes};

#[derive(Clone, Debug)]
pub struct Removal {
    pub(super) archive: Archive,
    pub(super) cause: Cause,
}

#[derive(Default)]
pub struct Plan {
    /// The names that a rule or the budget applies to, expired or not.
    pub scanned: usize,
    /// Oldest first.
    pub removals: Vec<Removal>,
    pub shortfall: Option<Shortfall>,
    pub(super) budget: Option<Budget>,
}

impl Plan {
    pub(super) fn of(listing: &Listing, policy: &Policy, now: Millis) -> Self {
        let budget = policy.budget();
        let is_expired = |it: &Archive| policy.age(it.reason).is_some_and(|age| now - it.archived_at > age);
        let mut counted = listing.usage.clone();
        counted.remove(&Kind::Leftovers);
        let expired: u64 = listing.archives.iter().filter(|it| is_expired(it)).map(|it| it.stat.bytes).sum();
        let mut remaining = total_bytes(&counted).saturating_sub(expired);

        let is_under_way =
            |budget: &Budget| remaining > budget.max || listing.markers.contains(&budget.marker());
        let target = budget.filter(is_under_way).map(|budget| budget.high_water);
        let mut removals = vec![];
        for archive in &listing.archives {
            let cause = if is_expired(archive) {
                Cause::Age
            } else if target.is_some_and(|target| remaining > target) {
                remaining = remaining.saturating_sub(archive.stat.bytes);
                Cause::Budget
            } else {
                continue;
            };
            removals.push(Removal { archive: archive.clone(), cause });
        }

        counted.retain(|&kind, tally| tally.bytes > 0 && Reason::ALL.iter().all(|it| it.kind() != kind));
        let unmet = target.filter(|&target| remaining > target);
        let is_scanned = |reason| budget.is_some() || policy.age(reason).is_some();
        Self {
            scanned: listing.named.iter().filter(|&(&reason, _)| is_scanned(reason)).map(|it| it.1).sum(),
            removals,
            shortfall: unmet.map(|high_water| Shortfall { high_water, remaining, held_by: counted }),
            budget,
        }
    }
}

impl Budget {
    /// The name of an empty file that says this eviction is under way. Without it, a run that was interrupted
    /// between the two marks would look, to the next, like a directory within its budget.
    pub(super) fn marker(&self) -> String {
        format!("{MARKER_PREFIX}{}-{}", self.max, self.high_water)
    }
}

impl Removal {
    pub fn bytes(&self) -> u64 {
        self.archive.stat.bytes
    }

    pub fn is_in_database(&self) -> bool {
        self.archive.in_database
    }
}
