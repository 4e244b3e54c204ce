//! What we tell the operator on standard error.

use std::io::Write;
use std::sync::Arc;

use runvitals_i18n::{Diagnosis, Messages, Place};
use runvitals_status::{Link, Problem, Report};
use tokio::sync::watch;

/// Text can come from a gateway or a file, so its control characters are spelled out.
pub fn say(line: &str) {
    let spell = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.to_string() };
    // With standard error closed there is nobody to tell.
    _ = writeln!(std::io::stderr(), "{}", line.chars().map(spell).collect::<String>());
}

/// Reports each change in the connection once, however often it is retried.
pub async fn narrate(mut reports: watch::Receiver<Arc<Report>>) {
    let mut told: Option<Result<(), Problem>> = None;
    while reports.changed().await.is_ok() {
        let report = Arc::clone(&reports.borrow_and_update());
        let state = match &report.link {
            Link::Live => Ok(()),
            Link::Down { problem, .. } => Err(problem.clone()),
            _ => continue,
        };
        if told.as_ref() != Some(&state) {
            match &state {
                Ok(()) => say(&format!("Connected. Sessions: {}.", report.projection.sessions.len())),
                Err(problem) => explain(Messages::english().for_terminal().diagnosis(problem, Place::Server)),
            }
            told = Some(state);
        }
    }
}

fn explain(Diagnosis { title, quote, fix, snippet }: Diagnosis) {
    say(&title);
    for line in quote.into_iter().chain([fix]).chain(snippet.map(|snippet| format!("  {snippet}"))) {
        say(&format!("  {line}"));
    }
}
