//! Decoders for a row's fields, which refuse one that is past [`FIELD_LIMIT`] before they copy it.

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use crate::field::{cause, text_of, value_of};

/// The longest field that we read from a row, in bytes of JSON. Other fields can be of any length.
pub const FIELD_LIMIT: usize = 256 << 10;

/// A wrong type makes the row unreadable.
pub fn strict<'de, D: Deserializer<'de>, T: DeserializeOwned>(input: D) -> Result<T, D::Error> {
    serde_json::from_str(raw(input)?.get()).map_err(|error| Error::custom(cause(&error)))
}

pub fn value<'de, D: Deserializer<'de>, T: DeserializeOwned>(input: D) -> Result<Option<T>, D::Error> {
    raw(input).map(value_of)
}

pub fn text<'de, D: Deserializer<'de>>(input: D) -> Result<Option<String>, D::Error> {
    raw(input).map(text_of)
}

pub fn lowercase<'de, D: Deserializer<'de>>(input: D) -> Result<Option<String>, D::Error> {
    Ok(text(input)?.map(|word| word.to_ascii_lowercase()))
}

/// `None` also for a key that is past the limit.
pub fn key_of(raw: &RawValue) -> Option<String> {
    Some(raw).filter(|raw| raw.get().len() <= FIELD_LIMIT).and_then(text_of)
}

pub fn too_long() -> String {
    format!("a field is longer than the limit of {} kB", FIELD_LIMIT >> 10)
}

fn raw<'de, D: Deserializer<'de>>(input: D) -> Result<&'de RawValue, D::Error> {
    let raw = <&RawValue>::deserialize(input)?;
    if raw.get().len() > FIELD_LIMIT { Err(Error::custom(too_long())) } else { Ok(raw) }
}
