//! The scheduled jobs of every source, as the Jobs tab lists them.

pub mod recent_runs;

use runvitals_status::finding::{FindingKind, SubjectType};
use runvitals_status::openclaw::Job;
use runvitals_status::report::{Report, SourceFindings, SourceReport};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JobLine {
    pub source: Option<String>,
    pub job: Job,
    pub finding: Option<FindingKind>,
    /// The identity of the session that lists its runs.
    pub session: Option<String>,
}

/// Those with a finding first, then by their next run, and last those that will not run.
pub fn job_lines(report: &Report) -> Vec<JobLine> {
    let mut lines: Vec<_> = report.sources().iter().flat_map(of_source).collect();
    lines.sort_by_key(|JobLine { job, finding, .. }| {
        let next = job.next_run_at.filter(|_| job.is_enabled);
        (finding.is_none(), *finding, next.is_none(), next)
    });
    lines
}

fn of_source(source: &SourceReport) -> Vec<JobLine> {
    let findings = SourceFindings::of(source);
    let line = |job: &Job| {
        let mut of_jobs = findings.own().iter().filter(|it| it.subject.r#type == SubjectType::Job);
        let session = job.session_key.as_ref().and_then(|key| source.session_keyed(key));
        JobLine {
            source: source.name().map(str::to_owned),
            job: job.clone(),
            finding: of_jobs.find(|it| it.subject.id == job.id).map(|it| it.kind),
            session: session.map(|it| it.row.identity().into_owned()),
        }
    };
    source.services.jobs.iter().map(line).collect()
}
