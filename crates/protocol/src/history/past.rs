//! What was recorded, as the History view and `runvitals history` show it. The `Recorded` types are in the command's JSON.

use runvitals_status::action::PastRunOutcome;
use runvitals_status::finding::{Finding, Subject};
use runvitals_status::source::Problem;
use runvitals_status::time::Millis;
use runvitals_view::chart::Chart;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct HistoryView {
    pub now: Millis,
    /// Set if the period begins before this, which is as far back as the record is whole.
    pub begins_at: Option<Millis>,
    pub chart: Chart,
    /// The start and end of each time whose runs may be missing.
    pub blanks: Vec<(Millis, Millis)>,
    /// The most failures first.
    pub failing_jobs: Vec<FailureCount>,
    pub failing_sessions: Vec<FailureCount>,
    /// Newest first.
    pub events: Vec<HistoryEvent>,
    pub has_more: bool,
    pub has_several_sources: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FailureCount {
    /// Its `source` is always set, to the source's id.
    pub subject: Subject,
    pub count: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum HistoryEvent {
    Finding(Box<RecordedFinding>),
    FailedRun(RecordedRun),
    Gap(RecordedGap),
    Action(RecordedAction),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RecordedFinding {
    /// As it was last seen.
    #[serde(flatten)]
    pub finding: Finding,
    pub source: String,
    /// When runvitals first saw it.
    pub opened_at: Millis,
    pub resolved_at: Option<Millis>,
    pub acknowledged_at: Option<Millis>,
    pub acknowledged_by: Option<String>,
}

/// Its times are on the source's clock.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RecordedRun {
    pub source: String,
    pub session_key: Option<String>,
    pub agent_id: Option<String>,
    pub job_id: Option<String>,
    pub run_id: Option<String>,
    pub label: Option<String>,
    pub started_at: Option<Millis>,
    pub ended_at: Millis,
    pub outcome: PastRunOutcome,
    pub error: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GapKind {
    SourceDown,
    /// runvitals was stopped on purpose.
    Stopped,
    /// runvitals was killed, or its machine was off or asleep.
    Interrupted,
}

/// A time in which a source was not watched.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RecordedGap {
    pub source: String,
    pub kind: GapKind,
    pub problem: Option<Problem>,
    pub started_at: Millis,
    pub ended_at: Option<Millis>,
    /// Its runs have been read from the gateway's logs.
    pub is_filled: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecordedAction {
    pub source: String,
    pub at: Millis,
    pub by: String,
    /// An action's id, or `prune`.
    pub action: String,
    pub target: String,
    pub ending: String,
}

impl HistoryEvent {
    pub fn at(&self) -> Millis {
        match self {
            Self::Finding(it) => it.opened_at,
            Self::FailedRun(it) => it.ended_at,
            Self::Gap(it) => it.started_at,
            Self::Action(it) => it.at,
        }
    }

    /// When there was last news of it.
    pub fn changed_at(&self) -> Millis {
        match self {
            Self::Finding(it) => it.resolved_at.unwrap_or(it.opened_at),
            Self::Gap(it) => it.ended_at.unwrap_or(Millis::MAX),
            _ => self.at(),
        }
    }

    pub fn source(&self) -> &str {
        match self {
            Self::Finding(it) => &it.source,
            Self::FailedRun(it) => &it.source,
            Self::Gap(it) => &it.source,
            Self::Action(it) => &it.source,
        }
    }
}

impl GapKind {
    pub fn id(self) -> &'static str {
        match self {
            Self::SourceDown => "source-down",
            Self::Stopped => "stopped",
            Self::Interrupted => "interrupted",
        }
    }
}

impl RecordedRun {
    /// What a person calls its job or session.
    pub fn name(&self) -> &str {
        self.label.as_ref().or(self.job_id.as_ref()).or(self.session_key.as_ref()).map_or("", |name| name)
    }
}
