//! The parts of the top bar: the tabs, and what each source is, how it stands and how old its data is.

use leptos::prelude::*;
use runvitals_status::report::SourceReport;
use runvitals_status::session::Tone;
use runvitals_status::source::Link;
use runvitals_status::time::Millis;
use runvitals_view::address::Tab;

use crate::context::Screen;
use crate::controls::Icon;
use crate::icon;
use crate::text::{Text, say, t};

#[component]
pub fn Brand() -> impl IntoView {
    view! { <h1 translate="no"><Icon path=icon::PULSE />"runvitals"</h1> }
}

#[component]
pub fn Tabs(
    has_server: Signal<bool>,
    #[prop(into)] shown: Signal<Option<Tab>>,
    is_guest: bool,
) -> impl IntoView {
    let view = Screen::get().view;
    let tabs = move || {
        Tab::ALL
            .iter()
            .copied()
            .filter(|tab| !matches!(tab, Tab::History | Tab::Storage) || has_server.get())
            .collect::<Vec<_>>()
    };
    // A guest adds no landmark to its host's page.
    let role = is_guest.then_some("group");
    view! {
        <nav role=role aria-label=t("tabs-label")>
            <For each=tabs key=|tab| *tab let:tab>
                <button
                    type="button" class="quiet" data-tab=tab.id() aria-current=move || (shown.get() == Some(tab)).then_some("page")
                    on:click=move |_| view.write().show(tab)
                >
                    {say(move |text| text.of(&format!("tab-{}", tab.id())))}
                </button>
            </For>
        </nav>
    }
}

#[component]
pub fn Sources() -> impl IntoView {
    let report = Screen::get().report;
    let names = Memo::new(move |_| {
        report.read().sources().iter().map(|it| it.name().map(str::to_owned)).collect::<Vec<_>>()
    });
    view! { <div class="sources"><For each=move || names.get() key=Clone::clone let:name><Source name /></For></div> }
}

/// A named source goes by its name, with its address as a tooltip.
#[component]
fn Source(name: Option<String>) -> impl IntoView {
    let (Screen { report, now, .. }, own) = (Screen::get(), StoredValue::new(name.clone()));
    let about = move |describe: fn(&SourceReport, Text, Millis) -> Option<String>| {
        say(move |text| {
            let report = report.read();
            let source = report.source_named(own.read_value().as_deref());
            source.and_then(|it| describe(it, text, now.get())).unwrap_or_default()
        })
    };
    let state = Memo::new(move |_| {
        let report = report.read();
        link_state(
            report.source_named(own.read_value().as_deref()).unwrap_or(report.first_source()),
            now.get(),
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
