//! When an OpenClaw session has a finding.

use super::rules::Case;
use crate::finding::{Cause, FindingKind, SessionFinding};
use crate::openclaw::RunEvidence;
use crate::session::{Evidence, Flag, OwedReply, Policy, Row, RunFailure, Status, StoredStatus, Verdict};
use crate::time::{Millis, expiry};

/// Why the run that `row` describes ended badly, if it did.
pub fn failure(row: &Row, observed: &RunEvidence) -> Option<RunFailure> {
    let mut known = observed.failure.as_deref().cloned().unwrap_or_default();
    match row.stored_status()? {
        StoredStatus::Failed | StoredStatus::Blocked => {}
        StoredStatus::Timeout => known.cause = known.cause.or(Some(Cause::Timeout)),
        StoredStatus::Interrupted => known.cause = known.cause.or(Some(Cause::Restart)),
        // 2026.9.6 stores an empty answer as `killed`.
        StoredStatus::Done | StoredStatus::Killed if known.is_empty_answer => {}
        _ => return None,
    }
    Some(known.completed(row.last_run_error.as_deref(), row.model_provider.as_deref()))
}

/// The finding for a reply, and when time alone would bring or end it.
pub(crate) fn undelivered(
    reply: &OwedReply,
    policy: &Policy,
    now: Millis,
) -> (Option<SessionFinding>, Option<Millis>) {
    let mut found = Found { now, findings: vec![], recheck_at: None };
    found.add_undelivered(reply, policy);
    (found.findings.pop(), found.recheck_at)
}

/// Collects findings, and the first moment at which time alone would bring or end one.
struct Found {
    now: Millis,
    findings: Vec<SessionFinding>,
    recheck_at: Option<Millis>,
}

impl Case<'_> {
    pub fn add_findings(&self, verdict: Verdict) -> Verdict {
        let Verdict { status, ref evidence, ref flags, .. } = verdict;
        let Self { row, policy, .. } = *self;
        let mut found = Found { now: self.now, findings: vec![], recheck_at: verdict.recheck_at };
        if row.hold().is_some() {
            found.add(SessionFinding::new(FindingKind::Refusing, row.end_time()));
        } else if status == Status::Stale {
            found.add(SessionFinding::new(FindingKind::Stale, evidence.grace_began_at()));
        // A run that is live on an ended row is a retry, or the next turn.
        } else if let Some(failure) = evidence.failure.as_ref().filter(|_| !self.is_live()) {
            let kind = if status == Status::Blocked { FindingKind::Blocked } else { FindingKind::Failed };
            let finding = SessionFinding::new(kind, failure.since.or(row.end_time()));
            found.add_while_recent(finding, row.end_time(), policy.recent);
        }

        for flag in flags {
            let (kind, since) = match flag {
                Flag::Waiting => (FindingKind::Waiting, row.started_at.or(row.time())),
                Flag::Unverified => {
                    (FindingKind::Unverified, evidence.unfinished_run_at.or(evidence.last_activity_at))
                }
                Flag::Silent => (FindingKind::Silent, evidence.quiet_since),
                _ => continue,
            };
            let limit_ms = evidence.limit_ms.filter(|_| kind != FindingKind::Waiting);
            found.add(SessionFinding { kind, since, limit_ms });
        }
        if let Some(call) = evidence.repeated_call.as_ref().filter(|call| call.count >= policy.loop_calls) {
            found.add(SessionFinding::new(FindingKind::Looping, call.since));
        }
        // Any other finding says better why the run takes so long.
        if let Some(since) = self.held_since(evidence).filter(|_| found.findings.is_empty()) {
            found.add_once_past(SessionFinding::new(FindingKind::Overrun, Some(since)), policy.overrun);
        }
        if let Some(reply) = &evidence.owed_reply {
            found.add_undelivered(reply, policy);
        }
        Verdict { recheck_at: found.recheck_at, ..verdict }.with_findings(found.findings)
    }

    /// Since when one live run has held the session.
    fn held_since(&self, evidence: &Evidence) -> Option<Millis> {
        let row = self.row;
        // For its first seconds, a new run's row still has the times of the run before.
        let by_row = match row.has_ended() || row.has_recorded_end() {
            true => row.ended_at.max(evidence.last_activity_at),
            false => row.started_at,
        };
        evidence.run_started_at.or(evidence.unfinished_run_at).or(by_row).filter(|_| self.is_live())
    }
}

impl Found {
    fn add(&mut self, finding: SessionFinding) {
        self.findings.push(finding);
    }

    fn add_undelivered(&mut self, reply: &OwedReply, policy: &Policy) {
        let finding = SessionFinding::new(FindingKind::Undelivered, reply.since);
        match reply.is_lost {
            true => self.add_while_recent(finding, reply.since, policy.recent),
            false => self.add_once_past(finding, policy.grace),
        }
    }

    /// With no time we cannot call it old, so it stays in view.
    fn add_while_recent(&mut self, finding: SessionFinding, at: Option<Millis>, limit: Millis) {
        if at.is_none_or(|at| self.is_ahead(expiry(at, limit))) {
            self.add(finding);
        }
    }

    fn add_once_past(&mut self, finding: SessionFinding, limit: Millis) {
        if finding.since.is_none_or(|since| !self.is_ahead(expiry(since, limit))) {
            self.add(finding.past(limit));
        }
    }

    fn is_ahead(&mut self, moment: Millis) -> bool {
        let ahead = Some(moment).filter(|&moment| moment > self.now);
        self.recheck_at = self.recheck_at.into_iter().chain(ahead).min();
        ahead.is_some()
    }
}
