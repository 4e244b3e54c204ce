//! The audit log in the shared database: which runs were blocked, since when a session has failed, and which runs are still under way.

use runvitals_status::openclaw::{AuditRecord, RunEvidence, failure, logged_failure};
use runvitals_status::session::{Row, RunFailure};
use runvitals_status::time::{Millis, timestamp};
use rusqlite::{Connection, Params};

const RECORDS: &str = "SELECT status, agent_id, session_key, session_id, run_id";
/// Each `+` keeps SQLite off an index that narrows less.
const IS_END: &str = "+kind = 'agent_run' AND action = 'agent.run.finished'";
const LONGEST_STREAK: usize = 2000;

pub(super) fn is_blocked(database: &Connection, row: &Row) -> rusqlite::Result<bool> {
    if !AuditRecord::could_block(row) {
        return Ok(false);
    }
    let ends = |of_run| format!("{RECORDS}, occurred_at FROM audit_events WHERE {of_run} AND {IS_END}");
    let found = match AuditRecord::run_to_look_up(row) {
        Some(run_id) => records(database, &ends("run_id = ?1"), [run_id])?,
        // A scheduled run is recorded under a key of its own.
        None => {
            records(database, &ends("session_key IN (?1, ?1 || ':run:' || ?2)"), (&row.key, &row.session_id))?
        }
    };
    Ok(found.iter().any(|record| record.blocks(row)))
}

/// The first of the failures that led up to the row's, which its finding's id rests on.
pub(super) fn streak(database: &Connection, row: &Row) -> rusqlite::Result<Option<Box<RunFailure>>> {
    if failure(row, &RunEvidence::default()).is_none() {
        return Ok(None);
    }
    let query = format!(
        "{RECORDS}, occurred_at FROM audit_events WHERE session_key = ?1 AND {IS_END} ORDER BY rowid DESC LIMIT {LONGEST_STREAK}"
    );
    let mut ends = records(database, &query, [&row.key])?;
    ends.retain(|record| record.is_about(row));
    Ok(logged_failure(row, &ends))
}

/// The first start of each run that began at `boot` or later, and has no finish after it.
pub(super) fn unfinished_runs(database: &Connection, boot: Millis) -> rusqlite::Result<Vec<AuditRecord>> {
    let query = format!(
        "{RECORDS}, min(occurred_at) FROM audit_events AS start
        WHERE occurred_at >= ?1 AND +kind = 'agent_run' AND action = 'agent.run.started' AND +session_key NOT NULL
        AND NOT EXISTS (SELECT 1 FROM audit_events WHERE run_id = start.run_id AND +rowid > start.rowid AND {IS_END})
        GROUP BY +run_id, +session_key"
    );
    records(database, &query, [boot])
}

fn records(database: &Connection, query: &str, params: impl Params) -> rusqlite::Result<Vec<AuditRecord>> {
    let record = |it: &rusqlite::Row| {
        Ok(AuditRecord {
            status: it.get(0)?,
            agent_id: it.get(1)?,
            session_key: it.get(2)?,
            session_id: it.get(3)?,
            run_id: it.get(4)?,
            occurred_at: timestamp(it.get(5)?).unwrap_or_default(),
        })
    };
    database.prepare_cached(query)?.query_map(params, record)?.collect()
}
