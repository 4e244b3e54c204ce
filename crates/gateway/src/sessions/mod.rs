//! The gateway's sessions: what we know of each, and its verdict. They outlive a connection.
//!
//! Whatever changes a session in the [`SessionCache`] marks it, and [`Verdicts`] judges only those that are marked.

pub mod cache;
pub mod cached;
pub mod decision;
pub mod evidence;
mod index;
pub mod services;
#[cfg(test)]
mod tests;
pub mod timers;
pub mod verdicts;

use runvitals_status::session::Policy;

use self::cache::SessionCache;
use self::services::KnownServices;
use self::verdicts::Verdicts;

pub(crate) struct TrackedSessions {
    pub cache: SessionCache,
    pub verdicts: Verdicts,
    pub services: KnownServices,
}

impl TrackedSessions {
    pub fn new(policy: Policy) -> Self {
        Self {
            cache: SessionCache::new(policy),
            verdicts: Verdicts::default(),
            services: KnownServices::default(),
        }
    }

    /// Each verdict stays as it was shown until its row has been read again.
    pub fn reconnected(&mut self) {
        self.cache.reconnected();
        self.verdicts = Verdicts::starting_from(self.verdicts.table().clone());
    }
}
