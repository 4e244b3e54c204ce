//! The gateway's sessions as we last read them, each with its evidence. Outlives a connection.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use runvitals_status::{
    AuditRecord, Millis, Policy, Request, RequestKind, Row, SECOND, Session, Warning, identity, listed_key,
};

use crate::events::{News, Subject};
use crate::scan::{GLOBAL, Scan, Scope};
use crate::tracked::{Heard, LISTEN_FOR, Tracked};
use crate::unfinished::RunCheck;

/// Far more sessions than a gateway runs at once. Some keys never get a row.
const MOST_EARLY: usize = 2000;

pub(crate) struct Roster {
    pub policy: Policy,
    /// Boxed, because a map's nodes are half empty.
    tracked: BTreeMap<String, Box<Tracked>>,
    /// Evidence that came before its row.
    early: BTreeMap<String, Heard>,
    /// The sessions whose row or evidence has changed, or that have gone, since they were last judged.
    changed: BTreeSet<String>,
    unreadable: Vec<Warning>,
    missing: Option<Warning>,
    /// Whether the gateway has ever listed a `global`.
    pub has_global: bool,
    /// How many rows it lists only when asked for their agent.
    unlisted_globals: usize,
    /// The gateway's clock at the latest page.
    pub ts: Millis,
}

impl Roster {
    pub fn new(policy: Policy) -> Self {
        Self {
            policy,
            tracked: BTreeMap::new(),
            early: BTreeMap::new(),
            changed: BTreeSet::new(),
            unreadable: vec![],
            missing: None,
            has_global: false,
            unlisted_globals: 0,
            ts: 0,
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Tracked> {
        self.tracked.values().map(|tracked| &**tracked)
    }

    /// A change made here is not judged until the row is read again.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Tracked> {
        self.tracked.values_mut().map(|tracked| &mut **tracked)
    }

    pub fn get(&self, identity: &str) -> Option<&Tracked> {
        self.tracked.get(identity).map(|tracked| &**tracked)
    }

    /// How many rows the gateway should have, by our count.
    pub fn expected_total(&self) -> usize {
        (self.tracked.len() + self.unreadable.len()).saturating_sub(self.unlisted_globals)
    }

    pub fn warnings(&self) -> Vec<Warning> {
        self.unreadable.iter().chain(&self.missing).cloned().collect()
    }

    pub fn mark_changed(&mut self, identity: &str) {
        self.changed.insert(identity.to_owned());
    }

    pub fn take_changed(&mut self) -> BTreeSet<String> {
        std::mem::take(&mut self.changed)
    }

    /// The key of the session that spawned this one, if its verdict depends on its children.
    pub fn running_parent(&self, key: &str) -> Option<&str> {
        let parent = &self.get(self.get(key)?.row.spawned_by.as_ref()?)?.row;
        parent.says_running().then_some(&*parent.key)
    }

    /// Each verdict stays as it was shown until its row has been read again.
    pub fn reconnected(&mut self) {
        self.events_were_missed();
        self.iter_mut().for_each(|tracked| (tracked.listen_until, tracked.run_check) = (None, None));
    }

    /// No verdict changes for this alone: with less evidence and an old row, an orphan could pass for running.
    pub fn events_were_missed(&mut self) {
        self.early.clear();
        self.iter_mut().for_each(|tracked| tracked.heard.journal.record_interruption(&tracked.row));
    }

    /// Gives a row that is being listened to its full time from `now`.
    pub fn keep_listening(&mut self, identity: &str, now: Millis) {
        if let Some(until) = self.tracked.get_mut(identity).and_then(|it| it.listen_until.as_mut()) {
            *until = now + LISTEN_FOR;
        }
    }

    /// Returns whether the session's row has probably changed.
    pub fn record(&mut self, subject: &Subject, news: News) -> bool {
        match news {
            News::Run(event) => {
                let (heard, row) = self.heard_mut(subject);
                return heard.record(*event, row.and_then(|row| row.session_id.as_ref()));
            }
            News::Activity(at) => self.heard_mut(subject).0.journal.record_activity(at),
            News::Nothing => {}
        }
        false
    }

    /// The session with the record's key, and its identity.
    pub fn subject_of(&self, record: &AuditRecord) -> Option<(&String, &Tracked)> {
        let id = self.identity_of(listed_key(record.session_key.as_deref()?), record.agent_id.as_deref());
        self.tracked.get_key_value(&*id).map(|(id, tracked)| (id, &**tracked))
    }

    pub fn record_audit(&mut self, record: &AuditRecord) {
        let Some(id) = self.subject_of(record).map(|(id, _)| id.clone()) else { return };
        if let Some(tracked) = self.tracked.get_mut(&id) {
            tracked.heard.journal.record_audit(&tracked.row, record);
            self.changed.insert(id);
        }
    }

    pub fn record_run_check(&mut self, identity: &str, check: RunCheck) {
        if let Some(tracked) = self.tracked.get_mut(identity) {
            tracked.run_check = Some(check);
            self.mark_changed(identity);
        }
    }

    pub fn accept_rows(&mut self, rows: Vec<Row>, ts: Millis, now: Millis) {
        self.ts = ts;
        for row in rows {
            self.has_global |= row.key == GLOBAL;
            let id = row.identity().into_owned();
            if let Some(known) = self.tracked.get_mut(&id) {
                known.reread(row, ts, &self.policy, now);
            } else {
                let heard = self.early.remove(&id).unwrap_or_default();
                self.tracked.insert(id.clone(), Box::new(Tracked::new(row, heard, ts, &self.policy, now)));
            }
            self.changed.insert(id);
        }
    }

    /// Drops the rows that the scan shows to be gone, or unreadable, and returns their identities.
    pub fn accept_scan(&mut self, scan: &Scan) -> Vec<String> {
        let is_whole = scan.is_whole();
        let covers = |key: Option<&str>| match &scan.scope {
            Scope::All => is_whole,
            Scope::Key(wanted) => is_whole && key == Some(wanted),
            Scope::Recent(_) | Scope::Count => false,
        };
        let unreadable: BTreeSet<_> = scan.unreadable.iter().filter_map(Warning::row_key).collect();
        let is_gone = |id: &String, tracked: &mut Box<Tracked>| {
            let key = &*tracked.row.key;
            (covers(Some(key)) || unreadable.contains(key)) && !scan.saw(id)
        };
        let gone: Vec<_> = self.tracked.extract_if(.., is_gone).map(|(id, _)| id).collect();
        self.changed.extend(gone.iter().cloned());
        if covers(Some(GLOBAL)) {
            self.unlisted_globals = scan.unlisted_globals();
        }
        self.unreadable
            .retain(|it| !(covers(it.row_key()) || it.row_key().is_some_and(|key| scan.saw_key(key))));
        for warning in &scan.unreadable {
            // A row with no key cannot be told from one found before, except by a full scan.
            if warning.row_key().is_some() || self.unreadable.is_empty() || covers(None) {
                self.unreadable.push(warning.clone());
            }
        }
        if scan.scope == Scope::All {
            self.missing =
                (!is_whole).then(|| Warning::MissingRows { listed: scan.found(), total: scan.total });
        }
        self.forget_early_until(Some(self.ts - self.policy.grace.max(60 * SECOND)));
        gone
    }

    pub fn session(&self, identity: &str) -> Option<Session> {
        self.get(identity).map(|tracked| self.judge(tracked, &[], tracked.read_ts))
    }

    pub fn judge(&self, tracked: &Tracked, requests: &[Request], ts: Millis) -> Session {
        let Tracked { row, heard, run_check, .. } = tracked;
        let mut observed = heard.journal.observed(row);
        observed.unfinished_run_at = run_check.and_then(|check| check.unfinished_run_at);
        for request in requests.iter().filter(|request| request.holds_up(row)) {
            // A run that waits sends no events, and a request does not outlive its gateway.
            observed.known_live = row.says_running() && !row.proves_idle() && !row.has_live_run();
            match request.kind {
                RequestKind::Command | RequestKind::Plugin => observed.awaits_approval = true,
                RequestKind::Question => observed.awaits_answer = true,
            }
        }
        let others = |key: &str| self.get(key).map(|tracked| &*tracked.row);
        Session::judge(row, observed, &others, &self.policy, ts)
    }

    /// 2026.6.6 names the agent in events about `global`, but not in the row that it lists.
    fn identity_of<'a>(&self, key: &'a str, agent_id: Option<&str>) -> Cow<'a, str> {
        let id = identity(key, agent_id);
        let is_listed_bare = id != key && !self.tracked.contains_key(&*id) && self.tracked.contains_key(key);
        if is_listed_bare { key.into() } else { id }
    }

    fn heard_mut(&mut self, subject: &Subject) -> (&mut Heard, Option<&Row>) {
        let id = self.identity_of(&subject.key, subject.agent_id.as_deref());
        if self.early.len() >= MOST_EARLY {
            let times: BTreeSet<_> = self.early.values().map(|it| it.journal.last_event_at()).collect();
            self.forget_early_until(times.iter().nth(times.len() / 2).copied().flatten());
        }
        match self.tracked.get_mut(&*id) {
            Some(tracked) => {
                self.changed.insert(id.into_owned());
                (&mut tracked.heard, Some(&tracked.row))
            }
            None => (self.early.entry(id.into_owned()).or_default(), None),
        }
    }

    fn forget_early_until(&mut self, cutoff: Option<Millis>) {
        self.early.retain(|_, heard| heard.journal.last_event_at() > cutoff);
    }
}
