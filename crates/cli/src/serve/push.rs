//! Pushes the report's changes to one page.

use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use runvitals_protocol::HEARTBEAT;
use runvitals_protocol::sender::{ClockOffset, UpdateSender};
use runvitals_protocol::update::ServerState;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::App;
use super::caller::Caller;
use crate::clock;

/// A page that has stopped reading is dropped, and catches up when it reconnects.
const SEND_PATIENCE: Duration = Duration::from_secs(30);

/// From the moment that the page's token came, until the page leaves.
pub async fn run(socket: &mut WebSocket, app: &App, caller: &Caller) {
    let (offset, (sink, stream)) = (watch::Sender::new(ClockOffset::new(0, clock::now())), socket.split());
    tokio::select! {
        () = push(sink, app, caller, offset.subscribe()) => {}
        () = follow_clock(stream, &offset) => {}
    }
}

async fn push(
    mut socket: SplitSink<&mut WebSocket, Message>,
    app: &App,
    caller: &Caller,
    mut offset: watch::Receiver<ClockOffset>,
) {
    let mut sender = UpdateSender::default();
    let (mut reports, mut history, mut alerts) =
        (app.reports.subscribe(), app.recorder.state(), app.alerter.state());
    loop {
        sender.tell(ServerState {
            is_viewer: caller.is_viewer,
            history: history.borrow_and_update().clone(),
            alerts: alerts.borrow_and_update().clone(),
        });
        let report = caller.visible(&reports.borrow_and_update());
        let updates = sender.updates(&report, *offset.borrow_and_update());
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
async fn follow_clock(mut socket: SplitStream<&mut WebSocket>, offset: &watch::Sender<ClockOffset>) {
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
