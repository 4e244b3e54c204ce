//! Subscribes to the gateway's session events, and notices when some are lost.

use runvitals_status::time::{MINUTE, Millis, SECOND};
use serde_json::json;

use crate::connection::calls::{CallKind, Calls};
use crate::connection::hello::Hello;

const METHOD: &str = "sessions.subscribe";
const RETRY_AFTER: Millis = MINUTE;
const DEFAULT_TICK: Millis = 30 * SECOND;

pub(super) struct EventStream {
    /// True too while the first call is in flight.
    is_subscribed: bool,
    subscribe_at: Option<Millis>,
    heard_at: Millis,
    silence_limit: Millis,
    last_seq: Option<u64>,
}

impl EventStream {
    pub fn new(hello: &Hello, now: Millis) -> Self {
        let is_offered = hello.features.offers(METHOD);
        let tick = hello.policy.tick_interval_ms.map_or(DEFAULT_TICK, Millis::from);
        Self {
            is_subscribed: is_offered,
            subscribe_at: is_offered.then_some(now),
            heard_at: now,
            silence_limit: 2 * tick.min(DEFAULT_TICK) + 5 * SECOND,
            last_seq: None,
        }
    }

    pub fn is_subscribed(&self) -> bool {
        self.is_subscribed
    }

    pub fn heard(&mut self, now: Millis) {
        self.heard_at = now;
    }

    /// When two ticks will have been missed.
    pub fn silent_at(&self) -> Millis {
        self.heard_at + self.silence_limit
    }

    /// Takes an event's number, and returns whether one was left out before it.
    pub fn skips_to(&mut self, seq: Option<u64>) -> bool {
        seq.is_some_and(|seq| self.last_seq.replace(seq).is_some_and(|last| seq > last.saturating_add(1)))
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.subscribe_at
    }

    pub fn advance(&mut self, calls: &mut Calls, now: Millis) {
        if self.subscribe_at.take_if(|at| *at <= now).is_some() {
            calls.send(CallKind::Subscribe, METHOD, json!({}), now);
        }
    }

    pub fn accept_subscription(&mut self, is_confirmed: bool, now: Millis) {
        self.is_subscribed = is_confirmed;
        self.subscribe_at = (!is_confirmed).then_some(now + RETRY_AFTER);
    }
}
