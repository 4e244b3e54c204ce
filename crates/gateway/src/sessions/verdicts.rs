//! Keeps the table of judged sessions up to date, at a cost that depends only on what has changed.

use std::collections::BTreeSet;

use runvitals_status::action::Request;
use runvitals_status::judge::Session;
use runvitals_status::report::SessionTable;
use runvitals_status::session::{Presence, Status};
use runvitals_status::time::Millis;

use super::cache::SessionCache;
use super::decision::{AuditState, Conditions, Decider, Decision, Hold};
use super::timers::Timers;

#[derive(Default)]
pub(crate) struct Verdicts {
    table: SessionTable,
    /// As of the last update.
    conditions: Conditions,
    pub(super) held: HeldSessions,
    /// The gateway times at which rows must be read again.
    pub(super) rechecks: Timers,
    /// The local times at which holds end.
    pub(super) hold_ends: Timers,
    /// Those that have been judged since the last [`Self::take_judged`].
    judged: Vec<String>,
}

/// The sessions that look Stale and are not yet shown so, by what they wait for.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct HeldSessions {
    /// A first listen, or a second read.
    briefly: BTreeSet<String>,
    unheard: BTreeSet<String>,
    in_their_turn: BTreeSet<String>,
    unaudited: BTreeSet<String>,
}

impl Verdicts {
    pub(super) fn starting_from(table: SessionTable) -> Self {
        Self { table, ..Self::default() }
    }

    pub fn table(&self) -> &SessionTable {
        &self.table
    }

    /// Judges what has changed, and returns the sessions to ask the audit log about.
    pub fn update(&mut self, cache: &mut SessionCache, conditions: Conditions, now: Millis) -> Vec<String> {
        self.accept_conditions(cache, conditions);
        self.end_holds(cache, now);
        let mut changed = Vec::from_iter(cache.take_changed());
        self.judged.extend_from_slice(&changed);
        changed.retain(|id| self.renew(id, cache, now));
        changed
    }

    pub fn take_judged(&mut self) -> Vec<String> {
        std::mem::take(&mut self.judged)
    }

    /// Marks the sessions whose hold is over, and returns whether there was one.
    pub fn end_holds(&mut self, cache: &mut SessionCache, now: Millis) -> bool {
        std::iter::from_fn(|| self.hold_ends.take_due(now)).map(|id| cache.mark_changed(&id)).count() > 0
    }

    pub fn next_hold_end(&self) -> Option<Millis> {
        self.hold_ends.earliest()
    }

    /// A session whose verdict would have changed by this gateway time. It is not judged again until it is read.
    pub fn take_due_recheck(&mut self, ts: Millis) -> Option<String> {
        self.rechecks.take_due(ts)
    }

    pub fn next_recheck_ts(&self) -> Option<Millis> {
        self.rechecks.earliest()
    }

    /// Whether a session is left as it was, or left out, for a few seconds of listening or for a second read.
    pub fn is_listening(&self) -> bool {
        !self.held.briefly.is_empty()
    }

    /// Whether one is left so until the audit log answers.
    pub fn awaits_audit(&self) -> bool {
        self.conditions.audit == AuditState::Working && !self.held.unaudited.is_empty()
    }

    /// Those that we have yet to listen to.
    pub fn unheard(&self) -> &BTreeSet<String> {
        &self.held.unheard
    }

    /// How many look Stale, and show as Running until we know more.
    pub fn undecided(&self) -> usize {
        let HeldSessions { unheard, in_their_turn, unaudited, .. } = &self.held;
        unheard.len() + in_their_turn.len() + if self.awaits_audit() { 0 } else { unaudited.len() }
    }

    /// A request is left out only if its run is known to be over.
    pub fn open_requests(&self, cache: &SessionCache) -> Vec<Request> {
        let is_open = |request: &&Request| {
            let ids = request.key.iter().flat_map(|key| cache.identities_of(key));
            let session = ids.filter_map(|id| self.shown(id)).find(|it| request.is_about(&it.row));
            session.is_none_or(|it| request.holds_up(&it.row) && may_have_live_run(it, request))
        };
        self.conditions.requests.iter().filter(is_open).cloned().collect()
    }

    /// For a command, which must go by the latest row, and must not take a held session for Stale.
    pub fn latest(&self, id: &str, cache: &SessionCache, now: Millis) -> Option<Session> {
        self.decide(id, cache, now).map(|decision| decision.session)
    }

    pub fn shown(&self, id: &str) -> Option<&Session> {
        self.table.get(id).map(|session| &**session)
    }

    fn accept_conditions(&mut self, cache: &mut SessionCache, mut conditions: Conditions) {
        conditions.requests.retain(|request| request.expires_at.is_none_or(|end| end > cache.ts));
        let before = std::mem::replace(&mut self.conditions, conditions);
        if before.audit != self.conditions.audit {
            self.held.unaudited.iter().for_each(|id| cache.mark_changed(id));
        }
        if before.requests != self.conditions.requests {
            let keys = before.requests.iter().chain(&self.conditions.requests).flat_map(|it| &it.key);
            let ids: Vec<_> = keys.flat_map(|key| cache.identities_of(key)).map(str::to_owned).collect();
            ids.iter().for_each(|id| cache.mark_changed(id));
        }
    }

    fn decide(&self, id: &str, cache: &SessionCache, now: Millis) -> Option<Decision> {
        let cached = cache.get(id).filter(|cached| !cached.row.is_archived())?;
        Some(Decider { cache, cached, conditions: &self.conditions, now }.decide(self.shown(id)))
    }

    /// Returns whether to ask the audit log about it.
    fn renew(&mut self, id: &str, cache: &SessionCache, now: Millis) -> bool {
        // It is from an earlier connection.
        if cache.get(id).is_some_and(|cached| cached.listen_until.is_none()) {
            return false;
        }
        let decision = self.decide(id, cache, now);
        let hold = decision.as_ref().and_then(|decision| decision.hold);
        let (recheck_ts, hold_end) = match hold {
            None => (decision.as_ref().and_then(|it| it.session.verdict.recheck_at), None),
            Some(Hold::Flapping(ts) | Hold::NewSessionId(ts)) => (Some(ts), None),
            Some(Hold::Listening(until) | Hold::InItsTurn(until)) => (None, Some(until)),
            Some(Hold::Unheard | Hold::Unaudited) => (None, None),
        };
        self.held.set(id, hold);
        self.rechecks.set(id, recheck_ts);
        self.hold_ends.set(id, hold_end);
        let Some(Decision { session, is_brief, needs_run_check, .. }) = decision else {
            self.table.remove(id);
            return false;
        };
        if !is_brief {
            self.table.insert(session);
        }
        needs_run_check
    }
}

impl HeldSessions {
    fn set(&mut self, id: &str, hold: Option<Hold>) {
        let Self { briefly, unheard, in_their_turn, unaudited } = self;
        let memberships = [
            (briefly, matches!(hold, Some(Hold::Listening(_) | Hold::Flapping(_)))),
            (unheard, matches!(hold, Some(Hold::Unheard))),
            (in_their_turn, matches!(hold, Some(Hold::InItsTurn(_)))),
            (unaudited, matches!(hold, Some(Hold::Unaudited))),
        ];
        for (ids, is_member) in memberships {
            _ = if is_member { ids.insert(id.to_owned()) } else { ids.remove(id) };
        }
    }
}

fn may_have_live_run(Session { row, verdict, .. }: &Session, request: &Request) -> bool {
    match verdict.evidence.live_run {
        Presence::Present => true,
        Presence::Absent => matches!(verdict.status, Status::Running | Status::Queued),
        Presence::Unknown => !row.has_ended() || request.created_at > row.end_time(),
    }
}
