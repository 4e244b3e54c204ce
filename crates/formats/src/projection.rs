//! Rows with their verdicts: the JSON that scripts and JavaScript get. `docs/projection.md` gives the format.

use std::collections::BTreeMap;
use std::sync::Arc;

use runvitals_status::finding::{Check, CheckState, Finding};
use runvitals_status::judge::Session;
use runvitals_status::report::{Report, SourceReport};
use runvitals_status::session::Status;
use runvitals_status::source::Warning;
use runvitals_status::time::Millis;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Projection {
    /// The source's clock as of which the verdicts hold.
    pub ts: Millis,
    /// False whenever rows may be missing.
    pub complete: bool,
    pub counts: BTreeMap<Status, usize>,
    pub warnings: Vec<Warning>,
    /// Each cause comes before the findings that follow from it.
    pub findings: Vec<Finding>,
    /// How many more findings the config mutes.
    #[serde(skip_serializing_if = "is_zero")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub muted: usize,
    /// Of several sources, the worst state of each check.
    pub checks: BTreeMap<Check, CheckState>,
    /// Empty unless the sources have names.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub sources: Vec<Coverage>,
    /// Those that need attention first, then those under way, then the newest.
    pub sessions: Vec<Arc<Session>>,
}

/// One source's share in the fields of the same names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Coverage {
    pub name: String,
    #[serde(deserialize_with = "timestamp_or_zero")]
    pub ts: Millis,
    #[serde(skip_deserializing)]
    pub complete: bool,
    pub warnings: Vec<Warning>,
    #[serde(default)]
    pub checks: BTreeMap<Check, CheckState>,
}

impl Projection {
    pub fn of(report: &Report) -> Self {
        Self::of_some(report, report.findings(), report.sorted_sessions())
    }

    /// With only these of the report's findings and sessions.
    pub fn of_some(report: &Report, findings: Vec<Finding>, sessions: Vec<Arc<Session>>) -> Self {
        let mut counts = BTreeMap::new();
        for session in &sessions {
            *counts.entry(session.verdict.status).or_default() += 1;
        }
        let coverage = |source: &SourceReport| {
            let (name, warnings) = (source.name()?.to_owned(), source.warnings.clone());
            Some(Coverage {
                name,
                ts: source.ts,
                complete: source.is_complete(),
                warnings,
                checks: source.checks(),
            })
        };
        Self {
            ts: report.ts(),
            complete: report.is_complete(),
            counts,
            warnings: report.warnings().cloned().collect(),
            findings,
            muted: report.finding_count().muted,
            checks: report.checks(),
            sources: report.sources().iter().filter_map(coverage).collect(),
            sessions,
        }
    }
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

fn timestamp_or_zero<'de, D: serde::Deserializer<'de>>(input: D) -> Result<Millis, D::Error> {
    Ok(runvitals_status::field::timestamp(input)?.unwrap_or(0))
}
