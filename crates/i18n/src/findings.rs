//! A finding in words: what is wrong, why, and what to do.

use runvitals_status::finding::{Cause, CheckState, Finding, FindingKind, SessionFinding, SubjectType};
use runvitals_status::judge::Session;
use runvitals_status::report::{Report, SourceReport};
use runvitals_status::session::{Facet, Flag, Hold, Rule, RunFailure, Status};
use runvitals_status::time::Millis;

use crate::{Formats, Messages, Reason};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FindingText {
    pub title: String,
    pub reason: Reason,
    pub next_step: String,
    /// A command to copy. Built outside Fluent, so that it holds no invisible marks.
    pub snippet: Option<String>,
}

impl Messages {
    pub fn finding_kind(&self, kind: FindingKind) -> String {
        Facet::from_id(kind.id())
            .map_or_else(|| self.text(&format!("kind-{}", kind.id())), |it| self.facet(it))
    }

    pub fn finding(&self, finding: &Finding, report: &Report, formats: &dyn Formats) -> FindingText {
        let session = report.session_about(finding);
        let reason = match session {
            Some(session) => {
                self.session_finding_reason(finding.kind, session, report.source_of(&session.row), formats)
            }
            None => self.own_reason(finding, formats),
        };
        let next_step = match session {
            Some(session) => self.session_next_step(finding.kind, session),
            None => self.own_next_step(finding),
        };
        FindingText {
            title: self.finding_title(finding, formats),
            reason,
            next_step,
            snippet: snippet(finding, session),
        }
    }

    pub fn finding_title(
        &self,
        Finding { kind, subject, cause, evidence, .. }: &Finding,
        formats: &dyn Formats,
    ) -> String {
        let name = match (kind, subject.r#type) {
            (_, SubjectType::Request) => "request",
            (_, SubjectType::Source) => "lost-replies",
            (FindingKind::ProviderFailing, _) => {
                &format!("provider-{}", cause.filter(|it| it.is_refusal()).unwrap_or(Cause::Auth).id())
            }
            _ => kind.id(),
        };
        let count = evidence.count.unwrap_or(1) as usize;
        self.counted_with(&format!("finding-title-{name}"), count, &[("name", &subject.label)], formats)
    }

    /// "Affected: 4 sessions, 1 job", for the findings that follow from one cause. `None` if there are none.
    pub fn affected<'a>(
        &self,
        effects: impl Iterator<Item = &'a Finding> + Clone,
        formats: &dyn Formats,
    ) -> Option<String> {
        let count = |(r#type, id)| {
            let count = effects.clone().filter(|it| it.subject.r#type == r#type).count();
            (count > 0).then(|| self.counted(id, count, formats))
        };
        let counts =
            [(SubjectType::Session, "finding-sessions"), (SubjectType::Job, "finding-jobs")].map(count);
        let lost = effects.clone().filter(|it| it.subject.r#type == SubjectType::Source);
        self.listed(
            "finding-affects",
            counts.into_iter().flatten().chain(lost.map(|it| self.finding_title(it, formats))),
        )
    }

    /// What was and was not checked, for each source. `now` is on the reporter's clock.
    pub fn checks(&self, report: &Report, now: Millis) -> Vec<(CheckState, String)> {
        let mut lines = vec![];
        for source in report.sources().iter().filter(|source| source.has_read() && !source.link.is_loading())
        {
            let checks = source.checks_at(now);
            for state in [CheckState::Failed, CheckState::Done, CheckState::NotOffered] {
                let names = checks.iter().filter(|(_, it)| **it == state);
                let names = names.map(|(check, _)| self.text(&format!("check-name-{}", check.id())));
                lines.extend(
                    self.listed(&format!("checks-{}", state.id()), names)
                        .map(|it| (state, self.about(source, it))),
                );
            }
        }
        lines
    }

    /// The sentence that a finding adds to its session's reason, if the status and flags do not say it already.
    pub(crate) fn finding_sentence(
        &self,
        found: &SessionFinding,
        Session { row, verdict, .. }: &Session,
        formats: &dyn Formats,
    ) -> Option<String> {
        let evidence = &verdict.evidence;
        let limit = formats.duration(found.limit_ms.unwrap_or(0));
        Some(match found.kind {
            FindingKind::Refusing => self.text(&format!("why-{}", row.hold()?.id())),
            FindingKind::Blocked | FindingKind::Failed => match evidence.failure.as_deref()? {
                RunFailure { is_empty_answer: true, .. } => self.text("why-empty-answer"),
                // Its status says the same.
                _ if verdict.status == Status::Timeout => return None,
                failure => self.cause(failure.cause)?,
            },
            FindingKind::Looping => {
                let call = evidence.repeated_call.as_ref()?;
                self.counted_with("why-looping", call.count as usize, &[("tool", &call.tool)], formats)
            }
            FindingKind::Overrun => self.with("why-overrun", &[("limit", &limit)]),
            FindingKind::Undelivered => self.text(if evidence.owed_reply.as_ref()?.is_lost {
                "why-reply-lost"
            } else {
                "why-reply-owed"
            }),
            _ => return None,
        })
    }

    pub fn session_next_step(
        &self,
        kind: FindingKind,
        session @ Session { row, verdict, .. }: &Session,
    ) -> String {
        if session.is_nanoclaw() {
            return self.nanoclaw_advice(kind, session);
        }
        let cause = verdict.evidence.failure.as_ref().and_then(|failure| failure.cause);
        self.text(&match kind {
            FindingKind::Blocked | FindingKind::Failed => {
                format!("next-{}", cause.unwrap_or(Cause::Unknown).id())
            }
            FindingKind::Refusing => format!("next-{}", row.hold().unwrap_or(Hold::Tombstoned).id()),
            FindingKind::Unverified if verdict.rule == Rule::UnfinishedRun => "advice-hidden-run".to_owned(),
            FindingKind::Silent if verdict.evidence.tool.is_none() => "next-silent-model".to_owned(),
            FindingKind::Looping | FindingKind::Overrun | FindingKind::Undelivered => {
                format!("next-{}", kind.id())
            }
            _ => format!("advice-{}", kind.id()),
        })
    }

    /// Only what bears on this finding, where the session's whole reason would also explain a healthy status.
    fn session_finding_reason(
        &self,
        kind: FindingKind,
        session: &Session,
        source: &SourceReport,
        formats: &dyn Formats,
    ) -> Reason {
        let whole = self.reason(session, source.ts, formats);
        let found = session
            .verdict
            .findings
            .iter()
            .find(|found| found.kind == kind)
            .filter(|_| !session.is_nanoclaw());
        let own = found.and_then(|found| self.finding_sentence(found, session, formats));
        let flag = Flag::ALL.iter().find(|flag| flag.id() == kind.id()).filter(|_| !session.is_nanoclaw());
        match (own, flag) {
            (Some(sentence), _) => Reason { sentences: vec![sentence], ..whole },
            (None, Some(&flag)) => {
                Reason { sentences: self.flag_sentences(flag, &session.verdict, formats), ..whole }
            }
            (None, None) => whole,
        }
    }

    fn own_reason(&self, Finding { kind, cause, evidence, .. }: &Finding, formats: &dyn Formats) -> Reason {
        let id = match kind {
            FindingKind::JobFailing if evidence.is_delivery == Some(true) => "why-job-undelivered",
            FindingKind::ChannelDown if evidence.limit_ms.is_none() => "why-channel-ended",
            FindingKind::Undelivered => "why-lost-replies",
            FindingKind::JobFailing
            | FindingKind::JobStuck
            | FindingKind::JobOverdue
            | FindingKind::JobDisabled
            | FindingKind::ChannelDown
            | FindingKind::ProviderFailing
            | FindingKind::AgentDegraded => &format!("why-{}", kind.id()),
            _ => "why-request",
        };
        let (count, limit) =
            (evidence.consecutive_errors.unwrap_or(1), formats.duration(evidence.limit_ms.unwrap_or(0)));
        let why = self.counted_with(id, count as usize, &[("limit", &limit)], formats);
        // A provider's title names its cause.
        let cause = self.cause(cause.filter(|_| *kind != FindingKind::ProviderFailing));
        Reason {
            sentences: [why].into_iter().chain(cause).collect(),
            quotes: evidence.error.iter().chain(&evidence.hint).cloned().collect(),
        }
    }

    fn own_next_step(&self, Finding { kind, cause, evidence, .. }: &Finding) -> String {
        let for_cause = || match evidence.is_delivery {
            Some(true) => self.text("next-job-undelivered"),
            _ => self.text(&format!("next-{}", cause.unwrap_or(Cause::Unknown).id())),
        };
        match kind {
            FindingKind::JobFailing | FindingKind::ProviderFailing => for_cause(),
            FindingKind::JobDisabled => self.text("next-job-disabled"),
            FindingKind::Undelivered => self.text("next-lost-replies"),
            FindingKind::JobStuck
            | FindingKind::JobOverdue
            | FindingKind::ChannelDown
            | FindingKind::AgentDegraded => self.text(&format!("next-{}", kind.id())),
            // It may be NanoClaw's or OpenClaw's.
            _ => self.text("next-request"),
        }
    }

    fn cause(&self, cause: Option<Cause>) -> Option<String> {
        cause
            .filter(|&cause| cause != Cause::Unknown)
            .map(|cause| self.text(&format!("cause-{}", cause.id())))
    }

    fn listed(&self, id: &str, items: impl Iterator<Item = String>) -> Option<String> {
        let list = items.collect::<Vec<_>>().join(&self.text("list-separator"));
        (!list.is_empty()).then(|| self.with(id, &[("list", &list)]))
    }
}

fn snippet(Finding { kind, cause, subject, .. }: &Finding, session: Option<&Session>) -> Option<String> {
    // An id comes from the source, and someone will paste this into a shell.
    let is_plain = |id: &&String| {
        id.chars().all(|it| it.is_ascii_alphanumeric() || "-_.".contains(it)) && !id.starts_with('-')
    };
    let id = Some(&subject.id).filter(is_plain);
    match kind {
        _ if session.is_some_and(Session::is_nanoclaw) => None,
        FindingKind::ProviderFailing => Some("openclaw models status".to_owned()),
        FindingKind::ChannelDown | FindingKind::Undelivered => Some("openclaw channels status".to_owned()),
        FindingKind::AgentDegraded => Some("openclaw doctor".to_owned()),
        FindingKind::JobDisabled => Some(format!("openclaw cron enable {}", id?)),
        FindingKind::JobFailing => Some(format!("openclaw cron run {}", id?)),
        FindingKind::JobOverdue => Some("openclaw cron status".to_owned()),
        FindingKind::Blocked | FindingKind::Failed if *cause == Some(Cause::Unknown) => {
            Some("openclaw logs".to_owned())
        }
        _ => None,
    }
}
