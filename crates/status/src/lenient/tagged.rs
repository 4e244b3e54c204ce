//! Enums whose variant is named by one of their fields. Serde's own decoder for them is too large for the wasm module.

use serde::de::{DeserializeSeed, Deserializer, EnumAccess, Error, VariantAccess, Visitor};

use super::mismatch::Mismatch;
use super::raw::Raw;

/// Declares an enum that serializes as with `#[serde(tag = …)]`, and decodes from the same JSON.
macro_rules! tagged {
    ($(#[doc = $doc:literal])* #[serde(tag = $tag:literal, $($naming:tt)+)] pub enum $name:ident $variants:tt) => {
        $(#[doc = $doc])*
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
        #[serde(tag = $tag, $($naming)+)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        pub enum $name $variants

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                type Declared = $name;
                #[derive(serde::Deserialize)]
                #[serde(remote = "Declared", $($naming)+)]
                enum Plain $variants

                let object = serde::Deserialize::deserialize(input)?;
                let variant = $crate::lenient::tagged::Variant { tag: $tag, object };
                Plain::deserialize(serde::de::value::EnumAccessDeserializer::new(variant))
                    .map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use tagged;

/// Shows serde an object as the variant that its field `tag` names.
pub(crate) struct Variant<'a> {
    pub tag: &'static str,
    pub object: Raw<'a>,
}

impl<'de> EnumAccess<'de> for Variant<'de> {
    type Error = Mismatch;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Mismatch> {
        let name = self.object.field(self.tag).ok_or_else(|| Mismatch::missing_field(self.tag))?;
        Ok((seed.deserialize(name)?, self))
    }
}

impl<'de> VariantAccess<'de> for Variant<'de> {
    type Error = Mismatch;

    fn unit_variant(self) -> Result<(), Mismatch> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Mismatch> {
        seed.deserialize(self.object)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Mismatch> {
        self.object.deserialize_seq(visitor)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        self.object.deserialize_struct("", fields, visitor)
    }
}
