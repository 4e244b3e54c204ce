//! The ways in: components for a Leptos app, and bindings for JavaScript.

mod bindings;
mod mount;

use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;
use runvitals_status::judge::Session;
use runvitals_status::time::Millis;

use self::mount::in_shadow_root;
use crate::components::badge::LoneBadge;
use crate::components::frame::Frame;
use crate::feeds::Feed;
use crate::state::host::{Event, Hooks, Settings};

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
        view! { <Frame feed=Signal::derive(move || Arc::new(feed.get())) /> }.into_any()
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
        view! { <LoneBadge judged=Signal::derive(move || Some((session.get(), now.get()))) /> }.into_any()
    })
}
