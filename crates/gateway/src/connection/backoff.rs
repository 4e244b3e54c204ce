//! When to try again.

use runvitals_status::source::Problem;
use runvitals_status::time::{HOUR, MINUTE, Millis, SECOND};

/// A gateway that asks for longer is asked again after this.
const LONGEST_ASKED: Millis = HOUR;

pub(crate) struct Backoff {
    failures: u32,
    jitter: fastrand::Rng,
}

impl Backoff {
    pub fn new(seed: u64) -> Self {
        Self { failures: 0, jitter: fastrand::Rng::with_seed(seed) }
    }

    pub fn reset(&mut self) {
        self.failures = 0;
    }

    /// `None` when only new credentials can help. Failed logins are throttled, so repeating one could lock the
    /// operator out of the stock UI too. Never shorter than what the gateway `asked` for.
    pub fn delay_after(&mut self, problem: &Problem, asked: Option<u32>) -> Option<Millis> {
        let (first, longest) = match problem {
            Problem::TokenMissing
            | Problem::TokenRejected
            | Problem::PasswordMissing
            | Problem::PasswordRejected
            | Problem::DeviceTokenRejected
            | Problem::ScopeMismatch => return None,
            Problem::RateLimited | Problem::Unauthorized { .. } => (2 * MINUTE, 10 * MINUTE),
            Problem::PairingRequired { .. } => (4 * SECOND, 15 * SECOND),
            _ if problem.is_outage() => (SECOND, 15 * SECOND),
            _ => (10 * SECOND, 2 * MINUTE),
        };
        let ceiling = (first << self.failures.min(10)).min(longest);
        self.failures = self.failures.saturating_add(1);
        let asked = asked.map_or(0, Millis::from).min(LONGEST_ASKED);
        Some(self.jitter.i64(ceiling / 2..=ceiling).max(asked))
    }
}
