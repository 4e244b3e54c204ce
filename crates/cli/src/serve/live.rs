//! A page's socket: it is let in by its token, and stays open for as long as that is good.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use axum::extract::{State, WebSocketUpgrade};
use axum::response::Response;
use runvitals_protocol::UNAUTHORIZED;
use tokio::time::{sleep, timeout};

use super::connections::PATIENCE;
use super::tokens::TokenRefusal;
use super::{App, push};

/// How long an open page can outlast its access.
const CHECK_EVERY: Duration = Duration::from_millis(500);
/// A page sends nothing but its token, its clock and one word.
const LARGEST_MESSAGE: usize = 1024;

/// A WebSocket and not an event stream, because browsers allow only six of those for one host.
pub async fn upgrade(State(app): State<Arc<App>>, upgrade: WebSocketUpgrade) -> Response {
    let upgrade = upgrade.max_message_size(LARGEST_MESSAGE).max_frame_size(LARGEST_MESSAGE);
    upgrade.on_upgrade(async move |mut socket| {
        let code = match serve_page(&mut socket, &app).await {
            Ok(()) => return,
            Err(TokenRefusal::Unknown) => UNAUTHORIZED,
            Err(TokenRefusal::CannotCheck) => close_code::AGAIN,
        };
        let refusal = Message::Close(Some(CloseFrame { code, reason: "not signed in".into() }));
        let closing = async {
            _ = socket.send(refusal).await;
            // Hanging up on unread messages resets the connection, and the page would lose the code.
            while let Some(Ok(_)) = socket.recv().await {}
        };
        _ = timeout(PATIENCE, closing).await;
    })
}

async fn serve_page(socket: &mut WebSocket, app: &App) -> Result<(), TokenRefusal> {
    // A page cannot set headers on a WebSocket, and a token in the URL would reach logs.
    let token = match timeout(PATIENCE, socket.recv()).await {
        Ok(Some(Ok(Message::Text(token)))) => token,
        Ok(_) => return Err(TokenRefusal::Unknown),
        Err(_) => return Ok(()),
    };
    let caller = app.guard.tokens.identify(&token)?;
    tokio::select! {
        () = push::run(socket, app, &caller) => Ok(()),
        refusal = until_refused(app, &token) => Err(refusal),
    }
}

async fn until_refused(app: &App, token: &str) -> TokenRefusal {
    loop {
        sleep(CHECK_EVERY).await;
        if let Err(refusal) = app.guard.tokens.identify(token) {
            return refusal;
        }
    }
}
