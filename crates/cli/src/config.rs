//! The file given to `--config`: named sources, their secrets, and the token for `/metrics`.
//! It is read by hand, since serde's errors repeat values and any value may be a secret.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use runvitals_disk::text_file;
use runvitals_gateway::{Credentials, Endpoint};
use serde_json::{Map, Value};

use crate::gateway::Fingerprint;
use crate::openclaw::Env;

const VERSION: f64 = 1.0;
const SHORTEST_TOKEN: usize = 16;
const SECRET_FORMS: &str = "must be text, { env: \"NAME\" } or { file: \"PATH\" }";

/// Not `Debug`: it holds secrets.
#[derive(Default)]
pub struct Config {
    pub sources: Vec<(String, Place)>,
    metrics_token: Option<Result<String>>,
}

pub enum Place {
    Gateway { endpoint: Endpoint, credentials: Credentials, fingerprint: Option<Fingerprint> },
    Path(PathBuf),
}

struct Reader<'a> {
    /// Where a relative path starts.
    dir: &'a Path,
    env: &'a Env,
}

impl Config {
    pub fn load(path: Option<&Path>, env: &Env) -> Result<Self> {
        let Some(path) = path else { return Ok(Self::default()) };
        let read = || {
            let root = json5::from_str(&text_file::read(path)?).context("it is not valid JSON5")?;
            Reader { dir: path.parent().unwrap_or(path), env }.config(root)
        };
        read().with_context(|| format!("cannot use the config {}", path.display()))
    }

    /// Only `serve` needs it, so the other commands work where it cannot be had.
    pub fn take_metrics_token(&mut self) -> Result<Option<String>> {
        self.metrics_token.take().transpose().context("cannot use the config")
    }
}

impl Reader<'_> {
    fn config(&self, root: Value) -> Result<Config> {
        // Before the keys, which a later version may have more of.
        match root.get("version").and_then(Value::as_f64) {
            Some(VERSION) => {}
            Some(newer) if newer > VERSION => {
                bail!("it is in version {newer}, which needs a newer runvitals")
            }
            _ => bail!("it must be an object with `version: {VERSION}`"),
        }
        let [_, sources, metrics] = fields(root, ["version", "sources", "metrics"])?;
        let listed = match sources {
            None => vec![],
            Some(Value::Array(listed)) if !listed.is_empty() => listed,
            Some(_) => bail!("sources must be a list of at least one source"),
        };
        let source = |(index, value)| self.source(value).with_context(|| format!("sources[{index}]"));
        let sources = listed.into_iter().enumerate().map(source).collect::<Result<_>>()?;
        let [token] = metrics.map_or(Ok([None]), |metrics| fields(metrics, ["token"])).context("metrics")?;
        Ok(Config {
            sources,
            metrics_token: token.map(|token| self.metrics_token(token).context("metrics.token")),
        })
    }

    fn source(&self, value: Value) -> Result<(String, Place)> {
        let [name, url, path, token, password, fingerprint] =
            fields(value, ["name", "url", "path", "token", "password", "tlsFingerprint"])?;
        let name = text(name.context("it has no name")?).context("name")?;
        // A slash joins the name of an export to those of its own sources.
        ensure!(
            !name.contains(|c: char| c.is_control() || c == '/'),
            "name cannot hold a slash or a control character"
        );
        let place = match (url, path) {
            (Some(url), None) => {
                let secret = |value: Option<Value>| value.map(|value| self.secret(value)).transpose();
                let fingerprint = fingerprint.map(|value| Ok::<_, anyhow::Error>(text(value)?.parse()?));
                Place::Gateway {
                    endpoint: text(url).and_then(|url| Ok(Endpoint::parse(&url)?)).context("url")?,
                    credentials: Credentials {
                        token: secret(token).context("token")?,
                        password: secret(password).context("password")?,
                    },
                    fingerprint: fingerprint.transpose().context("tlsFingerprint")?,
                }
            }
            (None, Some(path)) => {
                ensure!(
                    token.or(password).or(fingerprint).is_none(),
                    "a path takes no token, password or tlsFingerprint"
                );
                Place::Path(self.path(path).context("path")?)
            }
            _ => bail!("it needs either a url or a path"),
        };
        Ok((name, place))
    }

    fn metrics_token(&self, value: Value) -> Result<String> {
        let token = self.secret(value)?;
        let is_fit = token.len() >= SHORTEST_TOKEN && token.bytes().all(|byte| byte.is_ascii_graphic());
        ensure!(is_fit, "it must be at least {SHORTEST_TOKEN} characters of ASCII, with no spaces");
        Ok(token)
    }

    /// An error names neither the variable nor the file, in case the secret was put in their place.
    fn secret(&self, value: Value) -> Result<String> {
        if value.is_string() {
            return text(value);
        }
        match fields(value, ["env", "file"]).map_err(|_| anyhow!("it {SECRET_FORMS}"))? {
            [Some(name), None] => {
                self.env.get(&text(name)?).map(str::to_owned).context("its variable is not set")
            }
            [None, Some(path)] => {
                let secret = text_file::read(&self.path(path)?).context("its file cannot be read")?;
                text(secret.into()).context("its file")
            }
            _ => bail!("it {SECRET_FORMS}"),
        }
    }

    fn path(&self, value: Value) -> Result<PathBuf> {
        let path = PathBuf::from(text(value)?);
        let Ok(within_home) = path.strip_prefix("~") else { return Ok(self.dir.join(path)) };
        Ok(etcetera::home_dir()?.join(within_home))
    }
}

/// The values of these keys, in their order. Any other key is refused, so that a misspelt one is not lost.
fn fields<const N: usize>(value: Value, keys: [&str; N]) -> Result<[Option<Value>; N]> {
    let mut object: Map<_, _> = match value {
        Value::Object(object) => object,
        _ => bail!("it must be an object"),
    };
    let values = keys.map(|key| object.remove(key));
    match object.keys().next() {
        Some(unknown) => bail!("`{unknown}` is not one of {}", keys.join(", ")),
        None => Ok(values),
    }
}

fn text(value: Value) -> Result<String> {
    let text = value.as_str().context("it must be text, in quotes")?.trim();
    ensure!(!text.is_empty(), "it is empty");
    Ok(text.to_owned())
}
