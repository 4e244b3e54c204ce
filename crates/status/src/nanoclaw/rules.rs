//! The status rules for a NanoClaw session. The first match wins.

use std::cell::Cell;

use super::sweep::CEILING;
use super::{ACTIVE, CLOSED, Inbound, Limit, MOST_RETRIES, Progress, State, TICK, Turns};
use crate::finding::Confidence;
use crate::session::{
    Evidence, Facts, Flag, HostVerdict, Policy, Presence, Row, Rule, Status, StoredStatus, Verdict,
};
use crate::time::{MINUTE, Millis, expiry};

/// One stop can be an accident.
const STOPS_IN_A_LOOP: u32 = 2;
/// A heartbeat this fresh is taken for a turn at work.
const AT_WORK_WITHIN: Millis = MINUTE;

pub(super) struct NanoClawCase<'a> {
    row: &'a Row,
    pub policy: &'a Policy,
    pub state: &'a State,
    pub now: Millis,
    /// The record of a running container outlives a host that crashes.
    runs: bool,
    broken: Option<Limit>,
    /// The first moment still to come that a rule has asked about.
    recheck_at: Cell<Option<Millis>>,
}

/// The rule that matched.
#[derive(Clone, Copy)]
pub(super) struct Ruling {
    pub status: Status,
    pub rule: Rule,
    /// When what the rule describes began.
    pub since: Option<Millis>,
    /// Its attention lapses when this is no longer recent.
    pub last_at: Option<Millis>,
    pub limit: Option<Millis>,
}

pub(crate) fn judge(row: &Row, state: &State, policy: &Policy, now: Millis) -> Verdict {
    let runs = state.container_runs && !state.lease_has_ended(now);
    let broken = state.broken_limit(now).filter(|_| runs);
    let case = NanoClawCase { row, policy, state, now, runs, broken, recheck_at: Cell::new(None) };
    match row.stored_status().map(StoredStatus::as_str) {
        Some(CLOSED) => case.plain(Status::Idle, Rule::Stored),
        Some(ACTIVE) if state.unreadable => case.plain(Status::Unknown, Rule::Unreadable),
        Some(ACTIVE) => case.verdict(),
        _ => case.plain(Status::Unknown, Rule::Stored),
    }
}

impl Ruling {
    fn new(status: Status, rule: Rule, since: Option<Millis>) -> Self {
        Self { status, rule, since, last_at: None, limit: None }
    }

    /// Whether it describes a turn that holds no claim, which only times can show.
    fn is_inferred(&self) -> bool {
        use Rule::*;
        matches!(self.rule, InTool | ToolOverdue | LaterTurn | TurnHung | TurnLost | StoppedUnanswered)
    }
}

impl NanoClawCase<'_> {
    /// Every comparison with the clock goes through here, so that `recheck_at` misses none.
    pub fn is_ahead(&self, moment: Millis) -> bool {
        let ahead = Some(moment).filter(|&moment| moment > self.now);
        self.recheck_at.set(self.recheck_at.get().into_iter().chain(ahead).min());
        ahead.is_some()
    }

    pub fn is_within(&self, since: Millis, limit: Millis) -> bool {
        self.is_ahead(expiry(since, limit))
    }

    /// With no time we cannot call it old, so it stays in view.
    pub fn is_recent(&self, at: Option<Millis>) -> bool {
        at.is_none_or(|at| self.is_within(at, self.policy.recent))
    }

    /// The heartbeat moves with whole events and not with each token, so a model gets twice as long as elsewhere.
    pub fn patience(&self) -> Millis {
        2 * self.policy.silence
    }

    pub fn turns(&self) -> Option<&Turns> {
        self.state.turns.as_ref()
    }

    fn decide(&self) -> Ruling {
        let rules = [
            Self::claimed,
            Self::in_tool,
            Self::stalled,
            Self::at_work,
            Self::queued,
            Self::thrown,
            Self::undelivered,
            Self::ended_task,
            Self::failed,
            Self::stopped_unanswered,
        ];
        let matches = || rules.iter().filter_map(|rule| rule(self));
        // Trouble that has lapsed must not hide what is happening now.
        let current = matches().find(|it| it.status == Status::Running || self.is_recent(it.last_at));
        current.or_else(|| matches().next()).unwrap_or(Ruling::new(Status::Idle, Rule::Stored, None))
    }

    fn claimed(&self) -> Option<Ruling> {
        self.state.claims().next()?;
        let (status, rule, limit) = match self.broken {
            _ if !self.runs => (Status::Stale, Rule::ClaimOrphaned, None),
            None if self.state.is_starting(self.now) => (Status::Running, Rule::WakeGrace, Some(TICK)),
            None => (Status::Running, Rule::LiveRun, None),
            Some(Limit { verdict: HostVerdict::SilentTooLong, length, .. }) => {
                (Status::Stale, Rule::SilentTooLong, Some(length))
            }
            Some(Limit { length, .. }) => (Status::Stale, Rule::ClaimStuck, Some(length)),
        };
        Some(Ruling { limit, ..Ruling::new(status, rule, self.claimed_at()) })
    }

    fn in_tool(&self) -> Option<Ruling> {
        let (since, declared) = (self.state.live_tool_since()?, self.state.declared_timeout());
        let turn = self.turn(since, self.policy.tool_silence.max(declared), Rule::InTool, Rule::ToolOverdue);
        Some(Ruling { last_at: Some(since + declared), ..turn })
    }

    fn stalled(&self) -> Option<Ruling> {
        let takes = self.state.stalled_takes(self.patience())?;
        let turn = self.turn(takes.first, self.patience(), Rule::LaterTurn, Rule::TurnHung);
        Some(Ruling { last_at: Some(takes.last), ..turn })
    }

    /// A turn with no claim, which has shown nothing since `since`.
    fn turn(&self, since: Millis, limit: Millis, within: Rule, past: Rule) -> Ruling {
        if !self.runs {
            return Ruling::new(Status::Stale, Rule::TurnLost, Some(since));
        }
        let (status, rule) =
            if self.is_within(since, limit) { (Status::Running, within) } else { (Status::Stale, past) };
        Ruling { limit: Some(limit), ..Ruling::new(status, rule, Some(since)) }
    }

    fn at_work(&self) -> Option<Ruling> {
        let since = self.turns()?.open_since()?;
        (self.runs && self.is_within(self.state.heartbeat_at?, AT_WORK_WITHIN))
            .then(|| Ruling::new(Status::Running, Rule::LaterTurn, Some(since)))
    }

    fn queued(&self) -> Option<Ruling> {
        let waiting = || self.state.unfinished(self.now).filter(|message| message.wakes);
        waiting().next()?;
        let rule = if waiting().any(|it| it.is_due(self.now)) { Rule::Due } else { Rule::RetryPending };
        let since = waiting().filter_map(Inbound::waits_since).min();
        Some(Ruling { limit: Some(self.policy.grace), ..Ruling::new(Status::Queued, rule, since) })
    }

    fn thrown(&self) -> Option<Ruling> {
        let errors = self.turns()?.thrown()?;
        let ruling = Ruling::new(Status::Blocked, Rule::TurnError, Some(errors.first));
        Some(Ruling { last_at: Some(errors.last), ..ruling })
    }

    pub fn undelivered(&self) -> Option<Ruling> {
        let Turns { lost, unsent, .. } = *self.turns()?;
        let late = unsent.filter(|unsent| !self.is_within(unsent.first, self.policy.grace));
        let (rule, limit, replies) = match late {
            Some(late) => (Rule::ReplyUnsent, Some(self.policy.grace), late),
            None => (Rule::DeliveryFailed, None, lost?),
        };
        let since = lost.map_or(replies.first, |lost| lost.first.min(replies.first));
        Some(Ruling { limit, last_at: Some(replies.last), ..Ruling::new(Status::Blocked, rule, Some(since)) })
    }

    /// It never runs again, so it never lapses.
    pub fn ended_task(&self) -> Option<Ruling> {
        let since = self.failures().filter(|it| it.recurs).map(Inbound::waits_since).min()?;
        Some(Ruling::new(Status::Blocked, Rule::TaskEnded, since))
    }

    fn failed(&self) -> Option<Ruling> {
        let message = self.failures().next()?;
        let rule = if message.tries >= MOST_RETRIES { Rule::RetriesExhausted } else { Rule::MessageFailed };
        Some(Ruling {
            last_at: message.waits_since(),
            ..Ruling::new(Status::Blocked, rule, message.waits_since())
        })
    }

    /// A reader keeps a failed message only if it is the newest, or ended a recurring task.
    fn failures(&self) -> impl Iterator<Item = &Inbound> {
        self.state.messages.iter().filter(|message| message.progress == Progress::Failed)
    }

    /// The host retires an idle container only at its ceiling, so one that stopped sooner may have been at work.
    fn stopped_unanswered(&self) -> Option<Ruling> {
        let since = self.turns()?.unanswered_since()?;
        (!self.runs && self.is_within(self.state.heartbeat_at?, CEILING) && self.is_recent(Some(since)))
            .then(|| Ruling::new(Status::Idle, Rule::StoppedUnanswered, Some(since)))
    }

    /// A verdict that rests on the session's row alone.
    fn plain(&self, status: Status, rule: Rule) -> Verdict {
        let is_skewed = self.row.skew_ends_at().is_some_and(|end| self.is_ahead(end));
        let flags =
            [is_skewed.then_some(Flag::ClockSkew), (rule == Rule::WakeGrace).then_some(Flag::Starting)];
        Verdict {
            status,
            stored_status: self.row.stored_status().cloned(),
            rule,
            confidence: Confidence::Certain,
            flags: flags.into_iter().flatten().collect(),
            needs_attention: false,
            findings: vec![],
            muted: false,
            host_verdict: None,
            evidence: Evidence {
                live_run: match status {
                    Status::Running => Presence::Present,
                    Status::Unknown => Presence::Unknown,
                    Status::Stale if self.runs || self.state.lease_has_ended(self.now) => Presence::Unknown,
                    _ => Presence::Absent,
                },
                last_activity_at: self.row.time().max(self.state.heartbeat_at),
                ..Evidence::NONE
            },
            recheck_at: self.recheck_at.get(),
        }
    }

    fn verdict(&self) -> Verdict {
        let ruling = self.decide();
        let mut verdict = self.plain(ruling.status, ruling.rule);
        if ruling.is_inferred() {
            verdict.confidence = Confidence::Probable;
        }
        verdict.host_verdict = self.runs.then(|| self.broken.map_or(HostVerdict::Ok, |limit| limit.verdict));
        verdict.evidence.limit_ms = ruling.limit;
        verdict.evidence.nanoclaw = Some(Box::new(self.facts(&ruling)));
        let verdict = self.add_findings(verdict, &ruling);
        let of_host = self.moments_of_host().filter(|&at| at > self.now);
        Verdict { recheck_at: of_host.chain(self.recheck_at.get()).min(), ..verdict }
    }

    /// When the host's own rules, which read the clock by themselves, could come out differently.
    fn moments_of_host(&self) -> impl Iterator<Item = Millis> {
        let state = self.state;
        let grace_ends_at = state.woken_at().map(|woken| expiry(woken, TICK));
        let limits = state.limits().flat_map(|it| [it.passes_at(), state.enforced_at(&it)]);
        let schedule = state.messages.iter().flat_map(|it| [it.due_at(), it.not_before]).flatten();
        limits.chain(grace_ends_at).filter(|_| self.runs).chain(schedule).chain(state.host_until)
    }

    fn claimed_at(&self) -> Option<Millis> {
        let stuck_claim = self.broken.and_then(|limit| self.state.claims().nth(limit.claim?)?.claimed_at);
        stuck_claim.or(self.state.claims().filter_map(|claim| claim.claimed_at).min())
    }

    fn facts(&self, ruling: &Ruling) -> Facts {
        let Self { state, now, .. } = *self;
        let host_stopped = state.host_has_left || state.lease_has_ended(now);
        let claimed_at = self.claimed_at();
        let tries = state.unfinished(now).map(|message| message.tries).max();
        // A crash that the next wake covers up uses no try, so only watching can count it.
        let stops = tries.map_or(0, |tries| tries.max(state.stops_seen));
        let has_recovered = ruling.status == Status::Running && state.own_heartbeat() > claimed_at;
        let is_in_turn = state.has_claim() || ruling.is_inferred();
        Facts {
            container_runs: state.container_runs,
            host_stopped,
            claimed_at,
            turn_since: ruling.since.filter(|_| ruling.is_inferred()),
            heartbeat_at: state.heartbeat_at,
            tool: state.tool.clone().filter(|_| is_in_turn && state.may_be_in_tool()),
            tries: tries.or(self.failures().map(|message| message.tries).max()).unwrap_or(0),
            loop_stops: (stops >= STOPS_IN_A_LOOP && !has_recovered).then_some(stops),
            forecast: state.forecast(now).filter(|_| !host_stopped),
        }
    }
}
