//! Everything that a plan needs to know about a directory, from one listing of it.

use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};

use runvitals_status::time::Millis;

use super::disk::{self, Dir, DirIdentity, Disk, FileStat, OnProgress, in_parallel, unless_gone};
use super::name::{self, ArchiveName};
use super::records::{StoreRecords, is_database};
use super::sessions_dir::SessionsDir;
use crate::api::{DiskUsage, FileKind, LargeFile, StorageError, StorageErrorCode};

const LARGEST_SHOWN: usize = 5;
/// The folders that count towards a budget, and how deep their own folders go.
const FOLDERS: [(&str, FileKind, usize); 2] =
    [("cold", FileKind::Cold, 1), ("skills-prompts", FileKind::Prompts, 3)];
/// See `DiskBudget::marker`.
pub(super) const MARKER_PREFIX: &str = ".runvitals-evicting.v1.";

/// A file that may be removed.
#[derive(Clone, Debug)]
pub(super) struct RemovableFile {
    pub name: String,
    pub kind: FileKind,
    /// When it was archived or, for a leftover, last written.
    pub dated: Millis,
    pub stat: FileStat,
    pub in_database: bool,
}

#[derive(Default)]
pub(super) struct DirListing {
    /// `None` if the directory does not exist yet.
    pub identity: Option<DirIdentity>,
    /// Oldest first.
    pub removable: Vec<RemovableFile>,
    /// How many names are of each removable kind, whether or not they may be removed.
    pub named: BTreeMap<FileKind, usize>,
    pub usage: DiskUsage,
    pub largest: Vec<LargeFile>,
    pub markers: Vec<String>,
    pub stores: Vec<PathBuf>,
}

impl RemovableFile {
    pub fn by_age(&self, other: &Self) -> Ordering {
        (self.dated, &self.name).cmp(&(other.dated, &other.name))
    }
}

impl DirListing {
    pub fn take(disk: &dyn Disk, place: &SessionsDir, progress: OnProgress) -> Result<Self, StorageError> {
        let failed = |cause| StorageError::new(StorageErrorCode::Listing, &place.path, cause);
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
        let records = StoreRecords::read(&listing.stores)?;

        let is_openclaws = !place.agents.is_empty() || records.has_sessions;
        entries.into_iter().for_each(|(path, stat)| listing.add(&path, stat, &records, is_openclaws));
        listing.removable.sort_unstable_by(RemovableFile::by_age);
        listing.add_outside_databases(&place.path)?;
        listing.set_free_pages_apart(&records)?;
        Ok(listing)
    }

    fn add(&mut self, path: &Path, stat: FileStat, records: &StoreRecords, is_openclaws: bool) {
        // OpenClaw writes only UTF-8, and no report could show another name exactly.
        let name = path.to_str().filter(|_| is_top_level(path)).unwrap_or_default();
        let (kind, dated) = match ArchiveName::parse(name) {
            Some(ArchiveName { reason, archived_at }) => (reason, archived_at),
            None if is_top_level(path) => {
                (name::kind_of(name), stat.modified_at().max(name::repaired_at(name)))
            }
            None => (folder_of(path).map_or(FileKind::Other, |(kind, _)| kind), None),
        };
        let is_removable = kind.is_archive() || kind.is_leftover();
        if is_removable {
            *self.named.entry(kind).or_default() += 1;
        }
        let kind = match (records.protection(name), dated) {
            _ if !stat.is_file || name.ends_with(".sqlite-shm") => return,
            _ if name.starts_with(MARKER_PREFIX) && stat.bytes == 0 => return self.markers.push(name.into()),
            _ if kind == FileKind::Transcripts && records.is_unused(name) => FileKind::UnusedTranscripts,
            _ if !is_removable => kind,
            (Some(protected), _) => protected,
            // Other programs name their temporary files as OpenClaw does.
            _ if kind == FileKind::Temporary && !is_openclaws => FileKind::Other,
            (None, None) => FileKind::Other,
            (None, Some(dated)) => {
                let in_database = records.holds_copy(name);
                self.removable.push(RemovableFile { name: name.into(), kind, dated, stat, in_database });
                kind
            }
        };
        self.count(path, kind, stat.bytes);
    }

    fn count(&mut self, path: &Path, kind: FileKind, bytes: u64) {
        self.usage.entry(kind).or_default().add(bytes);
        let smallest_shown = self.largest.get(LARGEST_SHOWN - 1).map_or(1, |it| it.bytes);
        if bytes >= smallest_shown {
            self.largest.push(LargeFile { name: path.display().to_string(), kind, bytes });
            self.largest.sort_by(|a, b| (Reverse(a.bytes), &a.name).cmp(&(Reverse(b.bytes), &b.name)));
            self.largest.truncate(LARGEST_SHOWN);
        }
    }

    /// Two paths can lead to one database, and counting it twice would evict too much.
    fn add_outside_databases(&mut self, dir: &Path) -> Result<(), StorageError> {
        let real_dir = dir.canonicalize().ok();
        let real = self.stores.iter().filter(|it| is_database(it)).filter_map(|it| it.canonicalize().ok());
        let outside: BTreeSet<_> = real.filter(|path| path.parent() != real_dir.as_deref()).collect();
        for database in outside {
            for (file, bytes) in files_of(&database)? {
                self.count(&file, FileKind::Database, bytes);
            }
        }
        Ok(())
    }

    fn set_free_pages_apart(&mut self, records: &StoreRecords) -> Result<(), StorageError> {
        for (database, &used) in &records.used_bytes {
            let on_disk: u64 = files_of(database)?.iter().map(|(_, bytes)| bytes).sum();
            let Some(total) = self.usage.get_mut(&FileKind::Database) else { continue };
            let free = on_disk.saturating_sub(used).min(total.bytes);
            if free > 0 {
                total.bytes -= free;
                self.usage.entry(FileKind::FreePages).or_default().bytes += free;
            }
        }
        Ok(())
    }
}

/// A database and its log, with their sizes.
fn files_of(database: &Path) -> Result<Vec<(PathBuf, u64)>, StorageError> {
    let mut files = vec![];
    for file in [database.to_owned(), database.with_extension("sqlite-wal")] {
        let failed = |cause| StorageError::new(StorageErrorCode::Store, &file, cause);
        let metadata = unless_gone(file.metadata()).map_err(failed)?;
        files.extend(metadata.map(|metadata| (file, metadata.len())));
    }
    Ok(files)
}

/// Lists each folder once, a level at a time. Whatever vanishes meanwhile is left out.
fn walk(
    disk: &dyn Disk,
    dir: &Dir,
    root: &Path,
    progress: OnProgress,
) -> Result<Vec<(PathBuf, FileStat)>, StorageError> {
    let failed = |path: &Path, cause: io::Error| {
        StorageError::new(StorageErrorCode::Listing, &root.iter().chain(path).collect::<PathBuf>(), cause)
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

fn folder_of(path: &Path) -> Option<(FileKind, usize)> {
    FOLDERS.iter().find(|(folder, ..)| path.starts_with(folder)).map(|&(_, kind, depth)| (kind, depth))
}
