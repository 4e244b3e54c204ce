//! Times and durations, as upstream writes them.

use std::fmt;

use serde::de::{Error, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};

/// Milliseconds: since the Unix epoch for a time, or a length for a duration.
pub type Millis = i64;

pub const SECOND: Millis = 1000;
pub const MINUTE: Millis = 60 * SECOND;
pub const HOUR: Millis = 60 * MINUTE;
pub const DAY: Millis = 24 * HOUR;

/// The end of year 9999. A time plus a duration, both capped here, is still exact in JavaScript.
const LATEST: Millis = 253_402_300_799_999;

/// A JSON number as a duration, unless it is negative or not finite.
pub fn duration(number: f64) -> Option<Millis> {
    (number.is_finite() && number >= 0.0).then(|| (number as Millis).min(LATEST))
}

/// A JSON number as a time. Upstream reads zero and below as "no time".
pub fn timestamp(number: f64) -> Result<Option<Millis>, InSeconds> {
    match duration(number) {
        Some(1_500_000_000..4_200_000_000) => Err(InSeconds),
        time => Ok(time.filter(|&time| time > 0)),
    }
}

/// A present-day time in seconds. Read as milliseconds it would be 1970, and make a healthy run Stale.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a time is in seconds, and must be in milliseconds")]
pub struct InSeconds;

/// Takes milliseconds, as a number or as text, or RFC 3339.
pub fn deserialize_timestamp<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Millis>, D::Error> {
    input.deserialize_any(AnyTime)
}

struct AnyTime;

impl Visitor<'_> for AnyTime {
    type Value = Option<Millis>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a time in milliseconds, or in RFC 3339 with its zone")
    }

    fn visit_unit<E: Error>(self) -> Result<Self::Value, E> {
        Ok(None)
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Self::Value, E> {
        self.visit_f64(number as f64)
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Self::Value, E> {
        self.visit_f64(number as f64)
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Self::Value, E> {
        timestamp(number).map_err(E::custom)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Self::Value, E> {
        let number = text.trim().parse().ok().filter(|number: &f64| number.is_finite());
        let dated = || text.trim().parse().ok().map(|time: jiff::Timestamp| time.as_millisecond() as f64);
        match number.or_else(dated) {
            Some(number) => self.visit_f64(number),
            None => Err(E::invalid_value(Unexpected::Str(text), &self)),
        }
    }
}

pub fn deserialize_length<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Millis>, D::Error> {
    Ok(Option::<f64>::deserialize(input)?.and_then(duration))
}

pub(crate) fn deserialize_duration<'de, D: Deserializer<'de>>(input: D) -> Result<Millis, D::Error> {
    duration(f64::deserialize(input)?).ok_or_else(|| Error::custom("a limit is negative"))
}

/// The first moment at which something that happened at `since` is older than `limit`.
/// An age equal to its limit is within it.
pub(crate) fn expiry(since: Millis, limit: Millis) -> Millis {
    since + limit + 1
}

/// With no time at all, a row is past every limit.
pub(crate) fn within(since: Option<Millis>, limit: Millis, now: Millis) -> bool {
    since.is_some_and(|since| now < expiry(since, limit))
}
