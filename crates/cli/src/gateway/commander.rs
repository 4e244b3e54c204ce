//! Carries commands to the task that drives a gateway, and their outcomes back.

use std::collections::BTreeMap;

use runvitals_gateway::commands::Ticket;
use runvitals_status::action::{Command, Ending, Outcome};
use runvitals_status::time::{Millis, SECOND};
use tokio::sync::{mpsc, oneshot};

use crate::clock;

/// A driver takes a command at once, unless it is busy connecting. One that sat through that is not sent.
const FRESH_FOR: Millis = 2 * SECOND;
const MOST_WAITING: usize = 64;

type Order = (Command, Millis, oneshot::Sender<Outcome>);

#[derive(Clone)]
pub struct Commander(mpsc::Sender<Order>);

pub(super) struct Orders {
    incoming: mpsc::Receiver<Order>,
    taken: Ticket,
    unanswered: BTreeMap<Ticket, oneshot::Sender<Outcome>>,
}

impl Commander {
    pub(super) fn new() -> (Self, Orders) {
        let (sender, incoming) = mpsc::channel(MOST_WAITING);
        (Self(sender), Orders { incoming, taken: 0, unanswered: BTreeMap::new() })
    }

    pub async fn run(&self, command: Command) -> Outcome {
        let (reply, outcome) = oneshot::channel();
        _ = self.0.try_send((command, clock::now(), reply));
        outcome.await.unwrap_or(Ending::NotSent.into())
    }
}

impl Orders {
    pub async fn next(&mut self) -> Option<(Ticket, Command)> {
        loop {
            let (command, given_at, reply) = self.incoming.recv().await?;
            if clock::now() - given_at <= FRESH_FOR {
                self.taken += 1;
                self.unanswered.insert(self.taken, reply);
                return Some((self.taken, command));
            }
        }
    }

    pub fn answer(&mut self, ticket: Ticket, outcome: Outcome) {
        if let Some(reply) = self.unanswered.remove(&ticket) {
            _ = reply.send(outcome);
        }
    }
}
