//! Opens a database that belongs to someone else.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use runvitals_formats::error::SQLITE_MAGIC;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};

use crate::Error;

const BUSY_PATIENCE: Duration = Duration::from_secs(3);
const WITHOUT_LOCKS: &str = if cfg!(windows) { "vfs=win32-none" } else { "vfs=unix-none" };

pub(crate) struct Header {
    is_wal: bool,
}

/// `None` if the file is not a SQLite database.
pub(crate) fn header(path: &Path) -> io::Result<Option<Header>> {
    let mut start = vec![];
    File::open(path)?.take(20).read_to_end(&mut start)?;
    Ok(start.starts_with(SQLITE_MAGIC.as_bytes()).then(|| Header { is_wal: start.get(18) == Some(&2) }))
}

pub(crate) fn beside(database: &Path, suffix: &str) -> PathBuf {
    let mut path = database.as_os_str().to_owned();
    path.push(suffix);
    path.into()
}

pub(crate) fn is_in_use(database: &Path) -> bool {
    ["-wal", "-shm"].iter().all(|suffix| beside(database, suffix).exists())
}

/// The id of a process that has this WAL database open, and so holds a lock on it. Asking takes no lock.
/// Ask before opening it here: closing any handle of a file drops this process's locks on it.
#[cfg(unix)]
pub(crate) fn held_open_by(database: &Path) -> Option<i32> {
    use rustix::process::{FlockType, fcntl_getlk};
    let lock = fcntl_getlk(File::open(database).ok()?, &FlockType::WriteLock.into()).ok()??;
    Some(lock.pid?.as_raw_pid())
}

#[cfg(not(unix))]
pub(crate) fn held_open_by(_: &Path) -> Option<i32> {
    None
}

/// Reads again if the owner started meanwhile, since it may have written under a read that held no locks.
pub(crate) fn read_steadily<T>(database: &Path, read: impl Fn() -> T) -> T {
    let was_in_use = is_in_use(database);
    let outcome = read();
    if is_in_use(database) && !was_in_use { read() } else { outcome }
}

/// Even a read-only open of a WAL database creates its `-wal` and `-shm` files, which fails on a read-only copy and
/// could leave files that the gateway cannot write. But if either is missing then nobody has the database open,
/// and it can be read with no locks and no new files.
pub fn open(path: &Path) -> Result<Connection, Error> {
    let path = path.canonicalize()?;
    let is_wal = header(&path)?.is_some_and(|header| header.is_wal);
    let option = match is_wal && !is_in_use(&path) {
        true if beside(&path, "-wal").exists() => WITHOUT_LOCKS,
        true => "immutable=1",
        false => "",
    };
    let uri =
        format!("file:{}?{option}", percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC));
    let database =
        Connection::open_with_flags(uri, OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI)?;
    database.busy_timeout(BUSY_PATIENCE)?;
    database.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    if option == WITHOUT_LOCKS {
        // This keeps the log's index in our own memory, in place of the missing `-shm`.
        database.pragma_update(None, "locking_mode", "exclusive")?;
    }
    Ok(database)
}

pub fn has_table(database: &Connection, name: &str) -> rusqlite::Result<bool> {
    database.prepare("SELECT 1 FROM sqlite_schema WHERE name = ?1")?.exists([name])
}

pub(crate) fn has_column(database: &Connection, table: &str, name: &str) -> rusqlite::Result<bool> {
    database.prepare("SELECT 1 FROM pragma_table_info(?1) WHERE name = ?2")?.exists([table, name])
}
