//! The OpenClaw plugin: `ui/plugin`, with its own wasm module and the parts of the npm package that it runs.

use anyhow::Result;
use runvitals_page::{Files, files_in};

use crate::npm::{in_folder, sources, write_tarball};
use crate::setup::Node;
use crate::shell::path;
use crate::web::{Modules, PLUGIN};

/// The plugin before it is packed. `tsc` finds the built files' types here.
const UNPACKED: &str = "target/plugin";
/// How the paths of the watcher, the elements and their types begin.
const TAKEN: [&str; 5] = ["watch", "json.js", "elements", "ui/", "types/"];

/// Writes `dist/runvitals-openclaw-<version>.tgz`. `package` is the npm package.
pub fn pack(package: &Files, modules: &Modules, node: &Node) -> Result<()> {
    let mut files = sources("ui/plugin")?;
    let mut taken = package.clone();
    taken.retain(|name, _| TAKEN.iter().any(|start| name.starts_with(start)));
    files.extend(in_folder("runvitals", taken));
    files.extend(in_folder("wasm", files_in(&modules.bindings(PLUGIN)?)?));
    files.extend(in_folder("messages", messages()?));
    write_tarball(&files, UNPACKED, node)
}

/// One `<tag>.ftl` for each language. A wasm module lacks the terminal's English messages, so each file starts with them.
fn messages() -> Result<Files> {
    let all = files_in(&path("locales"))?;
    let text =
        |content: &[u8]| format!("{}\n", String::from_utf8_lossy(content).trim_start_matches('\u{feff}'));
    let terminal = all.iter().filter(|(name, _)| name.starts_with("en/terminal"));
    let english: String = terminal.map(|(_, content)| text(content)).collect();
    let mut joined = Files::new();
    for (name, content) in all.iter().filter(|(name, _)| name.ends_with(".ftl")) {
        let Some((tag, _)) = name.split_once('/') else { continue };
        joined
            .entry(format!("{tag}.ftl"))
            .or_insert_with(|| english.clone().into())
            .extend(text(content).bytes());
    }
    Ok(joined)
}
