//! All that a console shows: each source's judged sessions, and how far they can be trusted.

mod counts;
mod findings;
mod join;
mod mapped_table;
mod merge;
mod mute;
mod outlook;
mod owed_replies;
mod snapshot;
mod source_report;
mod table;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::counts::Counts;
pub use self::findings::{FindingCount, SourceFindings};
pub use self::merge::Merger;
pub use self::mute::{Mute, Muter};
pub use self::outlook::Outlook;
pub use self::owed_replies::{OwedReplies, ReplyJoiner};
pub use self::snapshot::{Entry, Snapshot, SourceSnapshot};
pub use self::source_report::{OLD_AFTER, SourceReport};
pub use self::table::{Change, SessionId, SessionTable};
use crate::action::{Action, Request};
use crate::judge::Session;
use crate::session::Row;
use crate::source::{Link, Origin, Problem, Warning};
use crate::time::Millis;

/// `Sessions` is how each source holds its sessions: judged, not yet judged, or left out to be sent apart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report<Sessions = SessionTable> {
    /// What the whole is called: an address, a path, or the names of its sources.
    pub title: String,
    /// Never empty. If there are several, each is named.
    sources: Vec<SourceReport<Sessions>>,
}

impl<S> From<SourceReport<S>> for Report<S> {
    fn from(source: SourceReport<S>) -> Self {
        Self { title: source.name().unwrap_or(&source.origin.name).to_owned(), sources: vec![source] }
    }
}

impl<S> Report<S> {
    /// The sources, each under its id as its name. `None` if there are none.
    pub fn of_named(sources: impl IntoIterator<Item = SourceReport<S>>) -> Option<Self> {
        let sources: Vec<_> = sources.into_iter().map(|it| SourceReport { is_named: true, ..it }).collect();
        let title = sources.iter().map(|source| &*source.id).collect::<Vec<_>>().join(", ");
        (!sources.is_empty()).then_some(Self { title, sources })
    }

    pub fn sources(&self) -> &[SourceReport<S>] {
        &self.sources
    }

    pub fn sources_mut(&mut self) -> &mut [SourceReport<S>] {
        &mut self.sources
    }

    pub fn first_source(&self) -> &SourceReport<S> {
        &self.sources[0]
    }

    pub fn map<T>(&self, change: impl FnMut(&SourceReport<S>) -> SourceReport<T>) -> Report<T> {
        Report { title: self.title.clone(), sources: self.sources.iter().map(change).collect() }
    }

    pub fn has_named_sources(&self) -> bool {
        self.first_source().is_named
    }

    /// For the `source` of a row, a request or a command.
    pub fn source_named(&self, name: Option<&str>) -> Option<&SourceReport<S>> {
        self.sources.iter().find(|source| source.name() == name)
    }

    /// For a row of this report. A view can hold one of the report before for a moment, which gets the first source.
    pub fn source_of(&self, row: &Row) -> &SourceReport<S> {
        self.source_named(row.source.as_deref()).unwrap_or(self.first_source())
    }

    /// That of the liveliest source, so that one source down does not stop the others.
    pub fn link(&self) -> &Link {
        let rank = |link: &&Link| match link {
            Link::Live => 0,
            Link::OnDisk => 1,
            Link::Loading | Link::Connecting => 2,
            Link::Down { .. } => 3,
            Link::Demo => 4,
            Link::Saved => 5,
        };
        self.sources.iter().map(|source| &source.link).min_by_key(rank).unwrap_or(&Link::Connecting)
    }

    /// The latest of the sources' clocks.
    pub fn ts(&self) -> Millis {
        self.sources.iter().map(|source| source.ts).max().unwrap_or(0)
    }

    pub fn has_read(&self) -> bool {
        self.sources.iter().any(SourceReport::has_read)
    }

    /// False whenever rows may be missing.
    pub fn is_complete(&self) -> bool {
        self.sources.iter().all(SourceReport::is_complete)
    }

    /// Whether every source's verdicts describe the present. `now` is on the reporter's clock.
    pub fn is_current(&self, now: Millis) -> bool {
        self.sources.iter().all(|source| source.is_current(now))
    }

    /// Why the first source that is down is so.
    pub fn problem(&self) -> Option<&Problem> {
        self.sources.iter().find_map(SourceReport::problem)
    }

    pub fn warnings(&self) -> impl Iterator<Item = &Warning> {
        self.sources.iter().flat_map(|source| &source.warnings)
    }

    pub fn requests(&self) -> impl Iterator<Item = &Request> {
        self.sources.iter().flat_map(|source| &source.requests)
    }

    /// `source` is that of a row or a request. Nothing is allowed on a source that is down, or is not here.
    pub fn allows(&self, source: Option<&str>, action: Action) -> bool {
        self.source_named(source).is_some_and(|source| source.actions.contains(&action))
    }

    pub fn offers(&self, action: Action, session: &Session) -> bool {
        self.allows(session.row.source.as_deref(), action) && action.suits(session)
    }
}

impl Report {
    /// Before anything has been read.
    pub fn connecting(origin: Origin) -> Self {
        SourceReport::connecting(origin).into()
    }

    /// The same verdicts, frozen, with the reason that they are no longer live.
    pub fn down(&self, problem: Problem, retry_at: Option<Millis>) -> Self {
        self.map(|source| source.down(problem.clone(), retry_at))
    }

    pub fn counts(&self) -> Counts {
        self.sources.iter().map(|source| source.sessions.counts()).sum()
    }

    /// See [`SessionTable::left_out`].
    pub fn left_out(&self) -> usize {
        self.sources.iter().map(|source| source.sessions.left_out()).sum()
    }

    pub fn session(&self, id: &str) -> Option<&Arc<Session>> {
        self.sources.iter().find_map(|source| source.sessions.get(id))
    }

    pub fn session_of(&self, request: &Request) -> Option<&Arc<Session>> {
        request.identities().find_map(|id| self.session(&id))
    }

    /// In no useful order.
    pub fn sessions(&self) -> impl Iterator<Item = &Arc<Session>> {
        self.sources.iter().flat_map(|source| source.sessions.iter())
    }

    /// In no useful order.
    pub fn needing_attention(&self) -> impl Iterator<Item = &Arc<Session>> {
        self.sources.iter().flat_map(|source| source.sessions.needing_attention())
    }

    /// The most urgent first.
    pub fn sorted_sessions(&self) -> Vec<Arc<Session>> {
        let mut sessions: Vec<_> = self.sessions().cloned().collect();
        sessions.sort_unstable_by(|a, b| a.cmp_urgency(b));
        sessions
    }

    /// The net changes to the sessions, at the cost of [`SessionTable::changes_since`].
    pub fn changes_since<'a>(&'a self, earlier: &'a Self) -> impl Iterator<Item = Change> + 'a {
        let gone = earlier.sources.iter().filter(|source| self.source_named(source.name()).is_none());
        let removed = gone.flat_map(|source| SessionTable::none().changes_since(&source.sessions));
        let changed = self
            .sources
            .iter()
            .flat_map(|source| source.sessions.changes_since(earlier.table(source.name())));
        removed.chain(changed)
    }

    /// See [`SessionTable::as_change_of`].
    pub fn as_change_of(&self, earlier: &Self) -> Self {
        self.map(|source| source.with(source.sessions.as_change_of(earlier.table(source.name()))))
    }

    /// Empty if there is no such source.
    pub fn table(&self, source: Option<&str>) -> &SessionTable {
        self.source_named(source).map_or(SessionTable::none(), |source| &source.sessions)
    }
}

impl Default for Report {
    fn default() -> Self {
        Self::connecting(Origin::default())
    }
}
