//! Joins the first screen's components to this console.

mod fix;

use std::collections::BTreeSet;

use leptos::prelude::*;
use runvitals_screen::context::Screen;
use runvitals_screen::findings::FindingCards;
use runvitals_view::marks::{Mark, MarkTarget};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use self::fix::{FixButton, has_fix};
use super::finding_link::FindingLink;
use crate::browser::clock;
use crate::state::attention::Attention;
use crate::state::board::Board;
use crate::state::connection::Connection;
use crate::state::host::Host;
use crate::state::ticking::Ticking;

pub fn provide_screen() {
    let (board, attention, clock, host) = (Board::get(), Attention::get(), Ticking::get(), Host::get());
    let connection = Connection::get();
    let set_aside =
        Memo::new(
            move |_| if attention.is_on_screen.get() { attention.set_aside.get() } else { BTreeSet::new() },
        );
    provide_context(Screen {
        report: board.report,
        now: Signal::derive(move || clock.now()),
        wall_clock: clock::wall,
        place: Signal::derive(move || connection.place()),
        view: board.view,
        set_aside: set_aside.into(),
        may_mark: attention.can_mark.into(),
        mark_of: Callback::new(move |target| attention.mark_of(&target)),
        set_mark: Callback::new(move |(targets, mark): (Vec<MarkTarget>, Option<Mark>)| {
            focus_next_finding(host);
            attention.mark(&targets, mark);
        }),
        open: Callback::new(move |identity| board.open(identity)),
        fix: Callback::new(|finding| (view! { <FixButton finding /> }.into_any(), has_fix(finding))),
    });
}

#[component]
pub fn Findings() -> impl IntoView {
    let attention = Attention::get();
    let list = attention.findings_of(Board::get().report, attention.is_on_screen).into();
    view! { <FindingLink list /><FindingCards list /> }
}

/// The finding that has the focus is about to leave its list.
fn focus_next_finding(host: Host) {
    let card = host.find(":focus").and_then(|focused| focused.closest(".finding-card").ok()?);
    match card.and_then(|card| card.next_element_sibling().or_else(|| card.previous_element_sibling())) {
        Some(next) => _ = next.unchecked_into::<HtmlElement>().focus(),
        None => host.focus(".summary h2"),
    }
}
