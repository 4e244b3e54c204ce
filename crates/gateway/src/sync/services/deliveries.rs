//! The answer of `health`, and its event.

use std::collections::BTreeMap;

use runvitals_status::field::{timestamp, value};
use runvitals_status::openclaw::{Channel, LostDeliveries};
use runvitals_status::time::Millis;
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::replies::channels::Account;

pub(super) const METHOD: &str = "health";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Health {
    /// It is true through every outage. Without it, this is some other answer.
    #[serde(rename = "ok")]
    _ok: IgnoredAny,
    /// Each one's default account.
    #[serde(default, deserialize_with = "value")]
    channels: Option<BTreeMap<String, Account>>,
    delivery_queues: Option<DeliveryQueues>,
}

#[derive(Deserialize)]
struct DeliveryQueues {
    #[serde(default)]
    failed: Vec<FailedQueue>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct FailedQueue {
    count: u32,
    #[serde(default, deserialize_with = "timestamp")]
    oldest_failed_at: Option<Millis>,
}

impl Health {
    pub fn has_queues(&self) -> bool {
        self.delivery_queues.is_some()
    }

    /// The gateway dates only the oldest, so a count that has grown dates the newest.
    pub fn lost(&self, before: Option<&LostDeliveries>, ts: Millis) -> Option<LostDeliveries> {
        let failed = &self.delivery_queues.as_ref()?.failed;
        let count = failed.iter().fold(0, |sum: u32, queue| sum.saturating_add(queue.count));
        let oldest_at = failed.iter().filter_map(|queue| queue.oldest_failed_at).min();
        let newest_at =
            before.and_then(|before| if count > before.count { Some(ts) } else { before.newest_at });
        (count > 0).then_some(LostDeliveries { count, oldest_at, newest_at, replies: vec![] })
    }

    pub fn disagrees_with(&self, known: &[Channel]) -> bool {
        self.channels.iter().flatten().any(|(id, account)| {
            account.is_down() != known.iter().any(|it| account.is(id, it) && it.down_since.is_some())
        })
    }
}
