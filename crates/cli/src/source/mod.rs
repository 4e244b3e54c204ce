//! Turns the SOURCE argument into something to read.

mod commanders;
mod demo;
mod files;
pub mod follow;
pub mod once;
mod several;
mod target;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use runvitals_gateway::connection::endpoint::Endpoint;

pub use self::commanders::Commanders;
pub use self::demo::demo;
pub use self::files::Files;
use self::target::Among;
use crate::args::SourceArgs;
use crate::config::{Config, OwnSecrets};
use crate::gateway::{Fingerprint, Target};
use crate::openclaw::{Env, URL_VAR};

/// OpenClaw's own switch for the same case.
const ALLOW_PLAINTEXT: &str = "OPENCLAW_ALLOW_INSECURE_PRIVATE_WS";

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
            Self::Gateway(target) => target.storage_dir.iter().cloned().collect(),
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
        Some(url) => Some(target::named(endpoint(url)?, Among::Alone, OwnSecrets::default(), env)),
        None => target::configured(env)?,
    };
    target.map(|target| safe_gateway(target, args.tls_fingerprint, env)).transpose()
}

fn endpoint(url: &str) -> Result<Endpoint> {
    Endpoint::parse(url).context("cannot use that gateway address")
}

/// `fingerprint` comes before the one in OpenClaw's config.
fn safe_gateway(target: Target, fingerprint: Option<Fingerprint>, env: &Env) -> Result<Source> {
    ensure!(
        !target.endpoint.is_exposed() || env.get(ALLOW_PLAINTEXT) == Some("1"),
        "{} would carry the gateway's secret over the internet unencrypted; use wss:// or an SSH tunnel, \
         or set {ALLOW_PLAINTEXT}=1 if that name is on a private network",
        target.endpoint
    );
    Ok(Source::Gateway(Target { fingerprint: fingerprint.or(target.fingerprint), ..target }))
}

/// `host:port` counts too, whatever follows it, unless a file has that name.
pub fn is_url(source: &str) -> bool {
    let authority = source.split(['/', '?', '#']).next().unwrap_or_default().trim();
    let has_port = authority.rsplit_once(':').is_some_and(|(_, port)| port.parse::<u16>().is_ok());
    source.contains("://") || (has_port && !std::path::Path::new(source).exists())
}

#[cfg(test)]
mod tests;
