//! Embeds the page that `cargo xtask` built, with the compressed copies that it left beside each file.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-env-changed=RUNVITALS_WEB_DIR");
    let mut assets = vec![];
    if let Some(dir) = env::var_os("RUNVITALS_WEB_DIR").map(PathBuf::from) {
        println!("cargo::rerun-if-changed={}", dir.display());
        // Clippy and the unit tests need no page; `serve` says so when it has none.
        for entry in fs::read_dir(dir).into_iter().flatten() {
            let entry = entry?;
            let (name, path) = (entry.file_name(), entry.path());
            let (brotli, gzip) = (path.with_added_extension("br"), path.with_added_extension("gz"));
            if brotli.exists() {
                let mut hasher = DefaultHasher::new();
                fs::read(&path)?.hash(&mut hasher);
                let etag = format!("W/\"{:x}\"", hasher.finish());
                assets.push(format!(
                    "Asset {{ name: {name:?}, etag: {etag:?}, plain: include_bytes!({path:?}), \
                     brotli: include_bytes!({brotli:?}), gzip: include_bytes!({gzip:?}) }}"
                ));
            }
        }
    }
    assets.sort();
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out_dir.join("assets.rs"), format!("&[{}]", assets.join(",\n")))
}
