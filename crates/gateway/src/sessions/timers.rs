//! At most one time for each session, with the earliest at hand.

use std::collections::{BTreeMap, BTreeSet};

use runvitals_status::time::Millis;

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Timers {
    by_time: BTreeSet<(Millis, String)>,
    by_id: BTreeMap<String, Millis>,
}

impl Timers {
    pub fn set(&mut self, id: &str, at: Option<Millis>) {
        if let Some((id, before)) = self.by_id.remove_entry(id) {
            self.by_time.remove(&(before, id));
        }
        if let Some(at) = at {
            self.by_id.insert(id.to_owned(), at);
            self.by_time.insert((at, id.to_owned()));
        }
    }

    pub fn get(&self, id: &str) -> Option<Millis> {
        self.by_id.get(id).copied()
    }

    pub fn earliest(&self) -> Option<Millis> {
        self.by_time.first().map(|&(at, _)| at)
    }

    pub fn take_due(&mut self, now: Millis) -> Option<String> {
        self.earliest().filter(|&at| at <= now)?;
        let (_, id) = self.by_time.pop_first()?;
        self.by_id.remove(&id);
        Some(id)
    }
}
