//! How much is kept, and dropping the rest.

use runvitals_status::time::{DAY, HOUR, Millis};
use rusqlite::{Connection, Result};

use crate::runs;
use crate::sql::Statements;
use crate::totals::Totals;

/// How many of the oldest rows of a table are dropped at a time, while the file is too large.
const ROWS_AT_A_TIME: i64 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HistoryLimits {
    pub keep: Millis,
    /// In bytes.
    pub max_size: u64,
}

impl Default for HistoryLimits {
    fn default() -> Self {
        Self { keep: 90 * DAY, max_size: 100 << 20 }
    }
}

impl HistoryLimits {
    /// Drops the oldest first, and never a finding that is open.
    pub(crate) fn enforce(self, db: &Connection, now: Millis) -> Result<()> {
        let mut kept_from = Totals::at(db, now)?.kept_from.max(now - self.keep);
        drop_before(db, kept_from, now)?;
        while size(db)? > self.max_size
            && let Some(next) = next_edge(db)?.map(|at| (at + 1).min(now)).filter(|&at| at > kept_from)
        {
            kept_from = next;
            drop_before(db, kept_from, now)?;
        }
        // It frees one page for each row that is read.
        db.all("PRAGMA incremental_vacuum", [], |_| Ok(())).map(drop)
    }
}

fn drop_before(db: &Connection, time: Millis, now: Millis) -> Result<()> {
    Totals::keeping(db, time, now)?;
    runs::remove_before(db, time)?;
    db.change("DELETE FROM hours WHERE source IN (SELECT source FROM sources) AND hour <= ?", [time - HOUR])?;
    for statement in [
        "DELETE FROM findings WHERE resolved_at < ?",
        "DELETE FROM actions WHERE source IN (SELECT source FROM sources) AND at < ?",
        "DELETE FROM gaps WHERE source IN (SELECT source FROM sources) AND started_at < ?1 AND ended_at < ?1",
    ] {
        db.change(statement, [time])?;
    }
    // What is left of a source that is no longer watched.
    for table in ["findings", "marks", "logs", "hours", "sources"] {
        let statement =
            format!("DELETE FROM {table} WHERE source IN (SELECT source FROM sources WHERE watched_at < ?)");
        db.change(&statement, [time.min(now - DAY)])?;
    }
    Ok(())
}

fn next_edge(db: &Connection) -> Result<Option<Millis>> {
    let mut edges = vec![];
    for query in [
        "SELECT ended_at FROM runs ORDER BY id LIMIT 1 OFFSET ?",
        "SELECT resolved_at FROM findings WHERE resolved_at IS NOT NULL ORDER BY 1 LIMIT 1 OFFSET ?",
        "SELECT at FROM actions ORDER BY 1 LIMIT 1 OFFSET ?",
    ] {
        edges.extend(db.time(query, [ROWS_AT_A_TIME])?);
    }
    Ok(edges.into_iter().min())
}

fn size(db: &Connection) -> Result<u64> {
    let query = "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
    Ok(db.query_row(query, [], |row| row.get::<_, i64>(0))? as u64)
}
