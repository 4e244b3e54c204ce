//! Makes each folder of `locales/` a language, so that adding one takes no change to the code.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let locales = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../locales");
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    println!("cargo::rerun-if-changed={}", locales.display());

    let (mut tags, mut sources) = (vec![], vec![]);
    for dir in sorted(&locales)?.into_iter().filter(|path| path.is_dir()) {
        let tag = dir.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let mut joined = String::new();
        for file in sorted(&dir)?.into_iter().filter(|path| is_needed(path)) {
            // Comments are for translators, and every page would download English's.
            let text = fs::read_to_string(file)?;
            let lines = text.trim_start_matches('\u{feff}').lines().filter(|line| !line.starts_with('#'));
            joined.extend(lines.flat_map(|line| [line, "\n"]));
        }
        let file = out_dir.join(format!("{tag}.ftl"));
        fs::write(&file, joined)?;
        sources.push(format!("include_str!({file:?})"));
        tags.push(tag);
    }
    fs::write(out_dir.join("tags.rs"), format!("&{tags:?}"))?;
    fs::write(out_dir.join("sources.rs"), format!("&[{}]", sources.join(", ")))
}

/// A page has no use for the terminal's messages.
fn is_needed(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let is_for_wasm = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    name.ends_with(".ftl") && !(is_for_wasm && name.starts_with("terminal"))
}

fn sorted(dir: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(dir)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
