//! A session's past and surroundings: the changes seen, its parent and children, and its messages.

use leptos::prelude::*;
use runvitals_status::action::{Action, Command, Ending, Message, Outcome};
use runvitals_status::judge::Session;
use runvitals_status::session::Facet;
use runvitals_view::family::{Families, Relative, parent};
use runvitals_view::history::Transition;

use super::Part;
use crate::components::badge::FacetBadge;
use crate::components::controls::{Button, Code, Icon, Quote};
use crate::components::icon;
use crate::state::attention::Attention;
use crate::state::board::Board;
use crate::state::connection::Connection;
use crate::state::text::{say, t};

#[component]
pub fn Transitions(session: Memo<Session>) -> impl IntoView {
    let (board, attention) = (Board::get(), Attention::get());
    let seen = Memo::new(move |_| board.history.read().of(&session.read().row.identity()).to_vec());
    let named =
        |facets: Vec<Facet>| facets.into_iter().map(|facet| view! { <FacetBadge facet /> }).collect_view();
    let entry = move |Transition { at, from, to }| {
        view! {
            <div class="transition">
                <div class="inline">
                    {named(from)}
                    <span class="became" role="img" aria-label=t("detail-became")><Icon path=icon::ARROW /></span>
                    {named(to)}
                </div>
                <p class="help">{say(move |text| text.time(at))}</p>
            </div>
        }
    };
    view! {
        <Show when=move || attention.is_on_screen.get()>
            <Part title=t("detail-transitions")>
                {move || seen.get().into_iter().map(entry).collect_view()}
                <Show when=move || seen.read().is_empty()><p class="muted">{t("detail-no-transitions")}</p></Show>
            </Part>
        </Show>
    }
    .into_any()
}

#[component]
pub fn Family(session: Memo<Session>) -> impl IntoView {
    let board = Board::get();
    let families = board.following(Families::follow);
    let parent = Memo::new(move |_| Vec::from_iter(parent(&session.read(), &board.judged.read())));
    let children = Memo::new(move |_| families.read().children(&session.read(), &board.judged.read()));
    view! { <Relatives title=t("detail-parent") all=parent /><Relatives title=t("detail-children") all=children /> }
}

#[component]
fn Relatives(title: Signal<String>, all: Memo<Vec<Relative>>) -> impl IntoView {
    let board = Board::get();
    let entry = move |Relative { label, found }| {
        match found {
        Some((identity, status)) => view! {
            <div class="inline">
                <FacetBadge facet=Facet::Status(status) />
                <span translate="no"><Button label class="link-like" on_press=move || board.open(identity.clone()) /></span>
            </div>
        }
        .into_any(),
        None => view! { <Code text=label /> }.into_any(),
    }
    };
    view! {
        <Show when=move || !all.read().is_empty()>
            <Part title><For each=move || all.get() key=Clone::clone children=entry /></Part>
        </Show>
    }
    .into_any()
}

#[component]
pub fn RecentMessages(session: Memo<Session>) -> impl IntoView {
    let (report, connection, outcome) = (Board::get().report, Connection::get(), RwSignal::new(None));
    let load = move || {
        let command = Command::on_session(Action::Messages, &session.read_untracked().row);
        leptos::task::spawn_local(async move { _ = outcome.try_set(Some(connection.run(command).await)) });
    };
    view! {
        <Show when=move || report.read().allows(session.read().row.source.as_deref(), Action::Messages)>
            <Part title=t("detail-messages")>
                <div class="messages" aria-live="polite">{move || outcome.get().map(|outcome| view! { <Transcript outcome /> })}</div>
                <div class="buttons"><Button label=say(|text| text.action(Action::Messages)) on_press=load /></div>
            </Part>
        </Show>
    }
    .into_any()
}

#[component]
fn Transcript(outcome: Outcome) -> impl IntoView {
    let message = |Message { role, text }| {
        let role = match role.as_deref() {
            Some("user") => "role-user",
            Some("assistant") => "role-assistant",
            Some("tool") => "role-tool",
            _ => "role-other",
        };
        view! { <div class="message"><p class="help">{t(role)}</p><Quote text=text.unwrap_or_default() /></div> }
    };
    if outcome.ending != Ending::Done {
        view! { <p class="warning">{say(move |text| text.outcome(&outcome))}</p> }.into_any()
    } else if outcome.messages.is_empty() {
        view! { <p class="muted">{t("detail-no-messages")}</p> }.into_any()
    } else {
        outcome.messages.into_iter().map(message).collect_view().into_any()
    }
}
