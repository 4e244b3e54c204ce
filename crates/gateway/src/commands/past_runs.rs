//! Reads one page of the audit log or of the scheduler's log. A job's run comes with its summary, which is never decoded.

use runvitals_status::action::{Action, Command, Ending, Outcome, PastRun, PastRunOutcome};
use runvitals_status::field::{length, text, timestamp, value, value_of};
use runvitals_status::openclaw::{AuditRecord, JobOutcome};
use runvitals_status::session::{identity, job_of_key, listed_key, split_agent_key};
use runvitals_status::time::Millis;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use crate::connection::frame::Frame;
use crate::replies::audit::{self, AuditPage};

/// A run has two records.
const RECORDS_OF_SESSION: usize = 100;
/// Of one job, and on the first page of those since some time, which is most often the only page.
const FEW_JOB_RUNS: usize = 50;
/// The most that the gateway puts in a page.
const MOST_JOB_RUNS: usize = 200;
/// In characters.
const LONGEST_ERROR: usize = 1000;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct JobRunPage {
    entries: Vec<Box<RawValue>>,
    #[serde(default)]
    has_more: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct JobRunRecord {
    #[serde(deserialize_with = "text")]
    job_id: Option<String>,
    #[serde(deserialize_with = "text")]
    job_name: Option<String>,
    #[serde(deserialize_with = "text")]
    session_key: Option<String>,
    #[serde(deserialize_with = "value")]
    status: Option<JobOutcome>,
    #[serde(deserialize_with = "text")]
    error: Option<String>,
    #[serde(deserialize_with = "text")]
    delivery_error: Option<String>,
    #[serde(deserialize_with = "timestamp")]
    run_at_ms: Option<Millis>,
    #[serde(deserialize_with = "length")]
    duration_ms: Option<Millis>,
    /// When it was logged, which is the order of the log.
    #[serde(deserialize_with = "timestamp")]
    ts: Option<Millis>,
}

/// Both logs count their records, so a cursor is a number.
pub(super) fn has_valid_cursor(command: &Command) -> bool {
    command.cursor.as_ref().is_none_or(|cursor| cursor.parse::<u64>().is_ok())
}

pub(super) fn params(command: &Command) -> Value {
    let Command { action, target, agent_id, after, cursor, .. } = command;
    if *action == Action::JobRuns {
        let limit = if after.is_some() && cursor.is_none() { FEW_JOB_RUNS } else { MOST_JOB_RUNS };
        return match target.as_str() {
            "" => json!({"scope": "all", "limit": limit, "offset": offset(command)}),
            id => json!({"id": id, "limit": FEW_JOB_RUNS, "offset": offset(command)}),
        };
    }
    let mut params = audit::params(after.unwrap_or(0), cursor.as_deref());
    if !target.is_empty() {
        params["sessionKey"] = json!(target);
        params["limit"] = json!(RECORDS_OF_SESSION);
        // Each agent has a `global` of its own.
        if identity(target, agent_id.as_deref()) != *target {
            params["agentId"] = json!(agent_id);
        }
    }
    params
}

/// `reply` is not a refusal.
pub(super) fn outcome(command: &Command, reply: &Frame) -> Outcome {
    let page = if command.action == Action::JobRuns { job_page(command, reply) } else { audit_page(reply) };
    page.map_or(Ending::Refused.into(), |(runs, next_cursor)| Outcome {
        runs: PastRun::merged(runs),
        next_cursor: next_cursor.filter(|next| Some(next) != command.cursor.as_ref()),
        ..Ending::Done.into()
    })
}

fn audit_page(reply: &Frame) -> Option<(Vec<PastRun>, Option<String>)> {
    let AuditPage::<Box<RawValue>> { events, next_cursor } = reply.payload()?;
    Some((readable(&events).filter_map(audited_run).collect(), next_cursor))
}

/// The gateway cannot leave out old runs, so the first of them ends the reading.
fn job_page(command: &Command, reply: &Frame) -> Option<(Vec<PastRun>, Option<String>)> {
    let JobRunPage { entries, has_more } = reply.payload()?;
    let (wanted, old): (Vec<JobRunRecord>, Vec<_>) = readable(&entries)
        .partition(|record: &JobRunRecord| record.ts.is_none() || record.ts >= command.after);
    let next = offset(command).saturating_add(entries.len() as u64);
    let next_cursor = (has_more && old.is_empty() && !entries.is_empty()).then(|| next.to_string());
    Some((wanted.into_iter().filter_map(JobRunRecord::into_run).collect(), next_cursor))
}

fn offset(command: &Command) -> u64 {
    command.cursor.as_ref().and_then(|cursor| cursor.parse().ok()).unwrap_or(0)
}

/// One bad record costs no other.
fn readable<T: DeserializeOwned>(records: &[Box<RawValue>]) -> impl Iterator<Item = T> {
    records.iter().filter_map(|raw| value_of(raw))
}

fn audited_run(record: AuditRecord) -> Option<PastRun> {
    let at = record.occurred_at?;
    let outcome = match record.status.as_deref()? {
        "started" => PastRunOutcome::Unfinished,
        "succeeded" => PastRunOutcome::Ok,
        "blocked" => PastRunOutcome::Blocked,
        "timed_out" => PastRunOutcome::TimedOut,
        "cancelled" => PastRunOutcome::Aborted,
        "failed" => PastRunOutcome::Failed,
        // An end that we cannot call good or bad.
        _ => return None,
    };
    let (key, is_end) = (record.session_key.as_deref(), record.is_finish());
    Some(PastRun {
        session_key: key.map(|key| listed_key(key).to_owned()),
        job_id: key.and_then(job_of_key).map(str::to_owned),
        job_name: None,
        run_id: record.run_id?,
        agent_id: record.agent_id,
        started_at: (!is_end).then_some(at),
        ended_at: is_end.then_some(at),
        outcome,
        error: None,
    })
}

impl JobRunRecord {
    fn into_run(self) -> Option<PastRun> {
        let (job_id, started_at) = (self.job_id?, self.run_at_ms.or(self.ts)?);
        let outcome = PastRunOutcome::of_job_run(self.status?, self.delivery_error.as_deref());
        let key = self.session_key.as_deref();
        let ended_at = self.duration_ms.map(|length| started_at.saturating_add(length)).or(self.ts);
        Some(PastRun {
            run_id: PastRun::id_of_job_run(&job_id, started_at),
            session_key: key.map(|key| listed_key(key).to_owned()),
            agent_id: key.and_then(split_agent_key).map(|(agent, _)| agent.to_owned()),
            job_id: Some(job_id),
            job_name: self.job_name,
            started_at: Some(started_at),
            ended_at: ended_at.or(Some(started_at)),
            outcome,
            error: self.error.or(self.delivery_error).map(|error| shortened(&error)),
        })
    }
}

pub(super) fn shortened(error: &str) -> String {
    error.chars().take(LONGEST_ERROR).collect()
}
