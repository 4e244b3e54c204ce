//! The approvals and questions that runs are waiting on.

use runvitals_i18n::spelled_out;
use runvitals_status::action::{Action, Command, Request, RequestKind};
use runvitals_status::time::Millis;

use super::answers::{Answers, questions};
use super::controls::{button, code, name, paragraph, quote, stack};
use super::flow::{nothing, per_id, when};
use super::icon::{self, icon};
use super::selection::label;
use super::toast::Toasts;
use crate::board::Board;
use crate::clock::{self, Ticking};
use crate::connection::Connection;
use crate::reactive::*;
use crate::text::{Text, say, t};

/// When one request goes, the next slides under the pointer. A second click must not approve that one.
const SETTLING: Millis = 600;

pub fn inbox() -> AnyView {
    let report = Board::get().report;
    when(
        move || report.read().requests().next().is_some(),
        || {
            let title = view! { <h2>{t("requests-title")}</h2> }.into_any();
            stack("inbox", [title, stack("cards", [request_cards(|_| true)])])
        },
    )
}

pub fn request_cards(is_wanted: impl Fn(&Request) -> bool + Send + Sync + 'static) -> AnyView {
    let report = Board::get().report;
    let ids = Memo::new(move |_| {
        report.read().requests().filter(|it| is_wanted(it)).map(place_of).collect::<Vec<_>>()
    });
    let is_settling = RwSignal::new(true);
    effect(move || {
        ids.track();
        is_settling.set(true);
        spawn_scoped(async move {
            clock::sleep(SETTLING).await;
            is_settling.set(false);
        });
    });
    per_id(
        move || ids.get(),
        move |id| {
            let request = report.read().requests().find(|request| place_of(request) == id).cloned();
            request.map_or_else(nothing, |request| card(request, is_settling))
        },
    )
}

/// Ids are unique only within a source.
fn place_of(request: &Request) -> String {
    format!("{}\n{}", request.source.as_deref().unwrap_or_default(), request.id)
}

fn card(request: Request, is_settling: RwSignal<bool>) -> AnyView {
    let (board, clock) = (Board::get(), Ticking::get());
    let (Request { kind, expires_at, .. }, source) = (&request, request.source.clone());
    let (kind, expires_at) = (*kind, *expires_at);
    let time_left = say(move |text| {
        let report = board.report.read();
        let Some(source) = report.source_named(source.as_deref()) else { return String::new() };
        let source_now = source.ts + source.read_at.map_or(0, |read_at| clock.now() - read_at);
        match expires_at.map(|end| end - source_now) {
            Some(left @ 1..) => text.with("request-time-left", &[("duration", &text.duration(left))]),
            Some(_) => text.of("request-expired"),
            None => String::new(),
        }
    });
    // Shown whole, with nothing in it that could hide or reorder a part.
    let plainly = |text: &String| text.split('\n').map(spelled_out).collect::<Vec<_>>().join("\n");
    let (subject, detail) = (request.subject.as_ref().map(plainly), request.detail.as_ref().map(plainly));
    let about = match kind {
        RequestKind::Command => [
            subject.map(|it| stack("command", [code(it)])),
            detail.map(|it| labelled("request-directory", it)),
        ],
        _ => [subject.map(quote), detail.map(quote)],
    };
    let place = match &request.node_id {
        Some(node) => Some(labelled("request-node", plainly(node))),
        None => request.host.as_ref().map(|host| labelled("request-host", plainly(host))),
    };
    let warnings: Vec<_> = request.warnings.iter().map(|it| stack("warning", [quote(plainly(it))])).collect();
    let heading = match kind {
        RequestKind::Command => t("request-command"),
        RequestKind::Plugin => t("request-approval"),
        RequestKind::Question => t("request-question"),
    };
    view! {
        <div class="card request" data-request=kind.id() data-tone="caution">
            <div class="inline">
                <h3 class="toned">{icon(icon::ALERT)}{heading}</h3>
                {paragraph("muted time-left", time_left)}
            </div>
            {stack("inline", [asker(&request, board), name(request.source.clone().unwrap_or_default())])}
            {about}
            {place}
            {warnings}
            {replies(request, is_settling)}
        </div>
    }
    .into_any()
}

fn labelled(label: &'static str, value: String) -> AnyView {
    stack("inline muted", [paragraph("", t(label)), code(value)])
}

fn asker(request: &Request, board: Board) -> AnyView {
    let report = board.report.read_untracked();
    match report.session_of(request) {
        Some(session) => {
            let (identity, row) = (session.row.identity().into_owned(), &session.row);
            let title = Signal::stored(row.name().unwrap_or(&row.key).to_owned());
            view! { <div translate="no">{button(title, "link-like", move || board.open(identity.clone()))}</div> }.into_any()
        }
        None => request.key.clone().map_or_else(nothing, code),
    }
}

fn replies(request: Request, is_settling: RwSignal<bool>) -> AnyView {
    let (text, report, connection, toasts) =
        (Text::get(), Board::get().report, Connection::get(), Toasts::get());
    let (answers, is_sending) = (Answers::to(&request.questions), RwSignal::new(false));
    let asks_secret = request.questions.iter().any(|question| question.is_secret == Some(true));
    let form = match request.kind {
        RequestKind::Question if asks_secret => return paragraph("", t("request-secret")),
        RequestKind::Question => questions(&request.questions, answers),
        _ => nothing(),
    };
    let actions = request.actions.clone();
    let request = StoredValue::new(request);
    let is_held = move || is_settling.get() || is_sending.get();
    let send = move |action: Action| {
        if untrack(is_held) {
            return;
        }
        let Some(answers) = answers.given() else {
            return toasts.show(untrack(|| text.of("request-incomplete")));
        };
        let command = Command { answers, ..Command::on_request(action, &request.read_value()) };
        is_sending.set(true);
        leptos::task::spawn_local(async move {
            toasts.show_outcome(&connection.run(command).await);
            is_sending.set(false);
        });
    };
    let reply = move |&action: &Action| {
        when(
            move || report.read().allows(request.read_value().source.as_deref(), action),
            move || {
                view! {
                    <button
                        type="button" class:primary=action != Action::Deny
                        aria-disabled=move || is_held().to_string() on:click=move |_| send(action)
                    >
                        {label(action)}
                    </button>
                }
                .into_any()
            },
        )
    };
    [form, stack("buttons", actions.iter().map(reply))].into_any()
}
