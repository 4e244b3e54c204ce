//! A real directory, behind a disk that counts its calls and can be made to fail.
#![allow(dead_code, reason = "each test file uses a part")]
#![allow(clippy::unwrap_used, reason = "clippy does not take helpers for tests")]

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::time::{Duration, UNIX_EPOCH};
use std::{fs, io};

use runvitals_retention::prune::apply::PruneOutcome;
use runvitals_retention::prune::directory::MeasuredDir;
use runvitals_retention::prune::disk::{Dir, Disk, FileStat, RealDisk};
use runvitals_retention::prune::plan::PrunePlan;
use runvitals_retention::prune::rules::RetentionRules;
use runvitals_retention::prune::sessions_dir::SessionsDir;
use runvitals_status::time::{DAY, Millis};
use tempfile::TempDir;

/// 2026-06-30T00:00:00Z.
pub const NOW: Millis = 1_782_777_600_000;

pub fn archive(id: &str, reason: &str, days_old: u8) -> String {
    format!("{id}.jsonl.{reason}.2026-06-{:02}T00-00-00.000Z", 30 - days_old)
}

pub fn after_a_week() -> RetentionRules {
    RetentionRules::of(Some(7 * DAY), Some(7 * DAY), None)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Call {
    List,
    Stat,
    Remove,
}

pub struct Spy<F> {
    before: F,
    pub listed: Mutex<Vec<PathBuf>>,
    pub stats: AtomicUsize,
    in_flight: AtomicUsize,
    pub most_in_flight: AtomicUsize,
}

/// `before` runs ahead of each call, and its error takes the call's place.
pub fn spy<F: Fn(Call, &Path) -> io::Result<()> + Sync>(before: F) -> Spy<F> {
    let [stats, in_flight, most_in_flight] = Default::default();
    Spy { before, listed: Mutex::default(), stats, in_flight, most_in_flight }
}

pub fn failing(call: Call, path: &str) -> impl Disk {
    let fails = move |made, at: &Path| made == call && at == Path::new(path);
    spy(move |made, at| if fails(made, at) { Err(io::Error::other("injected")) } else { Ok(()) })
}

impl<F: Fn(Call, &Path) -> io::Result<()> + Sync> Disk for Spy<F> {
    fn list(&self, dir: &Dir, folder: &Path) -> io::Result<Vec<OsString>> {
        self.listed.lock().unwrap().push(folder.into());
        (self.before)(Call::List, folder).and_then(|()| RealDisk.list(dir, folder))
    }

    fn stat(&self, dir: &Dir, path: &Path) -> io::Result<FileStat> {
        self.stats.fetch_add(1, SeqCst);
        self.most_in_flight.fetch_max(self.in_flight.fetch_add(1, SeqCst) + 1, SeqCst);
        let stat = (self.before)(Call::Stat, path).and_then(|()| RealDisk.stat(dir, path));
        self.in_flight.fetch_sub(1, SeqCst);
        stat
    }

    fn remove(&self, dir: &Dir, name: &Path) -> io::Result<()> {
        (self.before)(Call::Remove, name).and_then(|()| RealDisk.remove(dir, name))
    }
}

pub struct Sessions {
    pub root: TempDir,
    pub place: SessionsDir,
}

impl Sessions {
    pub fn with<N: AsRef<Path>>(files: impl IntoIterator<Item = (N, usize)>) -> Self {
        let root = tempfile::tempdir().unwrap();
        let stores = vec![root.path().join("openclaw-agent.sqlite")];
        let place = SessionsDir { path: root.path().join("sessions"), stores, ..SessionsDir::default() };
        fs::create_dir(&place.path).unwrap();
        for (name, bytes) in files {
            let path = place.path.join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, vec![b'x'; bytes]).unwrap();
        }
        Self { root, place }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.place.path.join(name)
    }

    pub fn set_modified(&self, name: &str, time: Millis) {
        let time = UNIX_EPOCH + Duration::from_millis(time.unsigned_abs());
        fs::File::options().write(true).open(self.path(name)).unwrap().set_modified(time).unwrap();
    }

    pub fn names(&self) -> BTreeSet<String> {
        fs::read_dir(&self.place.path)
            .unwrap()
            .map(|it| it.unwrap().file_name().display().to_string())
            .collect()
    }

    pub fn plan(&self, disk: &dyn Disk, rules: &RetentionRules) -> (MeasuredDir, PrunePlan) {
        let measured = MeasuredDir::take(disk, &self.place, &|| {});
        let plan = measured.plan(rules, NOW);
        (measured, plan)
    }

    pub fn prune(&self, disk: &dyn Disk, rules: &RetentionRules) -> PruneOutcome {
        let (measured, plan) = self.plan(disk, rules);
        measured.apply(disk, &plan, &|| {})
    }

    /// Runs SQL in the agent's database, which has a table of archives.
    pub fn sql(&self, statements: &str) {
        let table = "CREATE TABLE IF NOT EXISTS session_transcript_archives (archive_name, published_at);";
        let database = rusqlite::Connection::open(&self.place.stores[0]).unwrap();
        database.execute_batch(&format!("{table} {statements}")).unwrap();
    }
}
