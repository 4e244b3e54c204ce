//! Builds the wasm modules, and the page around one of them.

use std::fs;
use std::io::Read;
use std::path::PathBuf;

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use crate::setup::{Node, WASM_TARGET, WasmRust};
use crate::shell::{Run, empty_dir, files_in, once_for, path};

/// Where `crates/cli/build.rs` embeds the page from; see `.cargo/config.toml`.
const EMBEDDED: &str = "target/web";

/// Compiles a package to wasm with its bindings, and returns their directory.
/// With `optimizer` the module is also shrunk, which is all that needs Node.js.
pub fn module(package: &str, rust: &WasmRust, optimizer: Option<&Node>) -> Result<PathBuf> {
    rust.cargo("build", &format!("--profile wasm --package {package}")).run()?;
    let name = package.replace('-', "_");
    let compiled = path(&format!("target/wasm/{WASM_TARGET}/wasm/{name}.wasm"));
    let dir = path(&format!("target/bindings/{name}"));
    let input = [fs::read(&compiled)?, vec![optimizer.is_some().into()]].concat();
    once_for(&input, &dir.join(".built"), || {
        empty_dir(&dir)?;
        let mut bindgen = Bindgen::new();
        bindgen.input_path(&compiled).web(true)?.typescript(true).omit_default_module_path(false);
        bindgen.remove_name_section(true).remove_producers_section(true).generate(&dir)?;
        let wasm = dir.join(format!("{name}_bg.wasm"));
        optimizer.map_or(Ok(()), |node| node.tool("wasm-opt -Oz").arg(&wasm).arg("-o").arg(&wasm).run())
    })?;
    Ok(dir)
}

/// Builds the page for embedding, each file with its compressed copies, and returns its plain files.
pub fn page(rust: &WasmRust, optimizer: Option<&Node>) -> Result<Vec<(String, Vec<u8>)>> {
    let mut files = files_in(&module("runvitals-ui", rust, optimizer)?)?;
    files.retain(|(name, _)| !name.ends_with(".d.ts"));
    files.extend(files_in(&path("ui/page"))?);
    files.push(("index.html".to_owned(), fs::read(path("index.html"))?));

    // Left untouched when nothing changed, or cargo would rebuild the program.
    let dir = path(EMBEDDED);
    let input: Vec<u8> =
        files.iter().flat_map(|(name, content)| [name.as_bytes(), content].concat()).collect();
    once_for(&input, &dir.join(".built"), || {
        empty_dir(&dir)?;
        for (name, content) in &files {
            let gzip = flate2::read::GzEncoder::new(&content[..], flate2::Compression::best());
            let brotli = brotli::CompressorReader::new(&content[..], 4096, 11, 22);
            fs::write(dir.join(name), content)?;
            fs::write(dir.join(format!("{name}.gz")), drain(gzip)?)?;
            fs::write(dir.join(format!("{name}.br")), drain(brotli)?)?;
        }
        Ok(())
    })?;
    Ok(files)
}

fn drain(mut reader: impl Read) -> Result<Vec<u8>> {
    let mut bytes = vec![];
    reader.read_to_end(&mut bytes)?;
    Ok(bytes)
}
