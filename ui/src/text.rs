//! One console's language: Fluent for the words, and the browser's `Intl` for numbers and times.

use js_sys::{Object, Reflect};
use leptos::prelude::*;
use runvitals_i18n::{Formats, Messages, UNITS, in_largest_unit};
use runvitals_status::Millis;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    type NumberFormat;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str, options: &Object) -> NumberFormat;
    #[wasm_bindgen(method)]
    fn format(this: &NumberFormat, number: f64) -> String;

    type RelativeTimeFormat;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str, options: &Object) -> RelativeTimeFormat;
    #[wasm_bindgen(method)]
    fn format(this: &RelativeTimeFormat, amount: f64, unit: &str) -> String;
}

struct Intl {
    numbers: NumberFormat,
    /// One for each of [`UNITS`].
    durations: [NumberFormat; 4],
    relative: RelativeTimeFormat,
}

#[derive(Clone, Copy)]
pub struct Text(StoredValue<(Messages, Intl), LocalStorage>);

impl Text {
    pub fn provide() -> Self {
        let messages = Messages::english();
        let intl = Intl::new(&messages.language());
        let text = Self(StoredValue::new_local((messages, intl)));
        provide_context(text);
        text
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn messages<T>(self, read: impl FnOnce(&Messages, &dyn Formats) -> T) -> T {
        self.0.with_value(|(messages, intl)| read(messages, intl))
    }

    pub fn of(self, id: &str) -> String {
        self.with(id, &[])
    }

    pub fn with(self, id: &str, values: &[(&str, &str)]) -> String {
        self.messages(|messages, _| messages.with(id, values))
    }

    pub fn number(self, number: usize) -> String {
        self.messages(|_, formats| formats.number(number))
    }

    pub fn ago(self, age: Millis) -> String {
        self.messages(|_, formats| formats.ago(age))
    }
}

impl Intl {
    fn new(locale: &str) -> Self {
        let in_unit = |(_, unit)| options(&[("style", "unit"), ("unit", unit), ("unitDisplay", "long")]);
        Self {
            numbers: NumberFormat::new(locale, &options(&[])),
            durations: UNITS.map(|unit| NumberFormat::new(locale, &in_unit(unit))),
            relative: RelativeTimeFormat::new(locale, &options(&[("numeric", "auto")])),
        }
    }
}

impl Formats for Intl {
    fn number(&self, number: usize) -> String {
        self.numbers.format(number as f64)
    }

    fn duration(&self, length: Millis) -> String {
        let (amount, unit) = in_largest_unit(length);
        self.durations[unit].format(amount as f64)
    }

    fn ago(&self, age: Millis) -> String {
        let (amount, unit) = in_largest_unit(age);
        self.relative.format(-(amount as f64), UNITS[unit].1)
    }
}

fn options(fields: &[(&str, &str)]) -> Object {
    let object = Object::new();
    for &(name, value) in fields {
        _ = Reflect::set(&object, &name.into(), &value.into());
    }
    object
}
