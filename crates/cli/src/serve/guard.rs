//! Keeps other sites and other local users away from what the gateway's secret unlocks.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::App;
use super::tokens::{TokenRefusal, Tokens};
use crate::access::secret::is_same;
use crate::serve_config::ServeConfig;
use crate::terminal;

const SECURITY_HEADERS: [(&str, &str); 4] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; \
         manifest-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("cross-origin-resource-policy", "same-origin"),
    ("referrer-policy", "no-referrer"),
    ("x-content-type-options", "nosniff"),
];

pub struct Guard {
    pub tokens: Tokens,
    /// It lasts from launch to launch, and so unlocks nothing but the counts.
    metrics_token: Option<String>,
    is_loopback_only: bool,
    extra_hosts: Vec<String>,
}

impl Guard {
    pub fn new(config: &ServeConfig, tokens: Tokens, metrics_token: Option<String>) -> Self {
        let of_url = config.url.iter().map(|url| url.authority().to_owned());
        let extra_hosts = config.allow_host.iter().cloned().chain(of_url).collect();
        Self { tokens, metrics_token, is_loopback_only: config.bind.is_loopback(), extra_hosts }
    }

    pub fn accepts_scraper(&self, headers: &HeaderMap) -> bool {
        let given = bearer(headers);
        self.metrics_token.as_ref().is_some_and(|ours| is_same(ours, given))
            || self.tokens.identify(given).is_ok()
    }

    /// Any other name may be a stranger's, pointed at this machine through DNS rebinding.
    /// The port is free to differ, as it does through an SSH tunnel.
    fn accepts_host(&self, host: &Authority) -> bool {
        match host.host().trim_matches(['[', ']']).parse::<IpAddr>() {
            Ok(ip) if ip.is_loopback() || !self.is_loopback_only => true,
            _ => host.host().eq_ignore_ascii_case("localhost") || self.is_extra(host),
        }
    }

    fn is_extra(&self, host: &Authority) -> bool {
        let is_named = |name: &String| name.eq_ignore_ascii_case(host.host()) || host == name;
        self.extra_hosts.iter().any(is_named)
    }

    /// The error is the name that is not allowed, if the request has one.
    fn check(&self, headers: &HeaderMap) -> Result<(), Option<Authority>> {
        let text = |name| headers.get(name).map(|value: &HeaderValue| value.to_str().unwrap_or_default());
        let host: Authority = text(header::HOST).and_then(|host| host.parse().ok()).ok_or(None)?;
        if !self.accepts_host(&host) {
            return Err(Some(host));
        }
        let Some(origin) = text(header::ORIGIN) else { return Ok(()) };
        let origin: Authority =
            origin.split_once("://").and_then(|(_, rest)| rest.parse().ok()).ok_or(None)?;
        // A proxy may rewrite Host and leave Origin as the browser sent it.
        if origin == host || self.is_extra(&origin) { Ok(()) } else { Err(Some(origin)) }
    }
}

/// Empty if there is none.
pub fn bearer(headers: &HeaderMap) -> &str {
    let parts = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
    parts.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).map_or("", |(_, token)| token.trim())
}

/// Checks `Host` and `Origin` on every request, and sets the security headers on every response.
pub async fn screen(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    let mut response = match app.guard.check(request.headers()) {
        Ok(()) => next.run(request).await,
        Err(name) => {
            let name = name.as_ref().map_or("NAME", Authority::as_str);
            (StatusCode::FORBIDDEN, terminal::text("serve-host-refused", &[("name", name)])).into_response()
        }
    };
    for (name, value) in SECURITY_HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

pub async fn require_token(State(app): State<Arc<App>>, mut request: Request, next: Next) -> Response {
    match app.guard.tokens.identify(bearer(request.headers())) {
        Ok(caller) if caller.may_request(request.method(), request.uri().path()) => {
            request.extensions_mut().insert(caller);
            next.run(request).await
        }
        Ok(_) => (StatusCode::FORBIDDEN, terminal::text("access-viewer", &[])).into_response(),
        Err(refusal) => refuse_token(refusal),
    }
}

pub fn refuse_token(refusal: TokenRefusal) -> Response {
    match refusal {
        TokenRefusal::Unknown => {
            unauthorized("Send the token from the console's link as `Authorization: Bearer <token>`.")
        }
        TokenRefusal::CannotCheck => {
            (StatusCode::SERVICE_UNAVAILABLE, "Tokens cannot be checked. The server's log says why.")
                .into_response()
        }
    }
}

pub fn unauthorized(reason: &'static str) -> Response {
    (StatusCode::UNAUTHORIZED, [(header::WWW_AUTHENTICATE, "Bearer")], reason).into_response()
}
