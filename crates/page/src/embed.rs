//! The page as the program embeds it: each file beside its compressed copies.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::path::Path;

use anyhow::Result;

use crate::{Files, files_in, write_files};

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

/// The Rust source of a list of `Asset`s, for what [`write_compressed`] left in `dir`. Empty if there is no `dir`.
pub fn asset_table(dir: &Path) -> Result<String> {
    let files = if dir.exists() { files_in(dir)? } else { Files::new() };
    let asset = |(name, content): (&String, &Vec<u8>)| {
        let mut hasher = DefaultHasher::new();
        content.hash(&mut hasher);
        let etag = format!("W/\"{:x}\"", hasher.finish());
        let [plain, brotli, gzip] = ["", ".br", ".gz"].map(|suffix| dir.join(format!("{name}{suffix}")));
        format!(
            "Asset {{ name: {name:?}, etag: {etag:?}, plain: include_bytes!({plain:?}), \
             brotli: include_bytes!({brotli:?}), gzip: include_bytes!({gzip:?}) }},\n"
        )
    };
    let originals = files.iter().filter(|(name, _)| files.contains_key(&format!("{name}.br")));
    Ok(format!("&[{}]", originals.map(asset).collect::<String>()))
}

fn drain(mut reader: impl Read) -> Result<Vec<u8>> {
    let mut bytes = vec![];
    reader.read_to_end(&mut bytes)?;
    Ok(bytes)
}
