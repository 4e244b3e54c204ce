//! The small pieces that screens are made of, with those of the first screen.

use gloo_events::{EventListener, EventListenerOptions};
use leptos::ev::EventDescriptor;
use leptos::prelude::*;
pub use runvitals_screen::controls::*;
use runvitals_status::time::{Millis, SECOND, duration};
use wasm_bindgen::JsCast;
use web_sys::EventTarget;

#[component]
pub fn Checkbox(
    label: Signal<String>,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] on_change: Callback<(bool,)>,
) -> impl IntoView {
    view! {
        <label class="choice">
            <input type="checkbox" prop:checked=move || is_on.get() on:change=move |event| on_change.run((event_target_checked(&event),)) />
            <span>{label}</span>
        </label>
    }
    .into_any()
}

#[component]
pub fn Empty(path: &'static str, text: Signal<String>) -> impl IntoView {
    view! { <div class="empty"><Icon path /><p>{text}</p></div> }.into_any()
}

/// Stands in for rows that are on their way.
#[component]
pub fn Skeleton(rows: usize) -> impl IntoView {
    view! { <div class="skeleton">{(0..rows).map(|_| view! { <div /> }).collect_view()}</div> }.into_any()
}

/// For a target that is not part of the view. It listens for as long as the caller lives.
pub fn listen<E: EventDescriptor>(target: EventTarget, event: E, handle: impl Fn(&E::EventType) + 'static)
where
    E::EventType: JsCast,
{
    let options = EventListenerOptions::enable_prevent_default();
    StoredValue::new_local(EventListener::new_with_options(&target, event.name(), options, move |event| {
        handle(event.unchecked_ref());
    }));
}

/// A length that was typed in seconds.
pub fn from_seconds(text: &str) -> Option<Millis> {
    duration(text.parse::<f64>().ok()? * SECOND as f64)
}
