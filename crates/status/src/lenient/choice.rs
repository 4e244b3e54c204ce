//! An enum from a word, or from an object whose one field is named after the variant.

use serde::de::value::StrDeserializer;
use serde::de::{DeserializeSeed, Deserializer, EnumAccess, VariantAccess, Visitor};

use super::mismatch::Mismatch;
use super::raw::Raw;

pub(super) struct Choice<'a> {
    pub name: String,
    /// `None` for a word.
    pub content: Option<Raw<'a>>,
}

impl<'de> Choice<'de> {
    fn content(self) -> Raw<'de> {
        self.content.unwrap_or(Raw("null"))
    }
}

impl<'de> EnumAccess<'de> for Choice<'de> {
    type Error = Mismatch;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Mismatch> {
        Ok((seed.deserialize(StrDeserializer::<Mismatch>::new(&self.name))?, self))
    }
}

impl<'de> VariantAccess<'de> for Choice<'de> {
    type Error = Mismatch;

    fn unit_variant(self) -> Result<(), Mismatch> {
        self.content.map_or(Ok(()), |_| Err(Mismatch::wrong_type("{", &"a word")))
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Mismatch> {
        seed.deserialize(self.content())
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Mismatch> {
        self.content().deserialize_seq(visitor)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        self.content().deserialize_struct("", fields, visitor)
    }
}

#[cfg(test)]
mod tests {
    use crate::triage::Mark;
    use crate::{Link, Problem, from_json};

    #[test]
    fn each_kind_of_variant_is_what_serde_json_wrote() -> serde_json::Result<()> {
        let down = Link::Down { problem: Problem::ServerGone, retry_at: Some(1_798_761_600_000) };
        let variants = (Link::Live, down, Mark::SnoozedUntil(7));
        assert_eq!(from_json(&serde_json::to_string(&variants)?).ok(), Some(variants));
        Ok(())
    }

    #[test]
    fn a_variant_in_the_wrong_form_is_refused() {
        for json in [r#"{"live": 1}"#, r#""down""#, r#"{"live": null, "demo": null}"#, "{}"] {
            assert!(from_json::<Link>(json).is_err(), "{json}");
        }
    }
}
