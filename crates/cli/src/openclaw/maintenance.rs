//! `session.maintenance`, as OpenClaw 2026.9.6 reads it. No default of OpenClaw's counts, since they differ by version.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use runvitals_retention::api::{Configured, Failure, FailureCode, Flaw, Thresholds};
use runvitals_retention::{parse_age, parse_size};

use super::Config;

pub fn read(config: &Config, path: &Path) -> Configured {
    let unset = Configured { path: path.display().to_string(), ..Configured::default() };
    match thresholds(config) {
        Ok(Some(thresholds)) => Configured { thresholds, ..unset },
        Ok(None) => Configured { only_warns: true, ..unset },
        Err(cause) => Configured { error: Some(Failure::new(FailureCode::Config, path, cause)), ..unset },
    }
}

/// `None` if the config only warns.
fn thresholds(config: &Config) -> Result<Option<Thresholds>> {
    match config.text("/session/maintenance/mode")?.as_deref() {
        None | Some("enforce") => {}
        Some("warn") => return Ok(None),
        Some(_) => bail!("session.maintenance.mode must be \"enforce\" or \"warn\""),
    }
    let setting = |key: &str, counts: fn(&str) -> Result<bool>| -> Result<String> {
        let text = config.text(&format!("/session/maintenance/{key}"))?.filter(|text| text != "false");
        let Some(text) = text.map(|text| text.to_lowercase()) else { return Ok(String::new()) };
        let counts = counts(&text).with_context(|| format!("session.maintenance.{key}"))?;
        Ok(if counts { text } else { String::new() })
    };
    let age = setting("resetArchiveRetention", |text| {
        ensure!(parse_age(text)? > 0, "it must be more than zero, or false");
        Ok(true)
    })?;
    Ok(Some(Thresholds {
        deleted: age.clone(),
        reset: age,
        max_bytes: setting("maxDiskBytes", is_positive)?,
        high_water: setting("highWaterBytes", is_positive)?,
    }))
}

fn is_positive(size: &str) -> Result<bool> {
    match parse_size(size) {
        Err(Flaw::ZeroSize) => Ok(false),
        outcome => Ok(outcome.map(|_| true)?),
    }
}
