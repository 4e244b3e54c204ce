//! The History view's data, and the marks that all browsers share.

use std::sync::Arc;

use anyhow::Result;
use axum::extract::{Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use runvitals_protocol::history::{HISTORY_PATH, MARKS_PATH, MOST_EVENTS, MarkRequest};
use runvitals_view::chart::ChartSpan;
use serde::Deserialize;

use super::App;
use super::caller::Caller;

#[derive(Deserialize)]
struct ViewQuery {
    span: ChartSpan,
    most: usize,
}

pub fn routes() -> Router<Arc<App>> {
    Router::new().route(&format!("/{HISTORY_PATH}"), get(view)).route(&format!("/{MARKS_PATH}"), post(mark))
}

async fn view(State(app): State<Arc<App>>, Query(ViewQuery { span, most }): Query<ViewQuery>) -> Response {
    let view = app.recorder.view(span, most.min(MOST_EVENTS)).await;
    answer(view, |view| ([(header::CACHE_CONTROL, "no-store")], Json(view)))
}

async fn mark(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    Json(request): Json<MarkRequest>,
) -> Response {
    answer(app.recorder.mark(request, caller.name).await, |()| StatusCode::NO_CONTENT)
}

fn answer<T, R: IntoResponse>(outcome: Option<Result<T>>, respond: impl FnOnce(T) -> R) -> Response {
    match outcome {
        Some(Ok(value)) => respond(value).into_response(),
        Some(Err(error)) => (StatusCode::SERVICE_UNAVAILABLE, format!("{error:#}")).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}
