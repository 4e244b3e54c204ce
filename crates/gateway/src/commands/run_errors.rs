//! Finds why a session's runs failed. The audit log does not say, and the conversation does.

use runvitals_status::action::{Action, Command, Outcome};
use runvitals_status::field::{text, timestamp, value, value_of};
use runvitals_status::session::identity;
use runvitals_status::time::{Millis, SECOND};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::past_runs::shortened;
use crate::connection::frame::Frame;

pub(super) const METHOD: &str = "chat.history";
const MESSAGES_READ: usize = 100;
const MESSAGE_LENGTH: usize = 1000;
/// Ends the key of a message that the gateway itself wrote to tell of a failure. The run's id comes before it.
const NOTICE: &str = ":terminal-error";

#[derive(Deserialize)]
struct Conversation {
    messages: Vec<Box<RawValue>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct StoredMessage {
    #[serde(deserialize_with = "text")]
    stop_reason: Option<String>,
    #[serde(deserialize_with = "text")]
    error_message: Option<String>,
    #[serde(deserialize_with = "text")]
    idempotency_key: Option<String>,
    #[serde(deserialize_with = "timestamp")]
    timestamp: Option<Millis>,
    #[serde(deserialize_with = "value")]
    content: Option<Vec<ContentPart>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ContentPart {
    #[serde(deserialize_with = "text")]
    text: Option<String>,
}

/// Only for the newest page of one session, and only if a run on it failed.
pub(super) fn are_wanted(command: &Command, page: &Outcome) -> bool {
    let is_newest_of_session =
        command.action == Action::Runs && !command.target.is_empty() && command.cursor.is_none();
    is_newest_of_session && page.runs.iter().any(|run| run.outcome.is_failure())
}

pub(super) fn params(Command { target, agent_id, .. }: &Command) -> Value {
    let mut params = json!({"sessionKey": target, "limit": MESSAGES_READ, "maxChars": MESSAGE_LENGTH});
    if identity(target, agent_id.as_deref()) != *target {
        params["agentId"] = json!(agent_id);
    }
    params
}

/// A conversation that cannot be read costs only the errors.
pub(super) fn add_to(page: &mut Outcome, reply: Option<&Frame>) {
    let Some(Conversation { messages }) = reply.and_then(Frame::payload) else { return };
    let messages = messages.iter().filter_map(|raw| value_of::<StoredMessage>(raw));
    for message in messages.filter(|it| it.stop_reason.as_deref() == Some("error")) {
        let run_id = message.idempotency_key.as_deref().and_then(|key| key.strip_suffix(NOTICE));
        // The content of any other message is what the model had said by then.
        let notice =
            run_id.and_then(|_| message.content.iter().flatten().find_map(|part| part.text.as_ref()));
        let Some(error) = notice.or(message.error_message.as_ref()) else { continue };
        let run = page.runs.iter_mut().find(|run| match run_id {
            Some(id) => run.run_id == id,
            None => {
                let at = message.timestamp;
                run.started_at.is_some() && at >= run.started_at && at <= run.ended_at.map(|end| end + SECOND)
            }
        });
        if let Some(run) = run.filter(|run| run.outcome.is_failure()) {
            run.error = Some(shortened(error.trim_start_matches(['⚠', '\u{fe0f}', ' '])));
        }
    }
}
