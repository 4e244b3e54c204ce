//! A secret in OpenClaw's config: text, `$NAME`, or a reference to where it is kept.
//! No error names a variable, a file or an id, in case it is the secret itself.

use std::fmt;

use anyhow::{Context, Result, anyhow, bail, ensure};
use runvitals_disk::text_file;
use serde_json::Value;

use super::env::is_variable_name;
use super::{OpenClawConfig, Paths};

const UNSET: &str = "it refers to a variable that is not set";

/// We run no program that a config names, and do not open OpenClaw's store of secrets.
#[derive(Debug)]
pub struct OnlyOpenClawCanFetch(&'static str);

impl fmt::Display for OnlyOpenClawCanFetch {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "only OpenClaw can follow a reference with source \"{}\"", self.0)
    }
}

/// `None` if it is blank.
pub fn resolve(written: &Value, config: &OpenClawConfig, paths: &Paths) -> Result<Option<String>> {
    let variable = |name: &str| config.env.get(name).map(str::to_owned).context(UNSET);
    let id = written["id"].as_str().unwrap_or_default();
    let secret = match (written.as_str().map(str::trim), written["source"].as_str()) {
        (Some(text), _) => match text.strip_prefix('$') {
            Some(name) if is_variable_name(name) && !name.starts_with('_') => variable(name)?,
            _ => config.env.substitute(text).map_err(|_| anyhow!(UNSET))?,
        },
        (_, Some("env")) => variable(id)?,
        (_, Some("file")) => from_file(written["provider"].as_str(), id, config, paths)?,
        (_, Some("exec")) => bail!(OnlyOpenClawCanFetch("exec")),
        (_, Some("store")) => bail!(OnlyOpenClawCanFetch("store")),
        _ => bail!("it is neither text nor a reference to a secret"),
    };
    Ok(Some(secret.trim().to_owned()).filter(|secret| !secret.is_empty()))
}

/// A provider's file is one secret, or JSON in which `id` is a pointer.
fn from_file(provider: Option<&str>, id: &str, config: &OpenClawConfig, paths: &Paths) -> Result<String> {
    let name = provider.or_else(|| config.raw("/secrets/defaults/file")?.as_str()).unwrap_or("default");
    let provider = config.raw("/secrets/providers").map(|all| &all[name]).filter(|it| it["source"] == "file");
    let provider = provider.context("its provider is not a file in secrets.providers")?;
    let path = config.env.substitute(provider["path"].as_str().unwrap_or_default());
    let path = paths.expand(path.map_err(|_| anyhow!(UNSET))?.trim());
    ensure!(path.is_file(), "its provider's path is not a file");
    let text = text_file::read(&path).context("its provider's file cannot be read")?;
    if provider["mode"] == "singleValue" {
        ensure!(!text.trim().is_empty(), "its provider's file is empty");
        return Ok(text);
    }
    let all: Value = serde_json::from_str(&text).context("its provider's file is not JSON")?;
    all.pointer(id)
        .and_then(Value::as_str)
        .map(str::to_owned)
        .context("its provider's file has no text at its id")
}
