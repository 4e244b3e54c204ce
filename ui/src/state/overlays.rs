//! What is drawn above the console: its dialogs, and a short note on what has just happened.

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use runvitals_status::time::{Millis, SECOND};
use runvitals_view::batch::Batch;
use runvitals_view::fix::Fix;

use crate::browser::clock;

const NOTE_SHOWN_FOR: Millis = 8 * SECOND;

#[derive(Clone, Copy, Default)]
pub struct Overlays {
    /// Empty while there is none.
    pub note: RwSignal<String>,
    /// The action that the operator is being asked about.
    pub batch: RwSignal<Option<Batch>>,
    pub fix: RwSignal<Option<Fix>>,
    pub shows_keys: RwSignal<bool>,
}

impl Overlays {
    pub fn provide() {
        let overlays @ Self { note, .. } = Self::default();
        provide_context(overlays);
        // A new note reruns this, which cancels the wait of the one before.
        Effect::new(move || {
            if !note.read().is_empty() {
                spawn_local_scoped_with_cancellation(async move {
                    clock::sleep(NOTE_SHOWN_FOR).await;
                    note.set(String::new());
                });
            }
        });
    }

    pub fn get() -> Self {
        expect_context()
    }
}
