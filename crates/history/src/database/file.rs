//! Opens the file, and says why it cannot be used.

use std::fs::{self, DirBuilder, File, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use rusqlite::{Connection, ErrorCode, OpenFlags, ffi};
use rusqlite_migration::Migrations;

use super::memory::{Memory, tables};

const BUSY_PATIENCE: Duration = Duration::from_secs(5);
/// `auto_vacuum` lets the file shrink, and works only if it comes first.
const SETTINGS: &str =
    "PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
    PRAGMA journal_size_limit = 4194304;";

pub(super) enum Failure {
    Full,
    Newer,
    Busy(String),
    Damaged(String),
    Unusable(String),
}

pub(super) struct OpenFile {
    pub connection: Connection,
    pub is_new: bool,
    identity: Option<u64>,
    version: i64,
}

impl Failure {
    /// `None` if the fault is the statement's, and not the file's.
    pub fn of(error: &rusqlite::Error) -> Option<Self> {
        let (ffi::Error { code, extended_code }, text) = (*error.sqlite_error()?, error.to_string());
        match code {
            ErrorCode::DiskFull => Some(Self::Full),
            ErrorCode::SystemIoFailure if extended_code == ffi::SQLITE_IOERR_SHMSIZE => Some(Self::Full),
            ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase => Some(Self::Damaged(text)),
            ErrorCode::DatabaseBusy => Some(Self::Busy(text)),
            ErrorCode::SystemIoFailure
            | ErrorCode::CannotOpen
            | ErrorCode::ReadOnly
            | ErrorCode::PermissionDenied
            | ErrorCode::FileLockingProtocolFailed => Some(Self::Unusable(text)),
            _ => None,
        }
    }
}

impl From<rusqlite::Error> for Failure {
    /// Our own statements fail on a sound file only for the reasons above.
    fn from(error: rusqlite::Error) -> Self {
        Self::of(&error).unwrap_or_else(|| Self::Damaged(error.to_string()))
    }
}

impl From<rusqlite_migration::Error> for Failure {
    fn from(error: rusqlite_migration::Error) -> Self {
        match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            other => Self::Damaged(other.to_string()),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::Full,
            _ => Self::Unusable(error.to_string()),
        }
    }
}

impl OpenFile {
    pub fn open(path: &Path, migrations: &Migrations) -> Result<Self, Failure> {
        let _lock = lock(path)?;
        Self::open_locked(path, migrations)
    }

    /// Reads every page.
    pub fn checked(self) -> Result<Self, Failure> {
        let verdict: String = self.connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        if verdict == "ok" { Ok(self) } else { Err(Failure::Damaged(verdict)) }
    }

    /// Whether another process has removed, replaced or migrated it.
    pub fn is_outdated(&self, path: &Path) -> bool {
        identity(path) != self.identity || version(&self.connection).is_ok_and(|it| it != self.version)
    }

    fn open_locked(path: &Path, migrations: &Migrations) -> Result<Self, Failure> {
        // Closing any handle of an open database would drop SQLite's locks, so only a new file is opened here.
        match private().create_new(true).open(path) {
            Err(error) if error.kind() != ErrorKind::AlreadyExists => return Err(error.into()),
            _ => {}
        }
        let mut connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        connection.busy_timeout(BUSY_PATIENCE)?;
        connection.set_prepared_statement_cache_capacity(64);
        if migrations.pending_migrations(&connection)? < 0 {
            return Err(Failure::Newer);
        }
        let is_new = version(&connection)? == 0;
        connection.execute_batch(SETTINGS)?;
        migrations.to_latest(&mut connection)?;
        let found = tables(&connection)?;
        if let Some(table) =
            tables(&Memory::empty(migrations).connection)?.iter().find(|it| !found.contains(it))
        {
            return Err(Failure::Damaged(format!("no such table: {}", table.name)));
        }
        Ok(Self { is_new, identity: identity(path), version: version(&connection)?, connection })
    }
}

/// Also on a full disk, where there is no room for the index that readers share.
pub(crate) fn open_to_read(path: &Path) -> rusqlite::Result<Connection> {
    let open = |locking: &str| {
        let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        connection.set_db_config(rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        connection.pragma_update(None, "locking_mode", locking)?;
        version(&connection).map(|_| connection)
    };
    open("NORMAL").or_else(|_| open("EXCLUSIVE"))
}

/// Returns where it was put. It is checked again, since another process may have replaced it already.
pub(super) fn set_aside_if_damaged(path: &Path, migrations: &Migrations) -> Result<Option<PathBuf>, Failure> {
    let _lock = lock(path)?;
    if !matches!(
        OpenFile::open_locked(path, migrations).and_then(OpenFile::checked),
        Err(Failure::Damaged(_))
    ) {
        return Ok(None);
    }
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
    let kept_as = beside(path, &format!(".damaged-{now}"));
    for suffix in ["-wal", "-shm", ""] {
        match fs::rename(beside(path, suffix), beside(&kept_as, suffix)) {
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error.into()),
            _ => {}
        }
    }
    Ok(Some(kept_as))
}

/// Keeps two processes from creating, migrating or replacing the file at once.
fn lock(path: &Path) -> io::Result<File> {
    let mut folder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
    folder.recursive(true).create(path.parent().unwrap_or(Path::new(".")))?;
    let file = private().create(true).open(beside(path, ".lock"))?;
    file.lock().map(|()| file)
}

fn private() -> OpenOptions {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true);
    options
}

fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn version(connection: &Connection) -> rusqlite::Result<i64> {
    connection.prepare_cached("PRAGMA user_version")?.query_row([], |row| row.get(0))
}

#[cfg(unix)]
fn identity(path: &Path) -> Option<u64> {
    fs::metadata(path).ok().map(|it| std::os::unix::fs::MetadataExt::ino(&it))
}

/// Elsewhere, an open file cannot be replaced.
#[cfg(not(unix))]
fn identity(_: &Path) -> Option<u64> {
    None
}
