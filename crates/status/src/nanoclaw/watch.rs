//! What only watching can tell about a session: when its container woke, and how often it has stopped.

use super::State;
use crate::time::Millis;

/// Remembers the last look at one session.
#[derive(Debug, Default)]
pub struct ContainerWatch {
    last: Option<Look>,
    woken_by: Option<Millis>,
    /// When the oldest unfinished message came, which tells it from the next one.
    oldest_message: Option<Millis>,
    stops: u32,
}

#[derive(Clone, Copy, Debug)]
struct Look {
    container_runs: bool,
    has_heartbeat: bool,
    last_active: Option<Millis>,
}

impl ContainerWatch {
    /// Fills in `woken_by` and `stops_seen`. NanoClaw sets `last_active` at a wake but also at every message, so only
    /// its first value for each container counts: steady messages must not extend the grace.
    pub fn see(&mut self, state: &mut State, last_active: Option<Millis>, now: Millis) {
        let look = Look {
            container_runs: state.container_runs,
            has_heartbeat: state.heartbeat_at.is_some(),
            last_active,
        };
        let last = self.last.replace(look);
        // The host deletes the heartbeat before each wake, which shows a restart that fell between two looks.
        let has_stopped = last.is_some_and(|it| {
            it.container_runs && (!look.container_runs || (it.has_heartbeat && !look.has_heartbeat))
        });
        self.woken_by = match last {
            _ if !look.container_runs => None,
            None => last_active,
            Some(last) if last.container_runs && !has_stopped => self.woken_by,
            Some(last) if last.last_active == last_active => Some(now),
            Some(_) => last_active,
        };

        if !state.unreadable {
            let oldest_message = state.unfinished(now).filter_map(|message| message.received_at).min();
            let is_same_message = oldest_message.is_some() && oldest_message == self.oldest_message;
            self.stops = if is_same_message { self.stops + u32::from(has_stopped) } else { 0 };
            self.oldest_message = oldest_message;
        }
        (state.woken_by, state.stops_seen) = (self.woken_by, self.stops);
    }
}
