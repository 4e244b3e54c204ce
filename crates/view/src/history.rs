//! The changes of badge that a console has seen.

use std::collections::HashMap;

use runvitals_status::judge::Session;
use runvitals_status::report::{Change, Report, SessionId};
use runvitals_status::session::Facet;
use runvitals_status::time::Millis;

const KEPT_PER_SESSION: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transition {
    /// When it was seen, on the source's clock.
    pub at: Millis,
    pub from: Vec<Facet>,
    pub to: Vec<Facet>,
}

#[derive(Debug, Default)]
pub struct BadgeHistory {
    report: Report,
    transitions: HashMap<SessionId, Vec<Transition>>,
}

impl BadgeHistory {
    /// Forgets the sessions that are gone.
    pub fn follow(&mut self, report: &Report) {
        let facets = |session: &Session| Facet::of(&session.verdict).collect::<Vec<_>>();
        for Change { id, before, after } in report.changes_since(&self.report) {
            match (before, after) {
                (Some(before), Some(after)) if facets(&before) != facets(&after) => {
                    let at = report.source_of(&after.row).ts;
                    let transitions = self.transitions.entry(id).or_default();
                    transitions.insert(0, Transition { at, from: facets(&before), to: facets(&after) });
                    transitions.truncate(KEPT_PER_SESSION);
                }
                (_, None) => _ = self.transitions.remove(&id),
                _ => {}
            }
        }
        self.report = report.clone();
    }

    /// Newest first.
    pub fn of(&self, identity: &str) -> &[Transition] {
        self.transitions.get(identity).map_or(&[], Vec::as_slice)
    }
}
