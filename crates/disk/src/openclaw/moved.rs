//! Follows stores that `session.store` has moved. The shared database lists every agent database, and only the
//! config tells of a JSON store.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::config::CONFIG;
use super::jobs::JOBS_FILE;
use super::layout::{AGENTS, Layout, SHARED_DATABASE, Scope, exists, real};
use super::shared::Shared;
use super::{Failure, config};
use crate::Error;

const AGENT_ID: &str = "{agentId}";

/// A state directory, and where its gateway saw it.
struct StateDir {
    path: PathBuf,
    /// It differs from `path` in a copy, and in a container's volume that is read from outside.
    origin: Option<PathBuf>,
}

/// Returns the stores that cannot be followed.
pub(super) fn add_stores(layout: &mut Layout, shared: &Shared) -> Vec<Failure> {
    let Some(path) = layout.state_dir.clone().filter(|_| !matches!(layout.scope, Scope::OneStore)) else {
        return vec![];
    };
    let state = StateDir::new(path, shared);
    if shared.agent_databases.is_empty() {
        return add_json_stores(layout, &state).err().into_iter().collect();
    }
    let mut failures = vec![];
    for (agent, recorded) in &shared.agent_databases {
        if layout.scope.includes(agent) {
            failures.extend(add_database(layout, &state, agent, Path::new(recorded)).err());
        }
    }
    failures
}

/// Where the jobs would be on a release that keeps them in a file.
pub(super) fn jobs_file(state_dir: &Path, shared: &Shared) -> Result<PathBuf, Failure> {
    let config = state_dir.join(CONFIG);
    // A config that cannot be read is reported for the sessions, and for the scheduler.
    let Ok(Some(setting)) = config::store(&config, "cron") else { return Ok(state_dir.join(JOBS_FILE)) };
    let file = StateDir::new(state_dir.to_owned(), shared).follow(&setting).and_then(Result::ok);
    file.ok_or((config, Error::UnknownJobsPath))
}

fn add_database(layout: &mut Layout, state: &StateDir, agent: &str, recorded: &Path) -> Result<(), Failure> {
    let path = state.resolve(recorded)?;
    // The record outlives an agent whose folder was deleted by hand.
    let agent_dir = state.path.join(AGENTS).join(agent);
    if is_absent(&path) && !(path.starts_with(&agent_dir) && is_absent(&agent_dir)) {
        return Err((path, Error::MissingStore));
    }
    layout.add_database(Some(agent.to_owned()), path);
    Ok(())
}

fn add_json_stores(layout: &mut Layout, state: &StateDir) -> Result<(), Failure> {
    let config = state.path.join(CONFIG);
    let Some(setting) = config::store(&config, "session").map_err(|cause| (config.clone(), cause))? else {
        return Ok(());
    };
    let template = state.follow(&setting).ok_or((config, Error::UnknownStorePath))??;
    let stores: Vec<_> = match template.to_str().filter(|_| setting.contains(AGENT_ID)) {
        Some(text) => {
            let store_of = |agent: String| (PathBuf::from(text.replace(AGENT_ID, &agent)), Some(agent));
            agents(layout, text).into_iter().map(store_of).collect()
        }
        None => vec![(template.clone(), None)],
    };
    // An agent has no store before its first session, but with none at all the place itself is in doubt.
    if stores.iter().all(|(path, _)| is_absent(path)) {
        return Err((template, Error::MissingStore));
    }
    for (path, agent) in stores {
        match agent {
            Some(agent) if !layout.scope.includes(&agent) => {}
            _ if path.extension().is_some_and(|it| it == "sqlite") => layout.add_database(agent, path),
            _ => layout.add_json_store(agent, path),
        }
    }
    Ok(())
}

/// Those with a folder in the state directory, and those whose names fit `template`.
fn agents(layout: &Layout, template: &str) -> BTreeSet<String> {
    let known = layout.databases.iter().filter_map(|store| store.agent.clone());
    let fitting = || {
        let varying =
            Path::new(template).ancestors().filter(|it| it.to_string_lossy().contains(AGENT_ID)).last()?;
        let (before, after) = varying.file_name()?.to_str()?.split_once(AGENT_ID)?;
        let id = move |name: &str| Some(name.strip_prefix(before)?.strip_suffix(after)?.to_owned());
        let is_id = |id: &String| id.chars().all(|it| it.is_ascii_alphanumeric() || matches!(it, '-' | '_'));
        let entries = varying.parent()?.read_dir().ok()?.flatten();
        let entries = entries.filter(move |it| varying == Path::new(template) || !it.path().is_file());
        Some(entries.filter_map(move |entry| id(entry.file_name().to_str()?)).filter(is_id))
    };
    known.chain(fitting().into_iter().flatten()).collect()
}

fn is_absent(path: &Path) -> bool {
    matches!(exists(path), Ok(false))
}

fn is_state_dir(dir: &Path) -> bool {
    dir.join(SHARED_DATABASE).exists() || (dir.join(CONFIG).exists() && dir.join(AGENTS).exists())
}

impl StateDir {
    fn new(path: PathBuf, shared: &Shared) -> Self {
        let path = if path.as_os_str().is_empty() { ".".into() } else { path };
        let config_dir = shared.last_config.as_deref().and_then(|config| Path::new(config).parent());
        let origin = match config_dir {
            _ if shared.boot.running_since.is_some() => Some(real(&path)),
            // A config that is kept apart from the state says nothing of where that was.
            Some(dir) if is_state_dir(dir) || !dir.exists() => Some(dir.to_owned()),
            _ => None,
        };
        Self { path, origin }
    }

    /// Where a setting leads. `None` if that depends on the gateway's variables or working directory.
    fn follow(&self, setting: &str) -> Option<Result<PathBuf, Failure>> {
        let path = self.expand_home(setting);
        (path.is_absolute() && !setting.contains("${")).then(|| self.resolve(&path))
    }

    /// Where a path that the gateway used leads from here. A copy never reads the files of its original.
    fn resolve(&self, path: &Path) -> Result<PathBuf, Failure> {
        if !path.has_root() {
            return Ok(self.path.join(path));
        }
        let origin =
            self.origin.as_deref().or_else(|| path.ancestors().skip(1).find(|dir| is_state_dir(dir)));
        let Some(origin) = origin.filter(|origin| real(origin) != real(&self.path)) else {
            return Ok(path.to_owned());
        };
        match path.strip_prefix(origin) {
            Ok(within) => Ok(self.path.join(within)),
            Err(_) if path.starts_with(real(&self.path)) => Ok(path.to_owned()),
            Err(_) => Err((path.to_owned(), Error::OutsideCopy)),
        }
    }

    /// `~` is the home of the gateway's user, who need not be ours.
    fn expand_home(&self, path: &str) -> PathBuf {
        let dir = self.origin.clone().unwrap_or_else(|| real(&self.path));
        let is_in_home = dir.file_name().is_some_and(|name| name.to_string_lossy().starts_with(".openclaw"));
        let home = dir.parent().filter(|_| is_in_home).map(Path::to_owned).or_else(std::env::home_dir);
        let expanded = Path::new(path).strip_prefix("~").ok().zip(home).map(|(rest, home)| home.join(rest));
        expanded.unwrap_or_else(|| path.into())
    }
}
