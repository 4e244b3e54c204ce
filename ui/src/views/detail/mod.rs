//! The panel on one session: why it has its badges, what to do, and all that is known.

mod evidence;
mod related;

use runvitals_i18n::Place;
use runvitals_status::action::Action;
use runvitals_status::judge::Session;
use runvitals_status::report::Report;
use runvitals_view::findings::troubles;
use runvitals_view::marks::Mark;

use super::badge::{badges, reason};
use super::controls::{code, copy_button, icon_button, name, paragraph, stack};
use super::flow::{nothing, per_value, when};
use super::frame::place;
use super::icon;
use super::requests::request_cards;
use super::selection::{action_buttons, mark_buttons};
use crate::attention::Attention;
use crate::board::Board;
use crate::components::controls::Snippet;
use crate::connection::Connection;
use crate::reactive::*;
use crate::text::{Text, say, t};

pub fn detail() -> AnyView {
    let board = Board::get();
    let identity = move || board.opened.read().as_ref().map(|session| session.row.identity().into_owned());
    let content = per_value(identity, move |_| match board.opened.get() {
        // The panel is read once more as it closes or moves on.
        Some(first) => about(Memo::new(move |last: Option<&Session>| {
            let current = board.opened.get().filter(|it| it.row.identity() == first.row.identity());
            current.unwrap_or_else(|| last.unwrap_or(&first).clone())
        })),
        None => paragraph(
            "muted gone",
            say(move |text| {
                text.of(if board.report.read().link().is_loading() {
                    "outlook-loading"
                } else {
                    "detail-gone"
                })
            }),
        ),
    });
    [icon_button(t("close"), icon::CLOSE, move || board.close()), content].into_any()
}

fn about(session: Memo<Session>) -> AnyView {
    let now = Board::get().now_for(session);
    let is_nanoclaw = session.read_untracked().is_nanoclaw();
    let key = session.read_untracked().row.key.clone();
    let title = say(move |_| session.with(|it| it.row.name().unwrap_or(&it.row.key).to_owned()));
    let heading = [
        view! { <h2>{name(title)}</h2> }.into_any(),
        stack("inline", [code(key.clone()), copy_button(key)]),
        badges(session),
        reason(session, now),
        request_cards(move |request| request.is_about(&session.read().row)),
    ];
    [
        stack("part", heading),
        part("detail-next", next_step(session)),
        if is_nanoclaw { evidence::of_nanoclaw(session, now) } else { evidence::checklist(session) },
        evidence::facts(session, now),
        if is_nanoclaw { nothing() } else { evidence::limits(session) },
        related::transitions(session),
        related::family(session),
        related::messages(session),
    ]
    .into_any()
}

fn part(title: &'static str, content: Vec<AnyView>) -> AnyView {
    view! { <div class="part"><h3>{t(title)}</h3>{content}</div> }.into_any()
}

fn next_step(session: Memo<Session>) -> Vec<AnyView> {
    let (report, connection, attention) = (Board::get().report, Connection::get(), Attention::get());
    let text = Text::get();
    let steps = move || {
        let (report, session) = (report.read(), session.read());
        let words = |finding| text.messages(|it, intl| it.finding(&finding, &report, intl));
        let mut steps: Vec<_> = troubles(&session, report.source_of(&session.row))
            .into_iter()
            .map(words)
            .map(|it| (it.next_step, it.snippet))
            .collect();
        steps.dedup_by(|a, b| a.0 == b.0);
        steps
    };
    let advice = per_value(steps, |steps| {
        let step = |(step, command): (String, Option<String>)| view! { <p>{step}</p>{command.map(|command| view! { <Snippet command /> })} };
        if steps.is_empty() {
            paragraph("", t("detail-nothing-to-do"))
        } else {
            steps.into_iter().map(step).collect_view().into_any()
        }
    });
    let muted = say(
        move |text| if session.read().verdict.muted { text.of("session-muted-help") } else { String::new() },
    );
    let marked = say(move |text| match attention.mark_on(&session.read()) {
        Some(Mark::Acknowledged) => text.of("mark-help"),
        Some(Mark::SnoozedUntil(end)) => text.with("mark-snoozed", &[("time", &text.time(end))]),
        None => String::new(),
    });
    let could_act = move || connection.has_form.get() || connection.server.read().is_some();
    let is_read_only = move || {
        let report = report.read();
        let actions = &report.source_of(&session.read().row).actions;
        !actions.is_empty() && !actions.iter().copied().any(Action::changes_something)
    };
    let how_to_act = move || {
        let place = if untrack(|| place(connection)) == Place::Page { "page" } else { "server" };
        paragraph("help", say(move |text| text.with("detail-read-only", &[("place", place)])))
    };
    let link = move |url: Option<String>| {
        let link = |url| {
            view! { <a href=url target="_blank" rel="noreferrer">{t("detail-stock-link")}</a> }.into_any()
        };
        url.map_or_else(nothing, link)
    };
    let alone = Memo::always_new(move || vec![session.get()]);
    vec![
        advice,
        paragraph("help", muted),
        stack(
            "buttons",
            [action_buttons(alone), per_value(move || stock_link(&report.read(), &session.read()), link)],
        ),
        stack("buttons", [mark_buttons(alone)]),
        paragraph("help", marked),
        when(move || could_act() && is_read_only(), how_to_act),
    ]
}

/// Both generations of the stock UI take this form.
fn stock_link(report: &Report, session: &Session) -> Option<String> {
    let rest = report.source_of(&session.row).gateway_address()?.strip_prefix("ws")?;
    Some(format!("http{rest}/chat?session={}", js_sys::encode_uri_component(&session.row.key)))
}
