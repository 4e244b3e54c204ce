//! What a verdict rests on: the evidence, the row's own facts, and the limits.

use runvitals_status::judge::Session;
use runvitals_status::session::{Facet, Policy, Presence, Row};
use runvitals_status::time::Millis;
use runvitals_view::checklist::Clue;
use runvitals_view::filter::Dimension;

use super::part;
use crate::board::Board;
use crate::reactive::*;
use crate::text::{Text, say, t};
use crate::views::controls::{code, name, paragraph};
use crate::views::flow::{per_value, when};
use crate::views::icon::{self, icon};

/// How a value is set: in our words, as a name, or as an id.
type Setting = fn(Signal<String>) -> AnyView;

pub fn checklist(session: Memo<Session>) -> AnyView {
    let report = Board::get().report;
    let entry = |(clue, presence): (Clue, Presence)| {
        let path = match presence {
            Presence::Present => icon::CHECK,
            Presence::Absent => icon::DASH,
            Presence::Unknown => icon::QUESTION,
        };
        view! {
            <dt>{say(move |text| text.of(&format!("clue-{}", clue.id())))}</dt>
            <dd class="inline" data-clue=clue.id() data-presence=presence.id()>
                {icon(path)}{say(move |text| text.of(&format!("presence-{}", presence.id())))}
            </dd>
        }
    };
    let clues = move || {
        runvitals_view::checklist::checklist(
            &session.read(),
            &report.read().source_of(&session.read().row).origin,
        )
    };
    let draw = move |clues: Vec<_>| {
        view! { <dl class="clues">{clues.into_iter().map(entry).collect_view()}</dl> }.into_any()
    };
    part("detail-evidence", vec![per_value(clues, draw)])
}

pub fn of_nanoclaw(session: Memo<Session>, now: Memo<Millis>) -> AnyView {
    let text = Text::get();
    let details = move || text.messages(|it, intl| it.nanoclaw_details(&session.read(), now.get(), intl));
    let entry =
        |(label, value): (String, String)| view! { <dt>{label}</dt><dd dir="auto">{value}</dd> }.into_any();
    let forecast =
        say(move |text| text.messages(|it, intl| it.forecast(&session.read(), now.get(), intl)).join(" "));
    let entries = per_value(details, move |details| list("clues", details.into_iter().map(entry).collect()));
    part("detail-evidence", vec![entries, paragraph("", forecast)])
}

pub fn facts(session: Memo<Session>, now: Memo<Millis>) -> AnyView {
    let of_session = move |label, setting: Setting, value: fn(&Session, Text) -> Option<String>| {
        fact(t(label), setting, say(move |text| value(&session.read(), text).unwrap_or_default()))
    };
    let of_row = move |label, setting: Setting, pick: fn(&Row) -> Option<&str>| {
        fact(t(label), setting, say(move |_| pick(&session.read().row).unwrap_or_default().to_owned()))
    };
    let moment = move |label, pick: fn(&Session) -> Option<Millis>| {
        let when = move |text: Text, at| format!("{}\n{}", text.ago(now.get() - at), text.time(at));
        fact(
            t(label),
            plain,
            say(move |text| pick(&session.read()).map(|at| when(text, at)).unwrap_or_default()),
        )
    };
    let facts = vec![
        of_session("fact-shown", plain, |it, text| Some(text.facet(Facet::Status(it.verdict.status)))),
        of_session("fact-stored", code, |it, _| Some(it.verdict.stored_status.as_ref()?.as_str().to_owned())),
        of_session("fact-stored", plain, |it, text| {
            it.verdict.stored_status.is_none().then(|| text.of("fact-none"))
        }),
        of_session("fact-rule", code, |it, _| Some(it.verdict.rule.id().to_owned())),
        of_row("fact-error", name, |row| row.last_run_error.as_deref()),
        moment("column-activity", |it| it.verdict.evidence.last_activity_at),
        moment("fact-started", |it| it.row.started_at),
        moment("fact-ended", |it| it.row.ended_at),
        of_row("dimension-source", name, |row| row.source.as_deref()),
        of_row("dimension-agent", name, Row::agent),
        of_row("dimension-kind", name, |row| Dimension::Kind.of(row)),
        of_row("dimension-runtime", name, |row| Dimension::Runtime.of(row)),
        of_session("fact-model", code, |Session { row, .. }, _| {
            let model = row.model.as_ref()?;
            Some(
                row.model_provider
                    .as_ref()
                    .map_or_else(|| model.clone(), |provider| format!("{provider}/{model}")),
            )
        }),
        of_row("fact-session-id", code, |row| row.session_id.as_deref()),
    ];
    part("detail-facts", vec![list("facts", facts)])
}

pub fn limits(session: Memo<Session>) -> AnyView {
    let report = Board::get().report;
    let limit = move |label, pick: fn(&Policy) -> Millis| {
        fact(
            t(label),
            plain,
            say(move |text| text.duration(pick(&report.read().source_of(&session.read().row).policy))),
        )
    };
    let limits = vec![
        limit("limit-grace", |policy| policy.grace),
        limit("limit-silence", |policy| policy.silence),
        limit("limit-external", |policy| policy.external),
    ];
    part("detail-limits", vec![list("clues", limits)])
}

fn list(class: &'static str, entries: Vec<AnyView>) -> AnyView {
    view! { <dl class=class>{entries}</dl> }.into_any()
}

/// Left out while it has no value.
fn fact(label: Signal<String>, setting: Setting, value: Signal<String>) -> AnyView {
    when(
        move || !value.read().is_empty(),
        move || view! { <dt>{label}</dt><dd>{setting(value)}</dd> }.into_any(),
    )
}

fn plain(text: Signal<String>) -> AnyView {
    text.into_any()
}
