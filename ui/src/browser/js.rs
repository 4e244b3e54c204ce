//! Small values on their way to JavaScript.

use serde::{Serialize, Serializer as _};
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::JsValue;

/// In the shape of its JSON: with `null` for none, and plain objects for maps.
pub fn value(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&Serializer::json_compatible())?)
}

/// A plain object, such as options or headers.
pub fn object(fields: &[(&str, &str)]) -> JsValue {
    Serializer::json_compatible().collect_map(fields.iter().copied()).expect("texts serialise")
}
