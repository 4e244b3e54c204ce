//! `cargo xtask translations`. It is a crate of its own, so that other tasks do not wait for Fluent to compile.

use std::env;
use std::process::{Command, ExitCode};

use anyhow::Result;

use crate::shell::{Run, command};

/// Where the user is, since the arguments name files.
pub fn run(args: &[String]) -> Result<ExitCode> {
    let status = tool().args(args).current_dir(env::current_dir()?).status()?;
    Ok(if status.success() { ExitCode::SUCCESS } else { ExitCode::from(2) })
}

pub fn check() -> Result<()> {
    tool().arg("check").run()
}

fn tool() -> Command {
    command("cargo", "run --quiet --locked --package runvitals-translations --")
}
