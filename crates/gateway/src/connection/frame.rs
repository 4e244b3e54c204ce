//! The JSON text frames of the gateway protocol.

use runvitals_status::field::{text, value};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use serde_json::{Value, json};

/// A response has `id` and `ok`; an event has `event`.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Frame<'a> {
    pub id: Option<String>,
    ok: bool,
    pub event: Option<String>,
    pub seq: Option<u64>,
    #[serde(borrow)]
    payload: Option<&'a RawValue>,
    #[serde(deserialize_with = "value")]
    error: Option<CallError>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct CallError {
    /// How long a busy gateway asks us to wait.
    #[serde(deserialize_with = "value")]
    pub retry_after_ms: Option<u32>,
    #[serde(deserialize_with = "text")]
    pub code: Option<String>,
    #[serde(deserialize_with = "text")]
    pub message: Option<String>,
    #[serde(deserialize_with = "value")]
    pub details: Option<CallErrorDetails>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct CallErrorDetails {
    pub code: Option<String>,
    pub request_id: Option<String>,
    pub expected_protocol: Option<u32>,
    pub can_retry_with_device_token: Option<bool>,
}

impl CallError {
    /// 2026.6.6 has no code for this.
    pub fn is_missing_scope(&self) -> bool {
        self.message.as_ref().is_some_and(|message| message.starts_with("missing scope"))
    }

    pub fn allows_device_token(&self) -> bool {
        self.details.as_ref().is_some_and(|details| details.can_retry_with_device_token == Some(true))
    }
}

impl<'a> Frame<'a> {
    pub fn decode(text: &'a str) -> Option<Self> {
        serde_json::from_str(text).ok().filter(|frame: &Self| frame.id.is_some() || frame.event.is_some())
    }

    pub fn payload_text(&self) -> &'a str {
        self.payload.map_or("{}", RawValue::get)
    }

    pub fn payload<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_str(self.payload_text()).ok()
    }

    /// For a response: why the call failed, if it did.
    pub fn refusal(&self) -> Option<CallError> {
        (!self.ok).then(|| self.error.clone().unwrap_or_default())
    }
}

pub(crate) fn request(id: &str, method: &str, params: Value) -> String {
    json!({"type": "req", "id": id, "method": method, "params": params}).to_string()
}
