//! Reads a listing from an address again and again, one request at a time.

use std::pin::pin;

use futures_util::future::{Either, select};
use gloo_net::http::{Headers, Request};
use js_sys::{Function, Promise, Reflect};
use runvitals_status::time::{Millis, SECOND};
use serde::Deserialize;
use wasm_bindgen::prelude::*;
use web_sys::{AbortController, AbortSignal, RequestCache, Response};

use crate::browser::{clock, js};

const REFRESH: Millis = 10 * SECOND;
const TIMEOUT: Millis = 30 * SECOND;

/// An address that answers with a `sessions.list` result or a projection. Not `Debug`: a query may hold a token.
#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Polling {
    pub url: String,
    /// From one answer to the next request. With none, 10 seconds.
    pub refresh_ms: Option<Millis>,
    /// With none, 30 seconds.
    pub timeout_ms: Option<Millis>,
}

/// What a JavaScript host adds to a request. Either may be `undefined`.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct HostRequest {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    headers: JsValue,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    fetch: JsValue,
}

struct AbortOnDrop(AbortController);

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}

impl Polling {
    /// It is shown, stored and exported, so it leaves the query out.
    pub(crate) fn name(&self) -> &str {
        self.url.split(['?', '#']).next().unwrap_or_default()
    }

    /// Never returns. `of_host` is asked before each request, so that new headers need no restart.
    pub(crate) async fn run(
        &self,
        of_host: impl Fn() -> HostRequest,
        deliver: impl Fn(Result<String, String>),
    ) {
        loop {
            deliver(self.read(of_host()).await.map_err(|error| message_of(&error)));
            clock::sleep(self.refresh_ms.unwrap_or(REFRESH)).await;
        }
    }

    async fn read(&self, of_host: HostRequest) -> Result<String, JsValue> {
        let request = AbortOnDrop(AbortController::new()?);
        let download = pin!(download(&self.url, of_host, request.0.signal()));
        let timeout = self.timeout_ms.unwrap_or(TIMEOUT);
        // The host's own fetch may ignore the signal.
        match select(download, clock::sleep(timeout)).await {
            Either::Left((answer, _)) => answer,
            Either::Right(_) => Err(format!("no answer in {} s", timeout as f64 / SECOND as f64).into()),
        }
    }
}

async fn download(
    url: &str,
    HostRequest { headers, fetch }: HostRequest,
    signal: AbortSignal,
) -> Result<String, JsValue> {
    let headers = if headers.is_object() { headers } else { js::object(&[]) };
    let response: Response = if fetch.is_undefined() || fetch.is_null() {
        let headers = Headers::from_raw(web_sys::Headers::new_with_str_sequence_sequence(&headers)?);
        let request =
            Request::get(url).headers(headers).cache(RequestCache::NoCache).abort_signal(Some(&signal));
        request.send().await.map_err(|error| error.to_string())?.into()
    } else {
        let init = js::object(&[("cache", "no-cache")]);
        Reflect::set(&init, &"headers".into(), &headers)?;
        Reflect::set(&init, &"signal".into(), &signal)?;
        let fetch = fetch.dyn_into::<Function>().map_err(|_| "fetch is not a function")?;
        let answer = Promise::resolve(&fetch.call2(&JsValue::UNDEFINED, &url.into(), &init)?).await?;
        Some(answer).filter(JsValue::is_object).ok_or("fetch gave no Response")?.unchecked_into()
    };
    if !response.ok() {
        return Err(format!("HTTP {}", response.status()).into());
    }
    Ok(Promise::resolve(&JsValue::from(response.text()?)).await?.as_string().unwrap_or_default())
}

fn message_of(error: &JsValue) -> String {
    let message = Reflect::get(error, &"message".into()).ok().and_then(|it| it.as_string());
    message.or_else(|| error.as_string()).unwrap_or_else(|| "the request failed".to_owned())
}
