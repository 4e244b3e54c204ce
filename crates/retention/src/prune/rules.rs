//! The thresholds of one pruning.

use std::collections::BTreeMap;

use runvitals_status::time::{HOUR, Millis};

use super::units::{parse_typed_age, parse_typed_size};
use crate::api::{BadThreshold, FileKind, ThresholdError, ThresholdField, Thresholds};

/// A younger leftover may still be being written. OpenClaw waits five minutes; a file server's clock can be further out.
const YOUNGEST_LEFTOVER: Millis = HOUR;

#[derive(Clone, Copy, Debug)]
pub struct AgeRule {
    pub reason: FileKind,
    /// In milliseconds.
    pub older_than: f64,
}

/// Eviction starts above `max` and stops at `high_water`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DiskBudget {
    pub max: u64,
    pub high_water: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RetentionRules {
    ages: BTreeMap<FileKind, Millis>,
    budget: Option<DiskBudget>,
}

impl DiskBudget {
    pub fn new(max: u64, high_water: Option<u64>) -> Self {
        let four_fifths = (max - max.div_ceil(5)).max(1);
        Self { max, high_water: high_water.unwrap_or(four_fifths).min(max) }
    }
}

impl RetentionRules {
    /// Drops each rule whose threshold is negative or not finite. Of the rest, a reason's first one counts.
    pub fn new(rules: impl IntoIterator<Item = AgeRule>, budget: Option<DiskBudget>) -> Self {
        let mut ages = BTreeMap::new();
        for AgeRule { reason, older_than } in rules {
            if let Some(age) = runvitals_status::time::duration(older_than) {
                ages.entry(reason).or_insert(age);
            }
        }
        Self { ages, budget }
    }

    pub fn of(deleted: Option<Millis>, reset: Option<Millis>, budget: Option<DiskBudget>) -> Self {
        let rule =
            |(reason, age): (FileKind, Option<Millis>)| Some(AgeRule { reason, older_than: age? as f64 });
        Self::new(
            [(FileKind::Deleted, deleted), (FileKind::Reset, reset)].into_iter().filter_map(rule),
            budget,
        )
    }

    /// Also removes repair copies and temporary files that are older than `age`.
    pub fn with_leftovers(mut self, age: Option<Millis>) -> Self {
        if let Some(age) = age {
            let kinds = [FileKind::RepairCopy, FileKind::Temporary];
            self.ages.extend(kinds.map(|kind| (kind, age.max(YOUNGEST_LEFTOVER))));
        }
        self
    }

    pub fn parse(typed: &Thresholds) -> Result<Self, BadThreshold> {
        let deleted = unless_blank(ThresholdField::Deleted, &typed.deleted, parse_typed_age)?;
        let reset = unless_blank(ThresholdField::Reset, &typed.reset, parse_typed_age)?;
        let leftovers = unless_blank(ThresholdField::Leftovers, &typed.leftovers, parse_typed_age)?;
        let max = unless_blank(ThresholdField::MaxBytes, &typed.max_bytes, parse_typed_size)?;
        let high_water = unless_blank(ThresholdField::HighWater, &typed.high_water, parse_typed_size)?;
        Ok(Self::of(deleted, reset, max.map(|max| DiskBudget::new(max, high_water)))
            .with_leftovers(leftovers))
    }

    pub fn is_empty(&self) -> bool {
        self.ages.is_empty() && self.budget.is_none()
    }

    pub fn age(&self, kind: FileKind) -> Option<Millis> {
        self.ages.get(&kind).copied()
    }

    pub fn budget(&self) -> Option<DiskBudget> {
        self.budget
    }
}

fn unless_blank<T>(
    field: ThresholdField,
    text: &str,
    parse: fn(&str) -> Result<T, ThresholdError>,
) -> Result<Option<T>, BadThreshold> {
    (!text.trim().is_empty()).then(|| parse(text)).transpose().map_err(|flaw| BadThreshold { field, flaw })
}
