//! Folds a session's events and successive listings into evidence.

use super::audit::BlockedRun;
use super::failure_streak::FailureStreak;
use super::run_work::RunWork;
use crate::openclaw::{AuditRecord, LifecycleEvent, LoggedRun, RunEvidence, ToolCall, lifecycle_status};
use crate::session::{BlockedBy, Row, StoredStatus, ToolInUse};
use crate::time::{Millis, SECOND, within};

/// Ended runs are kept so that their trailing events are not mistaken for a new run.
const RUNS_KEPT: usize = 8;
/// A row's `startedAt` is at most this long after the event that tells of that start.
const SAME_START: Millis = 5 * SECOND;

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
    last_progress_at: Option<Millis>,
    /// Of the latest run. Unlike `runs`, it outlasts lost events.
    work: Option<Box<RunWork>>,
    next_reading: Option<LogReading>,
    streak: FailureStreak,
}

/// What the audit log can tell of a live run that we have not watched from its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogReading {
    /// When it began, and which tools it has called.
    First,
    /// After a listen. The log has no record of streamed text, so only then does a gap in it count as silence.
    Second { last_step_at: Millis },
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
#[allow(clippy::large_enum_variant, reason = "an event is folded in and dropped")]
pub enum RunSignal {
    /// A sign of work that is none of those below.
    Progress,
    /// The model has written something.
    Output,
    ToolStarted(ToolCall),
    ToolEnded(ToolCall),
    /// It is there, and has got no further.
    Alive,
    /// It has begun, or begun again. Its first steps may not reach us.
    Started,
    /// Its model has failed, and will be asked again.
    Retrying,
    Lifecycle(LifecycleEvent),
    /// The run is over, and the source did not say how.
    Ended,
}

impl Journal {
    /// Work that belongs to no particular run, such as an answer in the transcript.
    pub fn record_progress(&mut self, at: Millis) {
        self.record_activity(at);
        self.last_progress_at = self.last_progress_at.max(Some(at));
    }

    /// Any other sign of life.
    pub fn record_activity(&mut self, at: Millis) {
        self.last_event_at = self.last_event_at.max(Some(at));
        self.idle_since = None;
    }

    /// Returns whether the session's row has probably changed.
    pub fn record_event(&mut self, event: RunEvent) -> bool {
        self.belong_to(event.session_id.as_deref());
        self.record_activity(event.at);
        self.follow_work(&event);
        let is_new = !self.runs.iter().any(|run| run.id == event.run_id);
        let run = self.touch_run(&event.run_id, event.at);
        let is_turning_point = match event.signal {
            RunSignal::Ended => {
                run.end();
                true
            }
            RunSignal::Lifecycle(data) => {
                run.follow(&data);
                self.streak.record_event(&event.run_id, &data, event.at);
                let status = lifecycle_status(&data);
                if let Some(status) = &status {
                    self.record_outcome(event.run_id, status, data.ended_at.unwrap_or(event.at));
                }
                status.is_some()
            }
            _ => false,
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

    /// Takes the session's records of runs, newest first.
    pub fn record_past_runs(&mut self, row: &Row, records: &[AuditRecord]) {
        if self.is_about(row) {
            self.streak.record_log(row, records);
        }
    }

    /// Whether the audit log may show that the failures up to `row`'s began earlier than we know.
    pub fn needs_past_runs(&self, row: &Row) -> bool {
        self.is_about(row) && self.streak.needs_log(row)
    }

    pub fn next_reading(&self) -> Option<LogReading> {
        self.next_reading.filter(|_| self.live_since.is_some())
    }

    /// Takes the answer to a [`LogReading`] that was asked for at `asked_at`. `is_listening` says that the run's
    /// events have been reaching us since the reading before.
    pub fn record_live_run(&mut self, run: Option<&LoggedRun>, asked_at: Millis, is_listening: bool) {
        let Some(reading) = self.next_reading.take() else { return };
        let is_other = |run: &&LoggedRun| self.open_runs().any(|open| open.id != run.run_id);
        let Some(run) = run.filter(|run| !is_other(run) && !self.has_ended(&run.run_id)) else { return };
        self.work.take_if(|work| work.run_id != run.run_id);
        let work = self.work.get_or_insert_with(|| Box::new(RunWork::new(run.run_id.clone())));
        let last_step_at = run.last_step_at();
        if reading == LogReading::First {
            self.next_reading = Some(LogReading::Second { last_step_at });
        } else if is_listening {
            work.watched_since = Some(last_step_at);
        }
        work.record_log(run, self.last_progress_at < Some(asked_at), reading != LogReading::First);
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
            // Unless we heard of that start, it is another run's.
            self.work.take_if(|work| {
                work.attempt_at.or(work.started_at).map(|at| at + SAME_START) < row.started_at
            });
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
        if !live && !row.says_running() {
            self.work = None;
        }
        if live && self.live_since.is_none() && self.work.is_none() {
            self.next_reading = Some(LogReading::First);
        }
        if self.is_about(row) {
            self.streak.record_listing(row);
        }
        self.live_since = live.then(|| self.live_since.unwrap_or(ts));
        self.idle_since = idle.then(|| self.idle_since.unwrap_or(ts));
    }

    /// Forgets what is only true while no event is missed. Call it after a reconnect or a gap.
    pub fn record_interruption(&mut self, row: &Row) {
        self.runs.retain(|run| run.ended);
        self.live_since = None;
        self.work.iter_mut().for_each(|work| work.record_interruption());
        self.next_reading = Some(LogReading::First);
        self.streak.record_interruption();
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
        let work = self.work.as_deref().filter(|work| !self.has_ended(&work.run_id));
        // Silence counts only from when we began to watch the run.
        let watched_since = work.and_then(|work| work.watched_since).or(self.live_since);
        RunEvidence {
            open_run_ids: self.open_runs().map(|run| run.id.clone()).collect(),
            open_run_heard_at: self.open_run_heard_at(),
            awaits_approval: self.open_runs().any(|run| !run.approvals.is_empty()),
            active_at: self.last_event_at,
            listed_live_at: self.last_listed_live_at,
            idle_since: self.idle_since,
            quiet_since: self.live_since.and(watched_since.max(self.last_progress_at)),
            run_started_at: work.and_then(|work| work.started_at),
            tool: work.map_or(self.live_since.map(|_| ToolInUse::default()), RunWork::tool),
            repeated_call: work.and_then(RunWork::repeated_call).map(Box::new),
            unconfirmed_calls: work.map_or(0, RunWork::unconfirmed_calls),
            failure: self.streak.of(row),
            blocked_by: self.blocked_by(row),
            ..RunEvidence::default()
        }
    }

    fn follow_work(&mut self, RunEvent { run_id, at, signal, .. }: &RunEvent) {
        let (at, lifecycle) = (*at, if let RunSignal::Lifecycle(data) = signal { Some(data) } else { None });
        match (signal, lifecycle.and_then(|data| data.phase.as_deref())) {
            (_, Some("start")) => {
                self.begin_attempt(run_id, lifecycle.and_then(|data| data.started_at).unwrap_or(at), true);
            }
            (_, Some("approval-resolved")) => self.record_progress(at),
            // Clients choose run ids, and may use one again.
            (_, Some("end")) => _ = self.work.take_if(|work| work.run_id == *run_id),
            (RunSignal::Alive | RunSignal::Ended | RunSignal::Lifecycle(_), _) => {}
            _ if self.has_ended(run_id) => {}
            (RunSignal::Started, _) => self.begin_attempt(run_id, at, false),
            (RunSignal::Retrying, _) => {
                let watched_since = self.live_since.or(Some(at));
                let work = self.work_of(run_id);
                work.begin_attempt(at);
                work.record_model_turn();
                work.watched_since = work.watched_since.or(watched_since);
            }
            (signal, _) => {
                self.record_progress(at);
                let work = self.work_of(run_id);
                match signal {
                    RunSignal::Output => work.record_model_turn(),
                    RunSignal::ToolStarted(call) => work.start_call(call.clone(), at),
                    RunSignal::ToolEnded(result) => work.end_call(result.clone()),
                    _ => {}
                }
            }
        }
    }

    /// `hears_all` says that each of the run's events reaches us.
    fn begin_attempt(&mut self, run_id: &str, at: Millis, hears_all: bool) {
        let is_retry = self.work.as_ref().is_some_and(|work| work.run_id == run_id);
        let work = self.work_of(run_id);
        let is_first = !is_retry || work.started_at.is_some_and(|start| (start - at).abs() <= SECOND);
        if is_first && (hears_all || !is_retry) {
            (work.started_at, work.watched_since) = (Some(at), Some(at));
        }
        if hears_all {
            work.begin_attempt(at);
            work.record_model_turn();
        }
        work.attempt_at = Some(at);
        self.next_reading.take_if(|_| is_first && hears_all);
    }

    fn work_of(&mut self, run_id: &str) -> &mut RunWork {
        let is_replaced = self.work.take_if(|work| work.run_id != run_id).is_some();
        if is_replaced || self.work.is_none() {
            self.next_reading = Some(LogReading::First);
        }
        self.work.get_or_insert_with(|| Box::new(RunWork::new(run_id.to_owned())))
    }

    fn has_ended(&self, run_id: &str) -> bool {
        self.runs.iter().any(|run| run.id == run_id && run.ended)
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
