//! Decodes a value from its own stretch of the input, so that one of the wrong type costs only its field or its row.
//!
//! Every type shares the one reader here. Given a type, `serde_json` compiles its parser into that type's decoder,
//! which the wasm module has no room for.

use std::borrow::Cow;
use std::fmt;

use serde::de::value::SeqDeserializer;
use serde::de::{Deserializer, Error, Expected, IntoDeserializer, Visitor};
use serde::{Deserialize, forward_to_deserialize_any};
use serde_json::value::RawValue;

use super::choice::Choice;
use super::mismatch::Mismatch;
use super::object::Cursor;
use super::scalar;
use super::walk::{Fields, Walk, field};

/// By this name a [`Raw`] knows that it is asked for itself.
const ITSELF: &str = "Raw";

/// The text of one JSON value, which has been checked.
#[derive(Clone, Copy)]
pub(crate) struct Raw<'a>(pub(super) &'a str);

impl<'a> Raw<'a> {
    pub fn parse(json: &'a str) -> Result<Self, Mismatch> {
        Ok(Walk::through(json, Walk::value)?)
    }

    pub fn text(self) -> &'a str {
        self.0
    }

    pub fn decode<T: Deserialize<'a>>(self) -> Result<T, Mismatch> {
        T::deserialize(self)
    }

    /// One field of an object.
    pub fn field(self, name: &str) -> Option<Self> {
        field(&self.fields(&"").ok()?, name)
    }

    /// Without its lone surrogates. `None` unless it is a string.
    pub fn lossy_string(self) -> Option<Cow<'a, str>> {
        self.unescaped(&mut false)
    }

    fn unescaped(self, has_lone_surrogate: &mut bool) -> Option<Cow<'a, str>> {
        let content = self.0.strip_prefix('"')?.strip_suffix('"')?;
        if !content.as_bytes().contains(&b'\\') {
            return Some(content.into());
        }
        let characters = scalar::characters(content).inspect(|it| *has_lone_surrogate |= it.is_err());
        Some(characters.flatten().collect::<String>().into())
    }

    fn fields(self, expected: &dyn Expected) -> Result<Fields<'a>, Mismatch> {
        Walk::new(self.0).fields().ok_or_else(|| Mismatch::wrong_type(self.0, expected))
    }

    fn items(self, expected: &dyn Expected) -> Result<Vec<Self>, Mismatch> {
        Walk::new(self.0).items().ok_or_else(|| Mismatch::wrong_type(self.0, expected))
    }

    fn string(self, expected: &dyn Expected) -> Result<String, Mismatch> {
        let mut has_lone_surrogate = false;
        let text =
            self.unescaped(&mut has_lone_surrogate).ok_or_else(|| Mismatch::wrong_type(self.0, expected))?;
        if has_lone_surrogate {
            Err(Mismatch::custom("a string has a lone surrogate"))
        } else {
            Ok(text.into())
        }
    }

    fn choice(self, expected: &dyn Expected) -> Result<Choice<'a>, Mismatch> {
        match Walk::new(self.0).fields().as_deref() {
            Some([(name, content)]) => Ok(Choice { name: String::from(&**name), content: Some(*content) }),
            _ => Ok(Choice { name: self.string(expected)?, content: None }),
        }
    }

    fn number(self, fits: fn(f64) -> bool, expected: &dyn Expected) -> Result<f64, Mismatch> {
        scalar::number(self.0)
            .filter(|&number| fits(number))
            .ok_or_else(|| Mismatch::wrong_type(self.0, expected))
    }
}

impl<'de: 'a, 'a> Deserialize<'de> for Raw<'a> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        struct Text;
        impl<'de> Visitor<'de> for Text {
            type Value = Raw<'de>;

            fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str("any value")
            }

            /// From a [`Raw`].
            fn visit_borrowed_str<E: Error>(self, json: &'de str) -> Result<Raw<'de>, E> {
                Ok(Raw(json))
            }

            /// From `serde_json`.
            fn visit_newtype_struct<D: Deserializer<'de>>(self, input: D) -> Result<Raw<'de>, D::Error> {
                Ok(Raw(<&RawValue>::deserialize(input)?.get()))
            }
        }
        input.deserialize_newtype_struct(ITSELF, Text)
    }
}

macro_rules! same_as {
    ($target:ident: $($method:ident)+) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
            self.$target(visitor)
        }
    )+};
}

impl<'de> Deserializer<'de> for Raw<'de> {
    type Error = Mismatch;

    same_as! { deserialize_str: deserialize_string deserialize_identifier }
    same_as! { deserialize_i64: deserialize_i8 deserialize_i16 deserialize_i32 }
    same_as! { deserialize_u64: deserialize_u8 deserialize_u16 deserialize_u32 }
    forward_to_deserialize_any! { f32 char bytes byte_buf unit unit_struct tuple_struct }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        match self.0.bytes().next() {
            Some(b'n') => visitor.visit_unit(),
            Some(b't' | b'f') => self.deserialize_bool(visitor),
            Some(b'"') => self.deserialize_str(visitor),
            Some(b'[') => self.deserialize_seq(visitor),
            Some(b'{') => self.deserialize_struct("", &[], visitor),
            _ if self.number(is_whole, &visitor).is_ok() => self.deserialize_i64(visitor),
            _ => self.deserialize_f64(visitor),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        let value = self.0.parse().map_err(|_| Mismatch::wrong_type(self.0, &visitor))?;
        visitor.visit_bool(value)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        let number = self.number(|_| true, &visitor)?;
        visitor.visit_f64(number)
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        let number = self.number(is_whole, &visitor)?;
        visitor.visit_i64(number as i64)
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        let number = self.number(|number| is_whole(number) && number >= 0.0, &visitor)?;
        visitor.visit_u64(number as u64)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        let text = self.string(&visitor)?;
        visitor.visit_string(text)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_unit()
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        if self.0 == "null" { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        let items = self.items(&visitor)?;
        visitor.visit_seq(SeqDeserializer::new(items.into_iter()))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Mismatch> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        self.deserialize_struct("", &[], visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        if name == ITSELF { visitor.visit_borrowed_str(self.0) } else { visitor.visit_newtype_struct(self) }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        let fields = self.fields(&visitor)?;
        visitor.visit_map(Cursor(&fields))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        let choice = self.choice(&visitor)?;
        visitor.visit_enum(choice)
    }
}

impl<'de> IntoDeserializer<'de, Mismatch> for Raw<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

fn is_whole(number: f64) -> bool {
    number.trunc() == number
}
