//! Finds why a session's runs failed. The audit log does not say, and from 2026.9.6 the conversation does.

use runvitals_status::action::{Action, Command, Outcome};
use runvitals_status::field::{text, value, value_of};
use runvitals_status::session::identity;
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
    idempotency_key: Option<String>,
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
    for message in messages.iter().filter_map(|raw| value_of::<StoredMessage>(raw)) {
        // The content of any other message is what a person or the model said.
        let Some(run_id) = message.idempotency_key.as_deref().and_then(|key| key.strip_suffix(NOTICE)) else {
            continue;
        };
        let error = message.content.iter().flatten().find_map(|part| part.text.as_ref());
        let run = page.runs.iter_mut().find(|run| run.run_id == run_id && run.outcome.is_failure());
        if let Some((run, error)) = run.zip(error) {
            run.error = Some(shortened(error.trim_start_matches(['⚠', '\u{fe0f}', ' '])));
        }
    }
}
