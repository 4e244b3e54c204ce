//! Work that goes on beside the stage in view. Its output is kept, and printed in one piece.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, Seek};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{Scope, ScopedJoinHandle};

use anyhow::{Context, Result, anyhow};

static IS_CALLED_OFF: AtomicBool = AtomicBool::new(false);

thread_local! {
    static LOG: RefCell<Option<File>> = const { RefCell::new(None) };
}

pub struct BackgroundJob<'scope, T> {
    name: String,
    log: File,
    thread: ScopedJoinHandle<'scope, Result<T>>,
}

impl<'scope, T: Send + 'scope> BackgroundJob<'scope, T> {
    pub fn start(
        scope: &'scope Scope<'scope, '_>,
        name: &str,
        work: impl FnOnce() -> Result<T> + Send + 'scope,
    ) -> Result<Self> {
        let log = tempfile::tempfile()?;
        let its_log = log.try_clone()?;
        let thread = scope.spawn(|| {
            LOG.set(Some(its_log));
            work()
        });
        Ok(Self { name: name.to_owned(), log, thread })
    }

    pub fn is_finished(&self) -> bool {
        self.thread.is_finished()
    }

    pub fn finish(mut self) -> Result<T> {
        eprintln!("\n== {} (ran in the background)", self.name);
        let result = self.thread.join().unwrap_or_else(|_| Err(anyhow!("it panicked")));
        self.log.rewind()?;
        io::copy(&mut self.log, &mut io::stderr())?;
        result.context(self.name)
    }
}

/// Where this thread's output goes, if it is a job's.
pub fn log() -> io::Result<Option<File>> {
    LOG.with_borrow(|log| log.as_ref().map(File::try_clone).transpose())
}

/// Lets each job end after the command that it is running.
pub fn call_off() {
    IS_CALLED_OFF.store(true, Ordering::Relaxed);
}

pub fn is_called_off() -> bool {
    IS_CALLED_OFF.load(Ordering::Relaxed)
}

/// Leaves this job only the processor time that nothing else wants, so that it cannot upset a timed test.
/// Only Linux keeps a priority for each thread.
pub fn yield_to_others() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(19);
}
