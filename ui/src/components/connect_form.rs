//! Asks which gateway to connect to.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use runvitals_gateway::connection::handshake::Credentials;
use runvitals_status::session::Limits;
use runvitals_status::time::SECOND;

use super::controls::{Checkbox, from_seconds};
use crate::browser::storage;
use crate::feeds::direct::{Attempt, endpoint};
use crate::feeds::sign_in::SignIn;
use crate::state::connection::Connection;
use crate::state::text::{say, t};

const DEFAULT_GATEWAY: &str = "ws://127.0.0.1:18789";

#[component]
pub fn ConnectForm() -> impl IntoView {
    let attempt = Connection::get().attempt;
    let (last, policy) = storage::last_gateway().unzip();
    let url = RwSignal::new(last.map_or(DEFAULT_GATEWAY.to_owned(), |endpoint| endpoint.to_string()));
    let secret = RwSignal::new(String::new());
    let grace_seconds = RwSignal::new((policy.unwrap_or_default().grace / SECOND).to_string());
    let (may_act, url_error) = (RwSignal::new(false), RwSignal::new(None));

    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let endpoint = endpoint(&url.get());
        url_error.set(endpoint.as_ref().err().copied());
        if let Ok(endpoint) = endpoint {
            // The stock UI's link ends in its token, which must not stay on the screen.
            url.set(endpoint.to_string());
            let policy = Limits::grace(from_seconds(&grace_seconds.get())).policy();
            storage::remember_gateway(&endpoint, &policy);
            let (credentials, may_act) = (Credentials::either(&secret.get()), may_act.get());
            attempt.set(Some(Attempt {
                endpoint,
                credentials,
                policy,
                may_act,
                sign_in: Some(SignIn::now()),
            }));
        }
    };
    view! {
        <form class="card connect" on:submit=submit>
            <h2>{t("connect-title")}</h2>
            <p class="muted">{t("connect-intro")}</p>

            <label for="url">{t("connect-url")}</label>
            <input
                id="url" name="url" type="text" required dir="ltr" inputmode="url" spellcheck="false"
                autocapitalize="off" autocomplete="url" aria-describedby="url-error" bind:value=url
                aria-invalid=move || url_error.get().map(|_| "true")
            />
            <p id="url-error" class="error" role="alert">{say(move |text| url_error.get().map(|id| text.of(id)).unwrap_or_default())}</p>

            <label for="secret">{t("connect-secret")}</label>
            <input
                id="secret" name="secret" type="password" dir="ltr" autocomplete="current-password"
                aria-describedby="secret-help" bind:value=secret
            />
            <p id="secret-help" class="help">{t("connect-secret-help")}</p>

            <label for="grace">{t("connect-grace")}</label>
            <input id="grace" name="grace" type="number" required min="1" aria-describedby="grace-help" bind:value=grace_seconds />
            <p id="grace-help" class="help">{t("connect-grace-help")}</p>

            <Checkbox label=t("connect-actions") is_on=may_act on_change=move |on| may_act.set(on) />
            <p class="help">{t("connect-actions-help")}</p>
            <button type="submit" class="primary">{t("connect-submit")}</button>
        </form>
    }
    .into_any()
}
