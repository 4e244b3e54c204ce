//! Joins what a gateway's disk says of undelivered replies to its live report, which cannot say whose they are.

use std::collections::HashMap;
use std::sync::Arc;

use crate::finding::{Check, CheckState};
use crate::judge::Session;
use crate::openclaw::{LostDeliveries, Services, undelivered};
use crate::report::{Change, SessionTable, SourceReport};
use crate::session::OwedReply;
use crate::time::Millis;

/// The default is "nothing seen", as for a disk that cannot be read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwedReplies {
    /// By the identity of each session.
    pub of_sessions: HashMap<String, OwedReply>,
    /// What the delivery queue holds, if it was read.
    pub queue: Option<LostDeliveries>,
}

/// Remembers what it last joined, so that joining again costs only as much as has changed.
#[derive(Debug, Default)]
pub struct ReplyJoiner {
    replies: OwedReplies,
    given: SessionTable,
    joined: SessionTable,
    /// When time alone would bring or end one of the findings.
    recheck_at: Option<Millis>,
    /// Sessions that owed a reply, or do, and have not been joined since that was learnt.
    outdated: Vec<String>,
    /// As given, and as joined.
    services: Option<(Arc<Services>, Arc<Services>)>,
}

impl ReplyJoiner {
    /// Takes the place of all that was known.
    pub fn learn(&mut self, replies: OwedReplies) {
        if replies != self.replies {
            self.outdated.extend(self.replies.of_sessions.keys().chain(replies.of_sessions.keys()).cloned());
            (self.replies, self.services) = (replies, None);
        }
    }

    /// For one gateway's successive reports, before they are named or muted.
    pub fn join(&mut self, source: &SourceReport) -> SourceReport {
        if self.recheck_at.take_if(|due| *due <= source.ts).is_some() {
            self.outdated.extend(self.replies.of_sessions.keys().cloned());
        }
        let given = std::mem::replace(&mut self.given, source.sessions.clone());
        for Change { id, .. } in source.sessions.changes_since(&given) {
            self.join_session(&id, source);
        }
        for id in std::mem::take(&mut self.outdated) {
            self.join_session(&id, source);
        }
        SourceReport { services: self.join_services(&source.services), ..source.with(self.joined.clone()) }
    }

    /// The rest of its verdict stands: judging it again could make it Stale before the gateway was asked again.
    fn join_session(&mut self, id: &str, source: &SourceReport) {
        let Some(session) = source.sessions.get(id) else {
            self.joined.remove(id);
            return;
        };
        let reply =
            self.replies.of_sessions.get(id).filter(|_| session.verdict.evidence.owed_reply.is_none());
        let Some(reply) = reply else {
            self.joined.insert(Arc::clone(session));
            return;
        };
        let (finding, recheck_at) = undelivered(reply, &source.policy, source.ts);
        self.recheck_at = self.recheck_at.into_iter().chain(recheck_at).min();

        let Session { row, mut verdict, mut observed } = Session::clone(session);
        verdict.evidence.owed_reply = Some(Box::new(reply.clone()));
        if let Some(evidence) = observed.openclaw_mut() {
            evidence.owed_reply.clone_from(&verdict.evidence.owed_reply);
        }
        let findings = verdict.findings.iter().cloned().chain(finding).collect();
        self.joined.insert(Session { row, verdict: verdict.with_findings(findings), observed });
    }

    fn join_services(&mut self, given: &Arc<Services>) -> Arc<Services> {
        let Some(queue) = &self.replies.queue else { return Arc::clone(given) };
        self.services.take_if(|(known, _)| known != given);
        let (_, joined) = self.services.get_or_insert_with(|| {
            let mut services = Services::clone(given);
            // If the gateway has lost more than the disk showed, its own word stands.
            if services.lost_deliveries.as_ref().is_none_or(|live| live.count <= queue.count) {
                services.lost_deliveries = queue.clone().if_any();
            }
            let check = services.checks.entry(Check::Deliveries).or_insert(CheckState::Done);
            *check = CheckState::Done.max(*check);
            (Arc::clone(given), Arc::new(services))
        });
        Arc::clone(joined)
    }
}
