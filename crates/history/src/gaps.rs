//! When each source was watched, and the times when it was not.

use runvitals_protocol::history::past::{GapKind, RecordedGap};
use runvitals_status::action::Action;
use runvitals_status::source::Problem;
use runvitals_status::time::{DAY, MINUTE, Millis, SECOND};
use rusqlite::{Connection, Result, params};

use crate::runs;
use crate::sql::{Statements, json, to_json, variant};

/// How often a process notes that it is still watching.
pub(crate) const NOTE_EVERY: Millis = 10 * SECOND;
/// With no note for this long, no process was watching.
const SILENT_AFTER: Millis = 3 * NOTE_EVERY;
/// Two outages this close are one, as when a second process sees the same one a moment later.
const SAME_OUTAGE_WITHIN: Millis = 5 * SECOND;
/// OpenClaw's default.
const AUDIT_KEPT_FOR: Millis = 30 * DAY;
/// A failed run's record is written late, and dated by its first error.
pub(crate) const LOG_LAG: Millis = 5 * MINUTE;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Health {
    Loading,
    Read,
    /// With no problem, its data has grown old.
    Down(Option<Problem>),
}

/// Notes that the source is being watched. `is_first` for this process's first note of it.
pub(crate) fn note(
    db: &Connection,
    source: &str,
    health: &Health,
    is_first: bool,
    now: Millis,
) -> Result<()> {
    if let Some((watched_at, kind)) = last_note(db, source)?
        && (now - watched_at > SILENT_AFTER || (is_first && kind == GapKind::Stopped && now > watched_at))
    {
        close_outage(db, source, watched_at)?;
        db.change(
            "REPLACE INTO gaps VALUES (?, ?, ?, NULL, ?, FALSE, FALSE)",
            params![source, watched_at, kind.id(), now],
        )?;
    }
    db.change(
        "INSERT INTO sources VALUES (?1, ?2, ?2, FALSE) ON CONFLICT DO UPDATE SET watched_at = ?2, was_stopped = FALSE",
        params![source, now],
    )?;
    match health {
        Health::Loading => Ok(()),
        Health::Read => close_outage(db, source, now),
        Health::Down(problem) => {
            let (kind, problem) = (GapKind::SourceDown.id(), problem.as_ref().map(to_json));
            let continued = db.change(
                "UPDATE gaps SET ended_at = ?3, problem = coalesce(?4, problem), is_open = TRUE, is_filled = FALSE
                 WHERE source = ?1 AND kind = ?2 AND (is_open OR ended_at >= ?5)
                   AND started_at = (SELECT max(started_at) FROM gaps WHERE source = ?1)",
                params![source, kind, now, problem, now - SAME_OUTAGE_WITHIN],
            )?;
            if continued == 0 {
                db.change(
                    "REPLACE INTO gaps VALUES (?1, ?2, ?3, ?4, ?2, TRUE, FALSE)",
                    params![source, now, kind, problem],
                )?;
            }
            Ok(())
        }
    }
}

pub(crate) fn note_stop(db: &Connection, source: &str, now: Millis) -> Result<()> {
    db.change("UPDATE sources SET watched_at = ?, was_stopped = TRUE WHERE source = ?", params![now, source])
        .map(drop)
}

pub(crate) fn read_until(db: &Connection, source: &str, log: Action) -> Result<Option<Millis>> {
    db.time("SELECT read_until FROM logs WHERE source = ? AND log = ?", [source, log.id()])
}

/// Notes that a log has been read to its end, as it was at `until` on the source's clock and at `began_at` on ours.
pub(crate) fn note_read(
    db: &Connection,
    source: &str,
    log: Action,
    until: Millis,
    began_at: Millis,
) -> Result<()> {
    let before = read_until(db, source, log)?.map_or(0, |read| read - until + began_at);
    db.change("REPLACE INTO logs VALUES (?, ?, ?)", params![source, log.id(), until])?;
    // The scheduler's log has only the runs of jobs.
    if log != Action::Runs {
        return Ok(());
    }
    let query = "SELECT started_at, ended_at FROM gaps
        WHERE source = ? AND started_at >= ? AND ended_at BETWEEN ? AND ? AND NOT is_open AND NOT is_filled";
    let values = params![source, began_at - AUDIT_KEPT_FOR, before - LOG_LAG, began_at];
    for (from, to) in db.all(query, values, |row| Ok((row.get::<_, Millis>(0)?, row.get(1)?)))? {
        if !runs::has_unaudited(db, source, from, to)? {
            db.change(
                "UPDATE gaps SET is_filled = TRUE WHERE source = ? AND started_at = ?",
                params![source, from],
            )?;
        }
    }
    Ok(())
}

/// The audit log reaches back to this run, and so the record does.
pub(crate) fn note_audited(db: &Connection, source: &str, at: Millis) -> Result<()> {
    db.change("UPDATE sources SET begins_at = ?1 WHERE source = ?2 AND begins_at > ?1", params![at, source])
        .map(drop)
}

/// Newest first, with the one that lasts if nothing is watching now.
pub(crate) fn since(db: &Connection, source: &str, since: Millis, now: Millis) -> Result<Vec<RecordedGap>> {
    let unwatched =
        last_note(db, source)?.filter(|&(at, kind)| kind == GapKind::Stopped || now - at > SILENT_AFTER);
    let gap = |kind, started_at| RecordedGap {
        source: source.to_owned(),
        kind,
        problem: None,
        started_at,
        ended_at: None,
        is_filled: false,
    };
    let query = "SELECT kind, started_at, problem, ended_at, is_open, is_filled FROM gaps
        WHERE source = ? AND (is_open OR ended_at >= ?) ORDER BY started_at DESC";
    let recorded = db.all(query, params![source, since], |row| {
        let lasts = row.get(4)? && unwatched.is_none();
        let ended_at = if lasts { None } else { row.get(3)? };
        Ok(RecordedGap {
            problem: json(row, 2),
            ended_at,
            is_filled: row.get(5)?,
            ..gap(variant(row, 0)?, row.get(1)?)
        })
    })?;
    Ok(unwatched.map(|(at, kind)| gap(kind, at)).into_iter().chain(recorded).collect())
}

/// When it was, and what a silence after it is.
fn last_note(db: &Connection, source: &str) -> Result<Option<(Millis, GapKind)>> {
    db.first("SELECT watched_at, was_stopped FROM sources WHERE source = ?", [source], |row| {
        Ok((row.get(0)?, if row.get(1)? { GapKind::Stopped } else { GapKind::Interrupted }))
    })
}

fn close_outage(db: &Connection, source: &str, at: Millis) -> Result<()> {
    let statement =
        "UPDATE gaps SET is_open = FALSE, ended_at = max(ended_at, ?) WHERE source = ? AND is_open";
    db.change(statement, params![at, source]).map(drop)
}
