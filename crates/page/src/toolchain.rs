//! Runs cargo for wasm, from inside another run of cargo.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
pub const MISSING_TARGET: &str =
    "the page needs Rust's wasm target. Add it with `rustup target add wasm32-unknown-unknown`";

/// What cargo tells a program or build script about its package and target. Other build scripts would take
/// these for their own, or rerun whenever they differ.
const SET_BY_CARGO: [&str; 6] = [
    "CARGO_CFG_",
    "CARGO_ENCODED_RUSTFLAGS",
    "CARGO_FEATURE_",
    "CARGO_MANIFEST_",
    "CARGO_PKG_",
    "RUSTC_WORKSPACE_WRAPPER",
];

/// The Rust that compiles the wasm.
#[derive(Default)]
pub struct Toolchain {
    /// Where its programs are, unless it is the one in use.
    pub bin: Option<PathBuf>,
}

impl Toolchain {
    pub fn has_wasm_target(&self) -> bool {
        let answer =
            self.command("rustc").args(["--print", "target-libdir", "--target", WASM_TARGET]).output();
        answer.is_ok_and(|answer| Path::new(String::from_utf8_lossy(&answer.stdout).trim()).exists())
    }

    /// `target_dir` must not be the calling cargo's, which holds its lock.
    pub fn cargo(&self, subcommand: &str, root: &Path, target_dir: &Path) -> Command {
        let mut cargo = self.command("cargo");
        cargo.args([subcommand, "--locked", "--target", WASM_TARGET, "--target-dir"]).arg(target_dir);
        cargo.env("CARGO_BUILD_BUILD_DIR", target_dir).current_dir(root);
        cargo
    }

    fn command(&self, name: &str) -> Command {
        let mut command = Command::new(match &self.bin {
            Some(bin) => bin.join(name),
            None => env::var_os(name.to_uppercase()).map_or_else(|| name.into(), PathBuf::from),
        });
        forget_cargo_variables(&mut command);
        if let Some(bin) = &self.bin {
            // Cargo prefers the subcommands in its home, which are rustup's, unless PATH lists that home later.
            let home = env::var_os("CARGO_HOME")
                .map(PathBuf::from)
                .or_else(|| Some(env::home_dir()?.join(".cargo")));
            let inherited = env::var_os("PATH").unwrap_or_default();
            let first = [bin.clone()].into_iter().chain(home.map(|home| home.join("bin")));
            let path = env::join_paths(first.chain(env::split_paths(&inherited))).unwrap_or(inherited);
            command.env("PATH", path).env_remove("CARGO").env_remove("RUSTC").env_remove("LD_LIBRARY_PATH");
        }
        command
    }
}

/// Where [`Toolchain::cargo`] leaves a package's module.
pub fn compiled_module(target_dir: &Path, profile: &str, package: &str) -> PathBuf {
    target_dir.join(format!("{WASM_TARGET}/{profile}/{}.wasm", package.replace('-', "_")))
}

pub fn forget_cargo_variables(command: &mut Command) {
    for (name, _) in env::vars_os() {
        if SET_BY_CARGO.iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
            command.env_remove(name);
        }
    }
}
