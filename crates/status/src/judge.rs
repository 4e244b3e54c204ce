//! Judges a session by the rules of its kind. This is the one place that knows every kind.

use std::cmp::{Ordering, Reverse};
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use crate::finding::{FindingKind, SessionFinding};
use crate::openclaw::{RowLookup, RunEvidence};
use crate::session::{Policy, Row, Status, Verdict};
use crate::time::Millis;
use crate::{nanoclaw, openclaw};

/// What is known about a session beyond its row, which also says whose rules it is judged by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredObserved", into = "StoredObserved")]
pub enum Observed {
    OpenClaw(Arc<RunEvidence>),
    NanoClaw(Box<nanoclaw::State>),
    /// A NanoClaw session from a projection, which lacks the messages to judge it by. This verdict stands.
    Concluded(Box<Verdict>),
}

/// Exports store it, so a change here changes their format.
#[derive(Default, Serialize, Deserialize)]
struct StoredObserved {
    #[serde(flatten)]
    openclaw: RunEvidence,
    #[serde(skip_serializing_if = "Option::is_none")]
    nanoclaw: Option<Box<nanoclaw::State>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    concluded: Option<Box<Verdict>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Session {
    #[serde(flatten)]
    pub row: Arc<Row>,
    #[serde(flatten)]
    pub verdict: Verdict,
    /// Kept for exports. The verdict's `evidence` has the part of it that decided.
    #[serde(skip)]
    pub observed: Observed,
}

impl Session {
    /// `now` is on the source's clock.
    pub fn judge(
        row: &Arc<Row>,
        observed: impl Into<Observed>,
        others: RowLookup,
        policy: &Policy,
        now: Millis,
    ) -> Self {
        let observed = observed.into();
        let verdict = match &observed {
            Observed::OpenClaw(evidence) => openclaw::judge(row, evidence, others, policy, now),
            Observed::NanoClaw(state) => nanoclaw::judge(row, state, policy, now),
            Observed::Concluded(verdict) => concluded(verdict),
        };
        let overlaid = match observed {
            Observed::OpenClaw(_) => openclaw::overlay(row),
            // Or whoever reads a projection as a listing would take a long, healthy run for an orphan.
            Observed::NanoClaw(_) | Observed::Concluded(_) => Some(Row {
                has_active_run: (verdict.status == Status::Running).then_some(true),
                ..Row::clone(row)
            }),
        };
        Self { row: overlaid.map_or_else(|| Arc::clone(row), Arc::new), verdict, observed }
    }

    pub fn is_nanoclaw(&self) -> bool {
        self.observed.openclaw().is_none()
    }

    /// The same session, under the name of its source.
    pub fn in_source(&self, name: Option<&str>) -> Self {
        Self { row: Row::with_source(&self.row, name), ..self.clone() }
    }

    /// Those that need attention come first, then those under way, then the newest.
    pub fn cmp_urgency(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }

    /// Uses the row's own time and not its events, so that streaming runs do not trade places.
    fn rank(&self) -> impl Ord + '_ {
        let Verdict { status, needs_attention, .. } = self.verdict;
        let is_pinned =
            needs_attention || matches!(status, Status::Unknown | Status::Running | Status::Queued);
        let group = (!needs_attention, !is_pinned, is_pinned.then_some(status));
        (group, Reverse(self.row.time()), &self.row.key, &self.row.agent_id, &self.row.source)
    }
}

/// One that was stored before verdicts had findings gets that of its status.
fn concluded(verdict: &Verdict) -> Verdict {
    if !verdict.needs_attention || !verdict.findings.is_empty() {
        return verdict.clone();
    }
    let kind = FindingKind::from_id(verdict.status.id()).unwrap_or(FindingKind::Looping);
    verdict.clone().with_findings(vec![SessionFinding::new(kind, verdict.evidence.last_activity_at)])
}

impl Observed {
    pub fn openclaw(&self) -> Option<&RunEvidence> {
        if let Self::OpenClaw(evidence) = self { Some(evidence) } else { None }
    }

    pub fn openclaw_mut(&mut self) -> Option<&mut RunEvidence> {
        if let Self::OpenClaw(evidence) = self { Some(Arc::make_mut(evidence)) } else { None }
    }

    pub fn is_nothing(&self) -> bool {
        *self == Self::default()
    }
}

/// Nothing is known of most sessions, and they all share this.
static NO_EVIDENCE: LazyLock<Arc<RunEvidence>> = LazyLock::new(Arc::default);

/// Nothing seen, as for a saved listing.
impl Default for Observed {
    fn default() -> Self {
        Self::OpenClaw(Arc::clone(&NO_EVIDENCE))
    }
}

impl From<RunEvidence> for Observed {
    fn from(evidence: RunEvidence) -> Self {
        if evidence == **NO_EVIDENCE { Self::default() } else { Self::OpenClaw(Arc::new(evidence)) }
    }
}

impl From<nanoclaw::State> for Observed {
    fn from(state: nanoclaw::State) -> Self {
        Self::NanoClaw(Box::new(state))
    }
}

impl From<StoredObserved> for Observed {
    fn from(StoredObserved { openclaw, nanoclaw, concluded }: StoredObserved) -> Self {
        concluded.map(Self::Concluded).or(nanoclaw.map(Self::NanoClaw)).unwrap_or_else(|| openclaw.into())
    }
}

impl From<Observed> for StoredObserved {
    fn from(observed: Observed) -> Self {
        match observed {
            Observed::OpenClaw(it) => Self { openclaw: Arc::unwrap_or_clone(it), ..Self::default() },
            Observed::NanoClaw(state) => Self { nanoclaw: Some(state), ..Self::default() },
            Observed::Concluded(verdict) => Self { concluded: Some(verdict), ..Self::default() },
        }
    }
}
