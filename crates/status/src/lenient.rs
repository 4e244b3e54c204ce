//! Decoders for descriptive fields. One that has an unexpected shape is dropped, so that an odd label
//! cannot hide an orphan.

mod choice;
pub(crate) mod mismatch;
pub(crate) mod object;
mod plain;
pub(crate) mod raw;
mod scalar;
pub(crate) mod tagged;
pub(crate) mod walk;

use serde::Deserialize;
use serde::de::{DeserializeOwned, Deserializer};

use self::raw::Raw;

/// As `serde_json::from_str`, for a wasm module. Whole numbers are exact up to 15 digits.
pub fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, impl std::error::Error + use<T>> {
    Raw::parse(json)?.decode::<T>()
}

pub fn value<'de, D: Deserializer<'de>, T: DeserializeOwned>(input: D) -> Result<Option<T>, D::Error> {
    Ok(Raw::deserialize(input)?.decode().ok())
}

pub fn text<'de, D: Deserializer<'de>>(input: D) -> Result<Option<String>, D::Error> {
    Ok(text_of(Raw::deserialize(input)?))
}

pub(crate) fn text_of(raw: Raw) -> Option<String> {
    raw.lossy_string().filter(|text| !text.is_empty()).map(String::from)
}
