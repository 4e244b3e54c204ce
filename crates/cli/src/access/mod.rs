//! `runvitals access`.

use std::process::ExitCode;

use anyhow::{Result, bail};

#[derive(clap::Args)]
pub struct AccessArgs {}

pub fn run(_: AccessArgs) -> Result<ExitCode> {
    bail!("not built")
}
