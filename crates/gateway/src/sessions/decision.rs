//! Judges one cached session, and holds back a Stale verdict until each sign of life has had its chance.

use runvitals_status::action::{Request, RequestKind};
use runvitals_status::judge::Session;
use runvitals_status::openclaw::{RunEvidence, is_acp_key};
use runvitals_status::session::{Doubt, Presence, Status, ToolInUse};
use runvitals_status::time::{Millis, SECOND};

use super::cache::SessionCache;
use super::cached::{CachedSession, Subscription};

/// `hasActiveRun` can be false for this long in the middle of a healthy run.
const LONGEST_FLAP: Millis = 3 * SECOND;

/// What verdicts rest on, besides the cache.
#[derive(Clone, Default)]
pub(crate) struct Conditions {
    pub requests: Vec<Request>,
    /// Whether the gateway lets us subscribe to one session.
    pub can_subscribe: bool,
    pub audit: AuditState,
    /// The gateway has not confirmed that we get its sessions' events.
    pub lacks_events: bool,
    /// On the gateway's clock.
    pub booted_at: Option<Millis>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum AuditState {
    #[default]
    NotOffered,
    Working,
    Failing,
}

/// Why a Stale verdict is held back.
#[derive(Clone, Copy)]
pub(super) enum Hold {
    /// Its events get until this local time.
    Listening(Millis),
    /// It has not had its turn, or the gateway has not confirmed that we get its events.
    Unheard,
    /// It had to wait for its turn, which lasts until this local time.
    InItsTurn(Millis),
    /// The audit log has yet to say whether it has a run that the gateway hides.
    Unaudited,
    /// One read has missed its live run. Another must agree, at this gateway time.
    Flapping(Millis),
    /// Its key has events under a session id that the row does not show. They count until this gateway time.
    NewSessionId(Millis),
}

pub(super) struct Decision {
    /// While it is held, as it stood when it was last known to be active.
    pub session: Session,
    pub hold: Option<Hold>,
    /// Whether the hold will end in moments, so that what is shown had better stay.
    pub is_brief: bool,
    /// Whether the audit log should be asked if it has a run that the gateway hides.
    pub needs_run_check: bool,
}

pub(super) struct Decider<'a> {
    pub cache: &'a SessionCache,
    pub cached: &'a CachedSession,
    pub conditions: &'a Conditions,
    pub now: Millis,
}

impl Decider<'_> {
    /// A run that is already `shown` as Stale is not held back again.
    pub fn decide(&self, shown: Option<&Session>) -> Decision {
        let fresh = self.judge_at(self.cached.read_ts);
        let needs_run_check = self.needs_run_check(&fresh);
        let is_stale = |it: &Session| it.verdict.status == Status::Stale;
        let is_known = shown.is_some_and(|it| is_stale(it) && it.row.started_at == fresh.row.started_at);
        let hold = if is_stale(&fresh) && !is_known {
            self.hold(&fresh).or(needs_run_check.then_some(Hold::Unaudited))
        } else {
            None
        };
        let is_brief = match hold {
            Some(Hold::Listening(_) | Hold::Flapping(_)) => true,
            Some(Hold::Unaudited) => self.conditions.audit == AuditState::Working,
            Some(Hold::Unheard | Hold::InItsTurn(_) | Hold::NewSessionId(_)) | None => false,
        };
        let session = if hold.is_some() { self.as_last_active(&fresh) } else { fresh };
        Decision { session, hold, is_brief, needs_run_check }
    }

    fn judge_at(&self, ts: Millis) -> Session {
        let CachedSession { row, evidence, run_check, .. } = self.cached;
        let mut observed = evidence.journal.observed(row);
        observed.unfinished_run_at = run_check.and_then(|check| check.unfinished_run_at);
        observed.is_proven_idle = self.has_no_acp_turn(&observed);
        if observed.quiet_since.is_some() && self.may_miss_tool_calls() {
            observed.tool.get_or_insert_with(ToolInUse::default);
        }
        for request in self.conditions.requests.iter().filter(|request| request.holds_up(row)) {
            // A run that waits sends no events, and a request does not outlive its gateway.
            observed.known_live = row.says_running() && !row.proves_idle() && !row.has_live_run();
            match request.kind {
                RequestKind::Command | RequestKind::Plugin => observed.awaits_approval = true,
                RequestKind::Question => observed.awaits_answer = true,
            }
        }
        let others = |key: &str| self.cache.get(key).map(|other| &*other.row);
        Session::judge(row, observed, &others, &self.cache.policy, ts)
    }

    /// Whether its last ACP turn began before the gateway did, or has ended in the task ledger.
    fn has_no_acp_turn(&self, observed: &RunEvidence) -> bool {
        let CachedSession { row, tasks_ended_at, .. } = self.cached;
        let began_at = row.started_at.filter(|_| !row.has_recorded_end()).or(row.time());
        let last_sign_at = began_at.max(observed.open_run_heard_at);
        is_acp_key(&row.key)
            && row.says_running()
            && last_sign_at.is_some()
            && last_sign_at < self.conditions.booted_at.max(*tasks_ended_at)
    }

    /// An ACP agent's tools run in its own process.
    fn may_miss_tool_calls(&self) -> bool {
        let CachedSession { row, subscription, .. } = self.cached;
        self.conditions.lacks_events
            || is_acp_key(&row.key)
            || matches!(subscription, Subscription::Ended(_) | Subscription::Active { had_to_wait: true })
    }

    fn as_last_active(&self, fresh: &Session) -> Session {
        let CachedSession { row, read_ts, .. } = self.cached;
        match fresh.verdict.evidence.grace_began_at() {
            Some(active_at) => self.judge_at(active_at),
            None => {
                let observed = RunEvidence { active_at: Some(*read_ts), ..RunEvidence::default() };
                Session::judge(row, observed, &|_| None, &self.cache.policy, *read_ts)
            }
        }
    }

    fn needs_run_check(&self, fresh: &Session) -> bool {
        let Session { row, verdict, .. } = fresh;
        match self.cached.run_check {
            _ if self.conditions.audit == AuditState::NotOffered => false,
            None => row.says_running() && verdict.evidence.live_run != Presence::Present,
            Some(check) => verdict.status == Status::Stale && check.asked_ts < self.stale_since(fresh),
        }
    }

    fn hold(&self, stale: &Session) -> Option<Hold> {
        let CachedSession { evidence, subscription, read_ts, listen_until, lost_run_ts, .. } = self.cached;
        let is_unproven = stale.verdict.evidence.doubts.contains(&Doubt::IdlenessUnproven);
        let unread_end = |since: Option<Millis>, length: Millis| {
            since.map(|since| since + length + 1).filter(|end| read_ts < end)
        };
        let had_to_wait = *subscription == Subscription::Active { had_to_wait: true };
        let listening = listen_until.filter(|&until| is_unproven && until > self.now);
        let is_unheard = match *subscription {
            Subscription::Never => self.conditions.can_subscribe,
            Subscription::Active { .. } => false,
            Subscription::Ended(ts) => ts < self.stale_since(stale),
        };
        (unread_end(*lost_run_ts, LONGEST_FLAP).map(Hold::Flapping))
            .or(listening.map(if had_to_wait { Hold::InItsTurn } else { Hold::Listening }))
            .or((is_unproven && is_unheard).then_some(Hold::Unheard))
            .or(unread_end(evidence.journal.last_event_at(), self.cache.policy.grace).map(Hold::NewSessionId))
    }

    /// What we learnt before this gateway time cannot confirm a Stale verdict.
    fn stale_since(&self, stale: &Session) -> Millis {
        let grace_end = |began_at: Millis| (began_at + self.cache.policy.grace).min(self.cached.read_ts);
        stale.verdict.evidence.grace_began_at().map_or(Millis::MIN, grace_end)
    }
}
