//! Rows with their verdicts: the JSON that the server, the page and JavaScript all share.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;

use crate::{Millis, Observed, Part, Policy, Row, RowLookup, Status, Verdict, Warning, acp, judge};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Projection {
    /// The source's clock as of which the verdicts hold.
    pub ts: Millis,
    /// False whenever rows may be missing.
    pub complete: bool,
    pub counts: BTreeMap<Status, usize>,
    pub warnings: Vec<Warning>,
    /// Empty unless the sources have names.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub sources: Vec<Coverage>,
    /// Those that need attention first, then those under way, then the newest.
    pub sessions: Vec<Session>,
}

/// One source's share in the fields of the same names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Coverage {
    pub name: String,
    pub ts: Millis,
    pub complete: bool,
    pub warnings: Vec<Warning>,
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

impl Projection {
    pub fn new(ts: Millis, mut sessions: Vec<Session>, warnings: Vec<Warning>) -> Self {
        sessions.sort_unstable_by(|a, b| a.rank().cmp(&b.rank()));
        let mut counts = BTreeMap::new();
        for session in &sessions {
            *counts.entry(session.verdict.status).or_default() += 1;
        }
        Self { ts, complete: true, counts, warnings: vec![], sources: vec![], sessions }
            .with_warnings(warnings)
    }

    /// The same sessions, with other warnings.
    pub fn with_warnings(self, warnings: Vec<Warning>) -> Self {
        Self { complete: !warnings.iter().any(Warning::rows_may_be_missing), warnings, ..self }
    }

    /// The same sessions, as those of these sources.
    pub fn covering(self, parts: &[Part]) -> Self {
        let coverage = |part: &Part| Coverage {
            name: part.name.clone(),
            ts: part.ts,
            complete: part.standing().is_complete(),
            warnings: part.warnings.clone(),
        };
        Self { sources: parts.iter().map(coverage).collect(), ..self }
    }

    pub fn needing_attention(&self) -> usize {
        self.sessions.iter().filter(|session| session.verdict.needs_attention).count()
    }
}

impl Session {
    pub fn judge(
        row: &Arc<Row>,
        observed: Observed,
        others: RowLookup,
        policy: &Policy,
        now: Millis,
    ) -> Self {
        let verdict = judge(row, &observed, others, policy, now);
        let overlaid = match observed.nanoclaw {
            // Or whoever reads a projection as a listing would take a long, healthy run for an orphan.
            Some(_) => Some(Row {
                has_active_run: (verdict.status == Status::Running).then_some(true),
                ..Row::clone(row)
            }),
            None => acp::overlay(row),
        };
        Self { row: overlaid.map_or_else(|| Arc::clone(row), Arc::new), verdict, observed }
    }

    pub fn is_nanoclaw(&self) -> bool {
        self.observed.nanoclaw.is_some()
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
