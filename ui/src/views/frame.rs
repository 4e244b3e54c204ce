//! The console as a whole: its state, and which views stand where.

use std::sync::Arc;

use leptos::prelude::*;
use runvitals_i18n::Place;
use runvitals_status::{Limits, Link};

use super::as_of::{AsOf, as_of};
use super::batch::{Batches, batch_dialog};
use super::chart::chart;
use super::connect_form::connect_form;
use super::controls::{paragraph, stack};
use super::detail::detail;
use super::filters::filters;
use super::flow::{nothing, redrawn, when};
use super::header::header;
use super::icon::{self, icon};
use super::keys::{Help, help_dialog, listen_for_keys};
use super::notices::notices;
use super::opener::{Opener, open_panel};
use super::requests::inbox;
use super::selection::selection_bar;
use super::snapshot_offer::snapshot_offer;
use super::storage::storage;
use super::summary::summary;
use super::table::table;
use super::toast::{Toasts, toast};
use crate::attention::Attention;
use crate::board::Board;
use crate::connection::{Connection, Reports};
use crate::host::{Event, Host};
use crate::last_snapshot::LastSnapshot;
use crate::text::{Text, t};
use crate::{Feed, clock, notifications};

pub fn console(feed: Signal<Feed>) -> AnyView {
    let host = Host::get();
    host.root().set_class_name("console");
    _ = host.root().set_attribute("part", "console");
    clock::provide_ticking();
    let connection = Connection::provide(feed);
    let (live, opener, moved) = (connection.report(), Opener::provide(), AsOf::default());
    // The live connection stays up behind a preview.
    let preview = Memo::new(move |_| {
        let (snapshot, opened_at) = opener.opened()?;
        Some(Arc::new(snapshot.judge(Limits::grace(moved.grace.get()), moved.time.get(), opened_at)))
    });
    let is_live = Memo::new(move |_| preview.read().is_none());
    let board = Board::provide(Signal::derive(move || preview.get().unwrap_or_else(|| live.get())), live);
    let attention = Attention::provide(live, is_live);
    if host.owns_page() {
        LastSnapshot::provide(live);
        notifications::follow(attention);
    }
    Toasts::provide();
    Batches::provide();
    Help::provide();
    listen_for_keys();
    tell_host(live);

    let needs_form = Memo::new(move |_| is_live.get() && needs_form(connection));
    let has_nothing = move || is_live.get() && !live.read().has_read();
    let is_landing = Memo::new(move |_| needs_form.get() && has_nothing());
    let has_tabs = Memo::new(move |_| is_live.get() && connection.server.read().is_some());
    let shows_storage = Memo::new(move |_| has_tabs.get() && board.view.read().shows_storage);
    let content = vec![
        open_panel(),
        redrawn(move || opener.opened().map_or_else(nothing, |_| untrack(|| as_of(board.report, moved)))),
        notices(board.report),
        when(move || is_landing.get() || (has_nothing() && live.read().problem().is_some()), snapshot_offer),
        when(move || needs_form.get(), connect_form),
        when(move || !is_landing.get() && !shows_storage.get(), sessions),
        when(move || shows_storage.get(), storage),
    ];
    let has_detail =
        Memo::new(move |_| board.view.read().open.is_some() && !is_landing.get() && !shows_storage.get());
    // A guest adds no landmark to its host's page.
    let main = leptos::html::custom(if host.owns_page() { "main" } else { "div" }).class("scroller");
    view! {
        {header(is_live, has_tabs)}
        <div class="body" class:narrow=is_landing>
            {main.attr("tabindex", "0").child(stack("content", content))}
            {when(move || has_detail.get(), detail)}
        </div>
        {[batch_dialog(), help_dialog(), toast()]}
    }
    .into_any()
}

/// Who holds the gateway's secret.
pub fn place(connection: Connection) -> Place {
    if connection.server.read().is_some() { Place::Server } else { Place::Page }
}

fn needs_form(connection: Connection) -> bool {
    let report = connection.report().get();
    let is_resumed = connection.attempt.read().as_ref().is_some_and(|attempt| attempt.credentials.is_empty());
    connection.has_form.get()
        && match &report.link {
            Link::Down { retry_at: None, .. } => true,
            link if link.is_loading() && is_resumed => false,
            _ => !report.has_read(),
        }
}

fn sessions() -> AnyView {
    let report = Board::get().report;
    let has_sessions = Memo::new(move |_| !report.read().projection.sessions.is_empty());
    let is_loading = move || !has_sessions.get() && report.read().link.is_loading();
    let is_empty = move || !has_sessions.get() && report.read().projection.complete;
    let empty = || stack("empty", [icon(icon::PULSE), paragraph("", t("empty-hint"))]);
    [
        stack("overview", [summary(), chart()]),
        inbox(),
        when(is_loading, || stack("skeleton", (0..6).map(|_| stack("", [])))),
        when(is_empty, empty),
        when(move || has_sessions.get(), || [filters(), table(), selection_bar()].into_any()),
    ]
    .into_any()
}

fn tell_host(live: Reports) {
    let (host, text, connection) = (Host::get(), Text::get(), Connection::get());
    let problem = Memo::new(move |_| live.read().problem().cloned());
    Effect::new(move || {
        if let Some(problem) = problem.get() {
            let diagnosis =
                untrack(|| text.messages(|messages, _| messages.diagnosis(&problem, place(connection))));
            host.emit(Event::Error { problem, message: diagnosis.title });
        }
    });
    Effect::new(move || {
        let (lang, dir, stopped) = (text.language().tag(), text.direction(), text.of("not-running"));
        host.emit(Event::Language { lang, dir, stopped });
    });
}
