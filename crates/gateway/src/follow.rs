//! Subscribes to each session that may be running.
//!
//! A run that came from a channel such as Telegram sends its output only to that session's own subscribers. Without
//! this it would look silent, and on 2026.6.6, which also lists it with `hasActiveRun: false`, Stale.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use runvitals_status::Row;
use serde_json::{Value, json};

pub(crate) const SUBSCRIBE: &str = "sessions.messages.subscribe";
const UNSUBSCRIBE: &str = "sessions.messages.unsubscribe";
/// The newest are followed. A gateway does not run this many at once, so the rest are old orphans.
const MOST_FOLLOWED: usize = 200;

#[derive(Default)]
pub(crate) struct Follow {
    wanted: BTreeSet<Target>,
    followed: BTreeSet<Target>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Target {
    key: String,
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

    /// The keys that we want and have not yet asked for.
    pub fn queued(&self) -> impl Iterator<Item = &str> {
        self.wanted.difference(&self.followed).map(|target| &*target.key)
    }

    /// The method and parameters of the next call. A refusal is not retried: the verdict stays only probable.
    pub fn next_call(&mut self) -> Option<(&'static str, Value)> {
        if let Some(target) = self.wanted.difference(&self.followed).next().cloned() {
            self.followed.insert(target.clone());
            return Some((SUBSCRIBE, target.params()));
        }
        let target = self.followed.difference(&self.wanted).next()?.clone();
        self.followed.remove(&target);
        Some((UNSUBSCRIBE, target.params()))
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
