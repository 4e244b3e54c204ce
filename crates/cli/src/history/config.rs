//! The config's `history` key.

use anyhow::{Context, Result, anyhow, ensure};
use runvitals_history::limits::HistoryLimits;
use runvitals_retention::prune::units::parse_typed_size;
use runvitals_status::time::{DAY, Millis, duration};
use serde::Deserialize;

use crate::config::ConfigSection;

const SMALLEST_SIZE: u64 = 1 << 20;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct HistoryConfig {
    keep: Option<String>,
    max_size: Option<String>,
}

pub fn limits(section: &ConfigSection) -> Result<HistoryLimits> {
    let HistoryConfig { keep, max_size } = section.decode().context("history")?.unwrap_or_default();
    let mut limits = HistoryLimits::default();
    if let Some(text) = keep {
        limits.keep = parse_age(&text).map_err(|advice| anyhow!("history.keep: {advice}"))?;
        // Whoever means months by `6m` would lose the whole record.
        ensure!(limits.keep >= DAY, "history.keep: it must be a day or more, such as 90d");
    }
    if let Some(text) = max_size {
        let size = parse_typed_size(&text).ok().filter(|&size| size >= SMALLEST_SIZE);
        limits.max_size = size.context("history.maxSize: it must be 1mb or more, such as 100mb")?;
    }
    Ok(limits)
}

pub fn parse_age(text: &str) -> Result<Millis, &'static str> {
    let length = humantime::parse_duration(text).ok();
    length.and_then(|it| duration(it.as_millis() as f64)).ok_or("write it like 12h or 7d")
}
