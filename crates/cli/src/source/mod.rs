//! Turns the SOURCE argument into something to read.

mod demo;
mod files;
pub mod follow;
pub mod once;

use anyhow::{Context, Result, bail, ensure};
use runvitals_gateway::{Credentials, Endpoint};

pub use self::demo::demo;
pub use self::files::Files;
use crate::args::SourceArgs;
use crate::gateway::Target;
use crate::openclaw::{self, Env};
use crate::terminal;

/// OpenClaw's own switch for the same case.
const ALLOW_PLAINTEXT: &str = "OPENCLAW_ALLOW_INSECURE_PRIVATE_WS";

pub enum Source {
    Gateway(Target),
    Files(Files),
    Demo,
}

impl Source {
    /// The directories on this machine that may hold its sessions.
    pub fn directories(&self) -> Vec<std::path::PathBuf> {
        match self {
            Self::Gateway(target) => target.state_dir.iter().cloned().collect(),
            Self::Files(files) => files.directories(),
            Self::Demo => vec![],
        }
    }
}

/// `None` only when nothing at all points at an OpenClaw. A source that fails stays an error.
pub fn resolve(args: &SourceArgs, env: &Env) -> Result<Option<Source>> {
    let url = match &args.sources[..] {
        _ if args.demo => return Ok(Some(Source::Demo)),
        [] => env.get("OPENCLAW_GATEWAY_URL"),
        [url] if is_url(url) => Some(url.as_str()),
        several if several.iter().any(|source| is_url(source)) => bail!("a gateway must be the only SOURCE"),
        paths => return Ok(Some(Source::Files(Files::open(paths)?))),
    };
    let target = match url {
        Some(url) => {
            Some(named_gateway(Endpoint::parse(url).context("cannot use that gateway address")?, env))
        }
        None => openclaw::configured_gateway(env)?,
    };
    let Some(mut target) = target else { return Ok(None) };

    let from_env = |name| env.get(name).map(str::to_owned);
    let given =
        Credentials { token: from_env(openclaw::TOKEN_VAR), password: from_env(openclaw::PASSWORD_VAR) };
    target.credentials.token = given.token.or(target.credentials.token);
    target.credentials.password = given.password.or(target.credentials.password);
    target.fingerprint = args.tls_fingerprint.or(target.fingerprint);
    ensure!(
        !target.endpoint.is_exposed() || env.get(ALLOW_PLAINTEXT) == Some("1"),
        "{} would carry the gateway's secret over the internet unencrypted; use wss:// or an SSH tunnel, \
         or set {ALLOW_PLAINTEXT}=1 if that name is on a private network",
        target.endpoint
    );
    Ok(Some(Source::Gateway(target)))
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
