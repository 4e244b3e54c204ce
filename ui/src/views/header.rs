//! The bar that always says what the source is, how it stands and how old its data is.

use runvitals_status::report::SourceReport;
use runvitals_status::session::Tone;
use runvitals_status::source::Link;
use runvitals_status::time::Millis;

use super::controls::{button, icon_button, stack};
use super::deferred::deferred;
use super::flow::{nothing, per_value, when};
use super::icon::{self, icon};
use super::keys::Help;
use super::opener::{Opener, open_button};
use super::overlay::popover;
use super::settings::settings;
use crate::board::Board;
use crate::clock::Ticking;
use crate::connection::Connection;
use crate::host::Host;
use crate::last_snapshot::LastSnapshot;
use crate::reactive::*;
use crate::sign_out::sign_out;
use crate::text::{Text, say, t};

pub fn header(is_live: Memo<bool>, tabs: AnyView) -> AnyView {
    let (host, connection, report) = (Host::get(), Connection::get(), Board::get().report);
    let (opener, help) = (Opener::get(), Help::get());
    let is_signed_in =
        move || is_live.get() && connection.has_form.get() && connection.attempt.read().is_some();
    let has_source = move || !is_live.get() || !connection.has_form.get() || is_signed_in();
    let tools = [
        if host.owns_page() { open_button() } else { nothing() },
        when(
            move || report.read().has_read(),
            || popover("export", t("export-menu"), icon::DOWNLOAD, |views| views.export_items),
        ),
        settings(),
        stack("with-keyboard", [icon_button(t("keys-title"), icon::KEYBOARD, move || help.open())]),
        when(move || !is_live.get(), move || button(t("preview-close"), "", move || opener.close())),
        when(is_signed_in, || deferred(|views| views.sign_out_button)),
    ];
    let brand = host.owns_page().then(|| view! { <h1 translate="no">{icon(icon::PULSE)}"runvitals"</h1> });
    leptos::html::custom(if host.owns_page() { "header" } else { "div" })
        .class("bar")
        .attr("part", "header")
        .child((brand, tabs, when(has_source, sources), stack("tools", tools)))
        .into_any()
}

pub fn sign_out_button() -> AnyView {
    let (connection, last_snapshot) = (Connection::get(), LastSnapshot::get());
    button(t("source-sign-out"), "", move || sign_out(connection, last_snapshot))
}

fn sources() -> AnyView {
    let report = Board::get().report;
    let names =
        move || report.read().sources().iter().map(|it| it.name().map(str::to_owned)).collect::<Vec<_>>();
    per_value(names, |names| stack("sources", names.into_iter().map(source)))
}

/// A named source goes by its name, with its address as a tooltip.
fn source(name: Option<String>) -> AnyView {
    let (clock, report) = (Ticking::get(), Board::get().report);
    let own = RwSignal::new(name.clone());
    let about = move |describe: fn(&SourceReport, Text, Millis) -> Option<String>| {
        say(move |text| {
            let report = report.read();
            report
                .source_named(own.read().as_deref())
                .and_then(|it| describe(it, text, clock.now()))
                .unwrap_or_default()
        })
    };
    let state = Memo::new(move |_| {
        let report = report.read();
        link_state(report.source_named(own.read().as_deref()).unwrap_or(report.first_source()), clock.now())
    });
    let version =
        about(|it, text, _| Some(text.with("source-version", &[("version", it.origin.version.as_ref()?)])));
    let updated = about(|it, text, now| {
        let read_at = it.read_at.filter(|_| !it.link.is_still())?;
        Some(text.with("source-updated", &[("ago", &text.ago(now - read_at))]))
    });
    view! {
        <div class="source" data-source=name>
            <span class="link" data-link=live(move || Some(state.get().0)) data-tone=live(move || Some(state.get().1.id()))>
                {say(move |text| text.of(&format!("link-{}", state.get().0)))}
            </span>
            <code dir="ltr" translate="no" title=about(|it, _, _| Some(it.origin.name.clone()))>
                {about(|it, _, _| Some(it.title().to_owned()))}
            </code>
            <span class="version">{version}</span>
            <span>{updated}</span>
        </div>
    }
    .into_any()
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
