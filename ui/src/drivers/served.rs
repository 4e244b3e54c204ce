//! Follows the updates that `runvitals serve` pushes.

use std::pin::pin;
use std::sync::Arc;

use futures_util::future::select;
use gloo_net::websocket::futures::WebSocket;
use runvitals_status::{Command, Ending, Millis, Outcome, Problem, Push, Report, SECOND, Update};

use super::http::Server;
use super::{Heard, listen, send};
use crate::clock;

const RETRY_AFTER: Millis = 3 * SECOND;
const PATIENCE: Millis = 3 * Push::HEARTBEAT;

/// Returns only if the token is refused.
pub async fn run(Server { base_url, token }: &Server, show: &dyn Fn(Arc<Report>)) {
    let url = format!("{}{}", base_url.replacen("http", "ws", 1), Push::PATH);
    let mut last = Arc::new(Report::connecting(String::new()));
    loop {
        let is_blank = last.projection.sessions.is_empty();
        let keep_and_show = |report: Arc<Report>| {
            last = Arc::clone(&report);
            show(report);
        };
        if follow(&url, token, is_blank, keep_and_show).await == Some(Push::UNAUTHORIZED) {
            return show(Arc::new(last.down(Problem::LinkExpired, None)));
        }
        show(Arc::new(last.down(Problem::ServerGone, Some(clock::now() + RETRY_AFTER))));
        clock::sleep(RETRY_AFTER).await;
    }
}

pub async fn command(server: &Server, command: &Command) -> Outcome {
    let json = serde_json::to_string(command).expect("a command serialises");
    match server.ask(Push::COMMAND_PATH, Some(&json)).await {
        Some((status, text)) => serde_json::from_str(&text).unwrap_or_else(|_| match status {
            400..500 => Outcome { detail: Some(text), ..Ending::NotSent.into() },
            _ => Ending::Unanswered.into(),
        }),
        None => Ending::Unanswered.into(),
    }
}

/// One connection. Returns its close code, if it had one. A page that `is_blank` is shown the first rows at once.
async fn follow(
    url: &str,
    token: &str,
    mut is_blank: bool,
    mut show: impl FnMut(Arc<Report>),
) -> Option<u16> {
    let mut socket = WebSocket::open(url).ok()?;
    select(pin!(send(&mut socket, token.to_owned())), pin!(clock::sleep(PATIENCE))).await;
    let mut report: Option<Arc<Report>> = None;
    let mut so_far = None;
    loop {
        let piece: Update = match listen(&mut socket, PATIENCE).await {
            Heard::Text(text) => serde_json::from_str(&text).ok()?,
            Heard::Closed { code } => return code,
            Heard::Nothing => return None,
        };
        if let Some(start) = std::mem::take(&mut is_blank).then(|| piece.as_a_start()).flatten() {
            show(Arc::new(start.apply(None, clock::now())));
        }
        let Some(update) = piece.join(&mut so_far) else { continue };
        let updated = Arc::new(update.apply(report.as_deref(), clock::now()));
        show(Arc::clone(report.insert(updated)));
    }
}
