//! Folds findings that repeat, such as the orphans of one cron job, so that they do not bury the others.

use std::collections::{BTreeMap, HashMap};

use runvitals_status::finding::Cause;
use runvitals_status::judge::Session;
use runvitals_status::session::{Facet, Flag, listed_key};

use super::slots::{Order, Slot};
use crate::tally::count_down;

pub(crate) const SMALLEST_GROUP: usize = 5;

/// A line that stands for several sessions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    /// Stays the same while members come and go, and is no session's identity.
    pub id: String,
    /// The members' key, with `*` for the parts that may differ.
    pub pattern: String,
    /// The name that every member has, if there is one.
    pub name: Option<String>,
    pub size: usize,
    /// Whether its members are shown.
    pub is_open: bool,
}

/// The sessions that pass the filter, with each large group cut down to its first member.
#[derive(Debug, Default)]
pub(super) struct Folding {
    pub top: Vec<Slot>,
    groups: HashMap<String, Members>,
}

#[derive(Debug, Default)]
pub(super) struct Members {
    pub slots: Vec<Slot>,
    names: BTreeMap<Option<String>, usize>,
}

impl Folding {
    /// `sorted` is in the list's order.
    pub fn of(sorted: &[Slot], order: &Order) -> Self {
        let mut groups: HashMap<String, Members> = HashMap::new();
        for &slot in sorted {
            if let Some(id) = group_id(order.session(slot)) {
                let members = groups.entry(id).or_default();
                members.slots.push(slot);
                members.count_name(order.session(slot));
            }
        }
        let mut is_hidden = vec![false; order.slots.capacity()];
        for members in groups.values() {
            members.slots[members.on_top().len()..].iter().for_each(|&slot| is_hidden[slot as usize] = true);
        }
        Self { top: sorted.iter().copied().filter(|&slot| !is_hidden[slot as usize]).collect(), groups }
    }

    pub fn insert(&mut self, slot: Slot, order: &Order) {
        let session = order.session(slot);
        let Some(id) = group_id(session) else { return order.insert(&mut self.top, slot) };
        self.change_group(id, order, |members| {
            order.insert(&mut members.slots, slot);
            members.count_name(session);
        });
    }

    pub fn remove(&mut self, slot: Slot, order: &Order) {
        let session = order.session(slot);
        let Some(id) = group_id(session) else { return order.remove(&mut self.top, slot) };
        self.change_group(id, order, |members| {
            order.remove(&mut members.slots, slot);
            count_down(&mut members.names, session.row.name().map(str::to_owned));
        });
    }

    /// `None` unless it is large enough to fold.
    pub fn group(&self, id: &str) -> Option<&Members> {
        self.groups.get(id).filter(|members| members.slots.len() >= SMALLEST_GROUP)
    }

    fn change_group(&mut self, id: String, order: &Order, change: impl FnOnce(&mut Members)) {
        let mut members = self.groups.remove(&id).unwrap_or_default();
        members.on_top().iter().for_each(|&slot| order.remove(&mut self.top, slot));
        change(&mut members);
        members.on_top().iter().for_each(|&slot| order.insert(&mut self.top, slot));
        if !members.slots.is_empty() {
            self.groups.insert(id, members);
        }
    }
}

impl Members {
    pub fn describe(&self, id: String, first: &Session, is_open: bool) -> Group {
        let name = self.names.keys().next().filter(|_| self.names.len() == 1).cloned().flatten();
        Group { id, pattern: pattern(&first.row.key), name, size: self.slots.len(), is_open }
    }

    fn on_top(&self) -> &[Slot] {
        if self.slots.len() >= SMALLEST_GROUP { &self.slots[..1] } else { &self.slots }
    }

    fn count_name(&mut self, session: &Session) {
        *self.names.entry(session.row.name().map(str::to_owned)).or_default() += 1;
    }
}

/// Findings fold if they have the same source, badges and cause, and differ in their keys only by ids.
pub(crate) fn group_id(Session { row, verdict, .. }: &Session) -> Option<String> {
    // Each that is waiting asks its own question.
    (verdict.needs_attention && !verdict.flags.contains(&Flag::Waiting)).then(|| {
        let failure = verdict.evidence.failure.as_deref();
        let kinds = verdict.findings.iter().map(|finding| finding.kind.id());
        let cause = failure
            .and_then(|it| it.cause)
            .map(|it| -> &str { it.id() })
            .into_iter()
            .chain(failure.and_then(|it| it.provider.as_deref()));
        // With no cause that we know, only the same words are the same cause.
        let words = row
            .last_run_error
            .as_deref()
            .filter(|_| failure.is_some_and(|it| it.cause == Some(Cause::Unknown)));
        let badges = Facet::of(verdict).map(|it| -> &str { it.id() });
        let badges: Vec<_> = badges.chain(kinds.map(|id| -> &str { id })).chain(cause).chain(words).collect();
        format!("\0{} {:?} {} {}", pattern(&row.key), row.source, badges.join(" "), verdict.confidence.id())
    })
}

fn pattern(key: &str) -> String {
    if listed_key(key) != key {
        return format!("{}:run:*", listed_key(key));
    }
    let is_id = |word: &str| {
        word.contains(|letter: char| letter.is_ascii_digit())
            || (word.len() >= 4 && word.bytes().all(|byte| byte.is_ascii_hexdigit()))
    };
    let blank = |(nth, part): (usize, &str)| {
        let is_agent = nth == 1 && key.starts_with("agent:");
        let mut words: Vec<_> =
            part.split('-').map(|word| if is_id(word) && !is_agent { "*" } else { word }).collect();
        words.dedup_by(|a, b| (*a, *b) == ("*", "*"));
        words.join("-")
    };
    key.split(':').enumerate().map(blank).collect::<Vec<_>>().join(":")
}
