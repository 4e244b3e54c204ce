//! The console. Each instance lives in its own shadow root, and owns its sockets and timers.
//!
//! A Leptos app uses [`Console`] and [`Badge`]. The page and the custom elements come in through `bindings`.

mod attention;
mod bindings;
mod board;
mod clock;
mod components;
mod connection;
mod drivers;
mod files;
mod host;
mod js;
mod last_snapshot;
mod mount;
mod notifications;
mod preferences;
mod reactive;
mod rest;
mod sign_out;
mod storage;
mod text;
mod views;

use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;
pub use runvitals_status as status;
use runvitals_status::judge::Session;
use runvitals_status::time::Millis;

use crate::host::Hooks;
pub use crate::host::{Event, Feed, Settings, Theme};
use crate::mount::in_shadow_root;
use crate::reactive::Memo;

/// The whole console, as a guest in your page.
#[component]
pub fn Console(
    #[prop(into)] feed: Signal<Feed>,
    #[prop(into, optional)] settings: Signal<Settings>,
    /// Where you serve each language's `<tag>.ftl`, ending in a slash. English needs no file.
    #[prop(into, optional)]
    locales_url: String,
    #[prop(into, optional)] on_event: Option<Callback<Event>>,
) -> impl IntoView {
    let emit = Rc::new(move |event| _ = on_event.map(|on_event| on_event.try_run(event)));
    in_shadow_root(settings, Hooks { emit, ..Hooks::with_locales_at(locales_url) }, move || {
        views::console(Memo::always_new(move || Arc::new(feed.get())))
    })
}

/// One session's badges, with the reason for them.
#[component]
pub fn Badge(
    #[prop(into)] session: Signal<Session>,
    /// The projection's `ts`, which ages count from.
    #[prop(into)]
    now: Signal<Millis>,
    #[prop(into, optional)] settings: Signal<Settings>,
    #[prop(into, optional)] locales_url: String,
) -> impl IntoView {
    in_shadow_root(settings, Hooks::with_locales_at(locales_url), move || {
        views::lone_badge(Memo::new(move |_| Some((session.get(), now.get()))))
    })
}
