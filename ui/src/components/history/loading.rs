//! Asks `serve` for the history while the view is open, and remembers when the operator last looked.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use runvitals_protocol::history::HISTORY_PATH;
use runvitals_protocol::history::past::HistoryView;
use runvitals_status::time::{Millis, SECOND};
use runvitals_view::chart::ChartSpan;
use serde::{Deserialize, Serialize};

use crate::browser::{clock, storage};
use crate::state::connection::Connection;

pub(super) const EVENTS_AT_FIRST: usize = 50;
const LOAD_EVERY: Millis = 3 * SECOND;

#[derive(Clone, Copy)]
pub(super) struct Loading {
    pub span: RwSignal<ChartSpan>,
    /// How many events to ask for.
    pub most: RwSignal<usize>,
    pub loaded: RwSignal<Option<Arc<HistoryView>>>,
    pub has_failed: RwSignal<bool>,
    /// Before this visit, on the server's clock.
    pub looked_at: Option<Millis>,
}

#[derive(Serialize, Deserialize)]
struct LastLook {
    version: u32,
    at: Millis,
}

impl Loading {
    pub fn start() -> Self {
        let connection = Connection::get();
        let key =
            StoredValue::new(format!("runvitals.looked.{}", connection.report().read_untracked().title));
        let last =
            storage::read(&key.read_value()).and_then(|json| serde_json::from_str::<LastLook>(&json).ok());
        let looked_at = last.map(|it| it.at);
        let this = Self {
            span: RwSignal::new(
                looked_at.map_or(ChartSpan::Week, |at| ChartSpan::reaching(at, clock::wall())),
            ),
            most: RwSignal::new(EVENTS_AT_FIRST),
            loaded: RwSignal::new(None),
            has_failed: RwSignal::new(false),
            looked_at,
        };
        // A new choice reruns this, which cancels the loading of the one before.
        Effect::new(move || {
            let path = format!("{HISTORY_PATH}?span={}&most={}", this.span.get().id(), this.most.get());
            let Some(server) = connection.server.get() else { return };
            spawn_local_scoped_with_cancellation(async move {
                loop {
                    let answer = server.ask(&path, None).await;
                    let view = answer.and_then(|(_, json)| serde_json::from_str::<HistoryView>(&json).ok());
                    this.has_failed.set(view.is_none());
                    if let Some(view) = view {
                        // A tab that was left open behind others is not being looked at.
                        if !document().hidden() {
                            let look = LastLook { version: storage::FORMAT_VERSION, at: view.now };
                            _ = serde_json::to_string(&look)
                                .map(|json| storage::write(&key.read_value(), &json));
                        }
                        this.loaded.set(Some(Arc::new(view)));
                    }
                    clock::sleep(LOAD_EVERY).await;
                }
            });
        });
        this
    }
}
