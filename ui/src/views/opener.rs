//! The three ways to open a file: drop, pick and paste.

use std::sync::Arc;

use leptos::task::spawn_local;
use leptos::{ev, html};
use runvitals_formats::input;
use runvitals_status::report::Snapshot;
use runvitals_status::time::Millis;
use wasm_bindgen::JsCast;
use web_sys::{File, HtmlInputElement, HtmlTextAreaElement};

use super::controls::{button, paragraph, stack};
use super::flow::{nothing, per_value, when};
use super::icon::{self, icon};
use super::notices::doctor;
use crate::clock;
use crate::files::{self, Failure};
use crate::host::Host;
use crate::reactive::*;
use crate::text::{Text, say, t};

#[derive(Clone, Copy)]
pub struct Opener {
    text: Text,
    /// With the time that it was opened.
    opened: RwSignal<Option<(Arc<Snapshot>, Millis)>>,
    /// Whether what is opened is judged at another time than its own.
    pub is_time_moved: RwSignal<bool>,
    failure: RwSignal<Option<Failure>>,
    is_panel_open: RwSignal<bool>,
    picker: NodeRef<html::Input>,
    /// What the operator has handed over. The panel reads it, and may come later.
    handed: RwSignal<Option<Handed>>,
}

enum Handed {
    Files(Vec<File>),
    Text(String),
}

impl Opener {
    pub fn provide() -> Self {
        let opener = Self {
            text: Text::get(),
            opened: RwSignal::default(),
            is_time_moved: RwSignal::default(),
            failure: RwSignal::default(),
            is_panel_open: RwSignal::default(),
            picker: NodeRef::new(),
            handed: RwSignal::default(),
        };
        provide_context(opener);
        if !Host::get().owns_page() {
            return opener;
        }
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

    pub fn opened(self) -> Option<(Arc<Snapshot>, Millis)> {
        self.opened.get()
    }

    pub fn open(self, snapshot: Arc<Snapshot>) {
        self.dismiss();
        self.opened.set(Some((snapshot, clock::wall())));
    }

    pub fn close(self) {
        self.dismiss();
        self.is_time_moved.set(false);
        self.opened.set(None);
    }

    fn dismiss(self) {
        self.failure.set(None);
        self.is_panel_open.set(false);
    }

    /// A failure leaves whatever was showing in place.
    fn show(self, outcome: Result<Snapshot, Failure>) {
        match outcome {
            Ok(snapshot) => self.open(Arc::new(snapshot)),
            Err(failure) => self.failure.set(Some(failure)),
        }
    }

    fn open_files(self, files: Vec<File>) {
        self.handed.set(Some(Handed::Files(files)));
    }

    fn open_text(self, json: &str) {
        self.handed.set(Some(Handed::Text(json.to_owned())));
    }

    fn read_handed(self) {
        match self.handed.try_update(Option::take).flatten() {
            Some(Handed::Files(files)) => spawn_local(async move {
                if let Some(outcome) = files::read_all(files).await.transpose() {
                    self.show(outcome);
                }
            }),
            Some(Handed::Text(json)) => {
                let name = self.text.of("pasted-text");
                self.show(input::decode(&json, &name).map_err(|error| (name, Some(error))));
            }
            None => {}
        }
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

pub fn open_button() -> AnyView {
    let opener @ Opener { is_panel_open, picker, .. } = Opener::get();
    let pick = move |event| {
        let input: HtmlInputElement = event_target(&event);
        opener.open_files(files::listed(input.files()));
        // Or picking the same file again would be no change.
        input.set_value("");
    };
    view! {
        <button
            type="button" class="labelled" aria-expanded=say(move |_| is_panel_open.get().to_string())
            on:click=move |_| is_panel_open.set(!is_panel_open.get_untracked())
        >
            {icon(icon::FILE)}<span>{t("open-file")}</span>
        </button>
        <input type="file" multiple hidden node_ref=picker on:change=pick />
    }
    .into_any()
}

pub fn open_panel() -> AnyView {
    let opener @ Opener { text, failure, is_panel_open, picker, .. } = Opener::get();
    effect(move || {
        if opener.handed.read().is_some() {
            untrack(|| opener.read_handed());
        }
    });
    let diagnosis = move || {
        failure.get().map(|(name, error)| text.messages(|it, _| it.file_diagnosis(&name, error.as_ref())))
    };
    let dismiss = move || stack("buttons", [button(t("file-error-dismiss"), "", move || failure.set(None))]);
    let panel = move || {
        let pasted = FieldText::new(String::new());
        let buttons = [
            button(t("open-pick"), "primary", move || {
                _ = picker.get_untracked().inspect(|input| input.click())
            }),
            button(t("open-paste-submit"), "", move || opener.open_text(&pasted.get_untracked())),
            button(t("cancel"), "", move || opener.dismiss()),
        ];
        view! {
            <div class="card opener">
                <h2>{t("open-title")}</h2>
                {[paragraph("", t("open-intro")), paragraph("muted", t("open-formats"))]}
                <textarea dir="ltr" spellcheck="false" bind:value=pasted aria-label=t("open-paste-label") placeholder=t("open-paste-label") />
                {stack("buttons", buttons)}
            </div>
        }
        .into_any()
    };
    [
        per_value(diagnosis, move |diagnosis| diagnosis.map_or_else(nothing, |it| doctor(it, dismiss()))),
        when(move || is_panel_open.get(), panel),
    ]
    .into_any()
}
