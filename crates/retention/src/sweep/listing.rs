//! Everything that a plan needs to know about a directory, from one listing of it.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};

use runvitals_status::Millis;

use super::disk::{self, Identity, in_parallel, unless_gone};
use super::records::{Records, is_database};
use super::{ArchiveName, Dir, Disk, Place, Progress, Stat, name};
use crate::api::{Failure, FailureCode, Kind, Reason, Usage};

/// The folders that count towards a budget, and how deep their own folders go.
const FOLDERS: [(&str, Kind, usize); 2] = [("cold", Kind::Cold, 1), ("skills-prompts", Kind::Prompts, 3)];
/// See [`super::Budget::marker`].
pub(super) const MARKER_PREFIX: &str = ".runvitals-evicting.v1.";

/// A file that may be removed.
#[derive(Clone, Debug)]
pub(super) struct Archive {
    pub name: String,
    pub reason: Reason,
    pub archived_at: Millis,
    pub stat: Stat,
    pub in_database: bool,
}

#[derive(Default)]
pub(super) struct Listing {
    /// `None` if the directory does not exist yet.
    pub identity: Option<Identity>,
    /// Oldest first.
    pub archives: Vec<Archive>,
    /// How many names give each reason, whether or not they may be removed.
    pub named: BTreeMap<Reason, usize>,
    pub usage: Usage,
    pub markers: Vec<String>,
    pub stores: Vec<PathBuf>,
}

impl Archive {
    pub fn by_age(&self, other: &Self) -> Ordering {
        (self.archived_at, &self.name).cmp(&(other.archived_at, &other.name))
    }
}

impl Listing {
    pub fn take(disk: &dyn Disk, place: &Place, progress: Progress) -> Result<Self, Failure> {
        let failed = |cause| Failure::new(FailureCode::Listing, &place.path, cause);
        let mut listing = Self { stores: place.stores.clone(), ..Self::default() };
        let mut entries = vec![];
        if disk::exists(&place.path).map_err(failed)? {
            let (dir, identity) = disk::open(&place.path).map_err(failed)?;
            entries = walk(disk, &dir, &place.path, progress)?;
            listing.identity = Some(identity);
        }

        let is_store = |path: &Path| is_top_level(path) && (is_database(path) || path == "sessions.json");
        let own_stores = entries.iter().filter(|(path, stat)| !stat.is_dir && is_store(path));
        listing.stores.extend(own_stores.map(|(path, _)| place.path.join(path)));
        listing.stores.sort();
        listing.stores.dedup();
        let records = Records::read(&listing.stores)?;

        entries.into_iter().for_each(|(path, stat)| listing.add(&path, stat, &records));
        listing.archives.sort_unstable_by(Archive::by_age);
        listing.add_outside_databases(&place.path)?;
        Ok(listing)
    }

    fn add(&mut self, path: &Path, stat: Stat, records: &Records) {
        // OpenClaw writes only UTF-8, and no report could show another name exactly.
        let name = path.to_str().filter(|_| is_top_level(path)).unwrap_or_default();
        let parsed = ArchiveName::parse(name);
        if let Some(ArchiveName { reason, .. }) = parsed {
            *self.named.entry(reason).or_default() += 1;
        }
        let kind = match (parsed, records.protection(name)) {
            _ if !stat.is_file || name.ends_with(".sqlite-shm") => return,
            _ if name.starts_with(MARKER_PREFIX) && stat.bytes == 0 => return self.markers.push(name.into()),
            (_, Some(protected)) => protected,
            (Some(ArchiveName { reason, archived_at: Some(archived_at) }), None) => {
                let in_database = records.holds_copy(name);
                self.archives.push(Archive { name: name.into(), reason, archived_at, stat, in_database });
                reason.kind()
            }
            _ if is_top_level(path) => name::kind_of(name),
            _ => folder_of(path).map_or(Kind::Other, |(kind, _)| kind),
        };
        self.usage.entry(kind).or_default().add(stat.bytes);
    }

    /// Two paths can lead to one database, and counting it twice would evict too much.
    fn add_outside_databases(&mut self, dir: &Path) -> Result<(), Failure> {
        let real_dir = dir.canonicalize().ok();
        let real = self.stores.iter().filter(|it| is_database(it)).filter_map(|it| it.canonicalize().ok());
        let outside: BTreeSet<_> = real.filter(|path| path.parent() != real_dir.as_deref()).collect();
        for file in outside.into_iter().flat_map(|path| [path.with_extension("sqlite-wal"), path]) {
            let failed = |cause| Failure::new(FailureCode::Store, &file, cause);
            if let Some(metadata) = unless_gone(file.metadata()).map_err(failed)? {
                self.usage.entry(Kind::Database).or_default().add(metadata.len());
            }
        }
        Ok(())
    }
}

/// Lists each folder once, a level at a time. Whatever vanishes meanwhile is left out.
fn walk(
    disk: &dyn Disk,
    dir: &Dir,
    root: &Path,
    progress: Progress,
) -> Result<Vec<(PathBuf, Stat)>, Failure> {
    let failed = |path: &Path, cause: io::Error| {
        Failure::new(FailureCode::Listing, &root.iter().chain(path).collect::<PathBuf>(), cause)
    };
    let mut entries = vec![];
    let mut folders = vec![PathBuf::new()];
    while !folders.is_empty() {
        let mut paths = vec![];
        for (folder, names) in folders.iter().zip(in_parallel(&folders, |folder| disk.list(dir, folder))) {
            let names = if entries.is_empty() { names.map(Some) } else { unless_gone(names) };
            let names = names.map_err(|cause| failed(folder, cause))?.unwrap_or_default();
            paths.extend(names.into_iter().map(|name| folder.join(name)));
        }
        let stats = in_parallel(&paths, |path| unless_gone(disk.stat(dir, path)).inspect(|_| progress()));
        folders.clear();
        for (path, stat) in paths.into_iter().zip(stats) {
            let Some(stat) = stat.map_err(|cause| failed(&path, cause))? else { continue };
            if stat.is_dir && folder_of(&path).is_some_and(|(_, depth)| path.iter().count() <= depth) {
                folders.push(path.clone());
            }
            entries.push((path, stat));
        }
    }
    Ok(entries)
}

fn is_top_level(path: &Path) -> bool {
    path.iter().nth(1).is_none()
}

fn folder_of(path: &Path) -> Option<(Kind, usize)> {
    FOLDERS.iter().find(|(folder, ..)| path.starts_with(folder)).map(|&(_, kind, depth)| (kind, depth))
}
