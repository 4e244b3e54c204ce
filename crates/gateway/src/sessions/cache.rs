//! Every session as we last read it, by identity, and which of them have changed.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use runvitals_status::openclaw::AuditRecord;
use runvitals_status::session::{Policy, Row, identity, listed_key};
use runvitals_status::time::{MINUTE, Millis};

use super::cached::{CachedSession, Subscription};
use super::evidence::{EventEvidence, SessionEvent};
use super::index::CacheIndex;

/// Far more sessions than a gateway runs at once. Some keys never get a row.
const MOST_EARLY: usize = 2000;

pub(crate) struct SessionCache {
    pub policy: Policy,
    /// The gateway's clock at the latest page.
    pub ts: Millis,
    /// Boxed, because a map is partly empty.
    sessions: HashMap<String, Box<CachedSession>>,
    index: CacheIndex,
    /// Evidence that came before its row.
    early: BTreeMap<String, EventEvidence>,
    /// The sessions that may have another verdict, or have gone, since they were last judged.
    changed: BTreeSet<String>,
    /// How often events were missed.
    interruptions: u64,
}

impl SessionCache {
    pub fn new(policy: Policy) -> Self {
        Self {
            policy,
            ts: 0,
            sessions: HashMap::new(),
            index: CacheIndex::default(),
            early: BTreeMap::new(),
            changed: BTreeSet::new(),
            interruptions: 0,
        }
    }

    pub fn len(&self) -> usize {
        self.sessions.len()
    }

    pub fn get(&self, id: &str) -> Option<&CachedSession> {
        self.sessions.get(id).map(|session| &**session)
    }

    /// In no particular order. Only the end of a full listing may go through them all.
    pub fn identities(&self) -> impl Iterator<Item = &str> {
        self.sessions.keys().map(|id| &**id)
    }

    pub fn identities_of<'a>(&'a self, key: &'a str) -> impl Iterator<Item = &'a str> {
        self.sessions.contains_key(key).then_some(key).into_iter().chain(self.index.by_key.get(key))
    }

    /// Those of which [`CachedSession::may_be_blocked`] holds.
    pub fn may_be_blocked(&self) -> &BTreeSet<String> {
        &self.index.may_be_blocked
    }

    /// Those of which [`CachedSession::awaits_blocked_record`] holds.
    pub fn awaiting_blocked_record(&self) -> &BTreeSet<String> {
        &self.index.awaiting_blocked_record
    }

    /// The key of the session that spawned this one, if its verdict depends on its children.
    pub fn running_parent(&self, key: &str) -> Option<&str> {
        let parent = &self.get(self.get(key)?.row.spawned_by.as_ref()?)?.row;
        parent.says_running().then_some(&*parent.key)
    }

    /// The identity of the session with the record's key, whether or not it is cached.
    pub fn subject_of<'a>(&self, record: &'a AuditRecord) -> Option<Cow<'a, str>> {
        Some(self.identity_of(listed_key(record.session_key.as_deref()?), record.agent_id.as_deref()))
    }

    /// The one way to change a cached session, apart from its row.
    pub fn update<T>(&mut self, id: &str, change: impl FnOnce(&mut CachedSession) -> T) -> Option<T> {
        let result = change(self.sessions.get_mut(id)?);
        self.reindex(id);
        Some(result)
    }

    pub fn mark_changed(&mut self, id: &str) {
        if !self.changed.contains(id) {
            self.changed.insert(id.to_owned());
        }
    }

    pub(super) fn take_changed(&mut self) -> BTreeSet<String> {
        std::mem::take(&mut self.changed)
    }

    /// Takes a row that was listed at [`Self::ts`], and returns its identity.
    pub fn accept_row(&mut self, row: Row, now: Millis) -> String {
        let id = row.identity().into_owned();
        let (before, after) = if let Some(session) = self.sessions.get_mut(&id) {
            let before = Arc::clone(&session.row);
            session.allow_for(self.interruptions);
            session.reread(row, self.ts, &self.policy, now);
            (Some(before), Arc::clone(&session.row))
        } else {
            let evidence = self.early.remove(&id).unwrap_or_default();
            let session = CachedSession::new(row, evidence, self.interruptions, self.ts, &self.policy, now);
            let after = Arc::clone(&session.row);
            self.sessions.insert(id.clone(), Box::new(session));
            (None, after)
        };
        if !before.as_ref().is_some_and(|before| Arc::ptr_eq(before, &after)) {
            self.replace_row(&id, before.as_deref(), Some(&after));
        }
        self.reindex(&id);
        id
    }

    pub fn remove(&mut self, id: &str) {
        if let Some(session) = self.sessions.remove(id) {
            self.replace_row(id, Some(&session.row), None);
            self.reindex(id);
        }
    }

    /// Returns whether the session's row has probably changed.
    pub fn record_event(&mut self, key: &str, agent_id: Option<&str>, event: SessionEvent) -> bool {
        let id = self.identity_of(key, agent_id);
        let Some(session) = self.sessions.get_mut(&*id) else { return self.record_early(id, event) };
        session.allow_for(self.interruptions);
        let has_row_changed = session.evidence.record(event, session.row.session_id.as_ref());
        self.reindex(&id);
        has_row_changed
    }

    pub fn record_audit(&mut self, record: &AuditRecord) {
        if let Some(id) = self.subject_of(record) {
            self.update(&id, |session| session.evidence.journal.record_audit(&session.row, record));
        }
    }

    /// No verdict changes for this alone.
    pub fn events_were_missed(&mut self) {
        self.early.clear();
        self.interruptions += 1;
    }

    /// Drops the evidence that is too old to matter to a row that comes now.
    pub fn forget_old_early_evidence(&mut self) {
        self.forget_early_until(Some(self.ts - self.policy.grace.max(MINUTE)));
    }

    pub(super) fn reconnected(&mut self) {
        self.events_were_missed();
        for session in self.sessions.values_mut() {
            (session.listen_until, session.run_check) = (None, None);
            session.subscription = Subscription::Never;
        }
    }

    /// 2026.6.6 names the agent in events about `global`, but not in the row that it lists.
    fn identity_of<'a>(&self, key: &'a str, agent_id: Option<&str>) -> Cow<'a, str> {
        let id = identity(key, agent_id);
        let is_listed_bare =
            id != key && !self.sessions.contains_key(&*id) && self.sessions.contains_key(key);
        if is_listed_bare { key.into() } else { id }
    }

    fn reindex(&mut self, id: &str) {
        self.index.set_checks(id, self.sessions.get(id).map(|session| &**session));
        self.mark_changed(id);
    }

    fn replace_row(&mut self, id: &str, before: Option<&Row>, after: Option<&Row>) {
        before.inspect(|row| self.index.set_row(id, row, false));
        after.inspect(|row| self.index.set_row(id, row, true));
        self.changed.extend(self.index.by_child.get(id).map(str::to_owned));
    }

    fn record_early(&mut self, id: Cow<str>, event: SessionEvent) -> bool {
        if self.early.len() >= MOST_EARLY {
            let times: BTreeSet<_> = self.early.values().map(|it| it.journal.last_event_at()).collect();
            self.forget_early_until(times.iter().nth(times.len() / 2).copied().flatten());
        }
        self.early.entry(id.into_owned()).or_default().record(event, None)
    }

    fn forget_early_until(&mut self, cutoff: Option<Millis>) {
        self.early.retain(|_, evidence| evidence.journal.last_event_at() > cutoff);
    }
}
