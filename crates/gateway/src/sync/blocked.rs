//! Learns from `audit.list` which failed runs were blocked, including those that ended before we connected.

use runvitals_status::time::{MINUTE, Millis, SECOND};
use serde_json::json;

use crate::connection::calls::{CallKind, Calls};
use crate::connection::frame::Frame;
use crate::replies::audit::{self, AuditPage, MAX_PAGES};
use crate::sessions::cache::SessionCache;
use crate::sessions::cached::{BlockedAnswer, BlockedCheck, CachedSession};

/// A record appears about 15 s after its row fails. Until this long after, finding none means nothing.
const RECORD_DUE_AFTER: Millis = 25 * SECOND;
/// In case its record is late, a failure is asked about until it is this old.
const SETTLES_AFTER: Millis = MINUTE;
const ASK_EVERY: Millis = 10 * SECOND;
const RETRY_AFTER: Millis = MINUTE;

#[derive(Default)]
pub(super) struct BlockedRuns {
    search: Option<BlockedSearch>,
    /// `None` while no row can have a question.
    due_at: Option<Millis>,
    allowed_at: Millis,
    has_tried: bool,
    has_failed: bool,
}

/// One reading of the log.
struct BlockedSearch {
    asked_about: Vec<String>,
    began_at: Millis,
    began_ts: Millis,
    after: Millis,
    cursor: Option<String>,
    pages: usize,
}

impl BlockedRuns {
    pub fn rows_changed(&mut self) {
        self.due_at = Some(self.allowed_at);
    }

    /// Until then a Blocked run may still show as Failed.
    pub fn has_caught_up(&self) -> bool {
        self.has_tried
    }

    /// Whether a run that shows as Failed may be Blocked, once the first rows are no longer the reason.
    pub fn leaves_doubt(&self, cache: &SessionCache) -> bool {
        self.has_failed || (self.has_tried && !cache.awaiting_blocked_record().is_empty())
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.due_at.filter(|_| self.search.is_none())
    }

    pub fn advance(&mut self, calls: &mut Calls, cache: &mut SessionCache, now: Millis, gateway_now: Millis) {
        if self.deadline().is_some_and(|due_at| due_at <= now) {
            self.begin(cache, now, gateway_now);
        }
        if let Some(search) = self.search.as_ref().filter(|_| !calls.is_busy(CallKind::BlockedRuns)) {
            let mut params = audit::params(search.after, search.cursor.as_deref());
            params["status"] = json!("blocked");
            calls.send(CallKind::BlockedRuns, audit::METHOD, params, now);
        }
    }

    /// `answer` is `None` when the call failed.
    pub fn accept(&mut self, answer: Option<&Frame>, cache: &mut SessionCache, now: Millis) {
        let search = self.search.take().filter(|search| search.pages < MAX_PAGES);
        let Some((page, search)) = answer.and_then(Frame::payload::<AuditPage>).zip(search) else {
            return self.end(true, now + RETRY_AFTER);
        };
        page.events.iter().for_each(|record| cache.record_audit(record));
        if page.next_cursor.is_some() && !cache.may_be_blocked().is_empty() {
            self.search = Some(BlockedSearch { cursor: page.next_cursor, pages: search.pages + 1, ..search });
            return;
        }
        let age = |session: &CachedSession| search.began_ts - ended_at(session);
        for id in &search.asked_about {
            // One that has had another run since is no longer asking.
            let Some(session) = cache.get(id).filter(|it| it.blocked_check.is_asking) else { continue };
            // An end far in the future is a wrong clock, and no record of it is on its way.
            let answer = match age(session) {
                age if age.abs() > SETTLES_AFTER => BlockedAnswer::Settled,
                RECORD_DUE_AFTER.. => BlockedAnswer::NoRecord,
                _ => BlockedAnswer::TooSoon,
            };
            cache.update(id, |it| it.blocked_check = BlockedCheck { is_asking: false, answer });
        }
        let youngest = cache.awaiting_blocked_record().iter().filter_map(|id| cache.get(id)).map(age).min();
        let doubt_ends_at = youngest.map_or(Millis::MAX, |age| search.began_at + RECORD_DUE_AFTER - age);
        self.end(false, doubt_ends_at.clamp(now + SECOND, now + ASK_EVERY));
    }

    fn begin(&mut self, cache: &mut SessionCache, now: Millis, gateway_now: Millis) {
        let asked_about = Vec::from_iter(cache.may_be_blocked().iter().cloned());
        let ask = |session: &mut CachedSession| {
            session.blocked_check.is_asking = true;
            ended_at(session)
        };
        let Some(earliest) = asked_about.iter().filter_map(|id| cache.update(id, ask)).min() else {
            (self.due_at, self.has_tried, self.has_failed) = (None, true, false);
            return;
        };
        self.search = Some(BlockedSearch {
            asked_about,
            began_at: now,
            began_ts: gateway_now,
            after: earliest - SETTLES_AFTER,
            cursor: None,
            pages: 0,
        });
    }

    fn end(&mut self, has_failed: bool, again_at: Millis) {
        *self =
            Self { search: None, due_at: Some(again_at), allowed_at: again_at, has_tried: true, has_failed };
    }
}

fn ended_at(session: &CachedSession) -> Millis {
    session.row.end_time().unwrap_or(0)
}
