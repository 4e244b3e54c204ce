//! An agent's database, as OpenClaw keeps it from 2026.8. It holds credentials too, so every query names its columns.

use std::path::Path;

use runvitals_formats::store::{OWED_REPLY_FIELDS, Store};
use runvitals_status::source::Warning;
use runvitals_status::time::timestamp;
use rusqlite::{Connection, OptionalExtension, Rows};

use super::stores::Sessions;
use crate::{Error, sqlite};

pub const NEWEST_SCHEMA: i64 = 23;
/// Earlier releases have a database in the same place, with no sessions in it.
const SCHEMA_WITHOUT_SESSIONS: i64 = 1;

/// Each batch is a read transaction of its own, so that no lock is held for long.
const BATCH: &str = "SELECT session_key, entry_json, entry_valid FROM session_nodes
    WHERE session_key > ?1 ORDER BY session_key LIMIT 500";
/// The same, of the entries that may owe a reply. SQLite searches text much faster than we could decode it.
const OWING_BATCH: &str = "SELECT session_key, entry_json, entry_valid FROM session_nodes
    WHERE session_key > ?1 AND (instr(entry_json, ?2) OR instr(entry_json, ?3)) ORDER BY session_key LIMIT 500";
/// Entries are appended in order, and reading all of a long transcript would be slow.
const NEWEST_ENTRY: &str = "SELECT max(created_at) FROM
    (SELECT created_at FROM transcript_events WHERE session_id = ?1 ORDER BY seq DESC LIMIT 16)";
const AGENT: &str = "SELECT agent_id FROM schema_meta WHERE meta_key = 'primary'";
/// With an empty entry, this `entry_valid` marks a deleted session whose history is kept.
const TOMBSTONE: i64 = -1;

/// `None` if this generation of database holds no sessions.
pub(super) fn read(
    path: &Path,
    agent: Option<&str>,
    progress: &dyn Fn(usize),
) -> Result<Option<Sessions>, Error> {
    sqlite::read_steadily(path, || read_once(path, agent, progress))
}

fn read_once(path: &Path, agent: Option<&str>, progress: &dyn Fn(usize)) -> Result<Option<Sessions>, Error> {
    let database = sqlite::open(path)?;
    let version: i64 = database.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let unknown = |cause: &dyn std::fmt::Display| Error::UnknownSchema(format!("version {version}: {cause}"));
    match sqlite::has_table(&database, "session_nodes")? {
        false if version == SCHEMA_WITHOUT_SESSIONS => return Ok(None),
        false => return Err(Error::NotAnAgentDatabase(version)),
        true => {}
    }
    let prepare = |query| database.prepare(query).map_err(|error| unknown(&without_query(&error)));
    let (mut batch, mut newest_entry) = (prepare(BATCH)?, prepare(NEWEST_ENTRY)?);

    let own_id = own_agent_id(&database)?;
    let mut store = Store::of_agent(own_id.as_deref().or(agent));
    let (mut after, mut unlisted) = (Some(String::new()), vec![]);
    while let Some(key) = after {
        after = read_batch(batch.query([key])?, &mut store, &mut unlisted, progress)?;
    }
    let mut sessions = Sessions::of(store, true, |entry| {
        let time: Option<f64> = newest_entry.query_row([&entry.row.session_id], |row| row.get(0))?;
        Ok(time.and_then(|time| timestamp(time).ok()?))
    })?;
    let newer = || Warning::NewerSchema { path: path.display().to_string(), version };
    sessions.warnings.extend((version > NEWEST_SCHEMA).then(newer));
    Ok(Some(Sessions { unlisted, ..sessions }))
}

/// Only the entries that may owe a reply. `None` if it has no table for sessions.
pub(super) fn read_owing(path: &Path, agent: Option<&str>) -> Result<Option<Store>, Error> {
    sqlite::read_steadily(path, || {
        let database = sqlite::open(path)?;
        if !sqlite::has_table(&database, "session_nodes")? {
            return Ok(None);
        }
        let (mut batch, [reply, notice]) = (database.prepare(OWING_BATCH)?, OWED_REPLY_FIELDS);
        let mut store = Store::of_agent(own_agent_id(&database)?.as_deref().or(agent));
        let mut after = Some(String::new());
        while let Some(key) = after {
            after = read_batch(batch.query((key, reply, notice))?, &mut store, &mut vec![], &|_| ())?;
        }
        Ok(Some(store))
    })
}

/// Returns the last key read, or `None` at the end of the table.
fn read_batch(
    mut rows: Rows,
    store: &mut Store,
    unlisted: &mut Vec<String>,
    progress: &dyn Fn(usize),
) -> Result<Option<String>, Error> {
    let mut last = None;
    while let Some(row) = rows.next()? {
        let key: &String = last.insert(row.get(0)?);
        let json = String::from_utf8_lossy(row.get_ref(1)?.as_bytes().unwrap_or_default());
        let listed = store.entries.len();
        if !(json == "{}" && row.get(2) == Ok(TOMBSTONE)) {
            store.add(key, &json);
        }
        if store.entries.len() == listed {
            unlisted.push(key.clone());
        }
        progress(1);
    }
    Ok(last)
}

fn own_agent_id(database: &Connection) -> rusqlite::Result<Option<String>> {
    if !sqlite::has_table(database, "schema_meta")? {
        return Ok(None);
    }
    Ok(database.query_row(AGENT, [], |row| row.get(0)).optional()?.flatten())
}

fn without_query(error: &rusqlite::Error) -> String {
    match error {
        rusqlite::Error::SqlInputError { msg, .. } => msg.clone(),
        other => other.to_string(),
    }
}
