//! The sessions directories that a path stands for, each with the stores and the config that belong to it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use runvitals_disk::{AGENT_DATABASE, AGENTS};
use runvitals_retention::api::{MaintenanceConfig, SkipReason};
use runvitals_retention::prune::disk::exists;
use runvitals_retention::prune::sessions_dir::SessionsDir;

use super::paths::{config_in, real};
use super::{Env, OpenClawConfig, Paths, is_absent, maintenance};
use crate::errors;

const SESSIONS: &str = "sessions";

pub struct Located {
    pub places: Vec<SessionsDir>,
    /// `None` for a directory that no OpenClaw claims.
    pub config: Option<MaintenanceConfig>,
}

/// A place that an OpenClaw uses, and whether the path that was given stands for it.
struct CandidateDir {
    place: SessionsDir,
    is_meant: bool,
}

/// For a state directory, any directory in it down to one agent's sessions, or a sessions directory elsewhere.
pub fn locate(given: &Path, env: &Env) -> io::Result<Located> {
    let (given, real_given) = (std::path::absolute(given)?, given.canonicalize()?);
    if !real_given.is_dir() {
        return Err(io::ErrorKind::NotADirectory.into());
    }
    // A directory that was moved or linked away shows no sign of its owner, which may be the local OpenClaw.
    let local = std::path::absolute(Paths::find(env).state_dir)?;
    let above = given.ancestors().chain(real_given.ancestors());
    let states = above.filter(|dir| has_config(dir) || dir.join(AGENTS).is_dir()).chain([local.as_path()]);
    let mut tried = BTreeSet::new();
    for state in states.filter(|state| tried.insert(real(state))) {
        let is_whole = real(state) == real_given;
        match within(&Paths::of_state(state, env), &real_given, env) {
            Ok(located) if is_whole || !located.places.is_empty() => return Ok(located),
            Err(cause) if is_whole || real_given.starts_with(real(&state.join(AGENTS))) => return Err(cause),
            _ => {}
        }
    }
    if real_given.ends_with("cold") && real_given.parent().is_some_and(holds_sessions) {
        return Err(io::Error::other(errors::error("pruning-cold", &[])));
    }
    Ok(Located { places: vec![place_at(given, None)], config: None })
}

fn within(paths: &Paths, given: &Path, env: &Env) -> io::Result<Located> {
    let agents_dir = paths.state_dir.join(AGENTS);
    let mut ids = BTreeSet::new();
    let mut candidates = vec![];
    for entry in
        (!is_absent(&agents_dir)).then(|| fs::read_dir(&agents_dir)).transpose()?.into_iter().flatten()
    {
        let entry = entry?;
        if !entry.path().is_file() {
            let id = entry.file_name().to_string_lossy().into_owned();
            // Archives stay here even after `session.store` has moved the directory.
            candidates.push(standard(place_at(entry.path().join(SESSIONS), Some(&id)), given));
            ids.insert(id);
        }
    }

    let is_whole = real(&paths.state_dir) == given;
    let failure = |cause| maintenance::unusable(paths, cause);
    let loaded =
        OpenClawConfig::load(paths, env).and_then(|config| Ok((config.text("/session/store")?, config)));
    let (store, config) = match loaded {
        Ok(loaded) => loaded,
        Err(cause) => {
            let error = Some(failure(cause));
            let mut places = merged(candidates);
            if places.is_empty() && is_whole {
                places.push(SessionsDir { path: paths.state_dir.clone(), ..SessionsDir::default() });
            }
            places.iter_mut().for_each(|place| place.error.clone_from(&error));
            let config = Some(MaintenanceConfig { error, ..maintenance::unset(paths) });
            return Ok(Located { places, config });
        }
    };

    ids.extend(config.agent_ids());
    ids.extend(ids.is_empty().then(|| "main".to_owned()));
    for (id, template) in ids.iter().filter_map(|id| Some((id, store.as_ref()?))) {
        let store = paths.expand(&template.replace("{agentId}", id));
        candidates.push(if store.is_absolute() {
            moved(&store, id, paths, given)
        } else {
            let error = failure(errors::error("pruning-relative-store", &[]).into());
            CandidateDir {
                place: SessionsDir { path: template.into(), error: Some(error), ..SessionsDir::default() },
                is_meant: is_whole,
            }
        });
    }
    let all: Vec<_> =
        candidates.iter().map(|it| &it.place).filter(|it| it.hold != Some(SkipReason::OtherState)).collect();
    let config = Some(maintenance::read(&config, paths, &all));
    Ok(Located { places: merged(candidates), config })
}

/// `<state>/agents/<id>/sessions`, which any of those four directories stands for.
fn standard(place: SessionsDir, given: &Path) -> CandidateDir {
    let named = place.path.ancestors().take(4).find(|dir| real(dir) == given);
    let below = named.and_then(|dir| place.path.strip_prefix(dir).ok());
    let is_linked = |below| place.path.canonicalize().is_ok_and(|real| real != given.join(below));
    let hold = below.is_some_and(is_linked).then_some(SkipReason::Linked);
    CandidateDir { is_meant: below.is_some(), place: SessionsDir { hold, ..place } }
}

/// The directory of a `session.store`.
fn moved(store: &Path, id: &str, paths: &Paths, given: &Path) -> CandidateDir {
    let dir = store.parent().unwrap_or(store);
    let mut place =
        place_at(if dir.ends_with("agent") { dir.with_file_name(SESSIONS) } else { dir.into() }, Some(id));
    place.stores.extend([store.to_owned(), store.with_extension("sqlite")]);
    let (real_dir, real_state) = (real(&place.path), real(&paths.state_dir));
    let owner = real_dir.ancestors().find(|&dir| dir == real_state || has_config(dir));
    place.hold =
        (real_dir != given && owner.is_some_and(|it| it != real_state)).then_some(SkipReason::OtherState);
    CandidateDir { is_meant: real_state == given || real_dir == given, place }
}

fn place_at(path: PathBuf, agent: Option<&str>) -> SessionsDir {
    let standard = [path.clone(), real(&path)].into_iter().filter(|dir| dir.ends_with(SESSIONS));
    let stores = standard.map(|dir| dir.with_file_name(AGENT_DATABASE)).collect();
    SessionsDir {
        path,
        agents: agent.into_iter().map(str::to_owned).collect(),
        stores,
        ..SessionsDir::default()
    }
}

/// A directory that several agents share is listed once, and the stores of all of them protect its files.
fn merged(mut candidates: Vec<CandidateDir>) -> Vec<SessionsDir> {
    // The first of a group gives it its path and its hold.
    candidates.sort_by_key(|it| (!it.is_meant, it.place.hold.is_some()));
    let mut groups = BTreeMap::<PathBuf, CandidateDir>::new();
    for CandidateDir { place, is_meant } in candidates {
        let empty = SessionsDir { agents: vec![], stores: vec![], ..place.clone() };
        let first =
            &mut groups.entry(real(&place.path)).or_insert(CandidateDir { place: empty, is_meant }).place;
        first.stores.extend(place.stores);
        first.agents.extend(place.agents);
        first.agents.sort();
        first.agents.dedup();
    }
    let may_exist = |path: &PathBuf| exists(path).unwrap_or(true);
    let is_used = |it: &SessionsDir| it.error.is_some() || it.stores.iter().chain([&it.path]).any(may_exist);
    groups.into_values().filter(|it| it.is_meant).map(|it| it.place).filter(is_used).collect()
}

fn has_config(dir: &Path) -> bool {
    config_in(dir).symlink_metadata().is_ok()
}

fn holds_sessions(dir: &Path) -> bool {
    dir.ends_with(SESSIONS)
        || ["sessions.json", "openclaw-agent.sqlite"].iter().any(|it| dir.join(it).exists())
}

impl Located {
    /// False for some other program's directory.
    pub fn is_openclaws(&self) -> bool {
        self.places.iter().any(|place| self.config.is_some() || holds_sessions(&place.path))
    }
}
