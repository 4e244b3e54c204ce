//! Run events that the driver relays. Some also come by the socket, and one tool call must not count as two.

use std::collections::BTreeMap;

use runvitals_status::time::Millis;

/// At least this many of the latest runs are remembered, and at most twice as many.
const RUNS_KEPT: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Route {
    Socket,
    Relay,
}

/// An event's time and number. The number alone starts over when a run id is used again.
type Position = (Millis, u64);

#[derive(Default)]
pub(super) struct RunEventLog {
    newer: BTreeMap<String, HeardRun>,
    older: BTreeMap<String, HeardRun>,
}

#[derive(Default)]
pub(super) struct HeardRun {
    session_key: Option<String>,
    /// How far each route has come. By stream, since a route may carry only some of them.
    reached: BTreeMap<String, [Option<Position>; 2]>,
}

impl RunEventLog {
    pub fn run(&mut self, id: &str) -> &mut HeardRun {
        if self.newer.len() >= RUNS_KEPT {
            self.older = std::mem::take(&mut self.newer);
        }
        self.newer.entry(id.to_owned()).or_insert_with(|| self.older.remove(id).unwrap_or_default())
    }
}

impl HeardRun {
    /// Of a hidden run's events, only those of its lifecycle name the session.
    pub fn session_key(&mut self, named: Option<String>) -> Option<String> {
        self.session_key = named.or(self.session_key.take());
        self.session_key.clone()
    }

    /// Notes an event, and returns whether the other route has already brought it or a later one.
    pub fn is_repeat(&mut self, route: Route, stream: Option<&str>, position: Option<Position>) -> bool {
        let [socket, relay] = self.reached.entry(stream.unwrap_or_default().to_owned()).or_default();
        let (own, other) = if route == Route::Socket { (socket, relay) } else { (relay, socket) };
        *own = position.max(*own);
        position.is_some() && position <= *other
    }
}
