//! One reading of the jobs: the scheduler's state, every page of the list, and since when each failing job has failed.

use runvitals_status::field::{text, timestamp, value, value_of};
use runvitals_status::openclaw::{Job, JobOutcome, JobRecord};
use runvitals_status::time::Millis;
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::answer;
use crate::connection::frame::Frame;

pub(super) const LIST: &str = "cron.list";
pub(super) const STATUS: &str = "cron.status";
pub(super) const RUNS: &str = "cron.runs";
const PAGE: usize = 200;
const MOST_JOBS: usize = 50 * PAGE;
/// As many as the gateway keeps of one job.
const MOST_RUNS: usize = 10 * PAGE;
/// Most streaks are short, and each run comes with its summary.
const FIRST_RUNS: usize = 20;

pub(super) struct JobReading {
    stage: Stage,
    has_run_log: bool,
    is_scheduler_on: bool,
    jobs: Vec<Job>,
    is_whole: bool,
    /// The jobs whose runs are still to be read, by index, the current one last.
    undated: Vec<usize>,
}

#[derive(Clone, Copy)]
enum Stage {
    Status,
    List { offset: usize },
    Runs { offset: usize },
}

pub(super) enum JobStep {
    GoesOn(JobReading),
    /// It is not whole if a job could not be decoded.
    Read {
        jobs: Vec<Job>,
        is_scheduler_on: bool,
        is_whole: bool,
    },
    Failed,
}

#[derive(Deserialize)]
struct SchedulerStatus {
    enabled: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct JobPage {
    jobs: Vec<Box<RawValue>>,
    #[serde(default)]
    has_more: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct RunPage {
    entries: Vec<PastRun>,
    #[serde(default)]
    has_more: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct PastRun {
    #[serde(deserialize_with = "value")]
    status: Option<JobOutcome>,
    #[serde(deserialize_with = "text")]
    delivery_error: Option<String>,
    #[serde(deserialize_with = "timestamp")]
    run_at_ms: Option<Millis>,
}

impl JobReading {
    pub fn new(has_run_log: bool) -> Self {
        Self {
            stage: Stage::Status,
            has_run_log,
            is_scheduler_on: false,
            jobs: vec![],
            is_whole: true,
            undated: vec![],
        }
    }

    pub fn call(&self) -> (&'static str, Value) {
        match self.stage {
            Stage::Status => (STATUS, json!({})),
            // The usual order is by next run, which changes between two pages.
            Stage::List { offset } => {
                (LIST, json!({"includeDisabled": true, "sortBy": "name", "limit": PAGE, "offset": offset}))
            }
            Stage::Runs { offset } => {
                let id = self.undated.last().map(|&nth| &self.jobs[nth].id);
                (
                    RUNS,
                    json!({"id": id, "limit": if offset == 0 { FIRST_RUNS } else { PAGE }, "offset": offset}),
                )
            }
        }
    }

    /// `before` is what the last reading gave.
    pub fn accept(mut self, reply: Option<&Frame>, before: &[Job]) -> JobStep {
        match self.stage {
            Stage::Status => {
                let Some(SchedulerStatus { enabled }) = answer(reply) else { return JobStep::Failed };
                (self.is_scheduler_on, self.stage) = (enabled, Stage::List { offset: 0 });
            }
            Stage::List { offset } => {
                let Some(JobPage { jobs, has_more }) = answer(reply) else { return JobStep::Failed };
                let offset = offset + jobs.len();
                if has_more && (jobs.is_empty() || offset >= MOST_JOBS) {
                    return JobStep::Failed;
                }
                for record in jobs.iter().map(|raw| value_of::<JobRecord>(raw).filter(|it| !it.id.is_empty()))
                {
                    self.is_whole &= record.is_some();
                    self.jobs.extend(record.map(Job::from));
                }
                self.stage = if has_more { Stage::List { offset } } else { self.date_failures(before) };
            }
            Stage::Runs { offset } => self.accept_runs(answer(reply), offset),
        }
        if matches!(self.stage, Stage::Runs { .. }) && self.undated.is_empty() {
            let Self { jobs, is_scheduler_on, is_whole, .. } = self;
            return JobStep::Read { jobs, is_scheduler_on, is_whole };
        }
        JobStep::GoesOn(self)
    }

    /// From memory, which the log of runs then corrects where a run may have been missed.
    fn date_failures(&mut self, before: &[Job]) -> Stage {
        self.jobs.sort_by(|a, b| a.id.cmp(&b.id));
        self.jobs.dedup_by(|a, b| a.id == b.id);
        for (nth, job) in self.jobs.iter_mut().enumerate().filter(|(_, job)| is_failing(job)) {
            let known = before.binary_search_by(|it| it.id.cmp(&job.id)).ok().map(|nth| &before[nth]);
            let known = known.filter(|known| is_failing(known));
            let goes_on = known.is_some_and(|known| {
                known.last_run_at == job.last_run_at
                    || (1..job.consecutive_errors).contains(&known.consecutive_errors)
            });
            let remembered = known.and_then(|known| known.failure.since);
            let since = if goes_on { remembered } else { job.failure.since.or(remembered) };
            job.failure.since = since.or(job.last_run_at);
            self.undated.extend((!goes_on && self.has_run_log).then_some(nth));
        }
        Stage::Runs { offset: 0 }
    }

    /// A failure keeps the date that it has if the log cannot be read: the finding matters more than its id.
    fn accept_runs(&mut self, page: Option<RunPage>, offset: usize) {
        let Some((RunPage { entries, has_more }, &nth)) = page.zip(self.undated.last()) else {
            return self.undated.clear();
        };
        let job = &mut self.jobs[nth];
        let listed_at = job.last_run_at;
        // One that has run since we listed it will be listed again.
        let mut runs = entries
            .iter()
            .filter(|run| run.run_at_ms <= listed_at && run.status != Some(JobOutcome::Skipped));
        let mut first_at = None;
        let has_reached_success = runs.any(|run| {
            let has_failed = run.status == Some(JobOutcome::Error) || run.delivery_error.is_some();
            first_at = run.run_at_ms.filter(|_| has_failed).or(first_at);
            !has_failed
        });
        let first_at = first_at
            .into_iter()
            .chain(job.failure.since.filter(|_| offset > 0 || !has_reached_success))
            .min();
        job.failure.since = first_at.or(listed_at);
        let offset = offset + entries.len();
        let goes_on = has_more && !has_reached_success && !entries.is_empty() && offset < MOST_RUNS;
        if !goes_on {
            self.undated.pop();
        }
        self.stage = Stage::Runs { offset: if goes_on { offset } else { 0 } };
    }
}

fn is_failing(job: &Job) -> bool {
    job.run_failure(None).is_some() || job.delivery_error.is_some()
}
