//! Turns one source's changes into what is to be written. It never looks at a session that has not changed.

use std::cell::LazyCell;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use runvitals_status::action::Action;
use runvitals_status::finding::{Check, CheckState, Finding, FindingKind, SubjectType};
use runvitals_status::judge::Session;
use runvitals_status::openclaw::Services;
use runvitals_status::report::{Change, SessionId, SessionTable, SourceFindings, SourceReport};
use runvitals_status::session::Status;
use runvitals_status::source::Warning;
use runvitals_status::time::Millis;

use crate::gaps::{Health, NOTE_EVERY};
use crate::runs::{Sighting, seen};

pub(crate) enum News {
    Watched {
        health: Box<Health>,
        is_first: bool,
    },
    Run(Box<Sighting>),
    /// A session that shows new runs. They are made when they are written, since a first load has one for every row.
    RunsOf {
        source: Arc<SourceReport>,
        before: Option<Arc<Session>>,
        after: Arc<Session>,
    },
    Open(Box<Finding>),
    Resolved {
        id: String,
    },
}

#[derive(Default)]
pub(crate) struct Follower {
    sessions: SessionTable,
    services: Arc<Services>,
    /// By the session that they are about. The source's own are under `None`.
    open: HashMap<Option<SessionId>, Vec<Finding>>,
    /// The ids of those that are no longer shown, by the check that must be made before they count as resolved.
    missing: BTreeMap<Check, HashSet<String>>,
    noted: Option<(Health, Millis)>,
}

impl Follower {
    /// `unresolved` are those that an earlier process left open.
    pub fn new(unresolved: impl IntoIterator<Item = Finding>) -> Self {
        let mut follower = Self::default();
        for finding in unresolved {
            follower.missing.entry(check_of(&finding)).or_default().insert(finding.id);
        }
        follower
    }

    /// `now` is on the reporter's clock.
    pub fn follow(&mut self, source: &SourceReport, now: Millis) -> Vec<News> {
        let mut news = vec![];
        let health = health_of(source, now);
        if self.noted.as_ref().is_none_or(|(noted, at)| *noted != health || now - at >= NOTE_EVERY) {
            news.push(News::Watched { health: Box::new(health.clone()), is_first: self.noted.is_none() });
            self.noted = Some((health.clone(), now));
        }
        // Until all is read, a finding may lack its cause and a run its job's name.
        if health == Health::Loading {
            return news;
        }

        let is_held_back = source.warnings.iter().any(|it| matches!(it, Warning::NotYetHeard { .. }));
        let can_tell = health == Health::Read;
        let findings = SourceFindings::of(source);
        let earlier = std::mem::replace(&mut self.sessions, source.sessions.clone());
        let shared = LazyCell::new(|| Arc::new(source.clone()));
        for Change { id, before, after } in source.sessions.changes_since(&earlier) {
            if let Some(after) = after.clone()
                && !seen::in_session(source, before.as_deref(), &after).is_empty()
            {
                news.push(News::RunsOf { source: Arc::clone(&shared), before, after });
            }
            // A session that was read shows its own findings over, even while other rows are missing.
            let is_read = can_tell
                && !is_held_back
                && after.as_ref().is_some_and(|it| it.verdict.status != Status::Unknown);
            let shown = after.map(|session| findings.of_session(&session)).unwrap_or_default();
            self.replace(Some(id), shown, is_read, &mut news);
        }
        self.replace(None, findings.own().to_vec(), false, &mut news);
        self.follow_jobs(source, &mut news);

        if can_tell && !self.missing.is_empty() {
            let checks = source.checks_at(now);
            let has_failed = |check| checks.get(&check) == Some(&CheckState::Failed);
            let is_made = |check: &Check, _: &mut _| match check {
                Check::Jobs | Check::Channels | Check::Agents => !has_failed(*check),
                _ => !has_failed(*check) && !has_failed(Check::Sessions) && !is_held_back,
            };
            let resolved = self.missing.extract_if(.., is_made).flat_map(|(_, ids)| ids);
            news.extend(resolved.map(|id| News::Resolved { id }));
        }
        news
    }

    fn replace(
        &mut self,
        about: Option<SessionId>,
        shown: Vec<Finding>,
        is_read: bool,
        news: &mut Vec<News>,
    ) {
        let before = self.open.remove(&about).unwrap_or_default();
        let mut gone: HashMap<_, _> = before.iter().map(|finding| (&finding.id, finding)).collect();
        for finding in &shown {
            if gone.remove(&finding.id) != Some(finding) {
                self.missing.values_mut().for_each(|ids| _ = ids.remove(&finding.id));
                news.push(News::Open(finding.clone().into()));
            }
        }
        for (id, finding) in gone {
            match check_of(finding) {
                Check::Sessions if is_read => news.push(News::Resolved { id: id.clone() }),
                check => _ = self.missing.entry(check).or_default().insert(id.clone()),
            }
        }
        if !shown.is_empty() {
            self.open.insert(about, shown);
        }
    }

    /// Only where the scheduler's log cannot be read, which says more of each run.
    fn follow_jobs(&mut self, source: &SourceReport, news: &mut Vec<News>) {
        if self.services == source.services {
            return;
        }
        let earlier = std::mem::replace(&mut self.services, Arc::clone(&source.services));
        if !source.actions.contains(&Action::JobRuns) {
            let known: HashSet<_> =
                earlier.jobs.iter().map(|job| (&job.id, job.last_run_at, job.last_outcome)).collect();
            let ran = source
                .services
                .jobs
                .iter()
                .filter(|job| !known.contains(&(&job.id, job.last_run_at, job.last_outcome)));
            news.extend(ran.filter_map(|job| seen::in_job(source, job)).map(|run| News::Run(run.into())));
        }
    }
}

fn health_of(source: &SourceReport, now: Millis) -> Health {
    match source.problem() {
        Some(problem) => Health::Down(Some(problem.clone())),
        None if source.link.is_loading() || source.read_at.is_none() => Health::Loading,
        None if source.is_current(now) => Health::Read,
        None => Health::Down(None),
    }
}

fn check_of(finding: &Finding) -> Check {
    match (finding.kind, finding.subject.r#type) {
        (FindingKind::Waiting, _) => Check::Approvals,
        (FindingKind::Undelivered, _) => Check::Deliveries,
        (_, SubjectType::Job) => Check::Jobs,
        (_, SubjectType::Channel) => Check::Channels,
        (_, SubjectType::Agent) => Check::Agents,
        _ => Check::Sessions,
    }
}
