//! Behind `serve`: what this browser's link allows, and signing out.

use leptos::prelude::*;

use super::controls::Button;
use crate::state::connection::Connection;
use crate::state::host::{Event, Host};
use crate::state::text::t;

#[component]
pub fn AccessSettings() -> impl IntoView {
    let (host, connection) = (Host::get(), Connection::get());
    view! {
        <Show when=move || connection.is_viewer()><p class="help">{t("access-viewer")}</p></Show>
        <Show when=move || connection.server.read().is_some()>
            <div class="buttons"><Button label=t("source-sign-out") on_press=move || host.emit(Event::SignOut {}) /></div>
        </Show>
    }
}
