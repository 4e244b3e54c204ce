//! One session's files. Its databases are in DELETE mode, where a reader holds up the writer, so each is opened
//! alone, for a few short queries, and only when it has changed. No query selects a message's text.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use runvitals_status::nanoclaw::{Ack, Inbound, Progress, State, Turns};
use runvitals_status::time::{Millis, timestamp};
use rusqlite::Connection;

use super::columns::{Table, number, text, time};
use super::turns::Trail;
use crate::{Error, FileState, file_state, sqlite};

const INBOUND: &str = "inbound.db";
const OUTBOUND: &str = "outbound.db";
const HEARTBEAT: &str = ".heartbeat";
pub(super) const FILES: [&str; 3] = [INBOUND, OUTBOUND, HEARTBEAT];
/// Some file systems keep coarse times, so a file this fresh could change again and look the same.
const SETTLES_IN: Duration = Duration::from_secs(2);
/// The task goes on: its series has a later row, or a series that began later has the same schedule.
const HAS_SUCCESSOR: &str = "EXISTS (SELECT 1 FROM messages_in later WHERE later.rowid > messages_in.rowid
    AND (later.series_id = messages_in.series_id OR (later.recurrence = messages_in.recurrence
        AND (SELECT min(rowid) FROM messages_in WHERE series_id = later.series_id) > messages_in.rowid)))";

/// What the two databases held when they were last read.
#[derive(Default)]
pub(super) struct SessionFiles {
    read_as: Option<[FileState; 2]>,
    messages: Vec<Inbound>,
    tool: Tool,
    turns: Turns,
    pub layout: Layout,
}

#[derive(Default)]
struct Tool {
    name: Option<String>,
    timeout: Option<Millis>,
    started_at: Option<Millis>,
}

/// What the release that wrote the files records.
#[derive(Clone, Copy, Default)]
pub(super) struct Layout {
    pub has_deliveries: bool,
    pub has_tasks: bool,
    /// It has all that 2.0.64 has.
    pub is_recent: bool,
}

impl SessionFiles {
    /// Adds what the files say to `state`.
    pub fn read(&mut self, dir: &Path, state: &mut State, patience: Duration) -> Result<(), Error> {
        let states = [INBOUND, OUTBOUND].map(|name| file_state(&dir.join(name)));
        let outcome = if self.read_as == Some(states) { Ok(()) } else { self.refresh(dir, states, patience) };
        // After the claims, so that a heartbeat which answers one is not missed.
        state.heartbeat_at = heartbeat(&dir.join(HEARTBEAT))?;
        outcome?;
        state.messages = self.messages.clone();
        (state.tool, state.tool_timeout_ms) = (self.tool.name.clone(), self.tool.timeout);
        let turns = Turns { tool_started_at: self.tool.started_at, ..self.turns.clone() };
        state.turns = Some(turns.trimmed(state.heartbeat_at));
        Ok(())
    }

    fn refresh(&mut self, dir: &Path, states: [FileState; 2], patience: Duration) -> Result<(), Error> {
        let has_settled =
            |state: &FileState| state.is_some_and(|(_, at)| at + SETTLES_IN < SystemTime::now());
        let read_as = states.iter().all(has_settled).then_some(states);
        let messages = briefly(dir, INBOUND, patience, read_inbound)?;
        let (messages, tool, trail) =
            briefly(dir, OUTBOUND, patience, |database| read_outbound(database, messages))?;
        // Each file names rows of the other, and to hold both open would hold up both writers.
        let (turns, layout) = briefly(dir, INBOUND, patience, |database| {
            let (turns, has_deliveries) = trail.complete(database)?;
            let table = Table::probe(database, "messages_in")?;
            let is_recent = has_deliveries && table.has("on_wake");
            Ok((turns, Layout { has_deliveries, has_tasks: table.has("recurrence"), is_recent }))
        })?;
        *self = Self { read_as, messages, tool, turns, layout };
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

/// By id: the pending messages, the newest one if it has failed, and the failures that ended a recurring task.
fn read_inbound(database: &Connection) -> Result<BTreeMap<String, Inbound>, Error> {
    let table = Table::probe(database, "messages_in")?.require(&["id", "status"])?;
    let [kind, trigger, recurrence] = ["kind", "trigger", "recurrence"].map(|column| table.list(&[column]));
    // No turn takes a `system` row, such as a late answer to a question.
    let is_for_turn = format!("{kind} IS NOT 'system'");
    // Context that came later does not make up for a failure.
    let newest = format!(
        "SELECT rowid FROM messages_in WHERE {is_for_turn} AND {trigger} IS NOT 0 ORDER BY rowid DESC LIMIT 1"
    );
    let goes_on = if table.has("series_id") && table.has("recurrence") { HAS_SUCCESSOR } else { "0" };
    let still_matters = format!("rowid = ({newest}) OR ({recurrence} <> '' AND NOT {goes_on})");
    let matters =
        format!("WHERE {is_for_turn} AND (status = 'pending' OR (status = 'failed' AND ({still_matters})))");
    let columns = ["id", "status", "trigger", "tries", "timestamp", "process_after", "recurrence"];
    let messages = table.select(&columns, &matters, |it| {
        let message = Inbound {
            progress: if text(it, 1).as_deref() == Some("failed") {
                Progress::Failed
            } else {
                Progress::Pending
            },
            // The host never finds a message due whose time it cannot read.
            wakes: number(it, 2) != Some(0) && text(it, 5).is_some() == time(it, 5).is_some(),
            recurs: text(it, 6).is_some(),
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
) -> Result<(Vec<Inbound>, Tool, Trail), Error> {
    let acks =
        Table::probe(database, "processing_ack")?.require(&["message_id", "status", "status_changed"])?;
    let open = "WHERE status = 'processing' ORDER BY rowid";
    let claims = acks.select(&["message_id", "status_changed"], open, |it| (text(it, 0), time(it, 1)))?;
    let claimed = |(id, claimed_at): (Option<String>, _)| {
        let message = id.and_then(|id| by_id.remove(&id)).unwrap_or_default();
        Inbound { ack: Some(Ack::Claimed), claimed_at, ..message }
    };
    let mut messages: Vec<_> = claims.into_iter().map(claimed).collect();

    for (id, message) in by_id.into_iter().filter(|(_, message)| message.wakes) {
        let ack = acks.find("message_id", &id, &["status"], |_| Ack::Finished)?;
        messages.push(Inbound { ack, ..message });
    }
    let columns = ["current_tool", "tool_declared_timeout_ms", "tool_started_at"];
    let tools = Table::probe(database, "container_state")?.select(&columns, "", |it| Tool {
        name: text(it, 0),
        timeout: number(it, 1),
        started_at: time(it, 2),
    })?;
    Ok((messages, tools.into_iter().next().unwrap_or_default(), Trail::read(database, &acks)?))
}

fn heartbeat(path: &Path) -> Result<Option<Millis>, Error> {
    let touched = match path.metadata() {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        metadata => metadata?.modified()?,
    };
    let millis = touched.duration_since(UNIX_EPOCH).map_err(io::Error::other)?.as_secs_f64() * 1000.0;
    Ok(timestamp(millis.round()).unwrap_or_default())
}
