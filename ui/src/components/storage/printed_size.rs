//! Reads back a size that the page has printed, in whichever language: `2,5 Go`, `1,010.5 MB`.

use crate::state::text::Text;

/// In bytes, as the server reads it. `None` unless the page would print that size just so.
pub fn in_bytes(typed: &str, text: Text) -> Option<String> {
    let numerals: Vec<_> = (0..10).map(|digit| text.number(digit)).collect();
    let mut digits = typed.chars().filter_map(|it| numerals.iter().position(|numeral| numeral.contains(it)));
    let number = digits.try_fold(0_u32, |number, digit| number.checked_mul(10)?.checked_add(digit as u32))?;
    // It is printed whole or with one decimal, in one of five units.
    let amounts = [f64::from(number), f64::from(number) / 10.0];
    let sizes =
        (0..5).flat_map(|power| amounts.map(|it| (it * (1_u64 << (10 * power)) as f64).round() as u64));
    let mut sizes = sizes.filter(|&bytes| bytes > 0);
    sizes.find(|&bytes| visible(&text.bytes(bytes)).eq(visible(typed))).map(|bytes| format!("{bytes}b"))
}

/// Without spaces, and without the direction marks that copying brings along.
fn visible(size: &str) -> impl Iterator<Item = char> {
    size.chars()
        .filter(|it| !it.is_whitespace() && !matches!(it, '\u{200e}' | '\u{200f}' | '\u{2066}'..='\u{2069}'))
}
