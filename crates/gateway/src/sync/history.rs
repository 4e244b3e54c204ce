//! Learns from `audit.list` what came before we watched: since when a session has failed, and what a live run has done.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use runvitals_status::judge::Session;
use runvitals_status::openclaw::{AuditRecord, LogReading, LoggedRun, ToolRecord};
use runvitals_status::session::Policy;
use runvitals_status::time::{MINUTE, Millis, SECOND};
use serde_json::{Value, json};

use super::unfinished::audit_keys;
use crate::connection::calls::{CallKind, Calls};
use crate::connection::frame::Frame;
use crate::replies::audit::{self, AuditPage};
use crate::sessions::cache::SessionCache;
use crate::sessions::cached::{CachedSession, Subscription};
use crate::sessions::timers::Timers;

/// For more sessions than this, the newest part of the whole log is read once.
const MOST_ASKED_BY_KEY: usize = 20;
/// Enough for most streaks.
const FIRST_PAGE_OF_KEY: usize = 20;
const MOST_PAGES: usize = 10;
/// Between the two readings of a live run. Most runs that begin while we watch end sooner, and need neither.
const LISTEN: Millis = 5 * SECOND;
const REST: Millis = SECOND;
const RETRY_AFTER: Millis = MINUTE;

/// Sessions are known here by their identity.
#[derive(Default)]
pub(super) struct RunHistory {
    booted_at: Option<Millis>,
    due: Timers,
    /// Those whose answer may change the first complete report.
    awaited: BTreeSet<String>,
    search: Option<HistorySearch>,
    allowed_at: Millis,
    has_loaded: bool,
}

struct HistorySearch {
    asked_ts: Millis,
    records: BTreeMap<String, Vec<AuditRecord>>,
    /// The keys still to be read, the current one last. `None` stands for the whole log.
    keys: Vec<Option<String>>,
    cursor: Option<String>,
    pages: usize,
    /// Then the runs whose tool calls are still to be read.
    live_runs: Vec<(String, LoggedRun)>,
}

impl RunHistory {
    pub fn new(booted_at: Option<Millis>) -> Self {
        Self { booted_at, ..Self::default() }
    }

    /// Call it when a session has been judged.
    pub fn consider(
        &mut self,
        id: &str,
        session: &Session,
        cached: &CachedSession,
        policy: &Policy,
        now: Millis,
    ) {
        if self.search.as_ref().is_some_and(|search| search.is_about(id)) {
            return;
        }
        let journal = &cached.evidence.journal;
        let has_failed = session.verdict.findings.iter().any(|finding| finding.kind.is_failed_run());
        let (wait, is_awaited) = match journal.next_reading() {
            _ if has_failed && journal.needs_past_runs(&cached.row) => (0, true),
            Some(LogReading::First) => (if self.has_loaded { LISTEN } else { 0 }, true),
            Some(LogReading::Second { last_step_at }) => {
                let limit = session.verdict.evidence.limit_ms.unwrap_or(policy.silence);
                (LISTEN, cached.read_ts - last_step_at > limit)
            }
            None => {
                self.awaited.remove(id);
                return self.due.set(id, None);
            }
        };
        self.due.set(id, Some(self.due.get(id).map_or(now + wait, |at| at.min(now + wait))));
        self.awaited.extend((is_awaited && !self.has_loaded).then(|| id.to_owned()));
    }

    pub fn has_caught_up(&self) -> bool {
        self.awaited.is_empty()
    }

    pub fn end_loading(&mut self) {
        self.has_loaded = true;
        self.awaited.clear();
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.due.earliest().filter(|_| self.search.is_none()).map(|at| at.max(self.allowed_at))
    }

    pub fn advance(&mut self, calls: &mut Calls, cache: &SessionCache, now: Millis, gateway_now: Millis) {
        if self.deadline().is_some_and(|at| at <= now) {
            let ids: Vec<_> = std::iter::from_fn(|| self.due.take_due(now)).collect();
            self.awaited.retain(|id| cache.get(id).is_some());
            self.search = HistorySearch::new(ids, cache, gateway_now);
        }
        if let Some(search) = self.search.as_ref().filter(|_| !calls.is_busy(CallKind::RunHistory)) {
            calls.send(CallKind::RunHistory, audit::METHOD, search.params(&cache.policy), now);
        }
    }

    /// `answer` is `None` when the call failed.
    pub fn accept(
        &mut self,
        answer: Option<&Frame>,
        cache: &mut SessionCache,
        hears_events: bool,
        now: Millis,
    ) {
        let Some(mut search) = self.search.take() else { return };
        let read = match search.keys.is_empty() {
            false => {
                answer.and_then(Frame::payload).map(|page| search.accept_runs(page, cache, self.booted_at))
            }
            true => {
                answer.and_then(Frame::payload).map(|page| search.accept_tools(page, cache, hears_events))
            }
        };
        if read.is_none() {
            self.end_loading();
            self.allowed_at = now + RETRY_AFTER;
            search.records.keys().for_each(|id| self.due.set(id, Some(now)));
        } else if search.keys.is_empty() && search.live_runs.is_empty() {
            self.allowed_at = if self.has_loaded { now + REST } else { now };
            for id in search.records.keys() {
                self.awaited.remove(id);
                // To be considered again, now that the search is over.
                cache.mark_changed(id);
            }
        } else {
            self.search = Some(search);
        }
    }
}

impl HistorySearch {
    /// `None` if none of these sessions is left.
    fn new(mut ids: Vec<String>, cache: &SessionCache, asked_ts: Millis) -> Option<Self> {
        ids.retain(|id| cache.get(id).is_some());
        let rows = ids.iter().filter_map(|id| cache.get(id)).map(|session| &*session.row);
        let keys: BTreeSet<_> = match ids.len() {
            0 => return None,
            1..=MOST_ASKED_BY_KEY => rows.flat_map(audit_keys).map(Some).collect(),
            _ => [None].into(),
        };
        let (records, keys) = (ids.into_iter().map(|id| (id, vec![])).collect(), keys.into_iter().collect());
        Some(Self { asked_ts, records, keys, cursor: None, pages: 0, live_runs: vec![] })
    }

    fn is_about(&self, id: &str) -> bool {
        self.records.contains_key(id)
    }

    fn params(&self, policy: &Policy) -> Value {
        let Some(key) = self.keys.last() else {
            // A call has two records, and one more may be open.
            let limit = (2 * policy.loop_calls as usize + 2).clamp(100, audit::PAGE);
            let run_id = self.live_runs.last().map(|(_, run)| &run.run_id);
            return json!({"kind": "tool_action", "runId": run_id, "limit": limit});
        };
        let mut params = audit::params(0, self.cursor.as_deref());
        if let Some(key) = key {
            params["sessionKey"] = json!(key);
            params["limit"] = json!(if self.pages == 0 { FIRST_PAGE_OF_KEY } else { audit::PAGE });
        }
        params
    }

    fn accept_runs(&mut self, page: AuditPage, cache: &mut SessionCache, booted_at: Option<Millis>) {
        let is_success = |record: &AuditRecord| record.is_finish() && !record.is_failure();
        let mut has_reached_success = false;
        for record in page.events {
            let Some(id) = cache.subject_of(&record) else { continue };
            let is_about_it = cache.get(&id).is_some_and(|session| record.is_about(&session.row));
            if let Some(records) = self.records.get_mut(&*id).filter(|_| is_about_it) {
                has_reached_success |= is_success(&record);
                records.push(record);
            }
        }
        let has_enough = match self.keys.last() {
            Some(Some(_)) => has_reached_success,
            _ => self.records.values().all(|records| records.iter().any(is_success)),
        };
        self.pages += 1;
        self.cursor = page.next_cursor.filter(|_| !has_enough && self.pages < MOST_PAGES);
        if self.cursor.is_none() {
            self.keys.pop();
            self.pages = 0;
        }
        if self.keys.is_empty() {
            self.conclude_runs(cache, booted_at);
        }
    }

    fn conclude_runs(&mut self, cache: &mut SessionCache, booted_at: Option<Millis>) {
        for (id, records) in &mut self.records {
            // The log is in the order of writing, and a failure is written late.
            records.sort_by_key(|record| Reverse(record.occurred_at));
            cache.update(id, |CachedSession { row, evidence, .. }| {
                let journal = &mut evidence.journal;
                journal.record_past_runs(row, records);
                match LoggedRun::live_in(records, row, booted_at).filter(|_| journal.next_reading().is_some())
                {
                    Some(run) => self.live_runs.push((id.clone(), run)),
                    None => journal.record_live_run(None, self.asked_ts, false),
                }
            });
        }
    }

    fn accept_tools(&mut self, page: AuditPage<ToolRecord>, cache: &mut SessionCache, hears_events: bool) {
        let Some((id, run)) = self.live_runs.pop() else { return };
        let run = LoggedRun { tools: page.events, ..run };
        cache.update(&id, |session| {
            let is_listening =
                hears_events && session.subscription == Subscription::Active { had_to_wait: false };
            session.evidence.journal.record_live_run(Some(&run), self.asked_ts, is_listening);
        });
    }
}
