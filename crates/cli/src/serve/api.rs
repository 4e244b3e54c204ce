//! The projection, fetched by scripts, and the commands that pages and scripts post.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use runvitals_formats::projection::Projection;
use runvitals_status::action::{Command, Ending, Outcome};
use runvitals_status::report::SourceReport;
use tokio::time::timeout;

use super::App;
use crate::clock;

/// A script that asks right after launch gets the whole listing, if it comes within this time.
const LOAD_PATIENCE: Duration = Duration::from_secs(10);

pub async fn sessions_list(State(app): State<Arc<App>>) -> Response {
    let mut reports = app.reports.subscribe();
    // Just after the machine wakes, the client has yet to notice that its data is old.
    let is_unsettled =
        |it: &SourceReport| it.link.is_loading() || (it.problem().is_none() && it.is_frozen(clock::now()));
    _ = timeout(LOAD_PATIENCE, reports.wait_for(|report| !report.sources().iter().any(is_unsettled))).await;
    let report = Arc::clone(&reports.borrow());
    ([(header::CACHE_CONTROL, "no-store")], Json(Projection::of(&report))).into_response()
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
