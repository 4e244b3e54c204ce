//! The pages of `audit.list`.

use runvitals_status::openclaw::AuditRecord;
use runvitals_status::time::Millis;
use serde::Deserialize;
use serde_json::{Value, json};

pub(super) const METHOD: &str = "audit.list";
pub(super) const PAGE: usize = 500;
/// The log keeps 100,000 records.
pub(super) const MAX_PAGES: usize = 250;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct AuditPage<Record = AuditRecord> {
    pub events: Vec<Record>,
    pub next_cursor: Option<String>,
}

/// Asks for the starts and ends of runs from the gateway time `after`, newest first.
pub(super) fn params(after: Millis, cursor: Option<&str>) -> Value {
    let mut params = json!({"kind": "agent_run", "limit": PAGE, "after": after.max(0)});
    if let Some(cursor) = cursor {
        params["cursor"] = json!(cursor);
    }
    params
}
