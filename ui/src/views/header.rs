//! The bar that always says what the source is, how it stands and how old its data is.

use leptos::prelude::*;
use runvitals_status::{Link, Millis, Report, Tone};

use super::Reports;
use super::icon::{self, Icon};
use crate::clock::Ticking;
use crate::text::Text;

#[component]
pub fn Header(report: Reports, has_source: Signal<bool>, children: Children) -> impl IntoView {
    let (text, clock) = (Text::get(), Ticking::get());
    let state = Memo::new(move |_| link_state(&report.read(), clock.now()));
    let version =
        move || Some(text.with("source-version", &[("version", report.read().source.version.as_ref()?)]));
    let updated = move || {
        let report = report.read();
        let read_at = report.read_at.filter(|_| !report.link.is_still())?;
        Some(text.with("source-updated", &[("ago", &text.ago(clock.now() - read_at))]))
    };
    view! {
        <header>
            <h1><Icon path=icon::PULSE />{text.of("product-name")}</h1>
            <Show when=move || has_source.get()>
                <span class="link" data-link=move || state.get().0 data-tone=move || state.get().1.id()>
                    {move || text.of(&format!("link-{}", state.get().0))}
                </span>
                <span class="source" dir="ltr">{move || report.read().source.name.clone()}</span>
                <span class="muted">{version}</span>
                <span class="muted updated">{updated}</span>
            </Show>
            <div class="actions">{children()}</div>
        </header>
    }
}

fn link_state(report: &Report, now: Millis) -> (&'static str, Tone) {
    match report.link {
        Link::Connecting => ("connecting", Tone::Idle),
        Link::Loading => ("loading", Tone::Idle),
        Link::Live if report.is_current(now) => ("live", Tone::Success),
        Link::OnDisk if report.is_current(now) => ("on-disk", Tone::Active),
        Link::Live | Link::OnDisk => ("old", Tone::Caution),
        Link::Down { .. } => ("down", Tone::Failure),
        Link::Saved => ("saved", Tone::Caution),
        Link::Demo => ("demo", Tone::Active),
    }
}
