//! The status rules for JavaScript, behind `ui/npm/index.js`. Loads no Leptos and no Fluent.
//!
//! Rows cross as JSON text, which the engine writes and reads several times faster than it can be walked from here.
//! Text and a parsed value thus meet the same decoder, and cannot disagree.

mod error;
mod js;
mod options;
mod output;
mod predicates;

use std::sync::Arc;

use runvitals_status::{Entry, LifecycleEvent, Listing, Millis, Observed, Policy, Row, Session, Snapshot};
use wasm_bindgen::prelude::*;

use crate::error::{coded, unreadable};
use crate::js::Object;
use crate::options::Options;
use crate::output::to_json;

/// Smaller than the standard allocator, by 2 kB after brotli.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Takes UTF-8, because the bindings copy a string one character at a time.
#[wasm_bindgen]
pub fn project(json: &[u8], options: Option<Object>) -> Result<String, JsValue> {
    let Options { now, limits, live } = Options::read(options)?;
    let json = str::from_utf8(json).map_err(|_| coded("not-json", "the input is not UTF-8"))?;
    let mut snapshot = Snapshot::decode(json, "").map_err(unreadable)?;
    for Entry { row, observed, .. } in &mut snapshot.entries {
        observed.known_live |= live.iter().any(|id| *id == row.key || Some(id) == row.session_id.as_ref());
    }
    Ok(to_json(&snapshot.judge(limits, now, js::now() as Millis).projection))
}

#[wasm_bindgen(js_name = lifecycleStatus)]
pub fn lifecycle_status(json: &str) -> Result<Option<String>, JsValue> {
    let event = LifecycleEvent::decode(json)
        .map_err(|cause| coded("not-an-event", &format!("cannot read the event: {cause}")))?;
    Ok(runvitals_status::lifecycle_status(&event).map(|status| status.as_str().to_owned()))
}

/// The runtime, provider and model that replace the row's own, if any do.
#[wasm_bindgen(js_name = runtimeOverlay)]
pub fn runtime_overlay(json: &str) -> Result<Option<String>, JsValue> {
    let row = Listing::decode(&format!("[{json}]")).ok().and_then(|mut listing| listing.rows.pop());
    let row = Arc::new(row.ok_or_else(|| coded("not-a-row", "the input is not a readable session row"))?);
    let shown = judge_alone(&row).row;
    let is_overlaid = !Arc::ptr_eq(&shown, &row);
    Ok(is_overlaid.then(|| to_json(&(&shown.agent_runtime, &shown.model_provider, &shown.model))))
}

/// For what depends on neither the time nor other rows.
fn judge_alone(row: &Arc<Row>) -> Session {
    Session::judge(row, Observed::default(), &|_| None, &Policy::default(), 0)
}
