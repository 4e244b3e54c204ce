//! What the operator is looking at, and its form as a URL's query.

use runvitals_status::session::Facet;

use crate::filter::{Dimension, Filter, Narrowing};
use crate::sort::{Sort, SortKey};

const EXCLUDING: &str = "not-";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ViewState {
    pub filter: Filter,
    pub search: String,
    /// With none, the most urgent first.
    pub sort: Option<Sort>,
    /// The identity of the session whose details are open.
    pub open: Option<String>,
    pub shows_storage: bool,
}

impl ViewState {
    /// Skips what it does not know, since a URL has other parameters too.
    pub fn from_query(query: &str) -> Self {
        let mut view = Self::default();
        for (name, value) in form_urlencoded::parse(query.trim().trim_start_matches('?').as_bytes()) {
            match &*name {
                "status" => {
                    let named =
                        value.split([',', ' ']).filter_map(|id| Facet::from_id(&id.to_ascii_lowercase()));
                    view.filter.facets.extend(named);
                }
                "q" => view.search = value.into(),
                "sort" => {
                    let key = SortKey::ALL.iter().find(|key| key.id() == value.trim_start_matches('-'));
                    view.sort = key.map(|&key| Sort { key, is_reversed: value.starts_with('-') });
                }
                "session" => view.open = Some(value.into()),
                "tab" => view.shows_storage = value == "storage",
                name => {
                    let (excludes, id) = name.strip_prefix(EXCLUDING).map_or((false, name), |id| (true, id));
                    let dimension = Dimension::ALL.iter().find(|dimension| dimension.id() == id);
                    let narrowing = |&dimension| Narrowing { dimension, value: value.into(), excludes };
                    view.filter.narrowings.extend(dimension.map(narrowing));
                }
            }
        }
        view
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
        put("tab", if self.shows_storage { "storage" } else { "" });
        query.finish()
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
