//! The three ways to open a file: drop, pick and paste.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::{ev, html};
use runvitals_status::Snapshot;
use wasm_bindgen::JsCast;
use web_sys::{File, HtmlInputElement, HtmlTextAreaElement};

use super::notices::Doctor;
use crate::files::{self, Failure};
use crate::text::Text;

#[derive(Clone, Copy)]
pub struct Opener {
    text: Text,
    opened: RwSignal<Option<Arc<Snapshot>>>,
    failure: RwSignal<Option<Failure>>,
    is_panel_open: RwSignal<bool>,
    picker: NodeRef<html::Input>,
}

impl Opener {
    pub fn provide() -> Self {
        let opener = Self {
            text: Text::get(),
            opened: RwSignal::default(),
            failure: RwSignal::default(),
            is_panel_open: RwSignal::default(),
            picker: NodeRef::new(),
        };
        provide_context(opener);
        let listeners = [
            // Without this the browser would leave the page to show the dropped file.
            window_event_listener(ev::dragover, |event| event.prevent_default()),
            window_event_listener(ev::drop, move |event| opener.take_drop(&event)),
            window_event_listener(ev::paste, move |event| opener.take_paste(&event)),
        ];
        on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
        opener
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn opened(self) -> Option<Arc<Snapshot>> {
        self.opened.get()
    }

    pub fn open(self, snapshot: Arc<Snapshot>) {
        self.dismiss();
        self.opened.try_set(Some(snapshot));
    }

    pub fn close(self) {
        self.dismiss();
        self.opened.set(None);
    }

    fn dismiss(self) {
        self.failure.try_set(None);
        self.is_panel_open.try_set(false);
    }

    /// A failure leaves whatever was showing in place.
    fn show(self, outcome: Result<Snapshot, Failure>) {
        match outcome {
            Ok(snapshot) => self.open(Arc::new(snapshot)),
            Err(failure) => _ = self.failure.try_set(Some(failure)),
        }
    }

    fn open_files(self, files: Vec<File>) {
        spawn_local(async move {
            if let Some(outcome) = files::read_all(files).await.transpose() {
                self.show(outcome);
            }
        });
    }

    fn open_text(self, json: &str) {
        let name = self.text.of("pasted-text");
        self.show(Snapshot::decode(json, &name).map_err(|error| (name, Some(error))));
    }

    fn take_drop(self, event: &ev::DragEvent) {
        let files = files::listed(event.data_transfer().and_then(|data| data.files()));
        if !files.is_empty() {
            event.prevent_default();
            self.open_files(files);
        }
    }

    fn take_paste(self, event: &ev::ClipboardEvent) {
        let Some(data) = event.clipboard_data() else { return };
        let target = event.composed_path().get(0);
        let is_typing = target.has_type::<HtmlInputElement>() || target.has_type::<HtmlTextAreaElement>();
        let (files, pasted) = (files::listed(data.files()), data.get_data("text/plain").unwrap_or_default());
        if !files.is_empty() {
            self.open_files(files);
        } else if !is_typing && !pasted.is_empty() {
            self.open_text(&pasted);
        }
    }
}

#[component]
pub fn OpenButton() -> impl IntoView {
    let opener @ Opener { text, is_panel_open, picker, .. } = Opener::get();
    let pick = move |event| {
        let input: HtmlInputElement = event_target(&event);
        opener.open_files(files::listed(input.files()));
        // Or picking the same file again would be no change.
        input.set_value("");
    };
    view! {
        <button
            type="button" aria-expanded=move || is_panel_open.get().to_string()
            on:click=move |_| is_panel_open.update(|is_open| *is_open = !*is_open)
        >
            {text.of("open-file")}
        </button>
        <input type="file" multiple hidden node_ref=picker on:change=pick />
    }
}

#[component]
pub fn OpenPanel() -> impl IntoView {
    let opener @ Opener { text, failure, is_panel_open, picker, .. } = Opener::get();
    let pasted = RwSignal::new(String::new());
    let explain = move |(name, error): Failure| {
        let diagnosis = text.messages(|messages, _| messages.file_diagnosis(&name, error.as_ref()));
        view! {
            <Doctor diagnosis>
                <p><button type="button" on:click=move |_| failure.set(None)>{text.of("file-error-dismiss")}</button></p>
            </Doctor>
        }
    };
    let show_picker = move |_| _ = picker.get().inspect(|input| input.click());
    view! {
        {move || failure.get().map(explain)}
        <Show when=move || is_panel_open.get()>
            <section class="card opener">
                <h2>{text.of("open-title")}</h2>
                <p>{text.of("open-intro")}</p>
                <p class="muted">{text.of("open-formats")}</p>
                <textarea
                    dir="ltr" spellcheck="false" bind:value=pasted
                    aria-label=text.of("open-paste-label") placeholder=text.of("open-paste-label")
                />
                <div class="buttons">
                    <button type="button" class="primary" on:click=show_picker>{text.of("open-pick")}</button>
                    <button type="button" on:click=move |_| opener.open_text(&pasted.get())>{text.of("open-paste-submit")}</button>
                    <button type="button" on:click=move |_| opener.dismiss()>{text.of("open-cancel")}</button>
                </div>
            </section>
        </Show>
    }
}
