//! Ages and sizes: as OpenClaw's config writes them, and as a person types them into a flag or a field.

use std::fmt;

use runvitals_status::time::{DAY, HOUR, MINUTE, Millis, SECOND};

use crate::api::ThresholdError;

/// OpenClaw refuses a number that JavaScript cannot hold exactly.
const LARGEST: f64 = 9_007_199_254_740_991.0;
const MEGABYTE: u64 = 1 << 20;
/// By power of 1024. The first is OpenClaw's shortest spelling.
const SIZE_UNITS: [&str; 5] = ["b", "k", "m", "g", "t"];

/// `30d`, `1.5h` or `1h30m`, in any case. A bare number is days.
pub fn parse_config_age(text: &str) -> Result<Millis, ThresholdError> {
    let text = text.to_ascii_lowercase();
    let terms = terms(&text).ok_or(ThresholdError::NotAnAge)?;
    let mut total = 0.0;
    for &(amount, unit) in &terms {
        let length = match unit {
            "" if terms.len() == 1 => DAY,
            "ms" => 1,
            "s" => SECOND,
            "m" => MINUTE,
            "h" => HOUR,
            "d" => DAY,
            _ => return Err(ThresholdError::NotAnAge),
        };
        total += amount * length as f64;
    }
    (total <= LARGEST).then(|| total.round() as Millis).ok_or(ThresholdError::NotAnAge)
}

/// As in the config, but minutes alone are `6min`: whoever means months by `6m` would lose every archive.
pub fn parse_typed_age(text: &str) -> Result<Millis, ThresholdError> {
    let has_capital_m = terms(text).is_some_and(|terms| terms.iter().any(|&(_, unit)| unit == "M"));
    if has_capital_m || is_only_minutes(text) {
        return Err(ThresholdError::AmbiguousUnit);
    }
    parse_config_age(&text.to_ascii_lowercase().replace("min", "m"))
}

/// How a person would type an age from the config.
pub fn config_age_as_typed(text: &str) -> String {
    let text = text.to_ascii_lowercase();
    if is_only_minutes(&text) { text.replace('m', "min") } else { text }
}

fn is_only_minutes(text: &str) -> bool {
    terms(text).is_some_and(|terms| terms.iter().all(|&(_, unit)| unit == "m"))
}

/// `500mb` or `1.5g`, in powers of 1024. A bare number is bytes.
pub fn parse_config_size(text: &str) -> Result<u64, ThresholdError> {
    let text = text.to_ascii_lowercase();
    let Some(&[(amount, unit)]) = terms(&text).as_deref() else { return Err(ThresholdError::NotASize) };
    let power = match unit {
        "" | "b" => Some(0),
        "bb" => None,
        _ => SIZE_UNITS.iter().position(|&letter| letter == unit.strip_suffix('b').unwrap_or(unit)),
    };
    let bytes = power.map(|power| (amount * 1024_f64.powi(power as i32)).round());
    bytes.filter(|&bytes| bytes <= LARGEST).map(|bytes| bytes as u64).ok_or(ThresholdError::NotASize)
}

/// As in the config, or as we print one: `2 GB`, `1.50 GiB`, `200 bytes`. A small bare number needs its unit.
pub fn parse_typed_size(text: &str) -> Result<u64, ThresholdError> {
    let text = text.trim().to_ascii_lowercase();
    let (number, tail) = split_while(&text, is_decimal);
    // In half of our languages, `1.500 MB` is a thousand times more than it is in English.
    let may_be_grouped = number.split_once('.').is_some_and(|(_, decimals)| decimals.len() == 3);
    if may_be_grouped && tail.starts_with(char::is_whitespace) {
        return Err(ThresholdError::NotASize);
    }
    let unit = match tail.trim_start() {
        "byte" | "bytes" => "b",
        unit @ ("kib" | "mib" | "gib" | "tib") => &unit[..1],
        unit if unit.starts_with(is_decimal) => return Err(ThresholdError::NotASize),
        unit => unit,
    };
    match parse_config_size(&format!("{number}{unit}"))? {
        // Zero is "no budget" from 2026.8.2 and "keep nothing" before. Only `0b` is taken for the second.
        0 if text != "0b" => Err(ThresholdError::ZeroSize),
        bytes if unit.is_empty() && bytes < MEGABYTE => Err(ThresholdError::NoSizeUnit),
        bytes => Ok(bytes),
    }
}

/// How a person would type a size from the config, which came to `bytes`.
pub fn config_size_as_typed(text: &str, bytes: u64) -> String {
    if parse_typed_size(text).is_ok() { text.to_ascii_lowercase() } else { format!("{bytes}b") }
}

/// One or more plain decimals, each with the letters after it.
fn terms(text: &str) -> Option<Vec<(f64, &str)>> {
    let mut rest = text.trim();
    let mut terms = vec![];
    while terms.is_empty() || !rest.is_empty() {
        let (number, tail) = split_while(rest, is_decimal);
        let (unit, tail) = split_while(tail, |it| it.is_ascii_alphabetic());
        terms.push((number.parse().ok().filter(|_| number.trim_matches('.') == number)?, unit));
        rest = tail;
    }
    Some(terms)
}

fn is_decimal(character: char) -> bool {
    character.is_ascii_digit() || character == '.'
}

fn split_while(text: &str, belongs: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|it| !belongs(it)).unwrap_or(text.len()))
}

impl fmt::Display for ThresholdError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::NotAnAge => "write an age like 30d, 12h or 1h30m",
            Self::AmbiguousUnit => "m could be months or minutes; write days like 180d, or minutes like 6min",
            Self::NotASize => "write a size like 500mb or 2gb",
            Self::NoSizeUnit => "a bare number is bytes; add the unit, like 500mb or 500b",
            Self::ZeroSize => "a size must be more than zero",
        })
    }
}

impl std::error::Error for ThresholdError {}
