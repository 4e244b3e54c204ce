//! The language that this process prints in.

use std::sync::OnceLock;

use runvitals_i18n::{Language, Messages};

static LANGUAGE: OnceLock<Language> = OnceLock::new();

thread_local! {
    static MESSAGES: Messages = messages();
}

/// `asked` comes before the system's locale.
pub fn choose(asked: Option<&str>) -> Language {
    // Scripts ask for English with the C locale, which must not give way to a setting of lower rank.
    let is_plain = |locale: &str| matches!(locale.split('.').next(), Some("C" | "POSIX"));
    let is_forced_plain = std::env::var("LC_ALL").is_ok_and(|locale| is_plain(&locale));
    let of_system = sys_locale::get_locales().take_while(|locale| !is_forced_plain && !is_plain(locale));
    let wanted: Vec<_> = asked.map(str::to_owned).into_iter().chain(of_system).collect();
    *LANGUAGE.get_or_init(|| Language::for_program(&wanted))
}

pub fn messages() -> Messages {
    let language = LANGUAGE.get().copied().unwrap_or(Language::ENGLISH);
    Messages::translated(language, language.source()).for_terminal()
}

/// A message in the user's language.
pub fn text(id: &str, values: &[(&str, &str)]) -> String {
    MESSAGES.with(|messages| messages.with(id, values))
}
