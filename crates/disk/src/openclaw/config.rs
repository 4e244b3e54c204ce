//! What `openclaw.json` says of where things are, and of the scheduler. It holds secrets, so no error repeats any of it.

use std::path::Path;

use serde_json::Value;

use super::layout::exists;
use crate::{Error, text_file};

pub(super) const CONFIG: &str = "openclaw.json";
const DEEPEST_INCLUDE: usize = 10;

/// `session.store` or `cron.store`, if it is set.
pub(super) fn store(config: &Path, section: &str) -> Result<Option<String>, Error> {
    let store = optional_setting(config, &[section, "store"])?;
    Ok(store.as_ref().and_then(Value::as_str).map(str::trim).filter(|it| !it.is_empty()).map(str::to_owned))
}

pub(super) fn is_scheduler_on(config: &Path) -> Result<bool, Error> {
    Ok(optional_setting(config, &["cron", "enabled"])? != Some(Value::Bool(false)))
}

fn optional_setting(config: &Path, keys: &[&str]) -> Result<Option<Value>, Error> {
    if exists(config)? { setting(config, keys, 0) } else { Ok(None) }
}

fn setting(file: &Path, keys: &[&str], depth: usize) -> Result<Option<Value>, Error> {
    let root = json5::from_str(&text_file::read(file)?).ok().filter(|_| depth <= DEEPEST_INCLUDE);
    look_up(&root.ok_or(Error::UnreadableConfig)?, keys, file, depth)
}

/// A key beside an `$include` overrides it, and a later file overrides an earlier one.
fn look_up(value: &Value, keys: &[&str], file: &Path, depth: usize) -> Result<Option<Value>, Error> {
    let Some((key, rest)) = keys.split_first() else { return Ok(Some(value.clone())) };
    let own = value.get(key).map(|inner| look_up(inner, rest, file, depth));
    let includes = &value["$include"];
    let names = includes.as_array().map_or(std::slice::from_ref(includes), Vec::as_slice);
    let included = names.iter().rev().filter_map(Value::as_str);
    let included = included.map(|name| setting(&file.with_file_name(name), keys, depth + 1));
    own.into_iter().chain(included).find_map(Result::transpose).transpose()
}
