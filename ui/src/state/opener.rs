//! The file that is previewed in place of the live source, and the three ways to open one: drop, pick and paste.

use std::sync::Arc;

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use runvitals_formats::input;
use runvitals_status::report::{Report, Snapshot};
use runvitals_status::session::Limits;
use runvitals_status::time::Millis;
use wasm_bindgen::JsCast;
use web_sys::{File, HtmlInputElement, HtmlTextAreaElement};

use super::host::Host;
use super::text::Text;
use crate::browser::clock;
use crate::browser::files::{self, Failure};

#[derive(Clone, Copy)]
pub struct Opener {
    /// With the time that it was opened.
    pub opened: RwSignal<Option<(Arc<Snapshot>, Millis)>>,
    /// With neither this nor `grace` set, a preview is judged by its own.
    pub time: RwSignal<Option<Millis>>,
    pub grace: RwSignal<Option<Millis>>,
    /// Whether what is opened is judged at another time than its own.
    pub is_time_moved: RwSignal<bool>,
    pub failure: RwSignal<Option<Failure>>,
    pub is_panel_open: RwSignal<bool>,
    text: Text,
}

impl Opener {
    pub fn provide() -> Self {
        let (opened, time, grace, is_time_moved, failure, is_panel_open) = Default::default();
        let opener = Self { opened, time, grace, is_time_moved, failure, is_panel_open, text: Text::get() };
        provide_context(opener);
        if Host::get().owns_page() {
            let listeners = [
                // Without this the browser would leave the page to show the dropped file.
                window_event_listener(ev::dragover, |event| event.prevent_default()),
                window_event_listener(ev::drop, move |event| opener.take_drop(&event)),
                window_event_listener(ev::paste, move |event| opener.take_paste(&event)),
            ];
            on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
        }
        opener
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn judged(self) -> Option<Arc<Report>> {
        let (snapshot, opened_at) = self.opened.get()?;
        Some(Arc::new(snapshot.judge(Limits::grace(self.grace.get()), self.time.get(), opened_at)))
    }

    pub fn open(self, snapshot: Arc<Snapshot>) {
        self.close();
        self.opened.set(Some((snapshot, clock::wall())));
    }

    pub fn close(self) {
        self.dismiss();
        self.judge_by_its_own();
        self.is_time_moved.set(false);
        self.opened.set(None);
    }

    pub fn judge_by_its_own(self) {
        self.time.set(None);
        self.grace.set(None);
    }

    pub fn dismiss(self) {
        self.failure.set(None);
        self.is_panel_open.set(false);
    }

    pub fn open_files(self, files: Vec<File>) {
        spawn_local(async move {
            if let Some(outcome) = files::read_all(files).await.transpose() {
                self.show(outcome);
            }
        });
    }

    pub fn open_text(self, json: &str) {
        let name = untrack(|| self.text.of("pasted-text"));
        self.show(input::decode(json, &name).map_err(|error| (name, Some(error))));
    }

    /// A failure leaves whatever was showing in place.
    fn show(self, outcome: Result<Snapshot, Failure>) {
        match outcome {
            Ok(snapshot) => self.open(Arc::new(snapshot)),
            Err(failure) => self.failure.set(Some(failure)),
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
