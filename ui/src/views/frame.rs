//! The console as a whole: its state, and which views stand where.

use std::sync::Arc;

use runvitals_i18n::Place;
use runvitals_status::session::Limits;
use runvitals_status::source::Link;
use runvitals_view::address::Tab;

use super::as_of::AsOf;
use super::batch::Batches;
use super::chart::chart;
use super::controls::{paragraph, stack};
use super::deferred::{deferred, missing_notice};
use super::filters::filters;
use super::flow::{nothing, redrawn, when};
use super::header::header;
use super::icon::{self, icon};
use super::keys::{Help, listen_for_keys};
use super::notices::notices;
use super::opener::Opener;
use super::table::table;
use super::toast::{Toasts, toast};
use crate::attention::Attention;
use crate::board::Board;
use crate::components::findings::Findings;
use crate::components::jobs::Jobs;
use crate::components::running::Running;
use crate::components::summary::{Coverage, Summary};
use crate::components::tabs::Tabs;
use crate::connection::{Connection, Reports};
use crate::host::{Event, Host};
use crate::last_snapshot::LastSnapshot;
use crate::reactive::*;
use crate::rest::Later;
use crate::text::{Text, t};
use crate::{Feed, clock};

pub fn console(feed: Memo<Arc<Feed>>) -> AnyView {
    let host = Host::get();
    host.root().set_class_name("console");
    _ = host.root().set_attribute("part", "console");
    clock::provide_ticking();
    let later = Later::provide();
    let connection = Connection::provide(feed);
    let (live, opener, moved) = (connection.report(), Opener::provide(), AsOf::default());
    // The live connection stays up behind a preview.
    let preview = Memo::new(move |_| {
        let (snapshot, opened_at) = opener.opened()?;
        Some(Arc::new((later.rest()?.judge_file)(
            &snapshot,
            Limits::grace(moved.grace.get()),
            moved.time.get(),
            opened_at,
        )))
    });
    let is_live = Memo::new(move |_| preview.read().is_none());
    let board = Board::provide(Memo::always_new(move || preview.get().unwrap_or_else(|| live.get())), live);
    Attention::provide(live, is_live);
    if host.owns_page() {
        LastSnapshot::provide();
        effect(move || _ = later.rest().map(|rest| untrack(|| (rest.start_page_duties)(live))));
    }
    Toasts::provide();
    Batches::provide();
    Help::provide();
    listen_for_keys();
    tell_host(live);

    let needs_form = Memo::new(move |_| is_live.get() && needs_form(connection));
    let has_nothing = move || is_live.get() && !live.read().has_read();
    let is_landing = Memo::new(move |_| needs_form.get() && has_nothing());
    let has_storage = Signal::derive(move || is_live.get() && connection.server.read().is_some());
    let shown = Signal::derive(move || match board.view.read().tab {
        Tab::Storage if !has_storage.get() => Tab::Sessions,
        tab => tab,
    });
    let shows = move |tab| !is_landing.get() && shown.get() == tab;
    let shows_storage = Memo::new(move |_| shows(Tab::Storage));
    let content = vec![
        missing_notice(),
        deferred(|views| views.open_panel),
        redrawn(move || {
            opener
                .opened()
                .and(later.rest())
                .map_or_else(nothing, |rest| untrack(|| (rest.views.as_of)(moved)))
        }),
        notices(board.report),
        when(
            move || is_landing.get() || (has_nothing() && live.read().problem().is_some()),
            || deferred(|views| views.snapshot_offer),
        ),
        when(move || needs_form.get(), || deferred(|views| views.connect_form)),
        when(
            move || shows(Tab::Overview),
            || {
                view! { <Summary /><Findings />{deferred(|views| views.inbox)}<Running /><Coverage /> }
                    .into_any()
            },
        ),
        when(move || shows(Tab::Sessions), sessions),
        when(move || shows(Tab::Jobs), || view! { <Summary /><Jobs /> }.into_any()),
        when(move || shows_storage.get(), || deferred(|views| views.storage)),
    ];
    let has_detail =
        Memo::new(move |_| board.view.read().open.is_some() && !is_landing.get() && !shows_storage.get());
    // A guest adds no landmark to its host's page.
    let main = leptos::html::custom(if host.owns_page() { "main" } else { "div" })
        .class(move || {
            if is_landing.get() {
                "body narrow"
            } else if shows(Tab::Overview) {
                "body reading"
            } else {
                "body"
            }
        })
        .child(view! { <div class="scroller" tabindex="0">{stack("content", content)}</div> })
        .child(when(move || has_detail.get(), detail_panel));
    [
        header(
            is_live,
            when(move || !is_landing.get(), move || view! { <Tabs has_storage shown /> }.into_any()),
        ),
        main.into_any(),
        deferred(|views| views.batch_dialog),
        deferred(|views| views.help_dialog),
        toast(),
    ]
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
        && match report.link() {
            Link::Down { retry_at: None, .. } => true,
            link if link.is_loading() && is_resumed => false,
            _ => !report.has_read(),
        }
}

fn sessions() -> AnyView {
    let report = Board::get().report;
    let has_sessions = Memo::new(move |_| report.read().counts().total() > 0);
    let is_loading = move || !has_sessions.get() && report.read().link().is_loading();
    let is_empty = move || !has_sessions.get() && report.read().is_complete();
    let empty = || stack("empty", [icon(icon::PULSE), paragraph("", t("empty-hint"))]);
    [
        stack("overview", [view! { <Summary /> }.into_any(), chart()]),
        deferred(|views| views.inbox),
        when(is_loading, || stack("skeleton", (0..6).map(|_| stack("", [])))),
        when(is_empty, empty),
        when(
            move || has_sessions.get(),
            || [filters(), table(), deferred(|views| views.selection_bar)].into_any(),
        ),
    ]
    .into_any()
}

/// It can take the focus before its content has come.
fn detail_panel() -> AnyView {
    let content = deferred(|views| views.detail);
    view! { <section class="detail" part="detail" tabindex="0" aria-label=t("detail-label")>{content}</section> }.into_any()
}

fn tell_host(live: Reports) {
    let (host, text, connection) = (Host::get(), Text::get(), Connection::get());
    let problem = Memo::new(move |_| live.read().problem().cloned());
    effect(move || {
        if let Some(problem) = problem.get() {
            let diagnosis =
                untrack(|| text.messages(|messages, _| messages.diagnosis(&problem, place(connection))));
            host.emit(Event::Error { problem, message: diagnosis.title });
        }
    });
    effect(move || {
        let (lang, dir, stopped) = (text.language().tag(), text.direction(), text.of("not-running"));
        host.emit(Event::Language { lang, dir, stopped });
    });
}
