//! One try at one target. A fault says nothing of its address or token, since both are secrets.

use std::error::Error;
use std::net::IpAddr;
use std::path::PathBuf;
use std::process::Stdio;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, ensure};
use futures_util::future::BoxFuture;
use reqwest::header::{CONTENT_TYPE, RETRY_AFTER};
use reqwest::{Client, RequestBuilder, Response, StatusCode, Url, redirect};
use runvitals_alerts::alert::one_line;
use runvitals_alerts::payload::AlertPayload;
use runvitals_protocol::alerts::{DeliveryFault, DeliveryFaultKind};
use serde_json::Value;
use tokio::io::AsyncWriteExt;

use crate::config::Secret;
use crate::terminal::text;

const HTTP_PATIENCE: Duration = Duration::from_secs(15);
const COMMAND_PATIENCE: Duration = Duration::from_secs(30);
const LONGEST_ANSWER: usize = 4096;
const LONGEST_DETAIL: usize = 200;

pub enum Destination {
    Http(HttpDestination),
    Command { program: PathBuf, arguments: Vec<String> },
}

pub struct HttpDestination {
    url: Secret,
    token: Option<(Secret, TokenUse)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TokenUse {
    Bearer,
    TelegramPath,
}

pub struct FailedDelivery {
    pub fault: DeliveryFault,
    pub retry_after: Option<Duration>,
    pub is_too_large: bool,
}

pub type DeliveryOutcome = Result<(), FailedDelivery>;

/// The runs of letters and digits in a target's address and token.
struct SecretWords(Vec<String>);

impl Destination {
    /// It holds secrets.
    pub fn address(&self) -> Result<String> {
        match self {
            Self::Http(http) => http.url.read(),
            Self::Command { program, arguments } => {
                Ok(format!("{} {}", program.display(), arguments.join(" ")))
            }
        }
    }

    /// With no payload, a GET. This call reads files, and the future that it returns blocks on nothing.
    pub fn send(&self, payload: Option<AlertPayload>) -> BoxFuture<'static, DeliveryOutcome> {
        match self {
            Self::Http(http) => {
                let prepared = http.prepare(payload);
                Box::pin(async move {
                    let (request, secrets) = prepared?;
                    exchange(request, &secrets).await
                })
            }
            Self::Command { program, arguments } => {
                let mut command = tokio::process::Command::new(program);
                command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::null()).kill_on_drop(true);
                Box::pin(run(command, payload.map(|payload| payload.body + "\n").unwrap_or_default()))
            }
        }
    }
}

impl From<HttpDestination> for Destination {
    fn from(http: HttpDestination) -> Self {
        Self::Http(http)
    }
}

impl HttpDestination {
    pub fn new(url: Secret, token: Option<(Secret, TokenUse)>) -> Result<Self> {
        let http = Self { url, token };
        http.read().map(|_| http)
    }

    /// The address and the bearer token, as they are now.
    fn read(&self) -> Result<(Url, Option<String>)> {
        let url = Url::parse(&self.url.read().context("url")?).ok();
        let url = url.filter(|url| matches!(url.scheme(), "http" | "https"));
        let mut url = url.with_context(|| text("alerts-error-url", &[])).context("url")?;
        let Some((token, token_use)) = &self.token else { return Ok((url, None)) };
        let checked = |token: String| {
            ensure!(token.bytes().all(|byte| byte.is_ascii_graphic()), text("alerts-error-token", &[]));
            Ok(token)
        };
        let token = token.read().and_then(checked).context("token")?;
        if *token_use == TokenUse::Bearer {
            return Ok((url, Some(token)));
        }
        if let Ok(mut path) = url.path_segments_mut() {
            path.pop_if_empty().extend([&format!("bot{token}"), "sendMessage"]);
        }
        Ok((url, None))
    }

    fn prepare(
        &self,
        payload: Option<AlertPayload>,
    ) -> Result<(RequestBuilder, SecretWords), FailedDelivery> {
        let unusable = |error: anyhow::Error| failed(DeliveryFaultKind::Secret, Some(format!("{error:#}")));
        let (mut url, token) = self.read().map_err(unusable)?;
        let secrets = SecretWords::of(&url, token.as_deref());
        let client = client(&url).map_err(|error| secrets.unreachable(&error))?;
        let request = match payload {
            Some(AlertPayload { query, content_type, body }) => {
                for (name, value) in query {
                    // What the operator put in the address stands.
                    if !url.query_pairs().any(|(given, _)| given == name) {
                        url.query_pairs_mut().append_pair(name, &value);
                    }
                }
                client.post(url).header(CONTENT_TYPE, content_type).body(body)
            }
            None => client.get(url),
        };
        Ok((token.into_iter().fold(request, RequestBuilder::bearer_auth), secrets))
    }
}

/// A line for the terminal or the log.
pub fn describe(name: &str, outcome: &DeliveryOutcome) -> String {
    let Err(FailedDelivery { fault, .. }) = outcome else { return text("alerts-sent", &[("name", name)]) };
    let line = text("alerts-not-sent", &[("name", name), ("reason", &text(fault.kind.message_id(), &[]))]);
    fault.detail.iter().fold(line, |line, detail| format!("{line} ({detail})"))
}

/// It follows no redirect, which would take the secrets and the alert elsewhere.
fn client(url: &Url) -> reqwest::Result<Client> {
    #[expect(deprecated, reason = "ring has no post-quantum key exchange, but builds anywhere in seconds")]
    let provider = rustls::crypto::ring::default_provider();
    _ = provider.install_default();
    let agent = concat!("runvitals/", env!("CARGO_PKG_VERSION"));
    let mut builder =
        Client::builder().user_agent(agent).timeout(HTTP_PATIENCE).redirect(redirect::Policy::none());
    if url.scheme() == "http" {
        // So that it works on a machine with no certificates.
        builder = builder.tls_certs_only([]);
    }
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    if host == "localhost" || host.parse().is_ok_and(|address: IpAddr| address.is_loopback()) {
        builder = builder.no_proxy();
    }
    builder.build()
}

async fn exchange(request: RequestBuilder, secrets: &SecretWords) -> DeliveryOutcome {
    let response = request.send().await.map_err(|error| secrets.unreachable(&error.without_url()))?;
    let status = response.status();
    if status.is_success() {
        return Ok(());
    }
    let by_header = response.headers().get(RETRY_AFTER).and_then(|value| wait_in(value.to_str().ok()?));
    let body = beginning_of(response).await;
    let json: Value = serde_json::from_str(&body).unwrap_or_default();
    // Discord's, and Telegram's.
    let by_body = json["retry_after"].as_f64().or(json["parameters"]["retry_after"].as_f64());
    // Telegram's, Discord's and ntfy's. Slack answers with a bare code.
    let said = ["description", "message", "error"].iter().find_map(|field| json[field].as_str());
    let code = Some(body.trim()).filter(|body| body.bytes().all(|it| it.is_ascii_lowercase() || it == b'_'));
    let said = said.or(code).and_then(|said| secrets.screened(said));
    let detail =
        said.iter().fold(format!("HTTP {}", status.as_u16()), |status, said| format!("{status}: {said}"));
    Err(FailedDelivery {
        retry_after: by_header.max(by_body.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())),
        is_too_large: status == StatusCode::PAYLOAD_TOO_LARGE,
        ..failed(DeliveryFaultKind::Refused, Some(detail))
    })
}

/// `Retry-After` is in seconds, or a date.
fn wait_in(value: &str) -> Option<Duration> {
    let in_seconds = value.trim().parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    in_seconds.or_else(|| httpdate::parse_http_date(value).ok()?.duration_since(SystemTime::now()).ok())
}

async fn beginning_of(mut response: Response) -> String {
    let mut bytes = vec![];
    while bytes.len() < LONGEST_ANSWER
        && let Ok(Some(chunk)) = response.chunk().await
    {
        bytes.extend(chunk);
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

async fn run(mut command: tokio::process::Command, input: String) -> DeliveryOutcome {
    let unusable = |error: std::io::Error| failed(DeliveryFaultKind::Command, Some(error.to_string()));
    let mut child = command.spawn().map_err(unusable)?;
    let ended = async {
        if let Some(mut stdin) = child.stdin.take() {
            // A command need not read it. Its exit status says how it went.
            _ = stdin.write_all(input.as_bytes()).await;
        }
        child.wait().await
    };
    let ended = tokio::time::timeout(COMMAND_PATIENCE, ended).await;
    match ended.map_err(|_| failed(DeliveryFaultKind::Timeout, None))?.map_err(unusable)? {
        status if status.success() => Ok(()),
        status => Err(failed(DeliveryFaultKind::Command, Some(status.to_string()))),
    }
}

fn failed(kind: DeliveryFaultKind, detail: Option<String>) -> FailedDelivery {
    FailedDelivery { fault: DeliveryFault { kind, detail }, retry_after: None, is_too_large: false }
}

impl SecretWords {
    fn of(url: &Url, token: Option<&str>) -> Self {
        // Some services put the secret in the first part of the host's name.
        let host = url.domain().and_then(|domain| domain.split('.').next());
        let parts = [host, Some(url.username()), url.password(), Some(url.path()), url.query(), token];
        let words = parts.into_iter().flatten().flat_map(|part| part.split(|it: char| !it.is_alphanumeric()));
        Self(words.filter(|word| word.len() > 3).map(str::to_owned).collect())
    }

    /// `None` if it is empty, or repeats any of them.
    fn screened(&self, said: &str) -> Option<String> {
        let is_safe = !said.trim().is_empty() && !self.0.iter().any(|word| said.contains(word));
        is_safe.then(|| one_line(said, LONGEST_DETAIL))
    }

    fn unreachable(&self, error: &reqwest::Error) -> FailedDelivery {
        if error.is_timeout() {
            return failed(DeliveryFaultKind::Timeout, None);
        }
        let cause = std::iter::successors(error.source(), |&cause| cause.source()).last();
        failed(DeliveryFaultKind::Unreachable, cause.and_then(|cause| self.screened(&cause.to_string())))
    }
}
