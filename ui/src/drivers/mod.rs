//! The ways in which a console gets its reports. Dropping a driver's future closes its socket.

pub mod direct;
pub mod http;
pub mod in_page;
mod listing;
pub mod served;

use std::pin::pin;

use futures_util::future::{Either, select};
use futures_util::{SinkExt, StreamExt};
use gloo_net::websocket::futures::WebSocket;
use gloo_net::websocket::{Message, WebSocketError};
use runvitals_status::time::Millis;

use crate::clock;

enum Heard {
    Text(String),
    Closed { code: Option<u16> },
    Nothing,
}

async fn listen(socket: &mut WebSocket, patience: Millis) -> Heard {
    let Either::Left((message, _)) = select(socket.next(), pin!(clock::sleep(patience))).await else {
        return Heard::Nothing;
    };
    match message {
        Some(Ok(Message::Text(text))) => Heard::Text(text),
        Some(Ok(Message::Bytes(_))) => Heard::Nothing,
        Some(Err(WebSocketError::ConnectionClose(event))) => Heard::Closed { code: Some(event.code) },
        Some(Err(_)) | None => Heard::Closed { code: None },
    }
}

/// A failure shows itself at the next [`listen`].
async fn send(socket: &mut WebSocket, text: String) {
    _ = socket.send(Message::Text(text)).await;
}
