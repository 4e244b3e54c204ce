//! A finding is one thing that needs a person. It is what the headline counts and `check` reports.

mod cause;
mod check;
mod kind;

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

pub use self::cause::{Cause, provider_named_in};
pub use self::check::{Check, CheckState, Checks};
pub use self::kind::FindingKind;
use crate::field::{length, timestamp};
use crate::ids;
use crate::time::Millis;

ids! {
    Confidence {
        Certain = "certain",
        Probable = "probable",
    }
}

ids! {
    SubjectType {
        Session = "session",
        Job = "job",
        Channel = "channel",
        Provider = "provider",
        Agent = "agent",
        /// An approval or question whose session we do not have.
        Request = "request",
        Source = "source",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Finding {
    /// Stays the same while the same trouble lasts. Trouble that ends and returns gets a new one.
    pub id: String,
    pub kind: FindingKind,
    /// When the trouble began, on the source's clock, if that is known.
    #[serde(deserialize_with = "timestamp")]
    pub since: Option<Millis>,
    pub confidence: Confidence,
    /// Why a run failed, or why a provider refuses.
    pub cause: Option<Cause>,
    /// The id of the finding that this one follows from. The headline counts only those that have none.
    pub caused_by: Option<String>,
    pub subject: Subject,
    pub evidence: FindingEvidence,
}

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Subject {
    pub r#type: SubjectType,
    /// For a session, its key.
    pub id: String,
    /// What a person calls it.
    pub label: String,
    pub agent_id: Option<String>,
    /// The name of its source, where sources have names.
    pub source: Option<String>,
}

/// Each kind has only some of these.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct FindingEvidence {
    /// The source's own words.
    pub error: Option<String>,
    /// The source's own advice.
    pub hint: Option<String>,
    /// The limit that was passed.
    #[serde(deserialize_with = "length")]
    pub limit_ms: Option<Millis>,
    pub consecutive_errors: Option<u32>,
    /// Of repeated calls, or of lost replies.
    pub count: Option<u32>,
    pub tool: Option<String>,
    pub provider: Option<String>,
    pub channel: Option<String>,
    /// The key of a job's session.
    pub session_key: Option<String>,
    /// Set if a job's run went well, and only its result was not delivered.
    pub is_delivery: Option<bool>,
}

/// What a verdict holds of a finding. The report adds the rest.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct SessionFinding {
    pub kind: FindingKind,
    #[serde(default, deserialize_with = "timestamp")]
    pub since: Option<Millis>,
    /// The limit that was passed.
    #[serde(default, deserialize_with = "length")]
    pub limit_ms: Option<Millis>,
}

/// What a finding follows from, if that has a finding too.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Blame {
    Provider(String),
    Channel(String),
}

impl Finding {
    /// `episode` tells this time that the subject has this trouble from other times.
    pub fn new(kind: FindingKind, subject: Subject, since: Option<Millis>, episode: Option<Millis>) -> Self {
        // A retry can turn one into the other, and the trouble is still the same.
        let family = if kind == FindingKind::Blocked { FindingKind::Failed } else { kind };
        let agent = subject.agent_id.as_ref().filter(|_| !subject.id.starts_with("agent:"));
        let owner = agent
            .filter(|_| subject.r#type == SubjectType::Session)
            .map_or(String::new(), |it| format!("{it}:"));
        Self {
            id: format!("{}/{owner}{}/{}", family.id(), subject.id, episode.unwrap_or(0)),
            kind,
            since,
            confidence: Confidence::Certain,
            cause: None,
            caused_by: None,
            subject,
            evidence: FindingEvidence::default(),
        }
    }

    /// The same finding as one of the source with this name, or of a source with none.
    pub fn in_source(mut self, name: Option<&str>) -> Self {
        let prefix = |name: Option<&str>| name.map_or(String::new(), |name| format!("{name}/"));
        let (old, new) = (prefix(self.subject.source.as_deref()), prefix(name));
        for id in self.caused_by.iter_mut().chain([&mut self.id]) {
            *id = format!("{new}{}", id.strip_prefix(&old).unwrap_or(id));
        }
        self.subject.source = name.map(str::to_owned);
        self
    }

    /// What other findings would name to follow from this one.
    pub fn as_blame(&self) -> Option<Blame> {
        match self.kind {
            FindingKind::ProviderFailing => Some(Blame::Provider(self.subject.id.clone())),
            FindingKind::ChannelDown => self.evidence.channel.clone().map(Blame::Channel),
            _ => None,
        }
    }
}

impl Subject {
    pub fn new(r#type: SubjectType, id: &str, label: Option<&str>) -> Self {
        Self {
            r#type,
            id: id.to_owned(),
            label: label.unwrap_or(id).to_owned(),
            agent_id: None,
            source: None,
        }
    }
}

impl SessionFinding {
    pub fn new(kind: FindingKind, since: Option<Millis>) -> Self {
        Self { kind, since, limit_ms: None }
    }

    pub fn past(self, limit: Millis) -> Self {
        Self { limit_ms: Some(limit), ..self }
    }
}
