//! How one source of a report stands, whether it is the only one or one of several.

use serde::{Deserialize, Serialize};

use crate::{Action, Link, Millis, OLD_AFTER, Policy, Problem, Report, Row, Source, Warning};

/// One named source of a merged report. Its fields mean what they do in a [`Report`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Part {
    /// What its rows have as their `source`.
    pub name: String,
    pub source: Source,
    pub link: Link,
    pub read_at: Option<Millis>,
    pub ts: Millis,
    pub policy: Policy,
    pub sessions: usize,
    pub warnings: Vec<Warning>,
    pub actions: Vec<Action>,
}

/// A view of a [`Part`], or of a report that has only one source. Every `now` is on the reporter's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing<'a> {
    /// What its rows have as their `source`.
    pub name: Option<&'a str>,
    pub source: &'a Source,
    pub link: &'a Link,
    pub read_at: Option<Millis>,
    pub ts: Millis,
    pub policy: &'a Policy,
    pub sessions: usize,
    pub warnings: &'a [Warning],
    pub actions: &'a [Action],
}

impl Report {
    /// One for each source, and so never none.
    pub fn standings(&self) -> impl Iterator<Item = Standing<'_>> {
        self.parts.iter().map(Part::standing).chain(self.parts.is_empty().then(|| self.as_a_whole()))
    }

    pub fn standing_of(&self, row: &Row) -> Standing<'_> {
        self.standing_named(row.source.as_deref())
    }

    /// For the `source` of a row or a request.
    pub fn standing_named(&self, name: Option<&str>) -> Standing<'_> {
        let unknown = || Standing { actions: &[], ..self.as_a_whole() };
        self.standings().find(|standing| standing.name == name).unwrap_or_else(unknown)
    }

    pub(crate) fn as_a_whole(&self) -> Standing<'_> {
        Standing {
            name: None,
            source: &self.source,
            link: &self.link,
            read_at: self.read_at,
            ts: self.projection.ts,
            policy: &self.policy,
            sessions: self.projection.sessions.len(),
            warnings: &self.projection.warnings,
            actions: &self.controls.actions,
        }
    }
}

impl Part {
    pub(crate) fn of(name: String, standing: Standing) -> Self {
        let Standing { source, link, read_at, ts, policy, sessions, warnings, actions, .. } = standing;
        let (source, link, warnings, actions) =
            (source.clone(), link.clone(), warnings.into(), actions.into());
        Self { name, source, link, read_at, ts, policy: *policy, sessions, warnings, actions }
    }

    pub fn standing(&self) -> Standing<'_> {
        let &Self { ref name, ref source, ref link, read_at, ts, ref policy, sessions, .. } = self;
        let (warnings, actions) = (&self.warnings, &self.actions);
        Standing { name: Some(name), source, link, read_at, ts, policy, sessions, warnings, actions }
    }
}

impl<'a> Standing<'a> {
    /// What to call it: its name, else its address or path.
    pub fn title(self) -> &'a str {
        self.name.unwrap_or(&self.source.name)
    }

    /// The `ws://` or `wss://` address, if it is a gateway that we are watching.
    pub fn gateway(self) -> Option<&'a str> {
        let address = &*self.source.name;
        (!self.link.is_still() && (address.starts_with("ws://") || address.starts_with("wss://")))
            .then_some(address)
    }

    pub fn holds(self, row: &Row) -> bool {
        row.source.as_deref() == self.name
    }

    /// Why it is down now. A saved report's troubles are in the past.
    pub fn problem(self) -> Option<&'a Problem> {
        self.warnings.iter().filter(|_| !self.link.is_still()).find_map(|warning| match warning {
            Warning::SourceDown { problem } => Some(problem),
            _ => None,
        })
    }

    pub fn has_read(self) -> bool {
        self.ts > 0
    }

    /// False whenever rows may be missing.
    pub fn is_complete(self) -> bool {
        !self.warnings.iter().any(Warning::rows_may_be_missing)
    }

    /// Whether its verdicts describe the present.
    pub fn is_current(self, now: Millis) -> bool {
        matches!(self.link, Link::Live | Link::OnDisk) && self.read_at.is_some_and(|at| now - at <= OLD_AFTER)
    }

    /// Whether it is a live source that has stopped updating its verdicts.
    pub fn is_frozen(self, now: Millis) -> bool {
        !self.link.is_still() && self.read_at.is_some() && !self.is_current(now)
    }

    /// Whether it is a saved listing so old that a run could have turned Stale since.
    pub fn is_outdated(self, now: Millis) -> bool {
        *self.link == Link::Saved && self.read_at.is_some_and(|made_at| now - made_at > self.policy.grace)
    }

    /// Its own time, to count its rows' ages from. It moves on under frozen verdicts, so that "just now" does not.
    pub fn ages_as_of(self, now: Millis) -> Millis {
        self.ts + self.read_at.filter(|_| self.is_frozen(now)).map_or(0, |read_at| now - read_at)
    }

    /// Nothing is allowed while it is down.
    pub fn allows(self, action: Action) -> bool {
        self.actions.contains(&action)
    }
}
