//! Finds or installs the tools. What goes beyond rustup's care lands in `target/tools`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::{env, fs};

use anyhow::{Context, Result, bail};
use runvitals_page::{Files, MISSING_TARGET, Toolchain, WASM_TARGET, write_files};

use crate::shell::{Run, command, once_for, path};

/// conda-forge has no wasm standard library for 1.95.
const CONDA_RUST: &str = "rust=1.96 rust-std-wasm32-unknown-unknown=1.96";
const CONDA_NODE: &str = "nodejs=26";
/// Those of tests/lab/releases.mjs.
pub const OLDER_OPENCLAW: [&str; 3] = ["2026.6.6", "2026.7.35", "2026.8.2"];
pub const NEWEST_OPENCLAW: &str = "2026.9.6";

/// A Node.js with the repository's npm packages installed.
pub struct Node {
    bin: Option<PathBuf>,
}

/// A Rust toolchain that can build for wasm: the one in use, or one from conda-forge.
pub fn wasm_rust() -> Result<Toolchain> {
    let in_use = Toolchain::default();
    let add_target = || command("rustup", "target add").arg(WASM_TARGET).run().is_ok();
    if in_use.has_wasm_target() || (!is_installed("rust") && add_target()) {
        return Ok(in_use);
    }
    Ok(Toolchain { bin: Some(from_conda("rust", CONDA_RUST).context(MISSING_TARGET)?) })
}

impl Node {
    pub fn for_building() -> Result<Self> {
        Self::find("20 or later", |version| version >= (20, 0))
    }

    /// The versions that OpenClaw 2026.9.6 runs on.
    pub fn for_testing() -> Result<Self> {
        Self::find("24.16, or 26.1 or later", |version| matches!(version, (24, 16..)) || version >= (26, 1))
    }

    fn find(wanted: &str, is_enough: fn((u32, u32)) -> bool) -> Result<Self> {
        let version = command("node", "--version").read().and_then(|version| {
            let mut numbers = version.trim_start_matches('v').split('.').map(|number| number.parse().ok());
            numbers.next()?.zip(numbers.next()?)
        });
        let advice = format!("Node.js {wanted} is needed, with npm (see nodejs.org)");
        let has_own = version.is_some_and(is_enough) && which::which("npm").is_ok();
        let node =
            Self { bin: if has_own { None } else { Some(from_conda("node", CONDA_NODE).context(advice)?) } };
        let lock = fs::read(path("package-lock.json"))?;
        once_for(&lock, &path("node_modules/.installed"), || {
            node.command("npm", "ci --ignore-scripts --no-audit --no-fund").run()
        })?;
        Ok(node)
    }

    /// `name` is `node` or `npm`.
    pub fn command(&self, name: &str, words: &str) -> Command {
        let mut command = command(program(self.bin.as_deref(), name), words);
        command.first_on_path(self.bin.clone());
        command
    }

    /// A program of one of the repository's npm packages.
    pub fn tool(&self, words: &str) -> Command {
        self.command("npm", &format!("exec --no -- {words}"))
    }

    pub fn install_openclaw(&self, version: &str) -> Result<()> {
        let dir = path(&format!("target/tools/openclaw-{version}"));
        let install = format!("install --ignore-scripts --no-audit --no-fund openclaw@{version} --prefix");
        once_for(version.as_bytes(), &dir.join(".installed"), || {
            self.command("npm", &install).arg(&dir).run()
        })
    }

    /// The path of a Chromium, or `None` for the one that Playwright keeps for itself.
    pub fn chromium(&self) -> Result<Option<PathBuf>> {
        let names = ["chromium", "chromium-browser", "google-chrome"];
        let find = || {
            env::var_os("CHROMIUM")
                .map(PathBuf::from)
                .or_else(|| names.iter().find_map(|it| which::which(it).ok()))
        };
        if find().is_none() && is_root() {
            // Where this fails, Playwright's download may still work.
            _ = apt_get("install -y -qq chromium", &path(""));
        }
        if find().is_none() {
            let advice = "Chromium is needed. Install it or Chrome, or set CHROMIUM to its path";
            self.tool("playwright install chromium").run().context(advice)?;
        }
        Ok(find())
    }
}

pub fn firefox() -> Result<PathBuf> {
    let advice = "Firefox is needed. Set FIREFOX to its path";
    env::var_os("FIREFOX").map_or_else(
        || Ok(from_conda("firefox", "firefox").context(advice)?.join("firefox")),
        |it| Ok(it.into()),
    )
}

pub fn actionlint() -> Result<PathBuf> {
    let advice = "actionlint is needed. Put it on PATH (see github.com/rhysd/actionlint)";
    which::which("actionlint")
        .or_else(|_| Ok(from_conda("actionlint", "actionlint=1.7").context(advice)?.join("actionlint")))
}

pub fn ntfy() -> Result<PathBuf> {
    let advice = "The ntfy server is needed. Set NTFY to its path";
    env::var_os("NTFY")
        .map_or_else(|| Ok(from_conda("ntfy", "ntfy").context(advice)?.join("ntfy")), |it| Ok(it.into()))
}

/// The directory of `prometheus` and `promtool`. Debian's package is only unpacked, so no service starts.
pub fn prometheus() -> Result<PathBuf> {
    if let (Ok(_), Ok(promtool)) = (which::which("prometheus"), which::which("promtool")) {
        return Ok(promtool.with_file_name(""));
    }
    let dir = path("target/tools/prometheus");
    let unpacked = once_for(b"prometheus", &dir.join(".installed"), || {
        write_files(&dir, &Files::new())?;
        // Later releases of Debian have promtool in a package of its own.
        _ = apt_get("download -qq promtool", &dir);
        apt_get("download -qq prometheus", &dir)?;
        let packages = fs::read_dir(&dir)?.collect::<Result<Vec<_>, _>>()?;
        packages
            .iter()
            .try_for_each(|package| command("dpkg", "--extract").arg(package.path()).arg(&dir).run())
    });
    unpacked.context("Prometheus is needed. Put `prometheus` and `promtool` on PATH (see prometheus.io)")?;
    Ok(dir.join("usr/bin"))
}

pub fn rust_linters() -> Result<()> {
    // Two runs of rustup at once can spoil the toolchain.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock();
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if command("cargo", subcommand).arg("--version").read().is_none() {
            let advice = format!("{component} is needed. Install it with `rustup component add {component}`");
            command("rustup", "component add").arg(component).run().context(advice)?;
        }
    }
    Ok(())
}

fn is_root() -> bool {
    command("id", "-u").read().as_deref() == Some("0")
}

/// One at a time, since apt holds a lock. Its lists are brought up to date first, where we may.
fn apt_get(words: &str, dir: &Path) -> Result<()> {
    static IS_UPDATED: Mutex<bool> = Mutex::new(false);
    let mut is_updated = IS_UPDATED.lock().unwrap_or_else(PoisonError::into_inner);
    if !std::mem::replace(&mut *is_updated, true) && is_root() {
        _ = command("apt-get", "update -qq").run();
    }
    command("apt-get", words).env("DEBIAN_FRONTEND", "noninteractive").current_dir(dir).run()
}

fn is_installed(name: &str) -> bool {
    path(&format!("target/tools/{name}/.installed")).exists()
}

/// The `bin` directory of these conda-forge packages, installed under `name`.
fn from_conda(name: &str, packages: &str) -> Result<PathBuf> {
    let dir = path(&format!("target/tools/{name}"));
    once_for(packages.as_bytes(), &dir.join(".installed"), || {
        if which::which("micromamba").is_err() {
            bail!("without micromamba, xtask cannot install it for you");
        }
        _ = fs::remove_dir_all(&dir);
        let create =
            format!("create --yes --quiet --override-channels --channel conda-forge {packages} --prefix");
        command("micromamba", &create).arg(&dir).run()
    })?;
    Ok(dir.join("bin"))
}

/// `which` also finds the `.cmd` that npm is on Windows.
fn program(bin: Option<&Path>, name: &str) -> PathBuf {
    bin.map_or_else(|| which::which(name).unwrap_or_else(|_| name.into()), |bin| bin.join(name))
}
