//! A `.env` file, in which OpenClaw takes `$` and `\` as they are. dotenvy would expand them, and has no switch for it.

/// Each with the control character that stands for it while dotenvy reads.
const LITERALS: [(&str, &str); 2] = [("$", "\u{1}"), ("\\", "\u{2}")];

/// The last line first, since it outranks the others.
pub fn variables(text: &str) -> Vec<(String, String)> {
    // A line at a time, or a stray quote would cost all the lines after it.
    text.lines().rev().filter_map(variable).collect()
}

fn variable(line: &str) -> Option<(String, String)> {
    let line =
        LITERALS.iter().fold(line.trim().to_owned(), |line, (literal, mask)| line.replace(literal, mask));
    let (name, value) = dotenvy::from_read_iter(line.as_bytes()).next()?.ok()?;
    Some((name, LITERALS.iter().fold(value, |value, (literal, mask)| value.replace(mask, literal))))
}
