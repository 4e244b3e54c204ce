//! What we know of the gateway's jobs, channels, deliveries and providers. It outlives a connection.

use std::sync::Arc;

use runvitals_status::finding::{Check, Checks};
use runvitals_status::judge::Session;
use runvitals_status::openclaw::{ProviderLog, Services};
use runvitals_status::session::{Policy, RunFailure};
use runvitals_status::time::Millis;

use super::verdicts::Verdicts;

#[derive(Default)]
pub(crate) struct KnownServices {
    pub latest: Services,
    pub providers: ProviderLog,
    published: Arc<Services>,
}

impl KnownServices {
    /// The same `Arc` as before, unless a reading has changed something or passed a limit.
    pub fn publish(&mut self, checks: Checks, policy: &Policy) -> Arc<Services> {
        let (latest, shown) = (&mut self.latest, &*self.published);
        // The gateway may have been replaced by one that offers less.
        latest.jobs.retain(|_| checks.contains_key(&Check::Jobs));
        latest.channels.retain(|_| checks.contains_key(&Check::Channels));
        latest.lost_deliveries.take_if(|_| !checks.contains_key(&Check::Deliveries));
        latest.checks = checks;

        let has_passed = |limit_at: Option<Millis>, as_of| limit_at.is_some() && limit_at <= as_of;
        let is_same =
            (&latest.checks, &latest.jobs, latest.is_scheduler_on, &latest.channels, &latest.lost_deliveries)
                == (
                    &shown.checks,
                    &shown.jobs,
                    shown.is_scheduler_on,
                    &shown.channels,
                    &shown.lost_deliveries,
                );
        if !is_same
            || has_passed(next_job_limit(shown, policy), latest.jobs_as_of)
            || has_passed(next_channel_limit(shown, policy), latest.channels_as_of)
        {
            self.published = Arc::new(latest.clone());
        }
        Arc::clone(&self.published)
    }

    /// `watched_since` is the gateway's time when we connected.
    pub fn record_session(&mut self, Session { row, verdict, .. }: &Session, watched_since: Millis) {
        match (&verdict.evidence.failure, row.end_time().filter(|&end| end >= watched_since)) {
            (Some(failure), Some(end)) => self.record_watched(failure, end, row.last_run_error.as_deref()),
            _ => self.providers.record_session(row, verdict),
        }
    }

    pub fn record_jobs(&mut self, verdicts: &Verdicts, watched_since: Millis) {
        let jobs = std::mem::take(&mut self.latest.jobs);
        for job in &jobs {
            let row = job.session_key.as_ref().and_then(|key| verdicts.shown(key)).map(|it| &*it.row);
            match (job.run_failure(row), job.last_run_at.filter(|&at| at >= watched_since)) {
                (Some(failure), Some(at)) => self.record_watched(&failure, at, job.last_error.as_deref()),
                _ => self.providers.record_job(job, row),
            }
        }
        self.latest.jobs = jobs;
    }

    /// The earlier failures of its streak were recorded each with its own cause, and must not take on this one's.
    fn record_watched(&mut self, failure: &RunFailure, at: Millis, error: Option<&str>) {
        self.providers.record_failure(&RunFailure { since: None, ..failure.clone() }, at, error);
    }
}

/// The first gateway time after the jobs were read at which one could have a finding by time alone.
pub(crate) fn next_job_limit(services: &Services, policy: &Policy) -> Option<Millis> {
    services.jobs.iter().filter_map(|job| job.next_limit_at(policy, services.jobs_as_of?)).min()
}

pub(crate) fn next_channel_limit(services: &Services, policy: &Policy) -> Option<Millis> {
    services.channels.iter().filter_map(|it| it.next_limit_at(policy, services.channels_as_of?)).min()
}
