//! A directory's files, in memory.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

/// Each file's content by its path, which is written with `/`.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Every file under `dir` but the hidden ones.
pub fn files_in(dir: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in fs::read_dir(dir).with_context(|| format!("cannot list {}", dir.display()))? {
        let entry = entry?;
        let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        if name.starts_with('.') {
            continue;
        }
        if path.is_dir() {
            files.extend(
                files_in(&path)?.into_iter().map(|(inner, content)| (format!("{name}/{inner}"), content)),
            );
        } else {
            files.insert(name, fs::read(path)?);
        }
    }
    Ok(files)
}

/// Makes these files all that `dir` holds.
pub fn write_files(dir: &Path, files: &Files) -> Result<()> {
    if dir.exists() {
        fs::remove_dir_all(dir)?;
    }
    fs::create_dir_all(dir)?;
    for (name, content) in files {
        let path = dir.join(name);
        fs::create_dir_all(path.parent().unwrap_or(dir))?;
        fs::write(path, content)?;
    }
    Ok(())
}
