//! Which files go. Nothing here reads a disk or a clock.

use runvitals_status::time::Millis;

use super::listing::{DirListing, MARKER_PREFIX, RemovableFile};
use super::rules::{DiskBudget, RetentionRules};
use crate::api::{BudgetShortfall, DiskUsage, FileKind, RemovalCause, total_bytes};

#[derive(Clone, Debug)]
pub struct Removal {
    pub(super) file: RemovableFile,
    pub(super) cause: RemovalCause,
}

#[derive(Default)]
pub struct PrunePlan {
    /// The names that an age or the budget applies to, expired or not.
    pub scanned: usize,
    /// Oldest first.
    pub removals: Vec<Removal>,
    pub shortfall: Option<BudgetShortfall>,
    pub(super) rules: RetentionRules,
    pub(super) now: Millis,
}

impl PrunePlan {
    pub(super) fn of(listing: &DirListing, rules: &RetentionRules, now: Millis) -> Self {
        let is_expired = |it: &RemovableFile| rules.age(it.kind).is_some_and(|age| now - it.dated > age);
        let mut counted = listing.usage.clone();
        counted.retain(|kind, _| kind.counts_towards_budget());
        for file in listing.removable.iter().filter(|it| is_expired(it)) {
            counted.entry(file.kind).or_default().subtract(file.stat.bytes);
        }
        let mut remaining = total_bytes(&counted);

        let is_under_way =
            |budget: &DiskBudget| remaining > budget.max || listing.markers.contains(&budget.marker());
        let budget = rules.budget().filter(is_under_way);
        let shortfall = budget.and_then(|budget| shortfall(budget, counted));
        // Removing every archive for a size that stays out of reach would be a loss for nothing.
        let target = match &shortfall {
            Some(shortfall) => shortfall.can_meet_budget().then_some(shortfall.max_bytes),
            None => budget.map(|budget| budget.high_water),
        };

        let mut removals = vec![];
        for file in &listing.removable {
            let cause = if is_expired(file) {
                RemovalCause::Age
            } else if file.kind.is_archive() && target.is_some_and(|target| remaining > target) {
                remaining = remaining.saturating_sub(file.stat.bytes);
                RemovalCause::Budget
            } else {
                continue;
            };
            removals.push(Removal { file: file.clone(), cause });
        }

        let is_scanned =
            |kind: FileKind| (kind.is_archive() && rules.budget().is_some()) || rules.age(kind).is_some();
        let scanned = listing.named.iter().filter(|&(&kind, _)| is_scanned(kind)).map(|it| it.1).sum();
        Self { scanned, removals, shortfall, rules: rules.clone(), now }
    }

    /// The files that go for the budget, and not for their age.
    pub(super) fn evictions(&self) -> impl Iterator<Item = &Removal> {
        self.removals.iter().filter(|it| it.cause == RemovalCause::Budget)
    }
}

fn shortfall(budget: DiskBudget, mut held_by: DiskUsage) -> Option<BudgetShortfall> {
    held_by.retain(|kind, total| total.bytes > 0 && !kind.is_archive());
    let (remaining, DiskBudget { max, high_water }) = (total_bytes(&held_by), budget);
    (remaining > high_water).then_some(BudgetShortfall { max_bytes: max, high_water, remaining, held_by })
}

impl DiskBudget {
    /// The name of an empty file that says this eviction is under way. Without it, a run that was interrupted
    /// between the two marks would look, to the next, like a directory within its budget.
    pub(super) fn marker(&self) -> String {
        format!("{MARKER_PREFIX}{}-{}", self.max, self.high_water)
    }
}

impl Removal {
    pub fn bytes(&self) -> u64 {
        self.file.stat.bytes
    }

    pub fn is_in_database(&self) -> bool {
        self.file.in_database
    }
}
