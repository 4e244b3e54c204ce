//! What the gateway's events say about sessions. Message text is never decoded or kept.

use runvitals_status::field::{text, timestamp, value};
use runvitals_status::openclaw::{LifecycleEvent, RunEvent, RunSignal};
use runvitals_status::session::listed_key;
use runvitals_status::time::Millis;
use serde::Deserialize;

use crate::connection::frame::Frame;
use crate::sessions::evidence::SessionEvent;

pub(super) enum GatewayEvent {
    Session {
        /// The key of the row that lists the session.
        key: String,
        agent_id: Option<String>,
        event: Option<SessionEvent>,
        row_changed: bool,
    },
    /// Sessions changed, and the gateway did not say which.
    SomethingChanged,
    /// An event that matters could not be read.
    Garbled,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct EventPayload {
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
    #[serde(deserialize_with = "value")]
    data: Option<LifecycleEvent>,
}

/// `gateway_now` dates the events that carry no time.
pub(super) fn interpret(frame: &Frame, gateway_now: Millis) -> Option<GatewayEvent> {
    let name = frame.event.as_deref()?;
    if !matches!(name, "agent" | "chat" | "session.tool" | "session.message" | "sessions.changed") {
        return None;
    }
    let Some(payload) = frame.payload::<EventPayload>() else { return Some(GatewayEvent::Garbled) };
    let row_changed = name == "sessions.changed";
    let Some(key) = payload.session_key else { return row_changed.then_some(GatewayEvent::SomethingChanged) };

    let is_lifecycle = payload.stream.as_deref() == Some("lifecycle");
    let signal = match (name, payload.phase.as_deref()) {
        ("agent", _) if is_lifecycle => payload.data.map(RunSignal::Lifecycle),
        ("agent" | "session.tool", _) => Some(RunSignal::Progress),
        ("chat", _) if payload.state.as_deref() == Some("delta") => Some(RunSignal::Progress),
        // These are all that a channel's run tells everyone. They can trail its `agent` events, so a late
        // `start` must not count as a retry.
        ("sessions.changed", Some("start")) => Some(RunSignal::Progress),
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
        _ => Some(SessionEvent::Activity(at)),
    };
    Some(GatewayEvent::Session {
        key: listed_key(&key).to_owned(),
        agent_id: payload.agent_id,
        event,
        row_changed,
    })
}
