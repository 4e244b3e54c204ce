//! Sessions as a table: coloured and wrapped on a terminal, and one plain line each in a pipe.

use comfy_table::{Attribute, Cell, Color, ColumnConstraint, ContentArrangement, Table, presets};
use runvitals_i18n::{Formats, Messages};
use runvitals_status::{Confidence, Facet, Millis, Session, Tone, Verdict};

use crate::terminal::spelled_out;

const COLUMNS: [&str; 5] =
    ["column-status", "column-session", "column-label", "column-activity", "column-reason"];
/// One enormous label must not pad every row to its width.
const LONGEST_LABEL: usize = 60;

pub fn render(sessions: &[&Session], now: Millis, messages: &Messages) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_content_arrangement(ContentArrangement::Dynamic);
    let has_colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let styled = |cell: Cell, style: &dyn Fn(Cell) -> Cell| if has_colour { style(cell) } else { cell };
    table.set_header(
        COLUMNS.map(|id| styled(Cell::new(messages.text(id)), &|it| it.add_attribute(Attribute::Bold))),
    );

    for &session in sessions {
        let Session { row, verdict, .. } = session;
        let reason = messages.reason(session, now, messages);
        let label = row.label.as_ref().or(row.display_name.as_ref()).map_or("", String::as_str);
        table.add_row([
            styled(Cell::new(badges(verdict, messages)), &|it| it.fg(colour(verdict))),
            Cell::new(spelled_out(&row.key)),
            Cell::new(spelled_out(&shortened(label))),
            Cell::new(verdict.evidence.last_activity_at.map(|at| messages.ago(now - at)).unwrap_or_default()),
            Cell::new(spelled_out(&[reason.sentences, reason.quotes].concat().join(" "))),
        ]);
    }
    for (column, id) in table.column_iter_mut().zip(COLUMNS) {
        column.set_padding((0, 2));
        if id == "column-activity" {
            column.set_constraint(ColumnConstraint::ContentWidth);
        }
    }
    table.trim_fmt()
}

fn badges(verdict: &Verdict, messages: &Messages) -> String {
    let mut names: Vec<_> = Facet::of(verdict).map(|facet| messages.facet(facet)).collect();
    if verdict.confidence == Confidence::Probable {
        names[0] = messages.with("terminal-probable", &[("status", &names[0])]);
    }
    names.join(", ")
}

/// The tone of whatever calls for attention, else of the status.
fn colour(verdict: &Verdict) -> Color {
    let facet = Facet::of(verdict).find(|facet| facet.calls_for_attention());
    match facet.unwrap_or(Facet::Status(verdict.status)).tone() {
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
