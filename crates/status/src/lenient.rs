//! Decoders for descriptive fields. One that has an unexpected shape is dropped, so that an odd label
//! cannot hide an orphan.

use serde::Deserialize;
use serde::de::{self, DeserializeOwned, Deserializer, Visitor};
use serde_json::value::RawValue;

pub fn value<'de, D: Deserializer<'de>, T: DeserializeOwned>(input: D) -> Result<Option<T>, D::Error> {
    Ok(serde_json::from_str(<&RawValue>::deserialize(input)?.get()).ok())
}

pub fn text<'de, D: Deserializer<'de>>(input: D) -> Result<Option<String>, D::Error> {
    Ok(value(input)?.map(|JsString(text)| text).filter(|text| !text.is_empty()))
}

/// JavaScript can cut a string inside an emoji, which leaves a lone surrogate that `String` refuses.
struct JsString(String);

impl<'de> Deserialize<'de> for JsString {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        struct Lossy;
        impl Visitor<'_> for Lossy {
            type Value = JsString;

            fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.write_str("a string")
            }

            fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<JsString, E> {
                Ok(JsString(bytes.utf8_chunks().map(|chunk| chunk.valid()).collect()))
            }
        }
        input.deserialize_bytes(Lossy)
    }
}
