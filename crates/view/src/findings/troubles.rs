//! What is wrong with one session.

use runvitals_status::finding::{Cause, Finding, FindingKind, SessionFinding, Subject, SubjectType};
use runvitals_status::judge::Session;
use runvitals_status::report::{Report, SourceFindings, SourceReport};
use runvitals_status::session::{Facet, Status, Verdict};

/// All that has a next step: the findings of the session and its job, and also a failure that is muted or too old
/// to be a finding.
pub fn troubles(session: &Session, source: &SourceReport) -> Vec<Finding> {
    let mut unmuted =
        Session { verdict: Verdict { muted: false, ..session.verdict.clone() }, ..session.clone() };
    if has_failed(&session.verdict) && !session.verdict.findings.iter().any(|it| it.kind.is_failed_run()) {
        unmuted.verdict.findings.push(SessionFinding::new(FindingKind::Failed, session.row.end_time()));
    }
    let findings = SourceFindings::of(source);
    let of_job = source.services.job_of(&session.row).and_then(|job| {
        let is_about_job = |it: &&Finding| it.subject.r#type == SubjectType::Job && it.subject.id == job.id;
        findings.own().iter().find(is_about_job).cloned().or_else(|| {
            let cause = job.run_failure(Some(&session.row))?.cause.or(Some(Cause::Unknown));
            let subject = Subject::new(SubjectType::Job, &job.id, job.name.as_deref());
            Some(Finding { cause, ..Finding::new(FindingKind::JobFailing, subject, job.last_run_at, None) })
        })
    });
    findings.of_session(&unmuted).into_iter().chain(of_job).collect()
}

/// The finding's own session, or that of its job.
pub fn session_to_open<'a>(finding: &Finding, report: &'a Report) -> Option<&'a Session> {
    let source = report.source_named(finding.subject.source.as_deref())?;
    report.session_about(finding).or_else(|| source.session_keyed(finding.evidence.session_key.as_ref()?))
}

/// The kinds of its findings that neither its status nor a flag shows.
pub fn kinds_without_badge(verdict: &Verdict) -> Vec<FindingKind> {
    let is_shown = |kind: &FindingKind| {
        Facet::of(verdict).any(|facet| facet.id() == kind.id())
            || (kind.is_failed_run() && has_failed(verdict))
    };
    verdict.findings.iter().map(|finding| finding.kind).filter(|kind| !is_shown(kind)).collect()
}

fn has_failed(verdict: &Verdict) -> bool {
    matches!(verdict.status, Status::Blocked | Status::Failed | Status::Timeout)
}
