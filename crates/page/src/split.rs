//! Cuts the console in two: what the first rows need, and the rest. `ui/src/rest.rs` says where.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use wasm_split_cli_support::{Options, transform};

use crate::{Files, bindgen, files_in, write_files};

/// What scripts call the rest. Its real name has a hash, since it fits only the module that it was cut from.
const REST: &str = "runvitals_ui_rest.wasm";
const ENTRY: &str = include_str!("../../../ui/split/runvitals_ui.js");
const LOADER: &str = include_str!("../../../ui/split/runvitals_ui_rest.js");

/// Makes the console's two modules, with their JavaScript and types, all that `dir` holds.
pub fn bind_console(compiled: &Path, dir: &Path) -> Result<()> {
    write_files(dir, &Files::new())?;
    let (whole, first) = (fs::read(compiled)?, dir.join("runvitals_ui.wasm"));
    let mut options = Options::new(&whole);
    (options.output_dir, options.main_out_path) = (dir, &first);
    options.link_name = "./runvitals_ui_rest.js";
    transform(options).map_err(|error| anyhow!("cannot split the console: {error:#}"))?;
    // The linker's exports include the function table, which the two modules share.
    bindgen(&first)?.keep_lld_exports(true).omit_default_module_path(false).generate(dir)?;

    let mut files = files_in(dir)?;
    let mut take = |name: &str| files.remove(name).with_context(|| format!("the bindings have no {name}"));
    let (first, rest, glue) =
        (take("runvitals_ui.wasm")?, take("split_rest.wasm")?, take("runvitals_ui.js")?);
    let types = take("runvitals_ui.d.ts")?;
    let mut hasher = DefaultHasher::new();
    (&first, &rest).hash(&mut hasher);
    files.extend([
        (REST.replace(".wasm", &format!(".{:x}.wasm", hasher.finish())), rest),
        ("runvitals_ui.js".into(), ENTRY.into()),
        ("runvitals_ui.d.ts".into(), types.clone()),
        ("runvitals_ui_first.js".into(), glue),
        ("runvitals_ui_first.d.ts".into(), types),
        ("runvitals_ui_rest.js".into(), LOADER.into()),
    ]);
    name_the_rest(&mut files, "runvitals_ui_rest.js");
    write_files(dir, &files)
}

/// Writes the rest's real name into one of the scripts.
pub(crate) fn name_the_rest(files: &mut Files, script: &str) {
    let is_rest = |name: &&String| name.starts_with("runvitals_ui_rest.") && name.ends_with(".wasm");
    if let Some((name, text)) = files.keys().find(is_rest).cloned().zip(files.get_mut(script)) {
        *text = String::from_utf8_lossy(text).replace(REST, &name).into();
    }
}
