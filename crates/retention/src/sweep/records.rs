//! What OpenClaw's databases and JSON stores say about the files of a sessions directory.

use std::collections::HashSet;
use std::error::Error;
use std::path::{Path, PathBuf};

use runvitals_disk::{sqlite, text_file};
use rusqlite::ErrorCode;
use serde::Deserialize;

use super::disk::exists;
use crate::api::{Failure, FailureCode, Kind};

/// Two queries, each served by an index. One would have to read past every archive's blob.
const ARCHIVED: &str = "SELECT archive_name FROM session_transcript_archives";
const UNPUBLISHED: &str = "SELECT archive_name FROM session_transcript_archives WHERE published_at IS NULL";

#[derive(Default)]
pub(super) struct Records {
    archived: HashSet<String>,
    unpublished: HashSet<String>,
    live: HashSet<String>,
}

impl Records {
    /// Call it after listing: OpenClaw writes an archive's row before its file.
    pub fn read(stores: &[PathBuf]) -> Result<Self, Failure> {
        let mut records = Self::default();
        for path in stores {
            records.add(path).map_err(|cause| Failure::new(FailureCode::Store, path, cause))?;
        }
        Ok(records)
    }

    /// What a file with an archive's name really is, if it must stay.
    pub fn protection(&self, name: &str) -> Option<Kind> {
        let live = self.live.contains(name).then_some(Kind::Transcripts);
        live.or(self.unpublished.contains(name).then_some(Kind::Unpublished))
    }

    pub fn holds_copy(&self, name: &str) -> bool {
        self.archived.contains(name)
    }

    fn add(&mut self, path: &Path) -> Result<(), Box<dyn Error>> {
        match exists(path)? {
            false => Ok(()),
            // Opening a pipe would never return.
            true if !path.metadata()?.is_file() => Err("it is not a file".into()),
            true if is_database(path) => self.add_database(path),
            true => self.add_json(path),
        }
    }

    fn add_database(&mut self, path: &Path) -> Result<(), Box<dyn Error>> {
        let database = sqlite::open(path)?;
        let is_openclaws =
            path.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"openclaw-agent"));
        let has_archives = match sqlite::has_table(&database, "session_transcript_archives") {
            // A stranger's file that only has the extension.
            Err(error) if !is_openclaws && error.sqlite_error_code() == Some(ErrorCode::NotADatabase) => {
                return Ok(());
            }
            outcome => outcome?,
        };
        let version: i64 = database.pragma_query_value(None, "user_version", |row| row.get(0))?;
        if version > runvitals_disk::NEWEST_SCHEMA && (is_openclaws || has_archives) {
            return Err(format!("its schema, version {version}, is newer than this runvitals knows").into());
        }
        if has_archives {
            for (query, names) in [(ARCHIVED, &mut self.archived), (UNPUBLISHED, &mut self.unpublished)] {
                for name in database.prepare(query)?.query_map([], |row| row.get(0))? {
                    names.insert(name?);
                }
            }
        }
        Ok(())
    }

    /// An entry can name any file as its transcript, such as an archive that someone has put back to use.
    fn add_json(&mut self, path: &Path) -> Result<(), Box<dyn Error>> {
        // Searched and not decoded, so that a store with a slip in it still protects its files.
        let text = text_file::read(path)?;
        let name = |after_key: &str| {
            let value = after_key.trim_start().strip_prefix(':')?;
            let file = String::deserialize(&mut serde_json::Deserializer::from_str(value)).ok()?;
            Some(file.rsplit(['/', '\\']).next()?.to_owned())
        };
        self.live.extend(text.split(r#""sessionFile""#).skip(1).filter_map(name));
        Ok(())
    }
}

pub(super) fn is_database(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "sqlite")
}
