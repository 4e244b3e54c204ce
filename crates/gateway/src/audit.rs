//! Learns from `audit.list` which failed runs were blocked, including those that ended before we connected.

use runvitals_status::{AuditRecord, MINUTE, Millis, Row, SECOND, identity, listed_key};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::roster::{Roster, Tracked};

pub(crate) const METHOD: &str = "audit.list";
const PAGE: usize = 500;
/// The log keeps 100,000 records.
const MAX_PAGES: usize = 250;
/// A record appears about 15 s after its row fails, so a fresh failure is asked about until it is this old.
const SETTLES_AFTER: Millis = MINUTE;
const ASK_EVERY: Millis = 10 * SECOND;
const RETRY_AFTER: Millis = MINUTE;

/// Where one row's latest run stands with the audit log.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Audited {
    #[default]
    No,
    Asking,
    Yes,
}

#[derive(Default)]
pub(crate) struct Audit {
    pass: Option<Pass>,
    /// `None` while no row can have a question.
    due_at: Option<Millis>,
    allowed_at: Millis,
    has_tried: bool,
    pub has_failed: bool,
}

struct Pass {
    began_ts: Millis,
    after: Millis,
    cursor: Option<String>,
    pages: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Page {
    events: Vec<AuditRecord>,
    next_cursor: Option<String>,
}

impl Audit {
    pub fn rows_changed(&mut self) {
        self.due_at = Some(self.allowed_at);
    }

    /// Until then a Blocked run may still show as Failed.
    pub fn has_caught_up(&self) -> bool {
        self.has_tried
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.due_at.filter(|_| self.pass.is_none())
    }

    /// The parameters of the next call, if there is anything to ask.
    pub fn next_params(&mut self, roster: &mut Roster, now: Millis, gateway_now: Millis) -> Option<Value> {
        if self.deadline().is_some_and(|due_at| due_at <= now) {
            self.begin(roster, gateway_now);
        }
        let pass = self.pass.as_ref()?;
        let mut params =
            json!({"kind": "agent_run", "status": "blocked", "limit": PAGE, "after": pass.after});
        if let Some(cursor) = &pass.cursor {
            params["cursor"] = json!(cursor);
        }
        Some(params)
    }

    /// `page` is `None` when the call failed.
    pub fn accept(&mut self, page: Option<Page>, roster: &mut Roster, now: Millis) {
        let pass = self.pass.take().filter(|pass| pass.pages < MAX_PAGES);
        let Some((page, pass)) = page.zip(pass) else { return self.end(true, now + RETRY_AFTER) };
        for record in page.events {
            apply(&record, roster);
        }
        if page.next_cursor.is_some() && roster.iter_mut().any(|tracked| has_question(tracked)) {
            self.pass = Some(Pass { cursor: page.next_cursor, pages: pass.pages + 1, ..pass });
            return;
        }
        for tracked in roster.iter_mut().filter(|tracked| tracked.audited == Audited::Asking) {
            let has_settled = pass.began_ts - ended_at(&tracked.row) > SETTLES_AFTER;
            tracked.audited = if has_settled { Audited::Yes } else { Audited::No };
        }
        self.end(false, now + ASK_EVERY);
    }

    fn begin(&mut self, roster: &mut Roster, gateway_now: Millis) {
        let mut earliest = None;
        for tracked in roster.iter_mut().filter(|tracked| has_question(tracked)) {
            tracked.audited = Audited::Asking;
            earliest = Some(ended_at(&tracked.row).min(earliest.unwrap_or(Millis::MAX)));
        }
        match earliest {
            Some(ended) => {
                let after = (ended - SETTLES_AFTER).max(0);
                self.pass = Some(Pass { began_ts: gateway_now, after, cursor: None, pages: 0 });
            }
            None => (self.due_at, self.has_tried, self.has_failed) = (None, true, false),
        }
    }

    fn end(&mut self, has_failed: bool, again_at: Millis) {
        *self =
            Self { pass: None, due_at: Some(again_at), allowed_at: again_at, has_tried: true, has_failed };
    }
}

fn apply(record: &AuditRecord, roster: &mut Roster) -> Option<()> {
    let key = listed_key(record.session_key.as_deref()?);
    let tracked = roster.get_mut(&identity(key, record.agent_id.as_deref()))?;
    tracked.journal.record_audit(&tracked.row, record);
    Some(())
}

fn has_question(Tracked { row, journal, audited, .. }: &Tracked) -> bool {
    *audited != Audited::Yes
        && AuditRecord::run_to_look_up(row).is_some()
        && journal.blocked_by(row).is_none()
}

fn ended_at(row: &Row) -> Millis {
    row.end_time().unwrap_or(0)
}
