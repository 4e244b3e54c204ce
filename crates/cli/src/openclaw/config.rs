//! Reads `openclaw.json`: JSON5, with `$include` and `${NAME}`. No error repeats a value.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use runvitals_disk::text_file;
use serde_json::{Map, Value};

use super::{Env, Paths, dotenv, is_absent};
use crate::errors;

const INCLUDE: &str = "$include";
const DEEPEST_INCLUDE: usize = 10;

pub struct OpenClawConfig {
    root: Value,
    /// The process's variables, then those of its `.env` files, then the config's own.
    pub env: Env,
}

impl OpenClawConfig {
    pub fn load(paths: &Paths, env: &Env) -> Result<Self> {
        // A gateway can run with no config file.
        let is_named = env.get("OPENCLAW_CONFIG_PATH").is_some_and(|path| paths.expand(path) == paths.config);
        let is_expected = !is_absent(&paths.config) || is_named;
        let root = if is_expected { read(&paths.config, 0)? } else { Map::new().into() };
        ensure!(root.is_object(), errors::error("error-not-an-object", &[]));

        // As in OpenClaw, a pipe is passed over: opening one can block.
        let dotenvs = paths.env_files().filter(|path| path.is_file()).flat_map(|path| text_file::read(&path));
        let inline =
            ["/env/vars", "/env"].into_iter().filter_map(|at| root.pointer(at)?.as_object()).flatten();
        let env = env
            .clone()
            .or(dotenvs.flat_map(|text| dotenv::variables(&text)))
            .or(inline.filter_map(|(name, value)| Some((name.clone(), value.as_str()?.to_owned()))));
        Ok(Self { root, env })
    }

    /// A scalar setting, as text.
    pub fn text(&self, pointer: &str) -> Result<Option<String>> {
        let name = dotted(pointer);
        let text = match self.root.pointer(pointer) {
            None | Some(Value::Null) => return Ok(None),
            Some(Value::String(text)) => self
                .env
                .substitute(text)
                .map_err(|unset| errors::error("error-needs-variable", &[("variable", &unset)]))
                .context(name)?,
            Some(Value::Object(_) | Value::Array(_)) => {
                return Err(errors::error("error-not-single", &[])).context(name);
            }
            // As JavaScript writes it, so that 18789.0 is a port too.
            Some(Value::Number(number)) => number.as_f64().unwrap_or_default().to_string(),
            Some(scalar) => scalar.to_string(),
        };
        Ok(Some(text.trim().to_owned()).filter(|text| !text.is_empty()))
    }

    /// From the roster of either version.
    pub fn agent_ids(&self) -> impl Iterator<Item = String> {
        let entries = self.root.pointer("/agents/entries").and_then(Value::as_object).into_iter().flatten();
        let list = self.root.pointer("/agents/list").and_then(Value::as_array).into_iter().flatten();
        let ids = entries.map(|(id, _)| id.as_str()).chain(list.filter_map(|agent| agent["id"].as_str()));
        let is_plain = |id: &&str| id.chars().all(|it| it.is_ascii_alphanumeric() || matches!(it, '-' | '_'));
        ids.map(str::trim).filter(is_plain).map(str::to_ascii_lowercase)
    }

    /// A setting as it is written.
    pub fn raw(&self, pointer: &str) -> Option<&Value> {
        self.root.pointer(pointer).filter(|value| !value.is_null())
    }
}

pub fn dotted(pointer: &str) -> String {
    pointer.trim_start_matches('/').replace('/', ".")
}

fn read(path: &Path, depth: usize) -> Result<Value> {
    ensure!(depth <= DEEPEST_INCLUDE, errors::error("error-includes", &[]));
    let value = json5::from_str(&text_file::read(path)?)
        .map_err(|cause| errors::error("error-not-json5", &[]).because(cause))?;
    with_includes(value, path.parent().unwrap_or(path), depth)
}

/// Included files are merged in order, and the keys beside `$include` override them. Arrays are joined.
fn with_includes(value: Value, dir: &Path, depth: usize) -> Result<Value> {
    let mut fields = match value {
        Value::Object(fields) => fields,
        Value::Array(items) => {
            return items.into_iter().map(|item| with_includes(item, dir, depth)).collect();
        }
        scalar => return Ok(scalar),
    };
    let includes = match fields.remove(INCLUDE) {
        Some(Value::Array(includes)) => includes,
        one => one.into_iter().collect(),
    };
    let mut merged = Value::Object(Map::new());
    for include in includes {
        let name = include.as_str().ok_or_else(|| errors::error("error-not-text", &[])).context(INCLUDE)?;
        merge(&mut merged, read(&dir.join(name), depth + 1).with_context(|| name.to_owned())?);
    }
    for (key, field) in fields {
        merge(&mut merged, Value::from_iter([(key, with_includes(field, dir, depth)?)]));
    }
    Ok(merged)
}

fn merge(base: &mut Value, overriding: Value) {
    match (base, overriding) {
        (Value::Object(base), Value::Object(fields)) => {
            fields.into_iter().for_each(|(key, field)| merge(base.entry(key).or_insert(Value::Null), field));
        }
        (Value::Array(base), Value::Array(items)) => base.extend(items),
        (base, overriding) => *base = overriding,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrays_are_joined_across_includes_and_can_hold_one() {
        let dir = tempfile::TempDir::new().unwrap();
        let files = [
            ("openclaw.json", "{agents: {$include: ['a', 'b'], list: [{$include: 'c'}]}}"),
            ("a", "{list: [{id: 'a'}]}"),
            ("b", "{list: {$include: 'list'}}"),
            ("list", "[{id: 'b'}]"),
            ("c", "{id: 'c'}"),
        ];
        for (name, text) in files {
            std::fs::write(dir.path().join(name), text).unwrap();
        }
        let config =
            OpenClawConfig::load(&Paths::of_state(dir.path(), &Env::default()), &Env::default()).unwrap();
        assert_eq!(config.agent_ids().collect::<Vec<_>>(), ["a", "b", "c"]);
    }
}
