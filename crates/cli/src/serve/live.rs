//! Pushes the report's changes to each page.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::response::Response;
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use runvitals_protocol::sender::{ClockOffset, UpdateSender};
use runvitals_protocol::update::ServerState;
use runvitals_protocol::{HEARTBEAT, UNAUTHORIZED};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::App;
use crate::clock;

const TOKEN_PATIENCE: Duration = Duration::from_secs(10);
/// A page that has stopped reading is dropped, and catches up when it reconnects.
const SEND_PATIENCE: Duration = Duration::from_secs(30);
/// A page sends nothing but its token and its clock.
const LARGEST_MESSAGE: usize = 1024;

/// A WebSocket and not an event stream, because browsers allow only six of those for one host.
pub async fn upgrade(State(app): State<Arc<App>>, upgrade: WebSocketUpgrade) -> Response {
    let upgrade = upgrade.max_message_size(LARGEST_MESSAGE).max_frame_size(LARGEST_MESSAGE);
    upgrade.on_upgrade(async move |mut socket| {
        // A page cannot set headers on a WebSocket, and a token in the URL would reach logs.
        match timeout(TOKEN_PATIENCE, socket.recv()).await {
            Ok(Some(Ok(Message::Text(token)))) if app.guard.accepts_token(&token) => {
                let (offset, (sink, stream)) =
                    (watch::Sender::new(ClockOffset::new(0, clock::now())), socket.split());
                tokio::select! {
                    () = push(sink, &app, false, offset.subscribe()) => {}
                    () = follow_clock(stream, &offset) => {}
                }
            }
            Ok(_) => {
                let refusal = CloseFrame { code: UNAUTHORIZED, reason: "wrong token".into() };
                _ = socket.send(Message::Close(Some(refusal))).await;
            }
            Err(_) => {}
        }
    })
}

async fn push(
    mut socket: SplitSink<WebSocket, Message>,
    app: &App,
    is_viewer: bool,
    mut offset: watch::Receiver<ClockOffset>,
) {
    let mut sender = UpdateSender::default();
    let (mut reports, mut history, mut alerts) =
        (app.reports.subscribe(), app.recorder.state(), app.alerter.state());
    loop {
        sender.tell(ServerState {
            is_viewer,
            history: history.borrow_and_update().clone(),
            alerts: alerts.borrow_and_update().clone(),
        });
        let updates = sender.updates(&reports.borrow_and_update(), *offset.borrow_and_update());
        for update in updates {
            let text = serde_json::to_string(&update).expect("an update serialises");
            if !matches!(timeout(SEND_PATIENCE, socket.send(Message::text(text))).await, Ok(Ok(()))) {
                return;
            }
        }
        tokio::select! {
            _ = reports.changed() => {}
            _ = offset.changed() => {}
            Ok(()) = history.changed() => {}
            Ok(()) = alerts.changed() => {}
            () = sleep(clock::length(HEARTBEAT)) => {}
        }
    }
}

/// Returns when the page leaves, or sends anything else.
async fn follow_clock(mut socket: SplitStream<WebSocket>, offset: &watch::Sender<ClockOffset>) {
    while let Some(Ok(message)) = socket.next().await {
        let heard = match message {
            Message::Ping(_) | Message::Pong(_) => continue,
            Message::Text(text) => ClockOffset::of_message(&text, clock::now()),
            _ => None,
        };
        let Some(heard) = heard else { return };
        offset.send_if_modified(|known| std::mem::replace(known, heard).is_far_from(heard));
    }
}
