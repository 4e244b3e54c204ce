//! One session: its row as we last read it, and all else that its verdict rests on.

use std::sync::Arc;

use runvitals_status::openclaw::AuditRecord;
use runvitals_status::session::{Policy, Row};
use runvitals_status::time::{Millis, SECOND};

use super::evidence::EventEvidence;

/// Where only events can show that a run is alive, we listen this long before calling it Stale.
pub(crate) const LISTEN_FOR: Millis = 3 * SECOND;

pub(crate) struct CachedSession {
    pub row: Arc<Row>,
    pub evidence: EventEvidence,
    pub blocked_check: BlockedCheck,
    /// `None` until the audit log has been asked about the row's run on this connection.
    pub run_check: Option<RunCheck>,
    /// When the last ACP task of the session ended, if the task ledger has none that is under way.
    pub tasks_ended_at: Option<Millis>,
    pub subscription: Subscription,
    /// The gateway's clock when the row was read. It is judged as of then, so old data alone never makes it Stale.
    pub read_ts: Millis,
    /// A local time; `None` until the row has been read on this connection.
    pub listen_until: Option<Millis>,
    /// The gateway's clock at the first read that no longer showed its live run.
    pub lost_run_ts: Option<Millis>,
    /// How many interruptions of the event stream its evidence allows for.
    interruptions: u64,
}

/// Whether the audit log has been searched for a record that the row's failed run was blocked.
#[derive(Default)]
pub(crate) struct BlockedCheck {
    pub is_asking: bool,
    pub answer: BlockedAnswer,
}

#[derive(Default, PartialEq, Eq)]
pub(crate) enum BlockedAnswer {
    #[default]
    TooSoon,
    NoRecord,
    Settled,
}

/// What the audit log said of a run that the gateway may be hiding.
#[derive(Clone, Copy)]
pub(crate) struct RunCheck {
    /// On the gateway's clock.
    pub asked_ts: Millis,
    pub unfinished_run_at: Option<Millis>,
}

/// Whether we get the events that go only to the session's own subscribers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Subscription {
    Never,
    Active {
        had_to_wait: bool,
    },
    /// At this gateway time.
    Ended(Millis),
}

impl CachedSession {
    pub(super) fn new(
        row: Row,
        mut evidence: EventEvidence,
        interruptions: u64,
        ts: Millis,
        policy: &Policy,
        now: Millis,
    ) -> Self {
        evidence.journal.record_listing(None, &row, ts, policy.grace);
        Self {
            row: Arc::new(row),
            evidence,
            blocked_check: BlockedCheck::default(),
            run_check: None,
            tasks_ended_at: None,
            subscription: Subscription::Never,
            read_ts: ts,
            listen_until: Some(now + LISTEN_FOR),
            lost_run_ts: None,
            interruptions,
        }
    }

    pub(super) fn reread(&mut self, row: Row, ts: Millis, policy: &Policy, now: Millis) {
        self.evidence.journal.record_listing(Some(&self.row), &row, ts, policy.grace);
        if (&self.row.last_run_id, self.row.ended_at) != (&row.last_run_id, row.ended_at) {
            self.blocked_check = BlockedCheck::default();
        }
        if (&self.row.session_id, self.row.started_at, &self.row.status)
            != (&row.session_id, row.started_at, &row.status)
        {
            self.run_check = None;
        }
        if self.row.has_live_run() && !row.has_live_run() {
            self.lost_run_ts = Some(ts);
        }
        if self.row.session_id != row.session_id {
            self.listen_until = None;
        }
        self.read_ts = ts;
        self.listen_until.get_or_insert(now + LISTEN_FOR);
        // Reports share the row, so a listing that changes nothing takes no memory.
        if *self.row != row {
            self.row = Arc::new(row);
        }
    }

    /// Call it before a new row or event, and no sooner: with less evidence and an old row, an orphan could pass for
    /// running.
    pub(super) fn allow_for(&mut self, interruptions: u64) {
        if std::mem::replace(&mut self.interruptions, interruptions) != interruptions {
            self.evidence.journal.record_interruption(&self.row);
        }
    }

    /// Whether the audit log may yet show that its failed run was blocked.
    pub fn may_be_blocked(&self) -> bool {
        self.blocked_check.answer != BlockedAnswer::Settled
            && AuditRecord::could_block(&self.row)
            && self.evidence.journal.blocked_by(&self.row).is_none()
    }

    /// Whether it is too soon to take Failed at its word.
    pub fn awaits_blocked_record(&self) -> bool {
        self.blocked_check.answer == BlockedAnswer::TooSoon
            && self.may_be_blocked()
            && !self.evidence.knows_outcome_of(&self.row)
    }
}
