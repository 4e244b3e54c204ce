//! All that a console shows: a projection, and how far it can be trusted.

use crate::{Link, MINUTE, Millis, Problem, Projection, Session, Source, Status, Warning};

/// A live source is read several times a minute, so data older than this means that something is wrong.
pub const OLD_AFTER: Millis = MINUTE;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub source: Source,
    pub link: Link,
    /// When the source was last read, on the reporter's clock.
    pub read_at: Option<Millis>,
    pub projection: Projection,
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
    pub fn new(
        source: Source,
        link: Link,
        read_at: Option<Millis>,
        ts: Millis,
        sessions: Vec<Session>,
        mut warnings: Vec<Warning>,
    ) -> Self {
        warnings.retain(|warning| !matches!(warning, Warning::SourceDown { .. }));
        match &link {
            Link::Connecting | Link::Loading if !warnings.contains(&Warning::Loading) => {
                warnings.push(Warning::Loading);
            }
            Link::Down { problem, .. } => {
                warnings.retain(|warning| *warning != Warning::Loading);
                warnings.push(Warning::SourceDown { problem: problem.clone() });
            }
            _ => {}
        }
        Self { source, link, read_at, projection: Projection::new(ts, sessions, warnings) }
    }

    /// Before anything has been read.
    pub fn connecting(name: String) -> Self {
        Self::new(Source { name, ..Source::default() }, Link::Connecting, None, 0, vec![], vec![])
    }

    /// The same verdicts, frozen, with the reason that they are no longer live.
    pub fn down(&self, problem: Problem, retry_at: Option<Millis>) -> Self {
        let Self { source, read_at, projection, .. } = self.clone();
        let link = Link::Down { problem, retry_at };
        Self::new(source, link, read_at, projection.ts, projection.sessions, projection.warnings)
    }

    /// Whether the verdicts describe the present. `now` is on the reporter's clock.
    pub fn is_current(&self, now: Millis) -> bool {
        self.link == Link::Live && self.read_at.is_some_and(|read_at| now - read_at <= OLD_AFTER)
    }

    /// Whether these are the verdicts of a live source that has stopped updating them.
    pub fn is_frozen(&self, now: Millis) -> bool {
        !matches!(self.link, Link::Saved | Link::Demo) && self.read_at.is_some() && !self.is_current(now)
    }

    /// The source's time to count ages from. It moves on under frozen verdicts, so that "just now" does not.
    pub fn ages_as_of(&self, now: Millis) -> Millis {
        let frozen_for = self.read_at.filter(|_| self.is_frozen(now)).map_or(0, |read_at| now - read_at);
        self.projection.ts + frozen_for
    }

    pub fn outlook(&self, now: Millis) -> Outlook {
        let projection = &self.projection;
        let is_whole = projection.warnings.is_empty() && !projection.counts.contains_key(&Status::Unknown);
        match projection.needing_attention() {
            0 if is_whole && self.is_current(now) => Outlook::AllClear,
            0 if is_whole && matches!(self.link, Link::Saved | Link::Demo) => Outlook::NothingFoundThen,
            0 => Outlook::CannotTell,
            count => Outlook::Attention(count),
        }
    }
}
