//! Where OpenClaw keeps its state and its config.

use std::path::{Path, PathBuf};

use super::Env;

pub struct Paths {
    home: PathBuf,
    pub state_dir: PathBuf,
    pub config: PathBuf,
    /// A variable names them, so their absence is a mistake and not a machine without OpenClaw.
    pub is_chosen: bool,
}

impl Paths {
    pub fn find(env: &Env) -> Self {
        let os_home =
            env.get("HOME").or(env.get("USERPROFILE")).map(PathBuf::from).or_else(std::env::home_dir);
        let os_home = os_home.unwrap_or_default();
        let chosen_home = env.get("OPENCLAW_HOME").map(|path| expand(path, &os_home));
        let home = chosen_home.clone().unwrap_or(os_home);

        let profile = named_profile(env);
        let chosen_state = env.get("OPENCLAW_STATE_DIR").map(|path| expand(path, &home));
        let chosen_state = chosen_state.or(profile.map(|name| home.join(format!(".openclaw-{name}"))));
        let chosen_config = env.get("OPENCLAW_CONFIG_PATH").map(|path| expand(path, &home));
        let is_chosen = chosen_home.is_some() || chosen_state.is_some() || chosen_config.is_some();

        let state_dir = chosen_state.unwrap_or_else(|| default_state_dir(&home));
        let config = chosen_config.unwrap_or_else(|| config_in(&state_dir));
        Self { home, state_dir, config, is_chosen }
    }

    /// `OPENCLAW_CONFIG_PATH` describes the local OpenClaw, and must not set the thresholds of another.
    pub fn of_state(state_dir: &Path, env: &Env) -> Self {
        let local = Self::find(env);
        let config =
            if real(&local.state_dir) == real(state_dir) { local.config } else { config_in(state_dir) };
        Self { home: local.home, state_dir: state_dir.to_owned(), config, is_chosen: true }
    }

    /// In order of rank. `gateway.env` belongs to the default profile alone.
    pub fn env_files(&self) -> impl Iterator<Item = PathBuf> {
        let is_default = real(&self.state_dir) == real(&default_state_dir(&self.home));
        let of_service = is_default.then(|| self.home.join(".config/openclaw/gateway.env"));
        [self.state_dir.join(".env")].into_iter().chain(of_service)
    }

    pub fn expand(&self, path: &str) -> PathBuf {
        expand(path, &self.home)
    }
}

pub fn named_profile(env: &Env) -> Option<&str> {
    env.get("OPENCLAW_PROFILE").filter(|name| !name.eq_ignore_ascii_case("default"))
}

fn default_state_dir(home: &Path) -> PathBuf {
    current_or_former(home, ".openclaw", ".clawdbot")
}

fn expand(path: &str, home: &Path) -> PathBuf {
    Path::new(path).strip_prefix("~").map_or_else(|_| path.into(), |rest| home.join(rest))
}

pub fn config_in(state_dir: &Path) -> PathBuf {
    current_or_former(state_dir, "openclaw.json", "clawdbot.json")
}

/// Without links, if it exists.
pub fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// OpenClaw still reads the files of its former name.
fn current_or_former(dir: &Path, current: &str, former: &str) -> PathBuf {
    let (current, former) = (dir.join(current), dir.join(former));
    if !current.exists() && former.exists() { former } else { current }
}

/// A broken link, or a place that we may not look into, is not an absence.
pub fn is_absent(path: &Path) -> bool {
    path.symlink_metadata().is_err_and(|error| error.kind() == std::io::ErrorKind::NotFound)
}
