//! The Storage view's endpoints. Their types are in [`runvitals_retention::api`].

mod scan;

use std::path::PathBuf;
use std::sync::Arc;

use axum::Router;
use axum::extract::rejection::JsonRejection;
use axum::extract::{Json, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use runvitals_retention::Policy;
use runvitals_retention::api::{APPLY_PATH, Confirmation, PREVIEW_PATH, Refusal, STORAGE_PATH, Thresholds};
use serde::Serialize;
use tokio::sync::Mutex;

use self::scan::Scan;
use super::App;

#[derive(Clone)]
struct Service {
    directories: Arc<[PathBuf]>,
    allows_actions: bool,
    /// Shared by every tab. Its lock keeps listings and removals from overlapping.
    scan: Arc<Mutex<Option<Scan>>>,
}

pub fn routes(directories: Vec<PathBuf>, allow_actions: bool) -> Router<Arc<App>> {
    Router::new()
        .route(&format!("/{STORAGE_PATH}"), get(|state| usage(state, false)).post(|state| usage(state, true)))
        .route(&format!("/{PREVIEW_PATH}"), post(preview))
        .route(&format!("/{APPLY_PATH}"), post(apply))
        .with_state(Service {
            directories: directories.into(),
            allows_actions: allow_actions,
            scan: Arc::default(),
        })
}

async fn usage(State(service): State<Service>, lists_again: bool) -> Response {
    let allows_actions = service.allows_actions;
    service
        .answer(move |scan, directories| {
            scan.take_if(|_| lists_again);
            Ok(scan.get_or_insert_with(|| Scan::take(directories)).storage(allows_actions))
        })
        .await
}

async fn preview(State(service): State<Service>, Json(thresholds): Json<Thresholds>) -> Response {
    let (policy, mut id) = (Policy::parse(&thresholds), [0; 16]);
    // Not a counter, which would repeat for a page that outlives the server.
    match (policy, getrandom::fill(&mut id)) {
        (Err(bad), _) => refuse(Refusal::BadValue(bad)),
        (_, Err(_)) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
        (Ok(policy), Ok(())) => {
            let preview = move |scan: &mut Option<Scan>, directories: &[PathBuf]| {
                Ok(scan.get_or_insert_with(|| Scan::take(directories)).preview(hex::encode(id), policy))
            };
            service.answer(preview).await
        }
    }
}

async fn apply(State(service): State<Service>, body: Result<Json<Confirmation>, JsonRejection>) -> Response {
    match body {
        _ if !service.allows_actions => refuse(Refusal::NotAllowed),
        Err(rejection) => rejection.into_response(),
        Ok(Json(Confirmation { plan_id })) => {
            let apply = move |scan: &mut Option<Scan>, _: &[PathBuf]| {
                let applied = scan.as_ref().and_then(|scan| scan.apply(&plan_id)).ok_or(Refusal::PlanGone)?;
                // The listing is out of date now, and every other plan with it.
                *scan = None;
                Ok(applied)
            };
            service.answer(apply).await
        }
    }
}

impl Service {
    /// The work runs off the server's thread, and to its end even if the page goes away.
    async fn answer<T: Serialize>(
        self,
        work: impl FnOnce(&mut Option<Scan>, &[PathBuf]) -> Result<T, Refusal> + Send + 'static,
    ) -> Response {
        let mut scan = self.scan.lock_owned().await;
        let reply = move || match work(&mut scan, &self.directories) {
            Ok(body) => ([(header::CACHE_CONTROL, "no-store")], Json(body)).into_response(),
            Err(refusal) => refuse(refusal),
        };
        tokio::task::spawn_blocking(reply)
            .await
            .unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
    }
}

fn refuse(refusal: Refusal) -> Response {
    let status = match refusal {
        Refusal::BadValue(_) => StatusCode::BAD_REQUEST,
        Refusal::NotAllowed => StatusCode::FORBIDDEN,
        Refusal::PlanGone => StatusCode::CONFLICT,
    };
    (status, Json(refusal)).into_response()
}
