//! The bar that always says what the source is, how it stands and how old its data is.

use leptos::html;
use leptos::prelude::*;
use runvitals_status::report::SourceReport;
use runvitals_status::session::Tone;
use runvitals_status::source::Link;
use runvitals_status::time::Millis;

use super::controls::{Button, Icon};
use super::export_menu::ExportMenu;
use super::icon;
use super::opener::OpenButton;
use super::settings::SettingsMenu;
use crate::state::board::Board;
use crate::state::connection::Connection;
use crate::state::host::Host;
use crate::state::opener::Opener;
use crate::state::overlays::Overlays;
use crate::state::text::{Text, say, t};
use crate::state::ticking::Ticking;

#[component]
pub fn Header(is_live: Memo<bool>, children: Children) -> impl IntoView {
    let (owns_page, connection, report) = (Host::get().owns_page(), Connection::get(), Board::get().report);
    let (opener, overlays) = (Opener::get(), Overlays::get());
    let is_signed_in =
        move || is_live.get() && connection.has_form.get() && connection.attempt.read().is_some();
    let names = Memo::new(move |_| {
        report.read().sources().iter().map(|it| it.name().map(str::to_owned)).collect::<Vec<_>>()
    });
    let content = view! {
        {owns_page.then(|| view! { <h1 translate="no"><Icon path=icon::PULSE />"runvitals"</h1> })}
        {children()}
        <Show when=move || !is_live.get() || !connection.has_form.get() || is_signed_in()>
            <div class="sources"><For each=move || names.get() key=Clone::clone let:name><Source name /></For></div>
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

/// A named source goes by its name, with its address as a tooltip.
#[component]
fn Source(name: Option<String>) -> impl IntoView {
    let (clock, report, own) = (Ticking::get(), Board::get().report, StoredValue::new(name.clone()));
    let about = move |describe: fn(&SourceReport, Text, Millis) -> Option<String>| {
        say(move |text| {
            let report = report.read();
            let source = report.source_named(own.read_value().as_deref());
            source.and_then(|it| describe(it, text, clock.now())).unwrap_or_default()
        })
    };
    let state = Memo::new(move |_| {
        let report = report.read();
        link_state(
            report.source_named(own.read_value().as_deref()).unwrap_or(report.first_source()),
            clock.now(),
        )
    });
    let version =
        about(|it, text, _| Some(text.with("source-version", &[("version", it.origin.version.as_ref()?)])));
    let updated = about(|it, text, now| {
        let read_at = it.read_at.filter(|_| !it.link.is_still())?;
        Some(text.with("source-updated", &[("ago", &text.ago(now - read_at))]))
    });
    view! {
        <div class="source" data-source=name>
            <span class="link" data-link=move || state.get().0 data-tone=move || state.get().1.id()>
                {say(move |text| text.of(&format!("link-{}", state.get().0)))}
            </span>
            <code dir="ltr" translate="no" title=about(|it, _, _| Some(it.origin.name.clone()))>
                {about(|it, _, _| Some(it.title().to_owned()))}
            </code>
            <span class="version">{version}</span>
            <span>{updated}</span>
        </div>
    }
}

fn link_state(source: &SourceReport, now: Millis) -> (&'static str, Tone) {
    match source.link {
        Link::Connecting => ("connecting", Tone::Idle),
        Link::Loading => ("loading", Tone::Idle),
        Link::Live if source.is_current(now) => ("live", Tone::Success),
        Link::OnDisk if source.is_current(now) => ("on-disk", Tone::Active),
        Link::Live | Link::OnDisk => ("old", Tone::Caution),
        Link::Down { .. } => ("down", Tone::Failure),
        Link::Saved => ("saved", Tone::Caution),
        Link::Demo => ("demo", Tone::Active),
    }
}
