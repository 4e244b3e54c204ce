//! Carries out a plan, which may be minutes old, so everything that it rests on is looked at again.

use std::collections::HashSet;
use std::io;
use std::path::Path;

use cap_std::fs::OpenOptions;

use super::disk::{self, Dir, Disk, OnProgress, in_parallel, unless_gone};
use super::listing::{DirListing, RemovableFile};
use super::plan::{PrunePlan, Removal};
use super::records::StoreRecords;
use super::sessions_dir::SessionsDir;
use crate::api::{PruneSummary, RemovalCause, StorageError, StorageErrorCode};

#[derive(Default)]
pub struct PruneOutcome {
    pub removed: Vec<Removal>,
    pub vanished: usize,
    /// Kept, because they are no longer what was listed, or the budget no longer needs them gone.
    pub changed: Vec<Removal>,
    pub failures: Vec<StorageError>,
}

enum RemovalResult {
    Removed,
    Vanished,
    Changed,
}

pub(super) fn apply(
    disk: &dyn Disk,
    place: &SessionsDir,
    listing: &DirListing,
    plan: &PrunePlan,
    progress: OnProgress,
) -> PruneOutcome {
    let (path, mut outcome) = (&place.path, PruneOutcome::default());
    if plan.removals.is_empty() && listing.markers.is_empty() {
        return outcome;
    }
    let opened = reopen(path, listing).and_then(|it| Ok((it, still_to_evict(disk, place, plan)?)));
    let ((dir, records), to_evict) = match opened {
        Ok(opened) => opened,
        Err(failure) => return PruneOutcome { failures: vec![failure], ..outcome },
    };
    let mut remove_all = |removals: &[&Removal]| {
        let results = in_parallel(removals, |it| {
            let is_due = it.cause == RemovalCause::Age || to_evict.contains(&it.file.name);
            let result = remove(disk, &dir, &records, &it.file, is_due);
            progress();
            result
        });
        removals.iter().zip(results).for_each(|(removal, result)| outcome.note(path, removal, result));
    };

    let (evicted, others): (Vec<_>, Vec<_>) = plan
        .removals
        .iter()
        .partition(|it| it.cause == RemovalCause::Budget && to_evict.contains(&it.file.name));
    remove_all(&others);
    // Pruning by age alone does not finish an eviction that was interrupted.
    let budget = plan.rules.budget();
    let mut markers = if budget.is_some() { listing.markers.clone() } else { vec![] };
    if let Some((budget, (newest, older))) = budget.zip(evicted.split_last()) {
        // A disk too full for the marker needs the eviction all the more.
        if dir.open_with(budget.marker(), OpenOptions::new().write(true).create_new(true)).is_ok() {
            markers.push(budget.marker());
        }
        remove_all(older);
        // It goes last, so that a run that is cut short stays above the mark, and the next plans all the rest.
        remove_all(&[newest]);
    }
    for marker in markers {
        if let Err(cause) = unless_gone(dir.remove_file(&marker)) {
            outcome.failures.push(StorageError::new(StorageErrorCode::Removal, &path.join(marker), cause));
        }
    }
    outcome.removed.sort_by(|a, b| a.file.by_age(&b.file));
    outcome
}

/// Lists again, since space may have been freed meanwhile, or the budget have gone out of reach.
fn still_to_evict(
    disk: &dyn Disk,
    place: &SessionsDir,
    plan: &PrunePlan,
) -> Result<HashSet<String>, StorageError> {
    if plan.evictions().next().is_none() {
        return Ok(HashSet::new());
    }
    let current = PrunePlan::of(&DirListing::take(disk, place, &|| {})?, &plan.rules, plan.now);
    Ok(current.evictions().map(|it| it.file.name.clone()).collect())
}

fn reopen(path: &Path, listing: &DirListing) -> Result<(Dir, StoreRecords), StorageError> {
    let replaced = |cause: io::Error| StorageError::new(StorageErrorCode::Replaced, path, cause);
    let (dir, identity) = disk::open(path).map_err(replaced)?;
    if listing.identity != Some(identity) {
        return Err(replaced(io::Error::other("it is no longer the directory that was listed")));
    }
    Ok((dir, StoreRecords::read(&listing.stores)?))
}

fn remove(
    disk: &dyn Disk,
    dir: &Dir,
    records: &StoreRecords,
    file: &RemovableFile,
    is_due: bool,
) -> io::Result<RemovalResult> {
    let name = Path::new(&file.name);
    // The plan may have promised that the database keeps a copy.
    let has_lost_copy = file.in_database && !records.holds_copy(&file.name);
    Ok(match unless_gone(disk.stat(dir, name))? {
        None => RemovalResult::Vanished,
        Some(stat) if !is_due || stat != file.stat => RemovalResult::Changed,
        Some(_) if has_lost_copy || records.protection(&file.name).is_some() => RemovalResult::Changed,
        Some(_) => {
            unless_gone(disk.remove(dir, name))?.map_or(RemovalResult::Vanished, |()| RemovalResult::Removed)
        }
    })
}

impl PruneOutcome {
    fn note(&mut self, dir: &Path, removal: &Removal, result: io::Result<RemovalResult>) {
        match result {
            Ok(RemovalResult::Removed) => self.removed.push(removal.clone()),
            Ok(RemovalResult::Vanished) => self.vanished += 1,
            Ok(RemovalResult::Changed) => self.changed.push(removal.clone()),
            Err(cause) => {
                self.failures.push(StorageError::new(
                    StorageErrorCode::Removal,
                    &dir.join(&removal.file.name),
                    cause,
                ));
            }
        }
    }
}

impl PruneSummary {
    pub fn add(&mut self, outcome: &PruneOutcome) {
        outcome.removed.iter().for_each(|removal| self.removed.add(removal.bytes()));
        self.in_database += outcome.removed.iter().filter(|removal| removal.is_in_database()).count();
        self.vanished += outcome.vanished;
        self.changed += outcome.changed.len();
        self.failures.extend_from_slice(&outcome.failures);
    }
}
