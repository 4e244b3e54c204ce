//! Reads the record for the History view and for `runvitals history`.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use runvitals_protocol::history::past::{
    FailureCount, HistoryEvent, HistoryView, RecordedAction, RecordedFinding, RecordedGap, RecordedRun,
};
use runvitals_status::finding::{FindingKind, SubjectType};
use runvitals_status::time::{Millis, SECOND};
use runvitals_view::chart::{Chart, ChartSpan, Series};
use rusqlite::{Connection, Result};
use serde::Serialize;

use crate::schema::{FILE_NAME, MIGRATIONS};
use crate::sql::Statements;
use crate::{actions, database, findings, gaps, runs, totals};

/// Of jobs, and of sessions.
const MOST_FAILING: usize = 10;

/// All that was recorded in a period, each list newest first.
#[derive(Debug, Default, Serialize)]
pub struct HistoryExport {
    pub findings: Vec<RecordedFinding>,
    pub runs: Vec<RecordedRun>,
    pub gaps: Vec<RecordedGap>,
    pub actions: Vec<RecordedAction>,
}

#[derive(Debug, thiserror::Error)]
pub enum HistoryReadError {
    #[error("it was written by a newer runvitals")]
    NewerVersion,
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
}

/// One state of the file, with every source in it. Nothing is written, even to a file that is damaged.
pub struct HistoryReader(Connection);

impl HistoryReader {
    pub fn path(data_dir: &Path) -> PathBuf {
        data_dir.join(FILE_NAME)
    }

    /// `None` if nothing has been recorded.
    pub fn open(data_dir: &Path) -> Result<Option<Self>, HistoryReadError> {
        let path = Self::path(data_dir);
        if path.try_exists().is_ok_and(|exists| !exists) {
            return Ok(None);
        }
        let db = database::open_to_read(&path)?;
        db.execute_batch("BEGIN")?;
        if MIGRATIONS.pending_migrations(&db).is_ok_and(|pending| pending < 0) {
            return Err(HistoryReadError::NewerVersion);
        }
        let has_tables = db.first("SELECT 1 FROM sqlite_schema", [], |_| Ok(()))?.is_some();
        Ok(has_tables.then_some(Self(db)))
    }

    pub fn export(&self, since: Millis, now: Millis) -> Result<HistoryExport> {
        let db = &self.0;
        let mut export = HistoryExport {
            findings: findings::since(db, since)?,
            runs: runs::since(db, since)?,
            ..Default::default()
        };
        for source in self.sources()? {
            export.gaps.extend(gaps::since(db, &source, since, now)?);
            export.actions.extend(actions::since(db, &source, since, i64::MAX)?);
        }
        export.gaps.sort_by_key(|gap| Reverse(gap.started_at));
        export.actions.sort_by_key(|action| Reverse(action.at));
        Ok(export)
    }

    /// For any period, and so counted from its runs.
    pub fn view(&self, since: Millis, most: usize, now: Millis) -> Result<HistoryView> {
        let runs = runs::since(&self.0, since)?;
        let mut chart = Chart::reaching(runs.last().map_or(now, |run| run.ended_at), now);
        let mut failing: BTreeMap<_, FailureCount> = BTreeMap::new();
        // Oldest first, so that the newest label stands.
        for run in runs.iter().rev() {
            Series::of_outcome(run.outcome).into_iter().for_each(|series| chart.add(run.ended_at, series, 1));
            if run.outcome.is_failure() {
                let owner = totals::owner(run);
                let subject = totals::subject(&run.source, owner, run.label.as_deref());
                let count = failing.get(&(&run.source, owner)).map_or(0, |it| it.count) + 1;
                failing.insert((&run.source, owner), FailureCount { subject, count });
            }
        }
        view(
            &self.0,
            &self.sources()?,
            Counted { since, chart, failing: failing.into_values().collect() },
            most,
            now,
        )
    }

    fn sources(&self) -> Result<Vec<String>> {
        self.0.all("SELECT source FROM sources", [], |row| row.get(0))
    }
}

struct Counted {
    since: Millis,
    chart: Chart,
    failing: Vec<FailureCount>,
}

pub(crate) fn view_of_span(
    db: &Connection,
    sources: &[String],
    span: ChartSpan,
    most: usize,
    now: Millis,
) -> Result<HistoryView> {
    let (mut chart, mut failing) = (span.empty_chart(now), vec![]);
    for source in sources {
        totals::add_to_chart(db, source, &mut chart)?;
        failing.extend(totals::most_failing(db, source, span, MOST_FAILING)?);
    }
    view(db, sources, Counted { since: chart.start, chart, failing }, most, now)
}

fn view(
    db: &Connection,
    sources: &[String],
    counted: Counted,
    most: usize,
    now: Millis,
) -> Result<HistoryView> {
    let Counted { since, chart, mut failing } = counted;
    let (mut events, mut blanks, mut begins_at, mut has_more) =
        (vec![], vec![], totals::kept_from(db)?, false);
    let limit = most as i64 + 1;
    for source in sources {
        let (findings, runs) = (
            findings::changed(db, source, since, limit)?,
            runs::failures(db, source, since, Millis::MAX, limit)?,
        );
        let gaps = gaps::since(db, source, since, now)?;
        begins_at = begins_at
            .max(db.time("SELECT begins_at FROM sources WHERE source = ?", [source])?.unwrap_or(now));
        has_more |= runs.len() > most;
        blanks.extend(
            gaps.iter().filter(|gap| !gap.is_filled).map(|gap| (gap.started_at, gap.ended_at.unwrap_or(now))),
        );
        events.extend(not_in_findings(runs, &findings).into_iter().map(HistoryEvent::FailedRun));
        events.extend(findings.into_iter().map(|finding| HistoryEvent::Finding(finding.into())));
        events.extend(gaps.into_iter().map(HistoryEvent::Gap));
        events.extend(actions::since(db, source, since, limit)?.into_iter().map(HistoryEvent::Action));
    }
    has_more |= events.len() > most;
    events.sort_by_key(|event| Reverse(event.changed_at()));
    events.truncate(most);
    events.sort_by_key(|event| Reverse(event.at()));

    let begins_at = Some(begins_at).filter(|&at| at > since);
    blanks.extend(begins_at.map(|at| (since, at)));
    failing.sort_by(|a, b| (b.count, &a.subject.id).cmp(&(a.count, &b.subject.id)));
    let top = |r#type| {
        failing.iter().filter(|it| it.subject.r#type == r#type).take(MOST_FAILING).cloned().collect()
    };
    Ok(HistoryView {
        now,
        begins_at,
        chart,
        blanks,
        failing_jobs: top(SubjectType::Job),
        failing_sessions: top(SubjectType::Session),
        events,
        has_more,
        has_several_sources: sources.len() > 1,
    })
}

/// Leaves out each run that a finding began with, since the finding tells of it.
fn not_in_findings(mut runs: Vec<RecordedRun>, findings: &[RecordedFinding]) -> Vec<RecordedRun> {
    let mut starts: HashMap<&str, Vec<Millis>> = HashMap::new();
    for RecordedFinding { finding, .. } in findings {
        if finding.kind.is_failed_run() || finding.kind == FindingKind::JobFailing {
            starts.entry(&finding.subject.id).or_default().extend(finding.since);
        }
    }
    runs.retain(|run| {
        let during = run.started_at.unwrap_or(run.ended_at - SECOND)..=run.ended_at;
        let mut starts =
            run.session_key.iter().chain(&run.job_id).filter_map(|id| starts.get(&**id)).flatten();
        !starts.any(|at| during.contains(at))
    });
    runs
}
