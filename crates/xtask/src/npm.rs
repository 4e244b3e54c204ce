//! The npm package: `ui/npm`, with one folder of built files for each entry.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use runvitals_page::{Files, UI, files_in, translations, write_files};

use crate::setup::Node;
use crate::shell::{Run, command, path};
use crate::web::{HEADLESS, Modules, WATCH};

/// The package before it is packed. `tsc` finds the built files' types here.
const UNPACKED: &str = "target/npm";
/// What `ui/npm/package.json` has in place of the workspace's version.
const NO_VERSION: &str = "0.0.0-unbuilt";

/// Writes `dist/runvitals-<version>.tgz`, and returns the files in it.
pub fn pack(modules: &Modules, node: &Node) -> Result<Files> {
    let mut files = sources("ui/npm")?;
    files.extend(in_folder("headless", in_script(HEADLESS, modules, node)?));
    files.extend(in_folder("watcher", in_script(WATCH, modules, node)?));
    files.extend(in_folder("ui", ui(modules)?));
    files.insert("types/status.d.ts".to_owned(), from_rust_types("types")?);
    files.remove("manifest.js");
    let elements = node.command("node", "ui/npm/manifest.js").read();
    files.insert("custom-elements.json".to_owned(), elements.context("cannot describe the elements")?.into());

    write_tarball(&files, UNPACKED, node)?;
    Ok(files)
}

/// A package's own files, with the workspace's version and licence.
pub fn sources(dir: &str) -> Result<Files> {
    let mut files = files_in(&path(dir))?;
    let manifest = fs::read_to_string(path(dir).join("package.json"))?;
    files.insert("package.json".to_owned(), manifest.replace(NO_VERSION, env!("CARGO_PKG_VERSION")).into());
    files.insert("LICENSE".to_owned(), fs::read(path("LICENSE"))?);
    Ok(files)
}

/// Leaves the files in `unpacked`, and their tarball in `dist`.
pub fn write_tarball(files: &Files, unpacked: &str, node: &Node) -> Result<()> {
    write_files(&path(unpacked), files)?;
    node.command("npm", &format!("pack --silent --pack-destination dist ./{unpacked}")).run()
}

pub fn in_folder(folder: &str, files: Files) -> impl Iterator<Item = (String, Vec<u8>)> {
    files.into_iter().map(move |(name, content)| (format!("{folder}/{name}"), content))
}

/// Each language's address is spelt out, since that is how a bundler finds a file.
fn ui(modules: &Modules) -> Result<Files> {
    let (mut files, languages) = (files_in(&modules.bindings(UI)?)?, translations(&path(""))?);
    let line = |name: &String| format!("  {name:?}: () => new URL(\"./{name}\", import.meta.url),\n");
    let lines: String = languages.keys().map(line).collect();
    let script = format!("/** @type {{Record<string, () => URL>}} */\nexport default {{\n{lines}}};\n");
    files.insert("languages.js".to_owned(), script.into());
    files.insert("words.js".to_owned(), from_rust_types("words")?);
    files.extend(languages);
    Ok(files)
}

/// In a directory of its own, so that it does not wait for the tests to compile.
fn from_rust_types(what: &str) -> Result<Vec<u8>> {
    let build = "build --locked --package runvitals-view --features typescript --target-dir target/types";
    command("cargo", build).run()?;
    let printed = command(path("target/types/debug/runvitals-typescript"), what).read();
    Ok(printed.context("cannot generate the TypeScript types")?.into())
}

/// What a script prints, given the file as `text`.
fn printed_by(node: &Node, script: &str, file: &Path) -> Result<Vec<u8>> {
    let program = format!("const text = fs.readFileSync(process.argv[1], 'utf8'); {script}");
    let printed = node.command("node", "--eval").arg(program).arg(file).read();
    Ok(printed.with_context(|| format!("`{script}` failed on {}", file.display()))?.into())
}

/// The wasm is inside a script, so that it needs no fetch, no top-level `await` and no help from a bundler.
fn in_script(package: &str, modules: &Modules, node: &Node) -> Result<Files> {
    let (dir, name) = (modules.bindings(package)?, package.replace('-', "_"));
    let glue = format!("{name}.js");
    let mut files = files_in(&dir)?;
    let minify = "import('vite').then((it) => console.log(it.minifySync('glue.mjs', text).code))";
    files.insert(glue.clone(), printed_by(node, minify, &dir.join(glue))?);
    let wasm = files.remove(&format!("{name}_bg.wasm")).context("the bindings have no module")?;
    files.remove(&format!("{name}_bg.wasm.d.ts"));
    files.insert("bytes.js".to_owned(), format!("export default '{}';\n", as_string_literal(&wasm)).into());
    Ok(files)
}

/// One character for each byte. After brotli that costs 3% more than the bytes, and base64 a third more.
fn as_string_literal(bytes: &[u8]) -> String {
    let mut literal = String::new();
    for character in bytes.iter().copied().map(char::from) {
        match character {
            '\'' | '\\' | '\n' | '\r' => literal.extend(character.escape_default()),
            _ => literal.push(character),
        }
    }
    literal
}
