//! Values for the browser's own functions.

use serde::Serializer as _;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::JsValue;

/// A plain object, such as options or headers.
pub fn object(fields: &[(&str, &str)]) -> JsValue {
    Serializer::json_compatible().collect_map(fields.iter().copied()).expect("texts serialise")
}
