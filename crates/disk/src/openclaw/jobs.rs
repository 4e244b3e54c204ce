//! Scheduled jobs, from the shared database or from the files that came before it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use runvitals_status::field::{cause, text, timestamp, value};
use runvitals_status::openclaw::{Job, JobOutcome, JobRecord, JobState};
use runvitals_status::time::Millis;
use rusqlite::Connection;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::Failure;
use super::layout::exists;
use crate::{Error, sqlite, text_file};

pub(super) const JOBS_FILE: &str = "cron/jobs.json";

const JOBS: &str = "SELECT job_id, job_json, state_json FROM cron_jobs";
/// Jobs are kept under the path of their store. A gateway whose directory has moved no longer runs those of the old one.
const OF_STORE_IN_USE: &str = "WHERE store_key = (SELECT store_key FROM cron_jobs
    ORDER BY max(updated_at, coalesce(runtime_updated_at_ms, 0)) DESC LIMIT 1)";
/// Up to 2026.7.
const LOGGED_RUNS: &str =
    "SELECT json_object('status', status, 'runAtMs', run_at_ms, 'deliveryError', delivery_error)
    FROM cron_run_logs WHERE job_id = ?1 ORDER BY ts DESC";
const TASK_RUNS: &str = "SELECT detail_json FROM task_runs
    WHERE runtime = 'cron' AND source_id = ?1 AND ended_at NOT NULL AND detail_json NOT NULL ORDER BY ended_at DESC";

/// One that cannot be read costs the others nothing.
#[derive(Default)]
pub(super) struct Jobs {
    pub found: Vec<Job>,
    /// The first thing that could not be read.
    pub failure: Option<Failure>,
}

#[derive(Deserialize)]
struct JobsFile {
    jobs: Vec<Box<RawValue>>,
}

#[derive(Deserialize)]
struct StateFile {
    jobs: HashMap<String, Box<RawValue>>,
}

#[derive(Deserialize)]
struct StateEntry {
    #[serde(default)]
    state: JobState,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct LoggedRun {
    #[serde(deserialize_with = "value")]
    status: Option<JobOutcome>,
    #[serde(deserialize_with = "timestamp")]
    run_at_ms: Option<Millis>,
    #[serde(deserialize_with = "text")]
    delivery_error: Option<String>,
}

/// `None` if it has no table for them.
pub(super) fn in_database(database: &Connection, path: &Path) -> Result<Option<Jobs>, Error> {
    if !sqlite::has_table(database, "cron_jobs")? {
        return Ok(None);
    }
    let has_stores = sqlite::has_column(database, "cron_jobs", "runtime_updated_at_ms")?;
    let mut query = database.prepare(&format!("{JOBS} {}", if has_stores { OF_STORE_IN_USE } else { "" }))?;
    let mut jobs = Jobs::default();
    for row in query.query_map([], |it| it.try_into())? {
        let (id, job, state): (String, String, String) = row?;
        let record = object::<JobRecord>(&job).and_then(|mut record| {
            (record.id, record.state) = (id.clone(), object(&state)?);
            Ok(record)
        });
        jobs.add(record.map_err(|why| Error::UnreadableJob(id, why)), path);
    }
    jobs.found.sort_by(|a, b| a.id.cmp(&b.id));

    let runs = match sqlite::has_table(database, "cron_run_logs")? {
        true => LOGGED_RUNS,
        false if sqlite::has_column(database, "task_runs", "detail_json")? => TASK_RUNS,
        false => return Ok(Some(jobs)),
    };
    for job in jobs.found.iter_mut().filter(|job| is_failing(job)) {
        let mut query = database.prepare_cached(runs)?;
        let runs = query.query_map([&job.id], |it| it.get::<_, String>(0))?;
        date_streak(job, runs.map_while(Result::ok));
    }
    Ok(Some(jobs))
}

/// `None` if there is no such file.
pub(super) fn in_file(path: &Path) -> Result<Option<Jobs>, Failure> {
    let list = |json: &str| match json.starts_with('[') {
        true => serde_json::from_str(json).ok(),
        false => object(json).ok().map(|JobsFile { jobs }| jobs),
    };
    let Some(records) = read_json(path, list)? else { return Ok(None) };
    // Once this file exists, the state beside each job is out of date.
    let states = read_json(&state_file(path), |json| object::<StateFile>(json).ok())?;

    let mut jobs = Jobs::default();
    for (index, json) in records.iter().enumerate() {
        let record = object::<JobRecord>(json.get()).and_then(|mut record| {
            if let Some(entry) = states.as_ref().and_then(|states| states.jobs.get(&record.id)) {
                record.state = object::<StateEntry>(entry.get())?.state;
            }
            if record.id.is_empty() { Err("it has no id".to_owned()) } else { Ok(record) }
        });
        jobs.add(record.map_err(|why| Error::UnreadableJob(format!("number {}", index + 1), why)), path);
    }
    for job in jobs.found.iter_mut().filter(|job| is_failing(job) && !job.id.contains(['/', '\\'])) {
        // The log only dates a finding, so one that is missing is no error.
        let log = text_file::read(&path.with_file_name("runs").join(format!("{}.jsonl", job.id)));
        date_streak(job, log.unwrap_or_default().lines().rev());
    }
    Ok(Some(jobs))
}

pub(super) fn state_file(jobs_file: &Path) -> PathBuf {
    let name = jobs_file.file_name().unwrap_or_default().to_string_lossy();
    jobs_file.with_file_name(format!("{}-state.json", name.strip_suffix(".json").unwrap_or(&name)))
}

impl Jobs {
    fn add(&mut self, record: Result<JobRecord, Error>, path: &Path) {
        match record {
            Ok(record) => self.found.push(record.into()),
            Err(cause) => _ = self.failure.get_or_insert((path.to_owned(), cause)),
        }
    }
}

/// People edit these files, and OpenClaw takes JSON5 in them. Only as JSON can they hold half of an emoji.
fn read_json<T>(path: &Path, decode: impl Fn(&str) -> Option<T>) -> Result<Option<T>, Failure> {
    let read = || {
        if !exists(path)? {
            return Ok(None);
        }
        let text = text_file::read(path)?;
        let json = match serde_json::from_str::<&RawValue>(&text) {
            Ok(json) => json.get().to_owned(),
            Err(_) => json5::from_str::<serde_json::Value>(&text).map_err(Error::NotJson5)?.to_string(),
        };
        decode(&json).map(Some).ok_or(Error::NotJobs)
    };
    read().map_err(|cause| (path.to_owned(), cause))
}

/// Serde would also fill a struct from an array, and would quote a text that stood in its place.
fn object<T: DeserializeOwned>(json: &str) -> Result<T, String> {
    if !json.trim_start().starts_with('{') {
        return Err("it is not an object".to_owned());
    }
    serde_json::from_str(json).map_err(|error| cause(&error))
}

fn is_failing(job: &Job) -> bool {
    job.run_failure(None).is_some() || job.delivery_error.is_some()
}

/// `runs` are the JSON of the job's runs, the newest first. A run that was skipped changes nothing.
fn date_streak(job: &mut Job, runs: impl Iterator<Item = impl AsRef<str>>) {
    let runs = runs.filter_map(|json| object::<LoggedRun>(json.as_ref()).ok());
    let made = runs.filter(|run| run.status.is_some_and(|status| status != JobOutcome::Skipped));
    let failed = made.take_while(|run| run.status == Some(JobOutcome::Error) || run.delivery_error.is_some());
    job.failure.since = failed.filter_map(|run| run.run_at_ms).chain(job.failure.since).min();
}
