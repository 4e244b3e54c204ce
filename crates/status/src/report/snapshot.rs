//! Rows with their evidence, not yet judged. Every file and directory becomes a snapshot.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::Arc;

use super::findings::unplaced_requests;
use crate::finding::{Check, CheckState};
use crate::judge::{Observed, Session};
use crate::openclaw::Services;
use crate::report::{Report, SourceReport};
use crate::session::{Limits, Row};
use crate::source::{BlindSpot, Link, Origin, Warning};
use crate::time::Millis;

pub type Snapshot = Report<Vec<Entry>>;
/// Its link is saved, on disk or the demo. With a `ts` of zero it is judged at the present.
pub type SourceSnapshot = SourceReport<Vec<Entry>>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// It gets the name of its source when it is judged.
    pub row: Arc<Row>,
    pub observed: Observed,
    /// Set for a row that is older than the snapshot, so that old data alone does not make it Stale.
    pub as_of: Option<Millis>,
    pub muted: bool,
}

impl Entry {
    pub fn new(row: Row, observed: impl Into<Observed>) -> Self {
        Self { row: Arc::new(row), observed: observed.into(), as_of: None, muted: false }
    }
}

impl Report {
    /// Its rows and evidence, to be judged again. `now` dates a file that has no time of its own.
    pub fn snapshot(&self, now: Millis) -> Snapshot {
        self.map(|source| source.snapshot(now))
    }
}

impl SourceReport {
    pub fn snapshot(&self, now: Millis) -> SourceSnapshot {
        let made_at = match self.link {
            Link::Saved | Link::OnDisk => self.read_at.unwrap_or(now).min(self.ts),
            _ => self.ts,
        };
        let mut sessions: Vec<_> = self.sessions.iter().collect();
        sessions.sort_unstable_by(|a, b| a.cmp_urgency(b));
        let entry = |session: &Arc<Session>| Entry {
            row: Row::with_source(&session.row, None),
            observed: session.observed.clone(),
            as_of: session.verdict.last_held_before(self.ts),
            muted: session.verdict.muted,
        };
        let mut services = Services::clone(&self.services);
        services.concluded.extend(unplaced_requests(self));
        services.checks = self
            .checks()
            .into_iter()
            .filter(|&it| it.0 != Check::Sessions && it.1 != CheckState::NotOffered)
            .collect();
        let (listed, left_out) = (self.sessions.len(), self.sessions.left_out());
        let missing =
            (left_out > 0).then_some(Warning::MissingRows { listed, total: Some(listed + left_out) });
        SourceReport {
            warnings: self.warnings.iter().cloned().chain(missing).collect(),
            services: Arc::new(services),
            link: if self.link == Link::Demo { Link::Demo } else { Link::Saved },
            read_at: self.has_read().then_some(made_at),
            actions: vec![],
            requests: vec![],
            ..self.with(sessions.into_iter().map(entry).collect())
        }
    }
}

impl Snapshot {
    /// Judges each source at `chosen_time` if the operator gave one, else at its own time, else `now`.
    pub fn judge(&self, limits: Limits, chosen_time: Option<Millis>, now: Millis) -> Report {
        // Rows with no time of their own are judged at the present, which is later than any other.
        let is_dated = self.sources().iter().all(|source| source.has_read() || source.sessions.is_empty());
        let chosen_time = chosen_time.filter(|&time| !is_dated || time != self.ts());
        self.map(|source| source.judge(limits, chosen_time, now))
    }

    pub fn entries_mut(&mut self) -> impl Iterator<Item = &mut Entry> {
        self.sources_mut().iter_mut().flat_map(|source| &mut source.sessions)
    }

    /// Says what file or directory it is.
    pub fn titled(mut self, title: &str) -> Self {
        title.clone_into(&mut self.title);
        for source in self.sources_mut().iter_mut().filter(|source| !source.is_named) {
            (source.id, source.origin.name) = (title.to_owned(), title.to_owned());
        }
        self
    }
}

impl SourceSnapshot {
    /// Rows with no other evidence, and no time of their own.
    pub fn of_rows(rows: impl IntoIterator<Item = Row>, warnings: Vec<Warning>) -> Self {
        let entries: Vec<_> = rows.into_iter().map(|row| Entry::new(row, Observed::default())).collect();
        let hides_live_runs = entries.iter().any(|entry| entry.row.has_active_run.is_none());
        let blind_spots =
            hides_live_runs.then_some(BlindSpot::LiveRuns).into_iter().chain([BlindSpot::Blocked]);
        let origin = Origin { blind_spots: blind_spots.collect(), ..Origin::default() };
        Self { warnings, ..Self::new(origin, Link::Saved, entries) }
    }

    /// The same, made at `ts` if it says.
    pub fn made_at(self, ts: Option<Millis>) -> Self {
        Self { ts: ts.unwrap_or(0), read_at: ts, ..self }
    }

    pub fn own_time(&self) -> Option<Millis> {
        self.has_read().then_some(self.ts)
    }

    pub fn judge(&self, limits: Limits, chosen_time: Option<Millis>, now: Millis) -> SourceReport {
        let chosen_time = chosen_time.filter(|&time| Some(time) != self.own_time());
        // One of several that was never read must not move the whole to the present.
        let was_never_read = self.is_named && self.sessions.is_empty() && self.link.is_still();
        let ts = chosen_time.or(self.own_time()).unwrap_or(if was_never_read { 0 } else { now });
        let policy = limits.over(self.policy);

        let newest = self.newest_entries();
        let others = |key: &str| newest.get(key).map(|entry| &*entry.row);
        let judge = |entry: &Entry| {
            // A row cannot have been read after the snapshot that holds it.
            let as_of = entry.as_of.map(|as_of| as_of.min(self.own_time().unwrap_or(as_of)));
            let row = Row::with_source(&entry.row, self.name());
            let at = chosen_time.or(as_of).unwrap_or(ts);
            let session = Session::judge(&row, entry.observed.clone(), &others, &policy, at);
            if entry.muted { Session { verdict: session.verdict.muted(), ..session } } else { session }
        };
        // In the source's order, which keeps neighbours near each other in memory.
        let is_newest = |entry: &&Entry| {
            newest.get(&entry.row.identity()).is_some_and(|kept| std::ptr::eq(*kept, *entry))
        };
        let read_at = if self.link == Link::OnDisk { Some(now) } else { self.read_at };
        let mut providers = self.providers.clone();
        let sessions = self.sessions.iter().filter(is_newest).map(judge);
        let sessions = sessions.inspect(|it| providers.record_session(&it.row, &it.verdict)).collect();
        let mut source = SourceReport { ts, policy, read_at, ..self.with(sessions) };
        if chosen_time.is_some() {
            let services = Arc::make_mut(&mut source.services);
            (services.jobs_as_of, services.channels_as_of) = (None, None);
        }
        source.record_jobs(&mut providers);
        SourceReport { providers, ..source }
    }

    /// The listed rows by identity. Pages or files joined together can repeat a row, and the newer copy is the truer one.
    pub(super) fn newest_entries(&self) -> HashMap<Cow<'_, str>, &Entry> {
        let freshness = |it: &Entry| (it.row.time(), it.as_of.unwrap_or(Millis::MAX));
        let mut newest = HashMap::with_capacity(self.sessions.len());
        for entry in &self.sessions {
            let kept = newest.entry(entry.row.identity()).or_insert(entry);
            if freshness(entry) > freshness(kept) {
                *kept = entry;
            }
        }
        newest.retain(|_, entry| !entry.row.is_archived());
        newest
    }
}
