//! The operator's language, theme, time zone and notifications.

use leptos::prelude::*;
use runvitals_i18n::Language;

use super::access::AccessSettings;
use super::controls::Checkbox;
use super::icon;
use super::overlay::Popover;
use crate::browser::intl::own_name;
use crate::browser::notifications;
use crate::state::host::{Host, Theme};
use crate::state::overlays::Overlays;
use crate::state::preferences::Preferences;
use crate::state::text::{Text, say, t};

const THEMES: [(&str, Option<Theme>); 3] =
    [("auto", None), ("light", Some(Theme::Light)), ("dark", Some(Theme::Dark))];

#[component]
pub fn SettingsMenu() -> impl IntoView {
    let (host, preferences, text, note) =
        (Host::get(), Preferences::get(), Text::get(), Overlays::get().note);
    Effect::new(move || {
        if text.has_failed.get() {
            note.set(untrack(|| text.of("settings-language-failed")));
        }
    });
    view! {
        <Popover id="settings" label=t("settings") path=icon::SLIDERS>
            <LanguageChoice />
            <Show when=move || host.settings.read().theme.is_none()><ThemeChoice /></Show>
            <Checkbox
                label=t("settings-utc") is_on=Signal::derive(move || text.is_utc())
                on_change=move |on| preferences.change(&|it| it.utc = on)
            />
            {host.owns_page().then(|| view! { <NotifyChoice /><AccessSettings /> })}
        </Popover>
    }
}

#[component]
fn LanguageChoice() -> impl IntoView {
    let (text, preferences) = (Text::get(), Preferences::get());
    let is_chosen =
        text.asked.read_untracked().is_some() || preferences.chosen.read_untracked().language.is_some();
    let chosen = is_chosen.then(|| untrack(|| text.language().tag()));
    let choose = move |event| {
        let tag = Some(event_target_value(&event)).filter(|tag| !tag.is_empty());
        preferences.change(&|it| it.language.clone_from(&tag));
        text.asked.set(None);
    };
    let option = |tag: &'static str| view! { <option value=tag lang=tag selected=chosen == Some(tag)>{own_name(tag)}</option> };
    let options = Language::all().map(|language| option(language.tag())).collect_view();
    view! {
        <div class="field">
            <label for="language">{t("settings-language")}</label>
            <select id="language" on:change=choose><option value="">{t("settings-language-auto")}</option>{options}</select>
        </div>
    }
}

#[component]
fn ThemeChoice() -> impl IntoView {
    let preferences = Preferences::get();
    let chosen = preferences.chosen.read_untracked().theme;
    let choose = move |event| {
        let theme =
            THEMES.iter().find(|(id, _)| *id == event_target_value(&event)).and_then(|(_, theme)| *theme);
        preferences.change(&|it| it.theme = theme);
    };
    let options = THEMES.map(|(id, theme)| {
        view! { <option value=id selected=theme == chosen>{say(move |text| text.of(&format!("settings-theme-{id}")))}</option> }
    });
    view! { <div class="field"><label for="theme">{t("settings-theme")}</label><select id="theme" on:change=choose>{options}</select></div> }
}

#[component]
fn NotifyChoice() -> impl IntoView {
    let (preferences, is_denied) = (Preferences::get(), RwSignal::new(false));
    let is_on = Signal::derive(move || preferences.chosen.read().notify && notifications::is_allowed());
    let on_change = move |wanted: bool| {
        leptos::task::spawn_local(async move {
            let is_allowed = wanted && notifications::ask().await;
            is_denied.try_set(wanted && !is_allowed);
            preferences.change(&|it| it.notify = is_allowed);
        });
    };
    view! {
        <Checkbox label=t("settings-notify") is_on on_change />
        <Show when=move || is_denied.get()><p class="help">{t("settings-notify-denied")}</p></Show>
    }
}
