//! The wake grace as an outside reader can apply it, and what the host will do if nothing else happens.

use super::{Inbound, Limit, State, SweepEvent, TICK, Terms};
use crate::session::{Forecast, HostVerdict};
use crate::time::{Millis, expiry, within};

const AS_USUAL: Terms = Terms { has_grace: true, wake_succeeds: true };

impl Forecast {
    /// When the host should have acted, if it has let two ticks go by since.
    pub fn overdue_since(&self, now: Millis) -> Option<Millis> {
        self.stop_at.or(self.wake_at).filter(|&at| !within(Some(at), 2 * TICK, now))
    }
}

impl State {
    /// The limit that the host will stop the container for at its next tick.
    pub(super) fn broken_limit(&self, now: Millis) -> Option<Limit> {
        self.limits().find(|limit| self.enforced_at(limit) <= now)
    }

    /// Whether the container has just been woken over a claim that is not its own.
    pub(super) fn is_starting(&self, now: Millis) -> bool {
        let woken = self.woken_at();
        let has_inherited = self.claims().any(|claim| claim.claimed_at.is_some() && claim.claimed_at < woken);
        // A message to a busy container moves the stand-in too, so a heartbeat speaks against a wake.
        has_inherited
            && within(woken, TICK, now)
            && (self.own_heartbeat().is_none() || self.decide(now).is_some())
    }

    /// The stand-in for the wake excuses an older claim for one tick. It never excuses silence.
    pub(super) fn enforced_at(&self, limit: &Limit) -> Millis {
        let is_excused = |&woken: &Millis| {
            self.started_at.is_none() && limit.verdict == HostVerdict::ClaimStuck && limit.since < woken
        };
        limit.passes_at().max(self.woken_by.filter(is_excused).map_or(0, |woken| expiry(woken, TICK)))
    }

    /// When a container that holds a claim stopped is not recorded, but it cannot have outlasted its limits.
    fn needs_container_since(&self, now: Millis) -> Option<Millis> {
        let due_since =
            self.messages.iter().filter(|it| it.is_due(now)).filter_map(Inbound::waits_since).min();
        let stopped_by = self.limits().filter(|_| self.has_claim()).map(|limit| limit.passes_at()).min();
        due_since.max(stopped_by)
    }

    /// Runs the next tick that would do anything, on a copy.
    pub(super) fn forecast(&self, now: Millis) -> Option<Forecast> {
        let mut forecast = Forecast::default();
        // An idle container is retired in the same way, which is no news.
        if self.container_runs && self.has_claim() {
            forecast.stop_at = self.limits().map(|limit| self.enforced_at(&limit)).min();
        }
        for event in self.clone().sweep(AS_USUAL, forecast.stop_at.unwrap_or(now).max(now)) {
            match event {
                SweepEvent::Wake => {
                    (forecast.wakes, forecast.wake_at) = (true, self.needs_container_since(now))
                }
                SweepEvent::Retry { number, .. } => forecast.retry = forecast.retry.max(Some(number)),
                SweepEvent::GiveUp => forecast.gives_up = true,
                SweepEvent::Kill(_) | SweepEvent::WakeFailed => {}
            }
        }
        if forecast == Forecast::default() {
            let backing_off = self.unfinished(now).filter(|it| it.tries > 0 && it.due_at() > Some(now));
            let next = backing_off.min_by_key(|message| message.not_before)?;
            (forecast.retry, forecast.retry_at) = (Some(next.tries), next.not_before);
        }
        Some(forecast)
    }
}
