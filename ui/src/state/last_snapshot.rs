//! Keeps an export of the latest report in the browser, for when the source cannot be reached.
//! It goes in the Cache API, because a large one would not fit in `localStorage` beside the device key.

use std::sync::{Arc, Weak};

use leptos::prelude::*;
use leptos::task::spawn_local;
use runvitals_formats::{export, input};
use runvitals_status::report::{Report, Snapshot};
use runvitals_status::source::Link;
use runvitals_status::time::{Millis, SECOND};

use super::opener::Opener;
use crate::browser::cache::TextCache;
use crate::browser::clock;
use crate::feeds::sign_in::SignIn;

const CACHE: &str = "runvitals-snapshot";
/// Relative to the page, so that two sites on one origin keep their own. It is never fetched.
const KEY: &str = "last-snapshot.json";
const SAVE_EVERY: Millis = 30 * SECOND;

#[derive(Clone, Copy, Default)]
pub struct LastSnapshot {
    /// Deleting takes a moment, and an offer that is on screen must go at once.
    is_forgotten: RwSignal<bool>,
    /// Where it was last opened.
    opened: StoredValue<Option<(Opener, Weak<Snapshot>)>>,
}

impl LastSnapshot {
    pub fn is_forgotten(self) -> bool {
        self.is_forgotten.get()
    }

    pub async fn load(self) -> Option<Snapshot> {
        input::decode(&TextCache::open(CACHE).await?.read(KEY).await?, "").ok()
    }

    pub fn open(self, snapshot: Arc<Snapshot>, opener: Opener) {
        self.opened.set_value(Some((opener, Arc::downgrade(&snapshot))));
        opener.open(snapshot);
    }

    /// Also closes it, if it is open. A file that was opened since stays.
    pub fn withdraw_offer(self) {
        self.is_forgotten.set(true);
        let Some((opener, ours)) = self.opened.get_value() else { return };
        if opener.opened.get_untracked().is_some_and(|(shown, _)| Arc::downgrade(&shown).ptr_eq(&ours)) {
            opener.close();
        }
    }

    /// Deletes the cache itself, so that a tab which has it open already writes to one that nobody can read.
    pub fn forget_all(self) {
        self.withdraw_offer();
        spawn_local(TextCache::delete_whole(CACHE));
    }

    pub fn forget(self) {
        self.withdraw_offer();
        spawn_local(async {
            if let Some(cache) = TextCache::open(CACHE).await {
                cache.delete(KEY).await;
            }
        });
    }

    /// Never returns.
    pub async fn keep(self, reports: Signal<Arc<Report>>, sign_in: impl Fn() -> Option<SignIn>) {
        let mut saved: Option<Arc<Report>> = None;
        loop {
            clock::sleep(SECOND / 2).await;
            let report = reports.get_untracked();
            if matches!(report.link(), Link::Live | Link::OnDisk | Link::Saved)
                && saved.as_ref() != Some(&report)
            {
                self.is_forgotten.set(false);
                save(&report, sign_in()).await;
                saved = Some(report);
                clock::sleep(SAVE_EVERY).await;
            }
        }
    }
}

async fn save(report: &Report, sign_in: Option<SignIn>) {
    if let Some(cache) = TextCache::open(CACHE).await
        && !sign_in.is_some_and(|it| it.has_ended())
    {
        cache.write(KEY, &export::encode(&report.snapshot(clock::wall()))).await;
    }
}
