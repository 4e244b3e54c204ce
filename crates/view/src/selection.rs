//! The sessions that the operator has ticked.

use std::collections::BTreeMap;

use runvitals_status::judge::Session;
use runvitals_status::report::Change;
use runvitals_status::session::Row;

/// A tick is on a session and not on its key, which a new session can take over.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Selection(BTreeMap<String, Tick>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Tick {
    session_id: Option<String>,
    has_run: bool,
}

impl Tick {
    fn on(row: &Row) -> (String, Self) {
        let tick = Self { session_id: row.session_id.clone(), has_run: row.started_at.is_some() };
        (row.identity().into_owned(), tick)
    }
}

impl Selection {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn contains(&self, row: &Row) -> bool {
        // On 2026.9.6 a reset keeps the session's id, and drops its start.
        let is_same =
            |tick: &Tick| tick.session_id == row.session_id && (row.started_at.is_some() || !tick.has_run);
        self.0.get(&*row.identity()).is_some_and(is_same)
    }

    /// Ticks them all, or unticks them if all are ticked.
    pub fn toggle(&mut self, sessions: &mut dyn Iterator<Item = &Session>) {
        let rows: Vec<&Row> = sessions.map(|session| &*session.row).collect();
        if rows.iter().all(|row| self.contains(row)) {
            rows.iter().for_each(|row| _ = self.0.remove(&*row.identity()));
        } else {
            self.0.extend(rows.into_iter().map(Tick::on));
        }
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// Drops the ticks of sessions that have gone or been replaced. Call it for each change.
    pub fn follow(&mut self, Change { id, after, .. }: &Change) {
        match after.as_ref().filter(|session| self.contains(&session.row)) {
            Some(session) => self.0.extend([Tick::on(&session.row)]),
            None => _ = self.0.remove(&**id),
        }
    }
}
