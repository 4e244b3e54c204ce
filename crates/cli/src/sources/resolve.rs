//! Turns the SOURCE argument into something to read.

use anyhow::{Result, ensure};
use runvitals_gateway::connection::endpoint::Endpoint;

use super::files::FileSet;
use super::target::{self, Among};
use super::{Demo, Source, several};
use crate::args::SourceArgs;
use crate::config::{Config, OwnSecrets};
use crate::gateway::{Fingerprint, Target};
use crate::openclaw::{Env, URL_VAR};
use crate::terminal::text;

/// OpenClaw's own switch for the same case.
pub(super) const ALLOW_PLAINTEXT: &str = "OPENCLAW_ALLOW_INSECURE_PRIVATE_WS";

/// `None` only when nothing at all points at an OpenClaw. A source that fails stays an error.
pub fn resolve(args: &SourceArgs, config: Config, env: &Env) -> Result<Option<Box<dyn Source>>> {
    if !config.sources.is_empty() {
        ensure!(
            args.sources.is_empty() && !args.demo && args.tls_fingerprint.is_none(),
            text("error-sources-in-config", &[])
        );
        return several::of_config(config.sources, env).map(Some);
    }
    let url = match &args.sources[..] {
        _ if args.demo => return Ok(Some(Box::new(Demo))),
        [] => env.get(URL_VAR),
        [url] if is_url(url) => Some(url.as_str()),
        mixed @ [_, _, ..] if mixed.iter().any(|source| several::stands_alone(source)) => {
            return several::of_args(args, env).map(Some);
        }
        paths => return Ok(Some(Box::new(FileSet::open(paths)?))),
    };
    let target = match url {
        Some(url) => Some(target::named(endpoint(url)?, Among::Alone, OwnSecrets::default(), env)),
        None => target::configured(env)?,
    };
    target.map(|target| safe_gateway(target, args.tls_fingerprint, env)).transpose()
}

pub(super) fn endpoint(url: &str) -> Result<Endpoint> {
    Ok(Endpoint::parse(url)?)
}

/// `fingerprint` comes before the one in OpenClaw's config.
pub(super) fn safe_gateway(
    target: Target,
    fingerprint: Option<Fingerprint>,
    env: &Env,
) -> Result<Box<dyn Source>> {
    ensure!(
        !target.endpoint.is_exposed() || env.get(ALLOW_PLAINTEXT) == Some("1"),
        text(
            "error-unencrypted",
            &[("address", &target.endpoint.to_string()), ("variable", ALLOW_PLAINTEXT)]
        )
    );
    Ok(Box::new(Target { fingerprint: fingerprint.or(target.fingerprint), ..target }))
}

/// `host:port` counts too, whatever follows it, unless a file has that name.
pub fn is_url(source: &str) -> bool {
    let authority = source.split(['/', '?', '#']).next().unwrap_or_default().trim();
    let has_port = authority.rsplit_once(':').is_some_and(|(_, port)| port.parse::<u16>().is_ok());
    source.contains("://") || (has_port && !std::path::Path::new(source).exists())
}
