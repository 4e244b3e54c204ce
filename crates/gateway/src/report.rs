//! Makes the report that a driver gets.

use runvitals_status::table::SessionTable;
use runvitals_status::{Link, Millis, Policy, Projection, Report, Session, Source};

use crate::sync::summary::SyncSummary;

/// `ts` is the gateway's clock as of which the verdicts hold.
pub(crate) fn build(
    name: String,
    version: Option<String>,
    policy: Policy,
    ts: Millis,
    table: &SessionTable,
    SyncSummary { is_live, read_at, warnings, blind_spots, controls }: SyncSummary,
) -> Report {
    let sessions = table.iter().map(|session| Session::clone(session)).collect();
    Report {
        source: Source { name, version, blind_spots },
        link: if is_live { Link::Live } else { Link::Loading },
        read_at,
        policy,
        projection: Projection::new(ts, sessions, warnings),
        controls,
        parts: vec![],
    }
}
