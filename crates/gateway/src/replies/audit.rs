//! The pages of `audit.list`.

use runvitals_status::openclaw::AuditRecord;
use runvitals_status::time::Millis;
use serde::Deserialize;
use serde_json::{Value, json};

pub(crate) const METHOD: &str = "audit.list";
pub(crate) const PAGE: usize = 500;
/// The log keeps 100,000 records.
pub(crate) const MAX_PAGES: usize = 250;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct AuditPage<Record = AuditRecord> {
    pub events: Vec<Record>,
    pub next_cursor: Option<String>,
}

/// Asks for the starts and ends of runs from the gateway time `after`, newest first.
pub(crate) fn params(after: Millis, cursor: Option<&str>) -> Value {
    let mut params = json!({"kind": "agent_run", "limit": PAGE, "after": after.max(0)});
    if let Some(cursor) = cursor {
        params["cursor"] = json!(cursor);
    }
    params
}
