//! When to try again.

use runvitals_status::{MINUTE, Millis, Problem, SECOND};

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
    /// operator out of the stock UI too.
    pub fn delay_after(&mut self, problem: &Problem) -> Option<Millis> {
        let (first, longest) = match problem {
            Problem::TokenMissing
            | Problem::TokenRejected
            | Problem::PasswordMissing
            | Problem::PasswordRejected
            | Problem::DeviceTokenRejected => return None,
            Problem::RateLimited => (2 * MINUTE, 10 * MINUTE),
            Problem::PairingRequired { .. } => (4 * SECOND, 15 * SECOND),
            _ if problem.is_outage() => (SECOND, 15 * SECOND),
            _ => (10 * SECOND, 2 * MINUTE),
        };
        let ceiling = (first << self.failures.min(10)).min(longest);
        self.failures = self.failures.saturating_add(1);
        Some(self.jitter.i64(ceiling / 2..=ceiling))
    }
}
