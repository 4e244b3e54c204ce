//! Reads sessions from a file, an OpenClaw agent database or a state directory. It writes and creates nothing.

mod agent;
mod database;
mod layout;
mod shared;
pub mod sqlite;
pub mod text_file;
mod transcript;

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use runvitals_status::{BlindSpot, DecodeError, Link, Snapshot, Warning};

use crate::layout::Layout;
use crate::shared::Shared;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Decode(#[from] DecodeError),
    #[error("{0}")]
    Sqlite(String),
    #[error(
        "its schema is not one that this runvitals knows ({0}); read the running gateway, or update runvitals"
    )]
    UnknownSchema(String),
    #[error(
        "it holds no OpenClaw session store: no agents/*/agent/openclaw-agent.sqlite, and no agents/*/sessions/sessions.json"
    )]
    NoStore,
    #[error("its schema, version {0}, is not that of an agent database: it has no session_nodes table")]
    NotAnAgentDatabase(i64),
    #[error("{}: {cause}", path.display())]
    In { path: PathBuf, cause: Box<Error> },
}

/// Differs whenever a store under a path has changed. A file's time tells only that, and is never evidence.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Stamp(Vec<(PathBuf, Option<(u64, SystemTime)>)>);

/// Rusqlite's errors repeat their cause, and so would be printed twice.
impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        Self::Sqlite(error.to_string())
    }
}

/// `progress` hears how many more rows have been read.
pub fn read(path: &Path, progress: &dyn Fn(usize)) -> Result<Snapshot, Error> {
    let name = path.display().to_string();
    let Some(layout) = Layout::of(path)? else {
        return Ok(Snapshot::decode(&text_file::read(path)?, &name)?);
    };

    let mut found = vec![];
    let mut failures = vec![];
    for files in &layout.agents {
        match agent::read(files, progress) {
            Ok(sessions) => found.extend(sessions),
            Err(failure) => failures.push(failure),
        }
    }
    // One agent's broken store costs the others nothing, but with none left there is no answer to give.
    if found.is_empty() {
        return Err(match failures.pop() {
            Some((file, cause)) if file == path => cause,
            Some((path, cause)) => Error::In { path, cause: Box::new(cause) },
            None => Error::NoStore,
        });
    }

    let mut snapshot = Snapshot { link: Link::OnDisk, ..Snapshot::of_rows([], vec![]) };
    let mut shared = Shared::open(layout.shared.as_deref());
    for sessions in found {
        snapshot.warnings.extend(sessions.unreadable);
        snapshot.entries.extend(sessions.found.into_iter().map(|found| shared.complete(found)));
    }
    let unreadable = |(path, cause): (PathBuf, Error)| Warning::UnreadableStore {
        path: path.display().to_string(),
        detail: cause.to_string(),
    };
    snapshot.warnings.extend(failures.into_iter().map(unreadable));
    snapshot.warnings.extend(shared.has_failed().then_some(Warning::NoAudit));
    let no_audit = (!shared.has_audit()).then_some(BlindSpot::Blocked);
    snapshot.source.blind_spots = [BlindSpot::LiveRuns].into_iter().chain(no_audit).collect();
    snapshot.source.name = name;
    Ok(snapshot)
}

pub fn stamp(path: &Path) -> Stamp {
    let files = Layout::of(path).ok().flatten().map_or_else(|| vec![path.to_owned()], Layout::into_files);
    let state = |file: &Path| fs::metadata(file).and_then(|it| Ok((it.len(), it.modified()?))).ok();
    Stamp(files.into_iter().map(|file| (file.clone(), state(&file))).collect())
}
