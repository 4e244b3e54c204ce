//! Mutes the findings that the operator does not want to hear of.

use std::collections::HashMap;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;
use wildmatch::WildMatch;

use super::mapped_table::MappedTable;
use crate::judge::Session;
use crate::openclaw::Services;
use crate::report::{Report, SourceReport};
use crate::session::{Row, job_of_key};

/// A pattern, in which `*` stands for any text and `?` for one character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mute {
    /// The sessions and jobs of an agent.
    Agent(String),
    /// A job, by its id or its name, and its own session.
    Job(String),
    Key(String),
}

/// Remembers what it last muted, so that muting again costs only as much as has changed.
#[derive(Debug, Default)]
pub struct Muter {
    agents: Vec<WildMatch>,
    jobs: Vec<WildMatch>,
    keys: Vec<WildMatch>,
    /// By the id of each source.
    sources: HashMap<String, MutedSource>,
}

#[derive(Debug, Default)]
struct MutedSource {
    given: Arc<Services>,
    services: Arc<Services>,
    job_ids: Vec<String>,
    sessions: MappedTable,
}

impl Muter {
    pub fn new(mutes: &[Mute]) -> Self {
        let mut muter = Self::default();
        for mute in mutes {
            let (patterns, pattern) = match mute {
                Mute::Agent(pattern) => (&mut muter.agents, pattern),
                Mute::Job(pattern) => (&mut muter.jobs, pattern),
                Mute::Key(pattern) => (&mut muter.keys, pattern),
            };
            patterns.push(WildMatch::new(&composed(pattern)));
        }
        muter
    }

    pub fn mute(&mut self, report: &Report) -> Report {
        report.map(|source| {
            let mut known = self.sources.remove(&source.id).unwrap_or_default();
            if known.given != source.services {
                self.mute_jobs(&mut known, &source.services);
            }
            let mute = |session: Arc<Session>| match session.verdict.needs_attention
                && self.mutes(&session.row, &known.job_ids)
            {
                true => {
                    Arc::new(Session { verdict: session.verdict.clone().muted(), ..Session::clone(&session) })
                }
                false => session,
            };
            let sessions = known.sessions.follow(&source.sessions, mute);
            let muted = SourceReport { services: Arc::clone(&known.services), ..source.with(sessions) };
            self.sources.insert(source.id.clone(), known);
            muted
        })
    }

    fn mute_jobs(&self, known: &mut MutedSource, given: &Arc<Services>) {
        let mut services = Services::clone(given);
        for job in &mut services.jobs {
            job.muted |= matches(&self.jobs, Some(&job.id))
                || matches(&self.jobs, job.name.as_deref())
                || matches(&self.agents, job.agent_id.as_deref())
                || matches(&self.keys, job.session_key.as_deref());
        }
        let job_ids: Vec<_> =
            services.jobs.iter().filter(|job| job.muted).map(|job| job.id.clone()).collect();
        if job_ids != known.job_ids {
            known.sessions = MappedTable::default();
        }
        (known.given, known.services, known.job_ids) = (Arc::clone(given), Arc::new(services), job_ids);
    }

    fn mutes(&self, row: &Row, job_ids: &[String]) -> bool {
        let job = job_of_key(&row.key);
        matches(&self.keys, Some(&row.key))
            || matches(&self.agents, row.agent())
            || matches(&self.jobs, job)
            || job.is_some_and(|job| job_ids.iter().any(|id| id == job))
    }
}

fn matches(patterns: &[WildMatch], text: Option<&str>) -> bool {
    text.is_some_and(|text| patterns.iter().any(|pattern| pattern.matches(&composed(text))))
}

/// An accented letter can be saved in two ways that look the same.
fn composed(text: &str) -> String {
    text.nfc().collect()
}
