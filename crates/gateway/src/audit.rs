//! Learns from `audit.list` which failed runs were blocked, including those that ended before we connected.

use runvitals_status::{AuditRecord, MINUTE, Millis, Row, SECOND};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::roster::Roster;
use crate::tracked::Tracked;

pub(crate) const METHOD: &str = "audit.list";
const PAGE: usize = 500;
/// The log keeps 100,000 records.
pub(crate) const MAX_PAGES: usize = 250;
/// A record appears about 15 s after its row fails. Until this long after, finding none means nothing.
const RECORD_DUE_AFTER: Millis = 25 * SECOND;
/// In case its record is late, a failure is asked about until it is this old.
const SETTLES_AFTER: Millis = MINUTE;
const ASK_EVERY: Millis = 10 * SECOND;
const RETRY_AFTER: Millis = MINUTE;

/// Where one row's latest run stands with the audit log.
#[derive(Default)]
pub(crate) struct Audited {
    is_asking: bool,
    answer: Answer,
}

#[derive(Default, PartialEq, Eq)]
enum Answer {
    #[default]
    TooSoon,
    NoRecord,
    Settled,
}

#[derive(Default)]
pub(crate) struct Audit {
    pass: Option<Pass>,
    /// `None` while no row can have a question.
    due_at: Option<Millis>,
    allowed_at: Millis,
    has_tried: bool,
    has_failed: bool,
}

struct Pass {
    began_at: Millis,
    began_ts: Millis,
    after: Millis,
    cursor: Option<String>,
    pages: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Page {
    pub events: Vec<AuditRecord>,
    pub next_cursor: Option<String>,
}

impl Page {
    /// Asks for the starts and ends of runs from the gateway time `after`, newest first.
    pub fn params(after: Millis, cursor: Option<&str>) -> Value {
        let mut params = json!({"kind": "agent_run", "limit": PAGE, "after": after.max(0)});
        if let Some(cursor) = cursor {
            params["cursor"] = json!(cursor);
        }
        params
    }
}

impl Audit {
    pub fn rows_changed(&mut self) {
        self.due_at = Some(self.allowed_at);
    }

    /// Until then a Blocked run may still show as Failed.
    pub fn has_caught_up(&self) -> bool {
        self.has_tried
    }

    /// Whether a run that shows as Failed may be Blocked, once the first rows are no longer the reason.
    pub fn leaves_doubt(&self, roster: &Roster) -> bool {
        self.has_failed || (self.has_tried && roster.iter().any(is_in_doubt))
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.due_at.filter(|_| self.pass.is_none())
    }

    /// The parameters of the next call, if there is anything to ask.
    pub fn next_params(&mut self, roster: &mut Roster, now: Millis, gateway_now: Millis) -> Option<Value> {
        if self.deadline().is_some_and(|due_at| due_at <= now) {
            self.begin(roster, now, gateway_now);
        }
        let pass = self.pass.as_ref()?;
        let mut params = Page::params(pass.after, pass.cursor.as_deref());
        params["status"] = json!("blocked");
        Some(params)
    }

    /// `page` is `None` when the call failed.
    pub fn accept(&mut self, page: Option<Page>, roster: &mut Roster, now: Millis) {
        let pass = self.pass.take().filter(|pass| pass.pages < MAX_PAGES);
        let Some((page, pass)) = page.zip(pass) else { return self.end(true, now + RETRY_AFTER) };
        for record in page.events {
            roster.record_audit(&record);
        }
        if page.next_cursor.is_some() && roster.iter().any(has_question) {
            self.pass = Some(Pass { cursor: page.next_cursor, pages: pass.pages + 1, ..pass });
            return;
        }
        let age = |tracked: &Tracked| pass.began_ts - ended_at(&tracked.row);
        for tracked in roster.iter_mut().filter(|tracked| tracked.audited.is_asking) {
            // An end far in the future is a wrong clock, and no record of it is on its way.
            let answer = match age(tracked) {
                age if age.abs() > SETTLES_AFTER => Answer::Settled,
                RECORD_DUE_AFTER.. => Answer::NoRecord,
                _ => Answer::TooSoon,
            };
            tracked.audited = Audited { is_asking: false, answer };
        }
        let youngest = roster.iter().filter(|tracked| is_in_doubt(tracked)).map(age).min();
        let doubt_ends_at = youngest.map_or(Millis::MAX, |age| pass.began_at + RECORD_DUE_AFTER - age);
        self.end(false, doubt_ends_at.clamp(now + SECOND, now + ASK_EVERY));
    }

    fn begin(&mut self, roster: &mut Roster, now: Millis, gateway_now: Millis) {
        let mut earliest = None;
        for tracked in roster.iter_mut().filter(|tracked| has_question(tracked)) {
            tracked.audited.is_asking = true;
            earliest = Some(ended_at(&tracked.row).min(earliest.unwrap_or(Millis::MAX)));
        }
        match earliest {
            Some(ended) => {
                let after = ended - SETTLES_AFTER;
                self.pass =
                    Some(Pass { began_at: now, began_ts: gateway_now, after, cursor: None, pages: 0 });
            }
            None => (self.due_at, self.has_tried, self.has_failed) = (None, true, false),
        }
    }

    fn end(&mut self, has_failed: bool, again_at: Millis) {
        *self =
            Self { pass: None, due_at: Some(again_at), allowed_at: again_at, has_tried: true, has_failed };
    }
}

fn has_question(Tracked { row, heard, audited, .. }: &Tracked) -> bool {
    audited.answer != Answer::Settled
        && AuditRecord::could_block(row)
        && heard.journal.blocked_by(row).is_none()
}

fn is_in_doubt(tracked: &Tracked) -> bool {
    tracked.audited.answer == Answer::TooSoon
        && has_question(tracked)
        && !tracked.heard.knows_outcome_of(&tracked.row)
}

fn ended_at(row: &Row) -> Millis {
    row.end_time().unwrap_or(0)
}
