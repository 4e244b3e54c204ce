//! The page as the program embeds it: each file beside its compressed copies.

use std::io::Read;
use std::path::Path;

use anyhow::Result;

use crate::{Files, write_files};

#[derive(Clone, Copy)]
pub enum Compression {
    Quick,
    Smallest,
}

pub fn write_compressed(dir: &Path, page: &Files, compression: Compression) -> Result<()> {
    let (gzip_level, brotli_level) = match compression {
        Compression::Quick => (flate2::Compression::fast(), 4),
        Compression::Smallest => (flate2::Compression::best(), 11),
    };
    let mut files = page.clone();
    for (name, content) in page {
        let gzip = flate2::read::GzEncoder::new(&content[..], gzip_level);
        let brotli = brotli::CompressorReader::new(&content[..], 4096, brotli_level, 22);
        files.extend([(format!("{name}.gz"), drain(gzip)?), (format!("{name}.br"), drain(brotli)?)]);
    }
    write_files(dir, &files)
}

fn drain(mut reader: impl Read) -> Result<Vec<u8>> {
    let mut bytes = vec![];
    reader.read_to_end(&mut bytes)?;
    Ok(bytes)
}
