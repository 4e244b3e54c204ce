//! Finds cached sessions without going through them all. Sessions are known here by their identity.

use std::collections::BTreeSet;

use runvitals_status::session::Row;

use super::cached::CachedSession;

#[derive(Default)]
pub(super) struct CacheIndex {
    /// Only those whose identity is not their key, such as each agent's `global`.
    pub by_key: Pairs,
    /// Those with a live sub-agent, whose verdict depends on their children's rows.
    pub by_child: Pairs,
    pub may_be_blocked: BTreeSet<String>,
    pub awaiting_blocked_record: BTreeSet<String>,
}

#[derive(Default)]
pub(super) struct Pairs(BTreeSet<(String, String)>);

impl CacheIndex {
    pub fn set_row(&mut self, id: &str, row: &Row, is_present: bool) {
        if id != row.key {
            self.by_key.set(&row.key, id, is_present);
        }
        for child in row.child_sessions.iter().flatten().filter(|_| row.has_live_subagent()) {
            self.by_child.set(child, id, is_present);
        }
    }

    pub fn set_checks(&mut self, id: &str, session: Option<&CachedSession>) {
        let set = |ids: &mut BTreeSet<String>, holds: fn(&CachedSession) -> bool| {
            if session.is_some_and(holds) { ids.insert(id.to_owned()) } else { ids.remove(id) }
        };
        set(&mut self.may_be_blocked, CachedSession::may_be_blocked);
        set(&mut self.awaiting_blocked_record, CachedSession::awaits_blocked_record);
    }
}

impl Pairs {
    pub fn get<'a>(&'a self, key: &'a str) -> impl Iterator<Item = &'a str> {
        let from_key = self.0.range((key.to_owned(), String::new())..);
        from_key.take_while(move |(first, _)| first == key).map(|(_, id)| &**id)
    }

    fn set(&mut self, key: &str, id: &str, is_present: bool) {
        let pair = (key.to_owned(), id.to_owned());
        _ = if is_present { self.0.insert(pair) } else { self.0.remove(&pair) };
    }
}
