//! The database that all agents share: where their stores are, and what it adds to each session.

use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use runvitals_status::action::Request;
use runvitals_status::openclaw::{AuditRecord, RunEvidence, is_acp_key};
use runvitals_status::report::Entry;
use runvitals_status::session::{AcpMetadata, BlockedBy, Row};
use runvitals_status::time::Millis;
use rusqlite::{Connection, OptionalExtension};
use sha2::{Digest, Sha256};

use super::audit;
use super::boot::Boot;
use super::layout::exists;
use super::liveness::{AcpTurn, Records};
use super::stores::Found;
use super::subagents::Subagents;
use crate::{Error, sqlite};

const ACP_SESSION: &str = "SELECT backend, session_id, updated_at FROM acp_sessions WHERE session_key = ?1";
const ACP_STATE: &str = "SELECT state FROM acp_sessions WHERE session_key = ?1";
/// A database of schema 1 holds no sessions.
const AGENT_DATABASES: &str = "SELECT agent_id, path FROM agent_databases WHERE schema_version > 1";
const LAST_CONFIG: &str = "SELECT config_path FROM config_health_entries ORDER BY updated_at_ms DESC LIMIT 1";
const IMPORT_RECEIPT: &str = "SELECT 1 FROM migration_sources
    WHERE target_table = 'session_nodes' AND source_sha256 = ?1";

#[derive(Default)]
pub(super) struct Shared {
    /// An agent, and the path of a database that it has used. That is relative if it is in the state directory.
    pub agent_databases: Vec<(String, String)>,
    /// The path of the config that OpenClaw last read.
    pub last_config: Option<String>,
    pub boot: Boot,
    database: Option<Connection>,
    /// Looked up when the first session needs them.
    runs: Option<Runs>,
    has_acp: bool,
    has_acp_state: bool,
    has_audit: bool,
    /// Why it could not be read.
    failure: Option<String>,
}

#[derive(Default)]
struct Runs {
    unfinished: Vec<AuditRecord>,
    subagents: Subagents,
}

impl Shared {
    pub fn open(path: Option<&Path>) -> Self {
        path.map_or_else(Self::default, |path| {
            Self::try_open(path).unwrap_or_else(|cause| Self::failed(&cause))
        })
    }

    fn try_open(path: &Path) -> Result<Self, Error> {
        if !exists(path)? {
            return Ok(Self::default());
        }
        let (holder, is_in_use) = (sqlite::held_open_by(path), sqlite::is_in_use(path));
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
        shared.has_acp_state = sqlite::has_column(&database, "acp_sessions", "state")?;
        shared.boot = Boot::read(&database, holder, is_in_use)?;
        Ok(Self { database: Some(database), ..shared })
    }

    /// `None` also if there is no such database.
    pub fn query<T>(
        &self,
        read: impl FnOnce(&Connection) -> Result<Option<T>, Error>,
    ) -> Result<Option<T>, Error> {
        match &self.failure {
            Some(cause) => Err(Error::Sqlite(cause.clone())),
            None => self.database.as_ref().map_or(Ok(None), read),
        }
    }

    pub fn has_audit(&self) -> bool {
        self.has_audit
    }

    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    /// An import leaves its JSON store in place while a plugin still needs it, and records a receipt for it.
    pub fn has_imported(&self, json_store: &str) -> bool {
        let digest = hex::encode(Sha256::digest(json_store));
        let has_receipt = |database: &Connection| database.prepare(IMPORT_RECEIPT)?.exists([digest]);
        self.database.as_ref().map(has_receipt) == Some(Ok(true))
    }

    /// The session with all the evidence that the disk has for it.
    pub fn complete(&mut self, found: Found, requests: &[Request]) -> Entry {
        let looked_up = self.acp(&found).and_then(|acp| Ok((acp, self.audited(&found.entry.row)?)));
        // After one failure we stop asking, or each row would wait out the same lock.
        let (acp, audited) = looked_up.inspect_err(|cause| *self = Self::failed(cause)).unwrap_or_default();
        let (acp, acp_turn) = acp.unzip();
        let mut row = found.entry.row;
        row.acp = row.acp.or(acp.map(Box::new));

        let asked_at = requests.iter().filter(|it| it.holds_up(&row)).map(|it| it.created_at).max();
        let mut evidence = RunEvidence {
            active_at: found.active_at,
            owed_reply: found.entry.owed_reply.map(Box::new),
            awaits_approval: asked_at.is_some(),
            known_live: row.says_running()
                && !row.has_recorded_end()
                && self.boot.is_current(asked_at.flatten()),
            ..audited
        };
        if let Some(Runs { subagents, .. }) = &self.runs {
            Records { boot: self.boot, subagents, acp_turn: acp_turn.flatten() }
                .apply(&mut row, &mut evidence);
        }
        Entry::new(row, evidence)
    }

    fn failed(cause: &dyn std::fmt::Display) -> Self {
        Self { failure: Some(cause.to_string()), ..Self::default() }
    }

    fn acp(&self, found: &Found) -> rusqlite::Result<Option<(AcpMetadata, Option<AcpTurn>)>> {
        let (entry, row) = (&found.entry, &found.entry.row);
        let Some(database) = self.database.as_ref().filter(|_| self.has_acp && is_acp_key(&row.key)) else {
            return Ok(None);
        };
        for key in acp_table_keys(row) {
            let columns = |it: &rusqlite::Row| it.try_into();
            let stored: Option<(Option<String>, Option<String>, Option<Millis>)> =
                database.prepare_cached(ACP_SESSION)?.query_row([&key], columns).optional()?;
            let Some((backend, owner, updated_at)) = stored else { continue };
            // A reset on 2026.9.6 keeps the session id, so older metadata is told apart by its time.
            let is_recent = !found.is_from_database || updated_at >= entry.session_started_at;
            if owner.is_none() || owner == entry.lifecycle_revision || (owner == row.session_id && is_recent)
            {
                let state =
                    || database.prepare_cached(ACP_STATE)?.query_row([&key], |it| it.get(0)).optional();
                let state: Option<String> = if self.has_acp_state { state()?.flatten() } else { None };
                let is_running = match state.as_deref() {
                    Some("running") => Some(true),
                    Some("idle" | "error") => Some(false),
                    _ => None,
                };
                let turn = is_running.map(|is_running| AcpTurn { is_running, updated_at });
                return Ok(Some((AcpMetadata { backend }, turn)));
            }
        }
        Ok(None)
    }

    fn audited(&mut self, row: &Row) -> rusqlite::Result<RunEvidence> {
        let Some(database) = &self.database else { return Ok(RunEvidence::default()) };
        if self.runs.is_none() {
            let since = self.boot.running_since.filter(|_| self.has_audit);
            let unfinished = since.map_or(Ok(vec![]), |boot| audit::unfinished_runs(database, boot))?;
            self.runs = Some(Runs { unfinished, subagents: Subagents::read(database)? });
        }
        let own_runs = self.runs.iter().flat_map(|runs| &runs.unfinished).filter(|run| run.is_about(row));
        Ok(RunEvidence {
            blocked_by: (self.has_audit && audit::is_blocked(database, row)?).then_some(BlockedBy::Audit),
            failure: if self.has_audit { audit::streak(database, row)? } else { None },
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
