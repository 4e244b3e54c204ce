//! Folds a session's events and successive listings into evidence.

use super::audit::BlockedRun;
use crate::openclaw::{AuditRecord, LifecycleEvent, RunEvidence, lifecycle_status};
use crate::session::{BlockedBy, Row, StoredStatus};
use crate::time::{Millis, within};

/// Ended runs are kept so that their trailing events are not mistaken for a new run.
const RUNS_KEPT: usize = 8;

/// What has been seen of one agent, key and session id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Journal {
    session_id: Option<String>,
    runs: Vec<Run>,
    blocked: Option<BlockedRun>,
    last_event_at: Option<Millis>,
    last_listed_live_at: Option<Millis>,
    idle_since: Option<Millis>,
    live_since: Option<Millis>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Run {
    id: String,
    last_event_at: Millis,
    ended: bool,
    approvals: Vec<String>,
}

/// Something that a run did, at the source's time.
#[derive(Clone, Debug)]
pub struct RunEvent {
    pub run_id: String,
    pub session_id: Option<String>,
    pub at: Millis,
    pub signal: RunSignal,
}

#[derive(Clone, Debug)]
pub enum RunSignal {
    /// Output, a tool call, or any other sign of work.
    Progress,
    Lifecycle(LifecycleEvent),
    /// The run is over, and the source did not say how.
    Ended,
}

impl Journal {
    /// A sign of life that belongs to no particular run, such as a new transcript entry.
    pub fn record_activity(&mut self, at: Millis) {
        self.last_event_at = self.last_event_at.max(Some(at));
        self.idle_since = None;
    }

    /// Returns whether the session's row has probably changed.
    pub fn record_event(&mut self, event: RunEvent) -> bool {
        self.belong_to(event.session_id.as_deref());
        self.record_activity(event.at);
        let is_new = !self.runs.iter().any(|run| run.id == event.run_id);
        let run = self.touch_run(&event.run_id, event.at);
        let is_turning_point = match event.signal {
            RunSignal::Progress => false,
            RunSignal::Ended => {
                run.end();
                true
            }
            RunSignal::Lifecycle(data) => {
                run.follow(&data);
                let status = lifecycle_status(&data);
                if let Some(status) = &status {
                    self.record_outcome(event.run_id, status, data.ended_at.unwrap_or(event.at));
                }
                status.is_some()
            }
        };
        is_new || is_turning_point
    }

    /// Takes a blocked run from the audit log, if it is the run that `row` describes.
    pub fn record_audit(&mut self, row: &Row, record: &AuditRecord) {
        if let Some(run) = record.blocked_run(row).filter(|_| self.blocked_by(row).is_none()) {
            self.belong_to(row.session_id.as_deref());
            self.blocked = Some(run);
        }
    }

    /// Notes that a listing taken at `ts` held `row`, where the one before held `previous`.
    pub fn record_listing(&mut self, previous: Option<&Row>, row: &Row, ts: Millis, grace: Millis) {
        let was_reset = previous.is_some_and(|previous| previous.session_id != row.session_id);
        // Otherwise recent events may be about a new session id that the row has yet to show.
        if was_reset || self.session_id.is_none() || !within(self.last_event_at, grace, ts) {
            self.belong_to(row.session_id.as_deref());
        }
        if previous.is_some_and(|previous| previous.started_at != row.started_at) {
            self.idle_since = None;
            self.live_since = None;
        }
        if let Some(ended_at) = row.ended_at.filter(|_| row.has_ended()) {
            // Events can be dropped, so a recorded end closes the runs that came before it.
            self.runs.iter_mut().filter(|run| run.last_event_at <= ended_at).for_each(Run::end);
        }
        if row.has_live_run() || row.has_live_subagent() {
            self.last_listed_live_at = Some(ts);
        }
        let live = row.has_live_run() || within(self.open_run_heard_at(), grace, ts);
        let idle = row.says_running() && !live && !row.has_live_subagent();
        self.live_since = live.then(|| self.live_since.unwrap_or(ts));
        self.idle_since = idle.then(|| self.idle_since.unwrap_or(ts));
    }

    /// Forgets what is only true while no event is missed. Call it after a reconnect or a gap.
    pub fn record_interruption(&mut self, row: &Row) {
        self.runs.retain(|run| run.ended);
        self.live_since = None;
        if !row.proves_idle() {
            self.idle_since = None;
        }
    }

    pub fn last_event_at(&self) -> Option<Millis> {
        self.last_event_at
    }

    /// How we know that the run which `row` describes was blocked, if we do.
    pub fn blocked_by(&self, row: &Row) -> Option<BlockedBy> {
        self.blocked.as_ref().filter(|run| self.is_about(row) && run.is_run_of(row)).map(|run| run.known_by)
    }

    /// The evidence that bears on `row`.
    pub fn observed(&self, row: &Row) -> RunEvidence {
        if !self.is_about(row) {
            return RunEvidence::default();
        }
        RunEvidence {
            open_run_ids: self.open_runs().map(|run| run.id.clone()).collect(),
            open_run_heard_at: self.open_run_heard_at(),
            awaits_approval: self.open_runs().any(|run| !run.approvals.is_empty()),
            active_at: self.last_event_at,
            listed_live_at: self.last_listed_live_at,
            idle_since: self.idle_since,
            // Silence counts only from when we began to watch the run.
            quiet_since: self.live_since.and(self.live_since.max(self.last_event_at)),
            blocked_by: self.blocked_by(row),
            ..RunEvidence::default()
        }
    }

    fn is_about(&self, row: &Row) -> bool {
        self.session_id.as_ref().zip(row.session_id.as_ref()).is_none_or(|(ours, listed)| ours == listed)
    }

    fn open_run_heard_at(&self) -> Option<Millis> {
        self.open_runs().map(|run| run.last_event_at).max()
    }

    fn open_runs(&self) -> impl Iterator<Item = &Run> {
        self.runs.iter().filter(|run| !run.ended)
    }

    fn belong_to(&mut self, session_id: Option<&str>) {
        let Some(session_id) = session_id else { return };
        match &self.session_id {
            Some(ours) if ours == session_id => return,
            Some(_) => *self = Self::default(),
            None => {}
        }
        self.session_id = Some(session_id.to_owned());
    }

    /// The run with this id, moved to the end so that the longest unheard is dropped first.
    fn touch_run(&mut self, id: &str, at: Millis) -> &mut Run {
        let known = self.runs.iter().position(|run| run.id == id).map(|index| self.runs.remove(index));
        let mut run = known.unwrap_or_else(|| Run::open(id, at));
        run.last_event_at = run.last_event_at.max(at);
        if self.runs.len() == RUNS_KEPT {
            self.runs.remove(0);
        }
        self.runs.push_mut(run)
    }

    fn record_outcome(&mut self, run_id: String, status: &StoredStatus, ended_at: Millis) {
        let same_run = self.blocked.as_mut().filter(|blocked| blocked.run_id == run_id);
        match (status, same_run) {
            (StoredStatus::Blocked, _) => {
                self.blocked = Some(BlockedRun { run_id, ended_at, known_by: BlockedBy::Event });
            }
            // 2026.6.6 repeats a blocked attempt's error without its liveness state.
            (StoredStatus::Failed, Some(blocked)) => blocked.ended_at = ended_at,
            (_, Some(_)) => self.blocked = None,
            (_, None) => {}
        }
    }
}

impl Run {
    fn open(id: &str, at: Millis) -> Self {
        Self { id: id.to_owned(), last_event_at: at, ended: false, approvals: vec![] }
    }

    fn end(&mut self) {
        self.ended = true;
        self.approvals.clear();
    }

    fn follow(&mut self, event: &LifecycleEvent) {
        let approval_id = event.approval_id.clone().unwrap_or_default();
        match event.phase.as_deref() {
            // A retry starts again under the same run id.
            Some("start") => self.ended = false,
            Some("end" | "error") => self.end(),
            Some("waiting-approval") if !self.approvals.contains(&approval_id) => {
                self.approvals.push(approval_id)
            }
            Some("approval-resolved") => self.approvals.retain(|pending| *pending != approval_id),
            _ => {}
        }
    }
}
