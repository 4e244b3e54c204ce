//! Learns from `audit.list` which sessions have a run that the gateway does not list as live.

use std::collections::{BTreeMap, BTreeSet};

use runvitals_status::openclaw::AuditRecord;
use runvitals_status::session::{Row, listed_key};
use runvitals_status::time::{MINUTE, Millis, SECOND};
use serde_json::{Value, json};

use crate::connection::calls::{CallKind, Calls};
use crate::connection::frame::Frame;
use crate::replies::audit::{self, AuditPage, MAX_PAGES};
use crate::sessions::cache::SessionCache;
use crate::sessions::cached::RunCheck;

/// For more rows than this, the whole log since the boot is read once, and not each row's part of it.
const MOST_ASKED_BY_KEY: usize = 20;
const POLL_EVERY: Millis = MINUTE;
const SHORTEST_REST: Millis = SECOND;
const RETRY_AFTER: Millis = 15 * SECOND;

#[derive(Default)]
pub(super) struct UnfinishedRuns {
    /// On the gateway's clock. A run from before it died with the last process.
    booted_at: Option<Millis>,
    /// The rows that wait for an answer.
    wanted: BTreeSet<String>,
    /// The rows with an unfinished run, which may finish without a change to the row.
    open: BTreeSet<String>,
    inquiry: Option<Inquiry>,
    poll_at: Millis,
    allowed_at: Millis,
    has_failed: bool,
}

/// One reading of the log, for some rows.
pub(super) struct Inquiry {
    began_at: Millis,
    began_ts: Millis,
    booted_at: Option<Millis>,
    rows: BTreeMap<String, LoggedRuns>,
    /// The keys still to be read, the current one last. Empty if the whole log is read.
    keys: Vec<String>,
    cursor: Option<String>,
    pages: usize,
}

pub(super) enum InquiryStep {
    GoesOn,
    Answered,
    Failed,
}

#[derive(Default)]
struct LoggedRuns {
    finished: BTreeSet<String>,
    last_finish_at: Option<Millis>,
    unfinished_at: Option<Millis>,
}

impl UnfinishedRuns {
    pub fn new(booted_at: Option<Millis>) -> Self {
        Self { booted_at, ..Self::default() }
    }

    pub fn want(&mut self, identities: Vec<String>) {
        self.wanted.extend(identities);
    }

    pub fn forget(&mut self, id: &str) {
        self.wanted.remove(id);
        self.open.remove(id);
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    pub fn has_caught_up(&self) -> bool {
        self.has_failed || self.wanted.is_empty()
    }

    pub fn deadline(&self) -> Option<Millis> {
        let due_at = match (self.wanted.is_empty(), self.open.is_empty()) {
            (false, _) => Some(self.allowed_at),
            (true, false) => Some(self.poll_at.max(self.allowed_at)),
            (true, true) => None,
        };
        due_at.filter(|_| self.inquiry.is_none())
    }

    pub fn advance(&mut self, calls: &mut Calls, cache: &SessionCache, now: Millis, gateway_now: Millis) {
        if self.deadline().is_some_and(|due_at| due_at <= now) {
            let polled = self.open.iter().filter(|_| self.poll_at <= now);
            self.inquiry = self.inquire(self.wanted.iter().chain(polled), cache, now, gateway_now);
            if self.poll_at <= now {
                self.poll_at = now + POLL_EVERY;
            }
            if self.inquiry.is_none() {
                self.wanted.clear();
                self.has_failed = false;
            }
        }
        if let Some(inquiry) = self.inquiry.as_ref().filter(|_| !calls.is_busy(CallKind::UnfinishedRuns)) {
            calls.send(CallKind::UnfinishedRuns, audit::METHOD, inquiry.params(), now);
        }
    }

    /// `answer` is `None` when the call failed.
    pub fn accept(&mut self, answer: Option<&Frame>, cache: &mut SessionCache, now: Millis) {
        let Some(mut inquiry) = self.inquiry.take() else { return };
        match inquiry.accept(answer, cache) {
            InquiryStep::GoesOn => self.inquiry = Some(inquiry),
            InquiryStep::Answered => {
                self.allowed_at = now + (3 * (now - inquiry.began_at)).clamp(SHORTEST_REST, RETRY_AFTER);
                self.has_failed = false;
                self.conclude(&inquiry, cache);
            }
            InquiryStep::Failed => {
                (self.allowed_at, self.has_failed) = (now + RETRY_AFTER, true);
                self.wanted.extend(inquiry.rows.into_keys().filter(|id| cache.get(id).is_some()));
            }
        }
    }

    /// `None` if none of these rows is left.
    pub fn inquire<'a>(
        &self,
        identities: impl IntoIterator<Item = &'a String>,
        cache: &SessionCache,
        now: Millis,
        gateway_now: Millis,
    ) -> Option<Inquiry> {
        let rows: Vec<_> = identities.into_iter().filter_map(|id| Some((id, &*cache.get(id)?.row))).collect();
        let by_key = rows.iter().filter(|_| rows.len() <= MOST_ASKED_BY_KEY);
        let keys: BTreeSet<_> = by_key.flat_map(|(_, row)| audit_keys(row)).collect();
        (!rows.is_empty()).then(|| Inquiry {
            began_at: now,
            began_ts: gateway_now,
            booted_at: self.booted_at,
            rows: rows.iter().map(|&(id, _)| (id.clone(), LoggedRuns::default())).collect(),
            keys: keys.into_iter().collect(),
            cursor: None,
            pages: 0,
        })
    }

    /// Gives each row the answer of an inquiry that has read all its pages.
    pub fn conclude(&mut self, inquiry: &Inquiry, cache: &mut SessionCache) {
        for (id, runs) in &inquiry.rows {
            self.forget(id);
            cache.update(id, |session| {
                let unfinished_run_at = runs.unfinished_run_at(&session.row, inquiry.booted_at);
                session.run_check = Some(RunCheck { asked_ts: inquiry.began_ts, unfinished_run_at });
                self.open.extend(unfinished_run_at.map(|_| id.clone()));
            });
        }
    }
}

impl Inquiry {
    pub fn params(&self) -> Value {
        let mut params = audit::params(self.booted_at.unwrap_or(0), self.cursor.as_deref());
        if let Some(key) = self.keys.last() {
            params["sessionKey"] = json!(key);
        }
        params
    }

    /// `answer` is `None` when the call failed.
    pub fn accept(&mut self, answer: Option<&Frame>, cache: &SessionCache) -> InquiryStep {
        let page = answer.and_then(Frame::payload::<AuditPage>);
        let Some(page) = page.filter(|_| self.pages < MAX_PAGES) else { return InquiryStep::Failed };
        for record in page.events.into_iter().filter(|record| record.occurred_at >= self.booted_at) {
            let Some(id) = cache.subject_of(&record) else { continue };
            let is_about_it = cache.get(&id).is_some_and(|session| record.is_about(&session.row));
            if let Some(runs) = self.rows.get_mut(&*id).filter(|_| is_about_it) {
                runs.record(record);
            }
        }
        (self.cursor, self.pages) = (page.next_cursor, self.pages + 1);
        if self.cursor.is_some() {
            return InquiryStep::GoesOn;
        }
        self.keys.pop();
        if self.keys.is_empty() { InquiryStep::Answered } else { InquiryStep::GoesOn }
    }
}

impl LoggedRuns {
    /// Records come newest first, so a run's finish comes before its start.
    fn record(&mut self, record: AuditRecord) {
        let is_finish = record.is_finish();
        let Some(run_id) = record.run_id else { return };
        if is_finish {
            self.finished.insert(run_id);
            self.last_finish_at = self.last_finish_at.max(record.occurred_at);
        } else if !self.finished.contains(&run_id) {
            self.unfinished_at = self.unfinished_at.max(record.occurred_at);
        }
    }

    /// A log that is switched off, or late, answers with nothing. Then the row's own start stands in for the record.
    fn unfinished_run_at(&self, row: &Row, booted_at: Option<Millis>) -> Option<Millis> {
        let is_unfinished = |&start: &Millis| {
            row.says_running()
                && !row.has_recorded_end()
                && booted_at.is_some_and(|boot| start >= boot)
                && self.last_finish_at < Some(start)
        };
        self.unfinished_at.or(row.started_at.filter(is_unfinished))
    }
}

/// An isolated job's runs are recorded under a key of their own.
pub(super) fn audit_keys(row: &Row) -> impl Iterator<Item = String> {
    let of_run = row.session_id.as_ref().map(|id| format!("{}:run:{id}", row.key));
    of_run.filter(|key| listed_key(key) == row.key).into_iter().chain([row.key.clone()])
}
