//! Reads every page of one `sessions.list` query while rows move between the pages.
//!
//! The list is sorted newest first and paged by offset, so two things can hide a row:
//! - A deletion pulls later rows up past our offset. Pages overlap, and each must start with a row already seen.
//! - An update sends a row to the front, behind us. A full scan ends by reading what changed while it ran.
//!
//! Each agent can have a `global`, and a listing has only one of them. A scan that meets it goes on to ask each agent.

use std::collections::BTreeSet;

use runvitals_formats::listing::Listing;
use runvitals_status::session::Row;
use runvitals_status::source::Warning;
use runvitals_status::time::Millis;
use serde_json::{Value, json};

use super::page_size::PageSize;
use super::recent::{RecentQuery, minutes_since};
use crate::sessions::cache::SessionCache;

pub(super) const GLOBAL: &str = "global";
const OVERLAP: usize = 10;
const MAX_PAGES: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum ListScope {
    All,
    Recent(RecentQuery),
    /// `sessions.describe` would be simpler, but it omits `hasActiveRun`, which makes a healthy run look stale.
    Key(String),
    /// Only the number of rows.
    Count,
}

pub(super) struct ListScan {
    pub scope: ListScope,
    /// Whether it is the read before a command, and not one that the schedule chose.
    pub is_for_command: bool,
    pub began_at: Millis,
    /// When we last asked for its first page. A later change may have passed it by.
    pub as_of: Millis,
    pub total: Option<usize>,
    pub unreadable: Vec<Warning>,
    /// Whether it left rows unread, because it had its answer.
    pub has_stopped_early: bool,
    /// How many rows down it found the last of the recent keys that it was after.
    pub depth: usize,
    seen: BTreeSet<String>,
    /// The keys that are not also in `seen`.
    keys: BTreeSet<String>,
    /// The places of the unreadable rows that have no key.
    keyless: BTreeSet<usize>,
    size: PageSize,
    offset: usize,
    pages: usize,
    is_catching_up: bool,
    is_torn: bool,
    listed_global: Option<Row>,
    /// The agents still to be asked for their `global`, the current one last.
    agents: Vec<String>,
    global_search: Option<Box<ListScan>>,
    unlisted_globals: usize,
}

impl ListScan {
    pub fn new(scope: ListScope, now: Millis) -> Self {
        let mut size = match scope {
            ListScope::All | ListScope::Recent(_) => PageSize::for_listing(now),
            ListScope::Key(_) | ListScope::Count => PageSize::for_one_row(now),
        };
        if let ListScope::Recent(query) = &scope {
            size.rows = size.rows.min(query.first_page());
        }
        Self {
            scope,
            size,
            is_for_command: false,
            began_at: now,
            as_of: now,
            total: None,
            unreadable: vec![],
            has_stopped_early: false,
            depth: 0,
            seen: BTreeSet::new(),
            keys: BTreeSet::new(),
            keyless: BTreeSet::new(),
            offset: 0,
            pages: 0,
            is_catching_up: false,
            is_torn: false,
            listed_global: None,
            agents: vec![],
            global_search: None,
            unlisted_globals: 0,
        }
    }

    pub fn for_command(key: String, now: Millis) -> Self {
        Self { is_for_command: true, ..Self::new(ListScope::Key(key), now) }
    }

    /// Uses only parameters that both 2026.6.6 and 2026.9.6 accept: an unknown one is an error.
    pub fn params(&self, now: Millis) -> Value {
        if let Some((search, agent)) = self.global_search.as_ref().zip(self.agents.last()) {
            let mut params = search.params(now);
            params["agentId"] = json!(agent);
            return params;
        }
        let mut params = json!({"includeGlobal": true, "includeUnknown": true, "limit": self.size.rows});
        if self.offset > 0 {
            params["offset"] = json!(self.offset);
        }
        match &self.scope {
            ListScope::All if self.is_catching_up => {
                params["activeMinutes"] = json!(minutes_since(self.began_at, now))
            }
            ListScope::Recent(query) => params["activeMinutes"] = json!(minutes_since(query.polled_at, now)),
            ListScope::Key(key) => params["search"] = json!(key),
            ListScope::All | ListScope::Count => {}
        }
        params
    }

    /// Takes the page that was asked for, leaves in it the rows to keep, and returns whether the scan is over.
    pub fn accept<'a>(
        &mut self,
        page: &mut Listing,
        bytes: usize,
        agents: impl Iterator<Item = &'a str>,
        asked_at: Millis,
        now: Millis,
    ) -> bool {
        if let Some(search) = &mut self.global_search {
            let is_over = search.accept_page(page, bytes, now);
            self.is_torn |= is_over && (!search.is_whole() || search.has_unreadable_global());
            self.keep_unlisted_global(page);
            return is_over && self.ask_next_agent(now);
        }
        if self.offset == 0 {
            self.as_of = asked_at;
        }
        if let Some(row) = page.rows.iter().find(|row| row.key == GLOBAL) {
            self.listed_global = Some(row.clone());
        }
        if !self.accept_page(page, bytes, now) {
            return false;
        }
        if self.listed_global.is_some() && (self.scope == ListScope::All || self.scope == global_scope()) {
            self.agents = agents.map(str::to_owned).collect();
        }
        self.global_search = (self.agents.len() > 1).then(|| Box::new(Self::new(global_scope(), now)));
        self.global_search.is_none()
    }

    /// Call it when a page is refused. `Some`, with whether the scan is over, if that was only about one agent.
    pub fn skip_agent(&mut self, now: Millis) -> Option<bool> {
        self.global_search.as_ref()?;
        self.is_torn = true;
        Some(self.ask_next_agent(now))
    }

    pub fn unlisted_globals(&self) -> usize {
        self.unlisted_globals
    }

    /// Every key that it saw, among some identities that are no key.
    pub fn keys(&self) -> impl Iterator<Item = &String> {
        self.seen.iter().chain(&self.keys)
    }

    /// Whether it read every row that was updated since the last scan that did so.
    pub fn shows_every_change(&self) -> bool {
        match &self.scope {
            ListScope::All => true,
            ListScope::Recent(query) => query.is_poll() || !self.has_stopped_early,
            ListScope::Key(_) | ListScope::Count => false,
        }
    }

    /// Whether it would have seen every row with this key.
    pub fn covers(&self, key: &str) -> bool {
        self.is_whole()
            && (self.scope == ListScope::All || matches!(&self.scope, ListScope::Key(it) if it == key))
    }

    /// The identities of the cached sessions that it shows to be gone, or unreadable.
    pub fn gone_from(&self, cache: &SessionCache) -> Vec<String> {
        let covered: Vec<_> = match &self.scope {
            ListScope::All if self.is_whole() => cache.identities().collect(),
            ListScope::Key(key) if self.is_whole() => cache.identities_of(key).collect(),
            _ => vec![],
        };
        let unreadable = self.unreadable.iter().filter_map(Warning::row_key);
        let suspects = covered.into_iter().chain(unreadable.flat_map(|key| cache.identities_of(key)));
        suspects.filter(|id| !self.saw(id)).map(str::to_owned).collect()
    }

    /// Returns whether none is left.
    fn ask_next_agent(&mut self, now: Millis) -> bool {
        self.agents.pop();
        self.global_search = self.agents.last().map(|_| Box::new(Self::new(global_scope(), now)));
        self.global_search.is_none()
    }

    fn has_unreadable_global(&self) -> bool {
        self.unreadable.iter().any(|warning| warning.row_key() == Some(GLOBAL))
    }

    /// Before 2026.8 a row does not name its agent, and only its session id shows that it was listed already.
    fn keep_unlisted_global(&mut self, page: &mut Listing) {
        page.rows.retain_mut(|row| {
            let is_listed = |it: &Row| (&it.agent_id, &it.session_id) == (&row.agent_id, &row.session_id);
            if row.key != GLOBAL || self.listed_global.as_ref().is_some_and(is_listed) {
                return false;
            }
            row.agent_id = row.agent_id.take().or_else(|| self.agents.last().cloned());
            self.unlisted_globals += usize::from(self.seen.insert(row.identity().into_owned()));
            true
        });
    }

    fn accept_page(&mut self, page: &Listing, bytes: usize, now: Millis) -> bool {
        let joins_last_page = page.rows.first().is_some_and(|row| self.seen.contains(&*row.identity()));
        self.is_torn |= self.offset > 0 && !joins_last_page;
        let found_before = self.found();
        self.record(page);
        self.pages += 1;

        let end = self.offset + page.size();
        let has_more =
            page.has_more.or(page.total.map(|total| end < total)).unwrap_or(page.size() >= self.size.rows);
        self.size.learn(page.size(), bytes, now);
        if self.has_its_answer(page, now) {
            self.has_stopped_early = has_more;
            return true;
        }
        if !has_more {
            let must_catch_up = self.scope == ListScope::All && !self.is_catching_up && self.pages > 1;
            (self.is_catching_up, self.offset) = (must_catch_up, 0);
            return !must_catch_up;
        }
        // Between two small pages, new changes can push nothing but rows that we have seen into the second.
        let may_repeat = self.is_catching_up
            || matches!(&self.scope, ListScope::Recent(query) if query.expects_more_than(self.offset));
        let is_stuck = page.size() == 0
            || self.pages >= MAX_PAGES
            || page.total.is_some_and(|total| end >= total)
            || (self.found() == found_before && !may_repeat);
        self.is_torn |= is_stuck;
        self.offset = end - OVERLAP.min(page.size().div_ceil(2));
        if let ListScope::Recent(query) = &self.scope {
            self.size.rows = self.size.rows.min(query.page_after(end));
        }
        is_stuck
    }

    /// Whether a row that the scan did not see is known not to match.
    pub fn is_whole(&self) -> bool {
        !self.is_torn && self.total.is_none_or(|total| self.found() >= total)
    }

    pub fn found(&self) -> usize {
        self.seen.len() - self.unlisted_globals + self.unreadable.len()
    }

    pub fn saw(&self, identity: &str) -> bool {
        self.seen.contains(identity)
    }

    pub fn saw_key(&self, key: &str) -> bool {
        self.seen.contains(key) || self.keys.contains(key)
    }

    fn record(&mut self, page: &Listing) {
        if let ListScope::Recent(query) = &self.scope
            && let Some(index) = page.rows.iter().rposition(|row| query.keys.contains(&row.key))
        {
            self.depth = self.offset + index + 1;
        }
        for row in &page.rows {
            let id = row.identity();
            if id != row.key {
                self.keys.insert(row.key.clone());
            }
            self.seen.insert(id.into_owned());
        }
        for warning in &page.unreadable {
            let is_new = match warning {
                Warning::UnreadableRow { key: Some(key), .. } => {
                    !self.saw(key) && self.keys.insert(key.clone())
                }
                Warning::UnreadableRow { index, .. } => self.keyless.insert(*index),
                _ => true,
            };
            if is_new {
                self.unreadable.push(warning.clone());
            }
        }
        if !self.is_catching_up {
            self.total = page.total;
        }
    }

    /// The search matches substrings, so it can have many pages after the one with our key.
    fn has_its_answer(&self, page: &Listing, now: Millis) -> bool {
        match &self.scope {
            ListScope::Key(key) => self.saw(key),
            ListScope::Count => true,
            ListScope::Recent(query) => {
                query.is_covered_by(page, now) && query.keys.iter().all(|key| self.saw_key(key))
            }
            ListScope::All => false,
        }
    }
}

fn global_scope() -> ListScope {
    ListScope::Key(GLOBAL.to_owned())
}
