//! All that a console shows: a projection, and how far it can be trusted.

use crate::{Controls, Link, MINUTE, Millis, Policy, Problem, Projection, Source, Status, Warning};

/// A live source is read several times a minute, so data older than this means that something is wrong.
pub const OLD_AFTER: Millis = MINUTE;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub source: Source,
    pub link: Link,
    /// When the source was last read, on the reporter's clock. For a saved file: when it was made, if it says.
    pub read_at: Option<Millis>,
    pub policy: Policy,
    pub projection: Projection,
    pub controls: Controls,
}

/// The one-line answer to "is everything all right?".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    Attention(usize),
    AllClear,
    /// Nothing was found, in data that is whole but not live.
    NothingFoundThen,
    /// Nothing was found, but the data is partial, old or not understood.
    CannotTell,
}

impl Report {
    /// Before anything has been read.
    pub fn connecting(name: String) -> Self {
        Self {
            source: Source { name, ..Source::default() },
            link: Link::Connecting,
            read_at: None,
            policy: Policy::default(),
            projection: Projection::new(0, vec![], vec![Warning::Loading]),
            controls: Controls::default(),
        }
    }

    /// The same verdicts, frozen, with the reason that they are no longer live.
    pub fn down(&self, problem: Problem, retry_at: Option<Millis>) -> Self {
        Self { link: Link::Down { problem: problem.clone(), retry_at }, ..self.despite(problem) }
    }

    /// The same report, incomplete because the source that we wanted is down.
    pub fn despite(&self, problem: Problem) -> Self {
        let mut warnings = self.projection.warnings.clone();
        warnings.retain(|warning| !matches!(warning, Warning::Loading | Warning::SourceDown { .. }));
        warnings.push(Warning::SourceDown { problem });
        let projection = self.projection.clone().with_warnings(warnings);
        let controls = Controls::default();
        Self { source: self.source.clone(), link: self.link.clone(), projection, controls, ..*self }
    }

    /// Why the source that we want is down now. A saved report's troubles are in the past.
    pub fn problem(&self) -> Option<&Problem> {
        self.projection.warnings.iter().filter(|_| !self.link.is_still()).find_map(|warning| match warning {
            Warning::SourceDown { problem } => Some(problem),
            _ => None,
        })
    }

    pub fn has_read(&self) -> bool {
        self.projection.ts > 0
    }

    /// Whether the verdicts describe the present. `now` is on the reporter's clock.
    pub fn is_current(&self, now: Millis) -> bool {
        matches!(self.link, Link::Live | Link::OnDisk)
            && self.read_at.is_some_and(|read_at| now - read_at <= OLD_AFTER)
    }

    /// Whether these are the verdicts of a live source that has stopped updating them.
    pub fn is_frozen(&self, now: Millis) -> bool {
        !self.link.is_still() && self.read_at.is_some() && !self.is_current(now)
    }

    /// The source's time to count ages from. It moves on under frozen verdicts, so that "just now" does not.
    pub fn ages_as_of(&self, now: Millis) -> Millis {
        let frozen_for = self.read_at.filter(|_| self.is_frozen(now)).map_or(0, |read_at| now - read_at);
        self.projection.ts + frozen_for
    }

    /// Whether every row was read and understood.
    pub fn is_whole(&self) -> bool {
        self.projection.warnings.is_empty() && !self.projection.counts.contains_key(&Status::Unknown)
    }

    /// Whether a saved listing is so old that a run could have turned Stale since.
    pub fn is_outdated(&self, now: Millis) -> bool {
        self.link == Link::Saved && self.read_at.is_some_and(|made_at| now - made_at > self.policy.grace)
    }

    pub fn outlook(&self, now: Millis) -> Outlook {
        match self.projection.needing_attention() {
            // A request need not belong to a session.
            0 if !self.controls.requests.is_empty() => Outlook::CannotTell,
            0 if self.is_whole() && self.is_current(now) => Outlook::AllClear,
            0 if self.is_whole() && self.link.is_still() => Outlook::NothingFoundThen,
            0 => Outlook::CannotTell,
            count => Outlook::Attention(count),
        }
    }
}
