//! What the gateway's events say about sessions. Message text is never decoded or kept, and of a tool call only a hash.

use std::hash::{DefaultHasher, Hash, Hasher};

use runvitals_status::field::{text, timestamp, value, value_of};
use runvitals_status::openclaw::{RunEvent, RunSignal, ToolCall};
use runvitals_status::session::listed_key;
use runvitals_status::time::Millis;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::announced::AnnouncedRow;
use super::relayed::{Route, RunEventLog};
use crate::sessions::evidence::SessionEvent;

pub(super) enum GatewayEvent {
    Session {
        /// The key of the row that lists the session.
        key: String,
        agent_id: Option<String>,
        event: Option<SessionEvent>,
        row_changed: bool,
        row: Option<Box<AnnouncedRow>>,
    },
    /// Sessions changed, and the gateway did not say which.
    SomethingChanged,
    /// An event that matters could not be read.
    Garbled,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct EventPayload<'a> {
    #[serde(deserialize_with = "text")]
    session_key: Option<String>,
    #[serde(deserialize_with = "text")]
    agent_id: Option<String>,
    #[serde(deserialize_with = "text")]
    session_id: Option<String>,
    #[serde(deserialize_with = "text")]
    run_id: Option<String>,
    #[serde(deserialize_with = "text")]
    client_run_id: Option<String>,
    #[serde(deserialize_with = "text")]
    stream: Option<String>,
    #[serde(deserialize_with = "text")]
    phase: Option<String>,
    #[serde(deserialize_with = "text")]
    state: Option<String>,
    #[serde(deserialize_with = "timestamp")]
    ts: Option<Millis>,
    /// Counts the events of one run.
    #[serde(deserialize_with = "value")]
    seq: Option<u64>,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
    #[serde(deserialize_with = "value")]
    message: Option<TranscriptEntry>,
    #[serde(borrow)]
    session: Option<&'a RawValue>,
    #[serde(borrow)]
    ancestor_sessions: Option<&'a RawValue>,
}

/// The `data` of any stream but `lifecycle`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct StreamData<'a> {
    #[serde(deserialize_with = "text")]
    phase: Option<String>,
    #[serde(deserialize_with = "text")]
    name: Option<String>,
    #[serde(deserialize_with = "text")]
    tool_call_id: Option<String>,
    #[serde(borrow)]
    args: Option<&'a RawValue>,
    #[serde(borrow)]
    result: Option<&'a RawValue>,
    #[serde(borrow)]
    delta: Option<&'a RawValue>,
}

/// The rest of a result holds details that the model does not see, such as how long the call took.
#[derive(Deserialize)]
struct ToolResult<'a> {
    #[serde(borrow)]
    content: &'a RawValue,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct TranscriptEntry {
    role: Option<String>,
    stop_reason: Option<String>,
}

/// `gateway_now` dates the events that carry no time.
pub(super) fn interpret(
    name: &str,
    payload: &str,
    route: Route,
    log: Option<&mut RunEventLog>,
    gateway_now: Millis,
) -> Option<GatewayEvent> {
    if !matches!(name, "agent" | "chat" | "session.tool" | "session.message" | "sessions.changed") {
        return None;
    }
    let Ok(mut payload) = serde_json::from_str::<EventPayload>(payload) else {
        return (route == Route::Socket).then_some(GatewayEvent::Garbled);
    };
    if let ("agent" | "session.tool", Some(log), Some(run_id)) = (name, log, &payload.run_id) {
        let run = log.run(run_id);
        payload.session_key = run.session_key(payload.session_key);
        if run.is_repeat(route, payload.stream.as_deref(), payload.ts.zip(payload.seq)) {
            return None;
        }
    }
    let row_changed = name == "sessions.changed";
    let Some(key) = payload.session_key else { return row_changed.then_some(GatewayEvent::SomethingChanged) };

    let is_lifecycle = payload.stream.as_deref() == Some("lifecycle");
    let signal = match (name, payload.phase.as_deref()) {
        ("agent", _) if is_lifecycle => payload.data.and_then(value_of).map(RunSignal::Lifecycle),
        ("agent" | "session.tool", _) => Some(stream_signal(payload.stream.as_deref(), payload.data)),
        ("chat", _) if payload.state.as_deref() == Some("delta") => Some(RunSignal::Progress),
        // These are all that a channel's run tells everyone. They can trail its `agent` events, so a late
        // `start` must not count as a retry.
        ("sessions.changed", Some("start")) => Some(RunSignal::Started),
        ("sessions.changed", Some("end" | "error")) => Some(RunSignal::Ended),
        _ => None,
    };
    let at = payload.ts.unwrap_or(gateway_now);
    let event = match (signal, payload.client_run_id.or(payload.run_id)) {
        (Some(signal), Some(run_id)) => {
            Some(SessionEvent::Run(Box::new(RunEvent { run_id, session_id: payload.session_id, at, signal })))
        }
        // A patch or a restart changes a row without any work being done.
        _ if row_changed => None,
        _ if name == "session.message" && payload.message.is_none_or(|entry| entry.is_work()) => {
            Some(SessionEvent::Progress(at))
        }
        _ => Some(SessionEvent::Activity(at)),
    };
    Some(GatewayEvent::Session {
        key: listed_key(&key).to_owned(),
        agent_id: payload.agent_id,
        event,
        row_changed,
        row: AnnouncedRow::decode(payload.session.filter(|_| row_changed), payload.ancestor_sessions),
    })
}

fn stream_signal(stream: Option<&str>, data: Option<&RawValue>) -> RunSignal {
    let data: StreamData = data.and_then(|data| serde_json::from_str(data.get()).ok()).unwrap_or_default();
    let call = |content: Option<&RawValue>| {
        let mut hasher = DefaultHasher::new();
        content.map(RawValue::get).hash(&mut hasher);
        let (id, name) =
            (data.tool_call_id.clone().unwrap_or_default(), data.name.clone().unwrap_or_default());
        ToolCall { id, name, digest: hasher.finish() }
    };
    match (stream.unwrap_or_default(), data.phase.as_deref()) {
        ("tool", Some("start")) => RunSignal::ToolStarted(call(data.args)),
        ("tool", Some("result")) => {
            let shown = data.result.and_then(|result| serde_json::from_str::<ToolResult>(result.get()).ok());
            RunSignal::ToolEnded(call(shown.map(|result| result.content).or(data.result)))
        }
        ("run_status", Some("retrying")) => RunSignal::Retrying,
        ("run_status" | "error", _) => RunSignal::Alive,
        // Before a retry, the gateway takes back what the failed attempt wrote.
        ("assistant", _) if data.delta.is_some_and(|delta| delta.get() == r#""""#) => RunSignal::Alive,
        ("assistant" | "thinking" | "usage", _) => RunSignal::Output,
        _ => RunSignal::Progress,
    }
}

impl TranscriptEntry {
    /// Not a person's message to a run that hangs, or the note of a failed attempt.
    fn is_work(&self) -> bool {
        self.role.as_deref() != Some("user")
            && !matches!(self.stop_reason.as_deref(), Some("error" | "aborted"))
    }
}
