//! The components. They lay out what the status and i18n crates decide, and decide nothing themselves.

mod as_of;
mod badge;
mod connect_form;
mod direct;
mod export_menu;
mod filters;
mod frame;
mod header;
mod icon;
mod notices;
mod opener;
mod snapshot_offer;
mod summary;
mod table;

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use runvitals_i18n::Place;
use runvitals_status::{Millis, Query, Report, SECOND, duration};

pub use self::direct::DirectConsole;
use self::filters::Filters;
use self::frame::{Frame, Page};
use self::notices::Notices;
use self::snapshot_offer::SnapshotOffer;
use self::summary::Summary;
use self::table::Table;
use crate::drivers::served;
use crate::last_snapshot::LastSnapshot;
use crate::text::Text;

type Reports = Signal<Arc<Report>>;

#[component]
pub fn ServedConsole(base_url: String, token: String) -> impl IntoView {
    let (report, set_report) = signal(Arc::new(Report::connecting(String::new())));
    spawn_local_scoped_with_cancellation(async move {
        served::run(&base_url, &token, |report| set_report.set(report)).await;
    });
    let report = Reports::from(report);
    LastSnapshot::provide(report);
    let has_nothing = Memo::new(move |_| report.read().problem().is_some() && !report.read().has_read());
    view! {
        <Frame>
            <Page report>
                <Notices report place=Place::Server />
                <Show when=move || has_nothing.get()>
                    <SnapshotOffer />
                </Show>
                <Sessions report />
            </Page>
        </Frame>
    }
}

/// A length that was typed in seconds.
fn from_seconds(text: &str) -> Option<Millis> {
    duration(text.parse::<f64>().ok()? * SECOND as f64)
}

#[component]
fn Sessions(report: Reports) -> impl IntoView {
    let text = Text::get();
    let query = RwSignal::new(Query::default());
    let name_of = move |facet| text.messages(|messages, _| messages.facet(facet));
    let selected = Memo::new(move |_| {
        let report = report.read();
        query.read().select(&report.projection.sessions, name_of).into_iter().cloned().collect::<Vec<_>>()
    });
    let has_sessions = Memo::new(move |_| !report.read().projection.sessions.is_empty());
    view! {
        <Summary report />
        <Show when=move || has_sessions.get()>
            <Filters report query selected />
            <Table report query selected />
        </Show>
    }
}
