//! `runvitals service`.

use std::process::ExitCode;

use anyhow::{Result, bail};

#[derive(clap::Args)]
pub struct ServiceArgs {}

pub fn run(_: ServiceArgs) -> Result<ExitCode> {
    bail!("not built")
}
