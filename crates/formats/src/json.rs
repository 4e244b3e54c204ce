//! What the decoders of files share: collections that stop at [`ROW_LIMIT`], and the wording of `serde_json`'s errors.

use std::fmt;
use std::marker::PhantomData;

use runvitals_status::field::cause;
use serde::de::{Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use crate::error::{DecodeError, ROW_LIMIT};

/// The items of an array.
pub(crate) struct Items<T>(pub Vec<T>);

/// The names and values of an object's fields, undecoded.
pub(crate) struct Fields<'a>(pub Vec<(&'a RawValue, &'a RawValue)>);

/// Decodes a whole input.
pub(crate) fn decode<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, DecodeError> {
    serde_json::from_str(json).map_err(|error| {
        if cause(&error) == DecodeError::TooManyRows.to_string() {
            return DecodeError::TooManyRows;
        }
        // Broken JSON is the first thing to fix, even if a wrong type comes before the break.
        match serde_json::from_str::<IgnoredAny>(json) {
            Ok(_) => DecodeError::NotSessions(located(&error, 0)),
            Err(fault)
                if (fault.line(), fault.column()) == (error.line(), error.column()) && error.is_syntax() =>
            {
                malformed(&error, 0)
            }
            Err(fault) => malformed(&fault, 0),
        }
    })
}

/// Decodes one row or entry. The error says what is wrong with it.
pub(crate) fn decode_object<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, String> {
    // Serde would also fill a struct from an array.
    if !is_object(json) {
        return Err("not an object".to_owned());
    }
    serde_json::from_str(json).map_err(|error| cause(&error))
}

/// For `deserialize_with`.
pub(crate) fn items<'de, D: Deserializer<'de>, T: Deserialize<'de>>(input: D) -> Result<Vec<T>, D::Error> {
    Items::deserialize(input).map(|Items(items)| items)
}

pub(crate) fn is_object(json: &str) -> bool {
    json.trim_start().starts_with('{')
}

/// For JSON that comes after `lines_before` other lines.
pub(crate) fn malformed(error: &serde_json::Error, lines_before: usize) -> DecodeError {
    let kind = if error.is_eof() { DecodeError::CutShort } else { DecodeError::NotJson };
    kind(located(error, lines_before))
}

fn located(error: &serde_json::Error, lines_before: usize) -> String {
    format!("{} at line {} column {}", cause(error), error.line() + lines_before, error.column())
}

fn collect<T, E: Error>(mut next: impl FnMut() -> Result<Option<T>, E>) -> Result<Vec<T>, E> {
    let mut items = vec![];
    while let Some(item) = next()? {
        if items.len() == ROW_LIMIT {
            return Err(E::custom(DecodeError::TooManyRows));
        }
        items.push(item);
    }
    Ok(items)
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Items<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        struct Array<T>(PhantomData<T>);
        impl<'de, T: Deserialize<'de>> Visitor<'de> for Array<T> {
            type Value = Vec<T>;

            fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str("an array of rows")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
                collect(|| items.next_element())
            }
        }
        input.deserialize_seq(Array(PhantomData)).map(Self)
    }
}

impl<'de> Deserialize<'de> for Fields<'de> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        struct Object;
        impl<'de> Visitor<'de> for Object {
            type Value = Fields<'de>;

            fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str("an object")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Self::Value, A::Error> {
                collect(|| fields.next_entry()).map(Fields)
            }
        }
        input.deserialize_map(Object)
    }
}
