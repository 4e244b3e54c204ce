//! Errors as JavaScript sees them: an `Error` with a stable `code`.

use js_sys::{Error, Reflect};
use runvitals_status::DecodeError;
use wasm_bindgen::JsValue;

pub fn coded(code: &str, message: &str) -> JsValue {
    let error = Error::new(message);
    // Setting a property of a fresh object cannot fail.
    _ = Reflect::set(&error, &"code".into(), &code.into());
    error.into()
}

pub fn unreadable(error: DecodeError) -> JsValue {
    coded(error.code(), &format!("cannot read the input: {error}"))
}
