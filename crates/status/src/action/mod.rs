//! What an operator may do to a session, a job or a channel, and when it is safe to.

mod past_run;
mod request;
mod services;
mod side_effect;

use serde::{Deserialize, Serialize};

pub use self::past_run::{PastRun, PastRunOutcome};
pub use self::request::{Question, QuestionOption, Request, RequestKind};
pub use self::side_effect::{Dependent, Loss, SideEffect};
use crate::ids;
use crate::judge::Session;
use crate::session::{Flag, Hold, Presence, Row, Status, split_agent_key};
use crate::time::Millis;

ids! {
    Action {
        /// Reads the latest messages, and so needs no opt-in.
        Messages = "messages",
        /// This and the next only read too. They list what depends on any session of the source.
        Jobs = "jobs",
        Worktrees = "worktrees",
        /// Reads a page of the audit log: of the session with this key, or of all if the target is empty.
        Runs = "runs",
        /// Reads a page of the scheduler's log: of the job with this id, or of all if the target is empty.
        JobRuns = "job-runs",
        Send = "send",
        Abort = "abort",
        /// Moves the conversation of a session that the gateway has given up on to a new one, and resumes its work.
        Recover = "recover",
        Reset = "reset",
        Archive = "archive",
        Delete = "delete",
        Approve = "approve",
        Deny = "deny",
        Answer = "answer",
        RunJob = "run-job",
        EnableJob = "enable-job",
        RestartChannel = "restart-channel",
    }
}

/// An action, and the state of its session when the operator chose it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Command {
    pub action: Action,
    /// As on its row or request.
    pub source: Option<String>,
    /// The session's key, or the id of the request, job or channel.
    pub target: String,
    pub agent_id: Option<String>,
    pub session_id: Option<String>,
    /// For a job, the start of its last run.
    pub started_at: Option<Millis>,
    pub message: Option<String>,
    /// Each question's id, with its answers.
    #[serde(default)]
    pub answers: Vec<(String, Vec<String>)>,
    /// It is skipped if it would have any other side effect.
    #[serde(default)]
    pub accept: Vec<SideEffect>,
    /// For a page of runs: leaves out what was logged before this time of the source's.
    pub after: Option<Millis>,
    /// The `next_cursor` of the page before.
    pub cursor: Option<String>,
}

ids! {
    /// How a command ended.
    Ending {
        Done = "done",
        /// Skipped: a run has begun since the operator chose.
        CameAlive = "came-alive",
        /// Skipped: the key now holds another session.
        Replaced = "replaced",
        /// Skipped: its target is no longer there.
        Gone = "gone",
        /// Skipped: there is no longer a run to abort.
        RunEnded = "run-ended",
        /// Skipped: the job is running.
        AlreadyRunning = "already-running",
        /// Skipped: the channel is back, the job is on, or the session takes messages again.
        NotNeeded = "not-needed",
        /// Skipped: the action does not suit the job as it is now.
        Unsuitable = "unsuitable",
        /// The gateway took the call, and did not start the job or the channel.
        DidNotStart = "did-not-start",
        /// The session was recovered, and its work did not start again.
        NotResumed = "not-resumed",
        /// Skipped: it does not accept [`SideEffect::DisablesJobs`].
        WouldDisableJobs = "would-disable-jobs",
        /// Skipped: it does not accept [`SideEffect::RemovesWorktree`].
        WouldRemoveWorktree = "would-remove-worktree",
        /// The gateway does not have the messages or runs at hand, which is not to say that there are none.
        Unavailable = "unavailable",
        NotAllowed = "not-allowed",
        Refused = "refused",
        NotSent = "not-sent",
        /// It was sent, and no answer came. It is never sent again.
        Unanswered = "unanswered",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Outcome {
    pub ending: Ending,
    /// The gateway's own words.
    pub detail: Option<String>,
    #[serde(default)]
    pub messages: Vec<Message>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dependents: Vec<Dependent>,
    /// Newest first. A run's start and end can be on two pages, which [`PastRun::merged`] joins.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub runs: Vec<PastRun>,
    /// Set if there may be older runs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Message {
    #[serde(deserialize_with = "crate::field::text")]
    pub role: Option<String>,
    #[serde(deserialize_with = "crate::field::text")]
    pub text: Option<String>,
}

impl Action {
    pub fn changes_something(self) -> bool {
        !matches!(self, Self::Messages | Self::Jobs | Self::Worktrees) && !self.reads_runs()
    }

    pub fn reads_runs(self) -> bool {
        matches!(self, Self::Runs | Self::JobRuns)
    }

    /// These ask first, and read the row again just before.
    pub fn is_destructive(self) -> bool {
        matches!(self, Self::Abort | Self::Recover | Self::Reset | Self::Archive | Self::Delete)
    }

    /// Abort does not clear an orphan, and the others must not take a session from under a run.
    pub fn suits(self, Session { row, verdict, .. }: &Session) -> bool {
        let is_under_way = verdict.evidence.live_run == Presence::Present || verdict.status == Status::Queued;
        let may_be_running = row.has_live_subagent() || verdict.status == Status::Running;
        let is_at_rest = !is_under_way && (!may_be_running || verdict.flags.contains(&Flag::Unverified));
        match self {
            Self::Messages | Self::Jobs | Self::Worktrees | Self::Runs | Self::Send => true,
            // The gateway finds no run to abort in a turn that it hides.
            Self::Abort => is_under_way && verdict.evidence.unfinished_run_at.is_none(),
            Self::Recover => is_at_rest && row.hold() == Some(Hold::Tombstoned),
            Self::Reset => is_at_rest,
            Self::Archive | Self::Delete => is_at_rest && !is_main(row),
            Self::Approve | Self::Deny | Self::Answer => false,
            Self::JobRuns | Self::RunJob | Self::EnableJob | Self::RestartChannel => false,
        }
    }
}

/// The gateway refuses to remove it.
fn is_main(row: &Row) -> bool {
    row.key == "global" || matches!(split_agent_key(&row.key), Some((_, "main")))
}

impl Command {
    pub fn on_session(action: Action, row: &Row) -> Self {
        Self {
            agent_id: row.agent_id.clone(),
            session_id: row.session_id.clone(),
            // For its first seconds, a live run's row still has the times of the run before.
            started_at: row.started_at.filter(|_| action != Action::Abort || !row.has_recorded_end()),
            ..Self::new(action, row.source.clone(), &row.key)
        }
    }

    pub fn on_request(action: Action, request: &Request) -> Self {
        Self::new(action, request.source.clone(), &request.id)
    }

    pub fn new(action: Action, source: Option<String>, target: &str) -> Self {
        let target = target.to_owned();
        Self {
            action,
            source,
            target,
            agent_id: None,
            session_id: None,
            started_at: None,
            message: None,
            answers: vec![],
            accept: vec![],
            after: None,
            cursor: None,
        }
    }

    /// Why not to go ahead, given its session as it has just been read again.
    pub fn obstacle(&self, fresh: Option<&Session>, dependents: &[Dependent]) -> Option<Ending> {
        let Some(fresh) = fresh else { return Some(Ending::Gone) };
        let is_abort = self.action == Action::Abort;
        // A run is live a moment before its row has its start.
        let is_same_run = fresh.row.started_at == self.started_at || (is_abort && self.started_at.is_none());
        if fresh.row.session_id != self.session_id {
            Some(Ending::Replaced)
        } else if self.action == Action::Recover && fresh.row.hold() != Some(Hold::Tombstoned) {
            Some(Ending::NotNeeded)
        } else if is_same_run && self.action.suits(fresh) {
            let mut effects = self.action.losses(&fresh.row, dependents).into_iter().map(|loss| loss.effect);
            effects.find(|effect| !self.accept.contains(effect)).map(SideEffect::ending)
        } else if is_abort && is_same_run && fresh.verdict.evidence.unfinished_run_at.is_some() {
            Some(Ending::Refused)
        } else if is_abort {
            Some(Ending::RunEnded)
        } else {
            // 2026.9.6 keeps the id of a session that is reset, and drops its start.
            Some(if fresh.row.started_at.is_none() && !is_same_run {
                Ending::Replaced
            } else {
                Ending::CameAlive
            })
        }
    }
}

impl From<Ending> for Outcome {
    fn from(ending: Ending) -> Self {
        Self { ending, detail: None, messages: vec![], dependents: vec![], runs: vec![], next_cursor: None }
    }
}
