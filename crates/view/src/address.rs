//! What the operator is looking at, and its form as a URL's query.

use runvitals_status::ids;
use runvitals_status::session::Facet;

use crate::filter::{Dimension, Filter, Narrowing};
use crate::sort::{Sort, SortKey};

const EXCLUDING: &str = "not-";

ids! {
    Tab {
        Overview = "overview",
        Sessions = "sessions",
        Jobs = "jobs",
        History = "history",
        Storage = "storage",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ViewState {
    pub filter: Filter,
    pub search: String,
    /// With none, the most urgent first.
    pub sort: Option<Sort>,
    /// The identity of the session whose details are open.
    pub open: Option<String>,
    /// The id of the finding that a link points to.
    pub finding: Option<String>,
    pub tab: Tab,
    /// The tab of an address that names none, and does not filter or sort the sessions.
    home: Tab,
}

impl ViewState {
    pub fn from_query(query: &str) -> Self {
        Self::with_home(query, Tab::Sessions)
    }

    /// Skips what it does not know, since a URL has other parameters too.
    pub fn with_home(query: &str, home: Tab) -> Self {
        Self::read(query, home).0
    }

    /// For a query that is all ours, where skipping would hide a misspelling. The error says what was expected.
    pub fn check(query: &str) -> Result<(), String> {
        Self::read(query, Tab::Sessions).1.into_iter().next().map_or(Ok(()), Err)
    }

    fn read(query: &str, home: Tab) -> (Self, Vec<String>) {
        let (filter, search, sort, open, finding) = Default::default();
        let (mut view, mut tab, mut errors) =
            (Self { filter, search, sort, open, finding, tab: home, home }, None, vec![]);
        for (name, value) in form_urlencoded::parse(query.trim().trim_start_matches('?').as_bytes()) {
            match &*name {
                "status" => {
                    let words =
                        value.split([',', ' ']).filter(|word| !word.is_empty()).map(str::to_ascii_lowercase);
                    view.filter
                        .facets
                        .extend(words.filter_map(|it| one_of(&Facet::all(), Facet::id, &it, &mut errors)));
                }
                "q" => view.search = value.into(),
                "sort" => {
                    let key = one_of(SortKey::ALL, SortKey::id, value.trim_start_matches('-'), &mut errors);
                    view.sort = key.map(|key| Sort { key, is_reversed: value.starts_with('-') });
                }
                "session" => view.open = Some(value.into()),
                "finding" => view.finding = Some(value.into_owned()).filter(|id| !id.is_empty()),
                "tab" => tab = one_of(Tab::ALL, Tab::id, &value, &mut errors),
                name => {
                    let (excludes, id) = name.strip_prefix(EXCLUDING).map_or((false, name), |id| (true, id));
                    match one_of(Dimension::ALL, Dimension::id, id, &mut vec![]) {
                        Some(dimension) => view.filter.narrowings.push(Narrowing {
                            dimension,
                            value: value.into(),
                            excludes,
                        }),
                        None => errors.push(format!("expected a parameter of the view, and not \"{name}\"")),
                    }
                }
            }
        }
        (Self { tab: tab.unwrap_or(view.implied_tab()), ..view }, errors)
    }

    pub fn to_query(&self) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        let mut put = |name: &str, value: &str| {
            if !value.is_empty() {
                query.append_pair(name, value);
            }
        };
        self.filter.facets.iter().for_each(|facet| put("status", facet.id()));
        for Narrowing { dimension, value, excludes } in &self.filter.narrowings {
            put(&format!("{}{}", if *excludes { EXCLUDING } else { "" }, dimension.id()), value);
        }
        put("q", &self.search);
        if let Some(Sort { key, is_reversed }) = self.sort {
            put("sort", &format!("{}{}", if is_reversed { "-" } else { "" }, key.id()));
        }
        put("session", self.open.as_deref().unwrap_or_default());
        put("finding", self.finding.as_deref().unwrap_or_default());
        put("tab", if self.tab == self.implied_tab() { "" } else { self.tab.id() });
        query.finish()
    }

    /// The details and a linked finding belong to the tab that they were opened on.
    pub fn show(&mut self, tab: Tab) {
        self.open.take_if(|_| tab != self.tab);
        self.finding.take_if(|_| tab != self.tab);
        self.tab = tab;
    }

    /// Whether Back should return to `earlier`. Typing a search or moving down the rows makes no steps.
    pub fn is_step_from(&self, earlier: &Self) -> bool {
        self.tab != earlier.tab || self.open.is_some() != earlier.open.is_some()
    }

    fn implied_tab(&self) -> Tab {
        match self.finding {
            Some(_) => Tab::Overview,
            None if self.is_filtered() || self.sort.is_some() => Tab::Sessions,
            None => self.home,
        }
    }

    pub fn is_filtered(&self) -> bool {
        self.filter != Filter::default() || !self.search.trim().is_empty()
    }

    pub fn clear_filters(&mut self) {
        (self.filter, self.search) = Default::default();
    }

    /// Forwards, then reversed, then back to the most urgent first.
    pub fn cycle_sort(&mut self, key: SortKey) {
        self.sort = match self.sort.filter(|sort| sort.key == key) {
            None => Some(Sort { key, is_reversed: false }),
            Some(sort) => (!sort.is_reversed).then_some(Sort { key, is_reversed: true }),
        };
    }
}

fn one_of<T: Copy>(all: &[T], id: fn(T) -> &'static str, word: &str, errors: &mut Vec<String>) -> Option<T> {
    let found = all.iter().copied().find(|&it| id(it) == word);
    if found.is_none() {
        let ids: Vec<_> = all.iter().copied().map(id).collect();
        errors.push(format!("expected one of {}, and not \"{word}\"", ids.join(", ")));
    }
    found
}
