//! Makes the `sessions.list` calls: one scan at a time, and one page of it.

use runvitals_formats::listing::Listing;
use runvitals_status::time::{MINUTE, Millis};

use super::gaps::ListingGaps;
use super::scan::{GLOBAL, ListScan, ListScope};
use super::schedule::ListSchedule;
use crate::connection::calls::{CallKind, Calls, UNAVAILABLE};
use crate::connection::frame::CallError;

const METHOD: &str = "sessions.list";
const SHORTEST_RETRY: Millis = 250;
/// A gateway that is too busy to list for this long is reported as down, or a single reading would never end.
const LONGEST_BUSY: Millis = 2 * MINUTE;

pub(super) struct Lister {
    pub schedule: ListSchedule,
    pub gaps: ListingGaps,
    /// When we sent the latest call that showed every change.
    pub read_at: Option<Millis>,
    pub has_scanned: bool,
    /// Whether the gateway has listed a `global`.
    pub has_global: bool,
    scan: Option<ListScan>,
    busy_since: Option<Millis>,
    retry_at: Option<Millis>,
}

pub(super) enum ScanStep {
    GoesOn,
    Over(Box<ListScan>),
}

impl Lister {
    pub fn new(now: Millis) -> Self {
        Self {
            schedule: ListSchedule::new(now),
            gaps: ListingGaps::default(),
            read_at: None,
            has_scanned: false,
            has_global: false,
            scan: None,
            busy_since: None,
            retry_at: None,
        }
    }

    pub fn is_idle(&self) -> bool {
        self.scan.is_none()
    }

    /// When a busy gateway said to ask again.
    pub fn retry_at(&self) -> Option<Millis> {
        self.retry_at
    }

    pub fn deadline(&self) -> Option<Millis> {
        if self.is_idle() { Some(self.schedule.deadline()) } else { self.retry_at }
    }

    /// Goes before whatever the schedule has due. Call it only when idle.
    pub fn search_for_command(&mut self, key: String, now: Millis) {
        self.scan = Some(ListScan::for_command(key, now));
    }

    pub fn advance(&mut self, calls: &mut Calls, now: Millis) {
        if self.is_idle() {
            self.scan = self.schedule.next_scan(now);
        }
        self.retry_at.take_if(|at| *at <= now);
        let may_list = self.retry_at.is_none() && !calls.is_busy(CallKind::List);
        if let Some(scan) = self.scan.as_ref().filter(|_| may_list) {
            calls.send(CallKind::List, METHOD, scan.params(now), now);
        }
    }

    /// Leaves in the page the rows to keep.
    pub fn accept_page<'a>(
        &mut self,
        page: &mut Listing,
        bytes: usize,
        agents: impl Iterator<Item = &'a str>,
        asked_at: Millis,
        now: Millis,
    ) -> ScanStep {
        self.busy_since = None;
        self.has_global |= page.rows.iter().any(|row| row.key == GLOBAL);
        let is_over = self.scan.as_mut().is_some_and(|scan| scan.accept(page, bytes, agents, asked_at, now));
        self.step(is_over)
    }

    /// `None` if the connection cannot go on.
    pub fn accept_refusal(&mut self, refusal: &CallError, now: Millis) -> Option<ScanStep> {
        if let Some(wait) = refusal.retry_after_ms.filter(|_| refusal.code.as_deref() == Some(UNAVAILABLE)) {
            let retry_at = *self.retry_at.insert(now + Millis::from(wait).max(SHORTEST_RETRY));
            return (retry_at - *self.busy_since.get_or_insert(now) < LONGEST_BUSY)
                .then_some(ScanStep::GoesOn);
        }
        let is_over = self.scan.as_mut()?.skip_agent(now)?;
        Some(self.step(is_over))
    }

    /// `cached` is how many sessions we hold, without those that the scan showed to be gone.
    pub fn finished(&mut self, scan: &ListScan, cached: usize, now: Millis) {
        self.gaps.accept(scan);
        if scan.is_for_command {
            return;
        }
        if scan.shows_every_change() {
            self.read_at = Some(scan.as_of);
        }
        self.schedule.finished(scan, now);
        self.has_scanned = true;
        if scan.scope == ListScope::Count && scan.total != Some(self.gaps.expected_total(cached)) {
            self.schedule.resync();
        }
    }

    fn step(&mut self, is_over: bool) -> ScanStep {
        self.scan.take_if(|_| is_over).map_or(ScanStep::GoesOn, |scan| ScanStep::Over(Box::new(scan)))
    }
}
