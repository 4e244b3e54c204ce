//! Turns the SOURCE argument into something to read.

mod commanders;
mod demo;
mod files;
pub mod follow;
pub mod once;
mod several;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use runvitals_gateway::{Credentials, Endpoint};

pub use self::commanders::Commanders;
pub use self::demo::demo;
pub use self::files::Files;
use crate::args::SourceArgs;
use crate::config::Config;
use crate::gateway::Target;
use crate::openclaw::{self, Env};
use crate::terminal;

/// OpenClaw's own switch for the same case.
const ALLOW_PLAINTEXT: &str = "OPENCLAW_ALLOW_INSECURE_PRIVATE_WS";
const URL_VAR: &str = "OPENCLAW_GATEWAY_URL";

pub enum Source {
    Gateway(Target),
    Files(Files),
    Demo,
    /// Gateways and files, each under its name.
    Several(Vec<(String, Source)>),
}

impl Source {
    /// The directories on this machine that may hold its sessions.
    pub fn directories(&self) -> Vec<PathBuf> {
        match self {
            Self::Gateway(target) => target.state_dir.iter().cloned().collect(),
            Self::Files(files) => files.directories(),
            Self::Demo => vec![],
            Self::Several(sources) => sources.iter().flat_map(|(_, source)| source.directories()).collect(),
        }
    }

    /// Holds no secret.
    pub fn name(&self) -> String {
        match self {
            Self::Gateway(target) => target.endpoint.to_string(),
            Self::Files(files) => files.name(),
            Self::Demo => "demo".to_owned(),
            Self::Several(sources) => sources.iter().map(|(name, _)| &**name).collect::<Vec<_>>().join(", "),
        }
    }
}

/// `None` only when nothing at all points at an OpenClaw. A source that fails stays an error.
pub fn resolve(args: &SourceArgs, config: Config, env: &Env) -> Result<Option<Source>> {
    if !config.sources.is_empty() {
        ensure!(
            args.sources.is_empty() && !args.demo && args.tls_fingerprint.is_none(),
            "the config names the sources, so there can be no SOURCE, --demo or --tls-fingerprint"
        );
        return several::of_config(config.sources, env).map(Some);
    }
    let url = match &args.sources[..] {
        _ if args.demo => return Ok(Some(Source::Demo)),
        [] => env.get(URL_VAR),
        [url] if is_url(url) => Some(url.as_str()),
        mixed @ [_, _, ..] if mixed.iter().any(|source| several::stands_alone(source)) => {
            return several::of_args(args, env).map(Some);
        }
        paths => return Ok(Some(Source::Files(Files::open(paths)?))),
    };
    let target = match url {
        Some(url) => Some(named_gateway(endpoint(url)?, env)),
        None => openclaw::configured_gateway(env)?,
    };
    target.map(|target| sole_gateway(target, args, env)).transpose()
}

fn endpoint(url: &str) -> Result<Endpoint> {
    Endpoint::parse(url).context("cannot use that gateway address")
}

/// With one gateway there is no doubt what the variables and options are meant for.
fn sole_gateway(target: Target, args: &SourceArgs, env: &Env) -> Result<Source> {
    let fingerprint = args.tls_fingerprint.or(target.fingerprint);
    safe_gateway(Target { fingerprint, ..given_secrets(target, env) }, env)
}

fn given_secrets(mut target: Target, env: &Env) -> Target {
    let from_env = |name| env.get(name).map(str::to_owned);
    let given =
        Credentials { token: from_env(openclaw::TOKEN_VAR), password: from_env(openclaw::PASSWORD_VAR) };
    target.credentials.token = given.token.or(target.credentials.token);
    target.credentials.password = given.password.or(target.credentials.password);
    target
}

fn safe_gateway(target: Target, env: &Env) -> Result<Source> {
    ensure!(
        !target.endpoint.is_exposed() || env.get(ALLOW_PLAINTEXT) == Some("1"),
        "{} would carry the gateway's secret over the internet unencrypted; use wss:// or an SSH tunnel, \
         or set {ALLOW_PLAINTEXT}=1 if that name is on a private network",
        target.endpoint
    );
    Ok(Source::Gateway(target))
}

/// `host:port` counts too, unless a file has that name.
fn is_url(source: &str) -> bool {
    let has_port = source.rsplit_once(':').is_some_and(|(_, port)| port.parse::<u16>().is_ok());
    source.contains("://") || (has_port && !std::path::Path::new(source).exists())
}

/// The config's secret goes only to the config's own gateway.
fn named_gateway(endpoint: Endpoint, env: &Env) -> Target {
    let configured = openclaw::configured_gateway(env).unwrap_or_else(|error| {
        terminal::say(&format!("note: not using OpenClaw's config: {error:#}"));
        None
    });
    match configured.filter(|configured| configured.endpoint.is_reached_by(&endpoint)) {
        Some(configured) => Target { endpoint, state_dir: None, ..configured },
        None => Target { endpoint, credentials: Credentials::default(), fingerprint: None, state_dir: None },
    }
}

#[cfg(test)]
mod tests;
