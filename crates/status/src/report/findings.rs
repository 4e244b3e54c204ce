//! A report's findings: each source's own, those of its sessions, and which follow from which.

use std::cmp::Reverse;

use crate::action::Request;
use crate::finding::{
    Blame, Cause, Checks, Confidence, Finding, FindingEvidence, FindingKind, SessionFinding, Subject,
    SubjectType,
};
use crate::judge::Session;
use crate::openclaw::{Job, JobContext, ProviderLog};
use crate::report::{Report, SourceReport};
use crate::session::{Flag, identity_in};
use crate::source::Warning;
use crate::time::Millis;

/// The findings of one source that are not those of a session. It takes as long to make as there are jobs.
pub struct SourceFindings<'a> {
    source: &'a SourceReport,
    own: Vec<Finding>,
    muted: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FindingCount {
    /// What the headline says: those that follow from no other.
    pub open: usize,
    pub muted: usize,
}

impl Report {
    /// Each cause before the findings that follow from it, the most serious kinds first, then the newest.
    pub fn findings(&self) -> Vec<Finding> {
        let mut all: Vec<_> =
            self.sources().iter().flat_map(|source| SourceFindings::of(source).into_all()).collect();
        all.sort_unstable_by(|a, b| rank(a).cmp(&rank(b)));
        all
    }

    /// Costs the same however many sessions there are.
    pub fn finding_count(&self) -> FindingCount {
        let counts = self.sources().iter().map(|source| SourceFindings::of(source).count());
        counts.fold(FindingCount::default(), |sum, it| FindingCount {
            open: sum.open + it.open,
            muted: sum.muted + it.muted,
        })
    }

    /// The session that a finding is about.
    pub fn session_about(&self, Finding { subject, .. }: &Finding) -> Option<&Session> {
        let identity = identity_in(subject.source.as_deref(), &subject.id, subject.agent_id.as_deref());
        self.session(&identity).filter(|_| subject.r#type == SubjectType::Session).map(|session| &**session)
    }

    /// For each check, the worst of its sources' states.
    pub fn checks(&self) -> Checks {
        let mut checks = Checks::new();
        for (check, state) in self.sources().iter().flat_map(SourceReport::checks) {
            checks.entry(check).and_modify(|known| *known = state.max(*known)).or_insert(state);
        }
        checks
    }
}

impl SourceReport {
    /// The session with this key, for a key that names its agent.
    pub fn session_keyed(&self, key: &str) -> Option<&Session> {
        self.sessions.get(&identity_in(self.name(), key, None)).map(|session| &**session)
    }

    /// Notes in the log how each job's last run went.
    pub fn record_jobs(&self, providers: &mut ProviderLog) {
        for job in &self.services.jobs {
            providers.record_job(job, self.session_of_job(job).map(|session| &*session.row));
        }
    }

    fn session_of_job(&self, job: &Job) -> Option<&Session> {
        self.session_keyed(job.session_key.as_ref()?)
    }
}

impl<'a> SourceFindings<'a> {
    pub fn of(source: &'a SourceReport) -> Self {
        let SourceReport { services, policy, ts, .. } = source;
        let as_of = |read_at: Option<Millis>| read_at.map_or(*ts, |read_at| read_at.min(*ts));
        let mut this = Self { source, own: services.concluded.clone(), muted: services.concluded_muted };
        let channels =
            services.channels.iter().filter_map(|it| it.finding(policy, as_of(services.channels_as_of)));
        let agents = source.warnings.iter().filter_map(degraded_agent);
        for finding in source
            .providers
            .findings(policy, *ts)
            .chain(channels)
            .chain(agents)
            .chain(unplaced_requests(source))
        {
            this.add(finding, None);
        }
        let placed = source.sessions.counts().findings_of(FindingKind::Undelivered);
        if let Some(finding) =
            services.lost_deliveries.as_ref().and_then(|it| it.finding(placed, policy, *ts))
        {
            let newest_at = services.lost_deliveries.as_ref().and_then(|it| it.newest_at).max(finding.since);
            let was_down = |it: &&Finding| it.kind == FindingKind::ChannelDown && it.since <= newest_at;
            let blame = this.own.iter().find(was_down).and_then(Finding::as_blame);
            this.add(finding, blame);
        }
        for job in &services.jobs {
            let session = source.session_of_job(job).map(|it| (&*it.row, it.verdict.evidence.live_run));
            let now = as_of(services.jobs_as_of);
            match job.finding(&JobContext { session, is_scheduler_on: services.is_scheduler_on, policy, now })
            {
                Some(_) if job.muted => this.muted += 1,
                Some((finding, blame)) => this.add(finding, blame),
                None => {}
            }
        }
        this.own = this.own.into_iter().map(|finding| finding.in_source(source.name())).collect();
        this
    }

    pub fn own(&self) -> &[Finding] {
        &self.own
    }

    pub fn count(&self) -> FindingCount {
        let sessions = &self.source.sessions;
        let mut blames: Vec<_> = self.own.iter().filter_map(Finding::as_blame).collect();
        blames.sort_unstable();
        blames.dedup();
        let mut caused: usize = blames.iter().map(|blame| sessions.findings_blaming(blame)).sum();
        let mut keys: Vec<_> = self.own.iter().filter_map(|it| it.evidence.session_key.as_ref()).collect();
        keys.sort_unstable();
        keys.dedup();
        for session @ Session { verdict, .. } in
            keys.into_iter().filter_map(|key| self.source.session_keyed(key))
        {
            let follows_from_job = |it: &&SessionFinding| {
                !verdict.muted
                    && self.blamed(verdict.blame(it)).is_none()
                    && self.job_behind(session, it).is_some()
            };
            caused += verdict.findings.iter().filter(follows_from_job).count();
        }
        let roots = self.own.iter().filter(|finding| finding.caused_by.is_none()).count();
        FindingCount {
            open: roots + sessions.counts().findings() - caused,
            muted: self.muted + sessions.counts().muted,
        }
    }

    /// None for a session that is muted.
    pub fn of_session(&self, session: &Session) -> Vec<Finding> {
        let findings = session.verdict.findings.iter().filter(|_| !session.verdict.muted);
        findings.map(|finding| self.completed(session, finding)).collect()
    }

    fn into_all(self) -> Vec<Finding> {
        let mut all: Vec<_> =
            self.source.sessions.needing_attention().flat_map(|it| self.of_session(it)).collect();
        all.extend(self.own);
        all
    }

    /// One that stands as concluded is not made a second time.
    fn add(&mut self, finding: Finding, blame: Option<Blame>) {
        let is_same = |it: &Finding| (it.kind, &it.subject.id) == (finding.kind, &finding.subject.id);
        if !self.source.services.concluded.iter().any(is_same) {
            self.own.push(Finding { caused_by: self.blamed(blame).map(|cause| cause.id.clone()), ..finding });
        }
    }

    fn blamed(&self, blame: Option<Blame>) -> Option<&Finding> {
        let blame = Some(blame?);
        self.own.iter().find(|finding| finding.as_blame() == blame)
    }

    /// The finding of a job that says the same as this one of its session.
    fn job_behind(&self, Session { row, .. }: &Session, finding: &SessionFinding) -> Option<&Finding> {
        let says_the_same = |job: &&Finding| match job.kind {
            FindingKind::JobStuck => finding.kind == FindingKind::Stale,
            // A run that a restart cut off can leave its row saying `running`.
            FindingKind::JobFailing | FindingKind::JobDisabled => {
                finding.kind.is_failed_run() || finding.kind == FindingKind::Stale
            }
            _ => false,
        };
        self.own.iter().filter(|job| job.evidence.session_key.as_ref() == Some(&row.key)).find(says_the_same)
    }

    fn completed(&self, session @ Session { row, verdict, .. }: &Session, found: &SessionFinding) -> Finding {
        let (kind, evidence) = (found.kind, &verdict.evidence);
        let asked_at =
            || self.source.requests.iter().filter(|it| it.is_about(row)).filter_map(|it| it.created_at).min();
        let since = (kind == FindingKind::Waiting).then(asked_at).flatten().or(found.since);
        // A patch to its label moves the row's time, but not the start of its run.
        let is_of_run = matches!(kind, FindingKind::Stale | FindingKind::Unverified | FindingKind::Looping);
        let episode = evidence.run_started_at.or(row.started_at).filter(|_| is_of_run).or(since);
        let name = row.name().or_else(|| self.source.services.job_of(row)?.name.as_deref());
        let subject = Subject {
            agent_id: row.agent().map(str::to_owned),
            ..Subject::new(SubjectType::Session, &row.key, name)
        };

        let mut finding = Finding::new(kind, subject, since, episode).in_source(self.source.name());
        let cause = self.blamed(verdict.blame(found)).or_else(|| self.job_behind(session, found));
        finding.caused_by = cause.map(|cause| cause.caused_by.as_ref().unwrap_or(&cause.id).clone());
        finding.evidence.limit_ms = found.limit_ms;
        match kind {
            FindingKind::Stale | FindingKind::Unverified => finding.confidence = verdict.confidence,
            FindingKind::Blocked | FindingKind::Failed => {
                let failure = evidence.failure.as_deref().cloned().unwrap_or_default();
                (finding.confidence, finding.cause) =
                    (verdict.confidence, failure.cause.or(Some(Cause::Unknown)));
                (finding.evidence.error, finding.evidence.provider) =
                    (row.last_run_error.clone(), failure.provider);
            }
            FindingKind::Looping => {
                let call = evidence.repeated_call.as_deref();
                finding.confidence = Confidence::Probable;
                (finding.evidence.tool, finding.evidence.count) =
                    call.map(|it| (it.tool.clone(), it.count)).unzip();
            }
            FindingKind::Silent => finding.evidence.tool = evidence.tool.clone().and_then(|tool| tool.name),
            FindingKind::Undelivered => {
                finding.evidence.channel =
                    evidence.owed_reply.as_ref().and_then(|reply| reply.channel.clone());
            }
            _ => {}
        }
        finding
    }
}

fn rank(finding: &Finding) -> impl Ord + '_ {
    (finding.caused_by.is_some(), finding.kind, Reverse(finding.since), &finding.id)
}

fn degraded_agent(warning: &Warning) -> Option<Finding> {
    let Warning::AgentDegraded { agent, hint } = warning else { return None };
    let subject = Subject { agent_id: Some(agent.clone()), ..Subject::new(SubjectType::Agent, agent, None) };
    let evidence = FindingEvidence { hint: hint.clone(), ..FindingEvidence::default() };
    Some(Finding { evidence, ..Finding::new(FindingKind::AgentDegraded, subject, None, None) })
}

/// The requests that no session's finding stands for.
pub(super) fn unplaced_requests(source: &SourceReport) -> impl Iterator<Item = Finding> {
    let is_waiting = |session: &std::sync::Arc<Session>| session.verdict.flags.contains(&Flag::Waiting);
    let is_placed = move |request: &Request| {
        request.identities().any(|id| source.sessions.get(&id).is_some_and(is_waiting))
    };
    source.requests.iter().filter(move |request| !is_placed(request)).map(|request| {
        // Not the command or the question itself, which an export must not hold.
        let subject = Subject::new(SubjectType::Request, &request.id, request.key.as_deref());
        let subject = Subject { agent_id: request.agent_id.clone(), ..subject };
        Finding::new(FindingKind::Waiting, subject, request.created_at, request.created_at)
    })
}
