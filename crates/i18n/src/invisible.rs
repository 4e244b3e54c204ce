//! Characters that would let someone else's text hide or rearrange what a reader sees.

/// Control characters, and those that reorder or break the rest of a line.
fn is_unsafe(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Writes each unsafe character as JSON would escape it. Compact JSON therefore keeps its meaning.
pub fn spelled_out(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        if is_unsafe(character) {
            safe += &format!("\\u{:04x}", u32::from(character));
        } else {
            safe.push(character);
        }
    }
    safe
}
