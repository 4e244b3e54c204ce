//! Keeps other sites and other local users away from what the gateway's secret unlocks.

use std::net::IpAddr;
use std::sync::Arc;

use anyhow::Result;
use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use subtle::ConstantTimeEq;

use super::App;
use super::caller::Caller;

const SECURITY_HEADERS: [(&str, &str); 4] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; \
         connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("cross-origin-resource-policy", "same-origin"),
    ("referrer-policy", "no-referrer"),
    ("x-content-type-options", "nosniff"),
];

pub struct Guard {
    token: String,
    /// It lasts from launch to launch, and so unlocks nothing but the counts.
    metrics_token: Option<String>,
    is_loopback_only: bool,
    extra_hosts: Vec<String>,
}

impl Guard {
    pub fn new(bind: IpAddr, extra_hosts: &[String], metrics_token: Option<String>) -> Result<Self> {
        Ok(Self {
            token: random_secret()?,
            metrics_token,
            is_loopback_only: bind.is_loopback(),
            extra_hosts: extra_hosts.into(),
        })
    }

    pub fn token(&self) -> &str {
        &self.token
    }

    pub fn accepts_token(&self, token: &str) -> bool {
        is_same(&self.token, token)
    }

    pub fn accepts_bearer(&self, headers: &HeaderMap) -> bool {
        bearer(headers).is_some_and(|token| self.accepts_token(token))
    }

    pub fn accepts_scraper(&self, headers: &HeaderMap) -> bool {
        let fixed = self.metrics_token.as_deref().zip(bearer(headers));
        fixed.is_some_and(|(ours, given)| is_same(ours, given)) || self.accepts_bearer(headers)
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

    fn check(&self, headers: &HeaderMap) -> Result<(), &'static str> {
        let text = |name| headers.get(name).map(|value: &HeaderValue| value.to_str().unwrap_or_default());
        let host =
            text(header::HOST).and_then(|host| host.parse().ok()).filter(|host| self.accepts_host(host));
        let host = host
            .ok_or("This host name is not allowed. To allow it, start runvitals with --allow-host NAME.")?;
        let is_ours = |origin: &str| {
            let origin = origin.split_once("://").and_then(|(_, rest)| rest.parse::<Authority>().ok());
            // A proxy may rewrite Host and leave Origin as the browser sent it.
            origin.is_some_and(|origin| origin == host || self.is_extra(&origin))
        };
        if text(header::ORIGIN).is_none_or(is_ours) {
            Ok(())
        } else {
            Err("Other sites may not use this server.")
        }
    }
}

pub fn random_secret() -> Result<String> {
    let mut random = [0; 24];
    getrandom::fill(&mut random)?;
    Ok(hex::encode(random))
}

pub fn is_same(ours: &str, given: &str) -> bool {
    ours.as_bytes().ct_eq(given.as_bytes()).into()
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

/// Checks `Host` and `Origin` on every request, and sets the security headers on every response.
pub async fn screen(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    let mut response = match app.guard.check(request.headers()) {
        Ok(()) => next.run(request).await,
        Err(reason) => (StatusCode::FORBIDDEN, reason).into_response(),
    };
    for (name, value) in SECURITY_HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

pub async fn require_token(State(app): State<Arc<App>>, mut request: Request, next: Next) -> Response {
    if app.guard.accepts_bearer(request.headers()) {
        request.extensions_mut().insert(Caller { name: "owner".to_owned(), is_viewer: false });
        return next.run(request).await;
    }
    unauthorized("Send the token from the console's link as `Authorization: Bearer <token>`.")
}

pub fn unauthorized(reason: &'static str) -> Response {
    (StatusCode::UNAUTHORIZED, [(header::WWW_AUTHENTICATE, "Bearer")], reason).into_response()
}
