//! The Storage view's endpoints. Their types are in [`runvitals_retention::api`].

mod listing;

use std::path::PathBuf;
use std::sync::Arc;

use axum::extract::rejection::JsonRejection;
use axum::extract::{Json, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Router};
use runvitals_retention::api::{
    APPLY_PATH, ApplyRequest, FILES_PATH, FilesRequest, PREVIEW_PATH, PreviewRequest, STORAGE_PATH,
    StorageRefusal,
};
use runvitals_retention::prune::rules::RetentionRules;
use runvitals_status::action::Ending;
use serde::Serialize;
use tokio::sync::Mutex;

use self::listing::StorageListing;
use super::App;
use super::caller::Caller;

#[derive(Clone)]
struct StorageService {
    directories: Arc<[PathBuf]>,
    app: Arc<App>,
    /// Shared by every tab. Its lock keeps listings and removals from overlapping.
    listing: Arc<Mutex<Option<StorageListing>>>,
}

pub fn routes(directories: Vec<PathBuf>, app: Arc<App>) -> Router<Arc<App>> {
    Router::new()
        .route(
            &format!("/{STORAGE_PATH}"),
            get(|state, caller| usage(state, caller, false)).post(|state, caller| usage(state, caller, true)),
        )
        .route(&format!("/{PREVIEW_PATH}"), post(preview))
        .route(&format!("/{FILES_PATH}"), post(files))
        .route(&format!("/{APPLY_PATH}"), post(apply))
        .with_state(StorageService { directories: directories.into(), app, listing: Arc::default() })
}

async fn usage(
    State(service): State<StorageService>,
    Extension(caller): Extension<Caller>,
    lists_again: bool,
) -> Response {
    let allows_actions = service.may_prune(&caller);
    service
        .answer(move |listing, directories| {
            listing.take_if(|_| lists_again);
            Ok(listing.get_or_insert_with(|| StorageListing::take(directories)).report(allows_actions))
        })
        .await
}

async fn preview(State(service): State<StorageService>, Json(request): Json<PreviewRequest>) -> Response {
    let (rules, mut id) = (RetentionRules::parse(&request.thresholds), [0; 16]);
    // Not a counter, which would repeat for a page that outlives the server.
    match (rules, getrandom::fill(&mut id)) {
        (Err(bad), _) => refuse(StorageRefusal::BadValue(bad)),
        (_, Err(_)) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
        (Ok(rules), Ok(())) => {
            let preview = move |listing: &mut Option<StorageListing>, directories: &[PathBuf]| {
                Ok(listing.get_or_insert_with(|| StorageListing::take(directories)).preview(
                    hex::encode(id),
                    request.root,
                    rules,
                ))
            };
            service.answer(preview).await
        }
    }
}

async fn files(State(service): State<StorageService>, Json(request): Json<FilesRequest>) -> Response {
    let files = move |listing: &mut Option<StorageListing>, _: &[PathBuf]| {
        listing.as_ref().and_then(|listing| listing.files(&request)).ok_or(StorageRefusal::PlanGone)
    };
    service.answer(files).await
}

async fn apply(
    State(service): State<StorageService>,
    Extension(caller): Extension<Caller>,
    body: Result<Json<ApplyRequest>, JsonRejection>,
) -> Response {
    match body {
        _ if !service.may_prune(&caller) => refuse(StorageRefusal::NotAllowed),
        Err(rejection) => rejection.into_response(),
        Ok(Json(ApplyRequest { plan_id })) => {
            let app = Arc::clone(&service.app);
            let apply = move |listing: &mut Option<StorageListing>, _: &[PathBuf]| {
                let (root, applied) = listing
                    .as_ref()
                    .and_then(|listing| listing.apply(&plan_id))
                    .ok_or(StorageRefusal::PlanGone)?;
                let ending = if applied.failures.is_empty() { Ending::Done } else { Ending::Refused };
                app.record_action(&caller, "prune", None, root, ending);
                // The listing is out of date now, and every other plan with it.
                *listing = None;
                Ok(applied)
            };
            service.answer(apply).await
        }
    }
}

impl StorageService {
    fn may_prune(&self, caller: &Caller) -> bool {
        self.app.allow_actions && !caller.is_viewer
    }

    /// The work runs off the server's thread, and to its end even if the page goes away.
    async fn answer<T: Serialize>(
        self,
        work: impl FnOnce(&mut Option<StorageListing>, &[PathBuf]) -> Result<T, StorageRefusal> + Send + 'static,
    ) -> Response {
        let mut listing = self.listing.lock_owned().await;
        let reply = move || match work(&mut listing, &self.directories) {
            Ok(body) => ([(header::CACHE_CONTROL, "no-store")], Json(body)).into_response(),
            Err(refusal) => refuse(refusal),
        };
        tokio::task::spawn_blocking(reply)
            .await
            .unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
    }
}

fn refuse(refusal: StorageRefusal) -> Response {
    let status = match refusal {
        StorageRefusal::BadValue(_) => StatusCode::BAD_REQUEST,
        StorageRefusal::NotAllowed => StatusCode::FORBIDDEN,
        StorageRefusal::PlanGone => StatusCode::CONFLICT,
    };
    (status, Json(refusal)).into_response()
}
