//! The agents' sessions, from whichever generation of store each has.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use runvitals_formats::input::decode_store;
use runvitals_formats::store::{Store, StoreEntry, may_owe_reply};
use runvitals_status::session::Row;
use runvitals_status::source::Warning;
use runvitals_status::time::Millis;

use super::layout::{AGENTS, Layout, SESSIONS, StoreFile, exists};
use super::shared::Shared;
use super::{Failure, database, transcript};
use crate::{Error, text_file};

/// What one store holds.
#[derive(Default)]
pub(super) struct Sessions {
    pub found: Vec<Found>,
    /// The keys of a database's deleted, archived and unreadable sessions.
    pub unlisted: Vec<String>,
    pub warnings: Vec<Warning>,
}

pub(super) struct Found {
    pub entry: StoreEntry,
    /// The time of the newest transcript entry. Looked up only where it can decide a verdict.
    pub active_at: Option<Millis>,
    pub is_from_database: bool,
}

/// Every store that is there and can be read.
pub(super) fn read(
    layout: &Layout,
    shared: &Shared,
    failures: &mut Vec<Failure>,
    progress: &dyn Fn(usize),
) -> Vec<Sessions> {
    let (mut stores, mut migrated, mut broken) = (vec![], vec![], vec![]);
    for file in &layout.databases {
        match if_present(&file.path, || database::read(&file.path, file.agent.as_deref(), progress)) {
            Ok(None) => {}
            Ok(Some(sessions)) => {
                stores.push(sessions);
                migrated.push(file);
            }
            Err(failure) => {
                failures.push(failure);
                broken.push(file);
            }
        }
    }
    let databases = stores.len();
    for file in &layout.json_stores {
        let is_same_agent = |other: &&StoreFile| file.may_share_agent_with(other);
        if broken.iter().any(is_same_agent) {
            continue;
        }
        let read = || {
            let json = text_file::read(&file.path)?;
            let store = decode_store(&json, file.agent.as_deref())?;
            if !migrated.iter().any(is_same_agent) {
                progress(store.entries.len());
                let folders = transcript_folders(layout, file);
                return Sessions::of(store, false, |entry| Ok(transcript::newest_entry_at(&folders, entry)))
                    .map(Some);
            }
            let is_unimported = has_more_than(&store, &stores[..databases]) && !shared.has_imported(&json);
            let warning = || Warning::UnimportedStore { path: file.path.display().to_string() };
            Ok(is_unimported.then(|| Sessions { warnings: vec![warning()], ..Sessions::default() }))
        };
        match if_present(&file.path, read) {
            Ok(sessions) => stores.extend(sessions),
            Err(failure) => failures.push(failure),
        }
    }
    stores
}

/// The entries that owe a reply, of every store that can be read.
pub(super) fn read_owing(layout: &Layout) -> Vec<StoreEntry> {
    let (mut stores, mut migrated) = (vec![], vec![]);
    for file in &layout.databases {
        match if_present(&file.path, || database::read_owing(&file.path, file.agent.as_deref())) {
            Ok(None) => {}
            read => {
                stores.extend(read.ok().flatten());
                migrated.push(file);
            }
        }
    }
    for file in
        layout.json_stores.iter().filter(|file| !migrated.iter().any(|it| file.may_share_agent_with(it)))
    {
        let json = text_file::read(&file.path).ok().filter(|json| may_owe_reply(json));
        stores.extend(json.and_then(|json| decode_store(&json, file.agent.as_deref()).ok()));
    }
    stores.into_iter().flat_map(|store| store.entries).filter(|entry| entry.owed_reply.is_some()).collect()
}

fn if_present<T>(path: &Path, read: impl FnOnce() -> Result<Option<T>, Error>) -> Result<Option<T>, Failure> {
    let outcome = exists(path).and_then(|exists| if exists { read() } else { Ok(None) });
    outcome.map_err(|cause| (path.to_owned(), cause))
}

/// 2026.7.35 can keep the transcripts of a moved store in the agent's default folder.
fn transcript_folders(layout: &Layout, store: &StoreFile) -> Vec<PathBuf> {
    let agent = store.agent.as_deref().unwrap_or("main");
    let default = layout.state_dir.as_ref().map(|dir| dir.join(AGENTS).join(agent).join(SESSIONS));
    store.path.parent().map(Path::to_owned).into_iter().chain(default).collect()
}

/// Whether a JSON store has a session that the databases lack, or have only an older state of.
fn has_more_than(store: &Store, databases: &[Sessions]) -> bool {
    let rows = || databases.iter().flat_map(|it| &it.found).map(|found| &found.entry.row);
    // The import may respell a key, and skips an entry that has no session id.
    let ids: HashSet<_> = rows().filter_map(|row| row.session_id.as_deref()).collect();
    let unlisted = databases.iter().flat_map(|it| &it.unlisted).map(|key| (key, Some(Millis::MAX)));
    let mut times = HashMap::new();
    for (key, time) in rows().map(|row| (&row.key, row.time())).chain(unlisted) {
        let newest = times.entry(key.to_lowercase()).or_insert(time);
        *newest = time.max(*newest);
    }
    let is_lacking = |row: &Row| {
        row.session_id.as_deref().is_some_and(|id| match times.get(&row.key.to_lowercase()) {
            Some(&time) => row.time() > time,
            None => !ids.contains(id),
        })
    };
    store.entries.iter().any(|entry| is_lacking(&entry.row))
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
            unlisted: vec![],
            warnings: store.unreadable,
        })
    }
}
