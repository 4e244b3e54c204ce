//! The console as a whole: its state, and which components stand where.

use std::sync::Arc;

use leptos::html;
use leptos::prelude::*;
use runvitals_screen::bar::Tabs;
use runvitals_view::address::Tab;

use super::alert_notices::AlertNotices;
use super::as_of::AsOf;
use super::batch::BatchDialog;
use super::chart::OutcomeChart;
use super::code_used::CodeUsed;
use super::connect_form::ConnectForm;
use super::controls::{Empty, Skeleton};
use super::detail::Detail;
use super::filters::Filters;
use super::findings::{self, Findings};
use super::header::Header;
use super::history::{History, HistoryNotices};
use super::jobs::Jobs;
use super::keys::{KeysDialog, listen_for_keys};
use super::notices::Notices;
use super::opener::OpenPanel;
use super::overlay::Toast;
use super::requests::Inbox;
use super::running::Running;
use super::selection::SelectionBar;
use super::snapshot_offer::SnapshotOffer;
use super::storage::Storage;
use super::summary::{Coverage, Summary};
use super::table::Table;
use super::{focus, icon};
use crate::feeds::Feed;
use crate::state::attention::Attention;
use crate::state::board::Board;
use crate::state::connection::Connection;
use crate::state::host::{Event, Host};
use crate::state::news;
use crate::state::opener::Opener;
use crate::state::overlays::Overlays;
use crate::state::text::{self, Text, say, t};
use crate::state::ticking::Ticking;

#[component]
pub fn Frame(feed: Signal<Arc<Feed>>) -> impl IntoView {
    let host = Host::get();
    host.root().set_class_name("console");
    _ = host.root().set_attribute("part", "console");
    text::tell_host();
    Ticking::provide();
    Overlays::provide();
    let (connection, opener) = (Connection::provide(feed), Opener::provide());
    // The live connection stays up behind a preview.
    let (live, preview) = (connection.report(), Memo::new(move |_| opener.judged()));
    let is_live = Memo::new(move |_| preview.read().is_none());
    Attention::provide(live, is_live);
    let board = Board::provide(Signal::derive(move || preview.get().unwrap_or_else(|| live.get())), live);
    Effect::watch(
        move || opener.opened.track(),
        move |_, _, _| board.drop_filters_of_absent_sources(),
        false,
    );
    findings::provide_screen();
    if host.owns_page() {
        news::notify();
    }
    listen_for_keys();
    focus::keep_inside(host);

    Effect::new(move || {
        if board.view.with(|view| view.tab == Tab::Sessions || view.open.is_some()) {
            connection.want_all_rows();
        }
    });

    // The server's drawing stays until ours can say the same.
    let (text, was_drawn_by_server) = (Text::get(), host.settings.read_untracked().follows_first_screen);
    let is_ready = Memo::new(move |was_ready: Option<&bool>| {
        let has_heard = || connection.server_state.read().is_some() || live.read().problem().is_some();
        was_ready == Some(&true) || !was_drawn_by_server || (has_heard() && !text.is_translating.get())
    });
    view! { <Show when=move || is_ready.get()><Layout is_live /></Show> }
}

#[component]
fn Layout(is_live: Memo<bool>) -> impl IntoView {
    let (host, connection, opener, board) = (Host::get(), Connection::get(), Opener::get(), Board::get());
    if host.owns_page() {
        host.emit(Event::Drawn {});
    }
    let live = connection.report();
    let needs_form = Memo::new(move |_| is_live.get() && connection.needs_form());
    let has_nothing = move || is_live.get() && !live.read().has_read();
    let has_server = Signal::derive(move || is_live.get() && connection.server.read().is_some());
    // None while there is only the form to show.
    let tab = Memo::new(move |_| match board.view.read().tab {
        _ if needs_form.get() && has_nothing() => None,
        Tab::History | Tab::Storage if !has_server.get() => Some(Tab::Sessions),
        tab => Some(tab),
    });
    let offers_snapshot = move || tab.get().is_none() || (has_nothing() && live.read().problem().is_some());
    let has_detail =
        move || board.view.read().open.is_some() && tab.get().is_some_and(|tab| tab != Tab::Storage);
    let file = move || opener.opened.get().map(|(snapshot, _)| snapshot);
    let typed_thresholds = RwSignal::default();
    let content = view! {
        <div class="scroller" tabindex="0">
            <div class="content">
                <OpenPanel />
                <For each=file key={|file| Arc::as_ptr(file).addr()} let:_file><AsOf /></For>
                <Notices />
                <CodeUsed />
                <HistoryNotices />
                <AlertNotices />
                <Show when=offers_snapshot>{connection.last_snapshot.map(|last| view! { <SnapshotOffer last /> })}</Show>
                <Show when=move || needs_form.get()><ConnectForm /></Show>
                <Show when=move || tab.get() == Some(Tab::Overview)><Overview /></Show>
                <Show when=move || tab.get() == Some(Tab::Sessions)><Sessions /></Show>
                <Show when=move || tab.get() == Some(Tab::Jobs)><Summary /><Jobs /></Show>
                <Show when=move || tab.get() == Some(Tab::History)><History /></Show>
                <Show when=move || tab.get() == Some(Tab::Storage)><Storage typed=typed_thresholds /></Show>
            </div>
        </div>
        <Show when=has_detail><Detail /></Show>
    };
    let class = move || match tab.get() {
        None => "body narrow",
        Some(Tab::Overview | Tab::Jobs) => "body reading",
        Some(_) => "body",
    };
    // A guest adds no landmark to its host's page.
    let main =
        html::custom(if host.owns_page() { "main" } else { "div" }).class(class).child(content.into_any());
    view! {
        <Header is_live><Show when=move || tab.get().is_some()><Tabs has_server shown=tab is_guest=!host.owns_page() /></Show></Header>
        {main}
        <BatchDialog />
        <KeysDialog />
        <Toast />
    }
}

#[component]
fn Overview() -> impl IntoView {
    view! { <Summary /><Findings /><Inbox /><Running /><Coverage /> }.into_any()
}

#[component]
fn Sessions() -> impl IntoView {
    let report = Board::get().report;
    let has_sessions = Memo::new(move |_| report.read().counts().total() > 0);
    view! {
        <div class="overview"><Summary /><OutcomeChart /></div>
        <Inbox />
        <Show when=move || !has_sessions.get() && report.read().link().is_loading()><Skeleton rows=6 /></Show>
        <Show when=move || !has_sessions.get() && report.read().is_complete()><Empty path=icon::PULSE text=t("empty-hint") /></Show>
        <Show when=move || has_sessions.get()><RowsOnTheirWay /><Filters /><Table /><SelectionBar /></Show>
    }
    .into_any()
}

#[component]
fn RowsOnTheirWay() -> impl IntoView {
    let report = Board::get().report;
    let left_out = Memo::new(move |_| report.read().left_out());
    view! {
        <Show when=move || left_out.get() != 0>
            <p class="warning" role="status" data-left-out>{say(move |text| text.counted("rows-left-out", left_out.get()))}</p>
        </Show>
    }
}
