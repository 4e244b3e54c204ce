//! The panel on one session: what happened, what to do, its past, and last the evidence.

mod evidence;
mod next_step;
mod related;
mod timeline;

use leptos::prelude::*;
use runvitals_status::judge::Session;

use self::evidence::{Evidence, Facts};
use self::next_step::NextStep;
use self::related::{Family, RecentMessages, Transitions};
use self::timeline::RunTimeline;
use super::badge::{Badges, Why};
use super::controls::{Button, Code, CopyButton, Name};
use super::icon;
use super::requests::RequestCards;
use crate::state::board::Board;
use crate::state::text::{say, t};

#[component]
pub fn Detail() -> impl IntoView {
    let board = Board::get();
    let absent = say(move |text| {
        text.of(if board.report.with(|it| it.link().is_loading() || it.left_out() > 0) {
            "outlook-loading"
        } else {
            "detail-gone"
        })
    });
    view! {
        <section class="detail" part="detail" tabindex="0" aria-label=t("detail-label")>
            <Button label=t("close") icon=icon::CLOSE on_press=move || board.close() />
            <For each=move || board.opened.get() key=|session| session.row.identity().into_owned() let:first><About first /></For>
            <Show when=move || board.opened.read().is_none()><p class="muted gone">{absent}</p></Show>
        </section>
    }
    .into_any()
}

#[component]
fn About(first: Session) -> impl IntoView {
    let (board, key) = (Board::get(), Signal::stored(first.row.key.clone()));
    // The panel is read once more as it closes or moves on.
    let session = Memo::new(move |last: Option<&Session>| {
        let current = board.opened.get().filter(|it| it.row.identity() == first.row.identity());
        current.unwrap_or_else(|| last.unwrap_or(&first).clone())
    });
    let now = board.now_for(session);
    let title = say(move |_| session.with(|it| it.row.name().unwrap_or(&it.row.key).to_owned()));
    view! {
        <div class="part">
            <h2><Name text=title /></h2>
            <div class="inline"><Code text=key /><CopyButton text=key /></div>
            <Badges session />
            <Why session now report=board.report />
            <RequestCards about=session />
        </div>
        <NextStep session />
        <RunTimeline session />
        <Transitions session />
        <Family session />
        <RecentMessages session />
        <Facts session now />
        <Evidence session now />
    }
    .into_any()
}

#[component]
fn Part(title: Signal<String>, children: Children) -> impl IntoView {
    view! { <div class="part"><h3>{title}</h3>{children()}</div> }.into_any()
}
