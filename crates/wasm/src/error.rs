//! Errors as JavaScript sees them: an `Error` with a stable `code`.

use runvitals_status::DecodeError;
use wasm_bindgen::JsValue;

use crate::js::Error;

pub fn coded(code: &str, message: &str) -> JsValue {
    let error = Error::new(message);
    error.set_code(code);
    error.into()
}

pub fn unreadable(error: DecodeError) -> JsValue {
    coded(error.code(), &format!("cannot read the input: {error}"))
}
