//! A struct from the fields of an object.

use std::borrow::Cow;

use serde::Deserialize;
use serde::de::value::{MapAccessDeserializer, StrDeserializer};
use serde::de::{DeserializeSeed, MapAccess};

use super::mismatch::Mismatch;
use super::raw::Raw;
use super::walk::Fields;

/// The fields that are still to be read.
pub(super) struct Cursor<'a, 'de>(pub &'a [(Cow<'de, str>, Raw<'de>)]);

pub(crate) fn decode_fields<'a, T: Deserialize<'a>>(fields: &Fields<'a>) -> Result<T, Mismatch> {
    T::deserialize(MapAccessDeserializer::new(Cursor(fields)))
}

impl<'de> MapAccess<'de> for Cursor<'_, 'de> {
    type Error = Mismatch;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, Mismatch> {
        self.0.first().map(|(name, _)| seed.deserialize(StrDeserializer::new(name))).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Mismatch> {
        let (name, value) = self.advance();
        seed.deserialize(value).map_err(|error| error.within(name))
    }
}

impl<'a, 'de> Cursor<'a, 'de> {
    fn advance(&mut self) -> (&'a str, Raw<'de>) {
        let (name, value) = self.0.split_off_first().expect("serde asks for a value only after its key");
        (name, *value)
    }
}
