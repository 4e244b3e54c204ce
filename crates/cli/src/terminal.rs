//! Everything that we print. Text can come from a gateway or a file, so none of it reaches a terminal raw.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind, Write};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use anyhow::{Context, Result};
use indicatif::{MultiProgress, ProgressBar, ProgressStyle};
pub use runvitals_i18n::spelled_out;
use runvitals_i18n::{Diagnosis, Place};
use runvitals_status::report::{Report, SourceReport};
use runvitals_status::source::{Link, Problem};
use tokio::sync::watch;

use crate::clock;
pub use crate::language::{messages, text};

static SPINNERS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// One line on standard error. Under `serve` it goes through the log.
pub fn say(line: &str) {
    if tracing::enabled!(tracing::Level::INFO) {
        return tracing::info!("{}", spelled_out(line));
    }
    // With standard error closed there is nobody to tell.
    _ = writeln!(io::stderr(), "{}", spelled_out(line));
}

pub fn say_error(error: &str) {
    say_warning(&text("terminal-error", &[("text", error)]));
}

pub fn say_note(note: &str) {
    say_warning(&text("terminal-note", &[("text", note)]));
}

fn say_warning(line: &str) {
    if tracing::enabled!(tracing::Level::WARN) { tracing::warn!("{}", spelled_out(line)) } else { say(line) }
}

/// Text that is already safe, on standard output. A reader such as `head` may leave early.
pub fn print(safe: &str) -> Result<()> {
    let mut output = io::stdout().lock();
    match writeln!(output, "{safe}").and_then(|()| output.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome.with_context(|| text("error-output", &[])),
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
