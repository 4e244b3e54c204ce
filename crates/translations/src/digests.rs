//! A language's `digests.txt`: which English each of its messages was translated from.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};

const FILE: &str = "digests.txt";
const HEADER: &str = "# Version 1. Written by `cargo xtask translations`: id, digest of the English, digest of the translation.";

pub(super) struct Digests {
    pub english: String,
    /// Shows whether the translation has been touched since.
    pub translation: String,
}

pub(super) fn read(dir: &Path) -> Result<BTreeMap<String, Digests>> {
    let path = dir.join(FILE);
    let text = if path.exists() { fs::read_to_string(&path)? } else { String::new() };
    let lines = text.trim_start_matches('\u{feff}').lines();
    let entry = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
        [id, english, translation] => {
            Ok((id.to_owned(), Digests { english: english.into(), translation: translation.into() }))
        }
        _ => bail!("malformed at: {line}"),
    };
    let entries = lines.filter(|line| !line.starts_with('#') && !line.trim().is_empty()).map(entry);
    entries.collect::<Result<_>>().with_context(|| path.display().to_string())
}

pub(super) fn write(dir: &Path, all: &BTreeMap<String, Digests>) -> Result<()> {
    let lines = all.iter().map(|(id, it)| format!("{id} {} {}\n", it.english, it.translation));
    Ok(fs::write(dir.join(FILE), format!("{HEADER}\n{}", lines.collect::<String>()))?)
}
