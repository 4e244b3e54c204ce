//! Reads sessions from a file, an OpenClaw agent database or state directory, or a NanoClaw checkout.
//! It writes and creates nothing.

mod agent;
mod database;
mod layout;
mod nanoclaw;
mod shared;
pub mod sqlite;
pub mod text_file;
mod transcript;

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use runvitals_status::{BlindSpot, DecodeError, Link, Millis, Snapshot, Warning};

pub use crate::database::NEWEST_SCHEMA;
use crate::layout::Layout;
pub use crate::layout::{AGENT_DATABASE, AGENTS};
pub use crate::nanoclaw::parse_time as nanoclaw_time;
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
        "it holds no OpenClaw session store: no agents/*/agent/openclaw-agent.sqlite, and no agents/*/sessions/sessions.json; nor is it a NanoClaw checkout: no data/v2.db"
    )]
    NoStore,
    #[error("its schema, version {0}, is not that of an agent database: it has no session_nodes table")]
    NotAnAgentDatabase(i64),
    #[error("its schema is not that of a NanoClaw which this runvitals knows: it has no {0}")]
    NotNanoClaw(String),
    #[error("its agent group is missing, or its ids do not name a folder")]
    NoAgentGroup,
    #[error("{}: {cause}", path.display())]
    In { path: PathBuf, cause: Box<Error> },
}

/// Differs whenever a store under a path has changed. A file's time tells only that, and is never evidence.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Stamp(Vec<(PathBuf, FileState)>);

/// Its size and the time of its last change, if it exists.
type FileState = Option<(u64, SystemTime)>;

/// Reads a path of any kind, again and again. Of a NanoClaw it remembers what has not changed, and what it has seen.
pub struct Reader {
    path: PathBuf,
    nanoclaw: nanoclaw::Memory,
}

/// Rusqlite's errors repeat their cause, and so would be printed twice.
impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        Self::Sqlite(error.to_string())
    }
}

impl Reader {
    pub fn new(path: PathBuf) -> Self {
        Self { path, nanoclaw: nanoclaw::Memory::default() }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// `now` is the time that the result will be judged at. `progress` hears how many more rows have been read.
    pub fn read(&mut self, now: Millis, progress: &dyn Fn(usize)) -> Result<Snapshot, Error> {
        let Some(data) = nanoclaw::data_dir(&self.path) else { return read(&self.path, progress) };
        let mut snapshot = self.nanoclaw.read(&data, now, progress)?;
        snapshot.source.name = self.path.display().to_string();
        Ok(snapshot)
    }
}

pub fn is_nanoclaw(path: &Path) -> bool {
    nanoclaw::data_dir(path).is_some()
}

/// Reads a file or OpenClaw's state. `progress` hears how many more rows have been read.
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
    let others = || Layout::of(path).ok().flatten().map_or_else(|| vec![path.to_owned()], Layout::into_files);
    let files = nanoclaw::data_dir(path).map_or_else(others, |data| nanoclaw::files(&data));
    Stamp(files.into_iter().map(|file| (file.clone(), file_state(&file))).collect())
}

fn file_state(file: &Path) -> FileState {
    fs::metadata(file).and_then(|it| Ok((it.len(), it.modified()?))).ok()
}
