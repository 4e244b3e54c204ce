//! Choosing which sessions to show.

use crate::triage::{Filter, Index, Search};
use crate::verdict::ids;
use crate::{Flag, Session, Status, Verdict};

/// Something to count and filter by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Facet {
    Status(Status),
    Flag(Flag),
}

ids! {
    /// How a badge is coloured.
    Tone {
        Failure = "failure",
        /// Idle, with a soft warning: nothing has failed, but someone should look.
        Caution = "caution",
        Active = "active",
        Success = "success",
        Idle = "idle",
    }
}

/// A session matches when it has any of the facets and every word of the search.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    pub facets: Vec<Facet>,
    pub search: String,
}

impl Facet {
    pub fn id(self) -> &'static str {
        match self {
            Self::Status(status) => status.id(),
            Self::Flag(flag) => flag.id(),
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::all().into_iter().find(|facet| facet.id() == id)
    }

    pub fn of(verdict: &Verdict) -> impl Iterator<Item = Self> {
        [Self::Status(verdict.status)].into_iter().chain(verdict.flags.iter().copied().map(Self::Flag))
    }

    pub fn applies_to(self, verdict: &Verdict) -> bool {
        Self::of(verdict).any(|facet| facet == self)
    }

    /// Every facet, with those that call for attention first.
    pub fn all() -> Vec<Self> {
        let statuses = Status::ALL.iter().copied().map(Self::Status);
        let mut all: Vec<_> = statuses.chain(Flag::ALL.iter().rev().copied().map(Self::Flag)).collect();
        all.sort_by_key(|facet| !facet.calls_for_attention());
        all
    }

    pub fn calls_for_attention(self) -> bool {
        match self {
            Self::Status(status) => matches!(status, Status::Stale | Status::Blocked),
            Self::Flag(flag) => flag.needs_attention(),
        }
    }

    pub fn tone(self) -> Tone {
        match self {
            Self::Status(Status::Blocked | Status::Failed | Status::Timeout) => Tone::Failure,
            Self::Status(Status::Stale) => Tone::Caution,
            Self::Flag(flag) if flag.needs_attention() => Tone::Caution,
            Self::Status(Status::Running | Status::Queued) | Self::Flag(Flag::Live) => Tone::Active,
            Self::Status(Status::Done) => Tone::Success,
            Self::Status(Status::Killed | Status::Idle | Status::Unknown) | Self::Flag(_) => Tone::Idle,
        }
    }
}

/// Every facet with its number of sessions, in the order of [`Facet::all`].
pub fn facet_counts(sessions: &[Session]) -> Vec<(Facet, usize)> {
    let count = |facet: Facet| sessions.iter().filter(|it| facet.applies_to(&it.verdict)).count();
    Facet::all().into_iter().map(|facet| (facet, count(facet))).collect()
}

impl Query {
    /// `name_of` gives a facet's name in the reader's language.
    pub fn select<'a>(&self, sessions: &'a [Session], name_of: impl Fn(Facet) -> String) -> Vec<&'a Session> {
        let filter = Filter { facets: self.facets.clone(), narrowings: vec![] };
        let mut search = Search::among(filter.arrange(sessions, None, &|_| 0));
        let index = if self.search.is_empty() { Index::default() } else { Index::new(sessions, name_of) };
        search.find(&index, &self.search).iter().map(|&position| &sessions[position as usize]).collect()
    }
}
