//! The approvals that a gateway has stored, from 2026.8. What they ask for can hold a secret, and is not read.

use runvitals_status::action::{Request, RequestKind};
use runvitals_status::session::listed_key;
use runvitals_status::time::Millis;
use rusqlite::Connection;

use crate::{Error, sqlite};

const PENDING: &str =
    "SELECT approval_id, kind, source_session_key, source_agent_id, created_at_ms, expires_at_ms
    FROM operator_approvals WHERE status = 'pending' AND expires_at_ms > ?1 ORDER BY created_at_ms";

/// `None` if it has no table for them.
pub(super) fn pending(database: &Connection, now: Millis) -> Result<Option<Vec<Request>>, Error> {
    if !sqlite::has_table(database, "operator_approvals")? {
        return Ok(None);
    }
    let request = |it: &rusqlite::Row| {
        Ok(Request {
            id: it.get(0)?,
            kind: if it.get::<_, String>(1)? == "exec" { RequestKind::Command } else { RequestKind::Plugin },
            source: None,
            key: it.get::<_, Option<String>>(2)?.map(|key| listed_key(&key).to_owned()),
            agent_id: it.get(3)?,
            created_at: it.get(4)?,
            expires_at: it.get(5)?,
            subject: None,
            detail: None,
            host: None,
            node_id: None,
            warnings: vec![],
            actions: vec![],
            questions: vec![],
        })
    };
    Ok(Some(database.prepare(PENDING)?.query_map([now], request)?.collect::<Result<_, _>>()?))
}
