//! Keeps an export of the latest report in the browser, for when the source cannot be reached.
//! It goes in the Cache API, because a large one would not fit in `localStorage` beside the device key.

use std::sync::Arc;

use leptos::task::spawn_local;
use runvitals_formats::{export, input};
use runvitals_status::report::{Report, Snapshot};
use runvitals_status::source::Link;
use runvitals_status::time::{Millis, SECOND};
use wasm_bindgen::prelude::*;
use web_sys::Response;

use crate::clock;
use crate::connection::Connection;
use crate::drivers::http::{cache, text_of};
use crate::reactive::*;
use crate::sign_out::SignIn;

const CACHE: &str = "runvitals-snapshot";
/// Relative to the page, so that two sites on one origin keep their own. It is never fetched.
const KEY: &str = "last-snapshot.json";
const SAVE_EVERY: Millis = 30 * SECOND;

#[derive(Clone, Copy)]
pub struct LastSnapshot {
    /// Deleting takes a moment, and an offer that is on screen must go at once.
    is_forgotten: RwSignal<bool>,
}

impl LastSnapshot {
    pub fn provide() {
        provide_context(Self { is_forgotten: RwSignal::new(false) });
    }

    /// A guest keeps none.
    pub fn get() -> Option<Self> {
        use_context()
    }

    pub fn is_forgotten(self) -> bool {
        self.is_forgotten.get()
    }

    pub async fn load(self) -> Option<Snapshot> {
        input::decode(&text_of(cache(CACHE).await.ok()?.match_with_str(KEY)).await?.1, "").ok()
    }

    pub fn withdraw_offer(self) {
        self.is_forgotten.set(true);
    }

    /// Deletes the cache itself, so that a tab which has it open already writes to one that nobody can read.
    pub fn forget_all(self) {
        self.withdraw_offer();
        spawn_local(async {
            if let Some(Ok(caches)) = window().is_secure_context().then(|| window().caches()) {
                _ = caches.delete(CACHE).await;
            }
        });
    }

    pub fn forget(self) {
        self.withdraw_offer();
        spawn_local(async {
            if let Ok(cache) = cache(CACHE).await {
                _ = cache.delete_with_str(KEY).await;
            }
        });
    }

    async fn keep(self, reports: Memo<Arc<Report>>, connection: Connection) {
        let mut saved: Option<Arc<Report>> = None;
        loop {
            clock::sleep(SECOND / 2).await;
            let report = reports.get_untracked();
            if matches!(report.link(), Link::Live | Link::OnDisk | Link::Saved)
                && saved.as_ref() != Some(&report)
            {
                self.is_forgotten.set(false);
                // Storage can be full or denied, which costs only the convenience.
                _ = save(&report, connection.sign_in()).await;
                saved = Some(report);
                clock::sleep(SAVE_EVERY).await;
            }
        }
    }
}

/// Starts keeping `reports`, for as long as the caller lives.
pub fn keep(reports: Memo<Arc<Report>>) {
    LastSnapshot::get().inspect(|last| spawn_scoped(last.keep(reports, Connection::get())));
}

async fn save(report: &Report, sign_in: Option<SignIn>) -> Result<JsValue, JsValue> {
    let cache = cache(CACHE).await?;
    if sign_in.is_some_and(|it| it.has_ended()) {
        return Ok(JsValue::UNDEFINED);
    }
    let response = Response::new_with_opt_str(Some(&export::encode(&report.snapshot(clock::wall()))))?;
    cache.put_with_str(KEY, &response).await
}
