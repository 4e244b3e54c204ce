//! What the operator is looking at, and its form as a URL's query.

use std::collections::BTreeMap;

use crate::key::split_agent_key;
use crate::verdict::ids;
use crate::{Facet, Row, Session};

const EXCLUDING: &str = "not-";

ids! {
    /// Something about a row to filter by.
    Dimension {
        Source = "source",
        Agent = "agent",
        Kind = "kind",
        Runtime = "runtime",
    }
}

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Narrowing {
    pub dimension: Dimension,
    pub value: String,
    pub excludes: bool,
}

/// A session passes when it has any of the facets, one of the chosen values in each dimension, and no excluded one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub facets: Vec<Facet>,
    pub narrowings: Vec<Narrowing>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct View {
    pub filter: Filter,
    pub search: String,
    /// With none, the projection's own order: the most urgent first.
    pub sort: Option<Sort>,
    /// The identity of the session whose details are open.
    pub open: Option<String>,
    pub shows_storage: bool,
}

impl Dimension {
    pub fn of(self, row: &Row) -> Option<&str> {
        match self {
            Self::Source => row.source.as_deref(),
            Self::Agent => row.agent(),
            Self::Kind => {
                // The gateway lists these as `direct`.
                let first = split_agent_key(&row.key).and_then(|(_, rest)| Some(rest.split_once(':')?.0));
                first
                    .filter(|word| matches!(*word, "cron" | "subagent" | "acp" | "hook"))
                    .or(row.kind.as_deref())
            }
            Self::Runtime => row.agent_runtime.as_ref()?.id.as_deref(),
        }
    }

    /// Each value with its number of sessions.
    pub fn counts(self, sessions: &[Session]) -> Vec<(String, usize)> {
        let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
        sessions
            .iter()
            .filter_map(|it| self.of(&it.row))
            .for_each(|value| *counts.entry(value).or_default() += 1);
        counts.into_iter().map(|(value, count)| (value.to_owned(), count)).collect()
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

impl Filter {
    pub fn admits(&self, Session { row, verdict, .. }: &Session) -> bool {
        let passes = |dimension: &Dimension| {
            let chosen = || self.narrowings.iter().filter(|it| it.dimension == *dimension);
            let has = |it: &&Narrowing| dimension.of(row) == Some(&it.value);
            chosen().find(has).map_or_else(|| chosen().all(|it| it.excludes), |it| !it.excludes)
        };
        (self.facets.is_empty() || self.facets.iter().any(|facet| facet.applies_to(verdict)))
            && (self.narrowings.is_empty() || Dimension::ALL.iter().all(passes))
    }

    pub fn toggle_facet(&mut self, facet: Facet) {
        if self.facets.extract_if(.., |chosen| *chosen == facet).count() == 0 {
            self.facets.push(facet);
        }
    }

    /// A value is chosen or excluded, never both.
    pub fn toggle(&mut self, narrowing: Narrowing) {
        let was_on = self.narrowings.contains(&narrowing);
        self.narrowings.retain(|it| (it.dimension, &it.value) != (narrowing.dimension, &narrowing.value));
        self.narrowings.extend((!was_on).then_some(narrowing));
    }

    /// The positions of the sessions that pass, in order. `rank` gives a text's place in the reader's alphabet.
    pub fn arrange(
        &self,
        sessions: &[Session],
        sort: Option<Sort>,
        rank: &dyn Fn(&str) -> usize,
    ) -> Vec<u32> {
        let passing = (0..).zip(sessions).filter(|(_, session)| self.admits(session));
        let Some(Sort { key, is_reversed }) = sort else {
            return passing.map(|(position, _)| position).collect();
        };
        let weight = |session: &Session| match (key, key.text(&session.row)) {
            (_, Some(text)) => rank(text) as i64,
            (SortKey::Status, _) => session.verdict.status as i64,
            _ => -session.verdict.evidence.last_activity_at.unwrap_or(0),
        };
        let sign = if is_reversed { -1 } else { 1 };
        let mut weighed: Vec<_> = passing.map(|(position, it)| (sign * weight(it), position)).collect();
        weighed.sort_unstable();
        weighed.into_iter().map(|(_, position)| position).collect()
    }
}

impl View {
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
