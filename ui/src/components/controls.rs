//! The small pieces that every screen is made of.

use gloo_events::{EventListener, EventListenerOptions};
use leptos::ev::EventDescriptor;
use leptos::prelude::*;
use runvitals_status::time::{Millis, SECOND, duration};
use wasm_bindgen::JsCast;
use web_sys::EventTarget;

use crate::state::text::{say, t};

#[component]
pub fn Icon(#[prop(into)] path: Signal<&'static str>) -> impl IntoView {
    view! { <svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=path /></svg> }.into_any()
}

#[component]
pub fn Button(
    #[prop(into)] label: Signal<String>,
    #[prop(optional)] class: &'static str,
    /// Drawn in place of the label, which is then for screen readers and the tooltip.
    #[prop(optional)]
    icon: Option<&'static str>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let (class, hidden_label) = if icon.is_some() { ("quiet square", Some(label)) } else { (class, None) };
    view! {
        <button type="button" class=class part="button" aria-label=hidden_label title=hidden_label on:click=move |_| on_press.run(())>
            {icon.map_or_else(|| label.into_any(), |path| view! { <Icon path /> }.into_any())}
        </button>
    }
    .into_any()
}

/// Someone else's words, in their own direction.
#[component]
pub fn Quote(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <p class="quote" dir="auto" translate="no">{text}</p> }.into_any()
}

#[component]
pub fn Quotes(#[prop(into)] texts: Signal<Vec<String>>) -> impl IntoView {
    view! { <For each=move || texts.get() key=String::clone let:text><Quote text /></For> }.into_any()
}

/// A label, or another name that is not ours to translate.
#[component]
pub fn Name(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <bdi translate="no">{text}</bdi> }.into_any()
}

/// A key, id or command: always left to right, and with no invisible marks.
#[component]
pub fn Code(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <code dir="ltr" translate="no">{text}</code> }.into_any()
}

/// Only a secure page has a clipboard.
#[component]
pub fn CopyButton(
    #[prop(into)] text: Signal<String>,
    #[prop(default = t("copy"))] label: Signal<String>,
    #[prop(default = "small")] class: &'static str,
) -> impl IntoView {
    let copied = RwSignal::new(None);
    let label =
        say(move |words| if copied.get() == Some(text.get()) { words.of("copied") } else { label.get() });
    let copy = move || {
        let text = text.get_untracked();
        let writing = window().navigator().clipboard().write_text(&text);
        leptos::task::spawn_local(async move { _ = copied.try_set(writing.await.ok().map(|_| text)) });
    };
    window().is_secure_context().then(|| view! { <Button label class on_press=copy /> })
}

/// A command to copy.
#[component]
pub fn Snippet(#[prop(into)] command: Signal<String>) -> impl IntoView {
    view! { <div class="snippet"><Code text=command /><CopyButton text=command /></div> }.into_any()
}

/// Raises `most`, for a list that draws only so many of its `total`.
#[component]
pub fn ShowMore(most: RwSignal<usize>, #[prop(into)] total: Signal<usize>) -> impl IntoView {
    let step = most.get_untracked();
    let left = Memo::new(move |_| total.get().saturating_sub(most.get()));
    view! {
        <Show when=move || left.get() != 0>
            <Button label=say(move |text| text.counted("show-more", left.get())) class="more" on_press=move || *most.write() += step />
        </Show>
    }
    .into_any()
}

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
