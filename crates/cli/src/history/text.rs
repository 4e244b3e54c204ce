//! The History view as text.

use comfy_table::{CellAlignment, Table, presets};
use runvitals_i18n::{EventText, Formats, Messages};
use runvitals_protocol::history::past::{FailureCount, HistoryEvent, HistoryView};
use runvitals_status::finding::SubjectType;
use runvitals_status::time::{DAY, Millis};
use runvitals_view::chart::{Chart, Series};

use crate::terminal::spelled_out;

pub fn render(view: &HistoryView, messages: &Messages) -> String {
    let mut blocks = vec![];
    if view.chart.tallest() > 0 {
        blocks.push(format!("{}\n{}", messages.text("history-chart"), outcomes(&view.chart, messages)));
    }
    for (id, counts) in
        [("history-failing-jobs", &view.failing_jobs), ("history-failing-sessions", &view.failing_sessions)]
    {
        let lines: Vec<_> = counts.iter().map(|count| failures(count, view, messages)).collect();
        blocks.extend((!lines.is_empty()).then(|| format!("{}\n{}", messages.text(id), lines.join("\n"))));
    }
    let mut lines = vec![messages.text("history-events")];
    lines.extend(view.events.iter().flat_map(|it| event(it, view, messages)).map(|line| spelled_out(&line)));
    lines.extend(view.events.is_empty().then(|| format!("  {}", messages.text("history-nothing"))));
    lines.extend(view.has_more.then(|| messages.text("history-rest")));
    lines.extend(view.begins_at.map(|at| messages.with("history-begins", &[("time", &minute(at))])));
    blocks.push(lines.join("\n"));
    blocks.join("\n\n")
}

fn outcomes(chart: &Chart, messages: &Messages) -> String {
    let mut table = Table::new();
    let names = Series::ALL.iter().rev().map(|series| messages.text(series.message_id()));
    table.load_style(presets::NOTHING).set_header([String::new()].into_iter().chain(names));
    for (start, counts) in chart.timed_bars().rev().filter(|(_, counts)| *counts != [0; 3]) {
        let time = if chart.step < DAY { minute(start) } else { utc(start, "%F") };
        table.add_row([time].into_iter().chain(counts.into_iter().rev().map(|count| messages.number(count))));
    }
    table
        .column_iter_mut()
        .for_each(|column| column.set_padding((2, 0)).set_cell_alignment(CellAlignment::Right));
    table.trim_fmt()
}

fn failures(
    FailureCount { subject, count }: &FailureCount,
    view: &HistoryView,
    messages: &Messages,
) -> String {
    let id = (subject.id != subject.label).then_some(&subject.id);
    let source = subject.source.as_ref().filter(|_| view.has_several_sources);
    let names: Vec<&str> = [&subject.label].into_iter().chain(id).chain(source).map(String::as_str).collect();
    format!(
        "  {}  {}",
        messages.counted("history-failures", *count, messages),
        spelled_out(&names.join(" · "))
    )
}

fn event(event: &HistoryEvent, view: &HistoryView, messages: &Messages) -> Vec<String> {
    let EventText { badge, title, sentences, quote, .. } = messages.event(event, view.now, messages);
    let key = match event {
        HistoryEvent::FailedRun(run) => run.session_key.as_deref().filter(|_| run.job_id.is_none()),
        HistoryEvent::Finding(it) => {
            Some(&it.finding.subject).filter(|it| it.r#type == SubjectType::Session).map(|it| &*it.id)
        }
        _ => None,
    };
    let source = view.has_several_sources.then(|| event.source());
    let parts: Vec<_> =
        [&*title].into_iter().chain(key.filter(|key| !title.contains(key))).chain(source).collect();
    let details = [sentences.join(" ")].into_iter().chain(quote).filter(|line| !line.is_empty());
    let heading = format!("  {}  [{badge}]  {}", minute(event.at()), parts.join(" · "));
    [heading].into_iter().chain(details.map(|line| format!("    {line}"))).collect()
}

fn minute(time: Millis) -> String {
    utc(time, "%F %R UTC")
}

fn utc(time: Millis, format: &str) -> String {
    jiff::Timestamp::from_millisecond(time).unwrap_or(jiff::Timestamp::MAX).strftime(format).to_string()
}
