//! The table of findings: one row for each time that one was open.

use runvitals_protocol::history::past::RecordedFinding;
use runvitals_status::finding::{Finding, SubjectType};
use runvitals_status::session::identity_in;
use runvitals_status::time::{MINUTE, Millis};
use rusqlite::{Connection, Params, Result, params};

use crate::sql::{Statements, json, to_json};

/// One that returns so soon is the same trouble, or was seen late by a second process.
const SAME_TROUBLE_WITHIN: Millis = MINUTE;

/// Opens it, or brings it up to date.
pub(crate) fn open(db: &Connection, source: &str, finding: &Finding, now: Millis) -> Result<()> {
    let (id, subject, is_effect) = (&finding.id, &finding.subject, finding.caused_by.is_some());
    let continued = db.change(
        "UPDATE findings SET resolved_at = NULL, changed_at = opened_at, is_effect = ?3, finding = ?4
         WHERE source = ?1 AND id = ?2 AND (resolved_at IS NULL OR resolved_at >= ?5)
           AND opened_at = (SELECT max(opened_at) FROM findings WHERE source = ?1 AND id = ?2)",
        params![source, id, is_effect, to_json(finding), now - SAME_TROUBLE_WITHIN],
    )?;
    if continued == 0 {
        let target = match subject.r#type {
            SubjectType::Session => {
                identity_in(subject.source.as_deref(), &subject.id, subject.agent_id.as_deref())
            }
            _ => id.into(),
        };
        db.change(
            "REPLACE INTO findings VALUES (?1, ?2, ?3, NULL, ?3, NULL, NULL, ?4, ?5, ?6)",
            params![source, id, now, target, is_effect, to_json(finding)],
        )?;
    }
    Ok(())
}

pub(crate) fn resolve(db: &Connection, source: &str, id: &str, now: Millis) -> Result<()> {
    let statement = "UPDATE findings SET resolved_at = max(opened_at, ?3), changed_at = max(opened_at, ?3)
        WHERE source = ?1 AND id = ?2 AND +resolved_at IS NULL";
    db.change(statement, params![source, id, now]).map(drop)
}

/// With `None`, it is no longer acknowledged.
pub(crate) fn acknowledge(
    db: &Connection,
    source: &str,
    target: &str,
    by: Option<(&str, Millis)>,
) -> Result<()> {
    let statement = "UPDATE findings SET acknowledged_by = ?, acknowledged_at = ?
        WHERE source = ? AND target = ? AND resolved_at IS NULL";
    let (name, at) = by.unzip();
    db.change(statement, params![name, at, source, target]).map(drop)
}

pub(crate) fn unresolved(db: &Connection, source: &str) -> Result<Vec<RecordedFinding>> {
    select(db, "INDEXED BY open_findings WHERE source = ? AND resolved_at IS NULL", [source])
}

/// Those that follow from no other, and were opened or resolved since then. The latest news first.
pub(crate) fn changed(
    db: &Connection,
    source: &str,
    since: Millis,
    most: i64,
) -> Result<Vec<RecordedFinding>> {
    let rest = "WHERE source = ? AND NOT is_effect AND changed_at >= ? ORDER BY changed_at DESC LIMIT ?";
    select(db, rest, params![source, since, most])
}

/// Of every source, all that were open at any time since then. Newest first.
pub(crate) fn since(db: &Connection, since: Millis) -> Result<Vec<RecordedFinding>> {
    select(db, "WHERE resolved_at IS NULL OR resolved_at >= ? ORDER BY opened_at DESC, source, id", [since])
}

fn select(db: &Connection, rest: &str, params: impl Params) -> Result<Vec<RecordedFinding>> {
    let query = format!(
        "SELECT finding, source, opened_at, resolved_at, acknowledged_at, acknowledged_by FROM findings {rest}"
    );
    let found = db.all(&query, params, |row| {
        let Some(finding) = json(row, 0) else { return Ok(None) };
        Ok(Some(RecordedFinding {
            finding,
            source: row.get(1)?,
            opened_at: row.get(2)?,
            resolved_at: row.get(3)?,
            acknowledged_at: row.get(4)?,
            acknowledged_by: row.get(5)?,
        }))
    })?;
    Ok(found.into_iter().flatten().collect())
}
