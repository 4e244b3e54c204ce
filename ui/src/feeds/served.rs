//! Follows the updates that `runvitals serve` pushes.

use std::pin::pin;
use std::sync::Arc;

use futures_util::FutureExt;
use futures_util::future::{Either, LocalBoxFuture, select};
use gloo_net::websocket::futures::WebSocket;
use runvitals_protocol::compression::UpdateDecoder;
use runvitals_protocol::receiver::UpdateReceiver;
use runvitals_protocol::update::ServerState;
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

#[derive(Clone, Copy)]
pub struct ServedPage<'a> {
    pub show: &'a dyn Fn(Arc<Report>),
    pub tell: &'a dyn Fn(ServerState),
    pub until_rows_are_wanted: &'a dyn Fn() -> LocalBoxFuture<'static, ()>,
}

/// Returns only if there is no token or it is refused, and then leaves none of the data on show.
pub async fn run(Server { base_url, token }: &Server, page: ServedPage<'_>) {
    let show = page.show;
    let url = format!("{}{}", base_url.replacen("http", "ws", 1), LIVE_PATH);
    let mut last = Arc::new(Report::default());
    while !token.is_empty() {
        if follow(&url, token, page, &mut last).await == Some(UNAUTHORIZED) {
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

/// One connection. Returns its close code, if it had one.
async fn follow(url: &str, token: &str, page: ServedPage<'_>, last: &mut Arc<Report>) -> Option<u16> {
    let mut socket = WebSocket::open(url).ok()?;
    let (mut receiver, mut decoder) = (UpdateReceiver::new(clock::now()), UpdateDecoder::default());
    select(pin!(send(&mut socket, token.to_owned())), pin!(clock::sleep(PATIENCE))).await;
    let mut rows_wanted = (page.until_rows_are_wanted)().fuse();
    loop {
        let heard = match select(&mut rows_wanted, pin!(listen(&mut socket, PATIENCE))).await {
            Either::Left(_) => None,
            Either::Right((heard, _)) => Some(heard),
        };
        match &heard {
            Some(Heard::Bytes(bytes)) => {
                let mut update = decoder.decode(bytes)?;
                let state = update.server.take();
                if let Some(report) = receiver.receive(update) {
                    *last = Arc::new(report);
                    (page.show)(Arc::clone(last));
                }
                state.map(page.tell);
            }
            Some(Heard::Closed { code }) => return *code,
            Some(Heard::Text(_) | Heard::Nothing) => return None,
            None => {}
        }
        for message in
            receiver.rows_message(heard.is_none()).into_iter().chain(receiver.clock_message(clock::now()))
        {
            send(&mut socket, message.encode()).await;
        }
    }
}
