//! When a NanoClaw session has a finding, and the flags that go with one.

use super::rules::{NanoClawCase, Ruling};
use crate::finding::{FindingKind, SessionFinding};
use crate::session::{Flag, Rule, Status, Verdict, WaitingFor};
use crate::time::Millis;

impl NanoClawCase<'_> {
    pub fn add_findings(&self, mut verdict: Verdict, ruling: &Ruling) -> Verdict {
        let is_loop = verdict.evidence.nanoclaw.as_ref().is_some_and(|facts| facts.loop_stops.is_some());
        let mut findings: Vec<_> = self.of_status(ruling, is_loop).into_iter().collect();

        // These two last through later turns, whatever status those give.
        if let Some(replies) = self.undelivered().filter(|it| self.is_recent(it.last_at)) {
            let (since, limit_ms) = (replies.since, replies.limit);
            findings.push(SessionFinding { kind: FindingKind::Undelivered, since, limit_ms });
        }
        if let Some(task) =
            self.ended_task().filter(|_| findings.iter().all(|it| it.kind != FindingKind::Blocked))
        {
            findings.push(SessionFinding::new(FindingKind::Blocked, task.since));
        }

        if let Some(since) = self.silent_since().filter(|_| ruling.rule == Rule::LiveRun) {
            verdict.flags.push(Flag::Silent);
            (verdict.evidence.quiet_since, verdict.evidence.limit_ms) = (Some(since), Some(self.patience()));
            findings.push(SessionFinding::new(FindingKind::Silent, Some(since)).past(self.patience()));
        }
        if ruling.rule == Rule::StoppedUnanswered {
            verdict.flags.push(Flag::Unverified);
            findings.push(SessionFinding::new(FindingKind::Unverified, ruling.since));
        }
        let waits = self.waits(ruling);
        if !waits.is_empty() {
            verdict.flags.push(Flag::Waiting);
            verdict.evidence.waiting_for = waits.iter().map(|(reason, _)| *reason).collect();
            findings
                .push(SessionFinding::new(FindingKind::Waiting, waits.iter().filter_map(|it| it.1).min()));
        }
        verdict.flags.sort_unstable();
        verdict.with_findings(findings)
    }

    fn of_status(&self, ruling: &Ruling, is_loop: bool) -> Option<SessionFinding> {
        let finding = |kind| SessionFinding::new(kind, ruling.since);
        match ruling.status {
            Status::Stale => self.is_recent(ruling.last_at).then(|| finding(FindingKind::Stale)),
            Status::Blocked if matches!(ruling.rule, Rule::DeliveryFailed | Rule::ReplyUnsent) => None,
            Status::Blocked => self.is_recent(ruling.last_at).then(|| finding(FindingKind::Blocked)),
            _ if is_loop => {
                let since = self.state.unfinished(self.now).filter_map(|it| it.received_at).min();
                Some(SessionFinding::new(FindingKind::Looping, since))
            }
            Status::Queued if !self.is_within(ruling.since?, self.policy.grace) => {
                Some(finding(FindingKind::Queued).past(self.policy.grace))
            }
            _ => None,
        }
    }

    /// Since when a first turn has had no event, if that is too long.
    fn silent_since(&self) -> Option<Millis> {
        self.turns().filter(|_| self.state.has_claim() && !self.state.may_be_in_tool())?;
        let claimed_at = self.state.claims().filter_map(|claim| claim.claimed_at).max();
        let since = self.state.heartbeat_at.max(claimed_at).max(self.state.started_at)?;
        (!self.is_within(since, self.patience())).then_some(since)
    }

    /// What a person is asked for, and since when. Nothing would take the answer to a dead turn's question.
    fn waits(&self, ruling: &Ruling) -> Vec<(WaitingFor, Option<Millis>)> {
        let open = self.state.approvals.iter().filter(|it| it.expires_at.is_none_or(|at| self.is_ahead(at)));
        let approval = open.map(|it| (WaitingFor::Approval, it.asked_at)).min();
        let question = self.state.asking_since().filter(|_| ruling.status == Status::Running);
        approval.into_iter().chain(question.map(|since| (WaitingFor::Question, Some(since)))).collect()
    }
}
