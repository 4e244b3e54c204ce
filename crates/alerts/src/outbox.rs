//! What a target has not yet taken. All that is waiting goes in as few messages as its order allows.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use runvitals_i18n::Messages;
use runvitals_status::time::{DAY, Millis};
use serde::{Deserialize, Serialize};

use crate::alert::{Alert, AlertEvent, AlertItem};

/// So that a target that never works again cannot fill the disk.
pub(crate) const KEPT_FOR: Millis = 30 * DAY;

/// Its place in the order, and its route.
pub(crate) type QueueId = (i64, String);

/// The database stores it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Queued {
    pub queued_at: Millis,
    pub event: AlertEvent,
    /// That of its trouble.
    pub key: String,
    pub item: AlertItem,
}

/// Says what one message held, once the target has taken it.
pub struct AlertReceipt(Vec<QueueId>);

#[derive(Default)]
pub(crate) struct Outbox {
    queue: BTreeMap<QueueId, Queued>,
    unsaved: BTreeSet<QueueId>,
    last_number: i64,
}

impl Outbox {
    pub fn restore(&mut self, id: QueueId, queued: Queued) {
        self.last_number = self.last_number.max(id.0);
        self.queue.insert(id, queued);
    }

    pub fn push(&mut self, route: &str, queued: Queued) {
        self.last_number += 1;
        self.unsaved.insert((self.last_number, route.to_owned()));
        self.queue.insert((self.last_number, route.to_owned()), queued);
    }

    pub fn len(&self) -> usize {
        self.queue.len()
    }

    /// All that has the same event as the oldest, but nothing that would overtake other news of its own trouble.
    pub fn next<'a>(&'a self, messages: &'a Messages, now: Millis) -> Option<(Alert<'a>, AlertReceipt)> {
        let event = self.queue.values().next()?.event;
        let mut met = HashSet::new();
        let (ids, items) = (self.queue.iter())
            .filter(|((_, route), queued)| met.insert((route, &queued.key)) && queued.event == event)
            .map(|(id, queued)| (id.clone(), &queued.item))
            .unzip();
        Some((Alert { event, items, messages, now }, AlertReceipt(ids)))
    }

    pub fn remove(&mut self, AlertReceipt(ids): AlertReceipt) {
        for id in ids {
            self.queue.remove(&id);
            self.unsaved.insert(id);
        }
    }

    pub fn drop_expired(&mut self, now: Millis) {
        let expired = self.queue.iter().take_while(|(_, queued)| now - queued.queued_at > KEPT_FOR);
        self.remove(AlertReceipt(expired.map(|(id, _)| id.clone()).collect()));
    }

    /// What has come or gone since [`Self::mark_saved`].
    pub fn unsaved(&self) -> impl Iterator<Item = (&QueueId, Option<&Queued>)> {
        self.unsaved.iter().map(|id| (id, self.queue.get(id)))
    }

    pub fn mark_saved(&mut self) {
        self.unsaved.clear();
    }
}
