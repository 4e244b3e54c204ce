//! Follows the updates that `runvitals serve` pushes.

use std::pin::pin;
use std::sync::Arc;

use futures_util::future::select;
use gloo_net::websocket::futures::WebSocket;
use runvitals_protocol::receiver::UpdateReceiver;
use runvitals_protocol::update::{ServerState, Update};
use runvitals_protocol::{COMMAND_PATH, HEARTBEAT, LIVE_PATH, UNAUTHORIZED};
use runvitals_status::action::{Command, Ending, Outcome};
use runvitals_status::report::Report;
use runvitals_status::source::Problem;
use runvitals_status::time::{Millis, SECOND};

use super::server::Server;
use super::{Heard, listen, send};
use crate::browser::clock;

const RETRY_AFTER: Millis = 3 * SECOND;
const PATIENCE: Millis = 3 * HEARTBEAT;

/// Returns only if there is no token or it is refused, and then leaves none of the data on show.
pub async fn run(
    Server { base_url, token }: &Server,
    show: &dyn Fn(Arc<Report>),
    tell: &dyn Fn(ServerState),
) {
    let url = format!("{}{}", base_url.replacen("http", "ws", 1), LIVE_PATH);
    let mut last = Arc::new(Report::default());
    while !token.is_empty() {
        let is_blank = last.counts().total() == 0;
        let keep_and_show = |report: Arc<Report>| {
            last = Arc::clone(&report);
            show(report);
        };
        if follow(&url, token, is_blank, keep_and_show, tell).await == Some(UNAUTHORIZED) {
            break;
        }
        show(Arc::new(last.down(Problem::ServerGone, Some(clock::now() + RETRY_AFTER))));
        clock::sleep(RETRY_AFTER).await;
    }
    show(Arc::new(Report::default().down(Problem::LinkExpired, None)));
}

pub async fn command(server: &Server, command: &Command) -> Outcome {
    let json = serde_json::to_string(command).expect("a command serialises");
    match server.ask(COMMAND_PATH, Some(&json)).await {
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
    tell: &dyn Fn(ServerState),
) -> Option<u16> {
    let mut socket = WebSocket::open(url).ok()?;
    let mut receiver = UpdateReceiver::new(clock::now());
    select(pin!(send(&mut socket, token.to_owned())), pin!(clock::sleep(PATIENCE))).await;
    loop {
        let mut update: Update = match listen(&mut socket, PATIENCE).await {
            Heard::Text(text) => serde_json::from_str(&text).ok()?,
            Heard::Closed { code } => return code,
            Heard::Nothing => return None,
        };
        update.server.take().map(tell);
        let is_first = std::mem::take(&mut is_blank);
        if let Some(report) = receiver.receive(update).or_else(|| is_first.then(|| receiver.so_far())) {
            show(Arc::new(report));
        }
        if let Some(message) = receiver.clock_message(clock::now()) {
            send(&mut socket, message).await;
        }
    }
}
