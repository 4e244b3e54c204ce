//! The options of `project`. They do not cross as JSON, which would turn `NaN` into "not set".

use runvitals_status::{Limits, Millis, duration, timestamp};
use wasm_bindgen::JsValue;

use crate::error::coded;
use crate::js::{ITERATOR, Object, array_from};

#[derive(Default)]
pub struct Options {
    pub now: Option<Millis>,
    pub limits: Limits,
    pub live: Vec<String>,
}

impl Options {
    pub fn read(given: Option<Object>) -> Result<Self, JsValue> {
        let mut options = Self::default();
        let Some(given) = given else { return Ok(options) };
        for name in Object::keys(&given).items() {
            let value = given.get(&name);
            let name = name.as_string().unwrap_or_default();
            options.set(&name, value).map_err(|cause| {
                coded("bad-options", &format!("cannot read the options: `{name}` {cause}"))
            })?;
        }
        Ok(options)
    }

    fn set(&mut self, name: &str, value: JsValue) -> Result<(), &'static str> {
        match name {
            "now" => self.now = millis(&value, |now| timestamp(now).ok()?)?,
            "graceMs" => self.limits.grace = millis(&value, duration)?,
            "externalMs" => self.limits.external = millis(&value, duration)?,
            "silenceMs" => self.limits.silence = millis(&value, duration)?,
            "live" => self.live = strings(value).ok_or("must be a list of strings")?,
            // A misspelt limit must not silently become the default.
            _ => return Err("is not one of now, graceMs, externalMs, silenceMs, live"),
        }
        Ok(())
    }
}

fn strings(value: JsValue) -> Option<Vec<String>> {
    if value.is_null_or_undefined() {
        return Some(vec![]);
    }
    // Any iterable object, so that a `Set` will do.
    let is_list = value.is_object() && ITERATOR.with(|it| it.js_in(&value));
    is_list.then(|| array_from(&value).items().map(|item| item.as_string()).collect())?
}

fn millis(value: &JsValue, check: fn(f64) -> Option<Millis>) -> Result<Option<Millis>, &'static str> {
    if value.is_null_or_undefined() {
        return Ok(None);
    }
    value.as_f64().and_then(check).map(Some).ok_or("must be a positive number of milliseconds")
}
