//! Lets only one `serve` tell a target of a source. The system frees the lock when its process ends, however it ends.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::path::{Path, PathBuf};

use runvitals_status::report::{Report, SourceReport};
use sha2::{Digest, Sha256};

pub struct LiveSource {
    /// Its name in the report.
    pub name: Option<String>,
    /// Its address or whole path, which is the same whatever a config calls it.
    place: String,
}

pub struct RouteLock {
    /// A digest, since the target's address is a secret.
    pub route: String,
    path: PathBuf,
    held: Option<File>,
}

pub fn live_sources(report: &Report) -> Vec<LiveSource> {
    let live = |source: &SourceReport| {
        let given = &source.origin.name;
        let whole = fs::canonicalize(given).or_else(|_| std::path::absolute(given));
        let path = whole.ok().filter(|_| !source.origin.is_gateway());
        let place = path.map_or_else(|| given.clone(), |path| path.display().to_string());
        LiveSource { name: source.name().map(str::to_owned), place }
    };
    report.sources().iter().filter(|source| !source.link.is_still()).map(live).collect()
}

impl RouteLock {
    pub fn new(data_dir: &Path, target: &str, source: &LiveSource) -> Self {
        let route = hex::encode(&Sha256::digest(format!("{target}\0{}", source.place))[..12]);
        Self { path: data_dir.join(format!("alerts-{route}.lock")), route, held: None }
    }

    /// False only if another process has it. Where no lock can be made, an alert twice is better than none.
    pub fn try_take(&mut self) -> bool {
        if self.held.is_some() {
            return true;
        }
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let Ok(file) = options.write(true).create(true).truncate(false).open(&self.path) else { return true };
        let outcome = file.try_lock();
        self.held = outcome.is_ok().then_some(file);
        !matches!(outcome, Err(TryLockError::WouldBlock))
    }
}
