//! The console that connects straight to a gateway.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use runvitals_gateway::{Credentials, Endpoint};
use runvitals_i18n::Place;
use runvitals_status::{Link, Policy, Report};

use super::connect_form::ConnectForm;
use super::frame::{Frame, Page};
use super::notices::Notices;
use super::snapshot_offer::SnapshotOffer;
use super::{Reports, Sessions};
use crate::drivers::direct;
use crate::last_snapshot::LastSnapshot;
use crate::storage;
use crate::text::Text;

/// What the operator asked to connect to.
#[derive(Clone)]
pub struct Attempt {
    pub endpoint: Endpoint,
    pub credentials: Credentials,
    pub policy: Policy,
    /// Made on load from what the browser kept, and not through the form.
    pub is_resumed: bool,
}

#[component]
pub fn DirectConsole() -> impl IntoView {
    let text = Text::get();
    let attempt = RwSignal::new(resumed());
    let (report, set_report) = signal(Arc::new(Report::connecting(String::new())));
    let report = Reports::from(report);
    let last_snapshot = LastSnapshot::provide(report);
    // A new attempt reruns this, which cancels the task of the one before.
    Effect::new(move || {
        set_report.set(Arc::new(Report::connecting(String::new())));
        if let Some(Attempt { endpoint, credentials, policy, .. }) = attempt.get() {
            storage::remember_gateway(&endpoint, &policy);
            let show = move |report| set_report.set(report);
            spawn_local_scoped_with_cancellation(direct::run(endpoint, credentials, policy, show));
        }
    });

    let is_attempting = Memo::new(move |_| attempt.read().is_some());
    let has_read = Memo::new(move |_| report.read().has_read());
    let needs_form = Memo::new(move |_| match &report.read().link {
        Link::Down { retry_at: None, .. } => true,
        link if link.is_loading() && attempt.read().as_ref().is_some_and(|it| it.is_resumed) => false,
        _ => !has_read.get(),
    });
    let sign_out = move |_| {
        if let Some(attempt) = attempt.write().take() {
            storage::forget_token(&attempt.endpoint);
            last_snapshot.forget();
        }
    };
    let is_landing = Memo::new(move |_| needs_form.get() && !has_read.get());
    let action =
        move || view! { <button type="button" on:click=sign_out>{text.of("source-sign-out")}</button> };
    view! {
        <Frame>
            <Page report has_source=is_attempting is_narrow=is_landing action>
                <Notices report place=Place::Page />
                <Show when=move || is_landing.get()>
                    <SnapshotOffer />
                </Show>
                <Show when=move || needs_form.get()>
                    <ConnectForm attempt />
                </Show>
                <Show when=move || !is_landing.get()>
                    <Sessions report />
                </Show>
            </Page>
        </Frame>
    }
}

/// The last gateway, if it gave this browser a device token.
fn resumed() -> Option<Attempt> {
    let (endpoint, policy) = storage::last_gateway()?;
    storage::device(&endpoint)?.token?;
    Some(Attempt { endpoint, credentials: Credentials::default(), policy, is_resumed: true })
}
