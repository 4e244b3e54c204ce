//! The projection, fetched by scripts and pushed to pages, and the commands that pages post.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::ws::{CloseFrame, Message, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use runvitals_status::{Command, Ending, Outcome, Push, Report, Standing, Update};
use tokio::time::{sleep, timeout};

use super::App;
use crate::clock;

/// A script that asks right after launch gets the whole listing, if it comes within this time.
const LOAD_PATIENCE: Duration = Duration::from_secs(10);
const TOKEN_PATIENCE: Duration = Duration::from_secs(10);
/// A page that has stopped reading is dropped, and catches up when it reconnects.
const SEND_PATIENCE: Duration = Duration::from_secs(30);
/// A page sends nothing but its token.
const LARGEST_MESSAGE: usize = 1024;

pub async fn sessions_list(State(app): State<Arc<App>>) -> Response {
    let mut reports = app.reports.subscribe();
    // Just after the machine wakes, the client has yet to notice that its data is old.
    let is_unsettled =
        |it: Standing| it.link.is_loading() || (it.problem().is_none() && it.is_frozen(clock::now()));
    _ = timeout(LOAD_PATIENCE, reports.wait_for(|report| !report.standings().any(is_unsettled))).await;
    let report = Arc::clone(&reports.borrow());
    ([(header::CACHE_CONTROL, "no-store")], Json(&report.projection)).into_response()
}

pub async fn command(State(app): State<Arc<App>>, Json(command): Json<Command>) -> Response {
    let is_allowed = app.allow_actions || !command.action.changes_something();
    let outcome: Outcome = match app.commanders.of(command.source.as_deref()).filter(|_| is_allowed) {
        Some(commander) => commander.run(command).await,
        None => Ending::NotAllowed.into(),
    };
    let status = if outcome.ending == Ending::NotAllowed { StatusCode::FORBIDDEN } else { StatusCode::OK };
    (status, [(header::CACHE_CONTROL, "no-store")], Json(outcome)).into_response()
}

/// A WebSocket and not an event stream, because browsers allow only six of those for one host.
pub async fn live(State(app): State<Arc<App>>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.max_message_size(LARGEST_MESSAGE).max_frame_size(LARGEST_MESSAGE).on_upgrade(
        async move |mut socket| {
            // A page cannot set headers on a WebSocket, and a token in the URL would reach logs.
            match timeout(TOKEN_PATIENCE, socket.recv()).await {
                Ok(Some(Ok(Message::Text(token)))) if app.guard.accepts_token(&token) => {
                    push(socket, &app).await
                }
                Ok(_) => {
                    let refusal = CloseFrame { code: Push::UNAUTHORIZED, reason: "wrong token".into() };
                    _ = socket.send(Message::Close(Some(refusal))).await;
                }
                Err(_) => {}
            }
        },
    )
}

/// Sends the difference from what this page last got, so a slow page skips reports and queues none.
async fn push(mut socket: WebSocket, app: &App) {
    let mut reports = app.reports.subscribe();
    let mut sent: Option<Arc<Report>> = None;
    loop {
        let report = Arc::clone(&reports.borrow_and_update());
        for piece in Update::between(sent.as_deref(), &report, clock::now()).into_pieces() {
            let text = serde_json::to_string(&piece).expect("an update serialises");
            if !matches!(timeout(SEND_PATIENCE, socket.send(Message::text(text))).await, Ok(Ok(()))) {
                return;
            }
        }
        sent = Some(report);
        tokio::select! {
            _ = reports.changed() => {}
            () = sleep(clock::length(Push::HEARTBEAT)) => {}
            message = socket.recv() => {
                if !matches!(message, Some(Ok(Message::Ping(_) | Message::Pong(_)))) {
                    return;
                }
            }
        }
    }
}
