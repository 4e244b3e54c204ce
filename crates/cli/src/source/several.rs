//! Several named sources: from a config file, or from more than one gateway or NanoClaw on the command line.

use std::path::Path;

use anyhow::{Result, ensure};

use super::target::{self, Among};
use super::{Files, Source, endpoint, is_url, safe_gateway};
use crate::args::SourceArgs;
use crate::config::{OwnSecrets, SourceConfig};
use crate::openclaw::Env;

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
    let among = if gateways == 1 { Among::Alone } else { Among::Others };
    let open = |source: &String| match source {
        url if is_url(url) => {
            let target = target::named(endpoint(url)?, among, OwnSecrets::default(), env);
            safe_gateway(target, args.tls_fingerprint, env)
        }
        path => Ok(Source::Files(Files::of_path(path.into()))),
    };
    let files = (!together.is_empty()).then(|| Files::open(&together).map(Source::Files));
    let sources: Vec<_> = alone.iter().map(open).chain(files).collect::<Result<_>>()?;
    distinct(sources.into_iter().map(|source| (source.name(), source)).collect())
}

pub fn of_config(sources: Vec<(String, SourceConfig)>, env: &Env) -> Result<Source> {
    let open = |(name, source)| {
        let source = match source {
            SourceConfig::Path(path) => Source::Files(Files::of_path(path)),
            SourceConfig::Gateway { endpoint, secrets, fingerprint } => {
                safe_gateway(target::named(endpoint, Among::Others, secrets, env), fingerprint, env)?
            }
        };
        Ok((name, source))
    };
    distinct(sources.into_iter().map(open).collect::<Result<_>>()?)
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
