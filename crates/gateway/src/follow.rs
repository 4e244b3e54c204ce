//! Subscribes to each session that may be running.
//!
//! A run that came from a channel such as Telegram sends its output only to that session's own subscribers. Without
//! this it would look silent, and on 2026.6.6, which also lists it with `hasActiveRun: false`, Stale.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::BTreeSet;

use runvitals_status::{Row, identity};
use serde_json::{Value, json};

pub(crate) const SUBSCRIBE: &str = "sessions.messages.subscribe";
const UNSUBSCRIBE: &str = "sessions.messages.unsubscribe";
/// The newest are followed. A gateway does not run this many at once, so the rest are old orphans.
const MOST_FOLLOWED: usize = 200;

#[derive(Default)]
pub(crate) struct Follow {
    wanted: BTreeSet<Target>,
    followed: BTreeSet<Target>,
    asking: Option<Target>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Target {
    pub key: String,
    agent_id: Option<String>,
}

impl Follow {
    pub fn choose_from<'a>(&mut self, rows: impl Iterator<Item = &'a Row>) {
        let may_be_running = |row: &&Row| (row.says_running() || row.has_live_run()) && !row.proves_idle();
        let mut rows: Vec<_> = rows.filter(may_be_running).collect();
        rows.sort_unstable_by_key(|row| Reverse(row.time()));
        let target = |row: &Row| Target { key: row.key.clone(), agent_id: row.agent_id.clone() };
        self.wanted = rows.into_iter().take(MOST_FOLLOWED).map(target).collect();
    }

    /// Those that we want, and that the gateway has not answered for.
    pub fn unheard(&self) -> impl Iterator<Item = &Target> {
        self.wanted.difference(&self.followed)
    }

    /// A call that times out is made again. A refusal is an answer: the verdict stays only probable.
    pub fn accept_answer(&mut self) {
        self.followed.extend(self.asking.take());
    }

    /// The method and parameters of the next call.
    pub fn next_call(&mut self) -> Option<(&'static str, Value)> {
        let next = self.unheard().next().cloned();
        self.asking.clone_from(&next);
        if let Some(target) = next {
            return Some((SUBSCRIBE, target.params()));
        }
        let target = self.followed.difference(&self.wanted).next()?.clone();
        self.followed.remove(&target);
        Some((UNSUBSCRIBE, target.params()))
    }
}

impl Target {
    pub fn identity(&self) -> Cow<'_, str> {
        identity(&self.key, self.agent_id.as_deref())
    }

    fn params(self) -> Value {
        match self.agent_id {
            Some(agent_id) => json!({"key": self.key, "agentId": agent_id}),
            None => json!({"key": self.key}),
        }
    }
}
