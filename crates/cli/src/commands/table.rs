//! Sessions as a table. A terminal gets colour. A pipe gets each session's reason too.

use std::sync::Arc;

use comfy_table::{Cell, Color, ContentArrangement, Table, presets};
use runvitals_i18n::{Formats, Messages, Reason};
use runvitals_status::finding::Confidence;
use runvitals_status::judge::Session;
use runvitals_status::report::Report;
use runvitals_status::session::{Facet, Tone, Verdict};

use crate::terminal::spelled_out;

const COLUMNS: [&str; 6] =
    ["column-status", "column-activity", "column-source", "column-session", "column-label", "column-reason"];
/// One enormous label must not pad every row to its width.
const LONGEST_LABEL: usize = 40;

pub fn render(sessions: &[Arc<Session>], report: &Report, messages: &Messages) -> String {
    let mut table = bare_table();
    let is_terminal = table.is_tty();
    let has_colour = has_colour();
    let now = |session: &Session| report.source_of(&session.row).ts;
    let reason = |session: &Session| {
        one_line(messages.reason_in(session, report.source_of(&session.row), now(session), messages))
    };
    let is_shown = |id: &&str| match *id {
        "column-source" => report.has_named_sources(),
        "column-reason" => !is_terminal,
        _ => true,
    };
    table.set_header(COLUMNS.into_iter().filter(is_shown).map(|id| messages.text(id)));
    for session @ Session { row, verdict, .. } in sessions.iter().map(Arc::as_ref) {
        let status = Cell::new(badges(verdict, messages));
        let age = verdict.evidence.last_activity_at.map(|at| messages.ago(now(session) - at));
        let label = shortened(row.name().unwrap_or_default());
        let names = row.source.iter().chain([&row.key, &label]).map(|name| Cell::new(spelled_out(name)));
        let cells = [
            if has_colour { status.fg(colour(verdict)) } else { status },
            Cell::new(age.unwrap_or_default()),
        ];
        table.add_row(
            cells.into_iter().chain(names).chain((!is_terminal).then(|| Cell::new(reason(session)))),
        );
    }
    table.column_iter_mut().for_each(|column| _ = column.set_padding((0, 2)));
    table.lines().map(|line| line.trim_end().to_owned()).collect::<Vec<_>>().join("\n")
}

/// Text that is safe already, in the colour of a tone if this is a terminal.
pub fn toned(text: &str, tone: Tone) -> String {
    let mut table = bare_table();
    table.add_row([if has_colour() { Cell::new(text).fg(colour_of(tone)) } else { Cell::new(text) }]);
    table.column_iter_mut().for_each(|column| _ = column.set_padding((0, 0)));
    table.trim_fmt()
}

fn has_colour() -> bool {
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

fn bare_table() -> Table {
    let mut table = Table::new();
    table.load_style(presets::NOTHING);
    table
}

/// Indented, and wrapped if this is a terminal.
pub fn paragraph(text: &str, indent: u16) -> String {
    let mut paragraph = bare_table();
    paragraph.set_content_arrangement(ContentArrangement::Dynamic).add_row([text]);
    paragraph.column_iter_mut().for_each(|column| _ = column.set_padding((indent, 0)));
    paragraph.trim_fmt()
}

pub fn one_line(Reason { sentences, quotes }: Reason) -> String {
    let quotes = quotes.into_iter().map(|quote| format!("“{quote}”"));
    spelled_out(&sentences.into_iter().chain(quotes).collect::<Vec<_>>().join(" "))
}

fn badges(verdict: &Verdict, messages: &Messages) -> String {
    let mut names: Vec<_> = Facet::of(verdict).map(|facet| messages.facet(facet)).collect();
    let unbadged = verdict.findings.iter().filter(|finding| Facet::from_id(finding.kind.id()).is_none());
    names.extend(unbadged.map(|finding| messages.finding_kind(finding.kind)));
    if verdict.confidence == Confidence::Probable {
        names[0] = messages.with("terminal-probable", &[("status", &names[0])]);
    }
    names.join(", ")
}

/// The tone of whatever calls for attention, else of the status.
fn colour(verdict: &Verdict) -> Color {
    let facet = Facet::of(verdict).find(|facet| facet.calls_for_attention());
    colour_of(facet.unwrap_or(Facet::Status(verdict.status)).tone())
}

fn colour_of(tone: Tone) -> Color {
    match tone {
        Tone::Failure => Color::Red,
        Tone::Caution => Color::DarkYellow,
        Tone::Active => Color::Blue,
        Tone::Success => Color::DarkGreen,
        Tone::Idle => Color::Reset,
    }
}

fn shortened(label: &str) -> String {
    label.char_indices().nth(LONGEST_LABEL).map_or(label.to_owned(), |(end, _)| format!("{}…", &label[..end]))
}
