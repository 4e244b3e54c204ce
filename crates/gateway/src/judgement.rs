//! Brings the last report's sessions up to date, judging only those that can have changed.

use std::collections::BTreeSet;

use runvitals_status::{Millis, Presence, Request, Rule, Session, Status, Warning};

use crate::roster::Roster;
use crate::tracked::{Hold, LISTEN_FOR};

#[derive(Default)]
pub(crate) struct Judgement {
    pub sessions: Vec<Session>,
    pub warnings: Vec<Warning>,
    /// Those that someone is still waiting on.
    pub requests: Vec<Request>,
    /// When to judge again, because a row that looks Stale is still being listened to.
    pub listening_until: Option<Millis>,
    /// Whether a row looks Stale, and we cannot listen to it.
    pub is_deaf: bool,
    /// The gateway times at which rows must be read again.
    pub rechecks: Vec<(Millis, String)>,
}

struct Judge<'a> {
    roster: &'a mut Roster,
    unheard: &'a BTreeSet<&'a str>,
    now: Millis,
    judgement: Judgement,
}

impl Judgement {
    /// `before` is the sessions of the last judgement. `unheard` is the keys whose events may not reach us.
    pub fn of(
        roster: &mut Roster,
        before: &[Session],
        mut requests: Vec<Request>,
        unheard: &BTreeSet<&str>,
        now: Millis,
    ) -> Self {
        requests.retain(|request| request.expires_at.is_none_or(|end| end > roster.ts));
        let asking: BTreeSet<_> = requests.iter().filter_map(|request| request.key.clone()).collect();
        let mut changed = roster.take_changed();
        let (sessions, warnings) = (Vec::with_capacity(roster.expected_total()), roster.warnings());
        let judgement = Self { sessions, warnings, requests, ..Self::default() };
        let mut judge = Judge { roster, unheard, now, judgement };

        // In the order of the last report, which is quickest to sort again.
        for session in before {
            let Session { row, observed, verdict } = session;
            let id = row.identity();
            let rests_on_others = verdict.rule == Rule::LiveSubagent
                || observed.awaits_approval
                || observed.awaits_answer
                || asking.contains(&row.key);
            if changed.remove(&*id) || rests_on_others {
                judge.renew(&id, Some(session));
            } else {
                judge.show(&id, session.clone());
            }
        }
        changed.iter().for_each(|id| judge.renew(id, None));
        judge.judgement.without_idle_requests()
    }

    fn without_idle_requests(mut self) -> Self {
        self.requests.retain(|request| {
            let session = self.sessions.iter().find(|session| request.is_about(&session.row));
            session.is_none_or(|it| {
                it.verdict.evidence.live_run == Presence::Present && request.holds_up(&it.row)
            })
        });
        self
    }
}

impl Judge<'_> {
    fn renew(&mut self, id: &str, before: Option<&Session>) {
        let Some(tracked) = self.roster.get(id).filter(|it| !it.row.is_archived()) else { return };
        let Judgement { sessions, requests, listening_until, is_deaf, rechecks, .. } = &mut self.judgement;
        if tracked.listen_until.is_none() {
            return sessions.extend(before.cloned());
        }
        let fresh = self.roster.judge(tracked, requests, tracked.read_ts);
        let is_shown =
            |it: &Session| it.verdict.status == Status::Stale && it.row.started_at == fresh.row.started_at;
        let is_unheard = self.unheard.contains(&*fresh.row.key);
        let hold = tracked.hold(&fresh, is_unheard, &self.roster.policy, self.now);
        let Some(hold) = hold.filter(|_| !before.is_some_and(is_shown)) else { return self.show(id, fresh) };

        if let Hold::Flapping(at) | Hold::Succeeded(at) = hold {
            rechecks.push((at, fresh.row.key.clone()));
        }
        *is_deaf |= matches!(hold, Hold::Unheard);
        let brief_until = match hold {
            Hold::Listening(until) => Some(until),
            Hold::Flapping(_) => Some(self.now + LISTEN_FOR),
            Hold::Unheard | Hold::Succeeded(_) => None,
        };
        *listening_until = brief_until.max(*listening_until);
        // A hold that may last cannot hide the row, so it stands as it did when last known to be active.
        let as_last_active = || {
            let evidence = &fresh.verdict.evidence;
            let active_at = evidence.last_activity_at.into_iter().chain(evidence.idle_since).min()?;
            Some(self.roster.judge(tracked, requests, active_at))
        };
        sessions.extend(if brief_until.is_some() { before.cloned() } else { as_last_active() });
        self.roster.mark_changed(id);
    }

    fn show(&mut self, id: &str, session: Session) {
        let is_read = |_: &Millis| self.roster.get(id).is_some_and(|it| it.listen_until.is_some());
        let recheck = session.verdict.recheck_at.filter(is_read).map(|at| (at, session.row.key.clone()));
        self.judgement.rechecks.extend(recheck);
        self.judgement.sessions.push(session);
    }
}
