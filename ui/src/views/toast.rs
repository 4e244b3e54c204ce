//! A short note on what has just happened, which screen readers announce.

use runvitals_status::action::Outcome;
use runvitals_status::time::{Millis, SECOND};

use crate::clock;
use crate::reactive::*;
use crate::text::{Text, say};

const SHOWN_FOR: Millis = 8 * SECOND;

#[derive(Clone, Copy)]
pub struct Toasts(RwSignal<String>, Text);

impl Toasts {
    pub fn provide() {
        let note = RwSignal::new(String::new());
        // A new note reruns this, which cancels the wait of the one before.
        effect(move || {
            if !note.read().is_empty() {
                spawn_scoped(async move {
                    clock::sleep(SHOWN_FOR).await;
                    note.set(String::new());
                });
            }
        });
        provide_context(Self(note, Text::get()));
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn show(self, note: String) {
        self.0.set(note);
    }

    pub fn show_outcome(self, outcome: &Outcome) {
        if !self.0.is_disposed() {
            self.show(untrack(|| describe(self.1, outcome)));
        }
    }
}

pub fn describe(text: Text, outcome: &Outcome) -> String {
    let ending = text.of(&format!("ending-{}", outcome.ending.id()));
    outcome.detail.as_ref().map_or(ending.clone(), |detail| format!("{ending} \u{2068}{detail}\u{2069}"))
}

pub fn toast() -> AnyView {
    let Toasts(note, _) = Toasts::get();
    view! { <div class="toast" role="status" class:shown=live(move || !note.read().is_empty())>{say(move |_| note.get())}</div> }
        .into_any()
}
