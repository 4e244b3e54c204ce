//! The private directory that `runvitals access` and every `serve` share.
//!
//! A file is replaced in one step, so a reader needs no lock.

use std::fs::{self, DirBuilder, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use runvitals_disk::text_file;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::list::AccessList;
use crate::serve_config::ConsoleUrl;
use crate::{own_paths, terminal};

const VERSION: u32 = 1;
const LIST: &str = "links.json";
const LIST_LOCK: &str = "links.lock";
const ADDRESS: &str = "address.json";
/// Held for as long as the `serve` at that address runs.
const ADDRESS_LOCK: &str = "address.lock";

#[derive(Clone)]
pub struct AccessFiles {
    dir: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

#[derive(Serialize, Deserialize)]
struct Address {
    url: String,
}

impl AccessFiles {
    pub fn of_user() -> Result<Self> {
        Ok(Self { dir: own_paths::data_dir()?.join("access") })
    }

    pub fn list(&self) -> Result<AccessList> {
        Ok(self.read(LIST).with_context(|| self.about_list("access-cannot-read"))?.unwrap_or_default())
    }

    /// Waits for any other writer. A list that cannot be understood is left as it is.
    pub fn change<T>(&self, change: impl FnOnce(&mut AccessList) -> T) -> Result<T> {
        let cannot_save = || self.about_list("access-cannot-save");
        let lock = self.lock_file(LIST_LOCK).with_context(cannot_save)?;
        lock.lock().with_context(cannot_save)?;
        let before = self.list()?;
        let mut list = before.clone();
        let outcome = change(&mut list);
        if list != before {
            self.write(LIST, list).with_context(cannot_save)?;
        }
        Ok(outcome)
    }

    /// Tells other commands where this `serve` is, until the result is dropped. The first `serve` keeps that right.
    pub fn publish_address(&self, url: &ConsoleUrl) -> Option<File> {
        let lock = self.lock_file(ADDRESS_LOCK).ok()?;
        lock.try_lock().ok()?;
        self.write(ADDRESS, Address { url: url.as_str().to_owned() }).ok()?;
        Some(lock)
    }

    /// `None` if no `serve` is running.
    pub fn published_address(&self) -> Option<ConsoleUrl> {
        let lock = File::open(self.dir.join(ADDRESS_LOCK)).ok()?;
        let Err(TryLockError::WouldBlock) = lock.try_lock_shared() else { return None };
        self.read::<Address>(ADDRESS).ok()??.url.parse().ok()
    }

    fn about_list(&self, message: &str) -> String {
        terminal::text(message, &[("path", &self.dir.join(LIST).display().to_string())])
    }

    fn read<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        let path = self.dir.join(name);
        if fs::metadata(&path)
            .is_err_and(|it| matches!(it.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory))
        {
            return Ok(None);
        }
        let Versioned::<serde_json::Value> { version, content } =
            serde_json::from_str(&text_file::read(&path)?)?;
        ensure!(version <= VERSION, terminal::text("access-newer", &[]));
        Ok(Some(serde_json::from_value(content)?))
    }

    /// A temporary file is readable by its owner alone.
    fn write(&self, name: &str, content: impl Serialize) -> io::Result<()> {
        let mut file = tempfile::NamedTempFile::new_in(&self.dir)?;
        file.write_all(&serde_json::to_vec(&Versioned { version: VERSION, content })?)?;
        file.as_file().sync_all()?;
        file.persist(self.dir.join(name))?;
        // Or a power cut could undo a revocation.
        #[cfg(unix)]
        File::open(&self.dir)?.sync_all()?;
        Ok(())
    }

    fn lock_file(&self, name: &str) -> io::Result<File> {
        let (mut dir, mut file) = (DirBuilder::new(), OpenOptions::new());
        #[cfg(unix)]
        {
            use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
            dir.mode(0o700);
            file.mode(0o600);
        }
        dir.recursive(true).create(&self.dir)?;
        file.create(true).truncate(false).write(true).open(self.dir.join(name))
    }
}
