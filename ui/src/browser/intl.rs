//! The browser's `Intl`. Each formatter is made on first use, since making one is slow.

use std::cell::{OnceCell, RefCell};
use std::cmp::Ordering;
use std::collections::BTreeMap;

use js_sys::{Array, Function, Object, Reflect};
use runvitals_i18n::{Formats, UNITS, in_largest_unit};
use runvitals_screen::text::LocalFormats;
use runvitals_status::time::Millis;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Any of `Intl`'s objects.
    type Formatter;
    #[wasm_bindgen(method)]
    fn format(this: &Formatter, number: f64, unit: Option<&str>) -> String;
    #[wasm_bindgen(method)]
    fn of(this: &Formatter, tag: &str) -> String;
    #[wasm_bindgen(method)]
    fn maximize(this: &Formatter) -> Object;
    #[wasm_bindgen(method)]
    fn compare(this: &Formatter, a: &str, b: &str) -> i32;
    #[wasm_bindgen(method, getter, js_name = compare)]
    fn comparison(this: &Formatter) -> Function;

    type Sortable;
    #[wasm_bindgen(method)]
    fn sort(this: &Sortable, compare: &Function);

    #[wasm_bindgen(thread_local_v2, js_name = Intl)]
    static INTL: JsValue;
}

pub struct Intl {
    tag: &'static str,
    numbers: OnceCell<Formatter>,
    /// One for each of [`UNITS`].
    durations: [OnceCell<Formatter>; 4],
    relative: OnceCell<Formatter>,
    /// Local, and UTC.
    times: [OnceCell<Formatter>; 2],
    sizes: [OnceCell<Formatter>; 5],
    collator: OnceCell<Formatter>,
}

/// The tag with its likely script and region. `None` if it is malformed.
pub fn likely_tag(tag: &str) -> Option<String> {
    Some(construct("Locale", tag, &[])?.maximize().to_string().into())
}

/// A language's name in that language.
pub fn own_name(tag: &str) -> String {
    construct("DisplayNames", tag, &[("type", "language")])
        .map_or_else(|| tag.to_owned(), |names| names.of(tag))
}

/// Cents are too coarse for a short run, so a small amount keeps two digits.
pub fn dollars(tag: &'static str, amount: f64) -> String {
    thread_local! {
        static BY_TAG: RefCell<BTreeMap<&'static str, Formatter>> = RefCell::default();
    }
    let currency = [("style", "currency"), ("currency", "USD"), ("maximumFractionDigits", "2")];
    let digits = [
        ("maximumSignificantDigits", "2"),
        ("minimumSignificantDigits", "2"),
        ("roundingPriority", "morePrecision"),
    ];
    let make = || Intl::new(tag).make("NumberFormat", &[currency, digits].concat());
    BY_TAG.with_borrow_mut(|made| made.entry(tag).or_insert_with(make).format(amount, None))
}

impl Intl {
    pub fn new(tag: &'static str) -> Self {
        let (numbers, durations, relative, times, sizes, collator) = Default::default();
        Self { tag, numbers, durations, relative, times, sizes, collator }
    }

    fn collator(&self) -> &Formatter {
        self.collator.get_or_init(|| self.make("Collator", &[("numeric", "true")]))
    }

    fn make(&self, kind: &str, options: &[(&str, &str)]) -> Formatter {
        construct(kind, self.tag, options).expect("a language of ours has a valid tag")
    }
}

impl LocalFormats for Intl {
    fn time(&self, time: Millis, is_utc: bool) -> String {
        let options = [("month", "short"), ("day", "numeric"), ("year", "numeric"), ("hour", "numeric")];
        let clock = [("minute", "2-digit"), ("second", "2-digit"), ("timeZoneName", "short")];
        let options: Vec<_> =
            options.into_iter().chain(clock).chain(is_utc.then_some(("timeZone", "UTC"))).collect();
        self.times[usize::from(is_utc)]
            .get_or_init(|| self.make("DateTimeFormat", &options))
            .format(time as f64, None)
    }

    fn bytes(&self, bytes: u64) -> String {
        let power = (bytes.checked_ilog2().unwrap_or(0) / 10).min(4) as usize;
        let unit = ["byte", "kilobyte", "megabyte", "gigabyte", "terabyte"][power];
        let width = if power == 0 { "long" } else { "short" };
        let options =
            [("style", "unit"), ("unit", unit), ("unitDisplay", width), ("maximumFractionDigits", "1")];
        let size = bytes as f64 / (1_u64 << (10 * power)) as f64;
        self.sizes[power].get_or_init(|| self.make("NumberFormat", &options)).format(size, None)
    }

    fn compare(&self, a: &str, b: &str) -> Ordering {
        self.collator().compare(a, b).cmp(&0)
    }

    fn sorted(&self, texts: &[String]) -> Vec<String> {
        let sorted: Array = texts.iter().map(JsValue::from).collect();
        sorted.unchecked_ref::<Sortable>().sort(&self.collator().comparison());
        sorted.iter().filter_map(|text| text.as_string()).collect()
    }
}

impl Formats for Intl {
    fn number(&self, number: usize) -> String {
        self.numbers.get_or_init(|| self.make("NumberFormat", &[])).format(number as f64, None)
    }

    fn duration(&self, length: Millis) -> String {
        let (amount, unit) = in_largest_unit(length);
        let options = [("style", "unit"), ("unit", UNITS[unit].1), ("unitDisplay", "long")];
        self.durations[unit].get_or_init(|| self.make("NumberFormat", &options)).format(amount as f64, None)
    }

    fn ago(&self, age: Millis) -> String {
        let (amount, unit) = in_largest_unit(age);
        // A word such as "yesterday" would be about the calendar, and we know only the age.
        let numeric = if amount == 0 { "auto" } else { "always" };
        let make = || self.make("RelativeTimeFormat", &[("numeric", numeric)]);
        let format = |formatter: &Formatter| formatter.format(-(amount as f64), Some(UNITS[unit].1));
        if amount == 0 { format(&make()) } else { format(self.relative.get_or_init(make)) }
    }
}

fn construct(kind: &str, tag: &str, fields: &[(&str, &str)]) -> Option<Formatter> {
    let options = super::js::object(fields);
    let constructor: Function = INTL.with(|intl| Reflect::get(intl, &kind.into())).ok()?.unchecked_into();
    Some(Reflect::construct(&constructor, &Array::of2(&tag.into(), &options)).ok()?.unchecked_into())
}
