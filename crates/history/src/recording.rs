//! The history as `serve` keeps it. Every call blocks.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};
use std::path::Path;
use std::sync::Arc;

use runvitals_protocol::history::past::{HistoryView, RecordedAction};
use runvitals_protocol::history::{HistoryState, MarkRequest};
use runvitals_status::action::{Action, PastRun};
use runvitals_status::report::{Report, SourceReport};
use runvitals_status::time::{MINUTE, Millis, SECOND};
use runvitals_view::chart::ChartSpan;
use runvitals_view::marks::Marks;
use rusqlite::{Connection, Result};

use crate::database::Database;
use crate::follow::{Follower, News};
use crate::gaps::LOG_LAG;
use crate::limits::HistoryLimits;
use crate::runs::seen;
use crate::schema::{FILE_NAME, MIGRATIONS};
use crate::totals::Totals;
use crate::{actions, findings, gaps, marks, read};

/// So that a second process never waits long for the lock.
const MOST_IN_TRANSACTION: usize = 2000;
const ENFORCE_LIMITS_EVERY: Millis = MINUTE;
const TIDY_MARKS_EVERY: Millis = 5 * SECOND;

/// One moment on both clocks.
#[derive(Clone, Copy)]
pub struct Moment {
    pub wall: Millis,
    /// The clock of a report's `read_at`.
    pub reporter: Millis,
}

pub struct Recording {
    database: Database,
    limits: HistoryLimits,
    report: Arc<Report>,
    followers: HashMap<String, Follower>,
    /// What waits while another process holds the lock, each with its source and its time.
    unwritten: VecDeque<(String, Millis, Unwritten)>,
    marks: Option<Arc<Marks>>,
    enforced_at: Option<Millis>,
    tidied_at: Option<Millis>,
}

enum Unwritten {
    News(News),
    Action(Box<RecordedAction>),
}

impl Recording {
    pub fn open(data_dir: &Path, limits: HistoryLimits) -> Self {
        Self {
            database: Database::open(data_dir.join(FILE_NAME), &MIGRATIONS),
            limits,
            report: Arc::default(),
            followers: HashMap::new(),
            unwritten: VecDeque::new(),
            marks: None,
            enforced_at: None,
            tidied_at: None,
        }
    }

    /// Whether anything of this source is recorded. A file that has not been read may turn out to be a saved one.
    pub fn takes(source: &SourceReport) -> bool {
        !source.link.is_still() && (source.origin.is_gateway() || !source.link.is_loading())
    }

    pub fn state(&self) -> HistoryState {
        HistoryState { marks: self.marks.clone(), fault: self.database.fault() }
    }

    /// Records the changes since the last report. After an error, the next call makes up for it.
    pub fn follow(&mut self, report: &Arc<Report>, now: Moment) -> Result<()> {
        self.report = Arc::clone(report);
        for source in report.sources().iter().filter(|source| Self::takes(source)) {
            let follower = match self.followers.entry(source.id.clone()) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(place) => {
                    let unresolved = self.database.read(|db| findings::unresolved(db, &source.id))?;
                    place.insert(Follower::new(unresolved.into_iter().map(|it| it.finding)))
                }
            };
            let news = follower.follow(source, now.reporter).into_iter();
            self.unwritten.extend(news.map(|news| (source.id.clone(), now.wall, Unwritten::News(news))));
        }
        self.write(now.wall)
    }

    /// Takes up the marks that another process has made, and drops what is old. Call it every few seconds.
    pub fn tend(&mut self, now: Moment) -> Result<()> {
        self.read_marks()?;
        if is_due(&mut self.tidied_at, TIDY_MARKS_EVERY, now)
            && self.marks.as_ref().is_some_and(|it| it.marked().next().is_some())
        {
            self.database.write(|db| marks::tidy(db, &self.report, now.reporter))?;
            self.read_marks()?;
        }
        if is_due(&mut self.enforced_at, ENFORCE_LIMITS_EVERY, now) {
            self.database.write(|db| self.limits.enforce(db, now.wall))?;
        }
        Ok(())
    }

    pub fn mark(&mut self, request: &MarkRequest, by: &str, now: Millis) -> Result<()> {
        self.database.write(|db| marks::apply(db, &self.report, request, by, now))?;
        self.read_marks()
    }

    pub fn add_action(&mut self, action: RecordedAction) -> Result<()> {
        let now = action.at;
        self.unwritten.push_back((action.source.clone(), now, Unwritten::Action(action.into())));
        self.write(now)
    }

    /// The source's time from which `log`, the action that reads it, has yet to be read.
    pub fn unread_from(&self, source: &SourceReport, log: Action) -> Result<Millis> {
        let read_until = self.database.read(|db| gaps::read_until(db, &source.id, log))?;
        let unread =
            read_until.filter(|&until| until <= source.ts + LOG_LAG).map_or(0, |until| until - LOG_LAG);
        Ok(unread.max(source.ts - self.limits.keep).max(0))
    }

    /// Adds one page of a log.
    pub fn add_logged(
        &self,
        source: &SourceReport,
        log: Action,
        page: Vec<PastRun>,
        now: Millis,
    ) -> Result<()> {
        let oldest = page.iter().filter_map(PastRun::at).min().filter(|_| log == Action::Runs);
        let sightings: Vec<_> = page.into_iter().filter_map(|run| seen::in_log(source, log, run)).collect();
        self.database.write(|db| {
            let totals = Totals::at(db, now)?;
            sightings.iter().try_for_each(|sighting| totals.add(db, sighting))?;
            oldest.map_or(Ok(()), |at| gaps::note_audited(db, &source.id, at))
        })
    }

    /// Notes that every page has been added. `source` is as it was at `began_at`, before the first was asked for.
    pub fn finish_log(&self, source: &SourceReport, log: Action, began_at: Millis) -> Result<()> {
        self.database.write(|db| gaps::note_read(db, &source.id, log, source.ts, began_at))
    }

    /// Of the sources that this process watches, with at most `most` events.
    pub fn view(&self, span: ChartSpan, most: usize, now: Millis) -> Result<HistoryView> {
        let sources: Vec<_> =
            self.report.sources().iter().filter(|it| Self::takes(it)).map(|it| it.id.clone()).collect();
        // It shows what there is, also while another process keeps the spans from being moved.
        _ = self.database.write(|db| Totals::at(db, now));
        self.database.read(|db| read::view_of_span(db, &sources, span, most, now))
    }

    /// Notes that watching ends on purpose.
    pub fn stop(&mut self, now: Millis) -> Result<()> {
        self.write(now)?;
        self.database
            .write(|db| self.followers.keys().try_for_each(|source| gaps::note_stop(db, source, now)))?;
        self.database.flush();
        Ok(())
    }

    fn read_marks(&mut self) -> Result<()> {
        let marks = self.database.read(|db| marks::of(db, &self.report))?;
        if self.marks.as_deref() != Some(&marks) {
            self.marks = Some(Arc::new(marks));
        }
        Ok(())
    }

    fn write(&mut self, now: Millis) -> Result<()> {
        while !self.unwritten.is_empty() {
            let count = self.unwritten.len().min(MOST_IN_TRANSACTION);
            self.database.write(|db| {
                let mut totals = Totals::at(db, now)?;
                totals.kept_from = totals.kept_from.max(now - self.limits.keep);
                self.unwritten
                    .range(..count)
                    .try_for_each(|(source, at, it)| it.write(db, &totals, source, *at))
            })?;
            self.unwritten.drain(..count);
        }
        Ok(())
    }
}

impl Unwritten {
    fn write(&self, db: &Connection, totals: &Totals, source: &str, at: Millis) -> Result<()> {
        match self {
            Self::News(News::Watched { health, is_first }) => gaps::note(db, source, health, *is_first, at),
            Self::News(News::Run(sighting)) => totals.add(db, sighting),
            Self::News(News::RunsOf { source, before, after }) => {
                seen::in_session(source, before.as_deref(), after)
                    .iter()
                    .try_for_each(|run| totals.add(db, run))
            }
            Self::News(News::Open(finding)) => findings::open(db, source, finding, at),
            Self::News(News::Resolved { id }) => findings::resolve(db, source, id, at),
            Self::Action(action) => actions::add(db, action),
        }
    }
}

fn is_due(last: &mut Option<Millis>, every: Millis, now: Moment) -> bool {
    let is_due = last.is_none_or(|at| now.reporter - at >= every);
    if is_due {
        *last = Some(now.reporter);
    }
    is_due
}
