//! A SQLite file that work never has to wait for: when the file cannot be used, memory stands in until it can.

mod file;
mod memory;

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use runvitals_protocol::history::DatabaseFault;
use rusqlite::{Connection, Result, Transaction, TransactionBehavior};
use rusqlite_migration::Migrations;

pub(crate) use self::file::open_to_read;
use self::file::{Failure, OpenFile};
use self::memory::Memory;

const RETRY_EVERY: Duration = Duration::from_secs(5);

/// Every call blocks, so make it off the async thread. Several processes may share the file.
///
/// What was written to memory goes to the file row by row, by primary key. So a schema must have no triggers.
pub struct Database(Mutex<State>);

struct State {
    path: PathBuf,
    migrations: Migrations<'static>,
    store: Store,
    /// Why the file cannot be used now.
    failure: Option<Failure>,
    /// Where a damaged file was put.
    kept_as: Option<PathBuf>,
}

enum Store {
    File(OpenFile),
    Memory { memory: Memory, tried_at: Instant },
}

impl Database {
    /// Panics only if the migrations themselves are wrong.
    pub fn open(path: impl AsRef<Path>, migrations: &Migrations<'static>) -> Self {
        let store = Store::Memory { memory: Memory::empty(migrations), tried_at: Instant::now() };
        let (path, migrations) = (path.as_ref().to_owned(), migrations.clone());
        let mut state = State { path, migrations, store, failure: None, kept_as: None };
        state.open_file();
        Self(Mutex::new(state))
    }

    /// Runs `work` in a transaction that holds the write lock. If the file fails under it, it runs a second time.
    /// An error is one of `work`'s own, or says that another process has held the lock for seconds.
    pub fn write<T>(&self, work: impl FnMut(&Transaction) -> Result<T>) -> Result<T> {
        self.state().run(TransactionBehavior::Immediate, work)
    }

    /// The same, on one consistent state and with no lock.
    pub fn read<T>(&self, mut work: impl FnMut(&Connection) -> Result<T>) -> Result<T> {
        self.state().run(TransactionBehavior::Deferred, |transaction| work(transaction))
    }

    /// Damage is told for as long as the damaged file lies where it was put.
    pub fn fault(&self) -> Option<DatabaseFault> {
        let state = self.state();
        let path = state.path.display().to_string();
        match &state.failure {
            Some(Failure::Full) => Some(DatabaseFault::DiskFull { path }),
            Some(Failure::Newer) => Some(DatabaseFault::NewerVersion { path }),
            Some(Failure::Busy(error) | Failure::Damaged(error) | Failure::Unusable(error)) => {
                Some(DatabaseFault::Unusable { path, error: error.clone() })
            }
            None => {
                let kept_as = state.kept_as.as_ref().filter(|it| it.exists())?;
                Some(DatabaseFault::Damaged { kept_as: kept_as.display().to_string() })
            }
        }
    }

    /// Tries at once to move what is in memory to the file, as before the process ends.
    pub fn flush(&self) {
        self.state().return_to_file();
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn run<T>(
        &mut self,
        behavior: TransactionBehavior,
        mut work: impl FnMut(&Transaction) -> Result<T>,
    ) -> Result<T> {
        match &self.store {
            Store::File(file) if file.is_outdated(&self.path) => self.open_file(),
            Store::Memory { tried_at, .. } if tried_at.elapsed() >= RETRY_EVERY => self.return_to_file(),
            _ => {}
        }
        let mut attempt = |state: &Self| {
            let connection = match &state.store {
                Store::File(file) => &file.connection,
                Store::Memory { memory, .. } => &memory.connection,
            };
            let transaction = Transaction::new_unchecked(connection, behavior)?;
            let value = work(&transaction)?;
            transaction.commit().map(|()| value)
        };
        let outcome = attempt(self);
        if matches!(self.store, Store::Memory { .. }) {
            return outcome;
        }
        match outcome.as_ref().err().and_then(Failure::of) {
            // The other process may be doing the same work, which must not be done twice.
            Some(busy @ Failure::Busy(_)) => self.failure = Some(busy),
            Some(failure) => {
                self.leave_file(failure);
                return attempt(self);
            }
            None if matches!(behavior, TransactionBehavior::Immediate) => self.failure = None,
            None => {}
        }
        outcome
    }

    fn open_file(&mut self) {
        match OpenFile::open(&self.path, &self.migrations).and_then(OpenFile::checked) {
            Ok(file) => (self.store, self.failure) = (Store::File(file), None),
            Err(failure) => self.leave_file(failure),
        }
    }

    /// Goes on in memory, with all that can still be read.
    fn leave_file(&mut self, failure: Failure) {
        let memory = match (&failure, &self.store) {
            (Failure::Newer, _) => Memory::empty(&self.migrations),
            (_, Store::File(file)) => Memory::copy_of(Some(&file.connection), &self.migrations),
            _ => Memory::copy_of(open_to_read(&self.path).ok().as_ref(), &self.migrations),
        };
        self.store = Store::Memory { memory, tried_at: Instant::now() };
        let is_damaged = matches!(failure, Failure::Damaged(_));
        self.failure = Some(failure);
        if is_damaged {
            self.return_to_file();
        }
    }

    fn return_to_file(&mut self) {
        let Store::Memory { memory, tried_at } = &mut self.store else { return };
        *tried_at = Instant::now();
        let mut attempt = || {
            if matches!(self.failure, Some(Failure::Damaged(_))) {
                self.kept_as =
                    file::set_aside_if_damaged(&self.path, &self.migrations)?.or(self.kept_as.take());
                memory.is_sole_copy = true;
            }
            let file = OpenFile::open(&self.path, &self.migrations)?;
            memory.is_sole_copy |= file.is_new;
            memory.write_to(&file.connection)?;
            Ok(file)
        };
        match attempt() {
            Ok(file) => (self.store, self.failure) = (Store::File(file), None),
            Err(failure) => self.failure = Some(failure),
        }
    }
}
