//! The database that all agents share: where their stores are, ACP metadata, and the audit log.

use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use runvitals_status::openclaw::{AuditRecord, RunEvidence, is_acp_key};
use runvitals_status::report::Entry;
use runvitals_status::session::{AcpMetadata, BlockedBy, Row};
use runvitals_status::time::Millis;
use rusqlite::{Connection, OptionalExtension};
use sha2::{Digest, Sha256};

use super::audit;
use super::layout::exists;
use super::stores::Found;
use crate::{Error, sqlite};

const ACP_SESSION: &str = "SELECT backend, session_id, updated_at FROM acp_sessions WHERE session_key = ?1";
/// A database of schema 1 holds no sessions.
const AGENT_DATABASES: &str = "SELECT agent_id, path FROM agent_databases WHERE schema_version > 1";
const LAST_CONFIG: &str = "SELECT config_path FROM config_health_entries ORDER BY updated_at_ms DESC LIMIT 1";
const OPEN_BOOT: &str = "SELECT max(started_at_ms) FROM gateway_boot_lifecycle
    WHERE pid = ?1 AND completed_at_ms IS NULL";
const IMPORT_RECEIPT: &str = "SELECT 1 FROM migration_sources
    WHERE target_table = 'session_nodes' AND source_sha256 = ?1";

#[derive(Default)]
pub(super) struct Shared {
    /// An agent, and the path of a database that it has used. That is relative if it is in the state directory.
    pub agent_databases: Vec<(String, String)>,
    /// The path of the config that OpenClaw last read.
    pub last_config: Option<String>,
    pub is_gateway_running: bool,
    database: Option<Connection>,
    /// `Some` until the runs since then have been looked up.
    booted_at: Option<Millis>,
    unfinished_runs: Vec<AuditRecord>,
    has_acp: bool,
    has_audit: bool,
    has_failed: bool,
}

impl Shared {
    pub fn open(path: Option<&Path>) -> Self {
        path.map_or_else(Self::default, |path| Self::try_open(path).unwrap_or_else(|_| Self::failed()))
    }

    fn try_open(path: &Path) -> Result<Self, Error> {
        if !exists(path)? {
            return Ok(Self::default());
        }
        let holder = sqlite::held_open_by(path);
        let database = sqlite::open(path)?;
        let has = |table| sqlite::has_table(&database, table);
        let mut shared =
            Self { has_acp: has("acp_sessions")?, has_audit: has("audit_events")?, ..Self::default() };
        if has("agent_databases")? {
            let mut query = database.prepare(AGENT_DATABASES)?;
            shared.agent_databases = query.query_map([], |it| it.try_into())?.collect::<Result<_, _>>()?;
        }
        if has("config_health_entries")? {
            shared.last_config = database.query_row(LAST_CONFIG, [], |it| it.get(0)).optional()?;
        }
        // A killed gateway leaves its boot open, and so does a copy. Only a running one holds this very file.
        if holder.is_some() && has("gateway_boot_lifecycle")? {
            shared.booted_at = database.query_row(OPEN_BOOT, [holder], |it| it.get(0))?;
        }
        Ok(Self { is_gateway_running: shared.booted_at.is_some(), database: Some(database), ..shared })
    }

    pub fn has_audit(&self) -> bool {
        self.has_audit
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// An import leaves its JSON store in place while a plugin still needs it, and records a receipt for it.
    pub fn has_imported(&self, json_store: &str) -> bool {
        let digest = hex::encode(Sha256::digest(json_store));
        let has_receipt = |database: &Connection| database.prepare(IMPORT_RECEIPT)?.exists([digest]);
        self.database.as_ref().map(has_receipt) == Some(Ok(true))
    }

    /// The session with all the evidence that the disk has for it.
    pub fn complete(&mut self, found: Found) -> Entry {
        let looked_up = self.acp(&found).and_then(|acp| Ok((acp, self.audited(&found.entry.row)?)));
        // After one failure we stop asking, or each row would wait out the same lock.
        let (acp, audited) = looked_up.inspect_err(|_| *self = Self::failed()).unwrap_or_default();
        let row = found.entry.row;
        Entry::new(Row { acp: row.acp.or(acp), ..row }, RunEvidence { active_at: found.active_at, ..audited })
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

    fn audited(&mut self, row: &Row) -> rusqlite::Result<RunEvidence> {
        let Some(database) = self.database.as_ref().filter(|_| self.has_audit) else {
            return Ok(RunEvidence::default());
        };
        if let Some(boot) = self.booted_at.take() {
            self.unfinished_runs = audit::unfinished_runs(database, boot)?;
        }
        let own_runs = self.unfinished_runs.iter().filter(|run| run.is_about(row));
        Ok(RunEvidence {
            blocked_by: audit::is_blocked(database, row)?.then_some(BlockedBy::Audit),
            unfinished_run_at: own_runs.filter_map(|run| run.occurred_at).max(),
            ..RunEvidence::default()
        })
    }
}

/// The keys that the metadata may be under, newest scheme first.
fn acp_table_keys(row: &Row) -> Vec<String> {
    let agent = row.agent().unwrap_or_default();
    let encoded = URL_SAFE_NO_PAD.encode(serde_json::json!([agent, row.key]).to_string());
    let unscoped = row.key.strip_prefix(&format!("agent:{agent}:")).unwrap_or(&row.key);
    vec![format!("@acp:v1:{encoded}"), row.key.clone(), format!("@agent:{agent}:{unscoped}")]
}
