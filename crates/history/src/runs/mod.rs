//! The table of runs, which holds each once however often it is told of.

pub(crate) mod seen;
mod sighting;

use std::hash::{DefaultHasher, Hash, Hasher};

use runvitals_protocol::history::past::RecordedRun;
use runvitals_status::action::PastRunOutcome;
use runvitals_status::time::Millis;
use rusqlite::{Connection, Result, Row, params};

use self::sighting::SAME_ID_WITHIN;
pub(crate) use self::sighting::Sighting;
use crate::sql::{Statements, variant};

const COLUMNS: &str =
    "id, source, session_key, agent_id, job_id, run_id, label, started_at, ended_at, outcome, error,
    scheduled_at, is_listed, is_audited";
/// A run's id is its end, and then this many bits of a hash. So two processes that cannot see each other's rows, as
/// on a full disk, give one run the same id and two runs different ones.
const HASH_BITS: u32 = 15;
/// How many runs on each side of a sighting may be the same run.
const NEIGHBOURS: usize = 8;

/// What storing a sighting did to the table.
pub(crate) struct Stored {
    pub before: Option<RecordedRun>,
    pub after: RecordedRun,
}

/// `None` if it tells nothing new. A start with no end only adds to a run that is known.
pub(crate) fn store(db: &Connection, sighting: &Sighting) -> Result<Option<Stored>> {
    let mut alike = vec![];
    for (id, known) in neighbours(db, &sighting.run)? {
        alike.extend(known.distance(sighting).map(|distance| (distance, id, known)));
    }
    let nearest = alike
        .into_iter()
        .min_by_key(|(distance, _, known)| (*distance, (known.run.ended_at - sighting.run.ended_at).abs()));
    let (before, after) = match nearest {
        Some((_, id, known)) => {
            let merged = known.merged(sighting);
            if merged == known {
                return Ok(None);
            }
            db.change("DELETE FROM runs WHERE id = ?", [id])?;
            (Some(known.run), merged)
        }
        None if sighting.run.outcome == PastRunOutcome::Unfinished => return Ok(None),
        None => (None, sighting.clone()),
    };
    insert(db, &after)?;
    Ok(Some(Stored { before, after: after.run }))
}

/// Of every source, newest first.
pub(crate) fn since(db: &Connection, since: Millis) -> Result<Vec<RecordedRun>> {
    db.all(&format!("SELECT {COLUMNS} FROM runs WHERE id >= ? ORDER BY id DESC"), [first_id(since)], run_in)
}

/// Newest first.
pub(crate) fn failures(
    db: &Connection,
    source: &str,
    from: Millis,
    to: Millis,
    most: i64,
) -> Result<Vec<RecordedRun>> {
    let query = format!(
        "SELECT {COLUMNS} FROM runs INDEXED BY failed_runs WHERE is_failure AND source = ? AND id >= ? AND id < ?
         ORDER BY id DESC LIMIT ?"
    );
    db.all(&query, params![source, first_id(from), first_id(to), most], run_in)
}

/// Whether a row told of a run in this time that the audit log lacks, as when the log is off or was cut short.
pub(crate) fn has_unaudited(db: &Connection, source: &str, from: Millis, to: Millis) -> Result<bool> {
    let query = "SELECT 1 FROM runs WHERE id >= ? AND id < ? AND source = ? AND is_listed AND NOT is_audited";
    Ok(db.first(query, params![first_id(from), first_id(to), source], |_| Ok(()))?.is_some())
}

pub(crate) fn remove_before(db: &Connection, time: Millis) -> Result<usize> {
    db.change("DELETE FROM runs WHERE id < ?", [first_id(time)])
}

fn first_id(ended_at: Millis) -> i64 {
    ended_at.saturating_mul(1 << HASH_BITS)
}

fn neighbours(db: &Connection, run: &RecordedRun) -> Result<Vec<(i64, Sighting)>> {
    let (id, earliest) = (first_id(run.ended_at), run.started_at.unwrap_or(run.ended_at) - SAME_ID_WITHIN);
    let mut found = vec![];
    for (column, value) in [("session_key", &run.session_key), ("job_id", &run.job_id)] {
        let Some(value) = value else { continue };
        for (order, from, to) in [("ASC", id, i64::MAX), ("DESC", first_id(earliest), id)] {
            let query = format!(
                "SELECT {COLUMNS} FROM runs WHERE {column} = ? AND source = ? AND id >= ? AND id < ?
                 ORDER BY id {order} LIMIT {NEIGHBOURS}"
            );
            found.extend(db.all(&query, params![value, run.source, from, to], |row| {
                Ok((row.get(0)?, sighting_in(row)?))
            })?);
        }
    }
    Ok(found)
}

fn insert(db: &Connection, Sighting { run, scheduled_at, is_listed, is_audited }: &Sighting) -> Result<()> {
    let mut hasher = DefaultHasher::new();
    (&run.source, &run.session_key, &run.job_id).hash(&mut hasher);
    // One bit is left free for runs that collide.
    let mut id = first_id(run.ended_at) + (hasher.finish() >> (65 - HASH_BITS)) as i64;
    while db.first("SELECT 1 FROM runs WHERE id = ?", [id], |_| Ok(()))?.is_some() {
        id += 1;
    }
    let RecordedRun {
        source,
        session_key,
        agent_id,
        job_id,
        run_id,
        label,
        started_at,
        ended_at,
        outcome,
        error,
    } = run;
    let values = params![
        id,
        source,
        session_key,
        agent_id,
        job_id,
        run_id,
        label,
        started_at,
        ended_at,
        outcome.id(),
        error,
        scheduled_at,
        is_listed,
        is_audited,
        outcome.is_failure(),
    ];
    db.change("INSERT INTO runs VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", values).map(drop)
}

fn sighting_in(row: &Row) -> Result<Sighting> {
    Ok(Sighting {
        run: run_in(row)?,
        scheduled_at: row.get(11)?,
        is_listed: row.get(12)?,
        is_audited: row.get(13)?,
    })
}

fn run_in(row: &Row) -> Result<RecordedRun> {
    Ok(RecordedRun {
        source: row.get(1)?,
        session_key: row.get(2)?,
        agent_id: row.get(3)?,
        job_id: row.get(4)?,
        run_id: row.get(5)?,
        label: row.get(6)?,
        started_at: row.get(7)?,
        ended_at: row.get(8)?,
        outcome: variant(row, 9)?,
        error: row.get(10)?,
    })
}
