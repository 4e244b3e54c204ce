//! Structs that are decoded in place, a field at a time. Serde's derived decoder for them is too large for the wasm module.

use std::fmt;

use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, Visitor};

use super::keys::Keys;
use crate::lenient::mismatch::Mismatch;
use crate::lenient::raw::Raw;

/// Implements `Deserialize`, starting from a blank value. The first `$required` fields must be there.
/// Each field has its name in JSON, and may have a decoder of its own.
macro_rules! record {
    ($name:ident { $($fields:tt)+ }) => {
        record! { $name from $name::default(), needs first 0 { $($fields)+ } }
    };
    ($name:ident from $blank:expr, needs first $required:literal { $($key:literal => $field:ident $(: $decode:ident)?,)+ }) => {
        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                let mut record = $blank;
                let mut set = |wanted: usize, raw: $crate::lenient::raw::Raw<'de>| {
                    let mut position = 0;
                    $(
                        position += 1;
                        if wanted + 1 == position {
                            record.$field = record!(@decoder $($decode)?)(raw)?;
                        }
                    )+
                    Ok(())
                };
                let (name, keys) = (stringify!($name), &const { $crate::row::keys::Keys::of(&[$($key),+]) });
                let filler = $crate::row::record::Filler { name, keys, required: $required, set: &mut set };
                input.deserialize_struct(name, keys.names, filler)?;
                Ok(record)
            }
        }
    };
    (@decoder) => { serde::Deserialize::deserialize };
    (@decoder $decode:ident) => { $decode };
}
pub(crate) use record;

/// The one visitor that every record shares.
pub(crate) struct Filler<'a, 'de> {
    pub name: &'static str,
    pub keys: &'static Keys,
    pub required: usize,
    pub set: &'a mut dyn FnMut(usize, Raw<'de>) -> Result<(), Mismatch>,
}

impl<'de> Visitor<'de> for Filler<'_, 'de> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "struct {}", self.name)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<(), A::Error> {
        let mut seen = 0_u64;
        while let Some(position) = map.next_key_seed(Position(self.keys))? {
            match position {
                None => _ = map.next_value::<IgnoredAny>()?,
                Some(position) if seen >> position & 1 == 1 => {
                    return Err(Error::duplicate_field(self.keys.names[position]));
                }
                Some(position) => {
                    seen |= 1 << position;
                    map.next_value_seed(Slot(&mut self, position))?;
                }
            }
        }
        let first_missing = self.keys.names[..self.required].get(seen.trailing_ones() as usize);
        first_missing.map_or(Ok(()), |key| Err(Error::missing_field(key)))
    }
}

/// Finds a key among these.
struct Position(&'static Keys);

impl<'de> DeserializeSeed<'de> for Position {
    type Value = Option<usize>;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Self::Value, D::Error> {
        input.deserialize_identifier(self)
    }
}

impl Visitor<'_> for Position {
    type Value = Option<usize>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a field's name")
    }

    fn visit_str<E: Error>(self, key: &str) -> Result<Self::Value, E> {
        Ok(self.0.position(key))
    }
}

struct Slot<'a, 'b, 'de>(&'a mut Filler<'b, 'de>, usize);

impl<'de> DeserializeSeed<'de> for Slot<'_, '_, 'de> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<(), D::Error> {
        (self.0.set)(self.1, Raw::deserialize(input)?).map_err(Error::custom)
    }
}
