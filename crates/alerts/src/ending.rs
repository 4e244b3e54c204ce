//! Whether trouble that is no longer in the report is over. Its absence alone does not show that.

use runvitals_status::finding::{Check, CheckState, Finding, FindingKind, SubjectType};
use runvitals_status::judge::Session;
use runvitals_status::report::{SourceFindings, SourceReport};
use runvitals_status::session::{Status, identity_in};
use runvitals_status::source::Warning;
use runvitals_status::time::Millis;

use crate::trouble::{Trouble, is_read};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Absence {
    /// It may only be hidden, or its subject has other trouble.
    InDoubt,
    Over,
    /// It was muted or grew old. Nothing was put right, so there is nothing to tell.
    Lapsed,
}

/// `was_seen` is false for trouble that only an earlier process saw. This one may not have the evidence yet.
pub fn explain(
    trouble: &Trouble,
    was_seen: bool,
    source: &SourceReport,
    findings: &SourceFindings,
    now: Millis,
) -> Absence {
    match trouble.finding() {
        _ if !is_read(source, now) => Absence::InDoubt,
        None => Absence::Over,
        Some(finding @ Finding { subject, .. }) if subject.r#type == SubjectType::Session => {
            let identity = identity_in(source.name(), &subject.id, subject.agent_id.as_deref());
            match source.sessions.get(&identity) {
                Some(session) => of_session(finding.kind, was_seen, session, source),
                None if source.is_complete() => Absence::Over,
                None => Absence::InDoubt,
            }
        }
        Some(finding) => of_other(finding, was_seen, source, findings),
    }
}

fn of_session(kind: FindingKind, was_seen: bool, session: &Session, source: &SourceReport) -> Absence {
    let verdict = &session.verdict;
    let is_running = matches!(verdict.status, Status::Running | Status::Queued);
    let is_undecided = source.warnings.iter().any(|it| matches!(it, Warning::NotYetHeard { .. }));
    let is_about_reply = |kind| kind == FindingKind::Undelivered;
    match kind {
        _ if verdict.muted => Absence::Lapsed,
        _ if verdict.status == Status::Unknown => Absence::InDoubt,
        FindingKind::Undelivered if verdict.evidence.owed_reply.is_some() => Absence::Lapsed,
        FindingKind::Undelivered => Absence::Over,
        _ if verdict.findings.iter().any(|it| !is_about_reply(it.kind)) => Absence::InDoubt,
        // A retry hides the failure, and may fail too.
        _ if is_running && (kind.is_failed_run() || !was_seen || is_undecided) => Absence::InDoubt,
        _ if matches!(verdict.status, Status::Failed | Status::Blocked | Status::Timeout) => Absence::Lapsed,
        _ => Absence::Over,
    }
}

fn of_other(
    Finding { subject, .. }: &Finding,
    was_seen: bool,
    source: &SourceReport,
    findings: &SourceFindings,
) -> Absence {
    let checks = source.checks();
    let is_done = |check| checks.get(&check) == Some(&CheckState::Done);
    let is_checked = match subject.r#type {
        SubjectType::Job => is_done(Check::Jobs),
        SubjectType::Channel => is_done(Check::Channels),
        SubjectType::Source => is_done(Check::Deliveries),
        SubjectType::Request => is_done(Check::Approvals),
        SubjectType::Agent => !source.warnings.contains(&Warning::AgentsUnchecked),
        // What was seen of a provider is remembered until a run succeeds on it.
        SubjectType::Provider | SubjectType::Session => {
            was_seen || is_done(Check::Sessions) && checks.get(&Check::Jobs) != Some(&CheckState::Failed)
        }
    };
    let has_lapsed = match subject.r#type {
        SubjectType::Source => source.services.lost_deliveries.is_some(),
        SubjectType::Job => source.services.jobs.iter().any(|job| {
            job.id == subject.id && (job.muted || !job.is_enabled && job.run_failure(None).is_some())
        }),
        _ => false,
    };
    let is_same_subject = |it: &Finding| (it.subject.r#type, &it.subject.id) == (subject.r#type, &subject.id);
    if !is_checked || findings.own().iter().any(is_same_subject) {
        Absence::InDoubt
    } else if has_lapsed {
        Absence::Lapsed
    } else {
        Absence::Over
    }
}
