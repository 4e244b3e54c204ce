//! The operator's language, theme, time zone and notifications.

use runvitals_i18n::Language;

use super::controls::{checkbox, paragraph};
use super::flow::{nothing, when};
use super::icon;
use super::overlay::popover;
use super::toast::Toasts;
use crate::host::Host;
use crate::preferences::Preferences;
use crate::reactive::*;
use crate::text::{Text, own_name, say, t};
use crate::{Theme, notifications};

const THEMES: [(&str, Option<Theme>); 3] =
    [("auto", None), ("light", Some(Theme::Light)), ("dark", Some(Theme::Dark))];

pub fn settings() -> AnyView {
    let (text, toasts) = (Text::get(), Toasts::get());
    effect(move || {
        if text.has_failed.get() {
            toasts.show(untrack(|| text.of("settings-language-failed")));
        }
    });
    popover("settings", t("settings"), icon::SLIDERS, |views| views.settings)
}

pub fn choices() -> AnyView {
    let (host, preferences) = (Host::get(), Preferences::get());
    let is_utc = Memo::new(move |_| preferences.read().utc);
    [
        language(),
        when(move || host.settings.read().theme.is_none(), theme),
        checkbox(t("settings-utc"), is_utc, move |on| Preferences::change(preferences, &|it| it.utc = on)),
        if host.owns_page() { notify() } else { nothing() },
    ]
    .into_any()
}

fn language() -> AnyView {
    let (text, preferences) = (Text::get(), Preferences::get());
    let is_chosen = text.asked.read_untracked().is_some() || preferences.read_untracked().language.is_some();
    let named = Language::all().map(|language| (language.tag(), Signal::stored(own_name(language.tag()))));
    let options = [("", t("settings-language-auto"))].into_iter().chain(named).collect();
    let choose = move |tag: String| {
        Preferences::change(preferences, &|it| it.language = Some(tag.clone()).filter(|tag| !tag.is_empty()));
        text.asked.set(None);
    };
    let chosen = if is_chosen { untrack(|| text.language().tag()) } else { "" };
    select("language", t("settings-language"), options, chosen, Box::new(choose))
}

fn theme() -> AnyView {
    let preferences = Preferences::get();
    let options = THEMES.map(|(id, _)| (id, say(move |text| text.of(&format!("settings-theme-{id}")))));
    let chosen =
        THEMES.iter().find(|(_, theme)| *theme == preferences.read_untracked().theme).map_or("", |it| it.0);
    let choose = move |chosen: String| {
        let theme = THEMES.iter().find(|(id, _)| *id == chosen).and_then(|(_, theme)| *theme);
        Preferences::change(preferences, &|it| it.theme = theme);
    };
    select("theme", t("settings-theme"), options.into(), chosen, Box::new(choose))
}

fn notify() -> AnyView {
    let (preferences, is_denied) = (Preferences::get(), RwSignal::new(false));
    let is_on = Memo::always_new(move || preferences.read().notify && notifications::is_allowed());
    let set = move |wanted: bool| {
        leptos::task::spawn_local(async move {
            let is_allowed = wanted && notifications::ask().await;
            is_denied.set(wanted && !is_allowed);
            Preferences::change(preferences, &|it| it.notify = is_allowed);
        });
    };
    let denied = when(move || is_denied.get(), || paragraph("help", t("settings-notify-denied")));
    [checkbox(t("settings-notify"), is_on, set), denied].into_any()
}

fn select(
    id: &'static str,
    label: Signal<String>,
    options: Vec<(&'static str, Signal<String>)>,
    chosen: &'static str,
    choose: Box<dyn Fn(String)>,
) -> AnyView {
    let option = |(value, name): (&'static str, Signal<String>)| {
        let lang = (id == "language" && !value.is_empty()).then_some(value);
        view! { <option value=value lang=lang selected=value == chosen>{name}</option> }
    };
    view! {
        <div class="field">
            <label for=id>{label}</label>
            <select id=id on:change=move |event| choose(event_target_value(&event))>
                {options.into_iter().map(option).collect_view()}
            </select>
        </div>
    }
    .into_any()
}
