//! One console's language: Fluent for the words, and its host's formats for numbers and times.

use std::cmp::Ordering;
use std::rc::Rc;

use leptos::prelude::*;
use runvitals_i18n::{Formats, Language, Messages};
use runvitals_status::action::{Action, Outcome};
use runvitals_status::session::Facet;
use runvitals_status::time::Millis;
use runvitals_view::marks::Mark;
use runvitals_view::sort::Locale;

/// What a browser has in `Intl`.
pub trait LocalFormats: Formats {
    fn time(&self, time: Millis, is_utc: bool) -> String;
    /// In powers of 1,024, as OpenClaw's settings are.
    fn bytes(&self, bytes: u64) -> String;
    /// In this language's alphabet, with numbers in their natural order.
    fn compare(&self, a: &str, b: &str) -> Ordering;
    fn sorted(&self, texts: &[String]) -> Vec<String>;
}

pub struct Wording {
    pub messages: Messages,
    pub formats: Box<dyn LocalFormats>,
}

/// Whatever reads it runs again when the language changes.
#[derive(Clone, Copy)]
pub struct Text {
    pub loaded: RwSignal<Rc<Wording>, LocalStorage>,
    is_utc: Signal<bool>,
    /// The host's language, until the operator picks another.
    pub asked: RwSignal<Option<String>>,
    pub has_failed: RwSignal<bool>,
    /// While the first language is on its way.
    pub is_translating: RwSignal<bool>,
}

/// A message with no variables.
pub fn t(id: &'static str) -> Signal<String> {
    say(move |text| text.of(id))
}

/// Text that follows the language and whatever else it reads.
pub fn say(compose: impl Fn(Text) -> String + Send + Sync + 'static) -> Signal<String> {
    let text = Text::get();
    Signal::derive(move || compose(text))
}

impl Text {
    pub fn provide(wording: Rc<Wording>, is_utc: Signal<bool>) -> Self {
        let (asked, has_failed, is_translating) = Default::default();
        let text = Self { loaded: RwSignal::new_local(wording), is_utc, asked, has_failed, is_translating };
        provide_context(text);
        text
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn messages<T>(self, read: impl FnOnce(&Messages, &dyn LocalFormats) -> T) -> T {
        let loaded = self.loaded.get();
        read(&loaded.messages, &*loaded.formats)
    }

    /// Differs whenever the messages do.
    pub fn edition(self) -> usize {
        Rc::as_ptr(&self.loaded.get()).addr()
    }

    pub fn language(self) -> Language {
        self.messages(|messages, _| messages.language())
    }

    pub fn direction(self) -> &'static str {
        if self.language().is_right_to_left() { "rtl" } else { "ltr" }
    }

    pub fn of(self, id: &str) -> String {
        self.with(id, &[])
    }

    pub fn with(self, id: &str, values: &[(&str, &str)]) -> String {
        self.messages(|messages, _| messages.with(id, values))
    }

    pub fn counted(self, id: &str, count: usize) -> String {
        self.messages(|messages, formats| messages.counted(id, count, formats))
    }

    pub fn facet(self, facet: Facet) -> String {
        self.messages(|messages, _| messages.facet(facet))
    }

    pub fn action(self, action: Action) -> String {
        self.of(&format!("action-{}", action.id()))
    }

    pub fn outcome(self, outcome: &Outcome) -> String {
        let ending = self.of(&format!("ending-{}", outcome.ending.id()));
        outcome.detail.as_ref().map_or(ending.clone(), |detail| format!("{ending} \u{2068}{detail}\u{2069}"))
    }

    pub fn mark(self, mark: Mark) -> String {
        match mark {
            Mark::Acknowledged => self.of("mark-acknowledged"),
            Mark::SnoozedUntil(end) => self.with("mark-snoozed", &[("time", &self.time(end))]),
        }
    }

    pub fn number(self, number: usize) -> String {
        self.messages(|_, formats| formats.number(number))
    }

    pub fn duration(self, length: Millis) -> String {
        self.messages(|_, formats| formats.duration(length))
    }

    pub fn ago(self, age: Millis) -> String {
        self.messages(|_, formats| formats.ago(age))
    }

    pub fn time(self, time: Millis) -> String {
        self.messages(|_, formats| formats.time(time, self.is_utc.get()))
    }

    pub fn bytes(self, bytes: u64) -> String {
        self.messages(|_, formats| formats.bytes(bytes))
    }

    pub fn is_utc(self) -> bool {
        self.is_utc.get()
    }
}

impl Locale for Text {
    fn facet_name(&self, facet: Facet) -> String {
        untrack(|| self.facet(facet))
    }

    fn compare(&self, a: &str, b: &str) -> Ordering {
        self.loaded.read_untracked().formats.compare(a, b)
    }

    fn sorted(&self, texts: Vec<String>) -> Vec<String> {
        self.loaded.read_untracked().formats.sorted(&texts)
    }
}
