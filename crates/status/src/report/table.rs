//! One source's judged sessions, by identity, and the changes between two of its states.

use std::sync::{Arc, LazyLock};

use imbl::OrdMap;
use imbl::ordmap::DiffItem;

use crate::finding::Blame;
use crate::judge::Session;
use crate::report::Counts;
use crate::session::Verdict;

/// What `Row::identity` gives.
pub type SessionId = Arc<str>;

/// A clone costs nothing, and shares all that stays the same. Comparing it with the original therefore costs only as
/// much as has changed, however many sessions there are and however many steps lie between the two.
#[derive(Clone, Debug, Default)]
pub struct SessionTable {
    sessions: OrdMap<SessionId, Arc<Session>>,
    needing_attention: OrdMap<SessionId, Arc<Session>>,
    counts: Counts,
    /// Those of the whole table, if this is a part of it.
    totals: Option<Counts>,
    /// How many findings name each thing as what they may follow from.
    blamed: OrdMap<Blame, usize>,
}

/// A session that came, changed or went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub id: SessionId,
    pub before: Option<Arc<Session>>,
    pub after: Option<Arc<Session>>,
}

impl SessionTable {
    pub(super) fn none() -> &'static Self {
        static NONE: LazyLock<SessionTable> = LazyLock::new(SessionTable::default);
        &NONE
    }

    pub fn len(&self) -> usize {
        self.sessions.len()
    }

    pub fn is_empty(&self) -> bool {
        self.sessions.is_empty()
    }

    pub fn get(&self, id: &str) -> Option<&Arc<Session>> {
        self.sessions.get(id)
    }

    /// In the order of their identities.
    pub fn iter(&self) -> impl Iterator<Item = &Arc<Session>> {
        self.sessions.values()
    }

    pub fn needing_attention(&self) -> impl Iterator<Item = &Arc<Session>> {
        self.needing_attention.values()
    }

    /// With the sessions that are left out.
    pub fn counts(&self) -> &Counts {
        self.totals.as_ref().unwrap_or(&self.counts)
    }

    /// Makes it a part of a table with these counts. It must hold every session that needs attention.
    pub fn set_totals(&mut self, totals: Option<Counts>) {
        self.totals = totals;
    }

    /// How many sessions are counted and not held. A page gets those only when it needs them.
    pub fn left_out(&self) -> usize {
        self.counts().total().saturating_sub(self.len())
    }

    pub fn findings_blaming(&self, blame: &Blame) -> usize {
        self.blamed.get(blame).copied().unwrap_or(0)
    }

    /// Takes the place of the session with the same identity. Returns whether that is a change.
    pub fn insert(&mut self, session: impl Into<Arc<Session>>) -> bool {
        let session = session.into();
        let id = match self.sessions.get_key_value(&*session.row.identity()) {
            Some((_, known)) if *known == session => return false,
            Some((id, _)) => Arc::clone(id),
            None => session.row.identity().into(),
        };
        if let Some(before) = self.sessions.insert(Arc::clone(&id), Arc::clone(&session)) {
            self.forget(&id, &before);
        }
        self.counts.add(&session.verdict);
        if session.verdict.needs_attention {
            blames(&session.verdict).for_each(|blame| *self.blamed.entry(blame).or_default() += 1);
            self.needing_attention.insert(id, session);
        }
        true
    }

    /// Returns whether it was there.
    pub fn remove(&mut self, id: &str) -> bool {
        self.sessions.remove(id).inspect(|before| self.forget(id, before)).is_some()
    }

    /// The net changes: a session that changed many times comes once, and one that came and went not at all.
    pub fn changes_since<'a>(&'a self, earlier: &'a Self) -> impl Iterator<Item = Change> + 'a {
        earlier.sessions.diff(&self.sessions).map(|item| {
            let (id, before, after) = match item {
                DiffItem::Add(id, after) => (id, None, Some(after)),
                DiffItem::Update { old: (id, before), new: (_, after) } => (id, Some(before), Some(after)),
                DiffItem::Remove(id, before) => (id, Some(before), None),
            };
            Change { id: Arc::clone(id), before: before.cloned(), after: after.cloned() }
        })
    }

    /// The same sessions, sharing what they can with `earlier`. For a table that was made anew, as from a file that
    /// was read again, so that whoever follows it pays only for the changes.
    pub fn as_change_of(&self, earlier: &Self) -> Self {
        if earlier.is_empty() {
            return self.clone();
        }
        let mut table = earlier.clone();
        for Change { id, after, .. } in self.changes_since(earlier) {
            match after {
                Some(session) => table.insert(session),
                None => table.remove(&id),
            };
        }
        table
    }

    fn forget(&mut self, id: &str, session: &Session) {
        self.counts.remove(&session.verdict);
        if session.verdict.needs_attention {
            blames(&session.verdict).for_each(|blame| *self.blamed.entry(blame).or_default() -= 1);
            self.needing_attention.remove(id);
        }
    }
}

fn blames(verdict: &Verdict) -> impl Iterator<Item = Blame> {
    verdict.findings.iter().filter_map(|finding| verdict.blame(finding))
}

impl PartialEq for SessionTable {
    fn eq(&self, other: &Self) -> bool {
        self.counts() == other.counts() && self.sessions.diff(&other.sessions).next().is_none()
    }
}

impl Eq for SessionTable {}

impl<S: Into<Arc<Session>>> FromIterator<S> for SessionTable {
    fn from_iter<I: IntoIterator<Item = S>>(sessions: I) -> Self {
        let mut table = Self::default();
        sessions.into_iter().for_each(|session| _ = table.insert(session));
        table
    }
}
