//! Keeps the sessions in step with the gateway, over one accepted connection.
//!
//! Each part decides when to make its own calls. [`Synchronizer`] gives them their turns, `frames.rs` hands them what
//! arrives, and `summary.rs` says how far the result can be trusted.

mod acp_tasks;
mod agents;
mod announced;
mod blocked;
mod event_stream;
mod events;
mod frames;
mod gaps;
mod history;
mod listing;
mod page_size;
mod recent;
mod relayed;
mod reread;
mod scan;
mod schedule;
mod services;
mod subscriptions;
pub mod summary;
mod unfinished;
mod user;

use runvitals_status::source::Problem;
use runvitals_status::time::Millis;

use self::acp_tasks::AcpTasks;
use self::agents::Agents;
use self::announced::TakenMeanwhile;
use self::blocked::BlockedRuns;
use self::event_stream::EventStream;
use self::history::RunHistory;
use self::listing::Lister;
use self::relayed::RunEventLog;
use self::reread::Reread;
use self::services::ServiceChecks;
use self::subscriptions::Subscriptions;
use self::unfinished::UnfinishedRuns;
use self::user::UserCheck;
use crate::commands::queue::CommandQueue;
use crate::connection::calls::{CallKind, Calls};
use crate::connection::hello::Hello;
use crate::replies::audit;
use crate::sessions::TrackedSessions;

/// How soon what changed should reach the screen.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Urgency {
    None,
    /// Evidence from events, which can arrive many times a second.
    Evidence,
    Rows,
}

pub(crate) struct Synchronizer {
    pub calls: Calls,
    pub commands: CommandQueue,
    pub began_at: Millis,
    /// The gateway's clock minus ours. Never too large, since a reply is older than its arrival.
    clock_lead: Millis,
    /// On the gateway's clock, as is the next.
    booted_at: Option<Millis>,
    began_ts: Millis,
    events: EventStream,
    /// `None` until the driver relays an event.
    run_events: Option<RunEventLog>,
    services: ServiceChecks,
    lister: Lister,
    taken_meanwhile: TakenMeanwhile,
    reread: Option<Reread>,
    user: UserCheck,
    // Each of these is `None` if the gateway lacks its method.
    blocked: Option<BlockedRuns>,
    unfinished: Option<UnfinishedRuns>,
    history: Option<RunHistory>,
    acp_tasks: Option<AcpTasks>,
    subscriptions: Option<Subscriptions>,
    agents: Option<Agents>,
    urgency: Urgency,
}

impl Synchronizer {
    /// `challenge_ts` is the gateway's clock shortly before it sent `hello`.
    pub fn new(
        hello: &Hello,
        commands: CommandQueue,
        clock_lead: Millis,
        challenge_ts: Millis,
        now: Millis,
    ) -> Self {
        let offers = |method| hello.features.offers(method);
        // Not by the time of the hello's arrival: were it late, runs since the boot would pass for older ones.
        let booted_at = hello.snapshot.uptime_ms.map(|uptime| challenge_ts - uptime);
        Self {
            calls: Calls::default(),
            commands,
            began_at: now,
            clock_lead,
            booted_at,
            began_ts: challenge_ts,
            services: ServiceChecks::new(hello, booted_at, now),
            events: EventStream::new(hello, now),
            run_events: None,
            lister: Lister::new(now),
            taken_meanwhile: TakenMeanwhile::default(),
            reread: None,
            user: UserCheck::new(hello, now),
            blocked: offers(audit::METHOD).then(BlockedRuns::default),
            unfinished: offers(audit::METHOD).then(|| UnfinishedRuns::new(booted_at)),
            history: offers(audit::METHOD).then(|| RunHistory::new(booted_at)),
            acp_tasks: offers(acp_tasks::METHOD).then(AcpTasks::default),
            subscriptions: offers(subscriptions::SUBSCRIBE).then(Subscriptions::default),
            agents: offers(agents::METHOD).then(|| Agents::new(now)),
            urgency: Urgency::Rows,
        }
    }

    pub fn take_urgency(&mut self) -> Urgency {
        std::mem::replace(&mut self.urgency, Urgency::None)
    }

    /// Two missed ticks, or a sleep on our side: either way, events were lost.
    pub fn has_gone_silent(&self, now: Millis) -> bool {
        now >= self.events.silent_at()
    }

    /// How much longer a busy gateway has asked to be left alone.
    pub fn asked_wait(&self, now: Millis) -> Option<u32> {
        self.lister.retry_at().and_then(|at| u32::try_from(at - now).ok())
    }

    pub fn deadline(&self, TrackedSessions { verdicts, .. }: &TrackedSessions) -> Millis {
        let others = [
            self.calls.deadline(),
            self.commands.deadline(),
            self.events.deadline(),
            self.lister.deadline(),
            self.user.deadline(),
            self.services.deadline(),
            self.history.as_ref().filter(|_| self.lister.has_scanned).and_then(RunHistory::deadline),
            self.acp_tasks.as_ref().and_then(AcpTasks::deadline),
            self.agents.as_ref().and_then(Agents::deadline),
            self.blocked.as_ref().and_then(BlockedRuns::deadline),
            self.unfinished.as_ref().filter(|_| self.lister.has_scanned).and_then(UnfinishedRuns::deadline),
            self.subscriptions.as_ref().and_then(|it| it.deadline(&self.calls)),
            verdicts.next_recheck_ts().map(|ts| ts - self.clock_lead),
            verdicts.next_hold_end(),
        ];
        others.into_iter().flatten().fold(self.events.silent_at(), Millis::min)
    }

    /// Gives up on overdue calls and sends those that are due.
    pub fn advance(&mut self, sessions: &mut TrackedSessions, now: Millis) -> Result<(), Problem> {
        while let Some(call) = self.calls.take_expired(now) {
            if call.kind == CallKind::List {
                return Err(Problem::Unresponsive);
            }
            self.accept_side_reply(call.kind, None, sessions, now);
        }
        let (TrackedSessions { cache, verdicts, .. }, calls) = (sessions, &mut self.calls);
        let gateway_now = now + self.clock_lead;
        while let Some(id) = verdicts.take_due_recheck(gateway_now) {
            cache.get(&id).inspect(|cached| self.lister.schedule.recheck(&cached.row.key, now));
        }
        if verdicts.end_holds(cache, now) {
            self.urgency = Urgency::Rows;
        }

        // Before the first list call, so that no change falls between the two.
        self.events.advance(calls, now);
        // Before it too, so that a session that waits is not first shown as if it did not.
        self.commands.advance(calls, now);
        if self.lister.is_idle()
            && let Some(target) = self.commands.start_reread()
        {
            self.lister.search_for_command(target.key, now);
            self.reread = Some(Reread::new(target.identity));
        }
        self.lister.advance(calls, now);
        self.agents.iter_mut().for_each(|agents| agents.advance(calls, now));
        self.user.advance(calls, now);
        self.services.advance(calls, now, gateway_now);
        self.acp_tasks.iter_mut().for_each(|tasks| tasks.advance(calls, cache, now));
        self.reread.iter().for_each(|reread| reread.advance(calls, now));
        // Not before every row is known, so that one inquiry serves them all.
        if let Some(unfinished) = self.unfinished.as_mut().filter(|_| self.lister.has_scanned) {
            unfinished.advance(calls, cache, now, gateway_now);
        }
        if let Some(blocked) = &mut self.blocked {
            blocked.advance(calls, cache, now, gateway_now);
        }
        if let Some(history) = self.history.as_mut().filter(|_| self.lister.has_scanned) {
            history.advance(calls, cache, now, gateway_now);
        }
        if let Some(subscriptions) = &mut self.subscriptions {
            subscriptions.advance(calls, cache, verdicts.unheard(), now, gateway_now);
        }
        Ok(())
    }
}
