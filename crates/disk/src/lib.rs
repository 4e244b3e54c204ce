//! Reads sessions from a file, an OpenClaw agent database or state directory, or a NanoClaw checkout.
//! It writes and creates nothing.

mod error;
mod nanoclaw;
mod openclaw;
pub mod sqlite;
pub mod text_file;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use runvitals_formats::input;
use runvitals_status::report::{OwedReplies, Snapshot};
use runvitals_status::time::Millis;

pub use crate::error::Error;
pub use crate::nanoclaw::parse_time as nanoclaw_time;
pub use crate::openclaw::{AGENT_DATABASE, AGENTS, NEWEST_SCHEMA};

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

impl Reader {
    pub fn new(path: PathBuf) -> Self {
        Self { path, nanoclaw: nanoclaw::Memory::default() }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// `now` is the time that the result will be judged at. `progress` hears how many more rows have been read.
    pub fn read(&mut self, now: Millis, progress: &dyn Fn(usize)) -> Result<Snapshot, Error> {
        let Some(data) = nanoclaw::data_dir(&self.path) else { return read(&self.path, now, progress) };
        Ok(Snapshot::from(self.nanoclaw.read(&data, now, progress)?).titled(&self.path.display().to_string()))
    }
}

pub fn is_nanoclaw(path: &Path) -> bool {
    nanoclaw::data_dir(path).is_some()
}

/// Reads a file or OpenClaw's state.
fn read(path: &Path, now: Millis, progress: &dyn Fn(usize)) -> Result<Snapshot, Error> {
    if let Some(snapshot) = openclaw::read(path, now, progress)? {
        return Ok(Snapshot::from(snapshot).titled(&path.display().to_string()));
    }
    let text = text_file::read(path)?;
    let mut snapshot = input::decode(&text, &path.display().to_string())?;
    openclaw::add_activity(&mut snapshot, path, &text);
    Ok(snapshot)
}

/// Only what a state directory says of undelivered replies, which costs far less than reading it all.
/// What cannot be read is left out.
pub fn owed_replies(state_dir: &Path, now: Millis) -> OwedReplies {
    openclaw::owed_replies(state_dir, now).unwrap_or_default()
}

pub fn stamp(path: &Path) -> Stamp {
    let others = || openclaw::files(path).unwrap_or_else(|| vec![path.to_owned()]);
    let files = nanoclaw::data_dir(path).map_or_else(others, |data| nanoclaw::files(&data));
    Stamp(files.into_iter().map(|file| (file.clone(), file_state(&file))).collect())
}

fn file_state(file: &Path) -> FileState {
    fs::metadata(file).and_then(|it| Ok((it.len(), it.modified()?))).ok()
}
