//! Pushes the report's changes to one page.

use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use runvitals_protocol::HEARTBEAT;
use runvitals_protocol::compression::UpdateEncoder;
use runvitals_protocol::page_message::PageMessage;
use runvitals_protocol::sender::{ClockOffset, UpdateSender};
use runvitals_protocol::update::ServerState;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::App;
use super::caller::Caller;
use crate::clock;

/// A page that has stopped reading is dropped, and catches up when it reconnects.
const SEND_PATIENCE: Duration = Duration::from_secs(30);

/// What the page has asked for.
#[derive(Clone, Copy)]
struct Wishes {
    offset: ClockOffset,
    all_rows: bool,
}

/// From the moment that the page's token came, until the page leaves.
pub async fn run(socket: &mut WebSocket, app: &App, caller: &Caller) {
    let wishes = watch::Sender::new(Wishes { offset: ClockOffset::new(0, clock::now()), all_rows: false });
    let (sink, stream) = socket.split();
    tokio::select! {
        () = push(sink, app, caller, wishes.subscribe()) => {}
        () = listen(stream, &wishes) => {}
    }
}

async fn push(
    mut socket: SplitSink<&mut WebSocket, Message>,
    app: &App,
    caller: &Caller,
    mut wishes: watch::Receiver<Wishes>,
) {
    let (mut sender, mut encoder) = (UpdateSender::default(), UpdateEncoder::default());
    let (mut reports, mut history, mut alerts) =
        (app.reports.subscribe(), app.recorder.state(), app.alerter.state());
    loop {
        sender.tell(ServerState {
            is_viewer: caller.is_viewer,
            history: history.borrow_and_update().clone(),
            alerts: alerts.borrow_and_update().clone(),
        });
        let report = caller.visible(&reports.borrow_and_update());
        let Wishes { offset, all_rows } = *wishes.borrow_and_update();
        if all_rows {
            sender.send_all_rows();
        }
        for update in sender.updates(&report, offset) {
            let message = Message::binary(encoder.encode(&update));
            if !matches!(timeout(SEND_PATIENCE, socket.send(message)).await, Ok(Ok(()))) {
                return;
            }
            // Or every row for one page would hold up the others.
            tokio::task::yield_now().await;
        }
        tokio::select! {
            _ = reports.changed() => {}
            _ = wishes.changed() => {}
            Ok(()) = history.changed() => {}
            Ok(()) = alerts.changed() => {}
            () = sleep(clock::length(HEARTBEAT)) => {}
        }
    }
}

/// Returns when the page leaves, or sends anything else.
async fn listen(mut socket: SplitStream<&mut WebSocket>, wishes: &watch::Sender<Wishes>) {
    while let Some(Ok(message)) = socket.next().await {
        let heard = match message {
            Message::Ping(_) | Message::Pong(_) => continue,
            Message::Text(text) => PageMessage::decode(&text),
            _ => None,
        };
        let Some(heard) = heard else { return };
        wishes.send_if_modified(|wishes| match heard {
            PageMessage::AllRows => !std::mem::replace(&mut wishes.all_rows, true),
            PageMessage::Clock(elapsed) => {
                let offset = ClockOffset::new(elapsed, clock::now());
                std::mem::replace(&mut wishes.offset, offset).is_far_from(offset)
            }
        });
    }
}
