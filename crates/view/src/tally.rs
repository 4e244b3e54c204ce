//! Sessions counted or gathered by some key, and kept so from a report's changes.

use std::collections::btree_map::Entry as MapEntry;
use std::collections::{BTreeMap, BTreeSet};

use runvitals_status::judge::Session;
use runvitals_status::report::{Change, Report, SessionId};

/// How many sessions have each key.
#[derive(Debug)]
pub struct Tally<K> {
    report: Report,
    pub counts: BTreeMap<K, usize>,
}

/// Which sessions have each key.
#[derive(Debug)]
pub struct Grouping<K> {
    report: Report,
    ids: BTreeMap<K, BTreeSet<SessionId>>,
}

impl<K: Ord> Tally<K> {
    /// Give it the same `key_of` each time.
    pub fn follow(&mut self, report: &Report, key_of: impl Fn(&Session) -> Option<K>) {
        for (_, before, after) in moves(report, &self.report, key_of) {
            before.into_iter().for_each(|key| count_down(&mut self.counts, key));
            after.into_iter().for_each(|key| *self.counts.entry(key).or_default() += 1);
        }
        self.report = report.clone();
    }
}

impl<K: Ord> Grouping<K> {
    /// Give it the same `key_of` each time.
    pub fn follow(&mut self, report: &Report, key_of: impl Fn(&Session) -> Option<K>) {
        for (id, before, after) in moves(report, &self.report, key_of) {
            if let Some(MapEntry::Occupied(mut ids)) = before.map(|key| self.ids.entry(key))
                && ids.get_mut().remove(&id)
                && ids.get().is_empty()
            {
                ids.remove();
            }
            if let Some(key) = after {
                self.ids.entry(key).or_default().insert(id);
            }
        }
        self.report = report.clone();
    }

    pub fn sessions(&self, key: &K) -> impl Iterator<Item = &Session> + use<'_, K> {
        self.ids.get(key).into_iter().flatten().filter_map(|id| Some(&**self.report.session(id)?))
    }

    pub fn count(&self, key: &K) -> usize {
        self.ids.get(key).map_or(0, BTreeSet::len)
    }
}

impl<K> Default for Tally<K> {
    fn default() -> Self {
        Self { report: Report::default(), counts: BTreeMap::new() }
    }
}

impl<K> Default for Grouping<K> {
    fn default() -> Self {
        Self { report: Report::default(), ids: BTreeMap::new() }
    }
}

/// A key goes when its count reaches zero.
pub(crate) fn count_down<K: Ord>(counts: &mut BTreeMap<K, usize>, key: K) {
    if let MapEntry::Occupied(mut count) = counts.entry(key) {
        *count.get_mut() -= 1;
        if *count.get() == 0 {
            count.remove();
        }
    }
}

/// The sessions whose key has changed, each with the old one and the new.
fn moves<'a, K: PartialEq>(
    report: &'a Report,
    earlier: &'a Report,
    key_of: impl Fn(&Session) -> Option<K>,
) -> impl Iterator<Item = (SessionId, Option<K>, Option<K>)> {
    let keyed = move |Change { id, before, after }| {
        (id, before.as_deref().and_then(&key_of), after.as_deref().and_then(&key_of))
    };
    report.changes_since(earlier).map(keyed).filter(|(_, before, after)| before != after)
}
