//! What the filters and `--fail-on` leave of a report.

use std::collections::HashSet;
use std::sync::Arc;

use runvitals_i18n::Messages;
use runvitals_status::finding::{Finding, FindingKind};
use runvitals_status::judge::Session;
use runvitals_status::report::Report;
use runvitals_status::session::Facet;
use runvitals_view::filter::Filter;
use runvitals_view::search;
use runvitals_view::search::Words;

use crate::args::FilterArgs;

pub struct Choice {
    /// One whose cause is left out stands by itself.
    pub findings: Vec<Finding>,
    /// How many findings are left out.
    pub hidden: usize,
    /// Those that pass the filters or, for `--fail-on`, those that match it with no finding.
    pub sessions: Vec<Arc<Session>>,
}

impl Choice {
    pub fn for_list(report: &Report, filters: &FilterArgs, messages: &Messages) -> Self {
        Self::of(report, filters, messages, |_, _| true)
    }

    /// `fail_on` has kinds of finding, statuses and flags.
    pub fn for_check(report: &Report, filters: &FilterArgs, fail_on: &[String], messages: &Messages) -> Self {
        let facets: Vec<_> = fail_on.iter().filter_map(|id| Facet::from_id(id)).collect();
        let has_facet =
            |it: &Session| !it.verdict.muted && facets.iter().any(|facet| facet.applies_to(&it.verdict));
        let mut choice = Self::of(report, filters, messages, |kind, session| {
            fail_on.is_empty() || fail_on.iter().any(|id| id == kind.id()) || session.is_some_and(has_facet)
        });
        choice.sessions.retain(|session| has_facet(session) && !session.verdict.needs_attention);
        choice
    }

    /// As the headline counts them.
    pub fn open(&self) -> usize {
        self.findings.iter().filter(|finding| finding.caused_by.is_none()).count()
    }

    fn of(
        report: &Report,
        FilterArgs { status, search, ignore }: &FilterArgs,
        messages: &Messages,
        is_wanted: impl Fn(FindingKind, Option<&Session>) -> bool,
    ) -> Self {
        let (filter, search) =
            (Filter { facets: status.clone(), narrowings: vec![] }, search.as_deref().unwrap_or_default());
        let sessions = search::select(report, &filter, search, |facet| messages.facet(facet));
        let passing: HashSet<_> =
            sessions.iter().filter(|it| it.verdict.needs_attention).map(|it| it.row.identity()).collect();
        let words = Words::new(search);
        let passes = |finding: &Finding| {
            let session = report.session_about(finding);
            let is_found = match session {
                Some(session) => passing.contains(&session.row.identity()),
                None => status.is_empty() && words.are_in_finding(finding),
            };
            is_found && !ignore.contains(&finding.kind) && is_wanted(finding.kind, session)
        };
        let (mut findings, hidden): (Vec<_>, Vec<_>) = report.findings().into_iter().partition(passes);
        let hidden_ids: HashSet<_> = hidden.iter().map(|finding| &finding.id).collect();
        findings
            .iter_mut()
            .for_each(|finding| _ = finding.caused_by.take_if(|cause| hidden_ids.contains(cause)));
        Self { findings, hidden: hidden.len(), sessions }
    }
}
