//! The host's own rules: when a container counts as stuck, and what one tick of its sweep does.

use super::{Ack, BASH, Progress, State};
use crate::session::HostVerdict;
use crate::time::{DAY, MINUTE, Millis, SECOND, expiry, within};

/// How often the host sweeps.
pub const TICK: Millis = MINUTE;
pub const MOST_RETRIES: u32 = 5;
pub(super) const CEILING: Millis = 30 * MINUTE;
const CLAIM_TOLERANCE: Millis = MINUTE;
const FIRST_BACKOFF: Millis = 5 * SECOND;
/// Keeps an absurd declared timeout from overflowing a time.
const LONGEST_TIMEOUT: Millis = 3650 * DAY;

/// A time that the container must not let pass without a sign of life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    /// The verdict once it has passed.
    pub verdict: HostVerdict,
    pub since: Millis,
    pub length: Millis,
    /// The claim's place among the claims.
    pub claim: Option<usize>,
}

/// What a tick depends on beyond the session's files.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    /// Whether the tick that wakes a container refrains from judging it. NanoClaw 2.0.64 does not.
    pub has_grace: bool,
    pub wake_succeeds: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SweepEvent {
    Wake,
    WakeFailed,
    Kill(HostVerdict),
    Retry { number: u32, delay: Millis },
    GiveUp,
}

impl Limit {
    pub(super) fn passes_at(&self) -> Millis {
        expiry(self.since, self.length)
    }
}

impl State {
    /// The limit that the host would stop the container for, with no regard to the one-tick grace.
    pub fn decide(&self, now: Millis) -> Option<Limit> {
        self.limits().find(|limit| !within(Some(limit.since), limit.length, now))
    }

    /// One tick of the sweep.
    pub fn sweep(&mut self, terms: Terms, now: Millis) -> Vec<SweepEvent> {
        let mut events = vec![];
        for message in &mut self.messages {
            if message.progress == Progress::Pending && message.ack == Some(Ack::Finished) {
                message.progress = Progress::Completed;
            }
        }
        let tries_to_wake = !self.container_runs && self.messages.iter().any(|message| message.is_due(now));
        if tries_to_wake {
            events.push(if terms.wake_succeeds { self.wake(now) } else { SweepEvent::WakeFailed });
        }
        let is_judged = self.container_runs && !(tries_to_wake && terms.has_grace);
        if let Some(limit) = self.decide(now).filter(|_| is_judged) {
            events.push(SweepEvent::Kill(limit.verdict));
            self.container_runs = false;
        }
        if !self.container_runs {
            self.reset(now, &mut events);
        }
        events
    }

    /// In the order that the host checks them.
    pub(super) fn limits(&self) -> impl Iterator<Item = Limit> {
        let declared = self.declared_timeout();
        let heartbeat = self.own_heartbeat();
        let silence = heartbeat.or(self.started_at).map(|since| Limit {
            verdict: HostVerdict::SilentTooLong,
            since,
            length: CEILING.max(declared),
            claim: None,
        });
        let claims = self.claims().enumerate().filter_map(move |(place, claim)| {
            let since = claim.claimed_at?.max(self.started_at.unwrap_or(0));
            let (verdict, length) = (HostVerdict::ClaimStuck, CLAIM_TOLERANCE.max(declared));
            (heartbeat <= Some(since)).then_some(Limit { verdict, since, length, claim: Some(place) })
        });
        silence.into_iter().chain(claims)
    }

    /// Zero if there is none that the host honours.
    pub(super) fn declared_timeout(&self) -> Millis {
        let is_bash = self.tool.as_deref() == Some(BASH);
        self.tool_timeout_ms.filter(|_| is_bash).unwrap_or(0).clamp(0, LONGEST_TIMEOUT)
    }

    /// One from before the container started is its predecessor's.
    pub(super) fn own_heartbeat(&self) -> Option<Millis> {
        self.heartbeat_at.filter(|&at| Some(at) >= self.started_at)
    }

    fn wake(&mut self, now: Millis) -> SweepEvent {
        (self.container_runs, self.heartbeat_at, self.woken_by) = (true, None, Some(now));
        self.started_at = self.started_at.map(|_| now);
        SweepEvent::Wake
    }

    /// Drops every claim, and schedules its message again.
    fn reset(&mut self, now: Millis, events: &mut Vec<SweepEvent>) {
        for message in self.messages.iter_mut().filter(|message| message.is_claimed()) {
            (message.ack, message.claimed_at) = (None, None);
            if message.progress != Progress::Pending || message.not_before > Some(now) {
                continue;
            }
            if message.tries >= MOST_RETRIES {
                message.progress = Progress::Failed;
                events.push(SweepEvent::GiveUp);
            } else {
                let delay = FIRST_BACKOFF << message.tries;
                (message.tries, message.not_before) = (message.tries + 1, Some(now + delay));
                events.push(SweepEvent::Retry { number: message.tries, delay });
            }
        }
    }
}
