//! Moves the time and the grace that a preview is judged by.

use js_sys::Date;
use leptos::prelude::*;
use runvitals_status::session::Tone;
use runvitals_status::time::{MINUTE, Millis, SECOND, timestamp};

use super::controls::{Button, from_seconds};
use crate::state::board::Board;
use crate::state::opener::Opener;
use crate::state::text::{Text, say, t};

#[component]
pub fn AsOf() -> impl IntoView {
    let (text, opener @ Opener { time, grace, .. }) = (Text::get(), Opener::get());
    let (own_time, own_grace) =
        Board::get().report.with_untracked(|own| (own.ts(), own.first_source().policy.grace));
    Effect::new(move || opener.is_time_moved.set(time.get().is_some_and(|chosen| chosen != own_time)));
    // The fields keep what was typed. Writing a parsed value back would move the caret in a half-typed date.
    let (time_text, grace_text) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let fill = move |is_utc| {
        time_text.set(field_text(time.get_untracked().unwrap_or(own_time), is_utc));
        grace_text.set((grace.get_untracked().unwrap_or(own_grace) / SECOND).to_string());
    };
    Effect::new(move || fill(text.is_utc()));
    let reset = move || {
        opener.judge_by_its_own();
        fill(text.is_utc());
    };
    let read_time = move |event| {
        let zone = if text.is_utc() { "Z" } else { "" };
        time.set(timestamp(Date::parse(&(event_target_value(&event) + zone))).unwrap_or_default());
    };
    let is_moved = move || time.get().is_some() || grace.get().is_some();
    view! {
        <div class="card as-of" data-tone=move || is_moved().then(|| Tone::Caution.id())>
            <label>
                {t("as-of-label")}
                <input type="datetime-local" step="1" bind:value=time_text on:input=read_time />
                <span translate="no">{move || text.is_utc().then_some("UTC")}</span>
            </label>
            <label>
                {t("as-of-grace")}
                <input
                    type="number" min="0" bind:value=grace_text
                    on:input=move |event| grace.set(from_seconds(&event_target_value(&event)))
                />
            </label>
            <Button label=t("as-of-reset") on_press=reset />
            <p>{say(move |text| text.of(if is_moved() { "as-of-moved" } else { "as-of-hint" }))}</p>
        </div>
    }
    .into_any()
}

/// A time as a `datetime-local` field takes it: with no zone, to the second.
fn field_text(time: Millis, is_utc: bool) -> String {
    let offset =
        if is_utc { 0.0 } else { Date::new(&(time as f64).into()).get_timezone_offset() * MINUTE as f64 };
    let shifted = String::from(Date::new(&(time as f64 - offset).into()).to_iso_string());
    shifted.split('.').next().unwrap_or_default().to_owned()
}
