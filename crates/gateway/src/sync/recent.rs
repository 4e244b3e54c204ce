//! How far down the list of recent rows to read.
//!
//! `activeMinutes` counts in whole minutes, and a busy gateway changes a thousand rows in one. But the newest come
//! first, so a scan can stop when it has what it came for. The changes that we were told of say how far down that is.

use std::collections::{BTreeMap, BTreeSet};

use runvitals_formats::listing::Listing;
use runvitals_status::time::{MINUTE, Millis, SECOND};

/// A row can be stored a while after the time that it is given.
const STORED_WITHIN: Millis = 30 * SECOND;
/// What a poll allows for that where changes are numbered. There a late row's event cannot be lost unnoticed.
const STORED_WITHIN_IF_NUMBERED: Millis = 5 * SECOND;
/// For the rows that change while we ask.
const SPARE_ROWS: usize = 4;
const SMALLEST_LATER_PAGE: usize = 40;
const MOST_UNEXPLAINED: usize = 100;
const MOST_KEYS: usize = 2000;

/// What one scan of the recent rows is after. It reads on until it has that, or the recent rows end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct RecentQuery {
    /// The local time of the last poll.
    pub polled_at: Millis,
    pub keys: BTreeSet<String>,
    /// For a poll: it is also after every row updated since this local time.
    back_to: Option<Millis>,
    /// How many rows we know to have changed in the time that it covers.
    known_rows: usize,
    /// How many it will probably have to read.
    likely_rows: usize,
}

impl RecentQuery {
    pub fn is_poll(&self) -> bool {
        self.back_to.is_some()
    }

    /// The most rows that are worth asking for. A poll takes a whole page, which on most gateways is all recent rows.
    pub fn first_page(&self) -> usize {
        if self.is_poll() { usize::MAX } else { self.likely_rows }
    }

    /// The same, when `read` rows were not enough. Past the estimate pages grow fast, since each call has its cost.
    pub fn page_after(&self, read: usize) -> usize {
        SMALLEST_LATER_PAGE + if self.expects_more_than(read) { self.likely_rows - read } else { 8 * read }
    }

    pub fn expects_more_than(&self, rows: usize) -> bool {
        rows < self.likely_rows
    }

    /// Whether the page, which came at `now`, goes back as far as a poll must.
    pub fn is_covered_by(&self, page: &Listing, now: Millis) -> bool {
        let oldest_age = page.ts.zip(page.rows.last().and_then(|row| row.updated_at)).map(|(ts, at)| ts - at);
        self.back_to.is_none_or(|back_to| oldest_age.is_some_and(|age| age > now - back_to))
    }
}

#[derive(Default)]
pub(super) struct RecentChanges {
    /// Whether the gateway gives `sessions.changed` a `seq`.
    pub are_numbered: bool,
    changed_at: BTreeMap<String, Millis>,
    /// How many rows lately stood above those that we were after, with no event to explain them: pinned rows, and
    /// those that changed while the call waited its turn.
    unexplained: usize,
}

impl RecentChanges {
    pub fn record(&mut self, key: &str, now: Millis) {
        if self.changed_at.len() < MOST_KEYS || self.changed_at.contains_key(key) {
            self.changed_at.insert(key.to_owned(), now);
        }
    }

    pub fn query(&mut self, keys: BTreeSet<String>, polled_at: Millis, is_poll: bool) -> RecentQuery {
        self.changed_at.retain(|_, at| *at >= polled_at - STORED_WITHIN);
        let margin = if self.are_numbered { STORED_WITHIN_IF_NUMBERED } else { STORED_WITHIN };
        let back_to = is_poll.then_some(polled_at - margin);
        let from = keys.iter().filter_map(|key| self.changed_at.get(key).copied()).chain(back_to).min();
        let changed = self.changed_at.values().filter(|&&at| from.is_some_and(|from| at >= from));
        let known_rows = changed.count().max(keys.len());
        // Generous, since a second call costs the gateway more than a few rows do.
        let likely_rows = known_rows + known_rows / 16 + SPARE_ROWS + 2 * self.unexplained;
        RecentQuery { polled_at, keys, back_to, known_rows, likely_rows }
    }

    /// `depth` is how many rows down the scan found the last of its keys.
    pub fn learn(&mut self, query: &RecentQuery, depth: usize) {
        let unexplained = depth.saturating_sub(query.known_rows).min(MOST_UNEXPLAINED);
        self.unexplained = unexplained.max(self.unexplained * 3 / 4);
    }
}

/// The `activeMinutes` that lists every row stored since a local time.
pub(super) fn minutes_since(since: Millis, now: Millis) -> Millis {
    (now - since + STORED_WITHIN) / MINUTE + 1
}
