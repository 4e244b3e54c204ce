//! The status rules. The first match wins; `docs/status.md` gives them as a table.

use super::session_findings::failure;
use crate::finding::Confidence;
use crate::openclaw::{RunEvidence, is_acp_key};
use crate::session::{
    BlockedBy, Doubt, Evidence, Flag, Policy, Presence, ReportedStatus, Row, Rule, Status, StoredStatus,
    Verdict,
};
use crate::time::{Millis, expiry, within};

/// What 2026.9.6 stores as `lastRunError` for a blocked run that has no error of its own.
pub const BLOCKED_ERROR_TEXT: &str = "Agent run blocked before producing a usable result.";

/// Finds another row of the same source by its key.
pub type RowLookup<'a> = &'a dyn Fn(&str) -> Option<&'a Row>;

/// Everything that one judgement rests on.
pub(super) struct Case<'a> {
    pub row: &'a Row,
    pub observed: &'a RunEvidence,
    pub policy: &'a Policy,
    pub now: Millis,
}

/// Judges one session at `now`, which is the source's clock.
pub fn judge(row: &Row, observed: &RunEvidence, others: RowLookup, policy: &Policy, now: Millis) -> Verdict {
    let case = Case { row, observed, policy, now };
    let (status, rule) = case.decide();
    let evidence = case.evidence(status, rule);
    let children_ended = case.children_have_ended(others);
    let flags = case.flags(rule, &evidence, children_ended);
    let is_guess = !evidence.doubts.is_empty() || evidence.blocked_by == Some(BlockedBy::ErrorText);
    let verdict = Verdict {
        status,
        stored_status: row.stored_status().cloned(),
        rule,
        confidence: if is_guess { Confidence::Probable } else { Confidence::Certain },
        needs_attention: false,
        findings: vec![],
        muted: false,
        recheck_at: case.recheck_at(rule, &evidence, children_ended),
        flags,
        host_verdict: None,
        evidence,
    };
    case.add_findings(verdict)
}

impl Case<'_> {
    fn decide(&self) -> (Status, Rule) {
        let stored = match self.row.stored_status() {
            Some(StoredStatus::Running) => return self.decide_running(),
            Some(StoredStatus::Failed) if self.blocked_by().is_some() => {
                return (Status::Blocked, Rule::BlockedLiveness);
            }
            // 2026.6.6 has no status at the start of a first run.
            None if self.is_live() => return (Status::Running, self.live_rule()),
            None if self.row.is_interrupted_subagent() => return self.decide_running(),
            None | Some(StoredStatus::Idle) => Status::Idle,
            Some(StoredStatus::Failed | StoredStatus::Interrupted) => Status::Failed,
            Some(StoredStatus::Queued) => Status::Queued,
            Some(StoredStatus::Done) => Status::Done,
            Some(StoredStatus::Killed) => Status::Killed,
            Some(StoredStatus::Timeout) => Status::Timeout,
            Some(StoredStatus::Blocked) => Status::Blocked,
            Some(StoredStatus::Other(_)) => Status::Unknown,
        };
        (stored, Rule::Stored)
    }

    fn decide_running(&self) -> (Status, Rule) {
        if self.is_live() {
            (Status::Running, self.live_rule())
        } else if self.row.has_live_subagent() {
            (Status::Running, Rule::LiveSubagent)
        } else if is_acp_key(&self.row.key) {
            (Status::Running, Rule::ExternalRuntime)
        } else if self.row.status == Some(ReportedStatus::Stale) {
            (Status::Stale, Rule::Stored)
        } else if within(self.grace_began_at(), self.policy.grace, self.now) {
            (Status::Running, Rule::WithinGrace)
        } else {
            (Status::Stale, Rule::NoLiveRun)
        }
    }

    pub fn is_live(&self) -> bool {
        self.is_seen_live() || self.unfinished_run_at().is_some()
    }

    fn is_proven_idle(&self) -> bool {
        self.row.proves_idle() || self.observed.is_proven_idle
    }

    /// The limit past which a run that makes no progress is silent.
    pub fn silence(&self) -> Millis {
        if self.observed.tool.is_some() { self.policy.tool_silence } else { self.policy.silence }
    }

    /// The limit past which a quiet ACP session is unverified.
    pub fn external(&self) -> Millis {
        if self.observed.is_proven_idle { self.policy.grace } else { self.policy.external }
    }

    fn live_rule(&self) -> Rule {
        if self.is_seen_live() { Rule::LiveRun } else { Rule::UnfinishedRun }
    }

    /// The gateway lists no live run, and sends no event, for a turn that one session starts in another.
    fn unfinished_run_at(&self) -> Option<Millis> {
        // The audit log is late with a failure and can drop a record, so the row's own end counts too.
        let is_over = |start| self.row.has_ended() && self.row.end_time() >= Some(start);
        self.observed.unfinished_run_at.filter(|&start| !self.is_seen_live() && !is_over(start))
    }

    fn is_seen_live(&self) -> bool {
        self.is_said_to_be_live() || within(self.observed.open_run_heard_at, self.policy.grace, self.now)
    }

    fn is_said_to_be_live(&self) -> bool {
        self.row.has_live_run() || self.observed.known_live
    }

    fn last_activity_at(&self, rule: Rule) -> Option<Millis> {
        // A listing that showed a live run is a sign of life, unless that very claim is what we judge.
        let is_claim_judged = matches!(rule, Rule::LiveRun | Rule::LiveSubagent | Rule::Stored);
        let listed_live_at = self.observed.listed_live_at.filter(|_| !is_claim_judged);
        self.row.time().max(self.observed.active_at).max(listed_live_at)
    }

    /// A label patch or restart recovery moves `updatedAt`, and must not buy an orphan a new grace.
    fn grace_began_at(&self) -> Option<Millis> {
        let last_activity_at = self.last_activity_at(Rule::WithinGrace);
        Evidence { last_activity_at, idle_since: self.observed.idle_since, ..Evidence::NONE }.grace_began_at()
    }

    fn blocked_by(&self) -> Option<BlockedBy> {
        let has_fixed_text = self.row.last_run_error.as_deref().map(str::trim) == Some(BLOCKED_ERROR_TEXT);
        self.observed.blocked_by.or(has_fixed_text.then_some(BlockedBy::ErrorText))
    }

    fn doubts(&self) -> Vec<Doubt> {
        let row = self.row;
        let holds = |doubt: &Doubt| match doubt {
            Doubt::IdlenessUnproven => !self.is_proven_idle(),
            Doubt::NoTime => row.time().is_none(),
            Doubt::Recovering => self.is_recovering(),
            Doubt::EndRecorded => row.has_recorded_end(),
        };
        Doubt::ALL.iter().copied().filter(holds).collect()
    }

    fn evidence(&self, status: Status, rule: Rule) -> Evidence {
        let live = self.is_seen_live();
        Evidence {
            live_run: match (self.is_live(), self.is_proven_idle()) {
                (true, _) => Presence::Present,
                (false, true) => Presence::Absent,
                (false, false) => Presence::Unknown,
            },
            last_activity_at: self.last_activity_at(rule),
            limit_ms: match rule {
                Rule::WithinGrace | Rule::NoLiveRun | Rule::LiveSubagent => Some(self.policy.grace),
                Rule::ExternalRuntime => Some(self.external()),
                Rule::UnfinishedRun => Some(self.policy.external),
                _ => live.then_some(self.silence()),
            },
            idle_since: self
                .observed
                .idle_since
                .filter(|_| matches!(rule, Rule::WithinGrace | Rule::NoLiveRun)),
            quiet_since: self.observed.quiet_since.filter(|_| live),
            unfinished_run_at: self.unfinished_run_at(),
            blocked_by: (rule == Rule::BlockedLiveness).then(|| self.blocked_by()).flatten(),
            doubts: if status == Status::Stale { self.doubts() } else { vec![] },
            waiting_for: self.waiting_for(),
            is_proven_idle: self.observed.is_proven_idle && !self.is_live(),
            run_started_at: self.observed.run_started_at.filter(|_| live),
            tool: self.observed.tool.clone().filter(|_| live),
            repeated_call: self.observed.repeated_call.clone().filter(|_| live),
            owed_reply: self.observed.owed_reply.clone(),
            failure: failure(self.row, self.observed).map(Box::new),
            nanoclaw: None,
        }
    }

    fn recheck_at(&self, rule: Rule, evidence: &Evidence, children_ended: bool) -> Option<Millis> {
        let after = |since: Option<Millis>, limit| since.map(|since| expiry(since, limit));
        let Policy { grace, external, .. } = *self.policy;
        let rule_expires = match rule {
            Rule::WithinGrace => after(self.grace_began_at(), grace),
            Rule::ExternalRuntime => after(evidence.last_activity_at, self.external()),
            Rule::UnfinishedRun => after(evidence.unfinished_run_at, external),
            Rule::LiveSubagent if children_ended => after(evidence.last_activity_at, grace),
            _ => None,
        };
        let moments = [
            rule_expires,
            after(self.observed.open_run_heard_at, grace).filter(|_| !self.is_said_to_be_live()),
            after(evidence.quiet_since, self.silence()).filter(|_| evidence.waiting_for.is_empty()),
            self.attention_request().and_then(|request| request.expires_at),
            self.row.skew_ends_at(),
        ];
        moments.into_iter().flatten().filter(|&moment| moment > self.now).min()
    }

    fn flags(&self, rule: Rule, evidence: &Evidence, children_ended: bool) -> Vec<Flag> {
        Flag::ALL.iter().copied().filter(|&flag| self.raises(flag, rule, evidence, children_ended)).collect()
    }
}
