//! Where OpenClaw keeps each agent's sessions.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::sqlite;

const AGENT_DATABASE: &str = "agent/openclaw-agent.sqlite";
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
        let agent_dir =
            real.ancestors().take(3).find(|dir| dir.parent().is_some_and(|it| it.ends_with("agents")));
        let shared_beside = |agents: &Path| Some(agents.parent()?.join(SHARED_DATABASE));
        let shared = agent_dir.and_then(Path::parent).and_then(shared_beside);

        let agents_dir = if path.join("agents").is_dir() || !real.ends_with("agents") {
            path.join("agents")
        } else {
            real.clone()
        };
        let agents = if !is_dir {
            vec![AgentFiles { id: agent_dir.and_then(name_of), database: path.to_owned(), json_store: None }]
        } else if agents_dir.is_dir() {
            let dirs = fs::read_dir(&agents_dir)?.map(|entry| Ok(entry?.path()));
            let mut dirs: Vec<_> = dirs.collect::<io::Result<_>>()?;
            dirs.retain(|dir| dir.is_dir());
            dirs.sort();
            let agents = dirs.iter().map(|dir| AgentFiles::within(dir)).collect();
            return Ok(Some(Self { agents, shared: shared_beside(&agents_dir) }));
        } else if let Some(dir) = agent_dir {
            vec![AgentFiles::within(dir)]
        } else {
            // A folder that the files were copied into.
            let (database, json_store) =
                (path.join("openclaw-agent.sqlite"), Some(path.join("sessions.json")));
            vec![AgentFiles { id: None, database, json_store }]
        };
        Ok(Some(Self { agents, shared }))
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
}

fn name_of(dir: &Path) -> Option<String> {
    Some(dir.file_name()?.to_string_lossy().into_owned())
}
