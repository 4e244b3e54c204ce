//! The ways in which a console gets its reports. Dropping a feed's future closes its socket.

pub mod direct;
pub mod listing;
pub mod polled;
pub mod served;
pub mod server;
pub mod sign_in;

use std::pin::pin;

use futures_util::future::{Either, select};
use futures_util::{SinkExt, StreamExt};
use gloo_net::websocket::futures::WebSocket;
use gloo_net::websocket::{Message, WebSocketError};
use runvitals_status::time::Millis;
use serde::Deserialize;

use self::polled::Polling;
use crate::browser::clock;

/// Where the sessions come from. Not `Debug`, so that a secret is never logged.
#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Feed {
    /// Nothing yet.
    #[default]
    Waiting,
    /// The operator chooses a gateway.
    Form,
    Gateway {
        url: String,
        /// Its token or password.
        secret: String,
        allow_actions: bool,
    },
    /// What the `runvitals serve` at `base_url` pushes.
    Served { base_url: String, token: String },
    /// A `sessions.list` result, a session store or an export. Give a new one to update.
    Listing { name: String, json: String },
    /// A listing that is read from an address. While that fails, the last one stays, frozen.
    Polled(Polling),
    /// The next listing could not be had. The last one stays, frozen.
    Failed { detail: String },
}

impl Feed {
    /// Whether the rows that `earlier` gave may stay until this gives its own.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        match (earlier, self) {
            (Self::Polled(earlier), Self::Polled(next)) => earlier.url == next.url,
            (
                Self::Listing { .. } | Self::Polled(_) | Self::Failed { .. },
                Self::Listing { .. } | Self::Failed { .. },
            ) => true,
            _ => false,
        }
    }
}

enum Heard {
    Text(String),
    Bytes(Vec<u8>),
    Closed { code: Option<u16> },
    Nothing,
}

async fn listen(socket: &mut WebSocket, patience: Millis) -> Heard {
    let Either::Left((message, _)) = select(socket.next(), pin!(clock::sleep(patience))).await else {
        return Heard::Nothing;
    };
    match message {
        Some(Ok(Message::Text(text))) => Heard::Text(text),
        Some(Ok(Message::Bytes(bytes))) => Heard::Bytes(bytes),
        Some(Err(WebSocketError::ConnectionClose(event))) => Heard::Closed { code: Some(event.code) },
        Some(Err(_)) | None => Heard::Closed { code: None },
    }
}

/// A failure shows itself at the next [`listen`].
async fn send(socket: &mut WebSocket, text: String) {
    _ = socket.send(Message::Text(text)).await;
}
