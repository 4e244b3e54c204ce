//! The npm package that holds the program for one platform. `ui/npm/bin` looks for it by name.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use runvitals_page::{Files, write_files};

use crate::setup::Node;
use crate::shell::{Run, path};

const UNPACKED: &str = "target/npm-program";

/// Writes `dist/runvitals-<os>-<cpu>-<version>.tgz`, around a program that was built for this machine.
pub fn pack(program: &Path, node: &Node) -> Result<()> {
    let files = [("package.json", manifest().into_bytes()), ("LICENSE", fs::read(path("LICENSE"))?)];
    write_files(&path(UNPACKED), &Files::from(files.map(|(name, content)| (name.to_owned(), content))))?;
    // A copy keeps the permission to run it, and so does npm.
    fs::copy(program, path(&format!("{UNPACKED}/runvitals{EXE_SUFFIX}")))
        .with_context(|| format!("cannot copy {}", program.display()))?;
    fs::create_dir_all(path("dist"))?;
    node.command("npm", &format!("pack --silent --pack-destination dist ./{UNPACKED}")).run()
}

/// With the names that Node.js has for this platform.
fn manifest() -> String {
    let os = match OS {
        "macos" => "darwin",
        "windows" => "win32",
        other => other,
    };
    let cpu = match ARCH {
        "x86_64" => "x64",
        "aarch64" => "arm64",
        other => other,
    };
    let libc =
        if cfg!(all(target_os = "linux", target_env = "gnu")) { "\n  \"libc\": [\"glibc\"]," } else { "" };
    let (version, license) = (env!("CARGO_PKG_VERSION"), env!("CARGO_PKG_LICENSE"));
    format!(
        r#"{{
  "name": "@runvitals/{os}-{cpu}",
  "version": "{version}",
  "description": "The runvitals program for {os} on {cpu}. Install the package runvitals, which runs it.",
  "license": "{license}",
  "os": ["{os}"],
  "cpu": ["{cpu}"],{libc}
  "preferUnplugged": true
}}
"#
    )
}
