//! Builds the console page with nothing but Rust. xtask calls this, and so does the program's build script when
//! `cargo install` runs it.

mod embed;
mod files;
mod toolchain;

use std::fs;
use std::path::Path;

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

pub use embed::{Compression, write_compressed};
pub use files::{Files, files_in, write_files};
pub use toolchain::{MISSING_TARGET, Toolchain, WASM_TARGET, compiled_module, forget_cargo_variables};

/// The package that draws the page.
pub const UI: &str = "runvitals-module";

/// Writes a compiled module to `dir`, with its types and JavaScript, which gets the wasm from its caller
/// and can start it afresh.
pub fn bind(compiled: &Path, dir: &Path) -> Result<()> {
    bindgen(compiled)?.omit_default_module_path(true).reset_state_function(true).generate(dir)
}

/// The same for the console, whose JavaScript fetches the wasm from beside itself. They are all that `dir` then holds.
pub fn bind_console(compiled: &Path, dir: &Path) -> Result<()> {
    write_files(dir, &Files::new())?;
    bindgen(compiled)?.omit_default_module_path(false).out_name("runvitals_ui").generate(dir)
}

fn bindgen(compiled: &Path) -> Result<Bindgen> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(compiled).web(true)?.typescript(true);
    bindgen.remove_name_section(true).remove_producers_section(true);
    Ok(bindgen)
}

/// Every file of the page. `root` is the repository, and `bindings` is where [`bind_console`] wrote.
pub fn page(root: &Path, bindings: &Path) -> Result<Files> {
    let mut files = files_in(bindings)?;
    files.retain(|name, _| !name.ends_with(".d.ts"));
    files.extend(files_in(&root.join("ui/page"))?);
    files.extend(translations(root)?);
    files.insert("index.html".to_owned(), fs::read(root.join("index.html"))?);
    Ok(files)
}

/// One `<tag>.ftl` for each language but English, which is compiled in.
pub fn translations(root: &Path) -> Result<Files> {
    let mut joined = Files::new();
    for (path, content) in files_in(&root.join("locales"))? {
        let Some((tag, name)) = path.split_once('/') else { continue };
        if tag != "en" && !name.starts_with("terminal") && name.ends_with(".ftl") {
            // Fluent would drop the message that follows a byte order mark, or a file with no last line end.
            let messages = content.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&content);
            joined.entry(format!("{tag}.ftl")).or_default().extend([messages, b"\n"].concat());
        }
    }
    Ok(joined)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_has_its_snippets_and_one_file_for_each_translation() -> Result<()> {
        let files =
            |all: &[(&str, &str)]| all.iter().map(|&(name, text)| (name.into(), text.into())).collect();
        let root = tempfile::tempdir()?;
        let sources = [
            ("index.html", "page"),
            ("ui/page/start.js", "start"),
            ("bindings/ui.d.ts", "types"),
            ("bindings/snippets/ui/inline0.js", "snippet"),
            ("locales/README.md", "notes"),
            ("locales/en/console.ftl", "a = English"),
            ("locales/de/console.ftl", "a = eins"),
            ("locales/de/console.ftl~", "a = alt"),
            ("locales/de/terminal.ftl", "b = zwei"),
            ("locales/de/verdicts.ftl", "\u{feff}c = drei"),
            ("locales/pt-BR/console.ftl", "a = um"),
        ];
        write_files(root.path(), &files(&sources))?;

        let expected = [
            ("index.html", "page"),
            ("start.js", "start"),
            ("snippets/ui/inline0.js", "snippet"),
            ("de.ftl", "a = eins\nc = drei\n"),
            ("pt-BR.ftl", "a = um\n"),
        ];
        assert_eq!(page(root.path(), &root.path().join("bindings"))?, files(&expected));
        Ok(())
    }
}
