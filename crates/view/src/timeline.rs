//! A session's runs: those in a log, completed by its row or its job, since a log can be 15 seconds behind.

use runvitals_status::action::{Action, Command, PastRun, PastRunOutcome};
use runvitals_status::judge::Session;
use runvitals_status::openclaw::Job;
use runvitals_status::report::Report;
use runvitals_status::session::{Presence, Row, Status, job_of_key};
use runvitals_status::time::Millis;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TimelineEntry {
    pub run: PastRun,
    /// An unfinished run that is not live has died, or its end was never logged.
    pub is_live: bool,
}

/// Where a session's runs are, and what changes whenever they are worth reading again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TimelineRead {
    pub command: Command,
    last_run: (Option<Millis>, Option<Millis>),
}

impl TimelineRead {
    /// `None` if its source has no such log, or is down.
    pub fn of(row: &Row, report: &Report) -> Option<Self> {
        let source = row.source.clone();
        let read = match job_of(row, report) {
            // The audit log has each of its runs under a key of its own.
            Some(job) => Self {
                command: Command::new(Action::JobRuns, source, &job.id),
                last_run: (job.last_run_at, None),
            },
            None => Self {
                command: Command {
                    agent_id: row.agent_id.clone(),
                    ..Command::new(Action::Runs, source, &row.key)
                },
                last_run: (row.started_at, row.ended_at),
            },
        };
        report.allows(row.source.as_deref(), read.command.action).then_some(read)
    }
}

/// Newest first, as `logged` is.
pub fn timeline(logged: Vec<PastRun>, session: &Session, report: &Report) -> Vec<TimelineEntry> {
    let (runs, is_live) = match job_of(&session.row, report) {
        Some(job) => {
            let running = job.running_at.map(|at| run_of_job(job, at, PastRunOutcome::Unfinished, None));
            (running.into_iter().chain(with_last_run_of_job(logged, job)).collect(), job.is_running())
        }
        None => with_last_run_of_row(logged, session),
    };
    let entry = |(nth, run): (usize, PastRun)| TimelineEntry {
        is_live: is_live && nth == 0 && run.outcome == PastRunOutcome::Unfinished,
        run,
    };
    runs.into_iter().enumerate().map(entry).collect()
}

pub(crate) fn with_last_run_of_job(mut logged: Vec<PastRun>, job: &Job) -> Vec<PastRun> {
    let logged_until = logged.first().and_then(|run| run.ended_at);
    let (Some(at), Some(outcome)) = (job.last_run_at.filter(|&at| Some(at) > logged_until), job.last_outcome)
    else {
        return logged;
    };
    let outcome = PastRunOutcome::of_job_run(outcome, job.delivery_error.as_deref());
    logged.insert(0, run_of_job(job, at, outcome, job.last_error.clone().or(job.delivery_error.clone())));
    logged
}

/// With it, whether a run is live.
fn with_last_run_of_row(
    mut logged: Vec<PastRun>,
    Session { row, verdict, .. }: &Session,
) -> (Vec<PastRun>, bool) {
    let is_live = verdict.evidence.live_run == Presence::Present || verdict.status == Status::Running;
    let outcome = match verdict.status {
        // For its first seconds, a live run's row still has the times of the run before.
        _ if is_live && row.has_recorded_end() => return (logged, is_live),
        _ if is_live => PastRunOutcome::Unfinished,
        Status::Done => PastRunOutcome::Ok,
        Status::Failed => PastRunOutcome::Failed,
        Status::Blocked => PastRunOutcome::Blocked,
        Status::Timeout => PastRunOutcome::TimedOut,
        Status::Killed => PastRunOutcome::Aborted,
        _ => PastRunOutcome::Unfinished,
    };
    let ended_at = row.ended_at.filter(|_| outcome != PastRunOutcome::Unfinished && row.has_recorded_end());
    let error = row.last_run_error.clone().filter(|_| outcome.is_failure());
    let Some(latest) = ended_at.or(row.started_at) else { return (logged, is_live) };
    let is_same_run = |run: &PastRun| match (&row.last_run_id, ended_at) {
        (Some(id), Some(_)) if *id == run.run_id => true,
        _ => run.ended_at.is_none_or(|end| end >= row.started_at.unwrap_or(latest)),
    };
    match logged.first_mut() {
        // The log is ahead of the row.
        Some(run) if ended_at.is_some() && run.started_at > ended_at => {}
        Some(run) if is_same_run(run) && !has_died_before(run, row) => {
            if run.outcome == PastRunOutcome::Unfinished && ended_at.is_some() {
                (run.outcome, run.ended_at) = (outcome, ended_at);
            }
            run.error = run.error.take().or(error);
        }
        _ if ended_at.is_some() || is_live || row.says_running() => logged.insert(
            0,
            PastRun {
                run_id: row.last_run_id.clone().unwrap_or_default(),
                session_key: Some(row.key.clone()),
                agent_id: row.agent_id.clone(),
                job_id: None,
                job_name: None,
                started_at: row.started_at,
                ended_at,
                outcome,
                error,
            },
        ),
        _ => {}
    }
    (logged, is_live)
}

/// Whether it has no end, and the row tells of the end of another run.
fn has_died_before(run: &PastRun, row: &Row) -> bool {
    let is_other = row.has_recorded_end() && row.last_run_id.as_ref().is_some_and(|id| *id != run.run_id);
    run.ended_at.is_none() && is_other
}

/// The job whose own session this is.
fn job_of<'a>(row: &Row, report: &'a Report) -> Option<&'a Job> {
    let id = job_of_key(&row.key)?;
    report.source_of(row).services.jobs.iter().find(|job| job.id == id)
}

fn run_of_job(job: &Job, started_at: Millis, outcome: PastRunOutcome, error: Option<String>) -> PastRun {
    PastRun {
        run_id: PastRun::id_of_job_run(&job.id, started_at),
        session_key: job.session_key.clone(),
        agent_id: job.agent_id.clone(),
        job_id: Some(job.id.clone()),
        job_name: job.name.clone(),
        started_at: Some(started_at),
        ended_at: None,
        outcome,
        error,
    }
}
