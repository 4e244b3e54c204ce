//! Requests to the `runvitals serve` behind a page.

use gloo_net::http::Request;

#[derive(Clone, PartialEq)]
pub struct Server {
    pub base_url: String,
    pub token: String,
}

impl Server {
    /// A `POST` with `json`, or a `GET` with none. Gives the answer's status and text, or `None` if none came.
    pub async fn ask(&self, path: &str, json: Option<&str>) -> Option<(u16, String)> {
        let (url, bearer) = (format!("{}{path}", self.base_url), format!("Bearer {}", self.token));
        let request = match json {
            Some(json) => Request::post(&url)
                .header("authorization", &bearer)
                .header("content-type", "application/json")
                .body(json),
            None => Request::get(&url).header("authorization", &bearer).build(),
        };
        let response = request.ok()?.send().await.ok()?;
        Some((response.status(), response.text().await.ok()?))
    }
}
