//! One source of a report: its sessions, its clock and its health. Every `now` is on the reporter's clock.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::action::{Action, Request};
use crate::finding::{Check, CheckState, Checks};
use crate::openclaw::{ProviderLog, Services};
use crate::report::SessionTable;
use crate::session::Policy;
use crate::source::{Link, Origin, Problem, Warning};
use crate::time::{MINUTE, Millis};

/// A live source is read several times a minute, so data older than this means that something is wrong.
pub const OLD_AFTER: Millis = MINUTE;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SourceReport<Sessions = SessionTable> {
    /// Its name in the config, else its address or path. It stays the same while a directory stands in for a gateway.
    pub id: String,
    /// Whether its rows and requests have the id as their `source`.
    pub is_named: bool,
    pub origin: Origin,
    pub link: Link,
    /// When it was last read, on the reporter's clock. For a saved file: when it was made, if it says.
    pub read_at: Option<Millis>,
    /// The source's clock as of which the verdicts hold. Zero if it has told none.
    pub ts: Millis,
    pub policy: Policy,
    pub warnings: Vec<Warning>,
    /// What it lets the operator do.
    pub actions: Vec<Action>,
    /// What it is waiting to be told.
    pub requests: Vec<Request>,
    /// Seldom changes, and so travels apart from the rest.
    #[serde(skip)]
    pub services: Arc<Services>,
    pub providers: ProviderLog,
    pub sessions: Sessions,
}

impl<S> SourceReport<S> {
    pub fn new(origin: Origin, link: Link, sessions: S) -> Self {
        Self {
            id: origin.name.clone(),
            is_named: false,
            origin,
            link,
            read_at: None,
            ts: 0,
            policy: Policy::default(),
            warnings: vec![],
            actions: vec![],
            requests: vec![],
            services: Arc::default(),
            providers: ProviderLog::default(),
            sessions,
        }
    }

    /// The same source, with these sessions.
    pub fn with<T>(&self, sessions: T) -> SourceReport<T> {
        SourceReport {
            id: self.id.clone(),
            is_named: self.is_named,
            origin: self.origin.clone(),
            link: self.link.clone(),
            read_at: self.read_at,
            ts: self.ts,
            policy: self.policy,
            warnings: self.warnings.clone(),
            actions: self.actions.clone(),
            requests: self.requests.clone(),
            services: Arc::clone(&self.services),
            providers: self.providers.clone(),
            sessions,
        }
    }

    /// What its rows have as their `source`.
    pub fn name(&self) -> Option<&str> {
        self.is_named.then_some(&self.id)
    }

    /// What to call it: its name, else the address or path that it was read from.
    pub fn title(&self) -> &str {
        self.name().unwrap_or(&self.origin.name)
    }

    /// The `ws://` or `wss://` address, if it is a gateway's.
    pub fn gateway_address(&self) -> Option<&str> {
        self.origin.is_gateway().then_some(&self.origin.name)
    }

    /// Why it is down now. A saved report's troubles are in the past.
    pub fn problem(&self) -> Option<&Problem> {
        self.warnings.iter().filter(|_| !self.link.is_still()).find_map(|warning| match warning {
            Warning::SourceDown { problem } => Some(problem),
            _ => None,
        })
    }

    pub fn has_read(&self) -> bool {
        self.ts > 0
    }

    /// False whenever rows may be missing.
    pub fn is_complete(&self) -> bool {
        !self.warnings.iter().any(Warning::rows_may_be_missing)
    }

    /// Whether its verdicts describe the present.
    pub fn is_current(&self, now: Millis) -> bool {
        matches!(self.link, Link::Live | Link::OnDisk) && self.read_at.is_some_and(|at| now - at <= OLD_AFTER)
    }

    /// The state of every check, as of when it was read.
    pub fn checks(&self) -> Checks {
        let is_down = self.problem().is_some() && self.link != Link::OnDisk || self.link.is_loading();
        let state = |check| match (check, self.services.checks.get(&check).copied()) {
            (Check::Sessions, _) if !self.has_read() || !self.is_complete() => CheckState::Failed,
            (Check::Sessions, _) => CheckState::Done,
            (_, Some(CheckState::Done)) if is_down => CheckState::Failed,
            (_, Some(state)) => state,
            (_, None) => CheckState::NotOffered,
        };
        Check::ALL.iter().map(|&check| (check, state(check))).collect()
    }

    /// The same, but a check whose data has grown old has failed.
    pub fn checks_at(&self, now: Millis) -> Checks {
        let aged =
            |state| if state == CheckState::Done && self.is_frozen(now) { CheckState::Failed } else { state };
        self.checks().into_iter().map(|(check, state)| (check, aged(state))).collect()
    }

    /// Whether it is a live source that has stopped updating its verdicts.
    pub fn is_frozen(&self, now: Millis) -> bool {
        !self.link.is_still() && self.read_at.is_some() && !self.is_current(now)
    }

    /// Whether it is a saved listing so old that a run could have turned Stale since.
    pub fn is_outdated(&self, now: Millis) -> bool {
        self.link == Link::Saved && self.read_at.is_some_and(|made_at| now - made_at > self.policy.grace)
    }

    /// Its own time, to count its rows' ages from. It moves on under frozen verdicts, so that "just now" does not.
    pub fn ages_as_of(&self, now: Millis) -> Millis {
        self.ts + self.read_at.filter(|_| self.is_frozen(now)).map_or(0, |read_at| now - read_at)
    }
}

impl SourceReport {
    /// Before anything has been read.
    pub fn connecting(origin: Origin) -> Self {
        Self {
            warnings: vec![Warning::Loading],
            ..Self::new(origin, Link::Connecting, SessionTable::default())
        }
    }

    /// The same verdicts, frozen, with the reason that they are no longer live.
    pub fn down(&self, problem: Problem, retry_at: Option<Millis>) -> Self {
        Self { link: Link::Down { problem: problem.clone(), retry_at }, ..self.despite(problem) }
    }

    /// The same verdicts, incomplete because the source that we wanted is down.
    pub fn despite(&self, problem: Problem) -> Self {
        let mut source = Self { actions: vec![], requests: vec![], ..self.clone() };
        source.warnings.retain(|it| !matches!(it, Warning::Loading | Warning::SourceDown { .. }));
        source.warnings.push(Warning::SourceDown { problem });
        source
    }
}
