//! One session's files. Its databases are in DELETE mode, where a reader holds up the writer, so each is opened
//! alone, for a few short queries, and only when it has changed. No query selects a message's text.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use runvitals_status::nanoclaw::{Ack, Inbound, Progress, State};
use runvitals_status::time::{Millis, timestamp};
use rusqlite::{Connection, OptionalExtension};

use super::columns::{Table, number, text, time};
use crate::{Error, FileState, file_state, sqlite};

const INBOUND: &str = "inbound.db";
const OUTBOUND: &str = "outbound.db";
const HEARTBEAT: &str = ".heartbeat";
pub(super) const FILES: [&str; 3] = [INBOUND, OUTBOUND, HEARTBEAT];
/// Some file systems keep coarse times, so a file this fresh could change again and look the same.
const SETTLES_IN: Duration = Duration::from_secs(2);

/// What the two databases held when they were last read.
#[derive(Default)]
pub(super) struct SessionFiles {
    read_as: Option<[FileState; 2]>,
    messages: Vec<Inbound>,
    tool: Tool,
}

/// Its name, and its declared timeout.
type Tool = (Option<String>, Option<Millis>);

impl SessionFiles {
    /// Adds what the files say to `state`.
    pub fn read(&mut self, dir: &Path, state: &mut State, patience: Duration) -> Result<(), Error> {
        let states = [INBOUND, OUTBOUND].map(|name| file_state(&dir.join(name)));
        let outcome = if self.read_as == Some(states) { Ok(()) } else { self.refresh(dir, states, patience) };
        // After the claims, so that a heartbeat which answers one is not missed.
        state.heartbeat_at = heartbeat(&dir.join(HEARTBEAT))?;
        outcome?;
        (state.messages, (state.tool, state.tool_timeout_ms)) = (self.messages.clone(), self.tool.clone());
        Ok(())
    }

    fn refresh(&mut self, dir: &Path, states: [FileState; 2], patience: Duration) -> Result<(), Error> {
        let has_settled =
            |state: &FileState| state.is_some_and(|(_, at)| at + SETTLES_IN < SystemTime::now());
        let read_as = states.iter().all(has_settled).then_some(states);
        let messages = briefly(dir, INBOUND, patience, read_inbound)?;
        let (messages, tool) =
            briefly(dir, OUTBOUND, patience, |database| read_outbound(database, messages))?;
        *self = Self { read_as, messages, tool };
        Ok(())
    }
}

fn briefly<T>(
    dir: &Path,
    name: &str,
    patience: Duration,
    read: impl FnOnce(&Connection) -> Result<T, Error>,
) -> Result<T, Error> {
    let outcome = sqlite::open(&dir.join(name)).and_then(|mut database| {
        database.busy_timeout(patience)?;
        // One transaction waits for the writer once, and not before every query.
        read(&*database.transaction()?)
    });
    outcome.map_err(|cause| Error::In { path: name.into(), cause: Box::new(cause) })
}

/// The pending messages by id, and the newest one if it has failed.
fn read_inbound(database: &Connection) -> Result<BTreeMap<String, Inbound>, Error> {
    let table = Table::probe(database, "messages_in")?.require(&["id", "status"])?;
    // Context that came later does not make up for a failure.
    let wakes = if table.has("trigger") { "WHERE \"trigger\" IS NOT 0" } else { "" };
    let newest = format!("SELECT rowid FROM messages_in {wakes} ORDER BY rowid DESC LIMIT 1");
    let matters = format!("WHERE status = 'pending' OR (status = 'failed' AND rowid = ({newest}))");
    let columns = ["id", "status", "trigger", "tries", "timestamp", "process_after"];
    let messages = table.select(&columns, &matters, |it| {
        let message = Inbound {
            progress: if text(it, 1).as_deref() == Some("failed") {
                Progress::Failed
            } else {
                Progress::Pending
            },
            // The host never finds a message due whose time it cannot read.
            wakes: number(it, 2) != Some(0) && text(it, 5).is_some() == time(it, 5).is_some(),
            tries: number(it, 3).and_then(|tries| tries.try_into().ok()).unwrap_or(0),
            received_at: time(it, 4),
            not_before: time(it, 5),
            ..Inbound::default()
        };
        (text(it, 0).unwrap_or_default(), message)
    })?;
    Ok(messages.into_iter().collect())
}

fn read_outbound(
    database: &Connection,
    mut by_id: BTreeMap<String, Inbound>,
) -> Result<(Vec<Inbound>, Tool), Error> {
    let acks =
        Table::probe(database, "processing_ack")?.require(&["message_id", "status", "status_changed"])?;
    let open = "WHERE status = 'processing' ORDER BY rowid";
    let claims = acks.select(&["message_id", "status_changed"], open, |it| (text(it, 0), time(it, 1)))?;
    let claimed = |(id, claimed_at): (Option<String>, _)| {
        let message = id.and_then(|id| by_id.remove(&id)).unwrap_or_default();
        Inbound { ack: Some(Ack::Claimed), claimed_at, ..message }
    };
    let mut messages: Vec<_> = claims.into_iter().map(claimed).collect();

    let mut ack_of = database.prepare("SELECT 1 FROM processing_ack WHERE message_id = ?1")?;
    for (id, message) in by_id.into_iter().filter(|(_, message)| message.wakes) {
        let ack = ack_of.query_row([id], |_| Ok(Ack::Finished)).optional()?;
        messages.push(Inbound { ack, ..message });
    }
    let columns = ["current_tool", "tool_declared_timeout_ms"];
    let tools =
        Table::probe(database, "container_state")?.select(&columns, "", |it| (text(it, 0), number(it, 1)))?;
    Ok((messages, tools.into_iter().next().unwrap_or_default()))
}

fn heartbeat(path: &Path) -> Result<Option<Millis>, Error> {
    let touched = match path.metadata() {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        metadata => metadata?.modified()?,
    };
    let millis = touched.duration_since(UNIX_EPOCH).map_err(io::Error::other)?.as_secs_f64() * 1000.0;
    Ok(timestamp(millis.round()).unwrap_or_default())
}
