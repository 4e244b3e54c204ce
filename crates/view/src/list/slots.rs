//! Gives each session a small number, so that a sorted list of them is cheap to keep and to search.

use std::collections::HashMap;
use std::sync::Arc;

use runvitals_status::judge::Session;
use runvitals_status::report::SessionId;

use crate::sort::{Locale, Sort};

pub(super) type Slot = u32;

#[derive(Debug, Default)]
pub(super) struct Slots {
    /// One that is free keeps its last session until it is taken again.
    sessions: Vec<Arc<Session>>,
    /// Apart from the sessions, so that counting them does not have to visit each.
    needs_attention: Vec<bool>,
    by_id: HashMap<SessionId, Slot>,
    free: Vec<Slot>,
}

/// Keeps lists of slots in the order that the operator chose.
pub(super) struct Order<'a> {
    pub slots: &'a Slots,
    pub sort: Option<Sort>,
    pub locale: &'a dyn Locale,
}

impl Slots {
    pub fn session(&self, slot: Slot) -> &Arc<Session> {
        &self.sessions[slot as usize]
    }

    pub fn needs_attention(&self, slot: Slot) -> bool {
        self.needs_attention[slot as usize]
    }

    pub fn find(&self, id: &str) -> Option<Slot> {
        self.by_id.get(id).copied()
    }

    pub fn len(&self) -> usize {
        self.by_id.len()
    }

    /// More than any slot.
    pub fn capacity(&self) -> usize {
        self.sessions.len()
    }

    pub fn taken(&self) -> impl Iterator<Item = Slot> {
        self.by_id.values().copied()
    }

    pub fn take(&mut self, id: SessionId, session: Arc<Session>) -> Slot {
        let slot = self.free.pop().unwrap_or(self.sessions.len() as Slot);
        let size = self.sessions.len().max(slot as usize + 1);
        self.needs_attention.resize(size, false);
        self.needs_attention[slot as usize] = session.verdict.needs_attention;
        self.sessions.resize(size, Arc::clone(&session));
        self.sessions[slot as usize] = session;
        self.by_id.insert(id, slot);
        slot
    }

    pub fn release(&mut self, id: &str) {
        self.free.extend(self.by_id.remove(id));
    }
}

impl Order<'_> {
    pub fn session(&self, slot: Slot) -> &Session {
        self.slots.session(slot)
    }

    pub fn sorted(&self, slots: Vec<Slot>) -> Vec<Slot> {
        let sessions: Vec<_> = slots.iter().map(|&slot| self.session(slot)).collect();
        let weights =
            self.sort.map_or_else(|| vec![0; slots.len()], |sort| sort.weights(&sessions, self.locale));
        let mut weighed: Vec<_> = weights.into_iter().zip(sessions).zip(slots).collect();
        weighed.sort_unstable_by(|((x, a), _), ((y, b), _)| x.cmp(y).then_with(|| a.cmp_urgency(b)));
        weighed.into_iter().map(|(_, slot)| slot).collect()
    }

    /// Where the slot is in a sorted list, or else where it belongs.
    pub fn position(&self, sorted: &[Slot], slot: Slot) -> Result<usize, usize> {
        let session = self.session(slot);
        sorted.binary_search_by(|&other| match self.sort {
            Some(sort) => sort.compare(self.session(other), session, self.locale),
            None => self.session(other).cmp_urgency(session),
        })
    }

    pub fn insert(&self, sorted: &mut Vec<Slot>, slot: Slot) {
        if let Err(at) = self.position(sorted, slot) {
            sorted.insert(at, slot);
        }
    }

    pub fn remove(&self, sorted: &mut Vec<Slot>, slot: Slot) {
        if let Ok(at) = self.position(sorted, slot) {
            sorted.remove(at);
        }
    }
}
