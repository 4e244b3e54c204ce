//! One session: its row as we last read it, its evidence, and the reasons not to call it Stale just yet.

use std::sync::Arc;

use runvitals_status::{
    Doubt, Journal, Millis, Policy, Presence, Row, RunEvent, RunSignal, SECOND, Session, Status,
    StoredStatus, lifecycle_status,
};

use crate::audit::Audited;
use crate::follow::Follow;
use crate::unfinished::RunCheck;

/// Where only events can show that a run is alive, we listen this long before calling it Stale.
pub(crate) const LISTEN_FOR: Millis = 3 * SECOND;
/// `hasActiveRun` can be false for this long in the middle of a healthy run.
const LONGEST_FLAP: Millis = 3 * SECOND;
/// A row shows a new session id at most this long after its events do.
const STORED_WITHIN: Millis = 20 * SECOND;

/// What events have told of a session.
#[derive(Default)]
pub(crate) struct Heard {
    pub journal: Journal,
    /// The end of the latest run whose lifecycle event told us that it was not blocked.
    outcome_at: Option<Millis>,
    /// The journal forgets open runs at each lost event, and must not then take this one for a new run.
    run_id: Option<String>,
    /// The latest event that had a session id.
    named_at: Millis,
}

pub(crate) struct Tracked {
    pub row: Arc<Row>,
    pub heard: Heard,
    pub audited: Audited,
    /// `None` until the audit log has been asked about the row's run on this connection.
    pub run_check: Option<RunCheck>,
    /// The gateway's clock when the row was read. It is judged as of then, so old data alone never makes it Stale.
    pub read_ts: Millis,
    /// A local time; `None` until the row has been read on this connection.
    pub listen_until: Option<Millis>,
    /// The gateway's clock at the first read that no longer showed its live run.
    lost_run_ts: Option<Millis>,
}

/// Why a Stale verdict is held back.
pub(crate) enum Hold {
    /// Its events get until this local time.
    Listening(Millis),
    /// It has not had its turn, or the gateway has not confirmed that we get its events.
    Unheard,
    /// It had to wait for its turn, which lasts until this local time.
    InItsTurn(Millis),
    /// The audit log has yet to say whether it has a run that the gateway hides.
    Unaudited,
    /// One read has missed its live run. Another must agree, at this gateway time.
    Flapping(Millis),
    /// Its key has events under a session id that the row does not show. They count until this gateway time.
    Succeeded(Millis),
}

impl Heard {
    /// Returns whether the session's row has probably changed. `listed_id` is the session id in that row.
    pub fn record(&mut self, mut event: RunEvent, listed_id: Option<&String>) -> bool {
        if event.session_id.is_some() {
            self.named_at = event.at;
        } else if event.at > self.named_at + STORED_WITHIN {
            // Or one late event of a replaced session would claim all that follow it.
            event.session_id = listed_id.cloned();
        }
        if let RunSignal::Lifecycle(data) = &event.signal
            && let Some(status) = lifecycle_status(data)
        {
            self.outcome_at = (status.is_terminal() && status != StoredStatus::Blocked)
                .then(|| data.ended_at.unwrap_or(event.at));
        }
        let is_same_run = self.run_id.replace(event.run_id.clone()).is_some_and(|last| last == event.run_id);
        let goes_on = is_same_run && matches!(event.signal, RunSignal::Progress);
        self.journal.record_event(event) && !goes_on
    }

    pub fn knows_outcome_of(&self, row: &Row) -> bool {
        self.outcome_at.is_some() && self.outcome_at == row.ended_at
    }
}

impl Tracked {
    pub fn new(row: Row, mut heard: Heard, ts: Millis, policy: &Policy, now: Millis) -> Self {
        heard.journal.record_listing(None, &row, ts, policy.grace);
        Self {
            row: Arc::new(row),
            heard,
            audited: Audited::default(),
            run_check: None,
            read_ts: ts,
            listen_until: Some(now + LISTEN_FOR),
            lost_run_ts: None,
        }
    }

    pub fn reread(&mut self, row: Row, ts: Millis, policy: &Policy, now: Millis) {
        self.heard.journal.record_listing(Some(&self.row), &row, ts, policy.grace);
        if (&self.row.last_run_id, self.row.ended_at) != (&row.last_run_id, row.ended_at) {
            self.audited = Audited::default();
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

    /// Whether the audit log should be asked if it has a run that the gateway hides.
    pub fn needs_run_check(&self, fresh: &Session, policy: &Policy) -> bool {
        let Session { row, verdict, .. } = fresh;
        match self.run_check {
            None => row.says_running() && verdict.evidence.live_run != Presence::Present,
            Some(check) => {
                verdict.status == Status::Stale && check.asked_ts < self.stale_since(fresh, policy)
            }
        }
    }

    /// Call it for a verdict that the session's run was not shown with before.
    pub fn hold(
        &self,
        fresh: &Session,
        follow: Option<&Follow>,
        policy: &Policy,
        now: Millis,
    ) -> Option<Hold> {
        if fresh.verdict.status != Status::Stale {
            return None;
        }
        let id = self.row.identity();
        let is_unproven = fresh.verdict.evidence.doubts.contains(&Doubt::IdlenessUnproven);
        let unread_end = |since: Option<Millis>, length: Millis| {
            since.map(|since| since + length + 1).filter(|&end| self.read_ts < end)
        };
        let had_to_wait = follow.is_some_and(|follow| follow.had_to_wait(&id));
        let listening = self.listen_until.filter(|&until| is_unproven && until > now);
        let is_unheard =
            follow.is_some_and(|it| !it.has_listened_since(&id, self.stale_since(fresh, policy)));
        (unread_end(self.lost_run_ts, LONGEST_FLAP).map(Hold::Flapping))
            .or(listening.map(if had_to_wait { Hold::InItsTurn } else { Hold::Listening }))
            .or((is_unproven && is_unheard).then_some(Hold::Unheard))
            .or(unread_end(self.heard.journal.last_event_at(), policy.grace).map(Hold::Succeeded))
    }

    /// What we learnt before this gateway time cannot confirm a Stale verdict.
    fn stale_since(&self, fresh: &Session, policy: &Policy) -> Millis {
        fresh
            .verdict
            .evidence
            .grace_began_at()
            .map_or(Millis::MIN, |at| (at + policy.grace).min(self.read_ts))
    }
}
