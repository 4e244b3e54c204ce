//! Carries out the operator's commands, one at a time, and follows what runs are waiting to be told.
//! It lives and dies with a connection, so nothing is sent again after a reconnect.

use std::collections::VecDeque;

use runvitals_status::action::{Action, Command, Dependent, Ending, Outcome, Request, RequestKind};
use runvitals_status::judge::Session;
use runvitals_status::session::identity;
use runvitals_status::time::Millis;
use serde_json::json;

use super::access::{Access, list_params, method};
use super::dependents::DependentsPage;
use super::log_reads::LogReads;
use super::pending::{PendingRequests, RequestFamily};
use super::reply::outcome_of;
use super::services::{self, Clearance};
use super::{Ticket, past_runs, run_errors};
use crate::connection::calls::{CallKind, Calls};
use crate::connection::frame::Frame;

#[derive(Clone, Copy, PartialEq, Eq)]
enum CommandStep {
    Queued,
    Due(SideCall),
    Awaited(SideCall),
    Ready,
    Rereading,
    Cleared,
    Sent,
}

/// A call before or after a command's own.
#[derive(Clone, Copy, PartialEq, Eq)]
enum SideCall {
    /// A page of jobs or worktrees, from this offset.
    List(Action, usize),
    /// The last look at a job or a channel, by this method.
    Look(&'static str),
    StopChannel,
    RunErrors,
}

/// The session that a destructive command is about.
pub(crate) struct RereadTarget {
    pub key: String,
    pub identity: String,
}

pub(crate) struct CommandQueue {
    pub access: Access,
    pub outcomes: Vec<(Ticket, Outcome)>,
    pending: Vec<PendingRequests>,
    queue: VecDeque<(Ticket, Command)>,
    log_reads: LogReads,
    /// How far the front of the queue has come.
    step: CommandStep,
    /// What has been listed for it.
    dependents: Vec<Dependent>,
    /// Its page of runs, while their errors are read.
    page: Option<Outcome>,
    run_ids: fastrand::Rng,
}

impl CommandQueue {
    pub fn new(access: Access, seed: u64, now: Millis) -> Self {
        Self {
            pending: access.visible.iter().map(|&family| PendingRequests::new(family, now)).collect(),
            access,
            outcomes: vec![],
            queue: VecDeque::new(),
            log_reads: LogReads::default(),
            step: CommandStep::Queued,
            dependents: vec![],
            page: None,
            run_ids: fastrand::Rng::with_seed(seed),
        }
    }

    pub fn sees_every_request(&self) -> bool {
        self.access.sees_approvals() && self.pending.iter().all(|pending| pending.is_known)
    }

    pub fn has_asked_for_requests(&self) -> bool {
        self.pending.iter().all(|pending| pending.has_tried)
    }

    /// Oldest first.
    pub fn requests(&self) -> Vec<Request> {
        let mut requests: Vec<_> = self.pending.iter().flat_map(PendingRequests::requests).cloned().collect();
        requests.sort_unstable_by(|a, b| (a.created_at, &a.id).cmp(&(b.created_at, &b.id)));
        requests
    }

    pub fn deadline(&self) -> Option<Millis> {
        let polls = self.pending.iter().filter(|it| !self.is_listing(it.family.kind())).map(|it| it.poll_at);
        polls.chain(self.log_reads.deadline().filter(|_| self.queue.is_empty())).min()
    }

    pub fn enqueue(&mut self, ticket: Ticket, command: Command) {
        let ending = match (self.access.actions().contains(&command.action), command.action.reads_runs()) {
            (false, false) => Ending::NotAllowed,
            (false, true) => Ending::Unavailable,
            (true, false) => return self.queue.push_back((ticket, command)),
            (true, true) if !past_runs::has_valid_cursor(&command) => Ending::Refused,
            (true, true) if self.log_reads.is_full() => Ending::NotSent,
            (true, true) => return self.log_reads.push(ticket, command),
        };
        self.outcomes.push((ticket, ending.into()));
    }

    /// The session to read again, if a destructive command waits for that.
    pub fn start_reread(&mut self) -> Option<RereadTarget> {
        let (_, command) = self.queue.front()?;
        (self.step == CommandStep::Ready && command.action.is_destructive()).then(|| {
            self.step = CommandStep::Rereading;
            let identity = identity(&command.target, command.agent_id.as_deref()).into_owned();
            RereadTarget { key: command.target.clone(), identity }
        })
    }

    /// `fresh` is `None` if the session is gone.
    pub fn accept_reread(&mut self, fresh: Option<&Session>) {
        let Some((_, command)) = self.queue.front() else { return };
        match command.obstacle(fresh, &self.dependents) {
            Some(obstacle) => self.finish(obstacle.into()),
            None => self.step = CommandStep::Cleared,
        }
    }

    pub fn reread_failed(&mut self) {
        self.finish(Ending::NotSent.into());
    }

    pub fn advance(&mut self, calls: &mut Calls, now: Millis) {
        for pending in &mut self.pending {
            // Two families share a kind, and take turns.
            let kind = CallKind::Backlog(pending.family.kind());
            if !calls.is_busy(kind)
                && let Some(method) = pending.next_call(now)
            {
                calls.send(kind, &method, json!({}), now);
            }
        }
        loop {
            if self.queue.is_empty() {
                self.queue.extend(self.log_reads.take_due(now));
            }
            let Some((_, command)) = self.queue.front() else { return };
            match self.step {
                CommandStep::Queued => {
                    let list = self.list_for(command.action).map(|list| SideCall::List(list, 0));
                    let first = list.or(services::look_method(command.action).map(SideCall::Look));
                    self.step = first.map_or(CommandStep::Ready, CommandStep::Due);
                }
                CommandStep::Due(call) => {
                    let (method, params) = match call {
                        SideCall::List(list, offset) => (method(list, None), list_params(list, offset)),
                        SideCall::Look(method) => (method, services::look_params(command)),
                        SideCall::StopChannel => (services::STOP_CHANNEL, services::params(command)),
                        SideCall::RunErrors => (run_errors::METHOD, run_errors::params(command)),
                    };
                    calls.send(CallKind::Command, method, params, now);
                    self.step = CommandStep::Awaited(call);
                }
                CommandStep::Ready if command.action.is_destructive() => return,
                CommandStep::Ready | CommandStep::Cleared => self.send(calls, now),
                CommandStep::Awaited(_) | CommandStep::Rereading | CommandStep::Sent => return,
            }
        }
    }

    /// `reply` is `None` if the call timed out. Returns the key of the row that may have changed.
    pub fn accept_reply(&mut self, reply: Option<&Frame>) -> Option<String> {
        let (_, command) = self.queue.front()?.clone();
        if let CommandStep::Awaited(call) = self.step {
            self.accept_side_reply(&command, call, reply);
            return None;
        }
        if reply.and_then(Frame::refusal).is_some_and(|it| self.access.drops_parameter(command.action, &it)) {
            self.step = CommandStep::Ready;
            return None;
        }
        let outcome = reply.map_or(Ending::Unanswered.into(), |reply| outcome_of(&command, reply));
        if self.access.has_run_errors && run_errors::are_wanted(&command, &outcome) {
            (self.page, self.step) = (Some(outcome), CommandStep::Due(SideCall::RunErrors));
            return None;
        }
        if command.action.changes_something()
            && self.request(&command.target).is_some()
            && outcome.ending == Ending::Done
        {
            self.pending.iter_mut().for_each(|pending| pending.settle(&command.target));
        }
        self.finish(outcome);
        (command.action.is_destructive() || command.action == Action::Send).then_some(command.target)
    }

    pub fn accept_backlog(&mut self, kind: RequestKind, reply: Option<&Frame>, now: Millis) {
        let of_kind = self.pending.iter_mut().filter(|it| it.family.kind() == kind && it.is_being_listed());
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
        self.queue.extend(self.log_reads.take_all());
        while !self.queue.is_empty() {
            let was_sent =
                matches!(self.step, CommandStep::Sent | CommandStep::Awaited(SideCall::StopChannel));
            self.finish(if was_sent { Ending::Unanswered } else { Ending::NotSent }.into());
        }
    }

    fn is_listing(&self, kind: RequestKind) -> bool {
        self.pending.iter().any(|it| it.family.kind() == kind && it.is_being_listed())
    }

    fn request(&self, id: &str) -> Option<(RequestFamily, &Request)> {
        self.pending.iter().find_map(|it| Some((it.family, it.requests().find(|request| request.id == id)?)))
    }

    /// The list that an action asks for, or that must come before it.
    fn list_for(&self, action: Action) -> Option<Action> {
        match action {
            Action::Jobs | Action::Worktrees => Some(action),
            _ => action.lookup().filter(|list| self.access.actions().contains(list)),
        }
    }

    fn accept_side_reply(&mut self, command: &Command, call: SideCall, reply: Option<&Frame>) {
        match call {
            SideCall::List(list, offset) => self.accept_page(command.action, list, offset, reply),
            SideCall::Look(_) => match services::clearance(command, reply) {
                Clearance::Send => self.step = CommandStep::Cleared,
                Clearance::StopChannelFirst => self.step = CommandStep::Due(SideCall::StopChannel),
                Clearance::Skip(outcome) => self.finish(*outcome),
            },
            // Whatever the reply: the gateway never brings back a channel that it was told to stop.
            SideCall::StopChannel => self.step = CommandStep::Cleared,
            SideCall::RunErrors => {
                let Some(mut page) = self.page.take() else { return };
                run_errors::add_to(&mut page, reply);
                self.finish(page);
            }
        }
    }

    /// Without the whole list a side effect cannot be ruled out, so the command goes no further.
    fn accept_page(&mut self, action: Action, list: Action, offset: usize, reply: Option<&Frame>) {
        let Some(reply) = reply else { return self.finish(Ending::NotSent.into()) };
        let page =
            DependentsPage::decode(list, reply).filter(|it| it.next_offset.is_none_or(|next| next > offset));
        let Some(page) = page else {
            let detail = reply.refusal().and_then(|refusal| refusal.message);
            return self.finish(Outcome { detail, ..Ending::Refused.into() });
        };
        self.dependents.extend(page.dependents);
        match page.next_offset {
            Some(next) => self.step = CommandStep::Due(SideCall::List(list, next)),
            None if action == list => {
                let dependents = std::mem::take(&mut self.dependents);
                self.finish(Outcome { dependents, ..Ending::Done.into() });
            }
            None => self.step = CommandStep::Ready,
        }
    }

    fn send(&mut self, calls: &mut Calls, now: Millis) {
        let run_id = format!("runvitals-{:016x}", self.run_ids.u64(..));
        let Some((_, command)) = self.queue.front() else { return };
        let is_settling = matches!(command.action, Action::Approve | Action::Deny | Action::Answer);
        let family = match self.request(&command.target) {
            _ if !is_settling => None,
            Some((family, request)) if request.actions.contains(&command.action) => Some(family),
            Some(_) => return self.finish(Ending::NotAllowed.into()),
            None => return self.finish(Ending::Gone.into()),
        };
        let params = self.access.params(command, family, &run_id);
        calls.send(CallKind::Command, method(command.action, family), params, now);
        self.step = CommandStep::Sent;
    }

    fn finish(&mut self, outcome: Outcome) {
        self.outcomes.extend(self.queue.pop_front().map(|(ticket, _)| (ticket, outcome)));
        self.step = CommandStep::Queued;
        self.dependents.clear();
    }
}
