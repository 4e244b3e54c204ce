//! `session.maintenance`, as the release that uses the directory reads it. Only what is written counts, and no default.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use runvitals_retention::api::{MaintenanceConfig, StorageError, StorageErrorCode, Thresholds};
use runvitals_retention::prune::records::is_session_database;
use runvitals_retention::prune::sessions_dir::SessionsDir;
use runvitals_retention::prune::units::{
    config_age_as_typed, config_size_as_typed, parse_config_age, parse_config_size,
};

use super::OpenClawConfig;
use super::paths::{Paths, real};
use crate::errors;

/// The year and month of the first release that keeps sessions in SQLite.
const FIRST_WITH_DATABASE: (u32, u32) = (2026, 8);

/// `dirs` are all of that OpenClaw's directories, which show its release.
pub fn read(config: &OpenClawConfig, paths: &Paths, dirs: &[&SessionsDir]) -> MaintenanceConfig {
    let is_for_json_store = has_json_store(config, dirs);
    let unset = MaintenanceConfig { is_for_json_store, ..unset(paths) };
    let mut reader = MaintenanceReader { config, is_for_json_store, settings: vec![] };
    match reader.thresholds() {
        Ok(Some(thresholds)) => MaintenanceConfig { thresholds, settings: reader.settings, ..unset },
        Ok(None) => MaintenanceConfig { only_warns: true, ..unset },
        Err(cause) => {
            let error = Some(unusable(paths, cause));
            MaintenanceConfig { error, ..unset }
        }
    }
}

pub fn unusable(paths: &Paths, cause: anyhow::Error) -> StorageError {
    // A plain conversion would wrap the error, and hide its type from `errors::describe`.
    let cause = cause.reallocate_into_boxed_dyn_error_without_backtrace();
    StorageError::new(StorageErrorCode::Config, &paths.config, cause)
}

pub fn unset(paths: &Paths) -> MaintenanceConfig {
    let [root, path] = [&real(&paths.state_dir), &paths.config].map(|it| it.display().to_string());
    MaintenanceConfig { root, path, ..MaintenanceConfig::default() }
}

/// An upgrade can leave both a `sessions.json` and an old version in the config, so a database decides first.
fn has_json_store(config: &OpenClawConfig, dirs: &[&SessionsDir]) -> bool {
    let stores = || dirs.iter().flat_map(|dir| &dir.stores);
    let databases: Vec<_> = stores().map(|store| is_session_database(store).ok()).collect();
    if databases.contains(&Some(true)) {
        return false;
    }
    if let Some(release) = last_written_by(config) {
        return release < FIRST_WITH_DATABASE;
    }
    let is_json = |store: &Path| store.extension().is_some_and(|it| it == "json") && store.is_file();
    let has_json =
        stores().any(|it| is_json(it)) || dirs.iter().any(|dir| is_json(&dir.path.join("sessions.json")));
    has_json && !databases.contains(&None)
}

fn last_written_by(config: &OpenClawConfig) -> Option<(u32, u32)> {
    let version = config.text("/meta/lastTouchedVersion").ok()??;
    let mut parts = version.split('.').map(|part| part.parse().ok());
    parts.next()?.zip(parts.next()?)
}

struct MaintenanceReader<'a> {
    config: &'a OpenClawConfig,
    is_for_json_store: bool,
    /// Those that have counted so far.
    settings: Vec<String>,
}

impl MaintenanceReader<'_> {
    /// `None` if the config only warns.
    fn thresholds(&mut self) -> Result<Option<Thresholds>> {
        match self.string_at("mode")?.as_deref() {
            None | Some("enforce") => {}
            Some("warn") => return Ok(None),
            Some(_) => {
                let choices = [("first", "\"enforce\""), ("last", "\"warn\"")];
                return Err(errors::error("error-either", &choices)).context("session.maintenance.mode");
            }
        }
        let reset = self.age("resetArchiveRetention")?;
        let (deleted, reset) = if self.is_for_json_store {
            let key = if self.string_at("pruneAfter")?.is_some() { "pruneAfter" } else { "pruneDays" };
            let deleted = self.age(key)?;
            let inherits = self.string_at("resetArchiveRetention")?.is_none();
            (deleted.clone(), if inherits { deleted } else { reset })
        } else {
            (reset.clone(), reset)
        };
        let (max_bytes, high_water) = (self.size("maxDiskBytes")?, self.size("highWaterBytes")?);
        Ok(Some(Thresholds { deleted, reset, max_bytes, high_water, leftovers: String::new() }))
    }

    fn age(&mut self, key: &str) -> Result<String> {
        let allows_zero = self.is_for_json_store;
        self.setting(key, |text| {
            ensure!(parse_config_age(text)? > 0 || allows_zero, errors::error("pruning-zero-age", &[]));
            Ok(Some(config_age_as_typed(text)))
        })
    }

    /// Zero is a real size to the releases with a JSON store, and turns the setting off in later ones.
    fn size(&mut self, key: &str) -> Result<String> {
        let allows_zero = self.is_for_json_store;
        self.setting(key, |text| {
            let bytes = parse_config_size(text)?;
            Ok((bytes > 0 || allows_zero).then(|| config_size_as_typed(text, bytes)))
        })
    }

    /// As a person would type it, or blank if it is unset or off.
    fn setting(&mut self, key: &str, as_typed: impl Fn(&str) -> Result<Option<String>>) -> Result<String> {
        let Some(text) = self.string_at(key)?.filter(|text| text != "false") else {
            return Ok(String::new());
        };
        let typed = as_typed(&text).with_context(|| format!("session.maintenance.{key}"))?;
        self.settings.extend(typed.is_some().then(|| format!("{key} {text}")));
        Ok(typed.unwrap_or_default())
    }

    fn string_at(&self, key: &str) -> Result<Option<String>> {
        self.config.text(&format!("/session/maintenance/{key}"))
    }
}
