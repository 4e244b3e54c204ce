//! Which sessions to show.

use runvitals_status::ids;
use runvitals_status::judge::Session;
use runvitals_status::session::{Facet, Row, split_agent_key};

ids! {
    /// Something about a row to filter by.
    Dimension {
        Source = "source",
        Agent = "agent",
        Kind = "kind",
        Runtime = "runtime",
    }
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
}
