//! All that a console shows: a projection, and how far it can be trusted.

use crate::{Controls, Link, MINUTE, Millis, Part, Policy, Problem, Projection, Source, Status, Warning};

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
    /// With several sources, the actions are those that any allows. Ask [`Self::standing_of`] about a row.
    pub controls: Controls,
    /// Empty unless it is [merged](Self::merge) from named sources.
    pub parts: Vec<Part>,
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
            parts: vec![],
        }
    }

    /// The same verdicts, frozen, with the reason that they are no longer live.
    pub fn down(&self, problem: Problem, retry_at: Option<Millis>) -> Self {
        let mut down = self.despite(problem.clone());
        down.link = Link::Down { problem, retry_at };
        down.parts.iter_mut().for_each(|part| part.link = down.link.clone());
        down
    }

    /// The same report, incomplete because the source that we wanted is down.
    pub fn despite(&self, problem: Problem) -> Self {
        let with_problem = |warnings: &[Warning]| {
            let kept =
                warnings.iter().filter(|it| !matches!(it, Warning::Loading | Warning::SourceDown { .. }));
            kept.cloned().chain([Warning::SourceDown { problem: problem.clone() }]).collect()
        };
        let part =
            |part: &Part| Part { warnings: with_problem(&part.warnings), actions: vec![], ..part.clone() };
        let parts: Vec<_> = self.parts.iter().map(part).collect();
        let projection =
            self.projection.clone().with_warnings(with_problem(&self.projection.warnings)).covering(&parts);
        let controls = Controls::default();
        Self { source: self.source.clone(), link: self.link.clone(), projection, controls, parts, ..*self }
    }

    /// Why the source that we want is down now, or the first of several that is.
    pub fn problem(&self) -> Option<&Problem> {
        self.standings().find_map(|standing| standing.problem())
    }

    pub fn has_read(&self) -> bool {
        self.as_a_whole().has_read()
    }

    /// Whether every source's verdicts describe the present. `now` is on the reporter's clock.
    pub fn is_current(&self, now: Millis) -> bool {
        self.standings().all(|standing| standing.is_current(now))
    }

    /// Whether every row was read and understood.
    pub fn is_whole(&self) -> bool {
        self.projection.warnings.is_empty() && !self.projection.counts.contains_key(&Status::Unknown)
    }

    /// Whether a saved listing is so old that a run could have turned Stale since.
    pub fn is_outdated(&self, now: Millis) -> bool {
        self.standings().any(|standing| standing.is_outdated(now))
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
