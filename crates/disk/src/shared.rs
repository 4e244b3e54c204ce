//! The database that all agents share: ACP metadata, and the audit log that tells Blocked from Failed.

use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use runvitals_status::{
    AcpMetadata, AuditRecord, BlockedBy, Entry, Millis, Observed, Row, is_acp_key, timestamp,
};
use rusqlite::{Connection, OptionalExtension};

use crate::agent::Found;
use crate::{Error, sqlite};

const ACP_SESSION: &str = "SELECT backend, session_id, updated_at FROM acp_sessions WHERE session_key = ?1";
/// The `+` keeps SQLite on the index of run ids.
const RUN_ENDS: &str = "SELECT status, agent_id, session_key, session_id, occurred_at FROM audit_events
    WHERE run_id = ?1 AND +kind = 'agent_run' AND action = 'agent.run.finished'";

#[derive(Default)]
pub(crate) struct Shared {
    database: Option<Connection>,
    has_acp: bool,
    has_audit: bool,
    has_failed: bool,
}

impl Shared {
    pub fn open(path: Option<&Path>) -> Self {
        let open = |path: &Path| -> Result<Self, Error> {
            if !path.try_exists()? {
                return Ok(Self::default());
            }
            let database = sqlite::open(path)?;
            let (has_acp, has_audit) = (
                sqlite::has_table(&database, "acp_sessions")?,
                sqlite::has_table(&database, "audit_events")?,
            );
            Ok(Self { database: Some(database), has_acp, has_audit, has_failed: false })
        };
        path.map_or_else(Self::default, |path| open(path).unwrap_or_else(|_| Self::failed()))
    }

    pub fn has_audit(&self) -> bool {
        self.has_audit
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// The session with all the evidence that the disk has for it.
    pub fn complete(&mut self, found: Found) -> Entry {
        let looked_up = self.acp(&found).and_then(|acp| Ok((acp, self.is_blocked(&found.entry.row)?)));
        // After one failure we stop asking, or each row would wait out the same lock.
        let (acp, is_blocked) = looked_up.inspect_err(|_| *self = Self::failed()).unwrap_or_default();
        let row = found.entry.row;
        let blocked_by = is_blocked.then_some(BlockedBy::Audit);
        Entry::new(
            Row { acp: row.acp.or(acp), ..row },
            Observed { active_at: found.active_at, blocked_by, ..Observed::default() },
        )
    }

    fn failed() -> Self {
        Self { has_failed: true, ..Self::default() }
    }

    fn acp(&self, found: &Found) -> rusqlite::Result<Option<AcpMetadata>> {
        let (entry, row) = (&found.entry, &found.entry.row);
        let Some(database) = self.database.as_ref().filter(|_| self.has_acp && is_acp_key(&row.key)) else {
            return Ok(None);
        };
        for key in acp_table_keys(row) {
            let columns = |it: &rusqlite::Row| it.try_into();
            let stored: Option<(Option<String>, Option<String>, Option<Millis>)> =
                database.prepare_cached(ACP_SESSION)?.query_row([key], columns).optional()?;
            let Some((backend, owner, updated_at)) = stored else { continue };
            // A reset on 2026.9.6 keeps the session id, so older metadata is told apart by its time.
            let is_recent = !found.is_from_database || updated_at >= entry.session_started_at;
            if owner.is_none() || owner == entry.lifecycle_revision || (owner == row.session_id && is_recent)
            {
                return Ok(Some(AcpMetadata { backend }));
            }
        }
        Ok(None)
    }

    fn is_blocked(&self, row: &Row) -> rusqlite::Result<bool> {
        let database = self.database.as_ref().filter(|_| self.has_audit);
        let Some((database, run_id)) = database.zip(AuditRecord::run_to_look_up(row)) else {
            return Ok(false);
        };
        let mut query = database.prepare_cached(RUN_ENDS)?;
        let records = query.query_map([run_id], |it| {
            Ok(AuditRecord {
                status: it.get(0)?,
                agent_id: it.get(1)?,
                session_key: it.get(2)?,
                session_id: it.get(3)?,
                occurred_at: timestamp(it.get(4)?).unwrap_or_default(),
                run_id: Some(run_id.to_owned()),
            })
        })?;
        Ok(records.collect::<Result<Vec<_>, _>>()?.iter().any(|record| record.blocks(row)))
    }
}

/// The keys that the metadata may be under, newest scheme first.
fn acp_table_keys(row: &Row) -> Vec<String> {
    let agent = row.agent().unwrap_or_default();
    let encoded = URL_SAFE_NO_PAD.encode(serde_json::json!([agent, row.key]).to_string());
    let unscoped = row.key.strip_prefix(&format!("agent:{agent}:")).unwrap_or(&row.key);
    vec![format!("@acp:v1:{encoded}"), row.key.clone(), format!("@agent:{agent}:{unscoped}")]
}
