//! One agent's sessions, from whichever generation of store it has.

use std::path::{Path, PathBuf};

use runvitals_status::{Millis, Store, StoreEntry, Warning};

use crate::layout::AgentFiles;
use crate::{Error, database, text_file, transcript};

pub(crate) struct Sessions {
    pub found: Vec<Found>,
    pub unreadable: Vec<Warning>,
}

pub(crate) struct Found {
    pub entry: StoreEntry,
    /// The time of the newest transcript entry. Looked up only where it can decide a verdict.
    pub active_at: Option<Millis>,
    pub is_from_database: bool,
}

/// `None` if the agent has no store. An error names the file at fault.
pub(crate) fn read(
    files: &AgentFiles,
    progress: &dyn Fn(usize),
) -> Result<Option<Sessions>, (PathBuf, Error)> {
    let id = files.id.as_deref();
    let stored = if_present(&files.database, |path| database::read(path, id, progress))?.flatten();
    // Once the database has sessions, a `sessions.json` beside it is a leftover.
    let awaits_import = stored.as_ref().is_none_or(|it| it.found.is_empty() && it.unreadable.is_empty());
    match files.json_store.as_deref().filter(|_| awaits_import) {
        Some(path) => Ok(if_present(path, |path| read_json(path, id, progress))?.or(stored)),
        None => Ok(stored),
    }
}

/// A file that we may not even look for is an error, and not an absence.
fn if_present<T>(
    path: &Path,
    read: impl FnOnce(&Path) -> Result<T, Error>,
) -> Result<Option<T>, (PathBuf, Error)> {
    let outcome =
        path.try_exists().map_err(Error::from).and_then(|exists| exists.then(|| read(path)).transpose());
    outcome.map_err(|cause| (path.to_owned(), cause))
}

fn read_json(path: &Path, agent: Option<&str>, progress: &dyn Fn(usize)) -> Result<Sessions, Error> {
    let store = Store::decode(&text_file::read(path)?, agent)?;
    progress(store.entries.len());
    Sessions::of(store, false, |entry| Ok(transcript::newest_entry_at(path, entry)))
}

impl Sessions {
    pub fn of(
        store: Store,
        is_from_database: bool,
        mut active_at: impl FnMut(&StoreEntry) -> Result<Option<Millis>, Error>,
    ) -> Result<Self, Error> {
        let find = |entry: StoreEntry| {
            let active_at = if entry.row.says_running() { active_at(&entry)? } else { None };
            Ok(Found { entry, active_at, is_from_database })
        };
        Ok(Self {
            found: store.entries.into_iter().map(find).collect::<Result<_, Error>>()?,
            unreadable: store.unreadable,
        })
    }
}
