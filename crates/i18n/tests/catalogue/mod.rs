//! Reads `locales/`, and finds what is wrong with a language.

#![allow(dead_code, clippy::unwrap_used, reason = "each test file uses some of these helpers")]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent::{FluentArgs, FluentBundle, FluentResource};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use intl_pluralrules::{PluralRuleType, PluralRules};
use regex::Regex;
use unic_langid::LanguageIdentifier;

/// What a translation must have in common with English.
#[derive(Default)]
pub struct Shape {
    printed: BTreeSet<String>,
    /// Each variable that chooses a wording, with the names of the choices.
    choices: Vec<(String, BTreeSet<String>)>,
    text: String,
}

pub fn in_repo(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// The text of every file under `dir` that has this extension.
pub fn texts_under(dir: &Path, extension: &str) -> String {
    let text = |path: PathBuf| match path.extension() {
        _ if path.is_dir() => texts_under(&path, extension),
        Some(own) if own == extension => fs::read_to_string(path).unwrap().replace('\u{feff}', "") + "\n",
        _ => String::new(),
    };
    fs::read_dir(dir).unwrap().map(|entry| text(entry.unwrap().path())).collect()
}

pub fn source(tag: &str) -> String {
    texts_under(&in_repo(&format!("locales/{tag}")), "ftl")
}

/// Its messages, and its faults of syntax.
pub fn parse(source: &str) -> (BTreeMap<String, Shape>, Vec<String>) {
    let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(partial, _)| partial);
    let (mut shapes, mut faults) = (BTreeMap::new(), vec![]);
    for entry in resource.body {
        match entry {
            Entry::Junk { content } => faults.push(format!("malformed: {}", content.trim())),
            Entry::Message(message) => {
                let mut shape = Shape::default();
                message.value.inspect(|pattern| shape.take(pattern));
                if shapes.insert(message.id.name.to_owned(), shape).is_some() {
                    faults.push(format!("{}: defined twice", message.id.name));
                }
            }
            _ => {}
        }
    }
    (shapes, faults)
}

pub fn faults(english: &str, tag: &str, source: &str) -> Vec<String> {
    let ((english, _), (ours, mut faults)) = (parse(english), parse(source));
    let language: LanguageIdentifier = tag.parse().unwrap();
    let (counts, categories) = plural_samples(&language);
    let mut bundle = FluentBundle::new(vec![language]);
    bundle.add_resource_overriding(FluentResource::try_new(source.to_owned()).unwrap_or_else(|(it, _)| it));
    let typed =
        Regex::new(r"--[a-z-]+|OPENCLAW_\w+|\b[a-z]+(\.[a-zA-Z]{2,})+|\b\d+(d|h|mb|gb)\b|wss?://").unwrap();

    faults.extend(
        ours.keys().filter(|id| !english.contains_key(*id)).map(|id| format!("{id}: not in English")),
    );
    for (id, model) in &english {
        let mut fault = |what: String| faults.push(format!("{id}: {what}"));
        let Some(shape) = ours.get(id) else {
            fault("missing".to_owned());
            continue;
        };
        if shape.printed != model.printed {
            fault(format!("prints {:?}, and English {:?}", shape.printed, model.printed));
        }
        for (variable, choices) in &model.choices {
            let is_needed = variable != "count" || categories.len() > 1;
            if is_needed && !shape.choices.iter().any(|(own, _)| own == variable) {
                fault(format!("does not choose by ${variable}, among {choices:?}"));
            }
        }
        for (variable, choices) in &shape.choices {
            let in_english =
                model.choices.iter().find(|(own, _)| own == variable).map(|(_, choices)| choices);
            let wanted = if variable == "count" && model.printed.contains("n") {
                Some(&categories)
            } else {
                in_english
            };
            if wanted.is_none_or(|wanted| !wanted.is_subset(choices)) {
                fault(format!("chooses by ${variable} among {choices:?}, and needs {wanted:?}"));
            }
        }
        for word in typed.find_iter(&model.text).filter(|word| !shape.text.contains(word.as_str())) {
            fault(format!("lacks {}, which is typed as it is", word.as_str()));
        }
        for &count in &counts {
            let variables = model.printed.iter().chain(model.choices.iter().map(|(variable, _)| variable));
            let mut values: FluentArgs = variables.map(|variable| (&**variable, "page")).collect();
            values.set("count", count);
            let (pattern, mut errors) = (bundle.get_message(id).and_then(|it| it.value()), vec![]);
            let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(&values), &mut errors));
            if !errors.is_empty() || text.is_none_or(|text| text.trim().is_empty()) {
                fault(format!("does not format for {count}: {errors:?}"));
                break;
            }
        }
    }
    faults
}

/// A count in each of the language's plural categories, and their names.
fn plural_samples(language: &LanguageIdentifier) -> (Vec<usize>, BTreeSet<String>) {
    let plain = LanguageIdentifier::from_parts(language.language, None, None, &[]);
    let rules =
        PluralRules::create(plain, PluralRuleType::CARDINAL).expect("Fluent has no plural rules for it");
    let category = |count: usize| format!("{:?}", rules.select(count).unwrap()).to_lowercase();
    let samples: BTreeMap<_, _> = (0..200).chain([1_000_000]).map(|count| (category(count), count)).collect();
    (samples.values().copied().collect(), samples.into_keys().collect())
}

impl Shape {
    fn take(&mut self, pattern: &Pattern<&str>) {
        let name = |expression: &InlineExpression<&str>| match expression {
            InlineExpression::VariableReference { id } => Some(id.name.to_owned()),
            _ => None,
        };
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.printed.extend(name(inline))
                }
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    let keys = variants.iter().map(|variant| match variant.key {
                        VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => {
                            key.to_owned()
                        }
                    });
                    self.choices.push((name(selector).unwrap_or_default(), keys.collect()));
                    variants.iter().for_each(|variant| self.take(&variant.value));
                }
            }
            self.text.push(' ');
        }
    }
}
