//! What `runvitals serve` pushes to a page: only the rows that changed. Both ends ship in one binary,
//! so this is not a public format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Link, Millis, Report, SECOND, Session, Source, Warning};

/// The terms of the socket that carries updates.
pub struct Push;

impl Push {
    pub const PATH: &str = "api/live";
    /// The server sends an update at least this often, so that a page can notice its absence.
    pub const HEARTBEAT: Millis = 10 * SECOND;
    /// The close code for a wrong token.
    pub const UNAUTHORIZED: u16 = 4401;
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Update {
    sent_at: Millis,
    source: Source,
    link: Link,
    read_at: Option<Millis>,
    ts: Millis,
    warnings: Vec<Warning>,
    changed: Vec<Session>,
    removed: Vec<String>,
}

impl Update {
    /// What turns `before` into `after`. `now` is on the sender's clock.
    pub fn between(before: Option<&Report>, after: &Report, now: Millis) -> Self {
        let mut known: BTreeMap<_, _> = sessions(before).map(|it| (it.row.identity(), it)).collect();
        let changed = sessions(Some(after)).filter(|it| known.remove(&*it.row.identity()) != Some(it));
        let changed = changed.cloned().collect();
        Self {
            sent_at: now,
            source: after.source.clone(),
            link: after.link.clone(),
            read_at: after.read_at,
            ts: after.projection.ts,
            warnings: after.projection.warnings.clone(),
            changed,
            removed: known.into_keys().map(String::from).collect(),
        }
    }

    /// The sender's report, with its times moved to the receiver's clock, which reads `now`.
    pub fn apply(mut self, before: Option<&Report>, now: Millis) -> Report {
        let to_our_clock = |time: Option<Millis>| time.map(|time| time + now - self.sent_at);
        if let Link::Down { retry_at, .. } = &mut self.link {
            *retry_at = to_our_clock(*retry_at);
        }
        let mut kept: BTreeMap<_, _> = sessions(before).map(|it| (it.row.identity(), it)).collect();
        for identity in &self.removed {
            kept.remove(identity.as_str());
        }
        kept.extend(self.changed.iter().map(|it| (it.row.identity(), it)));
        let all = kept.into_values().cloned().collect();
        Report::new(self.source, self.link, to_our_clock(self.read_at), self.ts, all, self.warnings)
    }
}

fn sessions(report: Option<&Report>) -> impl Iterator<Item = &Session> {
    report.into_iter().flat_map(|report| &report.projection.sessions)
}
