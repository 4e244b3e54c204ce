//! The file given to `--config`: named sources, their secrets, limits, mutes, and the sections for `serve`.
//! No error repeats a value, since any may be a secret.

mod fault;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use runvitals_disk::text_file;
use runvitals_gateway::connection::endpoint::Endpoint;
use runvitals_gateway::connection::handshake::Credentials;
use runvitals_status::report::Mute;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;

use crate::args::SourceArgs;
use crate::gateway::Fingerprint;
use crate::limits::LimitArgs;
use crate::openclaw::Env;
use crate::terminal::text;
use crate::{errors, own_paths};

const VERSION: f64 = 1.0;
const SHORTEST_TOKEN: usize = 16;

/// Not `Debug`: it holds secrets.
#[derive(Default)]
pub struct Config {
    pub sources: Vec<(String, SourceConfig)>,
    pub limits: LimitArgs,
    pub mutes: Vec<Mute>,
    metrics_token: Option<Result<String>>,
    pub serve: ConfigSection,
    pub history: ConfigSection,
    pub alerts: ConfigSection,
    pub heartbeat: ConfigSection,
}

/// A key that only some commands need. They decode it, so that a fault in it stops no other.
#[derive(Clone, Default)]
pub struct ConfigSection {
    value: Option<Value>,
    /// Where a relative path starts.
    dir: PathBuf,
}

pub enum SourceConfig {
    Gateway { endpoint: Endpoint, secrets: OwnSecrets, fingerprint: Option<Fingerprint> },
    Path(PathBuf),
}

/// Those that the config gives to one gateway.
#[derive(Default)]
pub struct OwnSecrets {
    token: Option<Secret>,
    password: Option<Secret>,
}

pub struct Secret {
    at_launch: String,
    /// Not a pipe, which can be read only once.
    file: Option<PathBuf>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ConfigFile {
    #[serde(rename = "version")]
    _version: IgnoredAny,
    sources: Option<Vec<SourceEntry>>,
    #[serde(default)]
    limits: LimitArgs,
    #[serde(default)]
    mute: Vec<MuteEntry>,
    metrics: Option<MetricsEntry>,
    serve: Option<Value>,
    history: Option<Value>,
    alerts: Option<Value>,
    heartbeat: Option<Value>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase", expecting = "an object")]
struct SourceEntry {
    name: String,
    url: Option<String>,
    path: Option<String>,
    token: Option<SecretEntry>,
    password: Option<SecretEntry>,
    tls_fingerprint: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object")]
struct MetricsEntry {
    /// Decoded apart, since a fault in it must stop only `serve`.
    token: Option<Value>,
}

#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields, expecting = "a secret")]
pub enum SecretEntry {
    Text(String),
    Env { env: String },
    File { file: String },
}

#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields, expecting = "a mute")]
enum MuteEntry {
    Agent { agent: String },
    Job { job: String },
    Key { key: String },
}

impl From<MuteEntry> for Mute {
    fn from(entry: MuteEntry) -> Self {
        match entry {
            MuteEntry::Agent { agent } => Self::Agent(agent.trim().to_owned()),
            MuteEntry::Job { job } => Self::Job(job.trim().to_owned()),
            MuteEntry::Key { key } => Self::Key(key.trim().to_owned()),
        }
    }
}

/// Turns what the file says into what it refers to.
pub struct Resolver<'a> {
    /// Where a relative path starts.
    dir: &'a Path,
    env: &'a Env,
}

impl Config {
    /// With no `path`, the default config, if there is one.
    pub fn load(path: Option<&Path>, env: &Env) -> Result<Self> {
        let default = own_paths::default_config().ok().filter(|path| path.exists());
        let Some(path) = path.or(default.as_deref()) else { return Ok(Self::default()) };
        let read = || {
            let root: Value =
                json5::from_str(&text_file::read(path)?).with_context(|| text("error-not-json5", &[]))?;
            // Before the keys, which a later version may have more of.
            match root.get("version").and_then(Value::as_f64) {
                Some(VERSION) => Resolver { dir: path.parent().unwrap_or(path), env }.config(decode(root)?),
                Some(newer) if newer > VERSION => bail!(errors::newer_version(&newer)),
                _ => bail!(text("error-no-version", &[("version", &VERSION.to_string())])),
            }
        };
        read().with_context(|| text("error-config", &[("path", &path.to_string_lossy())]))
    }

    /// Sources on the command line take the place of those in the default config.
    pub fn of_args(args: &SourceArgs, env: &Env) -> Result<Self> {
        let mut config = Self::load(args.config.as_deref(), env)?;
        if args.config.is_none() && (args.demo || !args.sources.is_empty()) {
            config.sources.clear();
        }
        Ok(config)
    }

    /// Only `serve` needs it, so the other commands work where it cannot be had.
    pub fn take_metrics_token(&mut self) -> Result<Option<String>> {
        self.metrics_token
            .take()
            .transpose()
            .with_context(|| text("error-cannot-use", &[("name", "metrics.token")]))
    }
}

impl ConfigSection {
    /// `None` if the config lacks the key.
    pub fn decode<T: DeserializeOwned>(&self) -> Result<Option<T>> {
        self.value.clone().map(decode).transpose()
    }

    pub fn resolver<'a>(&'a self, env: &'a Env) -> Resolver<'a> {
        Resolver { dir: &self.dir, env }
    }
}

impl Secret {
    /// As it is now: a file is read again, so that it can be changed with no restart.
    pub fn read(&self) -> Result<String> {
        self.file.as_deref().map_or_else(|| Ok(self.at_launch.clone()), secret_in)
    }
}

impl OwnSecrets {
    /// As they are now. `None` if the config gives none.
    pub fn read(&self) -> Option<Credentials> {
        let read = |secret: &Option<Secret>| secret.as_ref()?.read().ok();
        let has_any = self.token.is_some() || self.password.is_some();
        has_any.then(|| Credentials { token: read(&self.token), password: read(&self.password) })
    }
}

impl Resolver<'_> {
    fn config(&self, file: ConfigFile) -> Result<Config> {
        let ConfigFile { sources, limits, mute, metrics, serve, history, alerts, heartbeat, .. } = file;
        let section = |value| ConfigSection { value, dir: self.dir.to_owned() };
        ensure!(!sources.as_ref().is_some_and(Vec::is_empty), "sources: {}", text("error-no-sources", &[]));
        let source = |(index, entry)| self.source(entry).with_context(|| format!("sources[{index}]"));
        let token = metrics.and_then(|metrics| metrics.token);
        Ok(Config {
            sources: sources.into_iter().flatten().enumerate().map(source).collect::<Result<_>>()?,
            limits,
            mutes: mute.into_iter().map(Mute::from).collect(),
            metrics_token: token.map(|token| self.metrics_token(token)),
            serve: section(serve),
            history: section(history),
            alerts: section(alerts),
            heartbeat: section(heartbeat),
        })
    }

    fn source(&self, entry: SourceEntry) -> Result<(String, SourceConfig)> {
        let SourceEntry { name, url, path, token, password, tls_fingerprint } = entry;
        let name = trimmed(&name).context("name")?;
        // A slash joins the name of an export to those of its own sources.
        ensure!(
            !name.contains(|c: char| c.is_control() || c == '/'),
            "name: {}",
            text("error-bad-name", &[])
        );
        let source = match (url, path) {
            (Some(url), None) => {
                let secret = |entry: Option<SecretEntry>| entry.map(|entry| self.secret(entry)).transpose();
                let fingerprint = tls_fingerprint.map(|text| text.parse()).transpose();
                SourceConfig::Gateway {
                    endpoint: Endpoint::parse(&url).context("url")?,
                    secrets: OwnSecrets {
                        token: secret(token).context("token")?,
                        password: secret(password).context("password")?,
                    },
                    fingerprint: fingerprint.map_err(|error| anyhow!("tlsFingerprint: {error}"))?,
                }
            }
            (None, Some(path)) => {
                ensure!(
                    token.or(password).is_none() && tls_fingerprint.is_none(),
                    text("error-path-with-secret", &[])
                );
                // A path is shown wherever its source is.
                let is_link = path.contains("://") || Endpoint::names_a_secret(&path);
                let path = self.path(&path).context("path")?;
                ensure!(!is_link || path.exists(), "path: {}", text("error-url-in-path", &[]));
                SourceConfig::Path(path)
            }
            _ => bail!(text("error-url-or-path", &[])),
        };
        Ok((name, source))
    }

    fn metrics_token(&self, value: Value) -> Result<String> {
        let token = self.secret(decode(value)?)?.at_launch;
        let is_fit = token.len() >= SHORTEST_TOKEN && token.bytes().all(|byte| byte.is_ascii_graphic());
        ensure!(is_fit, text("error-weak-token", &[("length", &SHORTEST_TOKEN.to_string())]));
        Ok(token)
    }

    /// An error names neither the variable nor the file, in case the secret was put in their place.
    pub fn secret(&self, entry: SecretEntry) -> Result<Secret> {
        let fixed = |text| Ok(Secret { at_launch: trimmed(text)?, file: None });
        match &entry {
            SecretEntry::Text(text) => fixed(text),
            SecretEntry::Env { env } => {
                fixed(self.env.get(env.trim()).with_context(|| text("error-variable-unset", &[]))?)
            }
            SecretEntry::File { file } => {
                let file = self.path(file)?;
                Ok(Secret { at_launch: secret_in(&file)?, file: file.is_file().then_some(file) })
            }
        }
    }

    pub fn path(&self, text: &str) -> Result<PathBuf> {
        let path = PathBuf::from(trimmed(text)?);
        let Ok(within_home) = path.strip_prefix("~") else { return Ok(self.dir.join(path)) };
        Ok(etcetera::home_dir()?.join(within_home))
    }
}

fn decode<T: DeserializeOwned>(value: Value) -> Result<T> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        let fault = anyhow!(fault::reworded(&error.inner().to_string()));
        if error.path().iter().len() == 0 { fault } else { fault.context(error.path().to_string()) }
    })
}

fn secret_in(file: &Path) -> Result<String> {
    let secret = text_file::read(file).map_err(Into::into).and_then(|content| trimmed(&content));
    secret.with_context(|| text("error-secret-file", &[]))
}

fn trimmed(value: &str) -> Result<String> {
    ensure!(!value.trim().is_empty(), text("error-empty", &[]));
    Ok(value.trim().to_owned())
}
