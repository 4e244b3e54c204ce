//! The gateway's sessions as we last read them, each with its evidence. Outlives a connection.

use std::collections::BTreeMap;
use std::sync::Arc;

use runvitals_status::{
    Doubt, Journal, Millis, Policy, Presence, Request, RequestKind, Row, SECOND, Session, Status, Warning,
    identity,
};

use crate::audit::Audited;
use crate::events::{News, Subject};
use crate::scan::{Scan, Scope};

/// Where only events can show that a run is alive, we listen this long before calling it Stale.
const LISTEN_FOR: Millis = 3 * SECOND;

pub(crate) struct Roster {
    policy: Policy,
    tracked: BTreeMap<String, Tracked>,
    /// Evidence that came before its row.
    early: BTreeMap<String, Journal>,
    unreadable: Vec<Warning>,
    missing: Option<Warning>,
    /// The gateway's clock at the latest page.
    pub ts: Millis,
}

pub(crate) struct Tracked {
    pub row: Arc<Row>,
    pub journal: Journal,
    pub audited: Audited,
    /// The gateway's clock when the row was read. It is judged as of then, so old data alone never makes it Stale.
    read_ts: Millis,
    /// A local time; `None` until the row has been read on this connection.
    listen_until: Option<Millis>,
    shown: Option<Session>,
}

#[derive(Default)]
pub(crate) struct Judgement {
    pub sessions: Vec<Session>,
    pub warnings: Vec<Warning>,
    /// Those that someone is still waiting on.
    pub requests: Vec<Request>,
    /// When to judge again, because a row that looks Stale is still being listened to.
    pub listening_until: Option<Millis>,
    /// The gateway times at which rows must be read again.
    pub rechecks: Vec<(Millis, String)>,
}

impl Roster {
    pub fn new(policy: Policy) -> Self {
        Self {
            policy,
            tracked: BTreeMap::new(),
            early: BTreeMap::new(),
            unreadable: vec![],
            missing: None,
            ts: 0,
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.tracked.values().map(|tracked| &*tracked.row)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Tracked> {
        self.tracked.values_mut()
    }

    pub fn get_mut(&mut self, identity: &str) -> Option<&mut Tracked> {
        self.tracked.get_mut(identity)
    }

    /// How many rows the gateway should have, by our count.
    pub fn expected_total(&self) -> usize {
        self.tracked.len() + self.unreadable.len()
    }

    /// The key of the session that spawned this one, if its verdict depends on its children.
    pub fn running_parent(&self, key: &str) -> Option<&str> {
        let parent = &self.tracked.get(self.tracked.get(key)?.row.spawned_by.as_ref()?)?.row;
        parent.says_running().then_some(&*parent.key)
    }

    /// Each verdict stays as it was shown until its row has been read again.
    pub fn reconnected(&mut self) {
        self.events_were_missed();
        self.iter_mut().for_each(|tracked| tracked.listen_until = None);
    }

    pub fn events_were_missed(&mut self) {
        self.early.clear();
        self.iter_mut().for_each(|tracked| tracked.journal.record_interruption(&tracked.row));
    }

    /// Gives a row that is being listened to its full time from `now`.
    pub fn keep_listening(&mut self, key: &str, now: Millis) {
        if let Some(until) = self.tracked.get_mut(key).and_then(|tracked| tracked.listen_until.as_mut()) {
            *until = now + LISTEN_FOR;
        }
    }

    /// Returns whether the session's row has probably changed.
    pub fn record(&mut self, subject: &Subject, news: News) -> bool {
        match news {
            News::Run(event) => return self.journal_mut(subject).record_event(*event),
            News::Activity(at) => self.journal_mut(subject).record_activity(at),
            News::Nothing => {}
        }
        false
    }

    pub fn accept_rows(&mut self, rows: Vec<Row>, ts: Millis, now: Millis) {
        self.ts = ts;
        for row in rows {
            let id = row.identity().into_owned();
            let (mut journal, previous) = match self.tracked.remove(&id) {
                Some(mut known) => (std::mem::take(&mut known.journal), Some(known)),
                None => (self.early.remove(&id).unwrap_or_default(), None),
            };
            let previous = previous.as_ref();
            journal.record_listing(previous.map(|it| &*it.row), &row, ts, self.policy.grace);
            let same_run = previous
                .filter(|it| (&it.row.last_run_id, it.row.ended_at) == (&row.last_run_id, row.ended_at));
            let tracked = Tracked {
                journal,
                audited: same_run.map(|it| it.audited).unwrap_or_default(),
                read_ts: ts,
                listen_until: previous.and_then(|it| it.listen_until).or(Some(now + LISTEN_FOR)),
                shown: previous.and_then(|it| it.shown.clone()),
                row: Arc::new(row),
            };
            self.tracked.insert(id, tracked);
        }
    }

    /// Drops the rows that the scan shows to be gone, or unreadable.
    pub fn accept_scan(&mut self, scan: &Scan) {
        let is_whole = scan.is_whole();
        let covers = |key: Option<&str>| match &scan.scope {
            Scope::All => is_whole,
            Scope::Key(wanted) => is_whole && key == Some(wanted),
            Scope::Recent(_) | Scope::Count => false,
        };
        let is_unreadable = |key: &str| scan.unreadable.iter().any(|warning| warning.row_key() == Some(key));
        self.tracked
            .retain(|id, it| scan.saw(id) || !(covers(Some(&it.row.key)) || is_unreadable(&it.row.key)));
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
        let cutoff = self.ts - self.policy.grace.max(60 * SECOND);
        self.early.retain(|_, journal| journal.last_event_at() >= Some(cutoff));
    }

    pub fn session(&self, identity: &str) -> Option<Session> {
        self.tracked.get(identity).map(|tracked| self.judge_one(tracked, &[]))
    }

    pub fn judge(&mut self, mut requests: Vec<Request>, now: Millis) -> Judgement {
        requests.retain(|request| request.expires_at.is_none_or(|end| end > self.ts));
        let judge = |it: &Tracked| self.judge_one(it, &requests);
        let fresh: Vec<_> =
            self.tracked.values().map(|it| it.listen_until.map(|until| (until, judge(it)))).collect();

        let mut judgement = Judgement::default();
        for (tracked, fresh) in self.tracked.values_mut().zip(fresh).filter(|(it, _)| !it.row.is_archived()) {
            match fresh {
                Some((until, session)) if until > now && tracked.would_be_hasty(&session) => {
                    judgement.listening_until = judgement.listening_until.max(Some(until));
                }
                Some((_, session)) => {
                    judgement
                        .rechecks
                        .extend(session.verdict.recheck_at.map(|at| (at, session.row.key.clone())));
                    tracked.shown = Some(session);
                }
                None => {}
            }
            judgement.sessions.extend(tracked.shown.clone());
        }
        judgement.warnings = self.unreadable.iter().chain(&self.missing).cloned().collect();
        requests.retain(|request| {
            let session = judgement.sessions.iter().find(|session| request.is_about(&session.row));
            session.is_none_or(|it| {
                it.verdict.evidence.live_run == Presence::Present && request.holds_up(&it.row)
            })
        });
        Judgement { requests, ..judgement }
    }

    fn judge_one(&self, Tracked { row, journal, read_ts, .. }: &Tracked, requests: &[Request]) -> Session {
        let mut observed = journal.observed(row);
        for request in requests.iter().filter(|request| request.holds_up(row)) {
            match request.kind {
                RequestKind::Command | RequestKind::Plugin => observed.awaits_approval = true,
                RequestKind::Question => observed.awaits_answer = true,
            }
        }
        let others = |key: &str| self.tracked.get(key).map(|tracked| &*tracked.row);
        Session::judge(row, observed, &others, &self.policy, *read_ts)
    }

    fn journal_mut(&mut self, subject: &Subject) -> &mut Journal {
        // 2026.6.6 names the agent in events about `global`, but not in its row.
        let named_agent = subject.agent_id.as_deref().filter(|_| !self.tracked.contains_key(&subject.key));
        let id = identity(&subject.key, named_agent);
        match self.tracked.get_mut(&*id) {
            Some(tracked) => &mut tracked.journal,
            None => self.early.entry(id.into_owned()).or_default(),
        }
    }
}

impl Tracked {
    fn would_be_hasty(&self, fresh: &Session) -> bool {
        let was_stale = self.shown.as_ref().is_some_and(|shown| shown.verdict.status == Status::Stale);
        !was_stale && fresh.verdict.evidence.doubts.contains(&Doubt::IdlenessUnproven)
    }
}
