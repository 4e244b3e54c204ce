//! One message from the server.

use std::sync::Arc;

use runvitals_status::judge::{Observed, Session};
use runvitals_status::openclaw::Services;
use runvitals_status::report::{Counts, Report, SessionId, SourceReport};
use runvitals_status::session::{Row, Verdict};
use runvitals_status::source::{Link, Warning};
use runvitals_status::time::Millis;
use serde::{Deserialize, Serialize};

use crate::alerts::AlertsState;
use crate::history::HistoryState;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Update {
    /// The report, with only what has changed of each source's sessions, services and warnings.
    pub(crate) report: Report<SourceChanges>,
    /// More of the same change follows, and none of it counts until all has come.
    pub(crate) is_continued: bool,
    /// Only when it has changed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub server: Option<ServerState>,
}

/// What a page needs to know of `serve` itself.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ServerState {
    pub is_viewer: bool,
    pub history: HistoryState,
    pub alerts: AlertsState,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct SourceChanges {
    pub sessions: Vec<SentChange>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub services: Option<Arc<Services>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub warnings: Option<Vec<Warning>>,
    /// While the page has only some of the sessions.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub totals: Option<Counts>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum SentChange {
    Set {
        #[serde(serialize_with = "Row::serialize_with_status")]
        row: Arc<Row>,
        #[serde(default, skip_serializing_if = "Observed::is_nothing")]
        observed: Box<Observed>,
        verdict: Box<Verdict>,
    },
    Remove(SessionId),
}

impl From<Arc<Session>> for SentChange {
    fn from(session: Arc<Session>) -> Self {
        let Session { row, observed, verdict } = Arc::unwrap_or_clone(session);
        Self::Set { row, observed: Box::new(observed), verdict: Box::new(verdict) }
    }
}

/// Moves the times that are on the reporter's clock to another one.
pub(crate) fn shift<S>(source: &mut SourceReport<S>, by: Millis) {
    source.read_at = source.read_at.map(|time| time + by);
    if let Link::Down { retry_at: Some(time), .. } = &mut source.link {
        *time += by;
    }
}
