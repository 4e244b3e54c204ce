//! Sessions of the Agent Client Protocol, whose runs may live in another process.

use crate::session::{AgentRuntime, Row, split_agent_key};

const DEFAULT_BACKEND: &str = "acpx";
const RESOLVED_FROM_KEY: &str = "session-key";

/// Whether this is an ACP key, as OpenClaw 2026.9.6 reads it.
pub fn is_acp_key(key: &str) -> bool {
    let rest = split_agent_key(key).map_or(key.trim(), |(_, rest)| rest);
    rest.split_once(':').is_some_and(|(kind, _)| kind.eq_ignore_ascii_case("acp"))
}

/// The row with its ACP runtime and model. `None` unless it has both an ACP key and ACP metadata:
/// a key alone is a bridge session, which runs on its ordinary model.
pub(crate) fn overlay(row: &Row) -> Option<Row> {
    let resolved = row.agent_runtime.as_ref().filter(|it| it.source.as_deref() == Some(RESOLVED_FROM_KEY));
    if (resolved.is_none() && row.acp.is_none()) || !is_acp_key(&row.key) {
        return None;
    }
    let stored_backend = row.acp.as_ref().and_then(|acp| acp.backend.as_deref()).map(str::trim);
    let backend = resolved.and_then(|it| it.id.as_deref()).or(stored_backend).filter(|id| !id.is_empty());
    let agent = split_agent_key(&row.key).map_or("acp", |(agent, _)| agent);
    Some(Row {
        agent_runtime: Some(AgentRuntime {
            id: Some(backend.unwrap_or(DEFAULT_BACKEND).to_owned()),
            source: Some(RESOLVED_FROM_KEY.to_owned()),
        }),
        model_provider: Some(DEFAULT_BACKEND.to_owned()),
        model: Some(format!("{}-acp", agent.to_ascii_lowercase())),
        ..row.clone()
    })
}
