//! Where the finding that a link names is listed, or why it is not.

use std::iter::successors;

use runvitals_status::report::Outlook;
use runvitals_status::time::Millis;

use super::{FindingItem, FindingList, FindingPlace, Listed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkedFinding {
    Listed,
    /// A source is still being read.
    Awaited,
    Ended,
    /// It may be muted, or in what could not be checked.
    Unlisted,
}

impl FindingList {
    /// `now` is on the reporter's clock.
    pub fn linked(&self, id: &str, now: Millis) -> LinkedFinding {
        let report = &self.report;
        if self.route(id).last().is_some_and(|(place, _)| place.is_outermost()) {
            LinkedFinding::Listed
        } else if report.sources().iter().any(|source| source.link.is_loading()) {
            LinkedFinding::Awaited
        } else if report.outlook_with(0, now, now) == Outlook::AllClear && report.finding_count().muted == 0 {
            LinkedFinding::Ended
        } else {
            LinkedFinding::Unlisted
        }
    }

    /// Whether the place must be unfolded for the finding to be seen.
    pub fn leads_to(&self, place: &FindingPlace, id: &str) -> bool {
        self.route(id).iter().any(|(on_route, _)| on_route == place)
    }

    /// As [`Self::items`], followed by the one that is or holds the linked finding, if that lies beyond them.
    pub fn items_reaching(
        &self,
        place: &FindingPlace,
        most: usize,
        linked: Option<&str>,
    ) -> Vec<FindingItem> {
        let mut items = self.items(place, most);
        let route = linked.map(|id| self.route(id)).unwrap_or_default();
        let step = route.into_iter().find(|(on_route, _)| on_route == place).map(|(_, item)| item);
        let beyond = step.filter(|step| items.iter().all(|item| item.id != step.id));
        items.extend(beyond);
        items
    }

    /// Each item that is or holds the finding, with its place, from the inside out.
    fn route(&self, id: &str) -> Vec<(FindingPlace, FindingItem)> {
        let cause = |listed: &&Listed| self.listed.get(listed.finding.caused_by.as_ref()?);
        let mut route = vec![];
        // A file can name a finding as its own cause.
        for Listed { finding, fold, place, .. } in successors(self.listed.get(id), cause).take(4) {
            let fold = fold.as_deref().filter(|_| place.is_outermost());
            match fold.and_then(|fold| self.section(place)?.first_of_fold(fold)) {
                Some(first) => {
                    let folded = self.item(place, first, fold);
                    route.push((folded.inner.clone(), self.item(&folded.inner, finding, None)));
                    route.push((place.clone(), folded));
                }
                None => route.push((place.clone(), self.item(place, finding, None))),
            }
        }
        route
    }
}
