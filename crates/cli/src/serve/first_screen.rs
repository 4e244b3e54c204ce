//! The headline and the findings as HTML, which a page shows while its wasm is on the way.

use std::sync::{Arc, PoisonError};

use axum::extract::{Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use runvitals_i18n::Language;
use runvitals_screen::STYLES;
use runvitals_screen::server::FirstScreenInput;
use runvitals_view::address::{Tab, ViewState};
use serde::Deserialize;
use serde_json::json;

use super::App;
use super::caller::Caller;
use crate::clock;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Asked {
    /// The query of the page's address.
    view: String,
    /// Tags with commas between them, the most wanted first.
    languages: String,
}

pub async fn serve(
    State(app): State<Arc<App>>,
    Extension(caller): Extension<Caller>,
    Query(Asked { view, languages }): Query<Asked>,
) -> Response {
    let view = ViewState::with_home(&view, Tab::Overview);
    if view.tab != Tab::Overview {
        return StatusCode::NO_CONTENT.into_response();
    }
    let report = caller.visible(&app.reports.borrow());
    let marks = app.recorder.state().borrow().marks.clone();
    let input = FirstScreenInput {
        set_aside: marks.map(|marks| marks.set_aside_in(&report, clock::wall())).unwrap_or_default(),
        report,
        view,
        now: clock::now(),
        may_mark: !caller.is_viewer,
        language: Language::for_program(&languages.split(',').map(str::to_owned).collect::<Vec<_>>()),
    };
    let html = app.first_screen.lock().unwrap_or_else(PoisonError::into_inner).draw(input);
    ([(header::CACHE_CONTROL, "no-store")], Json(json!({"html": html, "css": STYLES}))).into_response()
}
