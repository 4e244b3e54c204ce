//! Some findings in order, with each large fold cut down to its first member.

use std::cmp::Reverse;
use std::collections::btree_map::Values;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use runvitals_status::finding::{Finding, FindingKind};
use runvitals_status::time::Millis;

use crate::list::SMALLEST_GROUP;

type Rank = (FindingKind, Reverse<Option<Millis>>, String);
type Ranked = BTreeMap<Rank, Arc<Finding>>;

#[derive(Debug, Default)]
pub(super) struct Section {
    all: Ranked,
    folds: HashMap<String, Ranked>,
    /// Each with the fold that it stands for.
    top: BTreeMap<Rank, Option<String>>,
}

impl Section {
    pub fn insert(&mut self, finding: &Arc<Finding>, fold: Option<&str>) {
        self.all.insert(rank(finding), Arc::clone(finding));
        match fold {
            Some(fold) => {
                self.change_fold(fold, |members| members.insert(rank(finding), Arc::clone(finding)))
            }
            None => _ = self.top.insert(rank(finding), None),
        }
    }

    pub fn remove(&mut self, finding: &Finding, fold: Option<&str>) {
        self.all.remove(&rank(finding));
        match fold {
            Some(fold) => self.change_fold(fold, |members| members.remove(&rank(finding))),
            None => _ = self.top.remove(&rank(finding)),
        }
    }

    pub fn top_count(&self) -> usize {
        self.top.len()
    }

    pub fn top(&self) -> impl Iterator<Item = (&Arc<Finding>, Option<&str>)> {
        self.top.iter().map(|(rank, fold)| (&self.all[rank], fold.as_deref()))
    }

    /// `None` while it has too few members to be folded.
    pub fn first_of_fold(&self, fold: &str) -> Option<&Arc<Finding>> {
        self.folds.get(fold).filter(|members| members.len() >= SMALLEST_GROUP)?.values().next()
    }

    /// Those of one fold, or all.
    pub fn findings<'a>(section: Option<&'a Self>, fold: Option<&str>) -> Values<'a, Rank, Arc<Finding>> {
        let ranked = section.and_then(|it| fold.map_or(Some(&it.all), |fold| it.folds.get(fold)));
        ranked.map(Ranked::values).unwrap_or_default()
    }

    fn change_fold(&mut self, fold: &str, change: impl FnOnce(&mut Ranked) -> Option<Arc<Finding>>) {
        let mut members = self.folds.remove(fold).unwrap_or_default();
        members.keys().take(SMALLEST_GROUP).for_each(|rank| _ = self.top.remove(rank));
        change(&mut members);
        if members.len() >= SMALLEST_GROUP {
            self.top.extend(members.keys().next().map(|first| (first.clone(), Some(fold.to_owned()))));
        } else {
            self.top.extend(members.keys().map(|rank| (rank.clone(), None)));
        }
        if !members.is_empty() {
            self.folds.insert(fold.to_owned(), members);
        }
    }
}

fn rank(finding: &Finding) -> Rank {
    (finding.kind, Reverse(finding.since), finding.id.clone())
}
