//! One console's language: Fluent for the words, and the browser's `Intl` for numbers and times.

use std::cmp::Ordering;
use std::rc::Rc;

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use runvitals_i18n::{Formats, Language, Messages};
use runvitals_status::action::{Action, Outcome};
use runvitals_status::session::Facet;
use runvitals_status::time::Millis;
use runvitals_view::marks::Mark;
use runvitals_view::sort::Locale;

use super::host::{Event, Host};
use super::language_files::{self, Loaded};
use super::preferences::Preferences;
use crate::browser::intl::{self, Intl};

/// Whatever reads it runs again when the language changes.
#[derive(Clone, Copy)]
pub struct Text {
    loaded: RwSignal<Rc<Loaded>, LocalStorage>,
    is_utc: Memo<bool>,
    /// The host's language, until the operator picks another.
    pub asked: RwSignal<Option<String>>,
    pub has_failed: RwSignal<bool>,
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
    pub fn provide() {
        let (host, preferences) = (Host::get(), Preferences::get().chosen);
        let (from_host, overrides) =
            (host.setting(|it| it.lang.clone()), host.setting(|it| it.messages.clone()));
        let text = Self {
            loaded: RwSignal::new_local(language_files::english(&overrides.read_untracked())),
            is_utc: Memo::new(move |_| preferences.read().utc),
            asked: RwSignal::new(from_host.get_untracked()),
            has_failed: RwSignal::new(false),
        };
        provide_context(text);
        Effect::new(move || text.asked.set(from_host.get()));

        let wanted = Memo::new(move |_| {
            let of_browser = window().navigator().languages().into_iter().filter_map(|tag| tag.as_string());
            let chosen = text.asked.get().into_iter().chain(preferences.read().language.clone());
            Language::negotiate(&chosen.chain(of_browser).collect::<Vec<_>>(), &intl::likely_tag)
        });
        // The styles hold the first paint back a moment, so that English does not flash.
        _ = host
            .root()
            .toggle_attribute_with_force("data-translating", wanted.get_untracked() != Language::ENGLISH);
        // A later choice reruns this, which cancels the load of the one before.
        Effect::new(move || {
            let (language, overrides) = (wanted.get(), overrides.get());
            text.asked.track();
            spawn_local_scoped_with_cancellation(async move {
                let loaded = language_files::language(language, &overrides, host).await;
                text.has_failed.set(loaded.is_none());
                let loaded = loaded.unwrap_or_else(|| language_files::english(&overrides));
                if !Rc::ptr_eq(&loaded, &text.loaded.get_untracked()) {
                    text.loaded.set(loaded);
                }
                _ = host.root().remove_attribute("data-translating");
            });
        });
        let label_root = move || {
            host.root().set_lang(text.language().tag());
            host.root().set_dir(text.direction());
        };
        untrack(label_root);
        Effect::new(label_root);
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn tell_host(self) {
        let host = Host::get();
        Effect::new(move || {
            let (lang, dir, stopped) = (self.language().tag(), self.direction(), self.of("not-running"));
            host.emit(Event::Language { lang, dir, stopped });
        });
    }

    pub fn messages<T>(self, read: impl FnOnce(&Messages, &Intl) -> T) -> T {
        let loaded = self.loaded.get();
        read(&loaded.messages, &loaded.intl)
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
        self.messages(|messages, intl| messages.counted(id, count, intl))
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
        self.messages(|_, intl| intl.number(number))
    }

    pub fn duration(self, length: Millis) -> String {
        self.messages(|_, intl| intl.duration(length))
    }

    pub fn ago(self, age: Millis) -> String {
        self.messages(|_, intl| intl.ago(age))
    }

    pub fn time(self, time: Millis) -> String {
        self.messages(|_, intl| intl.time(time, self.is_utc.get()))
    }

    pub fn bytes(self, bytes: u64) -> String {
        self.messages(|_, intl| intl.bytes(bytes))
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
        self.loaded.read_untracked().intl.compare(a, b)
    }

    fn sorted(&self, texts: Vec<String>) -> Vec<String> {
        self.loaded.read_untracked().intl.sorted(&texts)
    }
}
