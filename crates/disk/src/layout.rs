//! Where OpenClaw keeps each agent's sessions.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::sqlite;

pub const AGENTS: &str = "agents";
pub const AGENT_DATABASE: &str = "agent/openclaw-agent.sqlite";
const JSON_STORE: &str = "sessions/sessions.json";
const SHARED_DATABASE: &str = "state/openclaw.sqlite";

pub(crate) struct Layout {
    pub agents: Vec<AgentFiles>,
    pub shared: Option<PathBuf>,
}

/// Where an agent's files would be. Either may be absent.
pub(crate) struct AgentFiles {
    /// `None` for a database that has been copied out of its place.
    pub id: Option<String>,
    pub database: PathBuf,
    pub json_store: Option<PathBuf>,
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
        let is_agent_dir = |dir: &&Path| dir.parent().is_some_and(|parent| parent.ends_with(AGENTS));
        let agent_dir = real.ancestors().take(3).find(is_agent_dir);
        let agent = match agent_dir {
            _ if !is_dir => {
                AgentFiles { id: agent_dir.and_then(name_of), database: path.to_owned(), json_store: None }
            }
            Some(dir) => AgentFiles::within(dir),
            None => AgentFiles::copied_into(path),
        };
        Ok(Some(Self { agents: vec![agent], shared: agent_dir.and_then(Path::parent).map(shared_beside) }))
    }

    fn of_all_agents(agents_dir: &Path) -> io::Result<Self> {
        let mut dirs: Vec<_> =
            fs::read_dir(agents_dir)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
        // What we may not look into is kept, so that reading it fails aloud.
        dirs.retain(|dir| !dir.is_file());
        dirs.sort();
        let agents = dirs.iter().map(|dir| AgentFiles::within(dir)).collect();
        Ok(Self { agents, shared: Some(shared_beside(agents_dir)) })
    }

    /// Every file whose change calls for another read. Recent writes can be wholly in a database's log.
    pub fn into_files(self) -> Vec<PathBuf> {
        let (databases, stores): (Vec<_>, Vec<_>) =
            self.agents.into_iter().map(|it| (it.database, it.json_store)).unzip();
        let with_log = |database: PathBuf| [sqlite::beside(&database, "-wal"), database];
        databases
            .into_iter()
            .chain(self.shared)
            .flat_map(with_log)
            .chain(stores.into_iter().flatten())
            .collect()
    }
}

impl AgentFiles {
    fn within(dir: &Path) -> Self {
        Self { id: name_of(dir), database: dir.join(AGENT_DATABASE), json_store: Some(dir.join(JSON_STORE)) }
    }

    fn copied_into(dir: &Path) -> Self {
        Self {
            id: None,
            database: dir.join("openclaw-agent.sqlite"),
            json_store: Some(dir.join("sessions.json")),
        }
    }
}

fn shared_beside(agents_dir: &Path) -> PathBuf {
    agents_dir.with_file_name(SHARED_DATABASE)
}

fn name_of(dir: &Path) -> Option<String> {
    Some(dir.file_name()?.to_string_lossy().into_owned())
}
