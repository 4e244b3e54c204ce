//! Tells `serve/assets.rs` which page to embed: the one that `cargo xtask` built or, under `cargo install`, one that is built here.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use anyhow::{Context, Result, ensure};
use runvitals_page::{self as page, Compression, MISSING_TARGET, Toolchain, UI};

fn main() {
    if let Err(error) = choose_page() {
        println!("cargo::error={}", format!("{error:#}").replace('\n', " "));
    }
}

fn choose_page() -> Result<()> {
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").context("cargo sets OUT_DIR")?);
    // Clippy and the unit tests need no page; `serve` says so when it has none.
    let needs_page = env::var("PROFILE")? == "release";
    let dir = match setting("RUNVITALS_WEB_DIR") {
        Some(ready) if !needs_page || ready.join("index.html").exists() => {
            // Cargo would run this again on every build while the directory is missing.
            fs::create_dir_all(&ready)?;
            println!("cargo::rerun-if-changed={}", ready.display());
            ready
        }
        _ => build_page(&out_dir)?,
    };
    println!("cargo::rustc-env=RUNVITALS_PAGE_DIR={}", dir.display());
    Ok(())
}

/// Needs nothing but Rust, and so skips `wasm-opt`: on loopback the page's size matters little.
fn build_page(out_dir: &Path) -> Result<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).context("not in crates/cli")?;
    for source in ["Cargo.lock", "crates", "index.html", "locales", "ui"] {
        println!("cargo::rerun-if-changed={}", root.join(source).display());
    }
    let toolchain = Toolchain { bin: setting("RUNVITALS_WASM_RUST_BIN") };
    ensure!(toolchain.has_wasm_target(), MISSING_TARGET);

    let target_dir = setting("RUNVITALS_WASM_TARGET_DIR").unwrap_or_else(|| out_dir.join("wasm"));
    let mut cargo = toolchain.cargo("build", root, &target_dir);
    let status = cargo.args(["--profile", "wasm", "--package", UI]).stdout(io::stderr()).status()?;
    ensure!(status.success(), "the page did not compile to wasm");

    let (bindings, dir) = (out_dir.join("bindings"), out_dir.join("web"));
    page::bind_console(&page::compiled_module(&target_dir, "wasm", UI), &bindings)?;
    page::write_compressed(&dir, &page::page(root, &bindings)?, Compression::Quick)?;
    Ok(dir)
}

fn setting(name: &str) -> Option<PathBuf> {
    println!("cargo::rerun-if-env-changed={name}");
    env::var_os(name).map(PathBuf::from)
}
