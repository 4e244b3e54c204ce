//! Reads text as editors and shells save it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use runvitals_formats::error::{DecodeError, INPUT_LIMIT};

use crate::Error;

pub fn read(path: &Path) -> Result<String, Error> {
    let file = File::open(path)?;
    DecodeError::check_size(file.metadata()?.len())?;
    read_from(file)
}

pub fn read_from(input: impl Read) -> Result<String, Error> {
    let mut bytes = vec![];
    DecodeError::check_size(input.take(INPUT_LIMIT + 1).read_to_end(&mut bytes)? as u64)?;
    DecodeError::check_start(&bytes)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
