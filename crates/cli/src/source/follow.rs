//! Keeps a source's report up to date, for `serve`.

use std::sync::Arc;

use anyhow::Result;
use runvitals_disk::Stamp;
use runvitals_status::{Limits, Link, Millis, Problem, Report, SECOND};
use tokio::sync::watch;
use tokio::task::spawn_blocking;
use tokio::time::{sleep, timeout};

use super::{Files, Source, demo};
use crate::clock;
use crate::gateway::{self, Commander, Connection};

const LOOK_EVERY: Millis = SECOND;
/// A transcript can grow, and time can pass, with no change to any store.
const READ_EVERY: Millis = 20 * SECOND;

type Reports = watch::Sender<Arc<Report>>;

struct Follower {
    files: Files,
    limits: Limits,
    stamps: Vec<Stamp>,
    /// A wall time. A verdict changes with time only on a fresh read.
    due_at: Option<Millis>,
    rest_until: Millis,
}

/// Files are read once before this returns, so that a bad one is an error at launch.
pub fn start(source: Source, limits: Limits, may_act: bool) -> Result<(Reports, Option<Commander>)> {
    match source {
        Source::Demo => {
            Ok((Reports::new(Arc::new(demo(clock::wall()).judge(limits, None, clock::wall()))), None))
        }
        Source::Files(files) => {
            let mut follower = Follower::new(files, limits);
            let reports = Reports::new(Arc::new(follower.read()?));
            tokio::spawn(follow_files(follower, reports.clone()));
            Ok((reports, None))
        }
        Source::Gateway(target) => {
            let fallback = target.state_dir.clone().map(|dir| Follower::new(Files::of_dir(dir), limits));
            let Connection { reports: live, commander } = gateway::watch(target, limits.over(None), may_act)?;
            let Some(follower) = fallback else { return Ok((live, Some(commander))) };
            let reports = Reports::new(Arc::clone(&live.borrow()));
            tokio::spawn(fall_back_until_read(live, follower, reports.clone()));
            Ok((reports, Some(commander)))
        }
    }
}

async fn follow_files(mut follower: Follower, reports: Reports) {
    loop {
        sleep(clock::length(LOOK_EVERY)).await;
        let outcome;
        (follower, outcome) = follower.look().await;
        let unreadable =
            |error| reports.borrow().down(Problem::Unreadable { detail: format!("{error:#}") }, None);
        if let Some(report) = outcome.map(|outcome| outcome.unwrap_or_else(unreadable)) {
            reports.send_replace(Arc::new(report));
        }
    }
}

/// Once the gateway has answered, its last verdicts are better evidence than its files, and they stay frozen instead.
async fn fall_back_until_read(gateway: Reports, mut follower: Follower, reports: Reports) {
    let mut live = gateway.subscribe();
    let mut from_disk: Option<Report> = None;
    let mut is_news = true;
    loop {
        let report = Arc::clone(&live.borrow_and_update());
        let outage = report.problem().filter(|problem| problem.is_outage() && !report.has_read());
        if outage.is_some() {
            let outcome;
            (follower, outcome) = follower.look().await;
            if let Some(outcome) = outcome {
                (from_disk, is_news) = (outcome.ok(), true);
            }
        }
        if is_news {
            let instead =
                from_disk.as_ref().zip(outage).map(|(disk, problem)| Arc::new(disk.despite(problem.clone())));
            reports.send_replace(instead.unwrap_or(report));
        }
        is_news = timeout(clock::length(LOOK_EVERY), live.changed()).await.is_ok();
    }
}

impl Follower {
    fn new(files: Files, limits: Limits) -> Self {
        Self { files, limits, stamps: vec![], due_at: None, rest_until: 0 }
    }

    /// Reads again if there is a reason to, off the thread that serves the pages.
    async fn look(mut self) -> (Self, Option<Result<Report>>) {
        let looking = spawn_blocking(move || {
            let is_due =
                || self.due_at.is_some_and(|at| at <= clock::wall()) || self.files.stamps() != self.stamps;
            let outcome = (clock::now() >= self.rest_until && is_due()).then(|| self.read());
            (self, outcome)
        });
        looking.await.expect("reading does not panic")
    }

    fn read(&mut self) -> Result<Report> {
        let (began_at, wall) = (clock::now(), clock::wall());
        (self.stamps, self.due_at) = (self.files.stamps(), Some(wall + READ_EVERY));
        let snapshot = self.files.read(&|_| ());
        self.rest_until = clock::now() + (3 * (clock::now() - began_at)).min(READ_EVERY);
        let snapshot = snapshot?;

        let mut report = snapshot.judge(self.limits, None, wall);
        let rechecks = report.projection.sessions.iter().filter_map(|session| session.verdict.recheck_at);
        self.due_at =
            rechecks.filter(|&at| at > wall).chain(self.due_at).min().filter(|_| snapshot.ts.is_none());
        if report.link == Link::OnDisk {
            report.read_at = Some(began_at);
        }
        Ok(report)
    }
}
