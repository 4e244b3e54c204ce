//! The small pieces that every view is made of. None is generic, so each is compiled once.

use super::flow::nothing;
use super::icon::icon;
use crate::reactive::*;
use crate::text::say;

pub fn button(label: Signal<String>, class: &'static str, press: impl Fn() + 'static) -> AnyView {
    any_button(label, class, None, Box::new(press))
}

/// Its label is for screen readers, and its tooltip.
pub fn icon_button(label: Signal<String>, path: &'static str, press: impl Fn() + 'static) -> AnyView {
    any_button(label, "quiet square", Some(path), Box::new(press))
}

fn any_button(
    label: Signal<String>,
    class: &'static str,
    path: Option<&'static str>,
    press: Box<dyn Fn()>,
) -> AnyView {
    let hidden_label = path.map(|_| label);
    view! {
        <button type="button" class=class part="button" aria-label=hidden_label title=hidden_label on:click=move |_| press()>
            {path.map_or_else(|| label.into_any(), icon)}
        </button>
    }
    .into_any()
}

pub fn paragraph(class: &'static str, text: Signal<String>) -> AnyView {
    view! { <p class=class>{text}</p> }.into_any()
}

/// Someone else's words, in their own direction.
pub fn quote(text: String) -> AnyView {
    view! { <p class="quote" dir="auto" translate="no">{text}</p> }.into_any()
}

/// A label, or another name that is not ours to translate.
pub fn name(text: impl Into<Signal<String>>) -> AnyView {
    let text: Signal<String> = text.into();
    view! { <bdi translate="no">{text}</bdi> }.into_any()
}

/// A key, id or command: always left to right, and with no invisible marks.
pub fn code(text: impl Into<Signal<String>>) -> AnyView {
    let text: Signal<String> = text.into();
    view! { <code dir="ltr" translate="no">{text}</code> }.into_any()
}

pub fn stack(class: &'static str, children: impl IntoIterator<Item = AnyView>) -> AnyView {
    any_stack(class, children.into_iter().collect())
}

fn any_stack(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub fn checkbox(label: Signal<String>, is_on: Memo<bool>, set: impl Fn(bool) + 'static) -> AnyView {
    any_checkbox(label, is_on, Box::new(set))
}

fn any_checkbox(label: Signal<String>, is_on: Memo<bool>, set: Box<dyn Fn(bool)>) -> AnyView {
    view! {
        <label class="choice">
            <input type="checkbox" prop:checked=live(move || is_on.get()) on:change=move |event| set(event_target_checked(&event)) />
            <span>{label}</span>
        </label>
    }
    .into_any()
}

/// Only a secure page has a clipboard.
pub fn copy_button(text: String) -> AnyView {
    if !window().is_secure_context() {
        return nothing();
    }
    let is_copied = RwSignal::new(false);
    let label = say(move |words| words.of(if is_copied.get() { "copied" } else { "copy" }));
    button(label, "small", move || {
        let writing = window().navigator().clipboard().write_text(&text);
        leptos::task::spawn_local(async move { is_copied.set(writing.await.is_ok()) });
    })
}
