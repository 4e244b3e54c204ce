//! Holds back the commands that read a log, so that a reader of many pages neither hurries the gateway nor delays an action.

use std::collections::VecDeque;

use runvitals_status::action::Command;
use runvitals_status::time::{Millis, SECOND};

use super::Ticket;

const MOST_WAITING: usize = 64;
/// Between two reads we rest for this many times as long as the last one took, within the next two limits.
const REST_FACTOR: Millis = 3;
const SHORTEST_REST: Millis = 100;
const LONGEST_REST: Millis = 5 * SECOND;

#[derive(Default)]
pub(super) struct LogReads {
    waiting: VecDeque<(Ticket, Command)>,
    /// When the read that is under way began.
    began_at: Option<Millis>,
    allowed_at: Millis,
}

impl LogReads {
    pub fn is_full(&self) -> bool {
        self.waiting.len() >= MOST_WAITING
    }

    pub fn push(&mut self, ticket: Ticket, command: Command) {
        self.waiting.push_back((ticket, command));
    }

    pub fn deadline(&self) -> Option<Millis> {
        (!self.waiting.is_empty()).then_some(self.allowed_at)
    }

    /// Call it whenever no command is under way.
    pub fn take_due(&mut self, now: Millis) -> Option<(Ticket, Command)> {
        if let Some(began_at) = self.began_at.take() {
            self.allowed_at = now + (REST_FACTOR * (now - began_at)).clamp(SHORTEST_REST, LONGEST_REST);
        }
        if now < self.allowed_at {
            return None;
        }
        let read = self.waiting.pop_front()?;
        self.began_at = Some(now);
        Some(read)
    }

    pub fn take_all(&mut self) -> impl Iterator<Item = (Ticket, Command)> {
        self.waiting.drain(..)
    }
}
