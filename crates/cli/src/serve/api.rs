//! The projection, fetched by scripts, and the commands that pages and scripts post.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use runvitals_formats::projection::Projection;
use runvitals_status::action::{Command, Ending, Outcome};
use runvitals_status::report::SourceReport;
use tokio::time::timeout;

use super::App;
use super::caller::Caller;
use crate::clock;

/// A script that asks right after launch gets the whole listing, if it comes within this time.
const LOAD_PATIENCE: Duration = Duration::from_secs(10);

pub async fn sessions_list(State(app): State<Arc<App>>, Extension(caller): Extension<Caller>) -> Response {
    let mut reports = app.reports.subscribe();
    // A source that hangs must not delay every answer.
    let launch_left = LOAD_PATIENCE.saturating_sub(clock::length(clock::now() - app.started_at));
    _ = timeout(
        launch_left,
        reports.wait_for(|report| !report.sources().iter().any(|it| it.link.is_loading())),
    )
    .await;
    // Just after the machine wakes, the client has yet to notice that its data is old.
    let is_unsettled =
        |it: &SourceReport| !it.link.is_loading() && it.problem().is_none() && it.is_frozen(clock::now());
    _ = timeout(LOAD_PATIENCE, reports.wait_for(|report| !report.sources().iter().any(is_unsettled))).await;
    let report = caller.visible(&reports.borrow());
    ([(header::CACHE_CONTROL, "no-store")], Json(Projection::of(&report))).into_response()
}

pub async fn command(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    Json(command): Json<Command>,
) -> Response {
    // In a task of its own, so that it is recorded even if the caller hangs up.
    let outcome = tokio::spawn(run(app, caller, command)).await.unwrap_or(Ending::Unanswered.into());
    let status = if outcome.ending == Ending::NotAllowed { StatusCode::FORBIDDEN } else { StatusCode::OK };
    (status, [(header::CACHE_CONTROL, "no-store")], Json(outcome)).into_response()
}

async fn run(app: Arc<App>, caller: Caller, command: Command) -> Outcome {
    let (action, source, target) = (command.action, command.source.clone(), command.target.clone());
    let is_allowed = caller.may_run(action) && (app.allow_actions || !action.changes_something());
    let Some(commander) = app.commanders.of(source.as_deref()).filter(|_| is_allowed) else {
        return Ending::NotAllowed.into();
    };
    let outcome = commander.run(command).await;
    if action.changes_something() {
        app.record_action(&caller, action.id(), source.as_deref(), &target, outcome.ending);
    }
    outcome
}
