//! The button and the panel that open a file.

use leptos::prelude::*;
use web_sys::HtmlInputElement;

use super::controls::{Button, Icon};
use super::icon;
use super::notices::{Doctor, words_of};
use crate::browser::files;
use crate::state::host::Host;
use crate::state::opener::Opener;
use crate::state::text::{Text, t};

#[component]
pub fn OpenButton() -> impl IntoView {
    let opener @ Opener { is_panel_open, .. } = Opener::get();
    let pick = move |event| {
        let input: HtmlInputElement = event_target(&event);
        opener.open_files(files::listed(input.files()));
        // Or picking the same file again would be no change.
        input.set_value("");
    };
    view! {
        <button
            type="button" class="labelled" aria-expanded=move || is_panel_open.get().to_string()
            on:click=move |_| is_panel_open.update(|it| *it = !*it)
        >
            <Icon path=icon::FILE /><span>{t("open-file")}</span>
        </button>
        <input type="file" multiple hidden on:change=pick />
    }
    .into_any()
}

#[component]
pub fn OpenPanel() -> impl IntoView {
    let (text, Opener { failure, is_panel_open, .. }) = (Text::get(), Opener::get());
    let diagnosis = move || {
        failure.get().map(|(name, error)| text.messages(|it, _| it.file_diagnosis(&name, error.as_ref())))
    };
    view! {
        <For each=diagnosis key=words_of let:diagnosis>
            <Doctor diagnosis><div class="buttons"><Button label=t("file-error-dismiss") on_press=move || failure.set(None) /></div></Doctor>
        </For>
        <Show when=move || is_panel_open.get()><PickOrPaste /></Show>
    }
}

#[component]
fn PickOrPaste() -> impl IntoView {
    let (host, opener, pasted) = (Host::get(), Opener::get(), RwSignal::new(String::new()));
    view! {
        <div class="card opener">
            <h2>{t("open-title")}</h2>
            <p>{t("open-intro")}</p>
            <p class="muted">{t("open-formats")}</p>
            <textarea dir="ltr" spellcheck="false" bind:value=pasted aria-label=t("open-paste-label") placeholder=t("open-paste-label") />
            <div class="buttons">
                <Button label=t("open-pick") class="primary" on_press=move || _ = host.find("[type=file]").inspect(|input| input.click()) />
                <Button label=t("open-paste-submit") on_press=move || opener.open_text(&pasted.get_untracked()) />
                <Button label=t("cancel") on_press=move || opener.dismiss() />
            </div>
        </div>
    }
    .into_any()
}
