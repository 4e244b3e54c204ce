//! Reads text as editors and shells save it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Result, ensure};

const LIMIT_MB: u64 = 256;
const LIMIT: u64 = LIMIT_MB << 20;

pub fn read(path: &Path) -> Result<String> {
    let file = File::open(path)?;
    check_size(file.metadata()?.len())?;
    read_from(file)
}

pub fn read_from(input: impl Read) -> Result<String> {
    let mut bytes = vec![];
    check_size(input.take(LIMIT + 1).read_to_end(&mut bytes)? as u64)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

fn check_size(size: u64) -> Result<()> {
    ensure!(size <= LIMIT, "it is larger than the limit of {LIMIT_MB} MB");
    Ok(())
}
