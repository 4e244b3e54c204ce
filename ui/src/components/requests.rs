//! The approvals and questions that runs are waiting on.

use leptos::prelude::*;
use leptos::task::{spawn_local, spawn_local_scoped_with_cancellation};
use runvitals_i18n::spelled_out;
use runvitals_status::action::{Action, Command, Request, RequestKind};
use runvitals_status::judge::Session;
use runvitals_status::time::Millis;
use runvitals_view::answers::Answers;

use super::answers::Questions;
use super::controls::{Button, Code, Icon, Name, Quote};
use super::icon;
use crate::browser::clock;
use crate::state::board::Board;
use crate::state::connection::Connection;
use crate::state::overlays::Overlays;
use crate::state::text::{Text, say, t};
use crate::state::ticking::Ticking;

/// When one request goes, the next slides under the pointer. A second click must not approve that one.
const SETTLING: Millis = 600;

#[component]
pub fn Inbox() -> impl IntoView {
    let report = Board::get().report;
    view! {
        <Show when=move || report.read().requests().next().is_some()>
            <div class="inbox"><h2>{t("requests-title")}</h2><div class="cards"><RequestCards /></div></div>
        </Show>
    }
    .into_any()
}

/// Those about one session, or all.
#[component]
pub fn RequestCards(#[prop(optional)] about: Option<Memo<Session>>) -> impl IntoView {
    let (report, is_settling) = (Board::get().report, RwSignal::new(true));
    let requests = Memo::new(move |_| {
        let is_wanted =
            |request: &&Request| about.is_none_or(|session| request.is_about(&session.read().row));
        report.read().requests().filter(is_wanted).cloned().collect::<Vec<_>>()
    });
    Effect::new(move || {
        requests.track();
        is_settling.set(true);
        spawn_local_scoped_with_cancellation(async move {
            clock::sleep(SETTLING).await;
            is_settling.set(false);
        });
    });
    // Ids are unique only within a source.
    view! {
        <For each=move || requests.get() key=|it| (it.source.clone(), it.id.clone()) let:request><RequestCard request is_settling /></For>
    }
    .into_any()
}

#[component]
fn RequestCard(request: Request, is_settling: RwSignal<bool>) -> impl IntoView {
    let (board, clock) = (Board::get(), Ticking::get());
    let (kind, expires_at, source) = (request.kind, request.expires_at, request.source.clone());
    let source_name = source.clone().unwrap_or_default();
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
        RequestKind::Command => view! {
            {subject.map(|text| view! { <div class="command"><Code text /></div> })}
            {detail.map(|text| view! { <Labelled label=t("request-directory") text /> })}
        }
        .into_any(),
        _ => subject.into_iter().chain(detail).map(|text| view! { <Quote text /> }).collect_view().into_any(),
    };
    let place = match &request.node_id {
        Some(node) => Some((t("request-node"), plainly(node))),
        None => request.host.as_ref().map(|host| (t("request-host"), plainly(host))),
    };
    let warnings = request
        .warnings
        .iter()
        .map(plainly)
        .map(|text| view! { <div class="warning"><Quote text /></div> })
        .collect_view();
    let heading = match kind {
        RequestKind::Command => t("request-command"),
        RequestKind::Plugin => t("request-approval"),
        RequestKind::Question => t("request-question"),
    };
    let asker = match board.report.get_untracked().session_of(&request) {
        Some(session) => {
            let (identity, label) = (
                session.row.identity().into_owned(),
                session.row.name().unwrap_or(&session.row.key).to_owned(),
            );
            view! { <div translate="no"><Button label class="link-like" on_press=move || board.open(identity.clone()) /></div> }.into_any()
        }
        None => request.key.clone().map(|text| view! { <Code text /> }).into_any(),
    };
    let replies = match request.questions.iter().any(|question| question.is_secret == Some(true)) {
        true => view! { <p>{t("request-secret")}</p> }.into_any(),
        false => view! { <Replies request is_settling /> }.into_any(),
    };
    view! {
        <div class="card request" data-request=kind.id() data-tone="caution">
            <div class="inline">
                <h3 class="toned"><Icon path=icon::ALERT />{heading}</h3>
                <p class="muted time-left">{time_left}</p>
            </div>
            <div class="inline">{asker}<Name text=source_name /></div>
            {about}
            {place.map(|(label, text)| view! { <Labelled label text /> })}
            {warnings}
            {replies}
        </div>
    }
    .into_any()
}

#[component]
fn Labelled(label: Signal<String>, text: String) -> impl IntoView {
    view! { <div class="inline muted"><p>{label}</p><Code text /></div> }.into_any()
}

#[component]
fn Replies(request: Request, is_settling: RwSignal<bool>) -> impl IntoView {
    let (text, report, connection, note) =
        (Text::get(), Board::get().report, Connection::get(), Overlays::get().note);
    let (answers, is_sending) = (RwSignal::new(Answers::to(&request.questions)), RwSignal::new(false));
    let questions = (request.kind == RequestKind::Question).then(|| request.questions.clone());
    let request = StoredValue::new(request);
    let allowed = move || {
        let (request, report) = (request.read_value(), report.read());
        Vec::from_iter(
            request.actions.iter().copied().filter(|&it| report.allows(request.source.as_deref(), it)),
        )
    };
    let is_held = move || is_settling.get() || is_sending.get();
    let send = move |action: Action| {
        if is_held() || !allowed().contains(&action) {
            return;
        }
        let Some(answers) = answers.read().given() else { return note.set(text.of("request-incomplete")) };
        let command = Command { answers, ..Command::on_request(action, &request.read_value()) };
        is_sending.set(true);
        spawn_local(async move {
            let outcome = connection.run(command).await;
            note.try_update(|note| *note = untrack(|| text.outcome(&outcome)));
            is_sending.try_set(false);
        });
    };
    view! {
        {questions.map(|questions| view! { <Questions questions answers on_submit=move || send(Action::Answer) /> })}
        <div class="buttons">
            <For each=allowed key=|action| *action let:action>
                <button type="button" class:primary=action != Action::Deny aria-disabled=move || is_held().to_string() on:click=move |_| send(action)>
                    {say(move |text| text.action(action))}
                </button>
            </For>
        </div>
    }
}
