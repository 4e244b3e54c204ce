//! The value of a number or string that `serde_json` has checked. Its own conversions refuse a lone surrogate, and
//! take 5 kB of the wasm module.

use std::char::DecodeUtf16Error;

/// Digits past the fifteenth are dropped, so that the rest are exact. A time has thirteen.
pub(super) fn number(literal: &str) -> Option<f64> {
    let (sign, unsigned) = literal.strip_prefix('-').map_or((1.0, literal), |rest| (-1.0, rest));
    unsigned.bytes().next().filter(u8::is_ascii_digit)?;
    let (mut digits, mut exponent, mut is_fraction) = (0, 0_i64, false);
    for (index, byte) in unsigned.bytes().enumerate() {
        match byte {
            b'0'..=b'9' if digits < 100_000_000_000_000 => {
                digits = digits * 10 + i64::from(byte - b'0');
                exponent -= i64::from(is_fraction);
            }
            b'0'..=b'9' => exponent += i64::from(!is_fraction),
            b'.' => is_fraction = true,
            _ => {
                exponent = exponent.saturating_add(unsigned.get(index + 1..)?.parse().ok()?);
                break;
            }
        }
    }
    let scale = (0..exponent.unsigned_abs().min(308)).fold(1.0, |scale, _| scale * 10.0);
    let size = if exponent < 0 { digits as f64 / scale } else { digits as f64 * scale };
    (exponent <= 308 && size.is_finite()).then_some(sign * size)
}

/// The characters between a string's quotes. JavaScript can cut a string inside an emoji, which leaves a lone surrogate.
pub(super) fn characters(content: &str) -> impl Iterator<Item = Result<char, DecodeUtf16Error>> {
    let mut units = content.encode_utf16();
    char::decode_utf16(std::iter::from_fn(move || {
        let unit = units.next()?;
        if unit != u16::from(b'\\') {
            return Some(unit);
        }
        let hex_digit = |unit: u16| char::from(unit as u8).to_digit(16);
        Some(match units.next()? as u8 {
            b'u' => {
                units.by_ref().take(4).filter_map(hex_digit).fold(0, |unit, digit| unit * 16 + digit) as u16
            }
            b'b' => 0x08,
            b'f' => 0x0c,
            b'n' => b'\n'.into(),
            b'r' => b'\r'.into(),
            b't' => b'\t'.into(),
            itself => itself.into(),
        })
    }))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn a_number_is_what_the_standard_library_reads(text in "-?(0|[1-9][0-9]{0,12})(\\.[0-9]{1,2}0{0,9})?([eE][+-]?[0-9])?") {
            prop_assert_eq!(number(&text), text.parse().ok());
        }

        #[test]
        fn a_string_is_what_serde_json_wrote(text in any::<Vec<char>>().prop_map(String::from_iter)) {
            let literal = serde_json::to_string(&text)?;
            prop_assert_eq!(characters(&literal[1..literal.len() - 1]).collect::<Result<String, _>>(), Ok(text));
        }
    }

    #[test]
    fn what_is_not_a_finite_number_is_refused() {
        assert_eq!(["1e999", "-9e308", "\"7\"", "true"].map(number), [None; 4]);
    }
}
