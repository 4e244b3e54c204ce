//! Moves the time and the grace that a preview is judged by.

use js_sys::Date;
use leptos::prelude::*;
use runvitals_status::{MINUTE, Millis, SECOND, Tone, timestamp};

use super::{Reports, from_seconds};
use crate::text::Text;

#[component]
pub fn AsOf(
    report: Reports,
    time: RwSignal<Option<Millis>>,
    grace: RwSignal<Option<Millis>>,
) -> impl IntoView {
    let text = Text::get();
    let own = report.get_untracked();
    let (own_time, own_grace) = (local_text(own.projection.ts), (own.policy.grace / SECOND).to_string());
    // The fields keep what was typed. Writing a parsed value back would move the caret in a half-typed date.
    let (time_text, grace_text) = (RwSignal::new(own_time.clone()), RwSignal::new(own_grace.clone()));
    let reset = move |_| {
        time_text.set(own_time.clone());
        grace_text.set(own_grace.clone());
        time.set(None);
        grace.set(None);
    };
    let is_moved = move || time.get().is_some() || grace.get().is_some();
    view! {
        <section class="card as-of" data-tone=move || is_moved().then(|| Tone::Caution.id())>
            <label>
                {text.of("as-of-label")}
                <input
                    type="datetime-local" step="1" bind:value=time_text
                    on:input=move |event| time.set(timestamp(Date::parse(&event_target_value(&event))).unwrap_or_default())
                />
            </label>
            <label>
                {text.of("as-of-grace")}
                <input
                    type="number" min="0" bind:value=grace_text
                    on:input=move |event| grace.set(from_seconds(&event_target_value(&event)))
                />
            </label>
            <button type="button" on:click=reset>{text.of("as-of-reset")}</button>
            <p>{move || text.of(if is_moved() { "as-of-moved" } else { "as-of-hint" })}</p>
        </section>
    }
}

/// A time as a `datetime-local` field takes it: in the browser's zone, to the second.
fn local_text(time: Millis) -> String {
    let offset = Date::new(&(time as f64).into()).get_timezone_offset() * MINUTE as f64;
    let shifted = String::from(Date::new(&(time as f64 - offset).into()).to_iso_string());
    shifted.split('.').next().unwrap_or_default().to_owned()
}
