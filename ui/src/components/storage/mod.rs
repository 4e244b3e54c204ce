//! What session archives cost, and removing the old ones. The server lists, plans and removes; this only asks.

mod apply;
mod planned_files;
mod preview;
mod printed_size;
mod usage;

use std::collections::BTreeMap;

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use runvitals_retention::api::{
    FileTotal, PruneSummary, STORAGE_PATH, StorageError, StorageRefusal, StorageReport, Thresholds,
};
use runvitals_status::session::Tone;
use serde::de::DeserializeOwned;

use self::apply::Applied;
use self::preview::PruneForm;
use self::usage::Usage;
use super::controls::{Button, Empty, Quote, Skeleton};
use super::icon;
use super::notices::Notice;
use crate::state::connection::Connection;
use crate::state::text::{Text, say, t};

/// `Err(None)` when no answer came.
type StorageReply<T> = Result<T, Option<StorageRefusal>>;

#[derive(Clone, Copy)]
struct StorageState {
    connection: Connection,
    /// Set to list again: true for a fresh listing, false for whichever the server has.
    wants_fresh: RwSignal<bool>,
    typed: RwSignal<BTreeMap<String, Thresholds>>,
    applied: RwSignal<Option<StorageReply<PruneSummary>>>,
}

#[component]
pub fn Storage(
    /// What was typed in place of a config's thresholds, by its `root`. It outlasts a visit to another tab.
    typed: RwSignal<BTreeMap<String, Thresholds>>,
) -> impl IntoView {
    let state = StorageState {
        connection: Connection::get(),
        wants_fresh: RwSignal::new(true),
        typed,
        applied: RwSignal::new(None),
    };
    provide_context(state);
    // None while it is being listed.
    let listing = RwSignal::new(None::<StorageReply<StorageReport>>);
    Effect::new(move || {
        let body = state.wants_fresh.get().then_some("{}");
        listing.set(None);
        spawn_local_scoped_with_cancellation(async move {
            listing.set(Some(state.ask(STORAGE_PATH, body).await))
        });
    });
    let headline = say(move |text| match &*listing.read() {
        None => text.of("storage-loading"),
        Some(Ok(StorageReport { directories, .. })) if directories.iter().any(|it| it.error.is_none()) => {
            let total: FileTotal = directories.iter().flat_map(|directory| directory.usage.values()).sum();
            text.with("storage-total", &[("size", &text.bytes(total.bytes))])
        }
        Some(_) => text.of("tab-storage"),
    });
    let listed = say(move |text| match &*listing.read() {
        Some(Ok(storage)) => text.with("storage-listed", &[("time", &text.time(storage.listed_at))]),
        _ => String::new(),
    });
    view! {
        <div class="storage">
            <div class="overview">
                <div class="summary"><h2 aria-live="polite">{headline}</h2><p class="muted">{listed}</p></div>
                <Button label=t("storage-rescan") on_press=move || state.wants_fresh.set(true) />
            </div>
            <Applied />
            <Show when=move || listing.read().is_none()><Skeleton rows=3 /></Show>
            <Show when=move || matches!(*listing.read(), Some(Err(_)))>
                <Notice kind="storage" tone=Tone::Failure><p>{t("storage-unanswered")}</p></Notice>
            </Show>
            <For each=move || listing.get().and_then(Result::ok) key=|storage| storage.listed_at let:storage><Listing storage /></For>
        </div>
    }
    .into_any()
}

#[component]
fn Listing(storage: StorageReport) -> impl IntoView {
    if storage.directories.is_empty() {
        return view! { <Empty path=icon::FILE text=t("storage-none") /> }.into_any();
    }
    let forms = (0..storage.configs.len())
        .map(|index| view! { <PruneForm storage=storage.clone() index /> })
        .collect_view();
    view! { <Usage directories=storage.directories />{forms} }.into_any()
}

#[component]
fn FileError(error: StorageError) -> impl IntoView {
    view! { <Quote text=format!("{}: {}", error.path, error.detail) /> }
}

impl StorageState {
    fn get() -> Self {
        expect_context()
    }

    async fn ask<T: DeserializeOwned>(self, path: &str, json: Option<&str>) -> StorageReply<T> {
        let server = self.connection.server.try_get_untracked().flatten().ok_or(None)?;
        match server.ask(path, json).await.ok_or(None)? {
            (200, text) => serde_json::from_str(&text).map_err(|_| None),
            (_, text) => Err(serde_json::from_str(&text).ok()),
        }
    }
}

/// A message about some files, with their number and size.
fn with_total(text: Text, id: &str, FileTotal { files, bytes }: FileTotal) -> String {
    text.messages(|messages, intl| messages.counted_with(id, files, &[("size", &intl.bytes(bytes))], intl))
}
