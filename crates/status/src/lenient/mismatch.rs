//! The error for a value that is not what was expected.

use std::fmt::Display;

use serde::de::{Error, Expected, Unexpected};

use crate::DecodeError;

/// Boxed, so that each of the many results that can hold one stays small.
#[derive(Debug, thiserror::Error)]
#[error("{}{}", .0.cause, .0.place)]
pub(crate) struct Mismatch(Box<Details>);

#[derive(Debug)]
struct Details {
    cause: String,
    place: String,
}

impl Mismatch {
    /// Quotes the input, where serde would print the value: printing a float takes too much of the wasm module.
    pub fn wrong_type(json: &str, expected: &dyn Expected) -> Self {
        let found = match json.as_bytes().first() {
            Some(b'{') => "map".to_owned(),
            Some(b'[') => "sequence".to_owned(),
            Some(b'n') => "null".to_owned(),
            Some(b'"') => format!("string {json}"),
            Some(b't' | b'f') => format!("boolean `{json}`"),
            _ if json.bytes().any(|byte| byte == b'.') => format!("floating point `{json}`"),
            _ => format!("integer `{json}`"),
        };
        Self::custom(format!("invalid type: {found}, expected {expected}"))
    }

    /// Leaves out which field it was in.
    pub fn cause(self) -> String {
        self.0.cause
    }

    pub fn within(mut self, field: &str) -> Self {
        self.0.place += &format!(" in `{field}`");
        self
    }
}

impl Error for Mismatch {
    fn custom<T: Display>(cause: T) -> Self {
        Self(Box::new(Details { cause: cause.to_string(), place: String::new() }))
    }

    fn invalid_type(_: Unexpected, expected: &dyn Expected) -> Self {
        Self::custom(format!("invalid type, expected {expected}"))
    }

    fn invalid_value(_: Unexpected, expected: &dyn Expected) -> Self {
        Self::custom(format!("invalid value, expected {expected}"))
    }
}

impl From<DecodeError> for Mismatch {
    /// The position is within one value, so it would mislead.
    fn from(error: DecodeError) -> Self {
        let (DecodeError::CutShort(message)
        | DecodeError::NotJson(message)
        | DecodeError::NotSessions(message)) = error
        else {
            return Self::custom(error);
        };
        // Not `split`: searching text for text takes 4 kB of the wasm module.
        const POSITION: &[u8] = b" at line ";
        let end = message.as_bytes().windows(POSITION.len()).position(|words| words == POSITION);
        Self::custom(end.and_then(|end| message.get(..end)).unwrap_or(&message).to_owned())
    }
}
