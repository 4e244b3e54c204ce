//! Where OpenClaw keeps each agent's sessions by default.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::{Error, sqlite};

pub const AGENTS: &str = "agents";
pub const AGENT_DATABASE: &str = "agent/openclaw-agent.sqlite";
pub(super) const SESSIONS: &str = "sessions";
pub(super) const SHARED_DATABASE: &str = "state/openclaw.sqlite";
const JSON_STORE: &str = "sessions.json";

pub(super) struct Layout {
    /// `None` for a store that has been copied out of its state directory.
    pub state_dir: Option<PathBuf>,
    pub scope: Scope,
    pub databases: Vec<StoreFile>,
    pub json_stores: Vec<StoreFile>,
}

/// What the path that was given stands for.
pub(super) enum Scope {
    AllAgents,
    Agent(String),
    OneStore,
}

/// Where a store would be. It may be absent.
pub(super) struct StoreFile {
    /// `None` if only the store itself can tell.
    pub agent: Option<String>,
    pub path: PathBuf,
}

impl Layout {
    /// For a state directory, a directory within it down to one agent's, or an agent's database.
    /// `None` for any other file.
    pub fn of(path: &Path) -> io::Result<Option<Self>> {
        let is_dir = fs::metadata(path)?.is_dir();
        if !is_dir && sqlite::header(path)?.is_none() {
            return Ok(None);
        }
        let real = path.canonicalize()?;
        let all_agents =
            [path.join(AGENTS), real.clone()].into_iter().find(|dir| dir.ends_with(AGENTS) && dir.is_dir());
        if let Some(agents_dir) = all_agents {
            return Self::of_all_agents(&agents_dir).map(Some);
        }
        // With every store moved, a state directory may have no folder for agents.
        if path.join(SHARED_DATABASE).is_file() {
            let mut layout = Self::empty(Some(path), Scope::AllAgents);
            layout.add_agent(&path.join(AGENTS).join("main"));
            return Ok(Some(layout));
        }
        let is_agent_dir = |dir: &&Path| dir.parent().is_some_and(|parent| parent.ends_with(AGENTS));
        let agent_dir = real.ancestors().take(3).find(is_agent_dir);
        let agent = agent_dir.and_then(name_of);
        let scope = agent.clone().filter(|_| is_dir).map_or(Scope::OneStore, Scope::Agent);
        let mut layout = Self::empty(agent_dir.and_then(|dir| dir.parent()?.parent()), scope);
        match agent_dir {
            _ if !is_dir => layout.databases.push(StoreFile { agent, path: path.to_owned() }),
            Some(dir) => layout.add_agent(dir),
            None => layout.add_database(None, path.join("openclaw-agent.sqlite")),
        }
        Ok(Some(layout))
    }

    fn of_all_agents(agents_dir: &Path) -> io::Result<Self> {
        let mut dirs: Vec<_> =
            fs::read_dir(agents_dir)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
        // What we may not look into is kept, so that reading it fails aloud.
        dirs.retain(|dir| !dir.is_file());
        dirs.sort();
        let mut layout = Self::empty(agents_dir.parent(), Scope::AllAgents);
        dirs.iter().for_each(|dir| layout.add_agent(dir));
        Ok(layout)
    }

    fn empty(state_dir: Option<&Path>, scope: Scope) -> Self {
        Self { state_dir: state_dir.map(Path::to_owned), scope, databases: vec![], json_stores: vec![] }
    }

    fn add_agent(&mut self, dir: &Path) {
        self.add_database(name_of(dir), dir.join(AGENT_DATABASE));
    }

    /// With the JSON store that it replaces.
    pub fn add_database(&mut self, agent: Option<String>, path: PathBuf) {
        let json_store = match path.ancestors().nth(2) {
            Some(agent_dir) if path.ends_with(AGENT_DATABASE) => agent_dir.join(SESSIONS).join(JSON_STORE),
            _ if path.ends_with("openclaw-agent.sqlite") => path.with_file_name(JSON_STORE),
            _ => path.with_extension("json"),
        };
        self.add_json_store(agent.clone(), json_store);
        add_once(&mut self.databases, StoreFile { agent, path });
    }

    pub fn add_json_store(&mut self, agent: Option<String>, path: PathBuf) {
        add_once(&mut self.json_stores, StoreFile { agent, path });
    }

    pub fn shared_database(&self) -> Option<PathBuf> {
        Some(self.state_dir.as_ref()?.join(SHARED_DATABASE))
    }

    /// Recent writes can be wholly in a database's log.
    pub fn into_files(self) -> Vec<PathBuf> {
        let shared = self.shared_database();
        let with_log = |database: PathBuf| [sqlite::beside(&database, "-wal"), database];
        let databases = self.databases.into_iter().map(|it| it.path).chain(shared).flat_map(with_log);
        databases.chain(self.json_stores.into_iter().map(|it| it.path)).collect()
    }
}

impl StoreFile {
    pub fn may_share_agent_with(&self, other: &Self) -> bool {
        self.agent.as_ref().zip(other.agent.as_ref()).is_none_or(|(ours, theirs)| ours == theirs)
    }
}

impl Scope {
    pub fn includes(&self, agent: &str) -> bool {
        match self {
            Self::AllAgents => true,
            Self::Agent(id) => id == agent,
            Self::OneStore => false,
        }
    }
}

/// Two paths can lead to one file.
fn add_once(stores: &mut Vec<StoreFile>, store: StoreFile) {
    let file = real(&store.path);
    if !stores.iter().any(|known| real(&known.path) == file) {
        stores.push(store);
    }
}

/// Without links, if it exists.
pub(super) fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// A file behind a dangling link, or one that we may not even look for, is an error and not an absence.
pub(super) fn exists(path: &Path) -> Result<bool, Error> {
    if path.try_exists()? {
        return Ok(true);
    }
    let dangling = path.ancestors().take_while(|it| !it.exists()).find(|it| it.is_symlink());
    match dangling {
        Some(link) => Err(Error::DanglingLink { link: link.to_owned(), target: link.read_link()? }),
        None => Ok(false),
    }
}

fn name_of(dir: &Path) -> Option<String> {
    Some(dir.file_name()?.to_string_lossy().into_owned())
}
