//! A gateway as a source. Its state directory names the sessions that owe a reply, and stands in until it first answers.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use runvitals_status::report::{Report, SourceReport};
use runvitals_status::source::Problem;
use tokio::time::timeout;

use super::files::FileSet;
use super::owed_replies;
use super::watched_files::{LOOK_EVERY, WatchedFiles};
use super::{Commanders, ReportSender, RunningSource, Source, SourceOptions};
use crate::clock;
use crate::gateway::{self, Target, WatchedGateway};

impl Source for Target {
    fn id(&self) -> String {
        self.endpoint.to_string()
    }

    fn directories(&self) -> Vec<PathBuf> {
        self.storage_dir.iter().cloned().collect()
    }

    fn start(self: Box<Self>, options: &SourceOptions) -> Result<RunningSource> {
        let fallback = self.state_dir.clone().map(|dir| WatchedFiles::new(FileSet::of_path(dir), options));
        let storage_dir = self.storage_dir.clone();
        let WatchedGateway { reports: mut live, commander } =
            gateway::watch(*self, options.limits.policy(), options.may_act)?;
        if let Some(dir) = storage_dir {
            live = owed_replies::joined(&live, dir);
        }
        let commanders = Commanders::sole(commander);
        let Some(files) = fallback else { return Ok(RunningSource { reports: live, commanders }) };
        let reports = ReportSender::new(Arc::clone(&live.borrow()));
        tokio::spawn(fall_back_until_read(live, files, reports.clone()));
        Ok(RunningSource { reports, commanders })
    }
}

/// Once the gateway has answered, its last verdicts are better evidence than its files, and they stay frozen instead.
async fn fall_back_until_read(gateway: ReportSender, mut files: WatchedFiles, reports: ReportSender) {
    let mut live = gateway.subscribe();
    let mut from_disk: Option<Report> = None;
    let mut is_news = true;
    loop {
        let report = Arc::clone(&live.borrow_and_update());
        let outage = report.problem().filter(|problem| problem.is_outage() && !report.has_read());
        if outage.is_some() {
            let outcome;
            (files, outcome) = files.look().await;
            if let Some(outcome) = outcome {
                (from_disk, is_news) = (outcome.ok(), true);
            }
        }
        if is_news {
            let stand_in = |(disk, problem): (&Report, &Problem)| {
                let id = &report.first_source().id;
                Arc::new(
                    disk.map(|source| SourceReport { id: id.clone(), ..source.despite(problem.clone()) }),
                )
            };
            reports
                .send_replace(from_disk.as_ref().zip(outage).map_or_else(|| Arc::clone(&report), stand_in));
        }
        is_news = timeout(clock::length(LOOK_EVERY), live.changed()).await.is_ok();
    }
}
