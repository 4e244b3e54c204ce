//! Where runvitals keeps its own files.

use std::path::PathBuf;

use anyhow::Result;
use etcetera::BaseStrategy;

/// It may not exist yet.
pub fn data_dir() -> Result<PathBuf> {
    Ok(etcetera::choose_base_strategy()?.data_dir().join("runvitals"))
}

/// The config that is read when none is named.
pub fn default_config() -> Result<PathBuf> {
    Ok(etcetera::choose_base_strategy()?.config_dir().join("runvitals").join("config.json5"))
}
