//! The gateway that OpenClaw's own CLI would call, and the secrets that it would send there.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use runvitals_gateway::connection::endpoint::Endpoint;
use runvitals_gateway::connection::handshake::Credentials;
use serde_json::Value;
use tokio_tungstenite::tungstenite::http::{HeaderMap, HeaderName, HeaderValue};

use super::config::dotted;
use super::paths::named_profile;
use super::secret::{self, OnlyOpenClawCanFetch};
use super::{Env, OpenClawConfig, Paths, is_absent};
use crate::errors;
use crate::gateway::Fingerprint;
use crate::terminal::text;

pub const TOKEN_VAR: &str = "OPENCLAW_GATEWAY_TOKEN";
pub const PASSWORD_VAR: &str = "OPENCLAW_GATEWAY_PASSWORD";
pub const URL_VAR: &str = "OPENCLAW_GATEWAY_URL";
const PORT_VAR: &str = "OPENCLAW_GATEWAY_PORT";
const DEFAULT_PORT: u16 = 18789;
const DEV_PORT: u16 = 19001;
const LOCAL: &str = "/gateway/auth";
const REMOTE: &str = "/gateway/remote";

pub struct ConfiguredGateway {
    pub endpoint: Endpoint,
    pub fingerprint: Option<Fingerprint>,
    /// What to say if nothing answers there.
    pub port_note: Option<String>,
    mode: Mode,
    config: OpenClawConfig,
    paths: Paths,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Local,
    Remote,
    /// `OPENCLAW_GATEWAY_URL` is set in one of OpenClaw's files.
    Overridden,
}

impl ConfiguredGateway {
    /// `None` when there is no trace of an OpenClaw.
    pub fn find(env: &Env) -> Result<Option<Self>> {
        let paths = Paths::find(env);
        let is_named = [TOKEN_VAR, PASSWORD_VAR, PORT_VAR].iter().any(|name| env.get(name).is_some());
        if !paths.is_chosen && !is_named && is_absent(&paths.state_dir) {
            return Ok(None);
        }
        let path = paths.config.display().to_string();
        Self::load(paths, env).with_context(|| text("error-config", &[("path", &path)])).map(Some)
    }

    fn load(paths: Paths, env: &Env) -> Result<Self> {
        let config = OpenClawConfig::load(&paths, env)?;
        let overriding = config.env.get(URL_VAR).filter(|_| env.get(URL_VAR).is_none());
        let (mode, (endpoint, fingerprint), port_note) = if let Some(url) = overriding {
            (Mode::Overridden, (Endpoint::parse(url).context(URL_VAR)?, None), None)
        } else if config.text("/gateway/mode")?.as_deref() == Some("remote") {
            (Mode::Remote, remote_address(&config)?, None)
        } else {
            let (port, note) = local_port(&config, named_profile(env))?;
            (Mode::Local, local_address(port, &config, &paths)?, note)
        };
        Ok(Self { endpoint, fingerprint, port_note, mode, config, paths })
    }

    /// `None` for a gateway on another machine.
    pub fn state_dir(&self) -> Option<PathBuf> {
        (self.mode == Mode::Local).then(|| self.paths.state_dir.clone())
    }

    /// A secret that cannot be had is only noted: a variable or a stored device token may do instead.
    pub fn credentials(&self, notes: &mut Vec<String>) -> Credentials {
        let variables = credentials_in(&self.config.env);
        let (own, other) = match self.mode {
            Mode::Local => (LOCAL, REMOTE),
            Mode::Remote => (REMOTE, LOCAL),
            Mode::Overridden => return variables,
        };
        let mut found = self.section(own, notes).or(variables.clone());
        if self.mode == Mode::Remote {
            found.password = variables.password.or(found.password);
        }
        // The other section may be another gateway's, so it is a last resort, and never covers for a broken reference.
        let has_own =
            ["token", "password"].iter().any(|it| self.config.raw(&format!("{own}/{it}")).is_some());
        if found.is_empty() && !has_own { self.section(other, &mut vec![]) } else { found }
    }

    fn section(&self, section: &str, notes: &mut Vec<String>) -> Credentials {
        let mut read = |field: &str, variable: &str| {
            let pointer = format!("{section}/{field}");
            let error = match secret::resolve(self.config.raw(&pointer)?, &self.config, &self.paths) {
                Ok(secret) => return secret,
                Err(error) => error,
            };
            let is_unused = self.config.raw(&format!("{section}/mode")).is_some_and(|mode| mode != field);
            let is_given = self.config.env.get(variable).is_some();
            if !(is_unused || is_given && error.is::<OnlyOpenClawCanFetch>()) {
                let values =
                    [("error", &*errors::cannot_use(&dotted(&pointer), &error)), ("variable", variable)];
                notes.push(if is_given {
                    text("note-using-variable", &values)
                } else {
                    text("note-set-variable", &values)
                });
            }
            None
        };
        Credentials { token: read("token", TOKEN_VAR), password: read("password", PASSWORD_VAR) }
    }

    /// The headers for a proxy in front of `endpoint`. They belong to `gateway.remote.url`, whatever the mode.
    pub fn edge_headers(&self, endpoint: &Endpoint) -> Result<HeaderMap> {
        let url = self.config.text("/gateway/remote/url").ok().flatten();
        let is_own =
            url.and_then(|url| Endpoint::parse(&url).ok()).is_some_and(|it| it.is_reached_by(endpoint));
        let Some(written) = self.config.raw("/gateway/remote/edgeAuth").filter(|_| is_own) else {
            return Ok(HeaderMap::new());
        };
        ensure!(endpoint.is_encrypted(), text("error-headers-unencrypted", &[]));
        let header = |(name, value): (&String, &Value)| {
            let name: HeaderName = name.parse().ok().with_context(|| text("error-bad-header", &[]))?;
            let value = self.header_value(value).with_context(|| name.to_string())?;
            Ok((name, value))
        };
        written.as_object().with_context(|| text("error-not-an-object", &[]))?.iter().map(header).collect()
    }

    fn header_value(&self, written: &Value) -> Result<HeaderValue> {
        let secret = secret::resolve(written, &self.config, &self.paths)?;
        let value = HeaderValue::try_from(secret.with_context(|| text("error-empty", &[]))?);
        value.ok().filter(|it| it.to_str().is_ok()).with_context(|| text("error-bad-header", &[]))
    }
}

pub fn credentials_in(env: &Env) -> Credentials {
    let variable = |name| env.get(name).map(str::to_owned);
    Credentials { token: variable(TOKEN_VAR), password: variable(PASSWORD_VAR) }
}

fn remote_address(config: &OpenClawConfig) -> Result<(Endpoint, Option<Fingerprint>)> {
    let url = config.text("/gateway/remote/url")?;
    let url = url.with_context(|| text("error-no-remote-url", &[]))?;
    let fingerprint = config.text("/gateway/remote/tlsFingerprint")?.map(|text| text.parse()).transpose();
    Ok((
        Endpoint::parse(&url).context("gateway.remote.url")?,
        fingerprint.map_err(|error| anyhow!("gateway.remote.tlsFingerprint: {error}"))?,
    ))
}

fn local_address(
    port: u16,
    config: &OpenClawConfig,
    paths: &Paths,
) -> Result<(Endpoint, Option<Fingerprint>)> {
    let has_tls = config.text("/gateway/tls/enabled")?.as_deref() == Some("true");
    let certificate = match config.text("/gateway/tls/certPath")? {
        Some(path) => paths.expand(&path),
        None => paths.state_dir.join("gateway/tls/gateway-cert.pem"),
    };
    Ok((
        Endpoint::parse(&format!("{}://127.0.0.1:{port}", if has_tls { "wss" } else { "ws" }))?,
        // The gateway's own certificate is self-signed or made out to another name.
        has_tls.then(|| Fingerprint::of_pem_file(&certificate)).flatten(),
    ))
}

/// With a note, if an older OpenClaw would listen elsewhere. Its port is not tried, since that is the default
/// profile's, and nothing says whose gateway is there until the secret has been sent.
fn local_port(config: &OpenClawConfig, profile: Option<&str>) -> Result<(u16, Option<String>)> {
    if let Some(port) = config.env.get(PORT_VAR).and_then(port_in_variable) {
        return Ok((port, None));
    }
    Ok(match (config.text("/gateway/port")?, profile) {
        (Some(port), _) => {
            (port.parse().ok().with_context(|| text("error-not-a-port", &[])).context("gateway.port")?, None)
        }
        (None, None) => (DEFAULT_PORT, None),
        (None, Some("dev")) => (DEV_PORT, None),
        (None, Some(name)) => {
            let note = text("note-profile-port", &[("port", &DEFAULT_PORT.to_string())]);
            (profile_port(name), Some(note))
        }
    })
}

/// Docker Compose sets it to `host:port`. OpenClaw ignores anything else, such as the URL that Kubernetes puts there.
fn port_in_variable(text: &str) -> Option<u16> {
    let (_, port) = text.split_once("]:").or(text.split_once(':')).unwrap_or(("", text));
    port.parse().ok().filter(|&port| port != 0)
}

/// By the name's 32-bit FNV-1a hash.
fn profile_port(name: &str) -> u16 {
    let hash =
        name.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    20_000 + (hash % 40_000) as u16
}
