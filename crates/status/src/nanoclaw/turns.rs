//! What a session's turns leave behind. Only a container's first turn holds a claim: later messages are acknowledged
//! before any work, so their turns are known only from times. Exports store this.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::{QUESTION_TOOL, State};
use crate::field::timestamp;
use crate::time::{Millis, SECOND};

/// A heartbeat and a row that one event wrote can be this far apart.
const SAME_EVENT: Millis = 2 * SECOND;
/// The runner writes a line of its own and then the acknowledgement, each with a time in whole seconds.
const ROUNDING: Millis = SECOND;

#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Turns {
    #[serde(deserialize_with = "timestamp")]
    pub tool_started_at: Option<Millis>,
    /// When the provider last announced the start of a turn.
    #[serde(deserialize_with = "timestamp")]
    pub announced_at: Option<Millis>,
    /// The oldest first.
    pub takes: Vec<Take>,
    /// The newest outgoing row of any kind.
    #[serde(deserialize_with = "timestamp")]
    pub sent_at: Option<Millis>,
    /// The newest final reply.
    #[serde(deserialize_with = "timestamp")]
    pub replied_at: Option<Millis>,
    /// The error lines that the outgoing rows end with.
    pub errors: Option<Streak>,
    /// Of the replies since the last one that was delivered, those that the host gave up on.
    pub lost: Option<Streak>,
    /// The rest of those replies, by when they were due.
    pub unsent: Option<Streak>,
}

/// The container acknowledged a message as completed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Take {
    #[serde(deserialize_with = "known_time")]
    pub at: Millis,
    /// Someone wrote it to the agent, and so may expect an answer.
    pub is_chat: bool,
}

/// The times of the first and the last of several like rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Streak {
    #[serde(deserialize_with = "known_time")]
    pub first: Millis,
    #[serde(deserialize_with = "known_time")]
    pub last: Millis,
}

impl Streak {
    pub fn of(times: impl IntoIterator<Item = Millis>) -> Option<Self> {
        let each = times.into_iter().map(|at| Self { first: at, last: at });
        each.reduce(|a, b| Self { first: a.first.min(b.first), last: a.last.max(b.last) })
    }
}

impl Turns {
    /// Drops the takes that no rule looks at, since a session that never answers has very many.
    pub fn trimmed(mut self, heartbeat_at: Option<Millis>) -> Self {
        let around = heartbeat_at.map(|at| [self.last_heeded(at), self.unheeded(at).next()]);
        let newest = [self.takes.last().copied(), self.last_chat()];
        self.takes = around.into_iter().flatten().chain(newest).flatten().collect();
        self.takes.sort_by_key(|take| (take.at, take.is_chat));
        self.takes.dedup();
        self
    }

    /// The error lines, if the last turn ended with one.
    pub(super) fn thrown(&self) -> Option<Streak> {
        self.errors.filter(|errors| self.takes.iter().all(|take| take.at <= errors.last + ROUNDING))
    }

    /// When the last message was taken, if no final reply or error line has followed.
    pub(super) fn open_since(&self) -> Option<Millis> {
        let taken_at = self.takes.last()?.at;
        (self.replied_at < Some(taken_at) && self.thrown().is_none()).then_some(taken_at)
    }

    /// When the last chat message was taken, if nothing at all was sent since.
    pub(super) fn unanswered_since(&self) -> Option<Millis> {
        self.last_chat().map(|take| take.at).filter(|&at| self.sent_at < Some(at) && self.thrown().is_none())
    }

    fn last_chat(&self) -> Option<Take> {
        self.takes.iter().rfind(|take| take.is_chat).copied()
    }

    fn last_heeded(&self, heartbeat_at: Millis) -> Option<Take> {
        self.takes.iter().rfind(|take| take.at <= heartbeat_at + SAME_EVENT).copied()
    }

    /// The takes that neither a heartbeat nor an outgoing row has followed.
    fn unheeded(&self, heartbeat_at: Millis) -> impl Iterator<Item = Take> {
        let after = (heartbeat_at + SAME_EVENT).max(self.sent_at.map_or(0, |at| at + ROUNDING));
        self.takes.iter().copied().filter(move |take| take.at > after)
    }
}

impl State {
    /// When the tool call that is under way began. The row outlives a crash, so any later sign of life disproves it.
    pub(super) fn live_tool_since(&self) -> Option<Millis> {
        let turns = self.turns.as_ref().filter(|_| self.tool.is_some())?;
        let started_at = turns.tool_started_at?;
        let ended_at = turns.replied_at.max(turns.errors.map(|errors| errors.last));
        (self.heartbeat_at? <= started_at + SAME_EVENT && ended_at <= Some(started_at)).then_some(started_at)
    }

    /// True also where the files do not say when the tool began.
    pub(super) fn may_be_in_tool(&self) -> bool {
        let is_undated = self.turns.as_ref().is_none_or(|turns| turns.tool_started_at.is_none());
        (self.tool.is_some() && is_undated) || self.live_tool_since().is_some()
    }

    /// A question's row outlives its timeout, so it counts only beside the call that asked it.
    pub(super) fn asking_since(&self) -> Option<Millis> {
        let since = self.live_tool_since().filter(|_| self.tool.as_deref() == Some(QUESTION_TOOL))?;
        (self.asked_at? + SAME_EVENT >= since).then_some(since)
    }

    /// The takes that the provider has done nothing about, but perhaps announce a start within `patience`.
    pub(super) fn stalled_takes(&self, patience: Millis) -> Option<Streak> {
        let (turns, heartbeat_at) = (self.turns.as_ref()?, self.heartbeat_at?);
        let only_announced = turns.last_heeded(heartbeat_at).filter(|take| {
            turns.announced_at >= Some(heartbeat_at)
                && heartbeat_at - take.at <= patience
                && turns.sent_at < Some(take.at)
                && turns.thrown().is_none()
        });
        Streak::of(only_announced.into_iter().chain(turns.unheeded(heartbeat_at)).map(|take| take.at))
    }
}

fn known_time<'de, D: serde::Deserializer<'de>>(input: D) -> Result<Millis, D::Error> {
    timestamp(input)?.ok_or_else(|| serde::de::Error::custom("a time is missing"))
}
