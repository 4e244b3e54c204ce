//! When a target may next be tried, and whether it keeps failing.

use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBackoff, ExponentialBuilder};
use runvitals_protocol::alerts::DeliveryFault;
use runvitals_status::time::Millis;

use super::delivery::{self, DeliveryOutcome};
use crate::terminal::spelled_out;

const BACKOFF: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_secs(1))
    .with_max_delay(Duration::from_secs(60))
    .without_max_times();
/// So that one wild `Retry-After` cannot end alerts for good.
const LONGEST_WAIT: Duration = Duration::from_secs(24 * 60 * 60);
/// Fewer failures in a row are a blip, or an ordinary rate limit.
const KEEPS_FAILING: u32 = 3;
/// A target that asks for a longer wait than this is failing, however few its failures.
const ORDINARY_WAIT: Duration = Duration::from_secs(60);

pub struct Attempts {
    /// How long to leave it alone after a success.
    rest: Millis,
    not_before: Millis,
    is_under_way: bool,
    delays: ExponentialBackoff,
    failures: u32,
    last_fault: Option<DeliveryFault>,
}

impl Attempts {
    pub fn new(rest: Millis) -> Self {
        Self {
            rest,
            not_before: 0,
            is_under_way: false,
            delays: BACKOFF.build(),
            failures: 0,
            last_fault: None,
        }
    }

    pub fn may_begin(&self, now: Millis) -> bool {
        !self.is_under_way && now >= self.not_before
    }

    pub fn begin(&mut self) {
        self.is_under_way = true;
    }

    /// Logs a failure under `name`, unless the last one was the same.
    pub fn end(&mut self, name: &str, outcome: &DeliveryOutcome, now: Millis) {
        let Err(failure) = outcome else {
            *self = Self { not_before: now + self.rest, ..Self::new(self.rest) };
            return;
        };
        if self.last_fault.replace(failure.fault.clone()).as_ref() != Some(&failure.fault) {
            tracing::warn!("{}", spelled_out(&delivery::describe(name, outcome)));
        }
        let wait = self.delays.next().max(failure.retry_after).unwrap_or_default().min(LONGEST_WAIT);
        self.not_before = now + wait.as_millis() as Millis;
        self.failures = self.failures.saturating_add(if wait > ORDINARY_WAIT { KEEPS_FAILING } else { 1 });
        self.is_under_way = false;
    }

    pub fn failing(&self) -> Option<DeliveryFault> {
        self.last_fault.clone().filter(|_| self.failures >= KEEPS_FAILING)
    }
}
