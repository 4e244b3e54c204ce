//! Subscribes to each session that may be running.
//!
//! A run that came from a channel such as Telegram sends its output only to that session's own subscribers. Without
//! this it would look silent, and on 2026.6.6, which also lists it with `hasActiveRun: false`, Stale.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound::{Excluded, Unbounded};

use runvitals_status::{MINUTE, Millis, Row};
use serde_json::{Value, json};

use crate::tracked::LISTEN_FOR;

pub(crate) const SUBSCRIBE: &str = "sessions.messages.subscribe";
const UNSUBSCRIBE: &str = "sessions.messages.unsubscribe";
const MOST_FOLLOWED: usize = 200;
/// This many of the newest are followed all the time. The others take turns in the places that are left.
const ALWAYS_FOLLOWED: usize = 100;
/// While no verdict waits for one.
const LONG_TURN: Millis = MINUTE;

/// Sessions are known here by their identity.
#[derive(Default)]
pub(crate) struct Follow {
    wanted: BTreeMap<String, Wanted>,
    newest_first: BTreeSet<(Reverse<Option<Millis>>, String)>,
    followed: BTreeMap<String, Followed>,
    /// Those whose verdict waits for their turn, the next one last.
    held: Vec<String>,
    /// Where the round of the others has come to.
    last_in_round: String,
    asking: Option<(String, Target)>,
    /// Kept, because every event asks for it.
    due_at: Option<Millis>,
    takes_turns: bool,
    has_timed_out: bool,
}

#[derive(Clone)]
struct Target {
    key: String,
    agent_id: Option<String>,
}

struct Wanted {
    target: Target,
    time: Option<Millis>,
    /// The gateway's clock at the end of its last turn.
    heard_until: Option<Millis>,
}

struct Followed {
    target: Target,
    since: Millis,
    had_to_wait: bool,
}

impl Follow {
    pub fn accept_row(&mut self, row: &Row, now: Millis) {
        let id = row.identity();
        let heard_until = self.forget(&id, now);
        if (row.says_running() || row.has_live_run()) && !row.proves_idle() {
            let target = Target { key: row.key.clone(), agent_id: row.agent_id.clone() };
            self.newest_first.insert((Reverse(row.time()), id.to_string()));
            self.wanted.insert(id.into_owned(), Wanted { target, time: row.time(), heard_until });
            self.due_at = Some(now);
        }
    }

    /// Returns the end of its last turn, if it had one.
    pub fn forget(&mut self, id: &str, now: Millis) -> Option<Millis> {
        let (id, wanted) = self.wanted.remove_entry(id)?;
        self.newest_first.remove(&(Reverse(wanted.time), id));
        self.due_at = Some(now);
        wanted.heard_until
    }

    /// These go first, in this order, and turns are short until they have had theirs.
    pub fn hurry(&mut self, mut held: Vec<String>, now: Millis) {
        held.reverse();
        self.due_at = if held.is_empty() { self.due_at } else { Some(now) };
        self.held = held;
    }

    /// Whether we get its events, or did at the gateway time `ts` or later.
    pub fn has_listened_since(&self, id: &str, ts: Millis) -> bool {
        self.followed.contains_key(id) || self.wanted.get(id).is_some_and(|it| it.heard_until >= Some(ts))
    }

    pub fn had_to_wait(&self, id: &str) -> bool {
        self.followed.get(id).is_some_and(|followed| followed.had_to_wait)
    }

    pub fn has_timed_out(&self) -> bool {
        self.has_timed_out
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.due_at
    }

    /// Returns the session that we now follow. A call that times out is made again. A refusal is an answer: the
    /// verdict stays only probable.
    pub fn accept_answer(&mut self, is_answered: bool, now: Millis) -> Option<String> {
        self.has_timed_out = !is_answered;
        let (id, target) = self.asking.take().filter(|_| is_answered)?;
        self.followed.insert(id.clone(), Followed { target, since: now, had_to_wait: self.takes_turns });
        Some(id)
    }

    /// The method and parameters of the next call.
    pub fn next_call(&mut self, now: Millis, gateway_now: Millis) -> Option<(&'static str, Value)> {
        self.due_at.filter(|&due_at| due_at <= now)?;
        while self.held.last().is_some_and(|id| !self.lacks(id)) {
            self.held.pop();
        }
        let next = self.next_to_follow().map(|(id, is_urgent)| (id.clone(), is_urgent));
        if let Some((id, is_urgent)) = next.as_ref().filter(|_| self.followed.len() < MOST_FOLLOWED) {
            let target = self.wanted.get(id)?.target.clone();
            if !is_urgent {
                self.last_in_round.clone_from(id);
            }
            self.asking = Some((id.clone(), target.clone()));
            return Some((SUBSCRIBE, target.params()));
        }
        let unwanted = self.followed.keys().find(|id| !self.wanted.contains_key(*id)).map(|id| (now, id));
        let turn = next.map(|(_, is_urgent)| if is_urgent { LISTEN_FOR } else { LONG_TURN });
        let leaving = unwanted.or_else(|| self.next_to_leave(turn?)).map(|(at, id)| (at, id.clone()));
        self.due_at = leaving.as_ref().map(|&(at, _)| at);
        let (_, id) = leaving.filter(|&(at, _)| at <= now)?;
        if let Some(wanted) = self.wanted.get_mut(&id) {
            (wanted.heard_until, self.takes_turns) = (Some(gateway_now), true);
        }
        self.followed.remove(&id).map(|followed| (UNSUBSCRIBE, followed.target.params()))
    }

    /// With whether it is worth cutting another's turn short.
    fn next_to_follow(&self) -> Option<(&String, bool)> {
        let urgent = self.always_followed().chain(self.held.last()).find(|id| self.lacks(id));
        let ahead = self.wanted.range::<String, _>((Excluded(&self.last_in_round), Unbounded));
        let in_round = || ahead.chain(&self.wanted).map(|(id, _)| id).find(|id| self.lacks(id));
        urgent.map(|id| (id, true)).or_else(|| in_round().map(|id| (id, false)))
    }

    /// With the end of its turn.
    fn next_to_leave(&self, turn: Millis) -> Option<(Millis, &String)> {
        let staying: BTreeSet<_> = self.always_followed().collect();
        self.followed
            .iter()
            .filter(|(id, _)| !staying.contains(id))
            .map(|(id, it)| (it.since + turn, id))
            .min()
    }

    fn always_followed(&self) -> impl Iterator<Item = &String> {
        self.newest_first.iter().take(ALWAYS_FOLLOWED).map(|(_, id)| id)
    }

    fn lacks(&self, id: &str) -> bool {
        self.wanted.contains_key(id) && !self.followed.contains_key(id)
    }
}

impl Target {
    fn params(self) -> Value {
        match self.agent_id {
            Some(agent_id) => json!({"key": self.key, "agentId": agent_id}),
            None => json!({"key": self.key}),
        }
    }
}
