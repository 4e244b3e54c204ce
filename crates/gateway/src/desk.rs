//! Carries out the operator's commands, one at a time, and follows what runs are waiting to be told.
//! It lives and dies with a connection, so nothing is sent again after a reconnect.

use std::collections::VecDeque;

use runvitals_status::field::text;
use runvitals_status::{
    Action, Command, Ending, Message, Millis, Outcome, Request, RequestKind, Session, identity,
};
use serde::Deserialize;
use serde_json::json;

use crate::access::{Access, method};
use crate::calls::{Calls, Kind};
use crate::frame::Frame;
use crate::pending::Pending;
use crate::roster::Roster;
use crate::scan::{Scan, Scope};

/// The driver's own number for a command, which comes back with its outcome.
pub type Ticket = u64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    Queued,
    Rereading,
    Cleared,
    Sent,
}

pub(crate) struct Desk {
    pub access: Access,
    pub outcomes: Vec<(Ticket, Outcome)>,
    pending: Vec<Pending>,
    queue: VecDeque<(Ticket, Command)>,
    /// How far the front of the queue has come.
    step: Step,
    run_ids: fastrand::Rng,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Reply {
    #[serde(deserialize_with = "text")]
    status: Option<String>,
    deleted: Option<bool>,
    previews: Vec<Reply>,
    items: Vec<Message>,
}

impl Desk {
    pub fn new(access: Access, seed: u64, now: Millis) -> Self {
        Self {
            pending: access.visible.iter().map(|&kind| Pending::new(kind, now)).collect(),
            access,
            outcomes: vec![],
            queue: VecDeque::new(),
            step: Step::Queued,
            run_ids: fastrand::Rng::with_seed(seed),
        }
    }

    pub fn sees_every_request(&self) -> bool {
        self.access.sees_approvals() && self.pending.iter().all(|pending| pending.is_known)
    }

    /// Oldest first.
    pub fn requests(&self) -> Vec<Request> {
        let mut requests: Vec<_> = self.pending.iter().flat_map(Pending::requests).cloned().collect();
        requests.sort_unstable_by(|a, b| (a.created_at, &a.id).cmp(&(b.created_at, &b.id)));
        requests
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.pending.iter().map(|pending| pending.poll_at).min()
    }

    pub fn enqueue(&mut self, ticket: Ticket, command: Command) {
        if self.access.actions().contains(&command.action) {
            self.queue.push_back((ticket, command));
        } else {
            self.outcomes.push((ticket, Ending::NotAllowed.into()));
        }
    }

    /// The read that must come just before a destructive command. Call it when no scan is under way.
    pub fn next_scan(&mut self, now: Millis) -> Option<Scan> {
        let (_, command) = self.queue.front().filter(|_| self.step == Step::Queued)?;
        let scan =
            command.action.is_destructive().then(|| Scan::new(Scope::Key(command.target.clone()), now))?;
        self.step = Step::Rereading;
        Some(scan)
    }

    /// Returns whether the scan was the one from [`Self::next_scan`].
    pub fn accept_scan(&mut self, scan: &Scan, roster: &Roster) -> bool {
        let Some((_, command)) = self.queue.front().filter(|_| self.step == Step::Rereading) else {
            return false;
        };
        let id = identity(&command.target, command.agent_id.as_deref());
        let fresh: Option<Session> = roster.session(&id).filter(|it| scan.saw(&id) && !it.row.is_archived());
        match command.obstacle(fresh.as_ref()) {
            Some(Ending::Gone) if !scan.is_whole() => self.finish(Ending::NotSent.into()),
            Some(obstacle) => self.finish(obstacle.into()),
            None => self.step = Step::Cleared,
        }
        true
    }

    pub fn advance(&mut self, calls: &mut Calls, now: Millis) {
        for pending in &mut self.pending {
            if let Some(method) = pending.next_call(now) {
                calls.send(Kind::Backlog(pending.kind), &method, json!({}), now);
            }
        }
        while let Some((_, command)) = self.queue.front() {
            let ready = if command.action.is_destructive() { Step::Cleared } else { Step::Queued };
            if self.step != ready {
                return;
            }
            let kind = self.kind_of(&command.target);
            let is_settling = matches!(command.action, Action::Approve | Action::Deny | Action::Answer);
            let is_answer = command.action == Action::Answer;
            if is_settling && kind.is_none_or(|kind| (kind == RequestKind::Question) != is_answer) {
                self.finish(Ending::Gone.into());
                continue;
            }
            let params = self.access.params(command, &format!("runvitals-{:016x}", self.run_ids.u64(..)));
            calls.send(Kind::Command, &method(command.action, kind), params, now);
            self.step = Step::Sent;
        }
    }

    /// `reply` is `None` if the call timed out. Returns the key of the row that may have changed.
    pub fn accept_reply(&mut self, reply: Option<&Frame>) -> Option<String> {
        let (_, command) = self.queue.front()?.clone();
        let outcome = reply.map_or(Ending::Unanswered.into(), outcome_of);
        let is_request = self.kind_of(&command.target).is_some();
        if is_request && outcome.ending == Ending::Done {
            self.pending.iter_mut().for_each(|pending| pending.settle(&command.target));
        }
        self.finish(outcome);
        (command.action.is_destructive() || command.action == Action::Send).then_some(command.target)
    }

    pub fn accept_backlog(&mut self, kind: RequestKind, reply: Option<&Frame>, now: Millis) {
        let of_kind = self.pending.iter_mut().filter(|pending| pending.kind == kind);
        of_kind.for_each(|pending| pending.accept_backlog(reply, now));
    }

    /// Returns whether the event was about a request.
    pub fn accept_event(&mut self, frame: &Frame, now: Millis) -> bool {
        self.pending.iter_mut().any(|pending| pending.accept_event(frame, now))
    }

    pub fn events_were_missed(&mut self, now: Millis) {
        self.pending.iter_mut().for_each(|pending| pending.hurry(now));
    }

    /// The connection is over, so each command gets the last word that there will be of it.
    pub fn abandon(&mut self) {
        while !self.queue.is_empty() {
            self.finish(if self.step == Step::Sent { Ending::Unanswered } else { Ending::NotSent }.into());
        }
    }

    fn kind_of(&self, id: &str) -> Option<RequestKind> {
        self.pending.iter().flat_map(Pending::requests).find(|it| it.id == id).map(|it| it.kind)
    }

    fn finish(&mut self, outcome: Outcome) {
        self.outcomes.extend(self.queue.pop_front().map(|(ticket, _)| (ticket, outcome)));
        self.step = Step::Queued;
    }
}

fn outcome_of(frame: &Frame) -> Outcome {
    if let Some(refusal) = frame.refusal() {
        return Outcome { detail: refusal.message, ..Ending::Refused.into() };
    }
    let mut reply: Reply = frame.payload().unwrap_or_default();
    match (reply.previews.pop(), reply.status.as_deref(), reply.deleted) {
        (Some(preview), ..) if preview.status.as_deref() == Some("error") => Ending::Refused.into(),
        (Some(preview), ..) => Outcome { messages: preview.items, ..Ending::Done.into() },
        (None, Some("no-active-run"), _) => Ending::RunEnded.into(),
        (None, _, Some(false)) => Ending::Gone.into(),
        _ => Ending::Done.into(),
    }
}
