//! Keeps a source's report up to date, for `serve`.

use std::sync::Arc;

use anyhow::Result;
use futures_util::future::select_all;
use runvitals_disk::Stamp;
use runvitals_status::{Limits, Link, Millis, Report, SECOND, Warning};
use tokio::sync::watch;
use tokio::task::spawn_blocking;
use tokio::time::{sleep, timeout};

use super::files::unreadable;
use super::{Commanders, Files, Source, demo};
use crate::clock;
use crate::gateway::{self, Connection};

const LOOK_EVERY: Millis = SECOND;
/// A transcript can grow, and time can pass, with no change to any store.
const READ_EVERY: Millis = 20 * SECOND;
/// A lock can be let go with no change to its file.
const RETRY_BUSY_AFTER: Millis = 3 * SECOND;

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
pub fn start(source: Source, limits: Limits, may_act: bool) -> Result<(Reports, Commanders)> {
    match source {
        Source::Demo => Ok((
            Reports::new(Arc::new(demo(clock::wall()).judge(limits, None, clock::wall()))),
            Commanders::default(),
        )),
        Source::Files(files) => {
            let mut follower = Follower::new(files, limits);
            let reports = Reports::new(Arc::new(follower.read()?));
            tokio::spawn(follow_files(follower, reports.clone()));
            Ok((reports, Commanders::default()))
        }
        Source::Gateway(target) => {
            let fallback = target.state_dir.clone().map(|dir| Follower::new(Files::of_path(dir), limits));
            let Connection { reports: live, commander } = gateway::watch(target, limits.over(None), may_act)?;
            let commanders = Commanders::sole(commander);
            let Some(follower) = fallback else { return Ok((live, commanders)) };
            let reports = Reports::new(Arc::clone(&live.borrow()));
            tokio::spawn(fall_back_until_read(live, follower, reports.clone()));
            Ok((reports, commanders))
        }
        Source::Several(sources) => start_several(sources, limits, may_act),
    }
}

/// Here files that cannot be read are only a source that is down, since the others must go on.
fn start_several(
    sources: Vec<(String, Source)>,
    limits: Limits,
    may_act: bool,
) -> Result<(Reports, Commanders)> {
    let (mut followed, mut commanders) = (vec![], Commanders::default());
    for (name, source) in sources {
        let reports = if let Source::Files(files) = source {
            let reports = Reports::new(Arc::new(Report::connecting(files.name())));
            tokio::spawn(follow_files(Follower::new(files, limits), reports.clone()));
            reports
        } else {
            let (reports, own) = start(source, limits, may_act)?;
            commanders.add(&name, own);
            reports
        };
        followed.push((name, reports));
    }
    let merged = Reports::new(merge(&followed));
    tokio::spawn(keep_merged(followed, merged.clone()));
    Ok((merged, commanders))
}

fn merge(followed: &[(String, Reports)]) -> Arc<Report> {
    let latest: Vec<_> =
        followed.iter().map(|(name, reports)| (name, Arc::clone(&reports.borrow()))).collect();
    Arc::new(Report::merge(latest.iter().map(|(name, report)| (name.as_str(), &**report))))
}

/// It holds the senders, so a channel stays open when its client gives up.
async fn keep_merged(followed: Vec<(String, Reports)>, merged: Reports) {
    let mut changes: Vec<_> = followed.iter().map(|(_, reports)| reports.subscribe()).collect();
    loop {
        changes.iter_mut().for_each(watch::Receiver::mark_unchanged);
        let began_at = clock::now();
        merged.send_replace(merge(&followed));
        sleep(clock::length(rest_after(began_at))).await;
        _ = select_all(changes.iter_mut().map(|change| Box::pin(change.changed()))).await;
    }
}

/// So that a large source cannot keep a core busy.
fn rest_after(began_at: Millis) -> Millis {
    (3 * (clock::now() - began_at)).min(READ_EVERY)
}

async fn follow_files(mut follower: Follower, reports: Reports) {
    loop {
        let outcome;
        (follower, outcome) = follower.look().await;
        let down = |error| reports.borrow().down(unreadable(&error), None);
        if let Some(report) = outcome.map(|outcome| outcome.unwrap_or_else(down)) {
            reports.send_replace(Arc::new(report));
        }
        sleep(clock::length(LOOK_EVERY)).await;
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
        let snapshot = self.files.read(wall, &|_| ());
        self.rest_until = clock::now() + rest_after(began_at);
        let snapshot = snapshot?;

        let mut report = snapshot.judge(self.limits, None, wall);
        let rechecks = report.projection.sessions.iter().filter_map(|session| session.verdict.recheck_at);
        let may_be_busy = snapshot.warnings.iter().any(|it| matches!(it, Warning::UnreadableSession { .. }));
        let retry_at = may_be_busy.then_some(wall + RETRY_BUSY_AFTER);
        self.due_at = rechecks
            .filter(|&at| at > wall)
            .chain(self.due_at)
            .chain(retry_at)
            .min()
            .filter(|_| snapshot.ts.is_none());
        if report.link == Link::OnDisk {
            report.read_at = Some(began_at);
        }
        Ok(report)
    }
}
