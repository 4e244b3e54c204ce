//! The same for jobs, channels and the findings that stand without their evidence.

use runvitals_status::finding::{Finding, FindingEvidence, Subject, SubjectType};
use runvitals_status::openclaw::{Channel, Job, Services};

use super::{Aliases, HIDDEN};

impl Aliases {
    pub(super) fn services(&mut self, services: &Services) -> Services {
        Services {
            checks: services.checks.clone(),
            jobs: services.jobs.iter().map(|job| self.job(job.clone())).collect(),
            is_scheduler_on: services.is_scheduler_on,
            jobs_as_of: services.jobs_as_of,
            channels: services.channels.iter().map(|channel| self.channel(channel.clone())).collect(),
            channels_as_of: services.channels_as_of,
            lost_deliveries: services.lost_deliveries.clone(),
            concluded: services.concluded.iter().map(|finding| self.finding(finding.clone())).collect(),
            concluded_muted: services.concluded_muted,
        }
    }

    fn job(&mut self, job: Job) -> Job {
        Job {
            // The cause can rest on the error's text, which goes.
            failure: job.run_failure(None).unwrap_or(job.failure),
            id: self.alias(job.id),
            agent_id: job.agent_id,
            session_key: job.session_key.map(|key| self.key(key)),
            is_enabled: job.is_enabled,
            auto_disabled_at: job.auto_disabled_at,
            timeout_ms: job.timeout_ms,
            next_run_at: job.next_run_at,
            running_at: job.running_at,
            is_run_live: job.is_run_live,
            last_run_at: job.last_run_at,
            last_outcome: job.last_outcome,
            consecutive_errors: job.consecutive_errors,
            delivery_error: job.delivery_error.map(|_| HIDDEN.to_owned()),
            delivery_channel: self.word(job.delivery_channel),
            muted: job.muted,
            ..Job::default()
        }
    }

    fn channel(&mut self, channel: Channel) -> Channel {
        Channel {
            id: self.word(Some(channel.id)).unwrap_or_default(),
            account: channel.account.map(|account| self.alias(account)),
            down_since: channel.down_since,
            has_ended: channel.has_ended,
            ..Channel::default()
        }
    }

    fn finding(&mut self, finding: Finding) -> Finding {
        let Finding { id, kind, since, confidence, cause, caused_by, subject, evidence } = finding;
        let is_kept =
            matches!(subject.r#type, SubjectType::Provider | SubjectType::Agent | SubjectType::Source);
        let subject_id = if is_kept { subject.id } else { self.key(subject.id) };
        Finding {
            id: self.alias(id),
            kind,
            since,
            confidence,
            cause,
            caused_by: caused_by.map(|id| self.alias(id)),
            subject: Subject {
                agent_id: subject.agent_id,
                ..Subject::new(subject.r#type, &subject_id, None)
            },
            evidence: FindingEvidence {
                limit_ms: evidence.limit_ms,
                consecutive_errors: evidence.consecutive_errors,
                count: evidence.count,
                provider: evidence.provider,
                channel: self.word(evidence.channel),
                session_key: evidence.session_key.map(|key| self.key(key)),
                is_delivery: evidence.is_delivery,
                ..FindingEvidence::default()
            },
        }
    }
}
