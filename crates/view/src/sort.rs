//! The order of the sessions.

use std::cmp::Ordering;
use std::collections::{BTreeSet, HashMap};

use runvitals_status::ids;
use runvitals_status::judge::Session;
use runvitals_status::session::{Facet, Row};

ids! {
    SortKey {
        Status = "status",
        Name = "name",
        Agent = "agent",
        Activity = "activity",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sort {
    pub key: SortKey,
    pub is_reversed: bool,
}

/// The reader's language, as far as a list depends on it.
pub trait Locale {
    fn facet_name(&self, facet: Facet) -> String;

    /// In the reader's alphabet.
    fn compare(&self, a: &str, b: &str) -> Ordering;

    /// The same order as `compare`, keeping that of equal texts. A browser sorts far faster than it compares for us.
    fn sorted(&self, mut texts: Vec<String>) -> Vec<String> {
        texts.sort_by(|a, b| self.compare(a, b));
        texts
    }
}

impl SortKey {
    /// What a session is sorted by, if that is text and so follows the reader's alphabet.
    pub fn text(self, row: &Row) -> Option<&str> {
        match self {
            Self::Name => Some(row.name().unwrap_or(&row.key)),
            Self::Agent => Some(row.agent().unwrap_or_default()),
            Self::Status | Self::Activity => None,
        }
    }
}

impl Sort {
    /// Sessions that tie are in the order of their urgency.
    pub(crate) fn compare(self, a: &Session, b: &Session, locale: &dyn Locale) -> Ordering {
        let order = match self.key.text(&a.row).zip(self.key.text(&b.row)) {
            Some((a, b)) if a != b => locale.compare(a, b).then(a.cmp(b)),
            _ => self.number(a).cmp(&self.number(b)),
        };
        (if self.is_reversed { order.reverse() } else { order }).then_with(|| a.cmp_urgency(b))
    }

    /// A number for each session, whose order is that of [`Self::compare`] apart from ties.
    pub(crate) fn weights(self, sessions: &[&Session], locale: &dyn Locale) -> Vec<i64> {
        let texts: BTreeSet<_> = sessions.iter().filter_map(|it| self.key.text(&it.row)).collect();
        let sorted = locale.sorted(texts.into_iter().map(str::to_owned).collect());
        let ranks: HashMap<_, _> = sorted.iter().map(String::as_str).zip(0..).collect();
        let weight = |it: &Session| match self.key.text(&it.row) {
            Some(text) => ranks.get(text).copied().unwrap_or(0),
            None => self.number(it),
        };
        sessions.iter().map(|it| if self.is_reversed { -weight(it) } else { weight(it) }).collect()
    }

    fn number(self, Session { verdict, .. }: &Session) -> i64 {
        match self.key {
            SortKey::Status => verdict.status as i64,
            SortKey::Activity => -verdict.evidence.last_activity_at.unwrap_or(0),
            SortKey::Name | SortKey::Agent => 0,
        }
    }
}
