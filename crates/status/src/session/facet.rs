//! A status or a flag: what a badge shows, and what sessions are counted and filtered by.

use crate::finding::FindingKind;
use crate::ids;
use crate::session::{Flag, Status, Verdict};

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

impl From<FindingKind> for Tone {
    fn from(kind: FindingKind) -> Self {
        use FindingKind::*;
        match kind {
            Stale | Waiting | Unverified | Silent | Overrun | Queued | Looping | JobStuck | JobOverdue => {
                Self::Caution
            }
            Blocked | Failed | Refusing | Undelivered | JobFailing | JobDisabled | ChannelDown
            | ProviderFailing | AgentDegraded => Self::Failure,
        }
    }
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
