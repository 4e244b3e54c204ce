//! Paths in the repository, and running programs there.

use std::ffi::OsStr;
use std::hash::{DefaultHasher, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

use anyhow::{Context, Result, ensure};

use crate::job;

/// A path from the repository's root.
pub fn path(relative: &str) -> PathBuf {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
    root.expect("xtask is in crates/xtask").join(relative)
}

/// A command that runs in the repository's root. `words` are split at spaces; add paths with `arg`.
pub fn command(program: impl AsRef<OsStr>, words: &str) -> Command {
    let mut command = Command::new(program);
    command.args(words.split_whitespace()).current_dir(path(""));
    runvitals_page::forget_cargo_variables(&mut command);
    command
}

pub trait Run {
    /// Sends all output to standard error, since the first line of `serve`'s standard output is its link.
    fn run(&mut self) -> Result<()>;
    /// Leaves standard output where it is, for test results.
    fn run_aloud(&mut self) -> Result<()>;
    /// Standard output, or `None` if the program is missing or fails.
    fn read(&mut self) -> Option<String>;
    fn first_on_path(&mut self, dirs: impl IntoIterator<Item = PathBuf>) -> &mut Self;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        self.stdout(io::stderr()).run_aloud()
    }

    fn run_aloud(&mut self) -> Result<()> {
        let words = [self.get_program()].into_iter().chain(self.get_args());
        let line = words.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" ");
        ensure!(!job::is_called_off(), "another step failed");
        match job::log()? {
            Some(mut log) => {
                writeln!(log, "$ {line}")?;
                self.stdout(log.try_clone()?).stderr(log).stdin(Stdio::null());
            }
            None => eprintln!("$ {line}"),
        }
        let status = self.status().with_context(|| format!("cannot start `{line}`"))?;
        ensure!(status.success(), "`{line}` failed ({status})");
        Ok(())
    }

    fn read(&mut self) -> Option<String> {
        let output = self.stderr(Stdio::null()).output().ok().filter(|output| output.status.success())?;
        Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    fn first_on_path(&mut self, dirs: impl IntoIterator<Item = PathBuf>) -> &mut Self {
        let inherited = env::var_os("PATH").unwrap_or_default();
        let dirs = dirs.into_iter().chain(env::split_paths(&inherited));
        self.env("PATH", env::join_paths(dirs).unwrap_or(inherited.clone()))
    }
}

/// Runs `work` unless `stamp` shows that it has finished for this very `input`.
pub fn once_for(input: &[u8], stamp: &Path, work: impl FnOnce() -> Result<()>) -> Result<()> {
    let mut hasher = DefaultHasher::new();
    hasher.write(input);
    let digest = hasher.finish().to_string();
    if fs::read_to_string(stamp).ok().as_ref() != Some(&digest) {
        _ = fs::remove_file(stamp);
        work()?;
        fs::write(stamp, digest)?;
    }
    Ok(())
}
