//! Files as a source, read again whenever there is a reason to.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use runvitals_disk::Stamp;
use runvitals_status::report::Report;
use runvitals_status::source::{Link, Origin, Problem, Warning};
use runvitals_status::time::{Millis, SECOND};
use tokio::task::spawn_blocking;
use tokio::time::sleep;

use super::files::FileSet;
use super::{ReportSender, RunningSource, Source, SourceOptions};
use crate::clock;

pub const LOOK_EVERY: Millis = SECOND;
/// A transcript can grow, and time can pass, with no change to any store.
const READ_EVERY: Millis = 20 * SECOND;
/// A lock can be let go with no change to its file.
const RETRY_BUSY_AFTER: Millis = 3 * SECOND;

pub struct WatchedFiles {
    files: FileSet,
    options: SourceOptions,
    stamps: Vec<Stamp>,
    /// A wall time. A verdict changes with time only on a fresh read.
    due_at: Option<Millis>,
    rest_until: Millis,
    last: Report,
}

impl Source for FileSet {
    fn id(&self) -> String {
        self.name()
    }

    fn directories(&self) -> Vec<PathBuf> {
        self.paths()
            .filter(|path| path.is_dir() && !runvitals_disk::is_nanoclaw(path))
            .map(PathBuf::from)
            .collect()
    }

    fn start(self: Box<Self>, options: &SourceOptions) -> Result<RunningSource> {
        let unread = Report::connecting(Origin::files(self.id()));
        let mut files = WatchedFiles::new(*self, options);
        let reports = ReportSender::new(Arc::new(if options.is_alone { files.read()? } else { unread }));
        tokio::spawn(follow(files, reports.clone()));
        Ok(RunningSource::read_only(reports))
    }
}

async fn follow(mut files: WatchedFiles, reports: ReportSender) {
    loop {
        if !reports.borrow().link().is_loading() {
            sleep(clock::length(LOOK_EVERY)).await;
        }
        let outcome;
        (files, outcome) = files.look().await;
        let down = |error| reports.borrow().down(Problem::Unreadable { detail: format!("{error:#}") }, None);
        if let Some(report) = outcome.map(|outcome| outcome.unwrap_or_else(down)) {
            reports.send_replace(Arc::new(report));
        }
    }
}

impl WatchedFiles {
    pub fn new(files: FileSet, options: &SourceOptions) -> Self {
        let (options, last) = (options.clone(), Report::default());
        Self { files, options, stamps: vec![], due_at: None, rest_until: 0, last }
    }

    /// Reads again if there is a reason to, off the thread that answers gateways and serves the pages.
    pub async fn look(mut self) -> (Self, Option<Result<Report>>) {
        let looking = spawn_blocking(move || {
            let is_due =
                || self.due_at.is_some_and(|at| at <= clock::wall()) || self.files.stamps() != self.stamps;
            let outcome = (clock::now() >= self.rest_until && is_due()).then(|| self.read());
            (self, outcome)
        });
        looking.await.expect("reading does not panic")
    }

    fn read(&mut self) -> Result<Report> {
        // Taken first, so that a slow read cannot age a row past its limit.
        let (began_at, wall) = (clock::now(), clock::wall());
        let SourceOptions { limits, chosen_time, ref progress, .. } = self.options;
        (self.stamps, self.due_at) = (self.files.stamps(), Some(wall + READ_EVERY));
        let snapshot = self.files.read(chosen_time.unwrap_or(wall), &|rows| progress.inc(rows as u64));
        // So that a large source cannot keep a core busy.
        self.rest_until = clock::now() + (3 * (clock::now() - began_at)).min(READ_EVERY);
        let snapshot = snapshot?;

        let mut report = snapshot.judge(limits, chosen_time, wall).as_change_of(&self.last);
        let rechecks = report.sessions().filter_map(|session| session.verdict.recheck_at);
        let may_be_busy = report.warnings().any(|it| matches!(it, Warning::UnreadableSession { .. }));
        let is_dated =
            snapshot.sources().iter().all(|it| it.has_read() || (it.is_named && it.sessions.is_empty()));
        self.due_at = rechecks
            .filter(|&at| at > wall)
            .chain(self.due_at)
            .chain(may_be_busy.then_some(wall + RETRY_BUSY_AFTER))
            .min()
            .filter(|_| !is_dated);
        for source in report.sources_mut().iter_mut().filter(|source| source.link == Link::OnDisk) {
            source.read_at = Some(began_at);
        }
        self.last = report.clone();
        Ok(report)
    }
}
