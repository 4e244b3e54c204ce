//! Brings the verdicts up to date, and says how far they can be trusted.

use runvitals_status::finding::{Check, CheckState, Checks};
use runvitals_status::report::SourceReport;
use runvitals_status::session::Presence;
use runvitals_status::source::{BlindSpot, Link, Origin, Warning};
use runvitals_status::time::Millis;

use super::Synchronizer;
use super::acp_tasks::AcpTasks;
use super::agents::Agents;
use super::blocked::BlockedRuns;
use super::history::RunHistory;
use super::scan::GLOBAL;
use super::subscriptions::Subscriptions;
use super::unfinished::UnfinishedRuns;
use crate::sessions::TrackedSessions;
use crate::sessions::decision::{AuditState, Conditions};

impl Synchronizer {
    /// Whether every row has been read, and the gateway asked about all that a listing leaves out.
    pub fn has_loaded(&self) -> bool {
        self.lister.has_scanned
            && self.blocked.as_ref().is_none_or(BlockedRuns::has_caught_up)
            && self.unfinished.as_ref().is_none_or(UnfinishedRuns::has_caught_up)
            && self.agents.as_ref().is_none_or(|it| it.has_tried && !self.lister.schedule.awaits(GLOBAL))
            && self.user.has_tried
            && self.history.as_ref().is_none_or(RunHistory::has_caught_up)
            && self.acp_tasks.as_ref().is_none_or(AcpTasks::has_caught_up)
            && self.services.have_been_tried()
            && self.commands.has_asked_for_requests()
    }

    /// `last` is what was published before.
    pub fn summarize(
        &mut self,
        sessions: &mut TrackedSessions,
        origin: Origin,
        last: &SourceReport,
        now: Millis,
    ) -> SourceReport {
        self.judge(sessions, now);
        self.judge_jobs(sessions);
        let is_live = last.link == Link::Live || (self.has_loaded() && !sessions.verdicts.is_listening());
        if is_live {
            self.history.iter_mut().for_each(RunHistory::end_loading);
        }
        let mut warnings = self.warnings(sessions);
        warnings.extend((!is_live || self.is_behind(sessions, now)).then_some(Warning::Loading));
        let past_blocked = self.blocked.is_none().then_some(BlindSpot::PastBlocked);
        let approvals = (!self.commands.sees_every_request()).then_some(BlindSpot::Approvals);
        let origin = Origin { blind_spots: past_blocked.into_iter().chain(approvals).collect(), ..origin };
        let TrackedSessions { cache, verdicts, services } = sessions;
        SourceReport {
            // Until it is live, some rows are still as old as the last connection.
            read_at: if is_live { self.lister.read_at } else { last.read_at },
            ts: cache.ts,
            policy: cache.policy,
            warnings,
            actions: self.commands.access.actions(),
            requests: verdicts.open_requests(cache),
            services: services.publish(self.checks(), &cache.policy),
            providers: services.providers.clone(),
            ..SourceReport::new(
                origin,
                if is_live { Link::Live } else { Link::Loading },
                verdicts.table().clone(),
            )
        }
    }

    /// Judges what has changed, and passes on the questions that the verdicts raise.
    pub(super) fn judge(
        &mut self,
        TrackedSessions { cache, verdicts, services }: &mut TrackedSessions,
        now: Millis,
    ) {
        let audit = match &self.unfinished {
            None => AuditState::NotOffered,
            Some(unfinished) if unfinished.has_failed() => AuditState::Failing,
            Some(_) => AuditState::Working,
        };
        let (requests, can_subscribe) = (self.commands.requests(), self.subscriptions.is_some());
        let (lacks_events, booted_at) = (!self.events.is_subscribed(), self.booted_at);
        let conditions = Conditions { requests, can_subscribe, audit, lacks_events, booted_at };
        let unchecked = verdicts.update(cache, conditions, now);
        for id in verdicts.take_judged() {
            let Some((session, cached)) = verdicts.shown(&id).zip(cache.get(&id)) else { continue };
            services.record_session(session, self.began_ts);
            self.history.iter_mut().for_each(|it| it.consider(&id, session, cached, &cache.policy, now));
            self.acp_tasks.iter_mut().for_each(|it| it.consider(&id, session, now));
        }
        if let Some(unfinished) = &mut self.unfinished {
            unfinished.want(unchecked);
        }
        if let Some(subscriptions) = self.subscriptions.as_mut().filter(|_| !verdicts.unheard().is_empty()) {
            subscriptions.hurry(now);
        }
    }

    /// Says of each job that is marked as running whether a run is live, and asks the audit log where no row tells.
    fn judge_jobs(&mut self, TrackedSessions { cache, verdicts, services }: &mut TrackedSessions) {
        services.record_jobs(verdicts, self.began_ts);
        let listed_at = services.latest.jobs_as_of;
        for job in &mut services.latest.jobs {
            let Some(running_at) = job.running_at else { continue };
            let session = job.session_key.as_ref().and_then(|key| Some((key, verdicts.shown(key)?)));
            let check = session.and_then(|(key, _)| cache.get(key)?.run_check);
            job.is_run_live = match session {
                Some((_, it)) if it.verdict.evidence.live_run == Presence::Present => Some(true),
                _ if Some(running_at) < self.booted_at => Some(false),
                None => None,
                Some((key, _)) => {
                    if check.map(|check| check.asked_ts) < listed_at {
                        self.unfinished.iter_mut().for_each(|unfinished| unfinished.want(vec![key.clone()]));
                    }
                    check.filter(|check| check.asked_ts > running_at).map(|_| false)
                }
            };
        }
    }

    fn checks(&self) -> Checks {
        let approvals =
            if self.commands.sees_every_request() { CheckState::Done } else { CheckState::Failed };
        (self.services.states())
            .chain(self.agents.as_ref().map(|agents| (Check::Agents, agents.state())))
            .chain(self.commands.access.sees_approvals().then_some((Check::Approvals, approvals)))
            .collect()
    }

    /// Whether a row has waited too long to be read, or an answer that the report depends on is still to come.
    fn is_behind(&self, TrackedSessions { verdicts, .. }: &TrackedSessions, now: Millis) -> bool {
        self.lister.schedule.is_behind(now)
            || verdicts.is_listening()
            || verdicts.awaits_audit()
            || self.user.is_filtered.is_none()
    }

    fn warnings(&self, TrackedSessions { cache, verdicts, .. }: &TrackedSessions) -> Vec<Warning> {
        let cannot_listen = self.subscriptions.as_ref().is_some_and(Subscriptions::has_timed_out);
        let no_events = !self.events.is_subscribed() || (cannot_listen && !verdicts.unheard().is_empty());
        let no_audit = self.blocked.as_ref().is_some_and(|blocked| blocked.leaves_doubt(cache))
            || self.unfinished.as_ref().is_some_and(UnfinishedRuns::has_failed);
        let count = verdicts.undecided();
        (self.lister.gaps.warnings())
            .chain(self.agents.iter().flat_map(Agents::warnings))
            .chain((self.user.is_filtered == Some(true)).then_some(Warning::FilteredForUser))
            .chain(no_events.then_some(Warning::NoEvents))
            .chain(no_audit.then_some(Warning::NoAudit))
            .chain((count > 0).then_some(Warning::NotYetHeard { count }))
            .collect()
    }
}
