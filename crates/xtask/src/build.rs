//! `cargo xtask build` and `cargo xtask serve`.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, ExitCode};

use anyhow::Result;
use runvitals_page::{Files, Toolchain, UI, write_files};

use crate::setup::{self, Node};
use crate::shell::{Run, command, path};
use crate::web::{MODULES, Modules};
use crate::{npm, plugin};

/// Needs nothing but Rust, and so skips `wasm-opt`: on loopback the page's size does not matter.
pub fn serve(args: &[String]) -> Result<ExitCode> {
    Modules::compile(&setup::wasm_rust()?, "wasm", &[UI])?.page()?;
    // Not `command`: a relative SOURCE is relative to where the user is.
    let mut serve = Command::new(program("release")?);
    hand_over(serve.arg("serve").args(args))
}

pub fn dist(node: &Node) -> Result<()> {
    fill_dist(&modules(&setup::wasm_rust()?)?.shrunk_with(node), "release", node)
}

/// The same files as [`dist`], as soon as possible.
pub fn quick(node: &Node) -> Result<()> {
    fill_dist(&Modules::compile(&setup::wasm_rust()?, "wasm-quick", &MODULES)?, "dev", node)
}

/// The part of [`dist`] that needs no Node.js.
pub fn modules<'a>(rust: &Toolchain) -> Result<Modules<'a>> {
    Modules::compile(rust, "wasm", &MODULES)
}

/// As [`dist`], with the program unoptimised: it then shares its dependencies with the Rust tests.
pub fn for_tests<'a>(modules: Modules<'a>, node: &'a Node) -> Result<()> {
    fill_dist(&modules.shrunk_with(node), "dev", node)
}

/// Uses the core that linking and shrinking the wasm leave idle.
pub fn prepare_for_tests() -> Result<()> {
    crate::job::yield_to_others();
    program("dev").map(drop)
}

fn fill_dist(modules: &Modules, profile: &str, node: &Node) -> Result<()> {
    let mut site = modules.page()?;
    site.remove("start-served.js");
    let program = program(profile)?;

    write_files(&path("dist"), &Files::new())?;
    fs::copy(&program, path(&format!("dist/runvitals{EXE_SUFFIX}")))?;
    crate::program_package::pack(&program, node)?;
    write_files(&path("dist/web"), &site)?;
    plugin::pack(&npm::pack(modules, node)?, modules, node)
}

fn program(profile: &str) -> Result<PathBuf> {
    command("cargo", "build --locked --package runvitals --target-dir target --profile")
        .arg(profile)
        .run()?;
    let dir = if profile == "dev" { "debug" } else { profile };
    Ok(path(&format!("target/{dir}/runvitals{EXE_SUFFIX}")))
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
