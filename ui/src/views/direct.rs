//! The console that connects straight to a gateway.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use runvitals_gateway::{Credentials, Endpoint};
use runvitals_i18n::Place;
use runvitals_status::{Link, Policy, Report};

use super::Sessions;
use super::connect_form::ConnectForm;
use super::header::Header;
use super::notices::Notices;
use crate::drivers::direct;
use crate::storage;
use crate::text::Text;

/// What the operator asked to connect to.
#[derive(Clone)]
pub struct Attempt {
    pub endpoint: Endpoint,
    pub credentials: Credentials,
    pub policy: Policy,
}

#[component]
pub fn DirectConsole() -> impl IntoView {
    let text = Text::get();
    let attempt = RwSignal::new(resumed());
    let (report, set_report) = signal(Arc::new(Report::connecting(String::new())));
    // A new attempt reruns this, which cancels the task of the one before.
    Effect::new(move || {
        set_report.set(Arc::new(Report::connecting(String::new())));
        if let Some(Attempt { endpoint, credentials, policy }) = attempt.get() {
            storage::remember_gateway(&endpoint, &policy);
            let show = move |report| set_report.set(report);
            spawn_local_scoped_with_cancellation(direct::run(endpoint, credentials, policy, show));
        }
    });

    let is_attempting = Memo::new(move |_| attempt.read().is_some());
    let has_read = Memo::new(move |_| {
        let report = report.read();
        report.read_at.is_some() || !report.projection.sessions.is_empty()
    });
    let has_given_up = Memo::new(move |_| matches!(report.read().link, Link::Down { retry_at: None, .. }));
    let disconnect = move |_| {
        if let Some(attempt) = attempt.write().take() {
            storage::forget_token(&attempt.endpoint);
        }
    };
    view! {
        <Header report is_connected=is_attempting>
            <button type="button" on:click=disconnect>{text.of("source-disconnect")}</button>
        </Header>
        <main class:narrow=move || !has_read.get()>
            <Notices report place=Place::Page />
            <Show when=move || !has_read.get() || has_given_up.get()>
                <ConnectForm attempt />
            </Show>
            <Show when=move || has_read.get()>
                <Sessions report />
            </Show>
        </main>
    }
}

/// The last gateway, if it gave this browser a device token.
fn resumed() -> Option<Attempt> {
    let (endpoint, policy) = storage::last_gateway()?;
    storage::device(&endpoint)?.token?;
    Some(Attempt { endpoint, credentials: Credentials::default(), policy })
}
