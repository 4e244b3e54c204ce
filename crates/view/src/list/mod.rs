//! The sessions that the table shows, in order, kept up to date from a report's changes.

mod groups;
mod lines;
mod matches;
mod slots;

use std::collections::HashSet;
use std::sync::Arc;

use runvitals_status::judge::Session;
use runvitals_status::report::{Change, Report};

use self::groups::Folding;
pub use self::groups::Group;
pub(crate) use self::groups::{SMALLEST_GROUP, group_id};
pub use self::lines::Line;
use self::matches::Matches;
use self::slots::{Order, Slot, Slots};
use crate::filter::Filter;
use crate::search::Words;
use crate::sort::{Locale, Sort};

/// With more changes than this at once, and than a share of the list, sorting anew is quicker.
const FEW_CHANGES: usize = 64;
const SHARE_OF_LIST: usize = 16;

/// What the operator has chosen to see.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ListChoices {
    pub filter: Filter,
    pub sort: Option<Sort>,
    pub words: Words,
    /// The ids of the groups whose members are shown.
    pub unfolded: HashSet<String>,
    /// Set when a search is likely, to index the sessions before its first letter.
    pub expects_search: bool,
}

pub struct SessionList {
    locale: Box<dyn Locale + Send + Sync>,
    report: Report,
    choices: ListChoices,
    slots: Slots,
    /// Those that pass the filter.
    sorted: Vec<Slot>,
    folding: Folding,
    /// Made for the first search.
    matches: Option<Matches>,
    /// How many that need attention are left in by the filter and the search.
    findings_shown: usize,
}

impl SessionList {
    pub fn new(locale: Box<dyn Locale + Send + Sync>) -> Self {
        let (report, choices, slots, sorted, folding) = Default::default();
        Self { locale, report, choices, slots, sorted, folding, matches: None, findings_shown: 0 }
    }

    pub fn follow(&mut self, report: &Report, choices: &ListChoices) {
        let earlier = std::mem::replace(&mut self.report, report.clone());
        let changes: Vec<_> = report.changes_since(&earlier).collect();
        let sorts_anew = (&choices.filter, choices.sort) != (&self.choices.filter, self.choices.sort)
            || changes.len() > FEW_CHANGES.max(self.slots.len() / SHARE_OF_LIST);
        changes.into_iter().for_each(|change| self.apply(change, !sorts_anew));

        let searches_anew = sorts_anew || choices.words != self.choices.words;
        self.choices.clone_from(choices);
        if sorts_anew {
            self.sort();
        }
        if self.matches.is_none() && (choices.expects_search || !choices.words.is_empty()) {
            self.matches = Some(Matches::new(&self.slots, &*self.locale));
        }
        if searches_anew {
            self.matches.iter_mut().for_each(|matches| matches.search(&choices.words, &self.sorted));
            self.findings_shown = self.matched().iter().filter(|&&it| self.slots.needs_attention(it)).count();
        }
    }

    /// Every session that passes the filter and the search, folded or not.
    pub fn matching(&self) -> impl ExactSizeIterator<Item = &Session> {
        self.matched().iter().map(|&slot| &**self.slots.session(slot))
    }

    /// Those of `ids` that are among the matching ones, in their order.
    pub fn matching_among<'a>(&self, ids: impl Iterator<Item = &'a str>) -> Vec<&Arc<Session>> {
        let position = |id| self.order().position(self.matched(), self.slots.find(id)?).ok();
        let mut positions: Vec<_> = ids.filter_map(position).collect();
        positions.sort_unstable();
        positions.into_iter().map(|at| self.slots.session(self.matched()[at])).collect()
    }

    /// How many sessions that need attention the filter and the search leave out.
    pub fn hidden_findings(&self) -> usize {
        self.report.counts().needing_attention - self.findings_shown
    }

    fn found(&self) -> Option<&[Slot]> {
        self.matches.as_ref()?.found()
    }

    fn matched(&self) -> &[Slot] {
        self.found().unwrap_or(&self.sorted)
    }

    fn order(&self) -> Order<'_> {
        Order { slots: &self.slots, sort: self.choices.sort, locale: &*self.locale }
    }

    fn apply(&mut self, Change { id, after, .. }: Change, keeps_order: bool) {
        if let Some(slot) = self.slots.find(&id).filter(|_| keeps_order) {
            self.unlist(slot);
        }
        self.slots.release(&id);
        let Some(session) = after else { return };
        let slot = self.slots.take(id, Arc::clone(&session));
        self.matches.iter_mut().for_each(|matches| matches.index(slot, &session));
        if keeps_order && self.choices.filter.admits(&session) {
            self.list(slot);
        }
    }

    fn list(&mut self, slot: Slot) {
        let order = Order { slots: &self.slots, sort: self.choices.sort, locale: &*self.locale };
        order.insert(&mut self.sorted, slot);
        self.folding.insert(slot, &order);
        self.matches.iter_mut().for_each(|matches| matches.insert(slot, &order));
        self.findings_shown += usize::from(self.is_finding_shown(slot));
    }

    fn unlist(&mut self, slot: Slot) {
        if !self.choices.filter.admits(self.slots.session(slot)) {
            return;
        }
        self.findings_shown -= usize::from(self.is_finding_shown(slot));
        let order = Order { slots: &self.slots, sort: self.choices.sort, locale: &*self.locale };
        order.remove(&mut self.sorted, slot);
        self.folding.remove(slot, &order);
        self.matches.iter_mut().for_each(|matches| matches.remove(slot, &order));
    }

    fn is_finding_shown(&self, slot: Slot) -> bool {
        self.slots.needs_attention(slot) && self.order().position(self.matched(), slot).is_ok()
    }

    fn sort(&mut self) {
        let passing = self.slots.taken().filter(|&slot| self.choices.filter.admits(self.slots.session(slot)));
        let sorted = self.order().sorted(passing.collect());
        self.folding = Folding::of(&sorted, &self.order());
        self.sorted = sorted;
        self.matches.iter_mut().for_each(Matches::start_over);
    }
}
