//! Numbers and strings, as `serde_json` reads them.

use std::fmt;

use serde::de::{Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::mismatch::Mismatch;
use crate::DecodeError;

/// `String` and `f64` would do, but their refusal of other values brings float printing into the wasm module.
pub(super) enum Scalar {
    Number(f64),
    String(String),
    Other,
}

impl Scalar {
    pub fn parse(json: &str) -> Result<Self, Mismatch> {
        if matches!(json.bytes().next(), Some(b'[' | b'{')) {
            return Ok(Self::Other);
        }
        Ok(serde_json::Deserializer::from_str(json)
            .deserialize_any(Self::Other)
            .map_err(DecodeError::from)?)
    }
}

macro_rules! visit {
    ($($method:ident($($name:ident: $given:ty)?) => $scalar:expr,)+) => {$(
        fn $method<E: Error>(self $(, $name: $given)?) -> Result<Self, E> {
            Ok($scalar)
        }
    )+};
}

impl<'de> Visitor<'de> for Scalar {
    type Value = Self;

    visit! {
        visit_i64(number: i64) => Self::Number(number as f64),
        visit_u64(number: u64) => Self::Number(number as f64),
        visit_f64(number: f64) => Self::Number(number),
        visit_str(text: &str) => Self::String(text.to_owned()),
        visit_bool(_value: bool) => Self::Other,
        visit_unit() => Self::Other,
    }

    fn visit_seq<A: SeqAccess<'de>>(self, _: A) -> Result<Self, A::Error> {
        Ok(Self::Other)
    }

    fn visit_map<A: MapAccess<'de>>(self, _: A) -> Result<Self, A::Error> {
        Ok(Self::Other)
    }

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("any value")
    }
}

/// The content of a string literal. JavaScript can cut a string inside an emoji, which leaves a lone surrogate
/// that `String` refuses.
pub(super) fn without_lone_surrogates(content: &str) -> Option<String> {
    let (mut units, mut rest) = (vec![], content.chars());
    while let Some(mut character) = rest.next() {
        if character == '\\' {
            character = match rest.next()? {
                'u' => {
                    let digits = rest.by_ref().take(4).filter_map(|digit| digit.to_digit(16));
                    units.push(digits.fold(0, |unit, digit| unit * 16 + digit as u16));
                    continue;
                }
                'b' => '\u{8}',
                'f' => '\u{c}',
                'n' => '\n',
                'r' => '\r',
                't' => '\t',
                itself => itself,
            };
        }
        units.extend_from_slice(character.encode_utf16(&mut [0; 2]));
    }
    Some(char::decode_utf16(units).flatten().collect())
}
