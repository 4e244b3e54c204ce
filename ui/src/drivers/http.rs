//! Requests to the server, and the browser's cache of answers.

use js_sys::Promise;
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::{Cache, RequestInit, Response};

use crate::js;

/// The `runvitals serve` behind a page.
#[derive(Clone, PartialEq)]
pub struct Server {
    pub base_url: String,
    pub token: String,
}

impl Server {
    /// A `POST` with `json`, or a `GET` with none. Gives the answer's status and text, or `None` if none came.
    pub async fn ask(&self, path: &str, json: Option<&str>) -> Option<(u16, String)> {
        let (request, bearer) = (RequestInit::new(), format!("Bearer {}", self.token));
        request.set_headers(&js::object(&[("authorization", &bearer), ("content-type", "application/json")]));
        if let Some(json) = json {
            request.set_method("POST");
            request.set_body(&json.into());
        }
        text_of(window().fetch_with_str_and_init(&format!("{}{path}", self.base_url), &request)).await
    }
}

pub async fn text_of(response: Promise) -> Option<(u16, String)> {
    let response: Response = response.await.ok()?.dyn_into().ok()?;
    Some((response.status(), response.text().ok()?.await.ok()?.as_string()?))
}

/// Only a secure page has caches.
pub async fn cache(name: &str) -> Result<Cache, JsValue> {
    if !window().is_secure_context() {
        return Err(JsValue::UNDEFINED);
    }
    Ok(window().caches()?.open(name).await?.unchecked_into())
}
