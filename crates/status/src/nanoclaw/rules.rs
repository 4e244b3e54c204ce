//! The status rules for a NanoClaw session. The first match wins.

use super::{ACTIVE, CLOSED, Inbound, Limit, MOST_RETRIES, Progress, State, TICK};
use crate::finding::{Confidence, FindingKind, SessionFinding};
use crate::session::{
    Evidence, Facts, Flag, HostVerdict, Policy, Presence, Row, Rule, Status, StoredStatus, Verdict,
};
use crate::time::{Millis, expiry, within};

/// One stop can be an accident.
const STOPS_IN_A_LOOP: u32 = 2;

struct NanoClawCase<'a> {
    row: &'a Row,
    policy: &'a Policy,
    state: &'a State,
    now: Millis,
    host_stopped: bool,
    /// The record of a running container outlives a host that crashes.
    runs: bool,
    broken: Option<Limit>,
}

pub(crate) fn judge(row: &Row, state: &State, policy: &Policy, now: Millis) -> Verdict {
    let host_stopped = state.host_has_stopped(now);
    let runs = state.container_runs && !host_stopped;
    let case = NanoClawCase {
        row,
        policy,
        state,
        now,
        host_stopped,
        runs,
        broken: state.broken_limit(now).filter(|_| runs),
    };
    let stored_status = row.stored_status().cloned();
    match stored_status.as_ref().map(StoredStatus::as_str) {
        Some(CLOSED) => case.plain(Status::Idle, Rule::Stored),
        Some(ACTIVE) if state.unreadable => case.plain(Status::Unknown, Rule::Unreadable),
        Some(ACTIVE) => case.verdict(),
        _ => case.plain(Status::Unknown, Rule::Stored),
    }
}

impl NanoClawCase<'_> {
    fn decide(&self) -> (Status, Rule) {
        match (self.state.has_claim(), self.runs, self.broken.map(|limit| limit.verdict)) {
            (true, true, None) if self.state.is_starting(self.now) => (Status::Running, Rule::WakeGrace),
            (true, true, None) => (Status::Running, Rule::LiveRun),
            (true, true, Some(HostVerdict::SilentTooLong)) => (Status::Stale, Rule::SilentTooLong),
            (true, true, Some(_)) => (Status::Stale, Rule::ClaimStuck),
            (true, false, _) => (Status::Stale, Rule::ClaimOrphaned),
            _ if self.due().next().is_some() => (Status::Queued, Rule::Due),
            _ if self.exhausted().is_some() => (Status::Blocked, Rule::RetriesExhausted),
            _ => (Status::Idle, Rule::Stored),
        }
    }

    fn due(&self) -> impl Iterator<Item = &Inbound> {
        self.state.messages.iter().filter(|message| message.is_due(self.now))
    }

    /// A reader keeps a failed message only if it is the newest.
    fn exhausted(&self) -> Option<&Inbound> {
        self.state.messages.iter().find(|it| it.progress == Progress::Failed && it.tries >= MOST_RETRIES)
    }

    /// A verdict that rests on the session's row alone.
    fn plain(&self, status: Status, rule: Rule) -> Verdict {
        let is_raised = |flag: &Flag| match flag {
            Flag::ClockSkew => self.row.skew_ends_at() > Some(self.now),
            Flag::Starting => rule == Rule::WakeGrace,
            _ => false,
        };
        Verdict {
            status,
            stored_status: self.row.stored_status().cloned(),
            rule,
            confidence: Confidence::Certain,
            flags: Flag::ALL.iter().copied().filter(is_raised).collect(),
            needs_attention: false,
            findings: vec![],
            muted: false,
            host_verdict: None,
            evidence: Evidence {
                live_run: match status {
                    Status::Running => Presence::Present,
                    Status::Unknown => Presence::Unknown,
                    Status::Stale if self.runs || self.host_stopped => Presence::Unknown,
                    _ => Presence::Absent,
                },
                last_activity_at: self.row.time().max(self.state.heartbeat_at),
                ..Evidence::NONE
            },
            recheck_at: self.row.skew_ends_at().filter(|&end| end > self.now),
        }
    }

    fn verdict(&self) -> Verdict {
        let Self { state, now, .. } = *self;
        let (status, rule) = self.decide();
        let facts = self.facts(status);
        let grace = self.policy.grace;
        let waits_since = self.due().filter_map(Inbound::waits_since).min();
        let failed_at = self.exhausted().and_then(Inbound::waits_since);
        let (needs_attention, attention_changes_at, limit_ms) = match status {
            Status::Stale => (true, None, self.broken.map(|limit| limit.length)),
            Status::Queued => {
                let overdue_at = waits_since.map(|since| expiry(since, grace));
                (overdue_at.is_some_and(|at| at <= now), overdue_at, Some(grace))
            }
            // With no time we cannot call it old, so it stays in view.
            Status::Blocked => (
                failed_at.is_none() || within(failed_at, self.policy.recent, now),
                failed_at.map(|at| expiry(at, self.policy.recent)),
                None,
            ),
            _ => (false, None, (rule == Rule::WakeGrace).then_some(TICK)),
        };

        let mut verdict = self.plain(status, rule);
        let grace_ends_at = state.woken_at().map(|woken| expiry(woken, TICK));
        let limits =
            state.limits().filter(|_| self.runs).flat_map(|it| [it.passes_at(), state.enforced_at(&it)]);
        let schedule = state.messages.iter().flat_map(|it| [it.due_at(), it.not_before]).flatten();
        let moments =
            [verdict.recheck_at, attention_changes_at, state.host_until, grace_ends_at.filter(|_| self.runs)];
        verdict.recheck_at =
            moments.into_iter().flatten().chain(limits).chain(schedule).filter(|&at| at > now).min();
        let finding = match (status, facts.loop_stops) {
            (Status::Stale, _) => Some(SessionFinding::new(FindingKind::Stale, facts.claimed_at)),
            (Status::Blocked, _) if needs_attention => {
                Some(SessionFinding::new(FindingKind::Blocked, failed_at))
            }
            (_, Some(_)) => Some(SessionFinding::new(
                FindingKind::Looping,
                state.unfinished(now).filter_map(|it| it.received_at).min(),
            )),
            _ => needs_attention.then(|| SessionFinding::new(FindingKind::Queued, waits_since).past(grace)),
        };
        verdict.host_verdict = self.runs.then(|| self.broken.map_or(HostVerdict::Ok, |limit| limit.verdict));
        verdict.evidence.limit_ms = limit_ms;
        verdict.evidence.nanoclaw = Some(Box::new(facts));
        verdict.with_findings(finding.into_iter().collect())
    }

    fn facts(&self, status: Status) -> Facts {
        let Self { state, now, .. } = *self;
        let stuck_claim = self.broken.and_then(|limit| state.claims().nth(limit.claim?)?.claimed_at);
        let claimed_at = stuck_claim.or(state.claims().filter_map(|claim| claim.claimed_at).min());
        let tries = state.unfinished(now).map(|message| message.tries).max();
        // A crash that the next wake covers up uses no try, so only watching can count it.
        let stops = tries.map_or(0, |tries| tries.max(state.stops_seen));
        let has_recovered = status == Status::Running && state.own_heartbeat() > claimed_at;
        Facts {
            container_runs: state.container_runs,
            host_stopped: self.host_stopped,
            claimed_at,
            heartbeat_at: state.heartbeat_at,
            // A crash leaves it set.
            tool: state.tool.clone().filter(|_| state.has_claim()),
            tries: tries.or(self.exhausted().map(|message| message.tries)).unwrap_or(0),
            loop_stops: (stops >= STOPS_IN_A_LOOP && !has_recovered).then_some(stops),
            forecast: state.forecast(now).filter(|_| !self.host_stopped),
        }
    }
}
