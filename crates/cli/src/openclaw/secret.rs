//! A secret in OpenClaw's config: text, `$NAME`, or a reference to where it is kept.
//! No error names a variable, a file or an id, in case it is the secret itself.

use std::fmt;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use runvitals_disk::text_file;
use serde_json::Value;

use super::env::is_variable_name;
use super::{OpenClawConfig, Paths};
use crate::terminal;

/// We run no program that a config names, and do not open OpenClaw's store of secrets.
#[derive(Debug)]
pub struct OnlyOpenClawCanFetch(&'static str);

impl fmt::Display for OnlyOpenClawCanFetch {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&terminal::text("error-only-openclaw", &[("source", self.0)]))
    }
}

/// `None` if it is blank.
pub fn resolve(written: &Value, config: &OpenClawConfig, paths: &Paths) -> Result<Option<String>> {
    let variable = |name: &str| config.env.get(name).map(str::to_owned).ok_or_else(unset);
    let id = written["id"].as_str().unwrap_or_default();
    let secret = match (written.as_str().map(str::trim), written["source"].as_str()) {
        (Some(text), _) => match text.strip_prefix('$') {
            Some(name) if is_variable_name(name) && !name.starts_with('_') => variable(name)?,
            _ => config.env.substitute(text).map_err(|_| unset())?,
        },
        (_, Some("env")) => variable(id)?,
        (_, Some("file")) => from_file(written["provider"].as_str(), id, config, paths)?,
        (_, Some("exec")) => bail!(OnlyOpenClawCanFetch("exec")),
        (_, Some("store")) => bail!(OnlyOpenClawCanFetch("store")),
        _ => bail!(terminal::text("error-not-a-reference", &[])),
    };
    Ok(Some(secret.trim().to_owned()).filter(|secret| !secret.is_empty()))
}

/// A provider's file is one secret, or JSON in which `id` is a pointer.
fn from_file(provider: Option<&str>, id: &str, config: &OpenClawConfig, paths: &Paths) -> Result<String> {
    let name = provider.or_else(|| config.raw("/secrets/defaults/file")?.as_str()).unwrap_or("default");
    let provider = config.raw("/secrets/providers").map(|all| &all[name]).filter(|it| it["source"] == "file");
    let provider = provider.with_context(|| terminal::text("error-no-provider", &[]))?;
    let path = config.env.substitute(provider["path"].as_str().unwrap_or_default());
    let path = paths.expand(path.map_err(|_| unset())?.trim());
    let secret = secret_in(&path, (provider["mode"] != "singleValue").then_some(id));
    secret
        .with_context(|| terminal::text("error-secret-file", &[]))?
        .with_context(|| terminal::text("error-no-secret-at-id", &[]))
}

/// The whole file or, with a `pointer`, the text at that place in its JSON.
fn secret_in(path: &Path, pointer: Option<&str>) -> Result<Option<String>> {
    ensure!(path.is_file(), terminal::text("error-not-a-file", &[]));
    let text = text_file::read(path)?;
    ensure!(!text.trim().is_empty(), terminal::text("error-empty", &[]));
    let Some(pointer) = pointer else { return Ok(Some(text)) };
    let all: Value = serde_json::from_str(&text).context("JSON")?;
    Ok(all.pointer(pointer).and_then(Value::as_str).map(str::to_owned))
}

fn unset() -> anyhow::Error {
    anyhow!(terminal::text("error-variable-unset", &[]))
}
