//! Brings the last report's sessions up to date, judging only those that can have changed.

use std::collections::BTreeSet;

use runvitals_status::{Millis, Observed, Presence, Request, Rule, Session, Status, Warning};

use crate::follow::Follow;
use crate::roster::Roster;
use crate::tracked::{Hold, LISTEN_FOR};
use crate::unfinished::UnfinishedRuns;

#[derive(Default)]
pub(crate) struct Judgement {
    pub sessions: Vec<Session>,
    pub warnings: Vec<Warning>,
    /// Those that someone is still waiting on.
    pub requests: Vec<Request>,
    /// When to judge again, because a row that looks Stale is still being listened to.
    pub listening_until: Option<Millis>,
    /// The same, for rows that had to wait for their turn, and are shown meanwhile.
    pub turns_until: Option<Millis>,
    /// The rows that look Stale, and that we have not begun to listen to.
    pub unheard: Vec<String>,
    /// How many rows look Stale, and show as Running until we know more.
    pub undecided: usize,
    /// The rows to ask the audit log about.
    pub unchecked: Vec<String>,
    /// Whether a row that looks Stale is left as it was until the audit log answers.
    pub awaits_audit: bool,
    /// The gateway times at which rows must be read again.
    pub rechecks: Vec<(Millis, String)>,
}

struct Judge<'a> {
    roster: &'a mut Roster,
    follow: Option<&'a Follow>,
    runs: Option<&'a UnfinishedRuns>,
    now: Millis,
    judgement: Judgement,
}

impl Judgement {
    /// `before` is the sessions of the last judgement.
    pub fn of(
        roster: &mut Roster,
        before: &[Session],
        mut requests: Vec<Request>,
        follow: Option<&Follow>,
        runs: Option<&UnfinishedRuns>,
        now: Millis,
    ) -> Self {
        requests.retain(|request| request.expires_at.is_none_or(|end| end > roster.ts));
        let asking: BTreeSet<_> = requests.iter().filter_map(|request| request.key.clone()).collect();
        let mut changed = roster.take_changed();
        let (sessions, warnings) = (Vec::with_capacity(roster.expected_total()), roster.warnings());
        let judgement = Self { sessions, warnings, requests, ..Self::default() };
        let mut judge = Judge { roster, follow, runs, now, judgement };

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
            session.is_none_or(|it| request.holds_up(&it.row) && may_have_live_run(it, request))
        });
        self
    }
}

/// A request is dropped only if its run is known to be over.
fn may_have_live_run(Session { row, verdict, .. }: &Session, request: &Request) -> bool {
    match verdict.evidence.live_run {
        Presence::Present => true,
        Presence::Absent => matches!(verdict.status, Status::Running | Status::Queued),
        Presence::Unknown => !row.has_ended() || request.created_at > row.end_time(),
    }
}

impl Judge<'_> {
    fn renew(&mut self, id: &str, before: Option<&Session>) {
        let Some(tracked) = self.roster.get(id).filter(|it| !it.row.is_archived()) else { return };
        let (judgement, policy) = (&mut self.judgement, &self.roster.policy);
        if tracked.listen_until.is_none() {
            return judgement.sessions.extend(before.cloned());
        }
        let fresh = self.roster.judge(tracked, &judgement.requests, tracked.read_ts);
        let is_shown =
            |it: &Session| it.verdict.status == Status::Stale && it.row.started_at == fresh.row.started_at;
        let is_unchecked = self.runs.is_some() && tracked.needs_run_check(&fresh, policy);
        judgement.unchecked.extend(is_unchecked.then(|| id.to_owned()));
        let unaudited = (is_unchecked && fresh.verdict.status == Status::Stale).then_some(Hold::Unaudited);
        let hold = tracked.hold(&fresh, self.follow, policy, self.now).or(unaudited);
        let Some(hold) = hold.filter(|_| !before.is_some_and(is_shown)) else { return self.show(id, fresh) };

        let is_brief = match hold {
            Hold::Listening(_) | Hold::Flapping(_) => true,
            Hold::Unaudited => !self.runs.is_some_and(UnfinishedRuns::has_failed),
            Hold::Unheard | Hold::InItsTurn(_) | Hold::Succeeded(_) => false,
        };
        match hold {
            Hold::Listening(until) => judgement.listening_until = judgement.listening_until.max(Some(until)),
            Hold::Flapping(at) => {
                judgement.rechecks.push((at, fresh.row.key.clone()));
                judgement.listening_until = Some(self.now + LISTEN_FOR);
            }
            Hold::Succeeded(at) => judgement.rechecks.push((at, fresh.row.key.clone())),
            Hold::Unheard => judgement.unheard.push(id.to_owned()),
            Hold::InItsTurn(until) => judgement.turns_until = judgement.turns_until.max(Some(until)),
            Hold::Unaudited => judgement.awaits_audit |= is_brief,
        }
        judgement.undecided += usize::from(!is_brief && !matches!(hold, Hold::Succeeded(_)));
        // A hold that may last cannot hide the row, so it stands as it did when last known to be active.
        let as_last_active = || match fresh.verdict.evidence.grace_began_at() {
            Some(active_at) => self.roster.judge(tracked, &judgement.requests, active_at),
            None => {
                let observed = Observed { active_at: Some(tracked.read_ts), ..Observed::default() };
                Session::judge(&tracked.row, observed, &|_| None, policy, tracked.read_ts)
            }
        };
        let shown = if is_brief { before.cloned() } else { Some(as_last_active()) };
        judgement.sessions.extend(shown);
        self.roster.mark_changed(id);
    }

    fn show(&mut self, id: &str, session: Session) {
        let is_read = |_: &Millis| self.roster.get(id).is_some_and(|it| it.listen_until.is_some());
        let recheck = session.verdict.recheck_at.filter(is_read).map(|at| (at, session.row.key.clone()));
        self.judgement.rechecks.extend(recheck);
        self.judgement.sessions.push(session);
    }
}
