//! Numbers and times without `Intl`. Lengths are worded as `Intl` words them, so that no line wraps anew when the
//! browser takes over.

use std::cmp::Ordering;

use runvitals_i18n::{Formats, Messages, UNITS, in_largest_unit};
use runvitals_status::time::Millis;

use crate::text::LocalFormats;

pub struct ServerFormats(pub Messages);

impl ServerFormats {
    fn in_words(&self, id_for: fn(&str) -> String, length: Millis) -> String {
        let (amount, unit) = in_largest_unit(length);
        self.0.counted(&id_for(UNITS[unit].1), amount, self)
    }
}

impl Formats for ServerFormats {
    fn number(&self, number: usize) -> String {
        self.0.number(number)
    }

    fn duration(&self, length: Millis) -> String {
        self.in_words(|unit| format!("length-{unit}"), length)
    }

    fn ago(&self, age: Millis) -> String {
        if in_largest_unit(age).0 == 0 {
            self.0.text("age-none")
        } else {
            self.in_words(|unit| format!("age-{unit}"), age)
        }
    }
}

/// The first screen has times only in tooltips, and no sizes or sorted names.
impl LocalFormats for ServerFormats {
    fn time(&self, time: Millis, _: bool) -> String {
        jiff::Timestamp::from_millisecond(time).map(|time| format!("{time:.0}")).unwrap_or_default()
    }

    fn bytes(&self, bytes: u64) -> String {
        bytes.to_string()
    }

    fn compare(&self, a: &str, b: &str) -> Ordering {
        a.cmp(b)
    }

    fn sorted(&self, texts: &[String]) -> Vec<String> {
        let mut sorted = texts.to_vec();
        sorted.sort();
        sorted
    }
}
