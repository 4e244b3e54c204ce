//! Builds the wasm modules, and the page around one of them.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use runvitals_page::{self as page, Compression, Files, Toolchain, UI};

use crate::setup::Node;
use crate::shell::{Run, once_for, path};

pub const HEADLESS: &str = "runvitals-wasm";
pub const WATCH: &str = "runvitals-watch";
pub const PLUGIN: &str = "runvitals-plugin";
pub const MODULES: [&str; 4] = [UI, HEADLESS, WATCH, PLUGIN];
/// A directory of its own, since the toolchain may differ from the native one.
pub const TARGET_DIR: &str = "target/wasm";
/// Where `crates/cli/build.rs` embeds the page from; see `.cargo/config.toml`.
const EMBEDDED: &str = "target/web";

/// Builds `ui/examples/leptos.rs` for its test. With the main build's profile only the app itself is compiled, and
/// that unoptimised, which spares most of the time of linking.
pub fn leptos_app(rust: &Toolchain, profile: &str) -> Result<()> {
    let mut cargo = rust.cargo("rustc", &path(""), &path(TARGET_DIR));
    cargo.args(["--profile", profile, "--package", "runvitals-ui", "--example", "leptos"]);
    cargo.args(["--", "-C", "opt-level=0"]).run()?;
    let compiled = page::compiled_module(&path(TARGET_DIR), profile, "examples/leptos");
    page::bind(&compiled, &path("target/bindings/leptos-app"))
}

/// Compiled modules, and how to finish them.
pub struct Modules<'a> {
    profile: &'static str,
    optimizer: Option<&'a Node>,
}

impl<'a> Modules<'a> {
    /// In one run of cargo, so that the packages share their dependencies and link side by side.
    pub fn compile(rust: &Toolchain, profile: &'static str, packages: &[&str]) -> Result<Self> {
        let mut cargo = rust.cargo("build", &path(""), &path(TARGET_DIR));
        cargo
            .args(["--profile", profile])
            .args(packages.iter().flat_map(|name| ["--package", name]))
            .run()?;
        Ok(Self { profile, optimizer: None })
    }

    /// Makes them as small as they can be, which takes `wasm-opt` and time.
    pub fn shrunk_with(self, node: &'a Node) -> Self {
        Self { optimizer: Some(node), ..self }
    }

    /// The directory of a module with its JavaScript and types.
    pub fn bindings(&self, package: &str) -> Result<PathBuf> {
        let name = if package == UI { "runvitals_ui".to_owned() } else { package.replace('-', "_") };
        let passes = match package {
            // These take a kilobyte off, and too long for the UI.
            HEADLESS => "--flatten --rereloop -Oz -Oz --one-caller-inline-max-function-size 100",
            _ => "-Oz",
        };
        // No browser downloads the other two, so their size is not worth the time.
        let optimizer = self.optimizer.filter(|_| matches!(package, UI | HEADLESS));
        let compiled = page::compiled_module(&path(TARGET_DIR), self.profile, package);
        let dir = path(&format!("target/bindings/{name}"));
        let input = [fs::read(&compiled)?, optimizer.map_or("", |_| passes).into()].concat();
        once_for(&input, &dir.join(".built"), || {
            page::write_files(&dir, &Files::new())?;
            match package {
                UI => page::bind_console(&compiled, &dir)?,
                _ => page::bind(&compiled, &dir)?,
            }
            let Some(node) = optimizer else { return Ok(()) };
            for name in page::files_in(&dir)?.keys().filter(|name| name.ends_with(".wasm")) {
                let wasm = dir.join(name);
                node.tool(&format!("wasm-opt {passes}")).arg(&wasm).arg("-o").arg(&wasm).run()?;
            }
            Ok(())
        })?;
        Ok(dir)
    }

    /// Leaves the page where the program embeds it from, and returns its files.
    pub fn page(&self) -> Result<Files> {
        let files = page::page(&path(""), &self.bindings(UI)?)?;
        let compression = if self.optimizer.is_some() { Compression::Smallest } else { Compression::Quick };
        // Left untouched when nothing changed, or cargo would rebuild the program.
        let dir = path(EMBEDDED);
        let contents = files.iter().flat_map(|(name, content)| [name.as_bytes(), content].concat());
        let input: Vec<u8> = contents.chain([compression as u8]).collect();
        once_for(&input, &dir.join(".built"), || page::write_compressed(&dir, &files, compression))?;
        Ok(files)
    }
}
