//! What OpenClaw's databases and JSON stores say about the files of a sessions directory.

use std::collections::{BTreeMap, HashSet};

use std::path::{Path, PathBuf};

use runvitals_disk::{Error, sqlite, text_file};
use rusqlite::ErrorCode;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::disk::exists;
use super::name::session_id;
use crate::api::{FileKind, StorageError, StorageErrorCode};

const ARCHIVES_TABLE: &str = "session_transcript_archives";
const SESSIONS_TABLE: &str = "session_nodes";
/// Two queries, each served by an index. One would have to read past every archive's blob.
const ARCHIVED: &str = "SELECT archive_name FROM session_transcript_archives";
const UNPUBLISHED: &str = "SELECT archive_name FROM session_transcript_archives WHERE published_at IS NULL";
const SESSION_IDS: &str = "SELECT current_session_id FROM session_nodes WHERE current_session_id IS NOT NULL";

#[derive(Default)]
pub(super) struct StoreRecords {
    archived: HashSet<String>,
    unpublished: HashSet<String>,
    live: HashSet<String>,
    session_ids: HashSet<String>,
    pub has_sessions: bool,
    has_broken_json: bool,
    /// The bytes of the pages that hold data, by each database's real path.
    pub used_bytes: BTreeMap<PathBuf, u64>,
}

impl StoreRecords {
    /// Call it after listing: OpenClaw writes an archive's row before its file.
    pub fn read(stores: &[PathBuf]) -> Result<Self, StorageError> {
        let mut records = Self::default();
        for path in stores {
            records.add(path).map_err(|cause| StorageError::new(StorageErrorCode::Store, path, cause))?;
        }
        Ok(records)
    }

    /// What a file with an archive's name really is, if it must stay.
    pub fn protection(&self, name: &str) -> Option<FileKind> {
        let live = self.live.contains(name).then_some(FileKind::Transcripts);
        live.or(self.unpublished.contains(name).then_some(FileKind::Unpublished))
    }

    /// False unless a store says which sessions there are.
    pub fn is_unused(&self, transcript: &str) -> bool {
        self.has_sessions && !self.has_broken_json && !self.session_ids.contains(session_id(transcript))
    }

    pub fn holds_copy(&self, name: &str) -> bool {
        self.archived.contains(name)
    }

    fn add(&mut self, path: &Path) -> Result<(), Error> {
        match exists(path)? {
            false => Ok(()),
            // Opening a pipe would never return.
            true if !path.metadata()?.is_file() => Err(Error::NotAFile),
            true if is_database(path) => self.add_database(path),
            true => self.add_json(path),
        }
    }

    fn add_database(&mut self, path: &Path) -> Result<(), Error> {
        let database = sqlite::open(path)?;
        let is_openclaws =
            path.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"openclaw-agent"));
        let has_archives = match sqlite::has_table(&database, ARCHIVES_TABLE) {
            // A stranger's file that only has the extension.
            Err(error) if !is_openclaws && error.sqlite_error_code() == Some(ErrorCode::NotADatabase) => {
                return Ok(());
            }
            outcome => outcome?,
        };
        let pragma = |name| database.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
        let version = pragma("user_version")?;
        if version > runvitals_disk::NEWEST_SCHEMA && (is_openclaws || has_archives) {
            return Err(Error::NewerSchema(version));
        }
        let has_sessions = sqlite::has_table(&database, SESSIONS_TABLE)?;
        self.has_sessions |= has_sessions;
        let queries = [
            (has_archives, ARCHIVED, &mut self.archived),
            (has_archives, UNPUBLISHED, &mut self.unpublished),
            (has_sessions, SESSION_IDS, &mut self.session_ids),
        ];
        for (_, query, names) in queries.into_iter().filter(|(has_table, ..)| *has_table) {
            for name in database.prepare(query)?.query_map([], |row| row.get(0))? {
                names.insert(name?);
            }
        }
        let used = (pragma("page_count")? - pragma("freelist_count")?) * pragma("page_size")?;
        self.used_bytes.insert(path.canonicalize()?, used.max(0).unsigned_abs());
        Ok(())
    }

    /// An entry can name any file as its transcript, such as an archive that someone has put back to use.
    fn add_json(&mut self, path: &Path) -> Result<(), Error> {
        // Searched and not decoded, so that a store with a slip in it still protects its files.
        let text = text_file::read(path)?;
        for file in strings_under(&text, r#""sessionFile""#) {
            let name = file.rsplit(['/', '\\']).next().unwrap_or_default();
            self.session_ids.insert(session_id(name).to_owned());
            self.live.insert(name.to_owned());
        }
        self.session_ids.extend(strings_under(&text, r#""sessionId""#));
        self.has_sessions = true;
        self.has_broken_json |= serde_json::from_str::<IgnoredAny>(&text).is_err();
        Ok(())
    }
}

fn strings_under(json: &str, quoted_key: &str) -> impl Iterator<Item = String> {
    json.split(quoted_key).skip(1).filter_map(|after_key| {
        let value = after_key.trim_start().strip_prefix(':')?;
        String::deserialize(&mut serde_json::Deserializer::from_str(value)).ok()
    })
}

/// Whether `path` is a database that keeps sessions, as from 2026.8.2. Earlier releases have one for other things.
pub fn is_session_database(path: &Path) -> Result<bool, Error> {
    if !is_database(path) || !path.is_file() {
        return Ok(false);
    }
    let database = sqlite::open(path)?;
    Ok(sqlite::has_table(&database, SESSIONS_TABLE)? || sqlite::has_table(&database, ARCHIVES_TABLE)?)
}

pub(super) fn is_database(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "sqlite")
}
