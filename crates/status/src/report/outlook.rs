//! The one answer to "is all well?".

use crate::finding::CheckState;
use crate::report::Report;
use crate::session::{Facet, Status};
use crate::time::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    Attention(usize),
    AllClear,
    /// Nothing was found, in data that is whole but not live.
    NothingFoundThen,
    /// The same, but so long ago that it says nothing about the present.
    Outdated,
    /// Nothing was found, but the data is partial, frozen or not understood.
    CannotTell,
}

impl Report {
    /// `now` is on the reporter's clock.
    pub fn outlook(&self, now: Millis) -> Outlook {
        self.outlook_with(self.finding_count().open, now, now)
    }

    /// For a caller that counts only some findings, or asks about another time than the present.
    pub fn outlook_with(&self, found: usize, now: Millis, asked_about: Millis) -> Outlook {
        let sources = || self.sources().iter();
        let can_tell = self.is_whole()
            && sources().all(|source| !source.checks().values().any(|&state| state == CheckState::Failed))
            && sources().all(|source| source.link.is_still() || source.is_current(now));
        if found > 0 {
            Outlook::Attention(found)
        } else if !can_tell {
            Outlook::CannotTell
        } else if self.is_outdated(asked_about) {
            Outlook::Outdated
        } else if self.is_current(now) {
            Outlook::AllClear
        } else {
            Outlook::NothingFoundThen
        }
    }

    /// Whether every row was read and understood.
    pub fn is_whole(&self) -> bool {
        self.warnings().next().is_none() && self.counts().of(Facet::Status(Status::Unknown)) == 0
    }

    /// Whether a saved listing is so old that a run could have turned Stale since.
    pub fn is_outdated(&self, now: Millis) -> bool {
        self.sources().iter().any(|source| source.is_outdated(now))
    }
}
