//! One language's messages, with English behind them.

use fluent::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::{Formats, Language};

const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

pub struct Messages {
    language: Language,
    /// Tried in order. Each has one locale, since only a bundle's first picks its plural rules.
    bundles: Vec<FluentBundle<FluentResource>>,
}

impl Messages {
    /// For a page, where each inserted value is wrapped in invisible marks that keep its own direction.
    pub fn english() -> Self {
        Self { language: Language::ENGLISH, bundles: vec![] }.overridden(ENGLISH)
    }

    pub fn translated(language: Language, source: &str) -> Self {
        Self { language, ..Self::english() }.overridden(source)
    }

    /// With the messages in `source` in place of its own. A broken one costs only itself.
    pub fn overridden(mut self, source: &str) -> Self {
        let source = source.trim_start_matches('\u{feff}').to_owned();
        let mut bundle = FluentBundle::new(vec![self.language.identifier()]);
        bundle
            .add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(partial, _)| partial));
        self.bundles.insert(0, bundle);
        self
    }

    /// Drops the invisible marks, which terminals show as boxes.
    pub fn for_terminal(mut self) -> Self {
        self.bundles.iter_mut().for_each(|bundle| bundle.set_use_isolating(false));
        self
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// Whether the language itself has this message, as an error page served in place of its file would not.
    pub fn is_translated(&self, id: &str) -> bool {
        self.bundles[0].has_message(id)
    }

    pub fn text(&self, id: &str) -> String {
        self.with(id, &[])
    }

    pub fn with(&self, id: &str, values: &[(&str, &str)]) -> String {
        self.format(id, &values.iter().copied().collect())
    }

    pub fn counted(&self, id: &str, count: usize, formats: &dyn Formats) -> String {
        self.counted_with(id, count, &[], formats)
    }

    /// A message with plural forms. A string would never match one, so the count goes in twice.
    pub fn counted_with(
        &self,
        id: &str,
        count: usize,
        values: &[(&str, &str)],
        formats: &dyn Formats,
    ) -> String {
        let mut values: FluentArgs = values.iter().copied().collect();
        values.set("count", FluentValue::from(count));
        values.set("n", formats.number(count));
        self.format(id, &values)
    }

    fn format(&self, id: &str, values: &FluentArgs) -> String {
        let text = self.bundles.iter().find_map(|bundle| {
            let mut errors = vec![];
            let text = bundle.format_pattern(bundle.get_message(id)?.value()?, Some(values), &mut errors);
            errors.is_empty().then(|| text.into_owned())
        });
        debug_assert!(text.is_some(), "message {id} is missing or broken");
        text.unwrap_or_default()
    }
}
