//! Why a path cannot be read. These words are the `detail` in JSON; the program says its own through Fluent.

use std::io;
use std::path::PathBuf;

use runvitals_formats::error::DecodeError;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Decode(#[from] DecodeError),
    #[error("{0}")]
    Sqlite(String),
    #[error(
        "its schema is not one that this runvitals knows ({0}); read the running gateway, or update runvitals"
    )]
    UnknownSchema(String),
    #[error(
        "it holds no OpenClaw session store: no agents/*/agent/openclaw-agent.sqlite, and no agents/*/sessions/sessions.json; nor is it a NanoClaw checkout: no data/v2.db"
    )]
    NoStore,
    #[error("its schema, version {0}, is not that of an agent database: it has no session_nodes table")]
    NotAnAgentDatabase(i64),
    #[error("its schema is not that of a NanoClaw which this runvitals knows: it has no {0}")]
    NotNanoClaw(String),
    #[error("its schema, version {0}, is newer than this runvitals knows")]
    NewerSchema(i64),
    #[error("it is not a file")]
    NotAFile,
    #[error("its agent group is missing, or its ids do not name a folder")]
    NoAgentGroup,
    #[error("{} is a link to {}, which is not there; mount its disk, or mend the link", link.display(), target.display())]
    DanglingLink { link: PathBuf, target: PathBuf },
    #[error("OpenClaw keeps sessions here, but the file is missing; check that its disk is mounted")]
    MissingStore,
    #[error(
        "this state directory is a copy, or is mounted elsewhere, and this store was kept outside it; give a copy of the store as a SOURCE"
    )]
    OutsideCopy,
    #[error("it is not valid JSON5, or its includes form a circle, so its settings are not known")]
    UnreadableConfig,
    #[error(
        "its session.store depends on the gateway's variables or working directory; give the store's path as the SOURCE"
    )]
    UnknownStorePath,
    #[error(
        "its cron.store is outside this copy, or depends on the gateway's variables or working directory"
    )]
    UnknownJobsPath,
    #[error("it is not valid JSON or JSON5: {0}")]
    NotJson5(json5::Error),
    #[error("it has no `jobs` in the shape that OpenClaw writes")]
    NotJobs,
    #[error("job {0} cannot be read: {1}")]
    UnreadableJob(String, String),
    #[error("it is not a queued delivery: {0}")]
    UnreadableDelivery(String),
    #[error("{}: {cause}", path.display())]
    In { path: PathBuf, cause: Box<Error> },
}

/// Rusqlite's errors repeat their cause, and so would be printed twice.
impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        Self::Sqlite(error.to_string())
    }
}
