//! Chooses a console's language, and loads it.

use std::rc::Rc;

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use runvitals_i18n::Language;
pub use runvitals_screen::text::{Text, say, t};

use super::host::{Event, Host};
use super::language_files;
use super::preferences::Preferences;
use crate::browser::intl;

pub fn provide() {
    let (host, preferences) = (Host::get(), Preferences::get().chosen);
    let (from_host, overrides) = (host.setting(|it| it.lang.clone()), host.setting(|it| it.messages.clone()));
    let is_utc = Memo::new(move |_| preferences.read().utc);
    let text = Text::provide(language_files::english(&overrides.read_untracked()), is_utc.into());
    text.asked.set(from_host.get_untracked());
    Effect::new(move || text.asked.set(from_host.get()));

    let wanted = Memo::new(move |_| {
        let of_browser = window().navigator().languages().into_iter().filter_map(|tag| tag.as_string());
        let chosen = text.asked.get().into_iter().chain(preferences.read().language.clone());
        Language::negotiate(&chosen.chain(of_browser).collect::<Vec<_>>(), &intl::likely_tag)
    });
    // The styles hold the first paint back a moment, so that English does not flash.
    text.is_translating.set(wanted.get_untracked() != Language::ENGLISH);
    _ = host.root().toggle_attribute_with_force("data-translating", text.is_translating.get_untracked());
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
            text.is_translating.set(false);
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

pub fn tell_host() {
    let (host, text) = (Host::get(), Text::get());
    Effect::new(move || {
        let (lang, dir, stopped) = (text.language().tag(), text.direction(), text.of("not-running"));
        host.emit(Event::Language { lang, dir, stopped });
    });
}
