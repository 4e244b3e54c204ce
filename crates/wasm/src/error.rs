//! Errors as JavaScript sees them: an `Error` with a stable `code`.

use js_sys::{Error, Reflect};
use runvitals_formats::error::DecodeError;
use wasm_bindgen::{JsCast, JsValue};

pub fn coded(code: &str, message: &str) -> JsValue {
    let error = Error::new(message);
    _ = Reflect::set(&error, &"code".into(), &code.into());
    error.into()
}

/// Without the `Error: ` that it is displayed with.
pub fn message(error: serde_wasm_bindgen::Error) -> String {
    JsValue::from(error).dyn_ref::<Error>().map(|error| error.message().into()).unwrap_or_default()
}

pub fn unreadable(error: DecodeError) -> JsValue {
    coded(error.code(), &format!("cannot read the input: {error}"))
}
