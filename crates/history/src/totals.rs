//! Counts that are kept up with each run, so that the History view costs the same however many runs there are.

use runvitals_protocol::history::past::{FailureCount, RecordedRun};
use runvitals_status::finding::{Subject, SubjectType};
use runvitals_status::session::split_agent_key;
use runvitals_status::time::{HOUR, Millis};
use runvitals_view::chart::{Chart, ChartSpan, Series};
use rusqlite::{Connection, Result, Row, params};

use crate::runs::{self, Sighting, Stored};
use crate::sql::Statements;

/// The edge before which everything has been dropped. The others are named after their span.
const KEPT: &str = "kept";

pub(crate) struct Totals {
    pub kept_from: Millis,
    /// The time from which each span's failures are counted.
    edges: Vec<(ChartSpan, Millis)>,
}

impl Totals {
    /// Moves each span's edge to where it belongs at `now`.
    pub fn at(db: &Connection, now: Millis) -> Result<Self> {
        // One in the future was set by a clock that has since been put right.
        Self::keeping(db, edge(db, KEPT)?.filter(|&at| at <= now).unwrap_or(0), now)
    }

    /// Call it before the runs before `kept_from` are removed.
    pub fn keeping(db: &Connection, kept_from: Millis, now: Millis) -> Result<Self> {
        if edge(db, KEPT)? != Some(kept_from) {
            db.change("REPLACE INTO edges VALUES (?, ?)", params![KEPT, kept_from])?;
        }
        let edges = Vec::from_iter(
            ChartSpan::ALL.iter().map(|&span| (span, span.empty_chart(now).start.max(kept_from))),
        );
        for &(span, wanted) in &edges {
            let current = edge(db, span.id())?.unwrap_or(Millis::MAX);
            if current == wanted {
                continue;
            }
            for source in db.all("SELECT source FROM sources", [], |row| row.get::<_, String>(0))? {
                for run in runs::failures(db, &source, current.min(wanted), current.max(wanted), i64::MAX)? {
                    count_failure(db, span, &run, if wanted < current { 1 } else { -1 })?;
                }
            }
            db.change("REPLACE INTO edges VALUES (?, ?)", params![span.id(), wanted])?;
        }
        Ok(Self { kept_from, edges })
    }

    pub fn add(&self, db: &Connection, sighting: &Sighting) -> Result<()> {
        let RecordedRun { session_key, job_id, ended_at, .. } = &sighting.run;
        if *ended_at < self.kept_from || (session_key.is_none() && job_id.is_none()) {
            return Ok(());
        }
        let Some(Stored { before, after }) = runs::store(db, sighting)? else { return Ok(()) };
        before.iter().try_for_each(|run| self.count(db, run, -1))?;
        self.count(db, &after, 1)
    }

    fn count(&self, db: &Connection, run: &RecordedRun, by: i64) -> Result<()> {
        let Some(series) = Series::of_outcome(run.outcome) else { return Ok(()) };
        let [blocked, unfinished, done] = [0, 1, 2].map(|nth| if series as usize == nth { by } else { 0 });
        db.change(
            "INSERT INTO hours VALUES (?1, ?2, ?3, ?4, ?5)
             ON CONFLICT DO UPDATE SET blocked = blocked + ?3, unfinished = unfinished + ?4, done = done + ?5",
            params![run.source, run.ended_at / HOUR * HOUR, blocked, unfinished, done],
        )?;
        let mut spans =
            self.edges.iter().filter(|(_, edge)| run.outcome.is_failure() && run.ended_at >= *edge);
        spans.try_for_each(|&(span, _)| count_failure(db, span, run, by))
    }
}

pub(crate) fn kept_from(db: &Connection) -> Result<Millis> {
    Ok(edge(db, KEPT)?.unwrap_or(0))
}

pub(crate) fn add_to_chart(db: &Connection, source: &str, chart: &mut Chart) -> Result<()> {
    let query = "SELECT hour, blocked, unfinished, done FROM hours WHERE source = ? AND hour >= ?";
    let start = chart.start;
    let add = |row: &Row| {
        for &series in Series::ALL {
            chart.add(row.get(0)?, series, row.get::<_, i64>(series as usize + 1)?.max(0) as usize);
        }
        Ok(())
    };
    db.all(query, params![source, start], add).map(drop)
}

/// Up to `most` jobs, and as many sessions.
pub(crate) fn most_failing(
    db: &Connection,
    source: &str,
    span: ChartSpan,
    most: usize,
) -> Result<Vec<FailureCount>> {
    let query = "SELECT subject, agent_id, label, count FROM failures INDEXED BY most_failures
        WHERE source = ? AND span = ? AND is_job = ? ORDER BY count DESC LIMIT ?";
    let mut found = vec![];
    for is_job in [true, false] {
        found.extend(db.all(query, params![source, span.id(), is_job, most as i64], |row| {
            let (id, agent_id, label): (String, String, Option<String>) =
                (row.get(0)?, row.get(1)?, row.get(2)?);
            let subject = subject(source, (is_job, &id, &agent_id), label.as_deref());
            Ok(FailureCount { subject, count: row.get::<_, i64>(3)? as usize })
        })?);
    }
    Ok(found)
}

/// Whether a run counts as a job's, the job's id or the session's key, and the agent if the key names none.
pub(crate) type Owner<'a> = (bool, &'a str, &'a str);

pub(crate) fn owner(run: &RecordedRun) -> Owner<'_> {
    let key = run.session_key.as_deref().unwrap_or_default();
    match &run.job_id {
        Some(id) => (true, id, ""),
        None => (
            false,
            key,
            run.agent_id.as_deref().filter(|_| split_agent_key(key).is_none()).unwrap_or_default(),
        ),
    }
}

pub(crate) fn subject(source: &str, (is_job, id, agent_id): Owner, label: Option<&str>) -> Subject {
    Subject {
        source: Some(source.to_owned()),
        agent_id: (!agent_id.is_empty()).then(|| agent_id.to_owned()),
        ..Subject::new(if is_job { SubjectType::Job } else { SubjectType::Session }, id, label)
    }
}

fn count_failure(db: &Connection, span: ChartSpan, run: &RecordedRun, by: i64) -> Result<()> {
    let (is_job, id, agent_id) = owner(run);
    db.change(
        "INSERT INTO failures VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
         ON CONFLICT DO UPDATE SET count = count + ?7, label = coalesce(?6, label)",
        params![run.source, span.id(), is_job, id, agent_id, run.label, by],
    )?;
    let none_left = "DELETE FROM failures WHERE (source, span, is_job, subject, agent_id) = (?, ?, ?, ?, ?) AND count <= 0";
    db.change(none_left, params![run.source, span.id(), is_job, id, agent_id]).map(drop)
}

fn edge(db: &Connection, name: &str) -> Result<Option<Millis>> {
    db.time("SELECT at FROM edges WHERE name = ?", [name])
}
