//! What a state directory shows beside its sessions, and which of it could be read.

use std::collections::HashMap;
use std::path::Path;

use runvitals_status::action::Request;
use runvitals_status::finding::{Check, CheckState};
use runvitals_status::openclaw::Services;
use runvitals_status::report::Entry;
use runvitals_status::session::{Row, job_of_key};
use runvitals_status::source::Warning;
use runvitals_status::time::Millis;

use super::boot::Boot;
use super::deliveries::Queue;
use super::jobs::{self, Jobs};
use super::layout::{Layout, SHARED_DATABASE, Scope};
use super::shared::Shared;
use super::{Failure, approvals, config, moved};

#[derive(Default)]
pub(super) struct Stored {
    pub services: Services,
    pub queue: Queue,
    pub requests: Vec<Request>,
    pub warnings: Vec<Warning>,
}

impl Stored {
    /// One agent's directory has that agent's part of it, and a lone store has none.
    pub fn read(layout: &Layout, shared: &Shared, now: Millis) -> Self {
        let mut this = Self::default();
        let Some(dir) = layout.state_dir.as_deref().filter(|_| !matches!(layout.scope, Scope::OneStore))
        else {
            return this;
        };
        let none_read = |failure| Some(Jobs { found: vec![], failure: Some(failure) });
        if let Some(mut jobs) = read_jobs(dir, shared).unwrap_or_else(none_read) {
            let is_on = config::is_scheduler_on(&dir.join(config::CONFIG));
            this.services.is_scheduler_on = matches!(is_on, Ok(true));
            let unknown =
                is_on.err().filter(|_| !jobs.found.is_empty()).map(|it| (dir.join(config::CONFIG), it));
            this.note(Check::Jobs, jobs.failure.take().or(unknown));
            this.services.jobs = jobs.found;
        }
        if let Some(mut queue) = read_queue(dir, shared) {
            // The gateway does not keep whose a lost reply was.
            if matches!(layout.scope, Scope::AllAgents) {
                this.note(Check::Deliveries, queue.failure.take());
                this.services.lost_deliveries = queue.summary().if_any();
            }
            this.queue = queue;
        }
        match shared.query(|database| approvals::pending(database, now)) {
            Ok(None) => {}
            Ok(Some(requests)) => {
                this.note(Check::Approvals, None);
                let is_ours =
                    |it: &Request| layout.scope.includes(it.agent_id.as_deref().unwrap_or_default());
                let is_open = |it: &Request| !shared.boot.has_ended(it.created_at);
                this.requests = requests.into_iter().filter(|it| is_ours(it) && is_open(it)).collect();
            }
            Err(cause) => this.note(Check::Approvals, Some((dir.join(SHARED_DATABASE), cause))),
        }
        this
    }

    /// Finds each job's session, and whether a run of it is live.
    pub fn place_jobs(&mut self, entries: &[Entry], scope: &Scope, boot: Boot) {
        let jobs = &mut self.services.jobs;
        if jobs.is_empty() {
            return;
        }
        let rows: HashMap<_, &Row> =
            entries.iter().filter_map(|it| Some((job_of_key(&it.row.key)?, &*it.row))).collect();
        for job in jobs.iter_mut() {
            // It belongs to the default agent, which only the gateway's whole config tells.
            if let Some(row) = rows.get(&*job.id).filter(|_| job.agent_id.is_none()) {
                (job.agent_id, job.session_key) = (row.agent().map(str::to_owned), Some(row.key.clone()));
            }
            job.is_run_live = boot.has_ended(job.running_at).then_some(false);
        }
        jobs.retain(|job| scope.includes(job.agent_id.as_deref().unwrap_or("main")));
    }

    fn note(&mut self, check: Check, failure: Option<Failure>) {
        self.services
            .checks
            .insert(check, if failure.is_some() { CheckState::Failed } else { CheckState::Done });
        let warning = failure.map(|(path, cause)| Warning::UnreadableRecords {
            path: path.display().to_string(),
            detail: cause.to_string(),
        });
        self.warnings.extend(warning.filter(|it| !self.warnings.contains(it)));
    }
}

/// `None` if the directory has no queue of any kind.
pub(super) fn read_queue(dir: &Path, shared: &Shared) -> Option<Queue> {
    let mut queue = Queue::default();
    let in_database = shared.query(|database| Ok(queue.add_database(database)?.then_some(())));
    let has_table = !matches!(in_database, Ok(None));
    queue.failure = in_database.err().map(|cause| (dir.join(SHARED_DATABASE), cause));
    (queue.add_folders(dir) || has_table).then_some(queue)
}

/// A release that keeps jobs in its database no longer runs those of a file that was left behind.
fn read_jobs(dir: &Path, shared: &Shared) -> Result<Option<Jobs>, Failure> {
    let path = dir.join(SHARED_DATABASE);
    match shared
        .query(|database| jobs::in_database(database, &path))
        .map_err(|cause| (path.clone(), cause))?
    {
        Some(jobs) if !jobs.found.is_empty() || jobs.failure.is_some() => Ok(Some(jobs)),
        Some(none) => {
            Ok(moved::jobs_file(dir, shared).map_or(Ok(None), |file| jobs::in_file(&file))?.or(Some(none)))
        }
        None => jobs::in_file(&moved::jobs_file(dir, shared)?),
    }
}
