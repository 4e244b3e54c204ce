//! `cargo xtask build` and `cargo xtask serve`.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, ExitCode};

use anyhow::Result;

use crate::setup::{Node, WasmRust};
use crate::shell::{Run, command, empty_dir, files_in, path};
use crate::web;

/// Needs nothing but Rust, and so skips `wasm-opt`: on loopback the page's size does not matter.
pub fn serve(args: &[String]) -> Result<ExitCode> {
    web::page(&WasmRust::find()?, None)?;
    // Not `command`: a relative SOURCE is relative to where the user is.
    let mut serve = Command::new(program()?);
    hand_over(serve.arg("serve").args(args))
}

pub fn dist(node: &Node) -> Result<()> {
    let rust = WasmRust::find()?;
    let mut site = web::page(&rust, Some(node))?;
    site.retain(|(name, _)| name != "start-served.js");
    let headless = files_in(&web::module("runvitals-wasm", &rust, Some(node))?)?;
    let program = program()?;

    empty_dir(&path("dist"))?;
    fs::copy(program, path(&format!("dist/runvitals{EXE_SUFFIX}")))?;
    for (dir, files) in [(path("dist/web"), site), (path("dist/wasm"), headless)] {
        fs::create_dir(&dir)?;
        files.iter().try_for_each(|(name, content)| fs::write(dir.join(name), content))?;
    }
    Ok(())
}

fn program() -> Result<PathBuf> {
    command("cargo", "build --locked --release --package runvitals --target-dir target").run()?;
    Ok(path(&format!("target/release/runvitals{EXE_SUFFIX}")))
}

/// Becomes the program, so that a signal for xtask does not leave a server behind.
#[cfg(unix)]
fn hand_over(program: &mut Command) -> Result<ExitCode> {
    Err(std::os::unix::process::CommandExt::exec(program).into())
}

#[cfg(not(unix))]
fn hand_over(program: &mut Command) -> Result<ExitCode> {
    Ok(ExitCode::from(program.status()?.code().unwrap_or(2) as u8))
}
