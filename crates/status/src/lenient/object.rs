//! A struct from the fields of an object.

use std::borrow::Cow;

use serde::de::value::StrDeserializer;
use serde::de::{DeserializeSeed, Deserializer, MapAccess, Visitor};
use serde::{Deserialize, forward_to_deserialize_any};

use super::mismatch::Mismatch;
use super::raw::Raw;
use super::walk::Fields;

/// The fields that are still to be read.
pub(super) struct Cursor<'a, 'de>(pub &'a [(Cow<'de, str>, Raw<'de>)]);

pub(crate) fn decode_fields<'a, T: Deserialize<'a>>(fields: &Fields<'a>) -> Result<T, Mismatch> {
    T::deserialize(Cursor(fields))
}

impl<'de> Deserializer<'de> for Cursor<'_, 'de> {
    type Error = Mismatch;

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_map(self)
    }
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
