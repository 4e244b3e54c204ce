//! The languages there are, and which of them suits a reader.

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::{CharacterDirection, LanguageIdentifier};

/// The folders of `locales/`.
const TAGS: &[&str] = include!(concat!(env!("OUT_DIR"), "/tags.rs"));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(&'static str);

impl Language {
    pub const ENGLISH: Self = Self("en");

    pub fn all() -> impl Iterator<Item = Self> {
        TAGS.iter().copied().map(Self)
    }

    /// The best for the first of `wanted` that has any. `complete` adds a tag's likely script and region, which is how
    /// `zh-HK` finds `zh-TW`. That takes a large table, which a browser already has.
    pub fn negotiate(wanted: &[String], complete: &dyn Fn(&str) -> Option<String>) -> Self {
        let completed = |tag: &str| complete(tag)?.parse::<LanguageIdentifier>().ok();
        let offered: Vec<_> = TAGS.iter().map(|tag| completed(tag).unwrap_or_default()).collect();
        // A system locale looks like `pt_BR.UTF-8`.
        let tags = wanted.iter().filter_map(|tag| tag.trim().split(['.', '@']).next());
        let wanted: Vec<_> = tags.filter_map(|tag| completed(&tag.replace('_', "-"))).collect();
        let best = negotiate_languages(&wanted, &offered, None, NegotiationStrategy::Filtering);
        let position = best.first().and_then(|&best| offered.iter().position(|offer| offer == best));
        position.map_or(Self::ENGLISH, |position| Self(TAGS[position]))
    }

    pub fn tag(self) -> &'static str {
        self.0
    }

    pub fn is_right_to_left(self) -> bool {
        self.identifier().character_direction() == CharacterDirection::RTL
    }

    pub(crate) fn identifier(self) -> LanguageIdentifier {
        self.0.parse().unwrap_or_default()
    }
}

/// A page fetches one language, and has `Intl`. A program carries it all.
#[cfg(not(target_family = "wasm"))]
impl Language {
    pub fn for_program(wanted: &[String]) -> Self {
        Self::negotiate(wanted, &|tag| {
            let mut identifier: LanguageIdentifier = tag.parse().ok()?;
            identifier.maximize();
            Some(identifier.to_string())
        })
    }

    /// Its messages, in Fluent's syntax.
    pub fn source(self) -> &'static str {
        const SOURCES: &[&str] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));
        TAGS.iter().zip(SOURCES).find(|(tag, _)| **tag == self.0).map_or("", |(_, source)| source)
    }
}
