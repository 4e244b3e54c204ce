//! The runs that a session, a job or a page of a log tells of.

use runvitals_protocol::history::past::RecordedRun;
use runvitals_status::action::{Action, PastRun, PastRunOutcome};
use runvitals_status::judge::{Observed, Session};
use runvitals_status::nanoclaw::{Progress, State};
use runvitals_status::openclaw::{Job, JobOutcome};
use runvitals_status::report::SourceReport;
use runvitals_status::session::{Row, Status, identity_in, job_of_key};
use runvitals_status::time::Millis;

use super::Sighting;

/// `before` is the session as it was last followed.
pub(crate) fn in_session(
    source: &SourceReport,
    before: Option<&Session>,
    session: &Session,
) -> Vec<Sighting> {
    let runs = |session: &Session| match &session.observed {
        Observed::NanoClaw(state) => of_turns(source, &session.row, state),
        _ => Vec::from_iter(of_row(source, session)),
    };
    let (known, row) = (before.map(runs).unwrap_or_default(), &session.row);
    let is_undated =
        !session.is_nanoclaw() && row.ended_at.or(row.started_at).is_none() && row.last_run_id.is_none();
    let is_known = |it: &Sighting| {
        known.iter().any(|old| old == it || (is_undated && old.run.outcome == it.run.outcome))
    };
    runs(session).into_iter().filter(|it| !is_known(it)).collect()
}

/// Its last run, of which a job says only when it began.
pub(crate) fn in_job(source: &SourceReport, job: &Job) -> Option<Sighting> {
    let outcome = match (job.last_outcome?, &job.delivery_error) {
        (JobOutcome::Ok, None) => PastRunOutcome::Ok,
        (JobOutcome::Skipped, _) => PastRunOutcome::Skipped,
        (JobOutcome::Error, _) | (JobOutcome::Ok, Some(_)) => PastRunOutcome::Failed,
    };
    let run = RecordedRun {
        session_key: job.session_key.clone(),
        agent_id: job.agent_id.clone(),
        job_id: Some(job.id.clone()),
        label: job.name.clone(),
        started_at: job.last_run_at,
        error: job.last_error.clone().or(job.delivery_error.clone()).filter(|_| outcome.is_failure()),
        ..bare(source, job.last_run_at?, outcome)
    };
    Some(Sighting { run, scheduled_at: job.last_run_at, is_listed: false, is_audited: false })
}

/// `log` is the action that read it.
pub(crate) fn in_log(source: &SourceReport, log: Action, past: PastRun) -> Option<Sighting> {
    let (is_audited, at) = (log == Action::Runs, past.ended_at.or(past.started_at)?);
    let PastRun { run_id, session_key, agent_id, job_id, job_name, started_at, outcome, error, .. } = past;
    let label = job_name.or_else(|| match &job_id {
        Some(id) => job_name_in(source, id),
        None => {
            let identity = identity_in(source.name(), session_key.as_ref()?, agent_id.as_deref());
            source.sessions.get(&identity)?.row.name().map(str::to_owned)
        }
    });
    let (run_id, error) = (is_audited.then_some(run_id), error.filter(|_| outcome.is_failure()));
    let run = RecordedRun {
        session_key,
        agent_id,
        job_id,
        run_id,
        label,
        started_at,
        error,
        ..bare(source, at, outcome)
    };
    Some(Sighting { run, scheduled_at: started_at.filter(|_| !is_audited), is_listed: false, is_audited })
}

fn of_row(source: &SourceReport, Session { row, verdict, .. }: &Session) -> Option<Sighting> {
    let outcome = match verdict.status {
        Status::Blocked => PastRunOutcome::Blocked,
        Status::Timeout => PastRunOutcome::TimedOut,
        Status::Failed => PastRunOutcome::Failed,
        // An empty answer is stored as either.
        Status::Done | Status::Killed if verdict.evidence.failure.is_some() => PastRunOutcome::Failed,
        Status::Killed => PastRunOutcome::Aborted,
        Status::Done => PastRunOutcome::Ok,
        _ => return None,
    };
    // An end before the start is that of the run before.
    let ended_at = if row.has_recorded_end() { row.ended_at } else { row.time() };
    let mut sighting = listed(source, row, ended_at?, outcome);
    let run = &mut sighting.run;
    (run.run_id, run.started_at) = (row.last_run_id.clone(), row.started_at);
    run.error = row.last_run_error.clone().filter(|_| outcome.is_failure());
    Some(sighting)
}

/// NanoClaw's files show only the newest reply, error and failed message.
fn of_turns(source: &SourceReport, row: &Row, state: &State) -> Vec<Sighting> {
    let turns = state.turns.as_ref();
    let thrown_at = turns.and_then(|it| it.errors).map(|errors| errors.last);
    let replied_at = turns.and_then(|it| it.replied_at).filter(|&at| Some(at) != thrown_at);
    let failed = state.messages.iter().filter(|message| message.progress == Progress::Failed);
    let ends = failed.map(|message| (message.not_before.max(message.received_at), PastRunOutcome::Failed));
    ends.chain([(replied_at, PastRunOutcome::Ok), (thrown_at, PastRunOutcome::Blocked)])
        .filter_map(|(at, outcome)| Some(listed(source, row, at?, outcome)))
        .collect()
}

fn listed(source: &SourceReport, row: &Row, ended_at: Millis, outcome: PastRunOutcome) -> Sighting {
    let job_id = job_of_key(&row.key);
    let run = RecordedRun {
        session_key: Some(row.key.clone()),
        agent_id: row.agent().map(str::to_owned),
        job_id: job_id.map(str::to_owned),
        label: job_id.and_then(|id| job_name_in(source, id)).or(row.name().map(str::to_owned)),
        ..bare(source, ended_at, outcome)
    };
    Sighting { run, scheduled_at: None, is_listed: true, is_audited: false }
}

fn job_name_in(source: &SourceReport, id: &str) -> Option<String> {
    source.services.jobs.iter().find(|job| job.id == id)?.name.clone()
}

fn bare(source: &SourceReport, ended_at: Millis, outcome: PastRunOutcome) -> RecordedRun {
    RecordedRun {
        source: source.id.clone(),
        session_key: None,
        agent_id: None,
        job_id: None,
        run_id: None,
        label: None,
        started_at: None,
        ended_at,
        outcome,
        error: None,
    }
}
