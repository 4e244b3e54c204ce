//! Says when alerts are not getting through.

use std::mem::discriminant;

use leptos::prelude::*;
use runvitals_protocol::alerts::{AlertsState, DeliveryFault};
use runvitals_status::session::Tone;

use super::controls::Quote;
use super::history::database_notice::DatabaseNotice;
use super::notices::Notice;
use crate::state::connection::Connection;
use crate::state::text::{say, t};

#[component]
pub fn AlertNotices() -> impl IntoView {
    let state = Connection::get().server_state;
    let failing = move || state.read().as_ref().map(|state| failing_in(&state.alerts)).unwrap_or_default();
    // A full disk stops the history's file too, and one notice of it is enough.
    let fault = Signal::derive(move || {
        let state = state.read();
        let (own, other) = state.as_ref().map(|state| (&state.alerts.fault, &state.history.fault))?;
        let is_said = |own: &_| {
            other.as_ref().is_some_and(|it| it.is_in_memory() && discriminant(it) == discriminant(own))
        };
        own.clone().filter(|own| !is_said(own))
    });
    view! {
        <For each=failing key=Clone::clone let((name, fault))>
            <Notice kind="alerts" tone=Tone::Failure>
                <p>
                    {say(move |text| match &name {
                        Some(name) => text.with("alerts-failing", &[("name", name)]),
                        None => text.of("alerts-heartbeat-failing"),
                    })}
                    " "
                    {t(fault.kind.message_id())}
                </p>
                {fault.detail.map(|text| view! { <Quote text /> })}
            </Notice>
        </For>
        <DatabaseNotice fault />
    }
    .into_any()
}

/// Each with its target's name, or with none for the heartbeat.
fn failing_in(AlertsState { targets, heartbeat, .. }: &AlertsState) -> Vec<(Option<String>, DeliveryFault)> {
    let targets = targets.iter().filter_map(|it| Some((Some(it.name.clone()), it.failing.clone()?)));
    targets.chain(heartbeat.iter().filter_map(|it| Some((None, it.failing.clone()?)))).collect()
}
