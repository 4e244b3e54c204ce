//! Serde helpers for the fields of upstream's JSON. A descriptive field that has an unexpected shape is dropped, so
//! that an odd label cannot hide an orphan. [`text`] and [`value`] work only under `serde_json::from_str`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;
use serde_with::{Bytes, DeserializeAs};

pub use crate::time::{deserialize_length as length, deserialize_timestamp as timestamp};

/// In characters. An error quotes the value that was wrong, which can be of any size.
const LONGEST_EXCERPT: usize = 200;

pub fn value<'de, D: Deserializer<'de>, T: DeserializeOwned>(input: D) -> Result<Option<T>, D::Error> {
    <&RawValue>::deserialize(input).map(value_of)
}

/// `None` unless it is a string with something in it.
pub fn text<'de, D: Deserializer<'de>>(input: D) -> Result<Option<String>, D::Error> {
    <&RawValue>::deserialize(input).map(text_of)
}

pub fn value_of<T: DeserializeOwned>(raw: &RawValue) -> Option<T> {
    serde_json::from_str(raw.get()).ok()
}

pub fn text_of(raw: &RawValue) -> Option<String> {
    let text = raw.get().starts_with('"').then(|| value_of(raw).or_else(|| without_lone_surrogates(raw)));
    text.flatten().filter(|text| !text.is_empty())
}

/// Without the position, which would mislead if it is within one value.
pub fn cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let position = format!(" at line {} column {}", error.line(), error.column());
    excerpt(message.strip_suffix(&position).unwrap_or(&message))
}

pub fn excerpt(text: &str) -> String {
    text.chars().take(LONGEST_EXCERPT).collect()
}

/// JavaScript can cut a string inside an emoji. `serde_json` reads what is left only as bytes.
fn without_lone_surrogates(raw: &RawValue) -> Option<String> {
    let bytes: Vec<u8> = Bytes::deserialize_as(&mut serde_json::Deserializer::from_str(raw.get())).ok()?;
    Some(bytes.utf8_chunks().map(|chunk| chunk.valid()).collect())
}
