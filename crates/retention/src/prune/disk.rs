//! The calls that are slow on a network file system. Each goes through an open directory, so that no change to its
//! path can send a later call elsewhere.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{SystemTime, UNIX_EPOCH};
use std::{io, panic, thread};

pub use cap_std::fs::Dir;
use cap_std::fs::Metadata;
use runvitals_status::time::Millis;

/// As many calls as OpenClaw itself has in flight.
pub const IN_FLIGHT: usize = 8;

/// Hears of each file that has been dealt with.
pub type OnProgress<'a> = &'a (dyn Fn() + Sync);

pub trait Disk: Sync {
    /// All the names in `folder`, or an error. An empty `folder` is `dir` itself.
    fn list(&self, dir: &Dir, folder: &Path) -> io::Result<Vec<OsString>>;
    /// Of a link, and never of its target.
    fn stat(&self, dir: &Dir, path: &Path) -> io::Result<FileStat>;
    fn remove(&self, dir: &Dir, name: &Path) -> io::Result<()>;
}

/// Differs once the file has been written to or replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileStat {
    pub(super) is_file: bool,
    pub(super) is_dir: bool,
    pub(super) bytes: u64,
    modified: Option<SystemTime>,
    inode: u64,
}

impl FileStat {
    pub(super) fn modified_at(&self) -> Option<Millis> {
        self.modified?.duration_since(UNIX_EPOCH).ok()?.as_millis().try_into().ok()
    }
}

pub struct RealDisk;

impl Disk for RealDisk {
    fn list(&self, dir: &Dir, folder: &Path) -> io::Result<Vec<OsString>> {
        let entries = if folder.as_os_str().is_empty() { dir.entries() } else { dir.read_dir(folder) };
        entries?.map(|entry| Ok(entry?.file_name())).collect()
    }

    fn stat(&self, dir: &Dir, path: &Path) -> io::Result<FileStat> {
        let metadata = dir.symlink_metadata(path)?;
        Ok(FileStat {
            is_file: metadata.is_file(),
            is_dir: metadata.is_dir(),
            bytes: metadata.len(),
            modified: metadata.modified().ok().map(|time| time.into_std()),
            inode: inode(&metadata),
        })
    }

    fn remove(&self, dir: &Dir, name: &Path) -> io::Result<()> {
        dir.remove_file(name)
    }
}

/// Which directory a path led to.
#[derive(PartialEq, Eq)]
pub(super) struct DirIdentity(PathBuf, u64);

pub(super) fn open(path: &Path) -> io::Result<(Dir, DirIdentity)> {
    let real = path.canonicalize()?;
    let dir = Dir::open_ambient_dir(&real, cap_std::ambient_authority())?;
    let identity = DirIdentity(real, inode(&dir.dir_metadata()?));
    Ok((dir, identity))
}

#[cfg(unix)]
fn inode(metadata: &Metadata) -> u64 {
    cap_std::fs::MetadataExt::ino(metadata)
}

#[cfg(not(unix))]
fn inode(_: &Metadata) -> u64 {
    0
}

/// A broken link on the way is an error and not an absence: its volume may only be unmounted.
pub fn exists(path: &Path) -> io::Result<bool> {
    for nearest in path.ancestors() {
        if unless_gone(nearest.symlink_metadata())?.is_some() {
            return nearest.metadata().map(|_| nearest == path);
        }
    }
    Ok(false)
}

pub(super) fn unless_gone<T>(outcome: io::Result<T>) -> io::Result<Option<T>> {
    match outcome {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        outcome => outcome.map(Some),
    }
}

/// The results are in the order of the items.
pub(super) fn in_parallel<T: Sync, R: Send>(items: &[T], call: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let take = || {
        let index = next.fetch_add(1, Ordering::Relaxed);
        Some((index, call(items.get(index)?)))
    };
    let mut results: Vec<_> = thread::scope(|scope| {
        let work = || std::iter::from_fn(take).collect::<Vec<_>>();
        let workers: Vec<_> = (0..IN_FLIGHT.min(items.len())).map(|_| scope.spawn(work)).collect();
        workers
            .into_iter()
            .flat_map(|it| it.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
            .collect()
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
