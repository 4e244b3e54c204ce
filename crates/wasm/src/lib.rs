//! The status rules for JavaScript. Loads no Leptos and no Fluent.

use js_sys::{Date, Error, JSON, Object, Reflect};
use runvitals_status::{Entry, LifecycleEvent, Limits, Millis, Snapshot, duration, timestamp};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

const OPTION_NAMES: [&str; 5] = ["now", "graceMs", "externalMs", "silenceMs", "live"];

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Options {
    now: Option<f64>,
    grace_ms: Option<f64>,
    external_ms: Option<f64>,
    silence_ms: Option<f64>,
    live: Option<Vec<String>>,
}

/// Judges a `sessions.list` result, a session store or an export, given as JSON text or as a parsed value.
///
/// Options: `now` (epoch milliseconds; else the input's `ts`, else the present), the limits `graceMs`,
/// `externalMs` and `silenceMs`, and `live` (keys or session ids known to have a live run).
/// Bad input throws an `Error` with a `code`.
#[wasm_bindgen]
pub fn project(input: &JsValue, options: Option<Object>) -> Result<JsValue, JsValue> {
    let options = options.map(read_options).transpose()?.unwrap_or_default();
    let limits = Limits {
        grace: option(options.grace_ms, "graceMs", duration)?,
        external: option(options.external_ms, "externalMs", duration)?,
        silence: option(options.silence_ms, "silenceMs", duration)?,
    };
    let now = option(options.now, "now", |now| timestamp(now).ok()?)?;
    let mut snapshot = Snapshot::decode(&json_text(input)?, "")
        .map_err(|error| coded(error.code(), &format!("cannot read the input: {error}")))?;

    let live = options.live.unwrap_or_default();
    for Entry { row, observed, .. } in &mut snapshot.entries {
        observed.known_live |= live.iter().any(|id| *id == row.key || Some(id) == row.session_id.as_ref());
    }
    to_js(&snapshot.judge(limits, now, Date::now() as Millis).projection)
}

/// The status that a lifecycle event's `data` leaves in the store, or `null` if it changes nothing.
#[wasm_bindgen(js_name = lifecycleStatus)]
pub fn lifecycle_status(data: &JsValue) -> Result<JsValue, JsValue> {
    let event: LifecycleEvent = serde_json::from_str(&json_text(data)?)
        .map_err(|error| coded("not-an-event", &format!("cannot read the event: {error}")))?;
    to_js(&runvitals_status::lifecycle_status(&event))
}

/// A misspelt limit must not silently become the default.
fn read_options(options: Object) -> Result<Options, JsValue> {
    let mut names = Object::keys(&options).into_iter().filter_map(|name| name.as_string());
    if let Some(name) = names.find(|name| !OPTION_NAMES.contains(&name.as_str())) {
        return Err(bad_options(&format!("`{name}` is not one of {}", OPTION_NAMES.join(", "))));
    }
    serde_wasm_bindgen::from_value(options.into()).map_err(|error| bad_options(&error))
}

/// A parsed value goes back to text, so that one decoder serves both and they cannot disagree.
fn json_text(input: &JsValue) -> Result<String, JsValue> {
    let text = input.as_string().or_else(|| JSON::stringify(input).ok()?.as_string());
    text.ok_or_else(|| coded("not-json", "the input cannot be written as JSON"))
}

fn option(
    number: Option<f64>,
    name: &str,
    check: fn(f64) -> Option<Millis>,
) -> Result<Option<Millis>, JsValue> {
    let refuse = || bad_options(&format!("`{name}` must be a positive number of milliseconds"));
    number.map(|number| check(number).ok_or_else(refuse)).transpose()
}

/// Plain objects and `null`, as in the JSON from the server.
fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

fn bad_options(cause: &dyn std::fmt::Display) -> JsValue {
    coded("bad-options", &format!("cannot read the options: {cause}"))
}

fn coded(code: &str, message: &str) -> JsValue {
    let error = Error::new(message);
    // Setting a property of a fresh object cannot fail.
    _ = Reflect::set(&error, &"code".into(), &code.into());
    error.into()
}
