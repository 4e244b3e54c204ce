//! What session archives cost, and removing the old ones. The server lists, plans and removes; this only asks.

mod apply;
mod planned_files;
mod preview;
mod printed_size;
mod usage;

use std::collections::BTreeMap;

use runvitals_retention::api::{
    FileTotal, PruneSummary, STORAGE_PATH, StorageError, StorageRefusal, StorageReport, Thresholds,
};
use runvitals_status::session::Tone;
use serde::de::DeserializeOwned;

use super::controls::{button, paragraph, quote, stack};
use super::flow::{nothing, per_value, when};
use super::icon::{self, icon};
use super::notices::notice;
use crate::connection::Connection;
use crate::reactive::*;
use crate::text::{Text, say, t};

/// `Err(None)` when no answer came.
type StorageReply<T> = Result<T, Option<StorageRefusal>>;

#[derive(Clone, Copy)]
struct StorageState {
    connection: Connection,
    /// `None` while it is being listed.
    storage: RwSignal<Option<StorageReply<StorageReport>>>,
    /// Set to list again: true for a fresh listing, false for whichever the server has.
    wants_fresh: RwSignal<bool>,
    /// What was typed in place of a config's thresholds, by its `root`.
    typed: RwSignal<BTreeMap<String, Thresholds>>,
    applied: RwSignal<Option<StorageReply<PruneSummary>>>,
}

pub fn storage() -> AnyView {
    let state = StorageState {
        connection: Connection::get(),
        storage: RwSignal::new(None),
        wants_fresh: RwSignal::new(true),
        typed: RwSignal::default(),
        applied: RwSignal::new(None),
    };
    effect(move || {
        let body = state.wants_fresh.get().then_some("{}");
        state.storage.set(None);
        spawn_scoped(async move { state.storage.set(Some(state.ask(STORAGE_PATH, body).await)) });
    });
    let headline = say(move |text| match &*state.storage.read() {
        None => text.of("storage-loading"),
        Some(Ok(StorageReport { directories, .. })) if directories.iter().any(|it| it.error.is_none()) => {
            let total: FileTotal = directories.iter().flat_map(|directory| directory.usage.values()).sum();
            text.with("storage-total", &[("size", &text.bytes(total.bytes))])
        }
        Some(_) => text.of("tab-storage"),
    });
    let listed = say(move |text| match &*state.storage.read() {
        Some(Ok(storage)) => text.with("storage-listed", &[("time", &text.time(storage.listed_at))]),
        _ => String::new(),
    });
    let title = view! { <h2 aria-live="polite">{headline}</h2> }.into_any();
    let rescan = button(t("storage-rescan"), "", move || state.wants_fresh.set(true));
    stack(
        "storage",
        [
            stack("overview", [stack("summary", [title, paragraph("muted", listed)]), rescan]),
            apply::outcome(state),
            when(move || state.storage.read().is_none(), || stack("skeleton", (0..3).map(|_| stack("", [])))),
            per_value(
                move || state.storage.get(),
                move |storage| storage.map_or_else(nothing, |it| listing(it, state)),
            ),
        ],
    )
}

fn listing(storage: StorageReply<StorageReport>, state: StorageState) -> AnyView {
    match storage {
        Ok(storage) if storage.directories.is_empty() => {
            stack("empty", [icon(icon::FILE), paragraph("", t("storage-none"))])
        }
        Ok(storage) => {
            let forms = (0..storage.configs.len()).map(|index| preview::form(state, &storage, index));
            [usage::chart(&storage.directories)].into_iter().chain(forms).collect_view().into_any()
        }
        Err(_) => notice("storage", Tone::Failure, vec![paragraph("", t("storage-unanswered"))]),
    }
}

impl StorageState {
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

fn failure(StorageError { path, detail, .. }: &StorageError) -> AnyView {
    quote(format!("{path}: {detail}"))
}
