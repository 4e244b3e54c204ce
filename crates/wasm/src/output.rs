//! Writes an answer as JSON text.

use std::io::{Result, Write};

use serde::Serialize;
use wasm_bindgen::UnwrapThrowExt;

pub fn to_json(value: &impl Serialize) -> String {
    let mut writer = serde_json::Serializer::new(Output(vec![]));
    value.serialize(&mut writer).unwrap_throw();
    String::from_utf8(writer.into_inner().0).ok().unwrap_throw()
}

/// Most writes are one mark of punctuation. A plain `Vec` would copy it with a call out of the wasm.
struct Output(Vec<u8>);

impl Write for Output {
    #[inline(always)]
    fn write_all(&mut self, bytes: &[u8]) -> Result<()> {
        match bytes {
            [mark] => self.0.push(*mark),
            _ => self.0.extend_from_slice(bytes),
        }
        Ok(())
    }

    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> Result<()> {
        Ok(())
    }
}
