//! Lists in a language where longer texts come later, which no alphabet would do by accident.

use std::cmp::Ordering;

use runvitals_status::report::Report;
use runvitals_status::session::Facet;
use runvitals_view::address::ViewState;
use runvitals_view::list::{ListChoices, SessionList};
use runvitals_view::search::Words;
use runvitals_view::sort::Locale;

struct ByLength;

impl Locale for ByLength {
    fn facet_name(&self, _: Facet) -> String {
        String::new()
    }

    fn compare(&self, a: &str, b: &str) -> Ordering {
        a.len().cmp(&b.len())
    }
}

pub fn choices(query: &str) -> ListChoices {
    let ViewState { filter, sort, search, .. } = ViewState::from_query(query);
    ListChoices { filter, sort, words: Words::new(&search), ..ListChoices::default() }
}

pub fn list_of(report: &Report, choices: &ListChoices) -> SessionList {
    let mut list = SessionList::new(Box::new(ByLength));
    list.follow(report, choices);
    list
}
