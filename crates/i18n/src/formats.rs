//! Numbers and times. Fluent localises neither, so a page brings `Intl` and a terminal uses messages.

use runvitals_status::time::{DAY, HOUR, MINUTE, Millis, SECOND};

use crate::Messages;

/// Each with its name in `Intl`.
pub const UNITS: [(Millis, &str); 4] = [(DAY, "day"), (HOUR, "hour"), (MINUTE, "minute"), (SECOND, "second")];

pub trait Formats {
    fn number(&self, number: usize) -> String;
    /// Such as "5 minutes".
    fn duration(&self, length: Millis) -> String;
    /// Such as "5 minutes ago".
    fn ago(&self, age: Millis) -> String;
}

/// The amount, and its index in [`UNITS`]. A unit must fit twice or exactly, so that 90 seconds is not "1 minute".
pub fn in_largest_unit(length: Millis) -> (usize, usize) {
    let fits = |&(size, _): &(Millis, &str)| length >= 2 * size || length == size;
    let unit = UNITS.iter().position(fits).unwrap_or(UNITS.len() - 1);
    ((length.max(0) / UNITS[unit].0) as usize, unit)
}

/// The terminal's formats.
impl Formats for Messages {
    fn number(&self, number: usize) -> String {
        number.to_string()
    }

    fn duration(&self, length: Millis) -> String {
        let (amount, unit) = in_largest_unit(length);
        self.counted(&format!("terminal-{}", UNITS[unit].1), amount, self)
    }

    fn ago(&self, age: Millis) -> String {
        self.with("terminal-ago", &[("duration", &self.duration(age))])
    }
}
