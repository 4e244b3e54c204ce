//! One language's Fluent bundle.

use fluent::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::Formats;

const ENGLISH: [&str; 6] = [
    include_str!("../../../locales/en/console.ftl"),
    include_str!("../../../locales/en/doctor.ftl"),
    include_str!("../../../locales/en/files.ftl"),
    include_str!("../../../locales/en/hosts.ftl"),
    include_str!("../../../locales/en/terminal.ftl"),
    include_str!("../../../locales/en/verdicts.ftl"),
];

pub struct Messages {
    bundle: FluentBundle<FluentResource>,
}

impl Messages {
    /// For a page, where each inserted value is wrapped in invisible marks that keep its own direction.
    pub fn english() -> Self {
        let mut bundle = FluentBundle::new(vec!["en".parse().expect("a valid language tag")]);
        for source in ENGLISH {
            // A test checks the files; here a broken message costs only itself.
            let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(partial, _)| partial);
            bundle.add_resource_overriding(resource);
        }
        Self { bundle }
    }

    /// Drops the invisible marks, which terminals show as boxes.
    pub fn for_terminal(mut self) -> Self {
        self.bundle.set_use_isolating(false);
        self
    }

    pub fn language(&self) -> String {
        self.bundle.locales[0].to_string()
    }

    pub fn text(&self, id: &str) -> String {
        self.with(id, &[])
    }

    pub fn with(&self, id: &str, values: &[(&str, &str)]) -> String {
        self.format(id, values.iter().copied().collect())
    }

    /// A message with plural forms. A string would never match one, so the count goes in twice.
    pub fn counted(&self, id: &str, count: usize, formats: &dyn Formats) -> String {
        let values = [("count", FluentValue::from(count)), ("n", formats.number(count).into())];
        self.format(id, values.into_iter().collect())
    }

    fn format(&self, id: &str, values: FluentArgs) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let mut errors = vec![];
        let text = pattern.map(|pattern| self.bundle.format_pattern(pattern, Some(&values), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "message {id} is missing or broken: {errors:?}");
        text.map_or_else(|| id.to_owned(), Into::into)
    }
}
