//! Chooses what to list next, and when, so that the gateway does as little as will keep us right.

use std::collections::BTreeMap;

use runvitals_status::time::{MINUTE, Millis, SECOND};

use super::recent::RecentChanges;
use super::scan::{GLOBAL, ListScan, ListScope};

/// Lets a burst of events become one call.
const DEBOUNCE: Millis = 250;
/// 2026.6.6 announces a change before it has stored it, so each changed row is read a second time.
const SECOND_LOOK: Millis = 2500;
/// Beyond this many, second looks wait for each other: to reach one, a call must read every newer row.
const FEW_SECOND_LOOKS: usize = 10;
/// 2026.6.6 can drop `sessions.changed` without a trace.
const POLL_EVERY: Millis = 15 * SECOND;
const FULL_EVERY: Millis = 5 * MINUTE;
const SHORTEST_REST: Millis = 300;
const LONGEST_REST: Millis = 10 * SECOND;
/// Beyond this many changed keys, one call for the recent rows is cheaper than a search for each.
const MOST_SEARCHES_OVER_RECENT: usize = 2;
const MOST_SEARCHES_OVER_FULL: usize = 20;
/// A search reads every row, so while only this many are recent it is cheaper to ask for those.
const FEW_RECENT: usize = 2;
/// Beyond this many changed keys we stop keeping them, and list everything.
const MOST_KEYS: usize = 2000;
const BEHIND_AFTER: Millis = 45 * SECOND;

#[derive(Clone, Copy)]
struct WantedRow {
    due_at: Millis,
    may_be_recent: bool,
}

pub(super) struct ListSchedule {
    pub recent: RecentChanges,
    wanted: BTreeMap<String, WantedRow>,
    second_looks: BTreeMap<String, Millis>,
    second_looks_allowed_at: Millis,
    /// The keys that the scan under way should bring.
    expected: BTreeMap<String, WantedRow>,
    /// When the first of the keys that were too many to keep was due. A full listing will bring them.
    dropped_at: Option<Millis>,
    /// The same, for those that the full listing under way should bring.
    expected_dropped_at: Option<Millis>,
    count_at: Option<Millis>,
    /// The earliest of all the above. Kept, because every event asks for it.
    due_at: Millis,
    polled_at: Millis,
    /// When we last began to read recent rows, for a poll or for changes.
    read_recent_at: Millis,
    has_just_read_recent: bool,
    has_few_recent: bool,
    full_at: Millis,
    full_allowed_at: Millis,
    torn_scans: u32,
    rest_until: Millis,
}

impl ListSchedule {
    pub fn new(now: Millis) -> Self {
        Self {
            recent: RecentChanges::default(),
            wanted: BTreeMap::new(),
            second_looks: BTreeMap::new(),
            second_looks_allowed_at: now,
            expected: BTreeMap::new(),
            dropped_at: None,
            expected_dropped_at: None,
            count_at: None,
            due_at: Millis::MAX,
            polled_at: now,
            read_recent_at: now,
            has_just_read_recent: false,
            has_few_recent: false,
            full_at: now,
            full_allowed_at: now,
            torn_scans: 0,
            rest_until: now,
        }
    }

    pub fn row_changed(&mut self, key: &str, now: Millis) {
        if self.wanted.len().max(self.second_looks.len()) >= MOST_KEYS {
            return self.drop_key(now);
        }
        self.recent.record(key, now);
        self.want(key.to_owned(), WantedRow { due_at: now + DEBOUNCE, may_be_recent: true });
        self.second_looks.insert(key.to_owned(), now + SECOND_LOOK);
    }

    /// For a row whose verdict would change by time alone.
    pub fn recheck(&mut self, key: &str, now: Millis) {
        if self.wanted.len() >= MOST_KEYS {
            return self.drop_key(now);
        }
        self.want(key.to_owned(), WantedRow { due_at: now, may_be_recent: false });
    }

    /// Waits for the named changes that came with it, which usually explain it.
    pub fn something_changed(&mut self, now: Millis) {
        self.due_at = self.due_at.min(*self.count_at.get_or_insert(now + SECOND_LOOK));
    }

    /// We may have missed anything.
    pub fn resync(&mut self) {
        self.full_at = self.full_at.min(self.full_allowed_at);
    }

    pub fn is_behind(&self, now: Millis) -> bool {
        let kept = self.wanted.values().chain(self.expected.values()).map(|wanted| wanted.due_at);
        kept.chain(self.dropped_at).chain(self.expected_dropped_at).any(|due_at| due_at + BEHIND_AFTER < now)
    }

    pub fn awaits(&self, key: &str) -> bool {
        self.wanted.contains_key(key) || self.expected.contains_key(key)
    }

    pub fn deadline(&self) -> Millis {
        self.due_at.min(self.full_at).min(self.polled_at + POLL_EVERY).max(self.rest_until)
    }

    pub fn next_scan(&mut self, now: Millis) -> Option<ListScan> {
        if now < self.deadline() {
            return None;
        }
        self.want_second_looks(now);
        let scope = self.choose(now);
        match &scope {
            ListScope::All => {
                self.expected = std::mem::take(&mut self.wanted);
                self.expected_dropped_at = self.dropped_at.take();
                (self.count_at, self.read_recent_at, self.full_at) = (None, now, Millis::MAX);
            }
            ListScope::Recent(_) => {
                self.expected = std::mem::take(&mut self.wanted);
                self.read_recent_at = now;
            }
            ListScope::Key(key) => self.expected.extend(self.wanted.remove_entry(key)),
            ListScope::Count => self.count_at = None,
        }
        let second_looks = self.second_looks.values().map(|&at| at.max(self.second_looks_allowed_at));
        let keys = self.wanted.values().map(|it| it.due_at).chain(second_looks);
        self.due_at = keys.chain(self.count_at).min().unwrap_or(Millis::MAX);
        self.has_just_read_recent = matches!(scope, ListScope::Recent(_));
        Some(ListScan::new(scope, now))
    }

    pub fn finished(&mut self, scan: &ListScan, now: Millis) {
        let took = now - scan.began_at;
        self.rest_until = now + (3 * took).clamp(SHORTEST_REST, LONGEST_REST);
        let mut missed = std::mem::take(&mut self.expected);
        // The `global` among the recent rows may be another agent's.
        let is_recent = matches!(scan.scope, ListScope::Recent(_));
        missed.retain(|key, _| !scan.saw_key(key) || (is_recent && key == GLOBAL));
        if scan.shows_every_change() {
            self.polled_at = scan.began_at;
        }
        match &scan.scope {
            ListScope::All => {
                self.expected_dropped_at = None;
                let is_resync_wanted = self.full_at != Millis::MAX || !scan.is_whole();
                self.torn_scans = if scan.is_whole() { 0 } else { (self.torn_scans + 1).min(6) };
                self.full_allowed_at = now + ((5 * SECOND) << self.torn_scans).max(10 * took).min(FULL_EVERY);
                self.full_at = if is_resync_wanted { self.full_allowed_at } else { now + FULL_EVERY };
            }
            ListScope::Recent(query) => {
                self.has_few_recent = scan.found() <= FEW_RECENT;
                self.recent.learn(query, scan.depth);
                for (key, wanted) in missed {
                    // It stops early only with all its keys, but a change that was not yet due is none of them.
                    let may_be_recent = wanted.may_be_recent && scan.has_stopped_early && key != GLOBAL;
                    self.want(key, WantedRow { may_be_recent, ..wanted });
                }
            }
            ListScope::Key(_) if !missed.is_empty() && !scan.is_whole() => self.resync(),
            ListScope::Key(_) | ListScope::Count => {}
        }
    }

    fn choose(&mut self, now: Millis) -> ListScope {
        let maybe_recent = self.wanted.values().filter(|wanted| wanted.may_be_recent).count();
        let too_many_old = self.wanted.len() - maybe_recent > MOST_SEARCHES_OVER_FULL;
        let oldest = self.wanted.iter().min_by_key(|(_, wanted)| wanted.due_at);
        let is_overdue = |wanted: &WantedRow| !wanted.may_be_recent && wanted.due_at <= self.read_recent_at;
        let overdue = self.wanted.iter().filter(|(_, it)| is_overdue(it)).min_by_key(|(_, it)| it.due_at);
        let is_count_due = self.count_at.is_some_and(|at| at <= now);
        // On a slow gateway a poll is always due, and must leave every other turn to the rest.
        let must_yield = self.has_just_read_recent && (overdue.is_some() || is_count_due);
        let is_search_cheaper = maybe_recent <= MOST_SEARCHES_OVER_RECENT && !self.has_few_recent;
        if self.full_at <= now || (too_many_old && self.full_allowed_at <= now) {
            ListScope::All
        } else if self.polled_at + POLL_EVERY <= now && !must_yield {
            self.recent_scope(true, now)
        } else if is_count_due {
            ListScope::Count
        } else {
            // An old row gets its turn even while new changes keep coming.
            let searched = if must_yield { overdue } else { oldest };
            match searched {
                Some((key, wanted)) if is_overdue(wanted) || maybe_recent == 0 || is_search_cheaper => {
                    ListScope::Key(key.clone())
                }
                _ => self.recent_scope(false, now),
            }
        }
    }

    fn recent_scope(&mut self, is_poll: bool, now: Millis) -> ListScope {
        let due = self.wanted.iter().filter(|(_, wanted)| wanted.may_be_recent && wanted.due_at <= now);
        let keys = due.map(|(key, _)| key.clone()).collect();
        ListScope::Recent(self.recent.query(keys, self.polled_at, is_poll))
    }

    fn want_second_looks(&mut self, now: Millis) {
        if now < self.second_looks_allowed_at {
            return;
        }
        let due: Vec<_> = self.second_looks.extract_if(.., |_, due_at| *due_at <= now).collect();
        if !due.is_empty() && self.second_looks.len() > FEW_SECOND_LOOKS {
            self.second_looks_allowed_at = now + SECOND_LOOK;
        }
        for (key, due_at) in due {
            self.want(key, WantedRow { due_at, may_be_recent: true });
        }
    }

    fn drop_key(&mut self, now: Millis) {
        self.dropped_at.get_or_insert(now);
        self.resync();
    }

    fn want(&mut self, key: String, wanted: WantedRow) {
        self.due_at = self.due_at.min(wanted.due_at);
        let kept = self.wanted.entry(key).or_insert(wanted);
        kept.due_at = kept.due_at.min(wanted.due_at);
    }
}
