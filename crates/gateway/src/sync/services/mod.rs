//! Follows the gateway's jobs, channels and deliveries: at once where an event tells of a change, else by a slow poll.

mod deliveries;
mod jobs;
mod poll;

use runvitals_status::finding::{Check, CheckState};
use runvitals_status::session::Policy;
use runvitals_status::time::{MINUTE, Millis, SECOND};
use serde::de::DeserializeOwned;
use serde_json::json;

use self::deliveries::Health;
use self::jobs::{JobReading, JobStep};
use self::poll::Poll;
use crate::connection::calls::{CallKind, Calls};
use crate::connection::frame::Frame;
use crate::connection::hello::Hello;
use crate::replies::audit;
use crate::replies::channels::{self, ChannelStatus};
use crate::sessions::services::{KnownServices, next_channel_limit, next_job_limit};

const JOBS_EVERY: Millis = MINUTE;
/// The `health` event comes only about once a minute, and nothing else tells of a channel or a delivery.
const CHANNELS_EVERY: Millis = 15 * SECOND;
const DELIVERIES_EVERY: Millis = 20 * SECOND;

pub(super) struct ServiceChecks {
    jobs: Poll,
    channels: Poll,
    deliveries: Poll,
    job_reading: Option<JobReading>,
    has_run_log: bool,
    /// `health` leaves out queues that are empty, just as a release that has none does. They came with the audit log.
    counts_deliveries: bool,
    booted_at: Option<Millis>,
}

impl ServiceChecks {
    pub fn new(hello: &Hello, booted_at: Option<Millis>, now: Millis) -> Self {
        let offers = |method| hello.features.offers(method);
        Self {
            jobs: Poll::new(offers(jobs::LIST) && offers(jobs::STATUS), JOBS_EVERY, now),
            channels: Poll::new(offers(channels::METHOD), CHANNELS_EVERY, now),
            deliveries: Poll::new(offers(deliveries::METHOD), DELIVERIES_EVERY, now),
            job_reading: None,
            has_run_log: offers(jobs::RUNS),
            counts_deliveries: offers(audit::METHOD),
            booted_at,
        }
    }

    pub fn have_been_tried(&self) -> bool {
        self.polls().all(|(_, poll)| poll.has_been_tried())
    }

    /// Of those that are offered.
    pub fn states(&self) -> impl Iterator<Item = (Check, CheckState)> {
        self.polls().filter_map(|(check, poll)| Some((check, poll.state()?)))
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.polls().filter_map(|(_, poll)| poll.deadline()).min()
    }

    /// Never with `probe`, which would call each channel's own API.
    pub fn advance(&mut self, calls: &mut Calls, now: Millis, gateway_now: Millis) {
        if self.jobs.begin_if_due(now, gateway_now) {
            self.job_reading = Some(JobReading::new(self.has_run_log));
        }
        if let Some(reading) = self.job_reading.as_ref().filter(|_| !calls.is_busy(CallKind::Jobs)) {
            let (method, params) = reading.call();
            calls.send(CallKind::Jobs, method, params, now);
        }
        if self.channels.begin_if_due(now, gateway_now) {
            calls.send(CallKind::Channels, channels::METHOD, json!({}), now);
        }
        if self.deliveries.begin_if_due(now, gateway_now) {
            calls.send(CallKind::Health, deliveries::METHOD, json!({}), now);
        }
    }

    /// `reply` is `None` if the call timed out. What was known stays, under a check that has failed.
    pub fn accept(
        &mut self,
        kind: CallKind,
        reply: Option<&Frame>,
        known: &mut KnownServices,
        policy: &Policy,
        now: Millis,
    ) {
        let latest = &mut known.latest;
        if kind == CallKind::Jobs {
            let Some(reading) = self.job_reading.take() else { return };
            match reading.accept(reply, &latest.jobs) {
                JobStep::GoesOn(reading) => self.job_reading = Some(reading),
                JobStep::Failed => self.jobs.fail(reply, now),
                JobStep::Read { jobs, is_scheduler_on, is_whole } => {
                    (latest.jobs, latest.is_scheduler_on) = (jobs, is_scheduler_on);
                    latest.jobs_as_of = Some(self.jobs.as_of());
                    match is_whole {
                        true => self.jobs.succeed(next_job_limit(latest, policy), now),
                        false => self.jobs.fail(None, now),
                    }
                }
            }
        } else if kind == CallKind::Channels {
            let Some(status) = answer::<ChannelStatus>(reply).filter(|status| !status.partial) else {
                return self.channels.fail(reply, now);
            };
            let as_of = self.channels.as_of();
            latest.channels = status.channels(&latest.channels, policy, self.booted_at, as_of);
            latest.channels_as_of = Some(as_of);
            self.channels.succeed(next_channel_limit(latest, policy), now);
        } else {
            let Some(health) = answer::<Health>(reply) else { return self.deliveries.fail(reply, now) };
            self.counts_deliveries |= health.has_queues();
            latest.lost_deliveries = health.lost(latest.lost_deliveries.as_ref(), self.deliveries.as_of());
            match self.counts_deliveries {
                true => self.deliveries.succeed(None, now),
                false => self.deliveries.give_up(),
            }
        }
    }

    /// Returns whether what is known has changed.
    pub fn accept_event(
        &mut self,
        frame: &Frame,
        known: &mut KnownServices,
        now: Millis,
        gateway_now: Millis,
    ) -> bool {
        match frame.event.as_deref() {
            Some("cron") => self.jobs.hurry(now),
            Some("health") => {
                let Some(health) = frame.payload::<Health>() else { return false };
                // It has less on a channel than `channels.status`, and can be older.
                if health.disagrees_with(&known.latest.channels) {
                    self.channels.hurry(now);
                }
                let before = known.latest.lost_deliveries.as_ref();
                let lost = health.lost(before, gateway_now);
                if lost.as_ref().map(|it| it.count) > before.map(|it| it.count) {
                    known.latest.lost_deliveries = lost;
                    return true;
                }
            }
            _ => {}
        }
        false
    }

    pub fn events_were_missed(&mut self, now: Millis) {
        self.jobs.hurry(now);
    }

    fn polls(&self) -> impl Iterator<Item = (Check, &Poll)> {
        [(Check::Jobs, &self.jobs), (Check::Channels, &self.channels), (Check::Deliveries, &self.deliveries)]
            .into_iter()
    }
}

fn answer<T: DeserializeOwned>(reply: Option<&Frame>) -> Option<T> {
    reply.filter(|reply| reply.refusal().is_none())?.payload()
}
