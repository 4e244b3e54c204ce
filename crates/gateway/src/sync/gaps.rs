//! How the gateway's rows differ from those that we hold.

use std::collections::BTreeMap;

use runvitals_status::source::Warning;

use super::scan::{GLOBAL, ListScan, ListScope};

#[derive(Default)]
pub(super) struct ListingGaps {
    unreadable: BTreeMap<String, Warning>,
    unreadable_without_key: Vec<Warning>,
    missing: Option<Warning>,
    /// How many rows it lists only when asked for their agent.
    unlisted_globals: usize,
}

impl ListingGaps {
    /// How many rows the gateway should have, when we hold `cached`.
    pub fn expected_total(&self, cached: usize) -> usize {
        (cached + self.unreadable.len() + self.unreadable_without_key.len())
            .saturating_sub(self.unlisted_globals)
    }

    pub fn warnings(&self) -> impl Iterator<Item = Warning> {
        self.unreadable.values().chain(&self.unreadable_without_key).chain(&self.missing).cloned()
    }

    pub fn accept(&mut self, scan: &ListScan) {
        match &scan.scope {
            ListScope::All if scan.is_whole() => *self = Self::default(),
            ListScope::All => {
                self.missing = Some(Warning::MissingRows { listed: scan.found(), total: scan.total });
            }
            ListScope::Key(key) if scan.is_whole() => _ = self.unreadable.remove(key),
            _ => {}
        }
        if scan.covers(GLOBAL) {
            self.unlisted_globals = scan.unlisted_globals();
        }
        scan.keys().for_each(|key| _ = self.unreadable.remove(key));
        // A row with no key cannot be told from one found before, except by a full scan.
        let takes_keyless = self.unreadable_without_key.is_empty();
        for warning in &scan.unreadable {
            match warning.row_key() {
                Some(key) => _ = self.unreadable.insert(key.to_owned(), warning.clone()),
                None => self.unreadable_without_key.extend(takes_keyless.then(|| warning.clone())),
            }
        }
    }
}
