//! The two requests of `ui/page/credential.js`.

use std::sync::Arc;

use anyhow::Result;
use axum::Router;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::post;

use super::App;
use super::guard::{bearer, refuse_token};
use super::tokens::TokenRefusal;
use crate::terminal;

pub const SIGN_IN_PATH: &str = "api/sign-in";
pub const SIGN_OUT_PATH: &str = "api/sign-out";

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route(&format!("/{SIGN_IN_PATH}"), post(sign_in))
        .route(&format!("/{SIGN_OUT_PATH}"), post(sign_out))
}

/// Answers a link's token with a lasting one. The body is the token that the browser holds, if any.
async fn sign_in(State(app): State<Arc<App>>, headers: HeaderMap, held: String) -> Response {
    save(move || {
        Ok(match app.guard.tokens.sign_in(bearer(&headers), &held)? {
            Some(token) => ([(header::CACHE_CONTROL, "no-store")], token).into_response(),
            None => refuse_token(TokenRefusal::Unknown),
        })
    })
    .await
}

async fn sign_out(State(app): State<Arc<App>>, headers: HeaderMap) -> Response {
    save(move || app.guard.tokens.sign_out(bearer(&headers)).map(|()| StatusCode::NO_CONTENT.into_response()))
        .await
}

/// Off the server's thread, since it may wait for another process.
async fn save(work: impl FnOnce() -> Result<Response> + Send + 'static) -> Response {
    tokio::task::spawn_blocking(work).await.unwrap_or_else(|panic| Err(panic.into())).unwrap_or_else(
        |error| {
            terminal::say_error(&format!("{error:#}"));
            StatusCode::INSUFFICIENT_STORAGE.into_response()
        },
    )
}
