//! Which sessions to show.

use runvitals_status::ids;
use runvitals_status::judge::Session;
use runvitals_status::report::Report;
use runvitals_status::session::{Facet, Flag, Row, Status, split_agent_key};

ids! {
    /// Something about a row to filter by.
    Dimension {
        Source = "source",
        Agent = "agent",
        Kind = "kind",
        Runtime = "runtime",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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

    pub fn keep_sources_of(&mut self, report: &Report) {
        self.narrowings
            .retain(|it| it.dimension != Dimension::Source || report.source_named(Some(&it.value)).is_some());
    }

    /// A value is chosen or excluded, never both.
    pub fn toggle(&mut self, narrowing: Narrowing) {
        let was_on = self.narrowings.contains(&narrowing);
        self.narrowings.retain(|it| (it.dimension, &it.value) != (narrowing.dimension, &narrowing.value));
        self.narrowings.extend((!was_on).then_some(narrowing));
    }
}

/// The few facets that the toolbar shows. One that is chosen is among them, or the filter could not be undone.
pub fn chips(report: &Report, filter: &Filter) -> Vec<Facet> {
    let (counts, has_gateway) = (report.counts(), report.sources().iter().any(|it| it.origin.is_gateway()));
    let is_shown = |facet: &Facet| match *facet {
        _ if filter.facets.contains(facet) => true,
        Facet::Status(Status::Stale | Status::Blocked) if report.is_complete() => true,
        Facet::Flag(Flag::Waiting) if report.is_complete() && has_gateway => true,
        Facet::Status(Status::Stale | Status::Blocked | Status::Failed | Status::Running)
        | Facet::Flag(Flag::Waiting) => counts.of(*facet) > 0,
        _ => false,
    };
    Facet::all().into_iter().filter(is_shown).collect()
}

/// A zero would say that nobody is waiting, when we only cannot see them.
pub fn is_count_unknown(facet: Facet, report: &Report) -> bool {
    let mut gateways = report.sources().iter().filter(|source| source.origin.is_gateway()).peekable();
    let sees_requests = gateways.peek().is_some()
        && gateways.all(|it| it.origin.sees_requests() && it.has_read() && it.problem().is_none());
    facet == Facet::Flag(Flag::Waiting) && report.counts().of(facet) == 0 && !sees_requests
}
