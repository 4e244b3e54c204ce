//! Updates travel as JSON in one deflate stream for each connection, so that a row costs little more than what tells it
//! from those before. The server's WebSocket library has no compression of its own.

use std::io::Write;

use flate2::Compression;
use flate2::write::{DeflateDecoder, DeflateEncoder};

use crate::update::Update;

pub struct UpdateEncoder(DeflateEncoder<Vec<u8>>);

pub struct UpdateDecoder(DeflateDecoder<Vec<u8>>);

impl Default for UpdateEncoder {
    fn default() -> Self {
        Self(DeflateEncoder::new(vec![], Compression::new(2)))
    }
}

impl Default for UpdateDecoder {
    fn default() -> Self {
        Self(DeflateDecoder::new(vec![]))
    }
}

impl UpdateEncoder {
    pub fn encode(&mut self, update: &Update) -> Vec<u8> {
        let json = serde_json::to_vec(update).expect("an update serialises");
        self.0.write_all(&json).and_then(|()| self.0.flush()).expect("memory takes any write");
        std::mem::take(self.0.get_mut())
    }
}

impl UpdateDecoder {
    /// After a `None` the stream is of no further use.
    pub fn decode(&mut self, message: &[u8]) -> Option<Update> {
        self.0.write_all(message).and_then(|()| self.0.flush()).ok()?;
        serde_json::from_str(str::from_utf8(&std::mem::take(self.0.get_mut())).ok()?).ok()
    }
}
