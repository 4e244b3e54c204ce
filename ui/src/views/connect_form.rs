//! Asks which gateway to connect to.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use runvitals_gateway::{Credentials, Endpoint, EndpointError};
use runvitals_status::{Limits, SECOND};

use super::direct::Attempt;
use super::from_seconds;
use crate::storage;
use crate::text::Text;

const DEFAULT_GATEWAY: &str = "ws://127.0.0.1:18789";

#[component]
pub fn ConnectForm(attempt: RwSignal<Option<Attempt>>) -> impl IntoView {
    let text = Text::get();
    let (endpoint, policy) = storage::last_gateway().unzip();
    let url = RwSignal::new(endpoint.map_or(DEFAULT_GATEWAY.to_owned(), |endpoint| endpoint.to_string()));
    let secret = RwSignal::new(String::new());
    let grace_seconds = RwSignal::new((policy.unwrap_or_default().grace / SECOND).to_string());
    let url_error = RwSignal::new(None);

    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let endpoint = read_url(&url.get());
        url_error.set(endpoint.as_ref().err().copied());
        if let Ok(endpoint) = endpoint {
            // The stock UI's link ends in its token, which must not stay on the screen.
            url.set(endpoint.to_string());
            let policy = Limits::grace(from_seconds(&grace_seconds.get())).over(None);
            let credentials = Credentials::either(&secret.get());
            attempt.set(Some(Attempt { endpoint, credentials, policy, is_resumed: false }));
        }
    };
    view! {
        <form class="card connect" on:submit=submit>
            <h2>{text.of("connect-title")}</h2>
            <p class="muted">{text.of("connect-intro")}</p>

            <label for="url">{text.of("connect-url")}</label>
            <input
                id="url" name="url" type="text" required dir="ltr" inputmode="url" spellcheck="false"
                autocapitalize="off" autocomplete="url" aria-describedby="url-error" bind:value=url
                aria-invalid=move || url_error.get().map(|_| "true")
            />
            <p id="url-error" class="error" data-tone="failure" role="alert">{move || url_error.get().map(|id| text.of(id))}</p>

            <label for="secret">{text.of("connect-secret")}</label>
            <input
                id="secret" name="secret" type="password" autocomplete="current-password"
                aria-describedby="secret-help" bind:value=secret
            />
            <p id="secret-help" class="muted help">{text.of("connect-secret-help")}</p>

            <label for="grace">{text.of("connect-grace")}</label>
            <input
                id="grace" name="grace" type="number" required min="1" aria-describedby="grace-help"
                bind:value=grace_seconds
            />
            <p id="grace-help" class="muted help">{text.of("connect-grace-help")}</p>

            <button type="submit" class="primary">{text.of("connect-submit")}</button>
        </form>
    }
}

/// The error is a message id.
fn read_url(url: &str) -> Result<Endpoint, &'static str> {
    match Endpoint::parse(url) {
        Ok(endpoint) if endpoint.is_exposed() => Err("connect-url-exposed"),
        Ok(endpoint) => Ok(endpoint),
        Err(EndpointError::Malformed) => Err("connect-url-malformed"),
        Err(EndpointError::HasCredentials) => Err("connect-url-has-credentials"),
    }
}
