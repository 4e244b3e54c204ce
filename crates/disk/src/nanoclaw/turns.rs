//! The rows that a session's turns leave: what was taken, what was sent, and what became of it.

use runvitals_status::nanoclaw::{Streak, Take, Turns};
use runvitals_status::time::Millis;
use rusqlite::Connection;

use super::columns::{Table, number, text, time};
use crate::Error;

/// Bounds how long a read holds up the writer.
const NEWEST: &str = "ORDER BY rowid DESC LIMIT 500";
/// SQLite looks at the text, and gives us only yes or no.
const IS_ERROR_TEXT: &str =
    "CASE WHEN json_valid(content) THEN substr(json_extract(content, '$.text'), 1, 7) = 'Error: ' END";

/// The container's half, which names rows of the host's database.
pub(super) struct Trail {
    announced_at: Option<Millis>,
    taken: Vec<(String, Millis)>,
    /// The newest first. `None` if the file does not record what is sent.
    sent: Option<Vec<Outgoing>>,
}

struct Outgoing {
    id: String,
    at: Millis,
    not_before: Option<Millis>,
    /// A request to the host, which no person sees.
    is_system: bool,
    is_reply: bool,
    is_error: bool,
}

impl Trail {
    pub fn read(outbound: &Connection, acks: &Table) -> Result<Self, Error> {
        let completed = format!("WHERE status = 'completed' {NEWEST}");
        let taken =
            acks.select(&["message_id", "status_changed"], &completed, |it| text(it, 0).zip(time(it, 1)))?;
        let stored = Table::probe(outbound, "session_state")?.select(&["key", "updated_at"], "", |it| {
            time(it, 1).filter(|_| text(it, 0).is_some_and(|key| key.starts_with("continuation")))
        })?;
        Ok(Self {
            announced_at: stored.into_iter().max().flatten(),
            taken: taken.into_iter().flatten().collect(),
            sent: read_outgoing(outbound)?,
        })
    }

    /// Adds the host's half. Also says whether the files show deliveries.
    pub fn complete(self, inbound: &Connection) -> Result<(Turns, bool), Error> {
        // Without what was sent, every message would look unanswered.
        let Some(sent) = self.sent else { return Ok((Turns::default(), false)) };
        let mut turns = Turns {
            announced_at: self.announced_at,
            takes: takes(inbound, &self.taken)?,
            sent_at: sent.iter().map(|row| row.at).max(),
            replied_at: sent.iter().filter(|row| row.is_reply).map(|row| row.at).max(),
            errors: Streak::of(sent.iter().take_while(|row| row.is_error).map(|row| row.at)),
            ..Turns::default()
        };
        let delivered = Table::probe(inbound, "delivered")?;
        if !delivered.has("message_out_id") {
            return Ok((turns, false));
        }
        let (mut lost, mut unsent) = (vec![], vec![]);
        for row in sent.iter().filter(|row| !row.is_system) {
            let has_failed = |it: &rusqlite::Row| text(it, 0).as_deref() == Some("failed");
            let due_at = row.at.max(row.not_before.unwrap_or(0));
            match delivered.find("message_out_id", &row.id, &["status"], has_failed)? {
                Some(false) => break,
                Some(true) => lost.push(due_at),
                None => unsent.push(due_at),
            }
        }
        (turns.lost, turns.unsent) = (Streak::of(lost), Streak::of(unsent));
        Ok((turns, true))
    }
}

fn read_outgoing(outbound: &Connection) -> Result<Option<Vec<Outgoing>>, Error> {
    let table = Table::probe(outbound, "messages_out")?;
    if !["id", "timestamp", "in_reply_to"].iter().all(|column| table.has(column)) {
        return Ok(None);
    }
    let columns = table.list(&["id", "timestamp", "deliver_after", "kind", "in_reply_to"]);
    let is_error_text = if table.has("content") { IS_ERROR_TEXT } else { "NULL" };
    let rows = table.select_list(&format!("{columns}, {is_error_text}"), NEWEST, |it| {
        let (kind, is_answer) = (text(it, 3), text(it, 4).is_some());
        let [is_system, is_chat] = ["system", "chat"].map(|word| kind.as_deref() == Some(word));
        Some(Outgoing {
            id: text(it, 0)?,
            at: time(it, 1)?,
            not_before: time(it, 2),
            is_system,
            is_reply: is_chat && is_answer,
            is_error: is_chat && !is_answer && number(it, 5) == Some(1),
        })
    })?;
    Ok(Some(rows.into_iter().flatten().collect()))
}

fn takes(inbound: &Connection, taken: &[(String, Millis)]) -> Result<Vec<Take>, Error> {
    let messages = Table::probe(inbound, "messages_in")?;
    let mut takes = vec![];
    for (id, at) in taken {
        let take = messages.find("id", id, &["kind", "trigger"], |it| {
            let kind = text(it, 0).unwrap_or_default();
            let is_chat = kind.starts_with("chat") && number(it, 1) != Some(0);
            (kind != "system").then_some(Take { at: *at, is_chat })
        })?;
        takes.extend(take.flatten());
    }
    takes.sort_by_key(|take| (take.at, take.is_chat));
    Ok(takes)
}
