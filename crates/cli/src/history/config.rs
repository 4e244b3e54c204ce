//! The config's `history` key.

use anyhow::{Context, Result, ensure};
use runvitals_history::limits::HistoryLimits;
use runvitals_retention::prune::units::parse_typed_size;
use runvitals_status::time::DAY;
use serde::Deserialize;

use crate::config::ConfigSection;
use crate::limits::Length;
use crate::terminal::text;

const SMALLEST_SIZE: u64 = 1 << 20;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct HistoryConfig {
    keep: Option<Length>,
    max_size: Option<String>,
}

pub fn limits(section: &ConfigSection) -> Result<HistoryLimits> {
    let HistoryConfig { keep, max_size } = section.decode().context("history")?.unwrap_or_default();
    let mut limits = HistoryLimits::default();
    if let Some(Length(keep)) = keep {
        // Whoever means months by `6m` would lose the whole record.
        ensure!(keep >= DAY, "history.keep: {}", text("terminal-history-too-short", &[]));
        limits.keep = keep;
    }
    if let Some(written) = max_size {
        let size = parse_typed_size(&written).ok().filter(|&size| size >= SMALLEST_SIZE);
        limits.max_size =
            size.with_context(|| format!("history.maxSize: {}", text("terminal-history-too-small", &[])))?;
    }
    Ok(limits)
}
