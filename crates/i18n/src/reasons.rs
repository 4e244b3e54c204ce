//! Why a session has its badges, and what to do about them.

use runvitals_status::judge::Session;
use runvitals_status::session::{
    Doubt, Facet, Flag, Presence, Rule, Status, StoredStatus, Verdict, WaitingFor,
};
use runvitals_status::time::Millis;

use crate::{Formats, Messages};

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

    /// The next step for each badge that makes the session need attention.
    pub fn advice(&self, session: &Session) -> Vec<(Facet, String)> {
        if !session.verdict.needs_attention {
            return vec![];
        }
        if session.is_nanoclaw() {
            return vec![self.nanoclaw_advice(session)];
        }
        let findings = Facet::of(&session.verdict).filter(|facet| facet.calls_for_attention());
        let id = |facet: Facet| match (facet.id(), session.verdict.rule) {
            ("unverified", Rule::UnfinishedRun) => "advice-hidden-run".to_owned(),
            (name, _) => format!("advice-{name}"),
        };
        findings.map(|facet| (facet, self.text(&id(facet)))).collect()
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
        let ids = rule
            .into_iter()
            .chain(doubts.map(|doubt| format!("doubt-{}", doubt.id())))
            .chain(verdict.flags.iter().flat_map(|&flag| flag_ids(flag, verdict)));
        sentences.extend(ids.map(|id| self.with(&id, &values)));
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
        Flag::Unverified if verdict.rule == Rule::LiveSubagent => vec!["flag-unverified-subagent".to_owned()],
        Flag::Unverified if verdict.rule == Rule::UnfinishedRun => vec!["flag-unverified-run".to_owned()],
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
