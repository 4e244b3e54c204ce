//! Everything that we print. Text can come from a gateway or a file, so none of it reaches a terminal raw.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind, Write};
use std::sync::{Arc, LazyLock, OnceLock};
use std::time::Duration;

use anyhow::{Context, Result};
use indicatif::{MultiProgress, ProgressBar, ProgressStyle};
pub use runvitals_i18n::spelled_out;
use runvitals_i18n::{Diagnosis, Language, Messages, Place};
use runvitals_status::report::{Report, SourceReport};
use runvitals_status::source::{Link, Problem};
use tokio::sync::watch;

use crate::clock;

static LANGUAGE: OnceLock<Language> = OnceLock::new();
static SPINNERS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// `asked` comes before the system's locale.
pub fn choose_language(asked: Option<&str>) -> Language {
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
    messages().with(id, values)
}

/// One line on standard error.
pub fn say(line: &str) {
    // With standard error closed there is nobody to tell.
    _ = writeln!(io::stderr(), "{}", spelled_out(line));
}

/// Text that is already safe, on standard output. A reader such as `head` may leave early.
pub fn print(text: &str) -> Result<()> {
    let mut output = io::stdout().lock();
    match writeln!(output, "{text}").and_then(|()| output.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome.context("cannot write to standard output"),
    }
}

/// Drawn only on a terminal, and cleared when dropped.
pub fn spinner(template: &str, message: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("a valid template");
    let spinner =
        SPINNERS.add(ProgressBar::new_spinner().with_style(style).with_message(spelled_out(message)));
    spinner.enable_steady_tick(Duration::from_millis(120));
    spinner
}

/// Says why the source is down, if it is.
pub fn explain(source: &SourceReport) {
    let Some(Diagnosis { title, quote, fix, snippet }) = messages().diagnosis_of(source, Place::Server)
    else {
        return;
    };
    say(&title);
    for line in quote.into_iter().chain([fix]).chain(snippet.map(|snippet| format!("  {snippet}"))) {
        say(&format!("  {line}"));
    }
}

/// Says so if the source was read from disk because the gateway is down.
pub fn mention_fallback(source: &SourceReport) {
    if source.link == Link::OnDisk {
        let messages = messages();
        messages.provenance_of(source, clock::now(), &messages).inspect(|line| say(line));
    }
}

/// Reports each change in each connection once, however often it is retried.
pub async fn narrate(mut reports: watch::Receiver<Arc<Report>>) {
    let mut told: BTreeMap<Option<String>, (Option<Problem>, bool)> = BTreeMap::new();
    while reports.changed().await.is_ok() {
        let report = Arc::clone(&reports.borrow_and_update());
        for source in report.sources().iter() {
            let (problem, was_live) = told.entry(source.name().map(str::to_owned)).or_default();
            let is_live = source.link == Link::Live;
            if is_live && !*was_live {
                let messages = messages();
                say(&messages
                    .about(source, messages.counted("terminal-connected", source.sessions.len(), &messages)));
            }
            if source.problem().is_some() && source.problem() != problem.as_ref() {
                explain(source);
                mention_fallback(source);
            }
            if !source.link.is_loading() {
                (*problem, *was_live) = (source.problem().cloned(), is_live);
            }
        }
    }
}
