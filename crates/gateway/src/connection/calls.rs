//! The calls in flight on one connection: at most one of each kind.

use std::collections::VecDeque;

use runvitals_status::action::RequestKind;
use runvitals_status::time::{Millis, SECOND};
use serde_json::Value;

use super::frame;

/// The error code of a gateway that may answer the same call later.
pub(crate) const UNAVAILABLE: &str = "UNAVAILABLE";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CallKind {
    List,
    Subscribe,
    BlockedRuns,
    UnfinishedRuns,
    /// The same question, for the session of a destructive command.
    RunsBeforeCommand,
    RunHistory,
    AcpTasks,
    Agents,
    Jobs,
    Channels,
    Health,
    User,
    SessionSubscription,
    Backlog(RequestKind),
    Command,
}

pub(crate) struct Call {
    id: String,
    pub kind: CallKind,
    pub sent_at: Millis,
    expires_at: Millis,
}

#[derive(Default)]
pub(crate) struct Calls {
    sent: u64,
    in_flight: Vec<Call>,
    pub outbox: VecDeque<String>,
}

impl Calls {
    pub fn is_busy(&self, kind: CallKind) -> bool {
        self.in_flight.iter().any(|call| call.kind == kind)
    }

    pub fn send(&mut self, kind: CallKind, method: &str, params: Value, now: Millis) {
        self.sent += 1;
        let id = self.sent.to_string();
        self.outbox.push_back(frame::request(&id, method, params));
        // Giving up on a list call drops the connection, and on a command leaves its outcome unknown.
        let patience =
            if matches!(kind, CallKind::List | CallKind::Command) { 45 * SECOND } else { 15 * SECOND };
        self.in_flight.push(Call { id, kind, sent_at: now, expires_at: now + patience });
    }

    pub fn take_answered(&mut self, id: &str) -> Option<Call> {
        self.take(|call| call.id == id)
    }

    pub fn take_expired(&mut self, now: Millis) -> Option<Call> {
        self.take(|call| call.expires_at <= now)
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.in_flight.iter().map(|call| call.expires_at).min()
    }

    fn take(&mut self, is_wanted: impl Fn(&Call) -> bool) -> Option<Call> {
        self.in_flight.iter().position(is_wanted).map(|index| self.in_flight.remove(index))
    }
}
