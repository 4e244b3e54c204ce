//! OpenClaw's session store: `sessions.json`, or the same entries in its database.

mod owed_reply;

use std::collections::HashSet;

use runvitals_status::field::{text_of, timestamp, value};
use runvitals_status::session::bounded::{key_of, text, too_long};
use runvitals_status::session::{FIELD_LIMIT, Hold, OwedReply, Row, as_listed, split_agent_key};
use runvitals_status::source::Warning;
use runvitals_status::time::Millis;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

pub use self::owed_reply::{OWED_REPLY_FIELDS, may_owe_reply};
use crate::error::{DecodeError, ROW_LIMIT};
use crate::json;
use crate::json::{Fields, decode_object};

/// One agent's sessions, leaving out those that the gateway does not list.
#[derive(Debug, Default)]
pub struct Store {
    agent: Option<String>,
    seen: usize,
    pub entries: Vec<StoreEntry>,
    /// What is not in `entries` and should be.
    pub unreadable: Vec<Warning>,
}

/// A row, and the fields that lead to the rest of its evidence on disk.
#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct StoreEntry {
    #[serde(skip)]
    pub row: Row,
    #[serde(skip)]
    pub owed_reply: Option<OwedReply>,
    #[serde(deserialize_with = "text")]
    pub session_file: Option<String>,
    #[serde(deserialize_with = "text")]
    pub lifecycle_revision: Option<String>,
    #[serde(deserialize_with = "timestamp")]
    pub session_started_at: Option<Millis>,
    #[serde(deserialize_with = "text")]
    model_override: Option<String>,
    #[serde(deserialize_with = "text")]
    provider_override: Option<String>,
    archived_at: Option<IgnoredAny>,
    #[serde(deserialize_with = "value")]
    main_restart_recovery: Option<Recovery>,
    #[serde(deserialize_with = "value")]
    provider_review: Option<Review>,
}

#[derive(Debug, Deserialize)]
struct Recovery {
    tombstone: Option<IgnoredAny>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Review {
    session_id: Option<String>,
}

impl Store {
    pub fn of_agent(agent: Option<&str>) -> Self {
        Self { agent: agent.map(str::to_owned), ..Self::default() }
    }

    pub(crate) fn of_json(json: &str, agent: Option<&str>) -> Result<Self, DecodeError> {
        let Fields(fields) = json::decode(json)?;
        if !fields.is_empty() && !fields.iter().any(looks_like_a_session) {
            let reason = "it has no `sessions` array, and none of its fields is a session";
            return Err(DecodeError::not_sessions(reason));
        }
        // The last of a repeated key counts, as in JavaScript.
        let mut keys = HashSet::new();
        let distinct: Vec<_> = fields.iter().rev().filter(|(key, _)| keys.insert(key.get())).collect();
        let mut store = Self::of_agent(agent);
        store.entries.reserve(distinct.len());
        for (key, entry) in distinct.into_iter().rev() {
            store.add(&text_of(key).unwrap_or_default(), entry.get());
        }
        // Each agent's store can have a `global`, and they must stay apart when several are opened together.
        let in_keys = fields.iter().find_map(|(key, _)| Some(split_agent_key(&key_of(key)?)?.0.to_owned()));
        let named = in_keys.or_else(|| store.entries.iter().find_map(StoreEntry::agent_in_path));
        for entry in store.entries.iter_mut().filter(|entry| entry.row.agent().is_none()) {
            entry.row.agent_id.clone_from(&named);
        }
        Ok(store)
    }

    /// Past [`ROW_LIMIT`], it only counts what is left out.
    pub fn add(&mut self, stored_key: &str, json: &str) {
        let index = self.seen;
        self.seen += 1;
        if index >= ROW_LIMIT {
            self.unreadable.pop_if(|warning| matches!(warning, Warning::MissingRows { .. }));
            return self.unreadable.push(Warning::MissingRows { listed: ROW_LIMIT, total: Some(self.seen) });
        }
        if stored_key.len() > FIELD_LIMIT {
            return self.unreadable.push(Warning::UnreadableRow { index, key: None, detail: too_long() });
        }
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
        let (mut row, entry): (Row, Self) = (decode_object(json)?, decode_object(json)?);
        if entry.main_restart_recovery.as_ref().is_some_and(|it| it.tombstone.is_some()) {
            row.restart_recovery_status = Some(Hold::Tombstoned.id().to_owned());
        }
        // A reset ends the review, and can leave its record.
        let reviewed = entry.provider_review.as_ref().and_then(|it| it.session_id.as_ref());
        row.provider_review.take_if(|_| reviewed.is_some_and(|id| Some(id) != row.session_id.as_ref()));
        Ok(Self { owed_reply: owed_reply::decode(json, &row)?, row, ..entry })
    }

    /// From a transcript in `agents/<id>/sessions/`.
    fn agent_in_path(&self) -> Option<String> {
        match self.session_file.as_ref()?.rsplit(['/', '\\']).collect::<Vec<_>>()[..] {
            [_, "sessions", agent, "agents", ..] => Some(agent.to_owned()),
            _ => None,
        }
    }

    /// An empty entry that some releases leave under `agent:<id>:sessions`.
    fn is_placeholder(&self, key: &str) -> bool {
        matches!(split_agent_key(key), Some((_, "sessions")))
            && self.row.session_id.is_none()
            && self.row.time().is_none()
    }
}

/// Whether it is an object with at least one session in it.
pub(crate) fn holds_sessions(json: &str) -> bool {
    match json::decode(json) {
        Ok(Fields(fields)) => fields.iter().any(looks_like_a_session),
        Err(error) => error == DecodeError::TooManyRows,
    }
}

fn looks_like_a_session((key, entry): &(&RawValue, &RawValue)) -> bool {
    let has_its_fields =
        |row: Row| row.session_id.is_some() || (row.status.is_some() && row.time().is_some());
    key_of(key).is_some_and(|key| split_agent_key(&key).is_some())
        || decode_object(entry.get()).is_ok_and(has_its_fields)
}
