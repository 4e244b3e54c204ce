//! Several named sources: from a config file, or from more than one gateway or NanoClaw on the command line.

use std::path::Path;

use anyhow::{Result, ensure};
use runvitals_gateway::Endpoint;

use super::{
    Files, Source, URL_VAR, endpoint, given_secrets, is_url, named_gateway, safe_gateway, sole_gateway,
};
use crate::args::SourceArgs;
use crate::config::Place;
use crate::gateway::Target;
use crate::openclaw::{self, Env};

/// A gateway and a NanoClaw are each a source of their own. All other files are read together as one.
pub fn stands_alone(source: &str) -> bool {
    is_url(source) || runvitals_disk::is_nanoclaw(Path::new(source))
}

pub fn of_args(args: &SourceArgs, env: &Env) -> Result<Source> {
    let (alone, together): (Vec<_>, Vec<_>) = args.sources.iter().cloned().partition(|it| stands_alone(it));
    let gateways = alone.iter().filter(|source| is_url(source)).count();
    ensure!(
        gateways < 2 || args.tls_fingerprint.is_none(),
        "--tls-fingerprint is for one gateway; give each its tlsFingerprint in a --config file"
    );
    let open = |source: &String| match source {
        url if is_url(url) && gateways == 1 => sole_gateway(named_gateway(endpoint(url)?, env), args, env),
        url if is_url(url) => safe_gateway(one_of_many(endpoint(url)?, env), env),
        path => Ok(Source::Files(Files::of_path(path.into()))),
    };
    let files = (!together.is_empty()).then(|| Files::open(&together).map(Source::Files));
    let sources: Vec<_> = alone.iter().map(open).chain(files).collect::<Result<_>>()?;
    distinct(sources.into_iter().map(|source| (source.name(), source)).collect())
}

pub fn of_config(places: Vec<(String, Place)>, env: &Env) -> Result<Source> {
    let open = |(name, place): (String, Place)| {
        let source = match place {
            Place::Path(path) => Source::Files(Files::of_path(path)),
            Place::Gateway { endpoint, credentials, fingerprint } => {
                let found = one_of_many(endpoint, env);
                let has_own = credentials.token.is_some() || credentials.password.is_some();
                let credentials = if has_own { credentials } else { found.credentials };
                safe_gateway(
                    Target { credentials, fingerprint: fingerprint.or(found.fingerprint), ..found },
                    env,
                )?
            }
        };
        Ok((name, source))
    };
    distinct(places.into_iter().map(open).collect::<Result<_>>()?)
}

/// OpenClaw's variables do not say whose secret they hold, so they go only where its own command would send them.
fn one_of_many(endpoint: Endpoint, env: &Env) -> Target {
    let chosen = env.get(URL_VAR).map(|url| Endpoint::parse(url).ok());
    let own = chosen.unwrap_or_else(|| Some(openclaw::configured_gateway(env).ok()??.endpoint));
    if own.is_some_and(|own| own.is_reached_by(&endpoint)) {
        return given_secrets(named_gateway(endpoint, env), env);
    }
    // OpenClaw's config falls back on the same variables, and here they are another gateway's.
    let mut target = named_gateway(endpoint, env);
    target.credentials.token.take_if(|token| env.get(openclaw::TOKEN_VAR) == Some(token));
    target.credentials.password.take_if(|password| env.get(openclaw::PASSWORD_VAR) == Some(password));
    target
}

/// Rows are told apart by their source's name, and a gateway given twice would count each session twice.
fn distinct(sources: Vec<(String, Source)>) -> Result<Source> {
    for (index, (name, source)) in sources.iter().enumerate() {
        for (earlier_name, earlier) in &sources[..index] {
            ensure!(source.name() != earlier.name(), "{} is given twice", source.name());
            ensure!(name != earlier_name, "two sources have the name {name}");
        }
    }
    Ok(Source::Several(sources))
}
