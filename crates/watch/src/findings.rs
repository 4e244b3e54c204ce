//! Which findings have come, changed and gone, at the cost of the sessions that changed.

use std::collections::BTreeMap;
use std::sync::Arc;

use runvitals_status::finding::Finding;
use runvitals_status::report::{Report, SessionId, SourceFindings};
use runvitals_status::source::Link;
use serde::Serialize;

#[derive(Serialize)]
pub struct FindingNews {
    event: &'static str,
    finding: Finding,
}

#[derive(Default)]
pub struct OpenFindings {
    latest: Arc<Report>,
    count: usize,
    /// The last live report, which the findings below are of.
    live: Arc<Report>,
    own: Vec<Finding>,
    of_sessions: BTreeMap<SessionId, Vec<Finding>>,
}

impl OpenFindings {
    /// What the headline of the latest report counts.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Only a live report has news: one that is loading or down would resolve what it merely cannot see.
    pub fn follow(&mut self, report: &Arc<Report>) -> Vec<FindingNews> {
        let mut news = vec![];
        if Arc::ptr_eq(report, &self.latest) {
            return news;
        }
        let source = report.first_source();
        let findings = SourceFindings::of(source);
        (self.latest, self.count) = (Arc::clone(report), findings.count().open);
        if source.link != Link::Live {
            return news;
        }

        let mut changed: Vec<_> = report.changes_since(&self.live).map(|change| change.id).collect();
        // A session's finding may follow from one of these, or date from a request.
        let ids =
            |all: &[Finding]| all.iter().map(|it| (it.id.clone(), it.caused_by.clone())).collect::<Vec<_>>();
        if ids(findings.own()) != ids(&self.own) || source.requests != self.live.first_source().requests {
            changed.extend(self.of_sessions.keys().cloned());
        }
        compare(&std::mem::replace(&mut self.own, findings.own().to_vec()), &self.own, &mut news);
        for id in changed {
            let after = source.sessions.get(&id).map_or(vec![], |session| findings.of_session(session));
            compare(&self.of_sessions.remove(&id).unwrap_or_default(), &after, &mut news);
            if !after.is_empty() {
                self.of_sessions.insert(id, after);
            }
        }
        self.live = Arc::clone(report);
        news
    }
}

fn compare(before: &[Finding], after: &[Finding], news: &mut Vec<FindingNews>) {
    let mut gone: BTreeMap<_, _> = before.iter().map(|finding| (&finding.id, finding)).collect();
    for finding in after {
        let event = match gone.remove(&finding.id) {
            None => "opened",
            Some(known) if known != finding => "changed",
            Some(_) => continue,
        };
        news.push(FindingNews { event, finding: finding.clone() });
    }
    news.extend(
        gone.into_values().map(|finding| FindingNews { event: "resolved", finding: finding.clone() }),
    );
}
