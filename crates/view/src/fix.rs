//! The action that puts a finding right, where there is one.

use runvitals_status::action::{Action, Command};
use runvitals_status::finding::{Finding, FindingKind, Subject};
use runvitals_status::openclaw::Job;
use runvitals_status::report::Report;

/// A command for one job, channel or session, as it was when the operator chose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    pub command: Command,
    /// What a person calls its target.
    pub name: String,
}

impl Fix {
    /// `None` also if its source does not allow it.
    pub fn of_finding(finding: &Finding, report: &Report) -> Option<Self> {
        let Subject { id, label, source: name, .. } = &finding.subject;
        let source = report.source_named(name.as_deref())?;
        let command = match finding.kind {
            // While its provider or channel is down, another run would only fail again.
            FindingKind::JobFailing if finding.caused_by.is_some() => return None,
            FindingKind::JobFailing | FindingKind::JobOverdue | FindingKind::JobDisabled => {
                let job = source.services.jobs.iter().find(|job| job.id == *id)?;
                return Self::of_job(job, name.as_deref(), report);
            }
            FindingKind::ChannelDown => Command::new(Action::RestartChannel, name.clone(), id),
            FindingKind::Refusing => {
                let session = report.session_about(finding).filter(|it| Action::Recover.suits(it))?;
                Command::on_session(Action::Recover, &session.row)
            }
            _ => return None,
        };
        report.allows(name.as_deref(), command.action).then(|| Self { command, name: label.clone() })
    }

    /// Switches on a job that is off, and runs one that is on.
    pub fn of_job(job: &Job, source: Option<&str>, report: &Report) -> Option<Self> {
        let action = [Action::EnableJob, Action::RunJob].into_iter().find(|action| action.suits_job(job))?;
        report.allows(source, action).then(|| Self {
            command: Command::on_job(action, source.map(str::to_owned), job),
            name: job.name.as_ref().unwrap_or(&job.id).clone(),
        })
    }
}
