//! The components. They lay out what the status and i18n crates decide, and decide nothing themselves.

mod badge;
mod connect_form;
mod direct;
mod filters;
mod header;
mod icon;
mod notices;
mod summary;
mod table;

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use runvitals_i18n::Place;
use runvitals_status::{Query, Report};

pub use self::direct::DirectConsole;
use self::filters::Filters;
use self::header::Header;
use self::notices::Notices;
use self::summary::Summary;
use self::table::Table;
use crate::drivers::served;
use crate::text::Text;

type Reports = ReadSignal<Arc<Report>>;

#[component]
pub fn ServedConsole(base_url: String, token: String) -> impl IntoView {
    let (report, set_report) = signal(Arc::new(Report::connecting(String::new())));
    spawn_local_scoped_with_cancellation(async move {
        served::run(&base_url, &token, |report| set_report.set(report)).await;
    });
    view! {
        <Header report />
        <main>
            <Notices report place=Place::Server />
            <Sessions report />
        </main>
    }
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
