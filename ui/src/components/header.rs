//! The top bar, with its tools.

use leptos::html;
use leptos::prelude::*;
use runvitals_screen::bar::{Brand, Sources};

use super::controls::Button;
use super::export_menu::ExportMenu;
use super::icon;
use super::opener::OpenButton;
use super::settings::SettingsMenu;
use crate::state::board::Board;
use crate::state::connection::Connection;
use crate::state::host::Host;
use crate::state::opener::Opener;
use crate::state::overlays::Overlays;
use crate::state::text::t;

#[component]
pub fn Header(is_live: Memo<bool>, children: Children) -> impl IntoView {
    let (owns_page, connection, report) = (Host::get().owns_page(), Connection::get(), Board::get().report);
    let (opener, overlays) = (Opener::get(), Overlays::get());
    let is_signed_in =
        move || is_live.get() && connection.has_form.get() && connection.attempt.read().is_some();
    let content = view! {
        {owns_page.then(|| view! { <Brand /> })}
        {children()}
        <Show when=move || !is_live.get() || !connection.has_form.get() || is_signed_in()>
            <Sources />
        </Show>
        <div class="tools">
            {owns_page.then(|| view! { <OpenButton /> })}
            <Show when=move || report.read().has_read()><ExportMenu /></Show>
            <SettingsMenu />
            <div class="with-keyboard">
                <Button label=t("keys-title") icon=icon::KEYBOARD on_press=move || overlays.shows_keys.set(true) />
            </div>
            <Show when=move || !is_live.get()><Button label=t("preview-close") on_press=move || opener.close() /></Show>
            <Show when=is_signed_in><Button label=t("source-sign-out") on_press=move || connection.sign_out() /></Show>
        </div>
    };
    html::custom(if owns_page { "header" } else { "div" })
        .class("bar")
        .attr("part", "header")
        .child(content.into_any())
}
