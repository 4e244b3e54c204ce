//! The small pieces that every screen is made of.

use leptos::prelude::*;

use crate::context::Clipboard;
use crate::text::{say, t};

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
    use_context().map(|Clipboard(copy)| view! { <Button label class on_press=move || copy(text.get_untracked(), copied) /> })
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
