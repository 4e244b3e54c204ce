//! The delivery queue, in the shared database or in the folders that came before it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use runvitals_status::field::{cause, text, timestamp, value};
use runvitals_status::openclaw::LostDeliveries;
use runvitals_status::session::{OwedReply, listed_key};
use runvitals_status::time::{self, Millis, SECOND};
use rusqlite::Connection;
use serde::Deserialize;

use super::Failure;
use super::layout::exists;
use crate::{Error, sqlite, text_file};

/// Each with whether the gateway has given up on what is in it.
const FOLDERS: [(&str, bool); 3] =
    [("delivery-queue", false), ("delivery-queue/failed", true), ("session-delivery-queue/failed", true)];
/// The gateway counts the failures of every queue. Only in these two does a pending entry wait on a channel.
const ENTRIES: &str = "SELECT session_key, channel, status = 'failed', coalesce(failed_at, enqueued_at)
    FROM delivery_queue_entries
    WHERE status = 'failed' OR (status = 'pending' AND queue_name IN ('outbound', 'outbound-prepared-v1'))";
/// 2026.9.6 can write its notice of a lost reply just before it sends, and take it back afterwards.
const TIME_TO_SEND: Millis = 30 * SECOND;

#[derive(Default)]
pub(super) struct Queue {
    replies: Vec<OwedReply>,
    /// By the key of each session that an entry names.
    pub of_sessions: HashMap<String, OwedReply>,
    /// The first thing that could not be read.
    pub failure: Option<Failure>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct QueuedFile {
    #[serde(deserialize_with = "text")]
    channel: Option<String>,
    #[serde(deserialize_with = "text")]
    session_key: Option<String>,
    #[serde(deserialize_with = "value")]
    session: Option<SessionLink>,
    #[serde(deserialize_with = "value")]
    mirror: Option<SessionLink>,
    #[serde(deserialize_with = "timestamp")]
    enqueued_at: Option<Millis>,
    #[serde(deserialize_with = "timestamp")]
    last_attempt_at: Option<Millis>,
    #[serde(deserialize_with = "timestamp")]
    failed_at: Option<Millis>,
}

#[derive(Deserialize)]
struct SessionLink {
    #[serde(alias = "sessionKey")]
    key: String,
}

/// A folder's time changes when an entry comes or goes.
pub(super) fn folders(state_dir: &Path) -> impl Iterator<Item = PathBuf> {
    FOLDERS.iter().map(move |(name, _)| state_dir.join(name))
}

impl Queue {
    /// Returns whether it has a table for them.
    pub fn add_database(&mut self, database: &Connection) -> Result<bool, Error> {
        if !sqlite::has_table(database, "delivery_queue_entries")? {
            return Ok(false);
        }
        for row in database.prepare(ENTRIES)?.query_map([], |it| it.try_into())? {
            let (key, channel, is_lost, at): (_, _, _, Option<f64>) = row?;
            self.add(key, OwedReply { since: at.and_then(|at| time::timestamp(at).ok()?), channel, is_lost });
        }
        Ok(true)
    }

    /// Returns whether there are any.
    pub fn add_folders(&mut self, state_dir: &Path) -> bool {
        let mut has_any = false;
        for (name, is_lost) in FOLDERS {
            let folder = state_dir.join(name);
            let files = json_files(&folder).unwrap_or_else(|cause| {
                self.failure.get_or_insert((folder, cause));
                Some(vec![])
            });
            has_any |= files.is_some();
            for file in files.into_iter().flatten() {
                if let Err(cause) = self.add_file(&file, is_lost) {
                    self.failure.get_or_insert((file, cause));
                }
            }
        }
        has_any
    }

    pub fn summary(&self) -> LostDeliveries {
        LostDeliveries::of(&self.replies)
    }

    /// What a session owes, given what its own entry says. That comes first, since it dates the reply itself.
    pub fn owed_by(&self, key: &str, in_entry: Option<OwedReply>, now: Millis) -> Option<OwedReply> {
        let Some(reply) = in_entry else { return self.of_sessions.get(key).cloned() };
        let is_fresh = reply.since.is_some_and(|since| now - since <= TIME_TO_SEND);
        let has_failed_since = || self.replies.iter().any(|it| it.is_lost && it.since >= reply.since);
        Some(OwedReply { is_lost: reply.is_lost && (!is_fresh || has_failed_since()), ..reply })
    }

    fn add_file(&mut self, path: &Path, is_lost: bool) -> Result<(), Error> {
        let json = match text_file::read(path) {
            // It was delivered meanwhile.
            Err(Error::Io(error)) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
            read => read?,
        };
        let file: QueuedFile =
            serde_json::from_str(&json).map_err(|error| Error::UnreadableDelivery(cause(&error)))?;
        let since = file.failed_at.or(file.last_attempt_at).filter(|_| is_lost).or(file.enqueued_at);
        let key = file.session_key.or(file.session.or(file.mirror).map(|link| link.key));
        self.add(key, OwedReply { since, channel: file.channel, is_lost });
        Ok(())
    }

    fn add(&mut self, key: Option<String>, reply: OwedReply) {
        if let Some(key) = key {
            let known = self.of_sessions.entry(listed_key(&key).to_owned()).or_insert_with(|| reply.clone());
            // The longest wait, else the latest loss: whichever stays a finding the longest.
            let rank = |it: &OwedReply| (!it.is_lost, it.since.map(|at| if it.is_lost { at } else { -at }));
            if rank(&reply) > rank(known) {
                *known = reply.clone();
            }
        }
        self.replies.push(reply);
    }
}

/// `None` if there is no such folder.
fn json_files(folder: &Path) -> Result<Option<Vec<PathBuf>>, Error> {
    if !exists(folder)? {
        return Ok(None);
    }
    let mut files = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|it| it == "json"));
    files.sort();
    Ok(Some(files))
}
