//! The thresholds of a sweep.

use std::collections::BTreeMap;

use runvitals_status::Millis;

use super::{parse_age, parse_size};
use crate::api::{BadValue, Field, Flaw, Reason, Thresholds};

#[derive(Clone, Copy, Debug)]
pub struct Rule {
    pub reason: Reason,
    /// In milliseconds.
    pub older_than: f64,
}

/// Eviction starts above `max` and stops at `high_water`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub max: u64,
    pub high_water: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Policy {
    ages: BTreeMap<Reason, Millis>,
    budget: Option<Budget>,
}

impl Budget {
    pub fn new(max: u64, high_water: Option<u64>) -> Self {
        let four_fifths = (max - max.div_ceil(5)).max(1);
        Self { max, high_water: high_water.unwrap_or(four_fifths).min(max) }
    }
}

impl Policy {
    /// Drops each rule whose threshold is negative or not finite. Of the rest, a reason's first one counts.
    pub fn new(rules: impl IntoIterator<Item = Rule>, budget: Option<Budget>) -> Self {
        let mut ages = BTreeMap::new();
        for Rule { reason, older_than } in rules {
            if let Some(age) = runvitals_status::duration(older_than) {
                ages.entry(reason).or_insert(age);
            }
        }
        Self { ages, budget }
    }

    pub fn of(deleted: Option<Millis>, reset: Option<Millis>, budget: Option<Budget>) -> Self {
        let rule = |(reason, age): (Reason, Option<Millis>)| Some(Rule { reason, older_than: age? as f64 });
        Self::new([(Reason::Deleted, deleted), (Reason::Reset, reset)].into_iter().filter_map(rule), budget)
    }

    pub fn parse(typed: &Thresholds) -> Result<Self, BadValue> {
        let deleted = unless_blank(Field::Deleted, &typed.deleted, parse_age)?;
        let reset = unless_blank(Field::Reset, &typed.reset, parse_age)?;
        let max = unless_blank(Field::MaxBytes, &typed.max_bytes, parse_size)?;
        let high_water = unless_blank(Field::HighWater, &typed.high_water, parse_size)?;
        Ok(Self::of(deleted, reset, max.map(|max| Budget::new(max, high_water))))
    }

    pub fn is_empty(&self) -> bool {
        self.ages.is_empty() && self.budget.is_none()
    }

    pub fn age(&self, reason: Reason) -> Option<Millis> {
        self.ages.get(&reason).copied()
    }

    pub fn budget(&self) -> Option<Budget> {
        self.budget
    }
}

fn unless_blank<T>(
    field: Field,
    text: &str,
    parse: fn(&str) -> Result<T, Flaw>,
) -> Result<Option<T>, BadValue> {
    (!text.trim().is_empty()).then(|| parse(text)).transpose().map_err(|flaw| BadValue { field, flaw })
}
