//! How a command ended, by the gateway's reply to its last call.

use runvitals_status::action::{Command, Ending, Message, Outcome};
use runvitals_status::field::{text, value};
use serde::Deserialize;

use super::{past_runs, services};
use crate::connection::frame::{CallError, Frame};

#[derive(Default, Deserialize)]
#[serde(default)]
struct CommandReply {
    #[serde(deserialize_with = "text")]
    status: Option<String>,
    deleted: Option<bool>,
    applied: Option<bool>,
    previews: Vec<CommandReply>,
    items: Vec<Message>,
    /// The run that a recovered session starts.
    #[serde(deserialize_with = "value")]
    continuation: Option<Continuation>,
}

#[derive(Deserialize)]
struct Continuation {
    error: Option<CallError>,
}

pub(super) fn outcome_of(command: &Command, frame: &Frame) -> Outcome {
    if let Some(refusal) = frame.refusal() {
        return Outcome { detail: refusal.message, ..Ending::Refused.into() };
    }
    if command.action.reads_runs() {
        return past_runs::outcome(command, frame);
    }
    if services::look_method(command.action).is_some() {
        return services::outcome(frame);
    }
    let mut reply: CommandReply = frame.payload().unwrap_or_default();
    match (reply.previews.pop(), reply.status.as_deref(), reply.deleted.or(reply.applied)) {
        (Some(preview), ..) => match preview.status.as_deref() {
            None | Some("ok" | "empty") => Outcome { messages: preview.items, ..Ending::Done.into() },
            Some("error") => Ending::Refused.into(),
            Some(_) => Ending::Unavailable.into(),
        },
        (None, Some("no-active-run"), _) => Ending::RunEnded.into(),
        (None, _, Some(false)) => Ending::Gone.into(),
        _ => match reply.continuation.and_then(|it| it.error) {
            Some(error) => Outcome { detail: error.message, ..Ending::NotResumed.into() },
            None => Ending::Done.into(),
        },
    }
}
