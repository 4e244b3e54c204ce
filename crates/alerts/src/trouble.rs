//! What an alert can be about: a finding, or a source that is down.

use runvitals_status::finding::{Confidence, Finding, FindingKind, Subject, SubjectType};
use runvitals_status::report::{Report, SourceReport};
use runvitals_status::source::Problem;
use runvitals_status::time::Millis;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// The kind that a source's own trouble has among the findings of a webhook.
pub const SOURCE_DOWN: &str = "source-down";

/// Each `since` is on the reporter's clock.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Trouble {
    SourceDown {
        since: Millis,
        problem: Problem,
    },
    /// NanoClaw's files can be read, but no host takes messages in.
    HostStopped {
        since: Millis,
    },
    Finding(Box<Finding>),
}

impl Trouble {
    /// Tells it from its source's other troubles.
    pub fn key(&self) -> String {
        match self {
            Self::SourceDown { .. } => SOURCE_DOWN.to_owned(),
            Self::HostStopped { .. } => "host-stopped".to_owned(),
            Self::Finding(finding) => key_of(finding),
        }
    }

    pub fn finding(&self) -> Option<&Finding> {
        if let Self::Finding(finding) = self { Some(finding) } else { None }
    }

    /// Nothing follows from a session's finding.
    pub fn as_cause(&self) -> Option<&Finding> {
        self.finding().filter(|finding| finding.subject.r#type != SubjectType::Session)
    }

    /// As a webhook lists it: in the shape of a finding, so that a receiver has one thing to read.
    pub fn to_json(&self, source: &SourceReport) -> Value {
        let (since, problem) = match self {
            Self::Finding(finding) => return json!(finding),
            Self::SourceDown { since, problem } => (since, json!(problem)),
            Self::HostStopped { since } => (since, json!({ "kind": self.key() })),
        };
        let subject = Subject {
            source: source.name().map(str::to_owned),
            ..Subject::new(SubjectType::Source, &source.id, None)
        };
        json!({
            "id": format!("{}/{}/{since}", self.key(), source.id),
            "kind": SOURCE_DOWN,
            "since": since,
            "confidence": Confidence::Certain,
            "cause": null,
            "causedBy": null,
            "subject": subject,
            "evidence": { "problem": problem },
        })
    }
}

/// A finding's id without its source's name and, for most kinds, without its episode. So trouble that returns before
/// it was resolved, or that a restart dates differently, is not alerted again.
pub(crate) fn key_of(Finding { id, kind, subject, .. }: &Finding) -> String {
    let own = subject.source.as_deref().and_then(|name| id.strip_prefix(name)?.strip_prefix('/'));
    let own = own.unwrap_or(id);
    // Each request and each lost reply needs a person of its own.
    let is_each_news = matches!(kind, FindingKind::Waiting | FindingKind::Undelivered);
    own.rsplit_once('/').filter(|_| !is_each_news).map_or(own, |(lasting, _)| lasting).to_owned()
}

/// Whether the source itself answers, and not its files in its place.
pub(crate) fn is_read(source: &SourceReport, now: Millis) -> bool {
    source.is_current(now) && source.problem().is_none()
}

/// Whether there is a live source, and all of them are being read.
pub fn are_all_read(report: &Report, now: Millis) -> bool {
    let mut live = report.sources().iter().filter(|source| !source.link.is_still()).peekable();
    live.peek().is_some() && live.all(|source| is_read(source, now))
}
