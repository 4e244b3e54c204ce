//! `cargo xtask translations`: keeps each language in step with English. See docs/languages.md.

mod digests;
mod ftl;
mod language;
#[cfg(test)]
mod tests;

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};

use crate::language::Translation;

const USAGE: &str = "usage: cargo xtask translations <command>

  check [TAG…]           list what is missing, outdated, unrecorded or obsolete, and fail if anything is
  todo TAG               print the English that is still to be translated, as FTL
  merge TAG FILE [TODO]  take in FILE's messages as translations of TODO, else of today's English; drop obsolete ones
  record TAG [ID…]       record the messages that you edited in place; an ID's translation is right as it is";

fn main() -> ExitCode {
    let locales = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("").with_file_name("locales");
    let args: Vec<String> = std::env::args().skip(1).collect();
    if let Err(error) = run_in(&locales, &args) {
        eprintln!("error: {error:#}");
        return ExitCode::from(2);
    }
    ExitCode::SUCCESS
}

fn run_in(locales: &Path, args: &[String]) -> Result<()> {
    match args.split_first().map(|(command, rest)| (command.as_str(), rest)) {
        Some(("check", tags)) => check(locales, tags),
        Some(("todo", [tag])) => Ok(write!(io::stdout(), "{}", Translation::read(locales, tag)?.todo())?),
        Some(("merge", [tag, file, todo @ ..])) if todo.len() < 2 => {
            let todo = todo.first().map(|path| ftl::read_file(path.as_ref())).transpose()?;
            Translation::read(locales, tag)?.merge(&ftl::read_file(file.as_ref())?, todo.as_deref())?;
            list_faults(locales, tag).map(drop)
        }
        Some(("record", [tag, ids @ ..])) => {
            Translation::read(locales, tag)?.record(ids)?;
            list_faults(locales, tag).map(drop)
        }
        _ => bail!("{USAGE}"),
    }
}

/// With no `tags`, every language.
fn check(locales: &Path, tags: &[String]) -> Result<()> {
    let mut behind = vec![];
    for tag in if tags.is_empty() { all_tags(locales)? } else { tags.to_vec() } {
        if list_faults(locales, &tag)? {
            behind.push(tag);
        }
    }
    ensure!(behind.is_empty(), "not in step with English: {}. See docs/languages.md", behind.join(", "));
    Ok(())
}

fn all_tags(locales: &Path) -> Result<Vec<String>> {
    let entries = fs::read_dir(locales)?.collect::<io::Result<Vec<_>>>()?;
    let folders = entries.iter().filter(|entry| entry.path().is_dir() && entry.file_name() != "en");
    let mut tags: Vec<_> = folders.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect();
    tags.sort();
    Ok(tags)
}

/// Says whether there were any.
fn list_faults(locales: &Path, tag: &str) -> Result<bool> {
    let translation = Translation::read(locales, tag)?;
    let faults = translation.faults();
    for (fault, ids) in &faults {
        eprintln!("{tag}: {} {}: {}", ids.len(), format!("{fault:?}").to_lowercase(), ids.join(" "));
    }
    Ok(!faults.is_empty())
}
