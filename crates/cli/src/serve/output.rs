//! What `serve` prints: its link, and its log.

use std::io::{self, Write};

use anyhow::Result;
use runvitals_i18n::Language;
use runvitals_status::report::Report;
use runvitals_status::source::Link;

use super::opening_code::OpeningCode;
use crate::access::qr_code;
use crate::clock;
use crate::serve_config::{ConsoleUrl, ServeConfig};
use crate::terminal::{self, say, say_note};

/// A person at a terminal gets the bare sentences. A service's log has times and levels too.
pub fn start_log(is_service: bool) {
    // With standard error closed there is nobody to tell.
    let log = tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).log_internal_errors(false);
    if is_service { log.init() } else { log.without_time().with_level(false).init() }
}

/// Prints the link. If it `opens` a browser too, it returns the code that the browser was given.
pub fn offer_link(
    page: &ConsoleUrl,
    language: Option<Language>,
    token: &str,
    opens: bool,
) -> Result<Option<OpeningCode>> {
    let query = language.map(|language| format!("?lang={}", language.tag())).unwrap_or_default();
    let address = format!("{}{query}", page.as_str());
    let link = format!("{address}#token={token}");
    // Whoever reads the link may close the pipe at once, and the console must stay up.
    _ = writeln!(io::stdout(), "{link}");
    if qr_code::is_useful(page) {
        qr_code::show(&link);
    }
    let code = opens.then(|| OpeningCode::new(clock::now())).transpose()?;
    if let Some(code) = &code
        && open::that_detached(format!("{address}#code={}", code.as_str())).is_err()
    {
        say_note(&terminal::text("serve-no-browser", &[]));
    }
    Ok(code)
}

pub fn describe(report: &Report, config: &ServeConfig, page: &ConsoleUrl, is_service: bool) {
    say(&match report.link() {
        Link::Demo => terminal::text("serve-demo", &[]),
        _ => terminal::text("serve-watching", &[("source", &report.title)]),
    });
    if config.allow_actions {
        say_note(&terminal::text("serve-actions-on", &[]));
    }
    if !config.bind.is_loopback() {
        say_note(&terminal::text("serve-exposed", &[]));
    }
    say(&match is_service {
        true => terminal::text("serve-address", &[("url", page.as_str())]),
        false => terminal::text("serve-how-to-stop", &[]),
    });
}
