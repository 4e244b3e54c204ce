//! Says in the user's language why serde refused a value of the config. serde gives only English, and quotes the value.

use crate::terminal::text;

/// What a type that has several forms says that it expects.
const SECRET: &str = "a secret";
const MUTE: &str = "a mute";

pub fn reworded(fault: &str) -> String {
    let (found, expected) = fault.rsplit_once(", expected ").unwrap_or((fault, ""));
    let choices = expected.trim_start_matches("one of ").replace(" or ", ", ");
    let field = |prefix| found.strip_prefix(prefix)?.strip_suffix('`');
    if let Some(name) = field("unknown field `") {
        return text("error-unknown-field", &[("name", name), ("known", &choices)]);
    }
    if let Some(name) = field("missing field `") {
        return text("error-missing-field", &[("name", name)]);
    }
    match fault {
        SECRET => {
            text("error-not-a-secret", &[("env", r#"{ env: "NAME" }"#), ("file", r#"{ file: "PATH" }"#)])
        }
        MUTE => either(r#"{ agent: "…" }, { job: "…" }, { key: "…" }"#),
        _ if fault.starts_with("unknown variant ") => either(&choices),
        _ if fault.starts_with("invalid ") && !expected.is_empty() => must_be(expected),
        // One of our own, which is already translated.
        _ => fault.to_owned(),
    }
}

fn must_be(expected: &str) -> String {
    match expected {
        "a string" => text("error-not-text", &[]),
        "a sequence" => text("error-not-a-list", &[]),
        "a boolean" => either("true, false"),
        "u8" | "u16" | "u32" | "u64" | "usize" | "i64" => text("error-not-a-number", &[]),
        _ if matches!(expected, "an object" | "a map") || expected.starts_with("struct ") => {
            text("error-not-an-object", &[])
        }
        _ => format!("it must be {expected}"),
    }
}

fn either(choices: &str) -> String {
    let (first, last) = choices.rsplit_once(", ").unwrap_or((choices, choices));
    text("error-either", &[("first", first), ("last", last)])
}
