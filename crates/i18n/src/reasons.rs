//! Why a session has its badges, and what to do about them.

use runvitals_status::finding::FindingKind;
use runvitals_status::judge::Session;
use runvitals_status::openclaw::JobOutcome;
use runvitals_status::report::SourceReport;
use runvitals_status::session::{
    Doubt, Facet, Flag, Presence, Rule, Status, StoredStatus, ToolInUse, Verdict, WaitingFor,
};
use runvitals_status::time::Millis;

use crate::{Formats, Messages};

/// Left out when there is more to say, since a table shows only how a reason begins.
const REPEAT_THEIR_BADGE: [&str; 3] = ["reason-live-run", "reason-stored-done", "reason-stored-failed"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    /// Whole sentences: the rule, then each doubt and flag.
    pub sentences: Vec<String>,
    /// The gateway's or the agent's own words, untranslated.
    pub quotes: Vec<String>,
}

impl Messages {
    pub fn facet(&self, facet: Facet) -> String {
        self.text(&format!("facet-{}", facet.id()))
    }

    /// The next step for each of the session's findings.
    pub fn advice(&self, session: &Session) -> Vec<(FindingKind, String)> {
        session
            .verdict
            .findings
            .iter()
            .map(|it| (it.kind, self.session_next_step(it.kind, session)))
            .collect()
    }

    /// As [`Self::reason`], but a job's session that has no status of its own tells how the job last went.
    pub fn reason_in(
        &self,
        session: &Session,
        source: &SourceReport,
        now: Millis,
        formats: &dyn Formats,
    ) -> Reason {
        let mut reason = self.reason(session, now, formats);
        if let Some(job) =
            source.services.job_of(&session.row).filter(|_| session.verdict.status == Status::Idle)
        {
            let outcome = job.last_outcome.map_or("new", JobOutcome::id);
            let outcome = if job.running_at.is_some() { "running" } else { outcome };
            reason.sentences[0] = self
                .with(&format!("reason-job-{outcome}"), &[("name", job.name.as_ref().unwrap_or(&job.id))]);
            reason.quotes.extend(job.last_error.clone().filter(|_| outcome == "error"));
        }
        reason
    }

    pub(crate) fn flag_sentences(&self, flag: Flag, verdict: &Verdict, formats: &dyn Formats) -> Vec<String> {
        let tool = verdict.evidence.tool.as_ref().and_then(|tool| tool.name.as_deref()).unwrap_or_default();
        let values = [("limit", &*formats.duration(verdict.evidence.limit_ms.unwrap_or(0))), ("tool", tool)];
        flag_ids(flag, verdict).iter().map(|id| self.with(id, &values)).collect()
    }

    /// `now` is on the source's clock.
    pub fn reason(&self, session: &Session, now: Millis, formats: &dyn Formats) -> Reason {
        let verdict = &session.verdict;
        let evidence = &verdict.evidence;
        let age = evidence.last_activity_at.map_or(0, |since| (now - since).max(0));
        let values = [
            ("ago", &*formats.ago(age)),
            ("limit", &formats.duration(evidence.limit_ms.unwrap_or(0))),
            ("word", verdict.stored_status.as_ref().map_or("", StoredStatus::as_str)),
        ];
        // The flag of the same name explains that doubt.
        let doubts = evidence.doubts.iter().filter(|&&doubt| doubt != Doubt::Recovering);
        let (mut sentences, rule) = match session.is_nanoclaw() {
            true => (self.nanoclaw_reason(session, now, formats), None),
            false => (vec![], Some(rule_id(session))),
        };
        let repeats_badge = rule.as_deref().is_some_and(|id| REPEAT_THEIR_BADGE.contains(&id));
        let ids = rule.into_iter().chain(doubts.map(|doubt| format!("doubt-{}", doubt.id())));
        sentences.extend(ids.map(|id| self.with(&id, &values)));
        sentences.extend(verdict.flags.iter().flat_map(|&flag| self.flag_sentences(flag, verdict, formats)));
        sentences
            .extend(verdict.findings.iter().filter_map(|it| self.finding_sentence(it, session, formats)));
        if repeats_badge && sentences.len() > 1 {
            sentences.remove(0);
        }
        Reason { sentences, quotes: quotes(session) }
    }
}

fn rule_id(Session { row, verdict, .. }: &Session) -> String {
    let evidence = &verdict.evidence;
    let has_request =
        evidence.waiting_for.iter().any(|it| matches!(it, WaitingFor::Approval | WaitingFor::Question));
    let name = match verdict.rule {
        Rule::BlockedLiveness => &format!("blocked-by-{}", evidence.blocked_by.map_or("event", |by| by.id())),
        Rule::LiveRun if !row.has_live_run() && has_request => "live-request",
        Rule::LiveRun if !row.has_live_run() => "live-events",
        Rule::NoLiveRun if evidence.last_activity_at.is_none() => "stale-undated",
        // Its row was touched since, so "last active" would contradict the verdict.
        Rule::NoLiveRun
            if evidence.idle_since.is_some() && evidence.idle_since < evidence.last_activity_at =>
        {
            "stale-watched"
        }
        Rule::NoLiveRun if evidence.live_run == Presence::Absent => "stale-proven",
        Rule::NoLiveRun => "stale-unproven",
        Rule::Stored if verdict.stored_status == Some(StoredStatus::Interrupted) => "stored-interrupted",
        Rule::Stored => &format!("stored-{}", verdict.status.id()),
        rule => rule.id(),
    };
    format!("reason-{name}")
}

fn flag_ids(flag: Flag, verdict: &Verdict) -> Vec<String> {
    match flag {
        Flag::Waiting => {
            verdict.evidence.waiting_for.iter().map(|it| format!("waiting-for-{}", it.id())).collect()
        }
        Flag::Unverified if verdict.evidence.nanoclaw.is_some() => vec!["flag-unverified-turn".to_owned()],
        Flag::Unverified if verdict.rule == Rule::LiveSubagent => vec!["flag-unverified-subagent".to_owned()],
        Flag::Unverified if verdict.rule == Rule::UnfinishedRun => vec!["flag-unverified-run".to_owned()],
        Flag::Unverified if verdict.evidence.is_proven_idle => vec!["flag-unverified-proven".to_owned()],
        Flag::Silent if verdict.evidence.nanoclaw.is_none() => match &verdict.evidence.tool {
            None => vec!["why-silent-model".to_owned()],
            Some(ToolInUse { name: Some(_) }) => vec!["why-silent-tool".to_owned()],
            Some(_) => vec!["flag-silent".to_owned()],
        },
        Flag::Unverified => vec!["flag-unverified-external".to_owned()],
        // Its rule says it all.
        Flag::Starting => vec![],
        flag => vec![format!("flag-{}", flag.id())],
    }
}

fn quotes(Session { row, verdict, .. }: &Session) -> Vec<String> {
    let has_failed = matches!(verdict.status, Status::Blocked | Status::Failed | Status::Timeout);
    let notes = verdict.evidence.waiting_for.iter().filter_map(|reason| match reason {
        WaitingFor::Goal => row.goal.as_ref()?.last_status_note.as_ref(),
        WaitingFor::Attention => row.agent_status.as_ref()?.note.as_ref(),
        _ => None,
    });
    row.last_run_error.iter().filter(|_| has_failed).chain(notes).cloned().collect()
}
