//! The length of the values that make up most of a listing, for which starting a parser takes longer than reading.
//! `None` leaves a value to the parser.

#[inline(always)]
pub(super) fn value_length(json: &[u8]) -> Option<usize> {
    match json {
        [b'f', b'a', b'l', b's', b'e', b',', ..] => Some("false".len()),
        [b'1'..=b'9', ..] => json.iter().position(|it| !it.is_ascii_digit()).filter(|&end| json[end] == b','),
        _ => string_length(json),
    }
}

/// Of a string with no escape, quotes included.
#[inline(always)]
pub(super) fn string_length(json: &[u8]) -> Option<usize> {
    let [b'"', ..] = json else { return None };
    let mut end = 1;
    loop {
        let special = special_bytes(u64::from_le_bytes(*json.get(end..)?.first_chunk()?));
        end += special.trailing_zeros() as usize / 8;
        if special != 0 {
            return (json[end] == b'"').then_some(end + 1);
        }
    }
}

/// Of eight bytes, marks the first that is a quote, a backslash or a control character, and perhaps later ones.
#[inline(always)]
fn special_bytes(bytes: u64) -> u64 {
    const EACH: u64 = u64::MAX / 0xff;
    let (quotes, backslashes) = (bytes ^ (EACH * b'"' as u64), bytes ^ (EACH * b'\\' as u64));
    let wrapped =
        quotes.wrapping_sub(EACH) | backslashes.wrapping_sub(EACH) | bytes.wrapping_sub(EACH * 0x20);
    wrapped & !bytes & (EACH * 0x80)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde::de::IgnoredAny;

    use super::*;

    proptest! {
        #[test]
        fn a_length_is_the_one_that_serde_json_finds(json in r#"("|false|[0-9])["\\,.e0-9 \x00\x1f\x7fé¢¡ܐ]{0,24}"#) {
            let mut values = serde_json::Deserializer::from_str(&json).into_iter::<IgnoredAny>();
            let parsed = values.next().and_then(Result::ok).map(|_| values.byte_offset());
            prop_assert!([None, parsed].contains(&value_length(json.as_bytes())));
        }

        #[test]
        fn no_string_without_an_escape_is_left_to_the_parser(text in r#"[^"\\\x00-\x1f]{0,24}"#) {
            prop_assert_eq!(string_length(format!("\"{text}\", \"next\"").as_bytes()), Some(text.len() + 2));
        }
    }
}
