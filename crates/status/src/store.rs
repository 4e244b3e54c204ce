//! OpenClaw's session store: `sessions.json`, or the same entries in its database.

use std::borrow::Cow;

use serde::de::IgnoredAny;

use crate::field::{text, timestamp};
use crate::key::{as_listed, equals_together, split_agent_key};
use crate::lenient::mismatch::Mismatch;
use crate::lenient::object::decode_fields;
use crate::lenient::raw::Raw;
use crate::lenient::walk::Walk;
use crate::listing::NOT_AN_OBJECT;
use crate::row::record::record;
use crate::{DecodeError, Millis, Row, Warning};

/// One agent's sessions, leaving out those that the gateway does not list.
#[derive(Debug, Default)]
pub struct Store {
    agent: Option<String>,
    seen: usize,
    pub entries: Vec<StoreEntry>,
    pub unreadable: Vec<Warning>,
}

/// A row, and the fields that lead to the rest of its evidence on disk.
#[derive(Debug, Default)]
pub struct StoreEntry {
    pub row: Row,
    pub session_file: Option<String>,
    pub lifecycle_revision: Option<String>,
    pub session_started_at: Option<Millis>,
    model_override: Option<String>,
    provider_override: Option<String>,
    archived_at: Option<IgnoredAny>,
}

record! { StoreEntry {
    "sessionFile" => session_file: text, "lifecycleRevision" => lifecycle_revision: text,
    "sessionStartedAt" => session_started_at: timestamp, "modelOverride" => model_override: text,
    "providerOverride" => provider_override: text, "archivedAt" => archived_at,
} }

impl Store {
    pub fn of_agent(agent: Option<&str>) -> Self {
        Self { agent: agent.map(str::to_owned), ..Self::default() }
    }

    /// Reads a `sessions.json`. Without `agent`, its keys tell whose it is.
    pub fn decode(json: &str, agent: Option<&str>) -> Result<Self, DecodeError> {
        if json.trim().is_empty() {
            return Err(DecodeError::Empty);
        }
        let fields = Walk::through(json, Walk::fields)?;
        let mut entries: Vec<_> = fields.iter().map(Some).collect();
        for pair in equals_together(&mut fields.iter().map(|(key, _)| Cow::Borrowed(&**key))).windows(2) {
            // The last of a repeated key counts, as in JavaScript.
            entries[pair[0].1].take_if(|_| pair[0].0 == pair[1].0);
        }
        let entries: Vec<_> = entries.into_iter().flatten().collect();
        if !entries.is_empty() && !entries.iter().any(|(key, raw)| looks_like_a_session(key, raw)) {
            let reason = "it has no `sessions` array, and none of its fields is a session";
            return Err(DecodeError::NotSessions(reason.to_owned()));
        }
        let mut store = Self::of_agent(agent);
        entries.iter().for_each(|(key, raw)| store.add(key, raw.text()));
        // Each agent's store can have a `global`, and they must stay apart when several are opened together.
        let named = entries.iter().find_map(|(key, _)| Some(split_agent_key(key)?.0));
        for entry in store.entries.iter_mut().filter(|entry| entry.row.agent().is_none()) {
            entry.row.agent_id = named.map(str::to_owned);
        }
        Ok(store)
    }

    pub fn add(&mut self, stored_key: &str, json: &str) {
        let index = self.seen;
        self.seen += 1;
        let Some(key) = as_listed(stored_key, self.agent.as_deref()) else { return };
        match StoreEntry::decode(json) {
            Ok(entry) if entry.archived_at.is_some() || entry.is_placeholder(&key) => {}
            Ok(mut entry) => {
                let row = &mut entry.row;
                row.key = key;
                row.agent_id = self.agent.clone().or(row.agent_id.take());
                row.model = entry.model_override.take().or(row.model.take());
                row.model_provider = entry.provider_override.take().or(row.model_provider.take());
                self.entries.push(entry);
            }
            Err(detail) => self.unreadable.push(Warning::UnreadableRow { index, key: Some(key), detail }),
        }
    }
}

impl StoreEntry {
    fn decode(json: &str) -> Result<Self, String> {
        if !json.trim_start().starts_with('{') {
            return Err(NOT_AN_OBJECT.to_owned());
        }
        let decode = |fields| Ok(Self { row: decode_fields(&fields)?, ..decode_fields(&fields)? });
        Walk::through(json, Walk::fields).map_err(Mismatch::from).and_then(decode).map_err(Mismatch::cause)
    }

    /// An empty entry that some releases leave under `agent:<id>:sessions`.
    fn is_placeholder(&self, key: &str) -> bool {
        matches!(split_agent_key(key), Some((_, "sessions")))
            && self.row.session_id.is_none()
            && self.row.time().is_none()
    }
}

fn looks_like_a_session(key: &str, raw: &Raw) -> bool {
    let has_its_fields =
        |row: Row| row.session_id.is_some() || (row.status.is_some() && row.time().is_some());
    split_agent_key(key).is_some() || raw.decode().is_ok_and(has_its_fields)
}
