//! The status rules for JavaScript, behind `ui/npm/index.js`. Loads no Leptos and no Fluent.
//!
//! Rows cross as JSON text, which the engine writes and reads several times faster than it can be walked from here.
//! Text and a parsed value thus meet the same decoder, and cannot disagree. Small values cross as they are.

mod error;
mod options;
mod predicates;

use std::sync::Arc;

use js_sys::{Array, Date, JSON, Object};
use runvitals_formats::input;
use runvitals_formats::input::decode_listing;
use runvitals_formats::projection::Projection;
use runvitals_status::judge::{Observed, Session};
use runvitals_status::openclaw::LifecycleEvent;
use runvitals_status::report::Entry;
use runvitals_status::session::{Policy, Row};
use runvitals_status::time::Millis;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::error::{coded, message, unreadable};
use crate::options::Options;

/// Takes UTF-8, because the bindings copy a string one character at a time.
#[wasm_bindgen]
pub fn project(json: &[u8], options: Option<Object>) -> Result<String, JsValue> {
    let Options { now, limits, live } = Options::read(options)?;
    let json = str::from_utf8(json).map_err(|_| coded("not-json", "the input is not UTF-8"))?;
    let mut snapshot = input::decode(json, "").map_err(unreadable)?;
    for Entry { row, observed, .. } in snapshot.entries_mut() {
        if let Some(evidence) = observed.openclaw_mut() {
            evidence.known_live |=
                live.iter().any(|id| *id == row.key || Some(id) == row.session_id.as_ref());
        }
    }
    let report = snapshot.judge(limits, now, Date::now() as Millis);
    Ok(serde_json::to_string(&Projection::of(&report)).map_err(JsError::from)?)
}

/// It grows with the largest input, and only a new instance gives it back.
#[wasm_bindgen(js_name = linearMemory, unchecked_return_type = "WebAssembly.Memory")]
pub fn linear_memory() -> JsValue {
    wasm_bindgen::memory()
}

/// Takes the event's data, or its JSON.
#[wasm_bindgen(js_name = lifecycleStatus)]
pub fn lifecycle_status(data: JsValue) -> Result<Option<String>, JsValue> {
    let refused = |cause: &str| coded("not-an-event", &format!("cannot read the event: {cause}"));
    let data = match data.as_string() {
        Some(json) => JSON::parse(&json).map_err(|_| refused("it is not JSON"))?,
        None => data,
    };
    if Array::is_array(&data) {
        return Err(refused("it is an array"));
    }
    let event: LifecycleEvent =
        serde_wasm_bindgen::from_value(data).map_err(|error| refused(&message(error)))?;
    Ok(runvitals_status::openclaw::lifecycle_status(&event).map(|status| status.as_str().to_owned()))
}

/// The runtime, provider and model that replace the row's own, if any do.
#[wasm_bindgen(js_name = runtimeOverlay)]
pub fn runtime_overlay(json: &str) -> Result<JsValue, JsValue> {
    let row = decode_listing(&format!("[{json}]")).ok().and_then(|mut listing| listing.rows.pop());
    let row = Arc::new(row.ok_or_else(|| coded("not-a-row", "the input is not a readable session row"))?);
    let shown = judge_alone(&row).row;
    let is_overlaid = !Arc::ptr_eq(&shown, &row);
    let overlay = is_overlaid.then_some((&shown.agent_runtime, &shown.model_provider, &shown.model));
    Ok(overlay.serialize(&Serializer::json_compatible())?)
}

/// For what depends on neither the time nor other rows.
fn judge_alone(row: &Arc<Row>) -> Session {
    Session::judge(row, Observed::default(), &|_| None, &Policy::default(), 0)
}
