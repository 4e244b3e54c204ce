//! The latest runs of each job, and which page of the scheduler's log to read next for them.
//!
//! One page of every job's runs comes first. A job that it leaves short is read by itself, once. After that, any
//! number of new runs cost one page.

use std::collections::{BTreeMap, BTreeSet};

use runvitals_status::action::{Action, Command, Ending, Outcome, PastRun};
use runvitals_status::report::Report;
use runvitals_status::time::Millis;

use super::JobLine;
use crate::timeline::with_last_run_of_job;

const MOST_KEPT: usize = 10;

#[derive(Clone, Debug, Default)]
pub struct RecentRuns {
    by_source: BTreeMap<Option<String>, SchedulerLog>,
}

/// Jobs are known here by their id.
#[derive(Clone, Debug, Default)]
struct SchedulerLog {
    address: Option<String>,
    /// Newest first.
    runs: BTreeMap<String, Vec<PastRun>>,
    /// The start of each job's last run, as of the last page of every job's runs.
    asked_about: BTreeMap<String, Millis>,
    /// The end of the newest run on such a page.
    read_until: Option<Millis>,
    /// Whether the log has runs that were on no such page.
    has_more: bool,
    read_alone: BTreeSet<String>,
}

impl RecentRuns {
    /// Newest first.
    pub fn of(&self, line: &JobLine) -> Vec<PastRun> {
        let logged = self.by_source.get(&line.source).and_then(|log| log.runs.get(&line.job.id));
        let mut runs = with_last_run_of_job(logged.cloned().unwrap_or_default(), &line.job);
        runs.truncate(MOST_KEPT);
        runs
    }

    /// For the lines that are shown. Give its outcome to [`Self::record`] before asking again.
    pub fn next_read(&mut self, lines: &[JobLine], report: &Report) -> Option<Command> {
        let readable = report.sources().iter().filter(|it| report.allows(it.name(), Action::JobRuns));
        readable.into_iter().find_map(|source| {
            let (name, address) =
                (source.name().map(str::to_owned), source.gateway_address().map(str::to_owned));
            let log = self.by_source.entry(name.clone()).or_default();
            if log.address != address {
                *log = SchedulerLog { address, ..SchedulerLog::default() };
            }
            let of_source = lines.iter().filter(|line| line.source == name);
            let have_run = Vec::from_iter(of_source.filter_map(|it| Some((&it.job.id, it.job.last_run_at?))));
            if have_run.iter().any(|(id, at)| log.asked_about.get(*id) != Some(at)) {
                log.asked_about.extend(have_run.into_iter().map(|(id, at)| (id.clone(), at)));
                return Some(Command { after: log.read_until, ..Command::new(Action::JobRuns, name, "") });
            }
            let (id, _) = have_run.into_iter().find(|(id, _)| log.is_short_of(id))?;
            Some(Command::new(Action::JobRuns, name, id))
        })
    }

    pub fn record(&mut self, read: &Command, outcome: Outcome) {
        let Some(log) = self.by_source.get_mut(&read.source) else { return };
        match (read.target.is_empty(), outcome.ending) {
            (true, Ending::Done) => {
                if outcome.next_cursor.is_some() {
                    // What we had no longer joins on to this page.
                    (log.runs, log.read_alone, log.has_more) = (BTreeMap::new(), BTreeSet::new(), true);
                }
                log.read_until =
                    outcome.runs.iter().map(|run| run.ended_at).fold(log.read_until, Option::max);
            }
            (true, _) => log.asked_about.clear(),
            (false, Ending::Done | Ending::Refused) => _ = log.read_alone.insert(read.target.clone()),
            (false, _) => {}
        }
        for run in outcome.runs {
            let Some(id) = run.job_id.clone() else { continue };
            let runs = log.runs.entry(id).or_default();
            *runs = PastRun::merged(runs.drain(..).chain([run]));
            runs.truncate(MOST_KEPT);
        }
    }
}

impl SchedulerLog {
    fn is_short_of(&self, id: &str) -> bool {
        self.has_more && !self.read_alone.contains(id) && self.runs.get(id).map_or(0, Vec::len) < MOST_KEPT
    }
}
