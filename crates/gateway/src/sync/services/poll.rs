//! When one check is next made, and how the last one went.

use runvitals_status::finding::CheckState;
use runvitals_status::time::{Millis, SECOND};

use crate::connection::frame::Frame;

const RETRY_AFTER: Millis = 15 * SECOND;
/// Lets a burst of events become one reading.
const DEBOUNCE: Millis = 250;
const SHORTEST_REST: Millis = 2 * SECOND;

pub(super) struct Poll {
    every: Millis,
    /// `None` until it has been tried.
    state: Option<CheckState>,
    due_at: Millis,
    allowed_at: Millis,
    /// When the reading under way began, on our clock and on the gateway's.
    began: Option<(Millis, Millis)>,
}

impl Poll {
    pub fn new(is_offered: bool, every: Millis, now: Millis) -> Self {
        let state = (!is_offered).then_some(CheckState::NotOffered);
        Self { every, state, due_at: now, allowed_at: now, began: None }
    }

    pub fn has_been_tried(&self) -> bool {
        self.state.is_some()
    }

    /// `None` if it is not offered.
    pub fn state(&self) -> Option<CheckState> {
        Some(self.state.unwrap_or(CheckState::Failed)).filter(|&state| state != CheckState::NotOffered)
    }

    pub fn deadline(&self) -> Option<Millis> {
        (self.began.is_none() && self.state().is_some()).then(|| self.due_at.max(self.allowed_at))
    }

    /// Returns whether a reading begins now.
    pub fn begin_if_due(&mut self, now: Millis, gateway_now: Millis) -> bool {
        let is_due = self.deadline().is_some_and(|at| at <= now);
        if is_due {
            (self.began, self.due_at) = (Some((now, gateway_now)), now + self.every);
        }
        is_due
    }

    /// The gateway's time at the start of the reading under way. Its answer is at least as new.
    pub fn as_of(&self) -> Millis {
        self.began.map_or(0, |(_, ts)| ts)
    }

    /// Something has changed, which a reading under way may have missed.
    pub fn hurry(&mut self, now: Millis) {
        self.due_at = self.due_at.min(now + DEBOUNCE);
    }

    /// `limit_ts` is a gateway time at which a reading may show something that no event will tell of.
    pub fn succeed(&mut self, limit_ts: Option<Millis>, now: Millis) {
        let (began_at, began_ts) = self.began.take().unwrap_or((now, 0));
        self.due_at = limit_ts.map_or(self.due_at, |ts| self.due_at.min(began_at + (ts - began_ts)));
        self.allowed_at = now + (3 * (now - began_at)).clamp(SHORTEST_REST, RETRY_AFTER);
        self.state = Some(CheckState::Done);
    }

    /// `reply` is `None` if the call timed out.
    pub fn fail(&mut self, reply: Option<&Frame>, now: Millis) {
        let lacks_scope = reply.and_then(Frame::refusal).is_some_and(|refusal| refusal.is_missing_scope());
        self.state = Some(if lacks_scope { CheckState::NotOffered } else { CheckState::Failed });
        (self.began, self.due_at, self.allowed_at) = (None, now, now + RETRY_AFTER);
    }

    pub fn give_up(&mut self) {
        (self.began, self.state) = (None, Some(CheckState::NotOffered));
    }
}
