//! The row inside a `sessions.changed` event, where it can stand in for a list call.
//!
//! From 2026.9.6 that row is made as the list's are. It is taken only for a session that is at rest, before and
//! after: a run's row changes again with no event, and only the list says which new sessions belong in it.

use std::collections::BTreeSet;

use runvitals_status::field::{timestamp, value_of};
use runvitals_status::session::Row;
use runvitals_status::time::Millis;
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::sessions::cache::SessionCache;

pub(super) struct AnnouncedRow {
    pub row: Row,
    /// On the gateway's clock.
    pub read_ts: Millis,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Stamp {
    #[serde(deserialize_with = "timestamp")]
    snapshot_at: Option<Millis>,
}

impl AnnouncedRow {
    /// Takes the event's `session` and `ancestorSessions`. Only a whole row comes with the second.
    pub fn decode(session: Option<&RawValue>, ancestors: Option<&RawValue>) -> Option<Box<Self>> {
        let session = ancestors.and(session)?;
        let row = value_of(session).filter(is_at_rest)?;
        Some(Box::new(Self { row, read_ts: value_of::<Stamp>(session)?.snapshot_at? }))
    }

    /// `key` is that of the row that the event is about.
    pub fn can_stand_in(&self, key: &str, cache: &SessionCache) -> bool {
        let Self { row, read_ts } = self;
        row.key == key
            && cache.get(&row.identity()).is_some_and(|cached| {
                is_at_rest(&cached.row)
                    && cached.read_ts <= *read_ts
                    && cached.row.updated_at <= row.updated_at
            })
    }
}

fn is_at_rest(row: &Row) -> bool {
    row.proves_idle()
        && (row.has_ended() || row.status.is_none())
        && !row.has_live_subagent()
        && !row.is_archived()
}

/// The sessions whose announced rows we took while a list call was in flight. Its reply may be older than they are.
#[derive(Default)]
pub(super) struct TakenMeanwhile(BTreeSet<String>);

impl TakenMeanwhile {
    pub fn insert(&mut self, identity: String) {
        self.0.insert(identity);
    }

    /// Call it with each reply. Drops the rows that are plainly older, and returns the keys of all that disagree.
    pub fn reconcile(&mut self, listed: &mut Vec<Row>, cache: &SessionCache) -> Vec<String> {
        let (taken, mut disputed) = (std::mem::take(&mut self.0), vec![]);
        listed.retain(|row| {
            let held = taken.get(&*row.identity()).and_then(|id| cache.get(id)).filter(|it| *it.row != *row);
            disputed.extend(held.map(|_| row.key.clone()));
            held.is_none_or(|held| held.row.updated_at <= row.updated_at)
        });
        disputed
    }
}
