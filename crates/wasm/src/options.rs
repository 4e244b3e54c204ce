//! The options of `project`. They do not cross as JSON, which would turn `NaN` into "not set".

use js_sys::Object;
use runvitals_status::session::Limits;
use runvitals_status::time::{Millis, duration, timestamp};
use serde::Deserialize;
use wasm_bindgen::JsValue;

use crate::error::{coded, message};

const NAMES: [&str; 11] = [
    "now",
    "graceMs",
    "externalMs",
    "silenceMs",
    "toolSilenceMs",
    "overrunMs",
    "recentMs",
    "channelDownMs",
    "jobTimeoutMs",
    "loopCalls",
    "live",
];

#[derive(Default)]
pub struct Options {
    pub now: Option<Millis>,
    pub limits: Limits,
    pub live: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Given {
    now: Option<f64>,
    grace_ms: Option<f64>,
    external_ms: Option<f64>,
    silence_ms: Option<f64>,
    tool_silence_ms: Option<f64>,
    overrun_ms: Option<f64>,
    recent_ms: Option<f64>,
    channel_down_ms: Option<f64>,
    job_timeout_ms: Option<f64>,
    loop_calls: Option<u32>,
    live: Option<Vec<String>>,
}

impl Options {
    pub fn read(given: Option<Object>) -> Result<Self, JsValue> {
        let refused = |cause| coded("bad-options", &format!("cannot read the options: {cause}"));
        given.map_or_else(|| Ok(Self::default()), Self::of_object).map_err(refused)
    }

    fn of_object(object: Object) -> Result<Self, String> {
        // A misspelt limit must not silently become the default, and serde is shown only the names that it asks for.
        let names = Object::keys(&object).to_vec();
        if let Some(name) = names.iter().filter_map(JsValue::as_string).find(|it| !NAMES.contains(&&**it)) {
            return Err(format!("`{name}` is not one of {}", NAMES.join(", ")));
        }
        let input = serde_wasm_bindgen::Deserializer::from(JsValue::from(object));
        let given: Given = serde_path_to_error::deserialize(input)
            .map_err(|error| format!("`{}`: ", error.path()) + &message(error.into_inner()))?;
        Ok(Self {
            now: millis("now", given.now, |now| timestamp(now).ok()?)?,
            limits: Limits {
                grace: millis("graceMs", given.grace_ms, duration)?,
                external: millis("externalMs", given.external_ms, duration)?,
                silence: millis("silenceMs", given.silence_ms, duration)?,
                tool_silence: millis("toolSilenceMs", given.tool_silence_ms, duration)?,
                overrun: millis("overrunMs", given.overrun_ms, duration)?,
                recent: millis("recentMs", given.recent_ms, duration)?,
                channel_down: millis("channelDownMs", given.channel_down_ms, duration)?,
                job_timeout: millis("jobTimeoutMs", given.job_timeout_ms, duration)?,
                loop_calls: given.loop_calls,
            },
            live: given.live.unwrap_or_default(),
        })
    }
}

fn millis(
    name: &str,
    given: Option<f64>,
    check: fn(f64) -> Option<Millis>,
) -> Result<Option<Millis>, String> {
    let refusal = || format!("`{name}` must be a positive number of milliseconds");
    given.map(|number| check(number).ok_or_else(refusal)).transpose()
}
