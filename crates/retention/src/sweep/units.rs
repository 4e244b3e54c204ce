//! Ages and sizes, as OpenClaw's config writes them.

use std::fmt;

use runvitals_status::{DAY, HOUR, MINUTE, Millis, SECOND};

use crate::api::Flaw;

/// OpenClaw refuses a number that JavaScript cannot hold exactly.
const LARGEST: f64 = 9_007_199_254_740_991.0;

/// `30d`, `1.5h` or `1h30m`. A bare number is days.
pub fn parse_age(text: &str) -> Result<Millis, Flaw> {
    let terms = terms(text).ok_or(Flaw::NotAnAge)?;
    let mut total = 0.0;
    for &(amount, unit) in &terms {
        let length = match unit.to_ascii_lowercase().as_str() {
            // Whoever means months would lose all but the last few minutes.
            _ if unit == "M" => return Err(Flaw::AmbiguousUnit),
            "" if terms.len() == 1 => DAY,
            "ms" => 1,
            "s" => SECOND,
            "m" => MINUTE,
            "h" => HOUR,
            "d" => DAY,
            _ => return Err(Flaw::NotAnAge),
        };
        total += amount * length as f64;
    }
    (total <= LARGEST).then(|| total.round() as Millis).ok_or(Flaw::NotAnAge)
}

/// `500mb` or `1.5g`, in powers of 1024. A bare number is bytes.
pub fn parse_size(text: &str) -> Result<u64, Flaw> {
    let Some(&[(amount, unit)]) = terms(text).as_deref() else { return Err(Flaw::NotASize) };
    let power = match unit.to_ascii_lowercase().as_str() {
        "" | "b" => 0,
        "k" | "kb" => 1,
        "m" | "mb" => 2,
        "g" | "gb" => 3,
        "t" | "tb" => 4,
        _ => return Err(Flaw::NotASize),
    };
    match (amount * 1024_f64.powi(power)).round() {
        // It means "no budget" to 2026.9.6, and "keep nothing" to 2026.6.6.
        0.0 => Err(Flaw::ZeroSize),
        bytes if bytes <= LARGEST => Ok(bytes as u64),
        _ => Err(Flaw::NotASize),
    }
}

/// One or more plain decimals, each with the letters after it.
fn terms(text: &str) -> Option<Vec<(f64, &str)>> {
    let mut rest = text.trim();
    let mut terms = vec![];
    while terms.is_empty() || !rest.is_empty() {
        let (number, tail) = split_while(rest, |it| it.is_ascii_digit() || it == '.');
        let (unit, tail) = split_while(tail, |it| it.is_ascii_alphabetic());
        terms.push((number.parse().ok().filter(|_| number.trim_matches('.') == number)?, unit));
        rest = tail;
    }
    Some(terms)
}

fn split_while(text: &str, belongs: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|it| !belongs(it)).unwrap_or(text.len()))
}

impl fmt::Display for Flaw {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::NotAnAge => "write an age like 30d, 12h or 1h30m",
            Self::AmbiguousUnit => "M could be months or minutes; write days like 180d, or minutes like 6m",
            Self::NotASize => "write a size like 500mb or 2gb",
            Self::ZeroSize => "a size must be more than zero",
        })
    }
}

impl std::error::Error for Flaw {}
