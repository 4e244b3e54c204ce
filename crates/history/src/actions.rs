//! The table of who did what.

use runvitals_protocol::history::past::RecordedAction;
use runvitals_status::time::Millis;
use rusqlite::{Connection, Result, params};

use crate::sql::Statements;

pub(crate) fn add(
    db: &Connection,
    RecordedAction { source, at, by, action, target, ending }: &RecordedAction,
) -> Result<()> {
    db.change(
        "REPLACE INTO actions VALUES (?, ?, ?, ?, ?, ?)",
        params![source, at, by, action, target, ending],
    )
    .map(drop)
}

/// Newest first.
pub(crate) fn since(db: &Connection, source: &str, since: Millis, most: i64) -> Result<Vec<RecordedAction>> {
    let query = "SELECT at, caller, action, target, ending FROM actions WHERE source = ? AND at >= ? ORDER BY at DESC LIMIT ?";
    db.all(query, params![source, since, most], |row| {
        Ok(RecordedAction {
            source: source.to_owned(),
            at: row.get(0)?,
            by: row.get(1)?,
            action: row.get(2)?,
            target: row.get(3)?,
            ending: row.get(4)?,
        })
    })
}
