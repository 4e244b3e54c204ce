//! A table made from another, session by session.

use std::sync::Arc;

use crate::judge::Session;
use crate::report::{Change, SessionTable};

/// Remembers what it was last given, so that following a table costs only as much as has changed.
#[derive(Debug, Default)]
pub(super) struct MappedTable {
    given: SessionTable,
    mapped: SessionTable,
}

impl MappedTable {
    /// Give it the same `change` each time.
    pub fn follow(
        &mut self,
        sessions: &SessionTable,
        change: impl Fn(Arc<Session>) -> Arc<Session>,
    ) -> SessionTable {
        for Change { before, after, .. } in sessions.changes_since(&self.given) {
            match (before, after) {
                (_, Some(session)) => self.mapped.insert(change(session)),
                (Some(gone), None) => self.mapped.remove(&change(gone).row.identity()),
                (None, None) => false,
            };
        }
        self.given = sessions.clone();
        self.mapped.clone()
    }
}
