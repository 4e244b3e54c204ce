//! When each flag is raised. A flag never changes the status.

use super::rules::Case;
use crate::openclaw::RowLookup;
use crate::session::{AgentStatus, Evidence, Flag, Row, Rule, WaitingFor};
use crate::time::within;

impl Case<'_> {
    pub fn raises(&self, flag: Flag, rule: Rule, evidence: &Evidence, children_ended: bool) -> bool {
        let is_past = |since, limit| !within(since, limit, self.now);
        let is_waiting = !evidence.waiting_for.is_empty();
        match flag {
            Flag::ClockSkew => self.row.skew_ends_at().is_some_and(|ends| ends > self.now),
            Flag::Live => self.row.has_ended() && self.is_live(),
            Flag::Recovering => self.is_recovering(),
            Flag::Silent => {
                !is_waiting && evidence.quiet_since.is_some() && is_past(evidence.quiet_since, self.silence())
            }
            Flag::Starting => false,
            Flag::Unverified => match rule {
                Rule::ExternalRuntime => is_past(evidence.last_activity_at, self.external()),
                Rule::UnfinishedRun => is_past(evidence.unfinished_run_at, self.policy.external),
                Rule::LiveSubagent => children_ended && is_past(evidence.last_activity_at, self.policy.grace),
                _ => false,
            },
            Flag::Waiting => is_waiting,
        }
    }

    pub fn is_recovering(&self) -> bool {
        self.row.says_running() && self.row.aborted_last_run == Some(true) && !self.is_live()
    }

    /// True only if it lists children and we can see that every one has ended.
    pub fn children_have_ended(&self, others: RowLookup) -> bool {
        let children = self.row.child_sessions.as_deref().unwrap_or_default();
        !children.is_empty() && children.iter().all(|key| others(key).is_some_and(Row::has_ended))
    }

    pub fn waiting_for(&self) -> Vec<WaitingFor> {
        let goal_status = self.row.goal.as_ref().and_then(|goal| goal.status.as_deref());
        let holds = |reason: &WaitingFor| match reason {
            WaitingFor::Approval => self.observed.awaits_approval && self.is_live(),
            WaitingFor::Question => self.observed.awaits_answer && self.is_live(),
            WaitingFor::Goal => goal_status == Some("blocked"),
            WaitingFor::Attention => self.attention_request().is_some(),
            WaitingFor::Observer => self.observer_sees("waiting-on-user") && self.is_live(),
            WaitingFor::Stuck => self.observer_sees("stuck") && self.is_live(),
        };
        WaitingFor::ALL.iter().copied().filter(holds).collect()
    }

    pub fn attention_request(&self) -> Option<&AgentStatus> {
        let status = self.row.agent_status.as_ref()?;
        (status.attention.is_some() && status.expires_at.is_none_or(|end| end > self.now)).then_some(status)
    }

    /// A digest outlives its run, so it counts only if it is about the run in progress.
    fn observer_sees(&self, health: &str) -> bool {
        let Some(digest) = &self.row.observer_digest else { return false };
        let listed = self.row.active_run_ids.iter().flatten();
        let mut current = listed.chain(&self.observed.open_run_ids).peekable();
        let is_current = match &digest.run_id {
            Some(run_id) if current.peek().is_some() => current.any(|id| id == run_id),
            Some(run_id) if self.row.last_run_id.as_ref() == Some(run_id) => false,
            _ => digest.updated_at.is_none_or(|written| Some(written) >= self.row.started_at),
        };
        is_current && digest.health.as_deref() == Some(health)
    }
}
