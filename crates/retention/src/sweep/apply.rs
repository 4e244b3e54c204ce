//! Carries out a plan, which may be minutes old, so everything that it rests on is looked at again.

use std::io;
use std::path::Path;

use cap_std::fs::OpenOptions;

use super::disk::{self, in_parallel, unless_gone};
use super::listing::{Archive, Listing};
use super::records::Records;
use super::{Dir, Disk, Plan, Progress, Removal};
use crate::api::{Applied, Cause, Failure, FailureCode};

#[derive(Default)]
pub struct Outcome {
    pub removed: Vec<Removal>,
    pub vanished: usize,
    /// Kept, because they are no longer what was listed.
    pub changed: Vec<Removal>,
    pub failures: Vec<Failure>,
}

enum Fate {
    Removed,
    Vanished,
    Changed,
}

pub(super) fn apply(
    disk: &dyn Disk,
    path: &Path,
    listing: &Listing,
    plan: &Plan,
    progress: Progress,
) -> Outcome {
    let mut outcome = Outcome::default();
    if plan.removals.is_empty() && listing.markers.is_empty() {
        return outcome;
    }
    let (dir, records) = match reopen(path, listing) {
        Ok(opened) => opened,
        Err(failure) => return Outcome { failures: vec![failure], ..outcome },
    };
    let mut remove_all = |removals: &[&Removal]| {
        let fates = in_parallel(removals, |it| {
            let fate = remove(disk, &dir, &records, &it.archive);
            progress();
            fate
        });
        removals.iter().zip(fates).for_each(|(removal, fate)| outcome.note(path, removal, fate));
    };

    let (expired, evicted): (Vec<_>, Vec<_>) = plan.removals.iter().partition(|it| it.cause == Cause::Age);
    remove_all(&expired);
    // A sweep by age alone does not finish an eviction that was interrupted.
    let mut markers = if plan.budget.is_some() { listing.markers.clone() } else { vec![] };
    if let Some((budget, (newest, older))) = plan.budget.zip(evicted.split_last()) {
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
            outcome.failures.push(Failure::new(FailureCode::Removal, &path.join(marker), cause));
        }
    }
    outcome.removed.sort_by(|a, b| a.archive.by_age(&b.archive));
    outcome
}

fn reopen(path: &Path, listing: &Listing) -> Result<(Dir, Records), Failure> {
    let replaced = |cause: &dyn std::fmt::Display| Failure::new(FailureCode::Replaced, path, cause);
    let (dir, identity) = disk::open(path).map_err(|cause| replaced(&cause))?;
    if listing.identity != Some(identity) {
        return Err(replaced(&"it is no longer the directory that was listed"));
    }
    Ok((dir, Records::read(&listing.stores)?))
}

fn remove(disk: &dyn Disk, dir: &Dir, records: &Records, archive: &Archive) -> io::Result<Fate> {
    let name = Path::new(&archive.name);
    // The plan may have promised that the database keeps a copy.
    let has_lost_copy = archive.in_database && !records.holds_copy(&archive.name);
    Ok(match unless_gone(disk.stat(dir, name))? {
        None => Fate::Vanished,
        Some(stat) if stat != archive.stat => Fate::Changed,
        Some(_) if has_lost_copy || records.protection(&archive.name).is_some() => Fate::Changed,
        Some(_) => unless_gone(disk.remove(dir, name))?.map_or(Fate::Vanished, |()| Fate::Removed),
    })
}

impl Outcome {
    fn note(&mut self, dir: &Path, removal: &Removal, fate: io::Result<Fate>) {
        match fate {
            Ok(Fate::Removed) => self.removed.push(removal.clone()),
            Ok(Fate::Vanished) => self.vanished += 1,
            Ok(Fate::Changed) => self.changed.push(removal.clone()),
            Err(cause) => {
                self.failures.push(Failure::new(
                    FailureCode::Removal,
                    &dir.join(&removal.archive.name),
                    cause,
                ));
            }
        }
    }
}

impl Applied {
    pub fn add(&mut self, outcome: &Outcome) {
        outcome.removed.iter().for_each(|removal| self.removed.add(removal.bytes()));
        self.in_database += outcome.removed.iter().filter(|removal| removal.is_in_database()).count();
        self.vanished += outcome.vanished;
        self.changed += outcome.changed.len();
        self.failures.extend_from_slice(&outcome.failures);
    }
}
