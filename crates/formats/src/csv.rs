//! The sessions as a spreadsheet.

use std::sync::Arc;

use runvitals_status::judge::Session;
use runvitals_status::session::StoredStatus;
use runvitals_status::time::Millis;

const HEADER: [&str; 13] = [
    "key",
    "label",
    "agent",
    "status",
    "storedStatus",
    "confidence",
    "rule",
    "flags",
    "needsAttention",
    "lastActivityAt",
    "model",
    "lastRunError",
    "source",
];

/// `format_time` writes a time, which takes a calendar that this crate does without.
pub fn to_csv(sessions: &[Arc<Session>], format_time: impl Fn(Millis) -> String) -> String {
    let has_sources = sessions.iter().any(|session| session.row.source.is_some());
    let line = |cells: [Option<&str>; HEADER.len()]| line(&cells[..HEADER.len() - usize::from(!has_sources)]);
    // Excel reads a file as UTF-8 only if it starts with this mark.
    let mut csv = format!("\u{feff}{}", line(HEADER.map(Some)));
    for Session { row, verdict, .. } in sessions.iter().map(Arc::as_ref) {
        let flags: Vec<_> = verdict.flags.iter().map(|flag| flag.id()).collect();
        csv += &line([
            Some(&row.key),
            row.label.as_deref(),
            row.agent(),
            Some(verdict.status.id()),
            verdict.stored_status.as_ref().map(StoredStatus::as_str),
            Some(verdict.confidence.id()),
            Some(verdict.rule.id()),
            Some(&flags.join(" ")),
            Some(&verdict.needs_attention.to_string()),
            verdict.evidence.last_activity_at.map(&format_time).as_deref(),
            row.model.as_deref(),
            row.last_run_error.as_deref(),
            row.source.as_deref(),
        ]);
    }
    csv
}

fn line(cells: &[Option<&str>]) -> String {
    let quoted =
        |cell: &Option<&str>| format!("\"{}\"", defused(cell.unwrap_or_default()).replace('"', "\"\""));
    cells.iter().map(quoted).collect::<Vec<_>>().join(",") + "\r\n"
}

/// Puts an apostrophe wherever a formula could start. Where the list separator is a semicolon, a spreadsheet
/// ignores our quotes and starts a new cell at each one, and at each tab or line break.
fn defused(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    let mut may_start_cell = true;
    for character in text.chars() {
        if may_start_cell && matches!(character, '=' | '+' | '-' | '@' | '＝' | '＋' | '－' | '＠') {
            safe.push('\'');
        }
        let is_skipped = character.is_whitespace() || character.is_control() || character == '"';
        may_start_cell = matches!(character, ';' | '\t' | '\r' | '\n') || (may_start_cell && is_skipped);
        safe.push(character);
    }
    safe
}
