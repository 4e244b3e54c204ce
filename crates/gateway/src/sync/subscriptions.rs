//! Subscribes to each session that may be running, in turns if there are too many.
//!
//! A run that came from a channel such as Telegram sends its output only to that session's own subscribers. Without
//! this it would look silent, and on 2026.6.6, which also lists it with `hasActiveRun: false`, Stale.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound::{Excluded, Unbounded};

use runvitals_status::session::Row;
use runvitals_status::time::{MINUTE, Millis};
use serde_json::{Value, json};

use crate::connection::calls::{CallKind, Calls};
use crate::sessions::cache::SessionCache;
use crate::sessions::cached::{LISTEN_FOR, Subscription};

pub(super) const SUBSCRIBE: &str = "sessions.messages.subscribe";
const UNSUBSCRIBE: &str = "sessions.messages.unsubscribe";
const MOST_ACTIVE: usize = 200;
/// This many of the newest keep their subscription. The others take turns in the places that are left.
const ALWAYS_ACTIVE: usize = 100;
/// While no verdict waits for one.
const LONG_TURN: Millis = MINUTE;

/// Sessions are known here by their identity.
#[derive(Default)]
pub(super) struct Subscriptions {
    /// Each with its row's time.
    wanted: BTreeMap<String, Option<Millis>>,
    newest_first: BTreeSet<(Reverse<Option<Millis>>, String)>,
    active: BTreeMap<String, ActiveSubscription>,
    /// Where the round of the others has come to.
    last_in_round: String,
    /// With the call's parameters.
    asking: Option<(String, Value)>,
    /// Kept, because every event asks for it.
    due_at: Option<Millis>,
    takes_turns: bool,
    has_timed_out: bool,
}

struct ActiveSubscription {
    params: Value,
    since: Millis,
}

impl Subscriptions {
    /// Call it when the cache has taken a row.
    pub fn accept_row(&mut self, id: &str, cache: &mut SessionCache, now: Millis) {
        self.forget(id, now);
        let Some(session) = cache.get(id) else { return };
        let row = &session.row;
        if (row.says_running() || row.has_live_run()) && !row.proves_idle() {
            self.newest_first.insert((Reverse(row.time()), id.to_owned()));
            self.wanted.insert(id.to_owned(), row.time());
            self.due_at = Some(now);
        }
        // It was deleted, and is back before we unsubscribed.
        if session.subscription == Subscription::Never && self.active.contains_key(id) {
            self.start_listening(id, cache, now);
        }
    }

    pub fn forget(&mut self, id: &str, now: Millis) {
        if let Some((id, time)) = self.wanted.remove_entry(id) {
            self.newest_first.remove(&(Reverse(time), id));
            self.due_at = Some(now);
        }
    }

    /// Call it when a verdict waits for a turn.
    pub fn hurry(&mut self, now: Millis) {
        self.due_at = Some(now);
    }

    pub fn has_timed_out(&self) -> bool {
        self.has_timed_out
    }

    pub fn deadline(&self, calls: &Calls) -> Option<Millis> {
        self.due_at.filter(|_| !calls.is_busy(CallKind::SessionSubscription))
    }

    /// The `unheard` go first, and turns are short until they have had theirs.
    pub fn advance(
        &mut self,
        calls: &mut Calls,
        cache: &mut SessionCache,
        unheard: &BTreeSet<String>,
        now: Millis,
        gateway_now: Millis,
    ) {
        if self.deadline(calls).is_none_or(|due_at| due_at > now) {
            return;
        }
        let next = self.next_to_join(unheard).map(|(id, is_urgent)| (id.clone(), is_urgent));
        if let Some((id, is_urgent)) = next.as_ref().filter(|_| self.active.len() < MOST_ACTIVE)
            && let Some(session) = cache.get(id)
        {
            if !is_urgent {
                self.last_in_round.clone_from(id);
            }
            self.asking = Some((id.clone(), params(&session.row)));
            return calls.send(CallKind::SessionSubscription, SUBSCRIBE, params(&session.row), now);
        }
        let unwanted = self.active.keys().find(|id| !self.wanted.contains_key(*id)).map(|id| (now, id));
        let turn = next.map(|(_, is_urgent)| if is_urgent { LISTEN_FOR } else { LONG_TURN });
        let leaving = unwanted.or_else(|| self.next_to_leave(turn?)).map(|(at, id)| (at, id.clone()));
        self.due_at = leaving.as_ref().map(|&(at, _)| at);
        let due = leaving.filter(|&(at, _)| at <= now);
        if let Some((id, active)) = due.and_then(|(_, id)| self.active.remove_entry(&id)) {
            let had_its_turn = self.wanted.contains_key(&id);
            self.takes_turns |= had_its_turn;
            let subscription =
                if had_its_turn { Subscription::Ended(gateway_now) } else { Subscription::Never };
            cache.update(&id, |session| session.subscription = subscription);
            calls.send(CallKind::SessionSubscription, UNSUBSCRIBE, active.params, now);
        }
    }

    /// A call that times out is made again. A refusal is an answer: the verdict stays only probable.
    pub fn accept(&mut self, is_answered: bool, cache: &mut SessionCache, now: Millis) {
        self.has_timed_out = !is_answered;
        if let Some((id, params)) = self.asking.take().filter(|_| is_answered) {
            self.start_listening(&id, cache, now);
            self.active.insert(id, ActiveSubscription { params, since: now });
        }
    }

    fn start_listening(&self, id: &str, cache: &mut SessionCache, now: Millis) {
        cache.update(id, |session| {
            session.subscription = Subscription::Active { had_to_wait: self.takes_turns };
            session.listen_until = Some(now + LISTEN_FOR);
        });
    }

    /// With whether it is worth cutting another's turn short.
    fn next_to_join<'a>(&'a self, unheard: &'a BTreeSet<String>) -> Option<(&'a String, bool)> {
        let lacks = |id: &&String| self.wanted.contains_key(*id) && !self.active.contains_key(*id);
        let urgent = self.always_active().chain(unheard).find(lacks);
        let ahead = self.wanted.range::<String, _>((Excluded(&self.last_in_round), Unbounded));
        let in_round = || ahead.chain(&self.wanted).map(|(id, _)| id).find(lacks);
        urgent.map(|id| (id, true)).or_else(|| in_round().map(|id| (id, false)))
    }

    /// With the end of its turn.
    fn next_to_leave(&self, turn: Millis) -> Option<(Millis, &String)> {
        let staying: BTreeSet<_> = self.always_active().collect();
        self.active.iter().filter(|(id, _)| !staying.contains(id)).map(|(id, it)| (it.since + turn, id)).min()
    }

    fn always_active(&self) -> impl Iterator<Item = &String> {
        self.newest_first.iter().take(ALWAYS_ACTIVE).map(|(_, id)| id)
    }
}

fn params(row: &Row) -> Value {
    match &row.agent_id {
        Some(agent_id) => json!({"key": row.key, "agentId": agent_id}),
        None => json!({"key": row.key}),
    }
}
