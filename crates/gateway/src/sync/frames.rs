//! Hands each event and reply to the part that it concerns.

use runvitals_formats::input::decode_listing;
use runvitals_formats::listing::Listing;
use runvitals_status::source::Problem;
use runvitals_status::time::Millis;

use super::announced::AnnouncedRow;
use super::events::{self, GatewayEvent};
use super::listing::ScanStep;
use super::relayed::Route;
use super::reread::RereadStep;
use super::scan::{GLOBAL, ListScan};
use super::{Synchronizer, Urgency};
use crate::connection::calls::CallKind;
use crate::connection::frame::Frame;
use crate::connection::handshake::{Profile, diagnose};
use crate::sessions::TrackedSessions;
use crate::sessions::cache::SessionCache;

impl Synchronizer {
    pub fn handle_text(
        &mut self,
        text: &str,
        sessions: &mut TrackedSessions,
        profile: &Profile,
        now: Millis,
    ) -> Result<(), Problem> {
        self.events.heard(now);
        let Some(frame) = Frame::decode(text) else {
            self.events_were_missed(&mut sessions.cache, now);
            return Ok(());
        };
        if frame.event.is_some() {
            if self.services.accept_event(&frame, &mut sessions.services, now, now + self.clock_lead) {
                self.urgency = Urgency::Rows;
            }
            self.accept_event(&frame, &mut sessions.cache, now);
            return Ok(());
        }
        let Some(call) = frame.id.as_deref().and_then(|id| self.calls.take_answered(id)) else {
            return Ok(());
        };
        if call.kind != CallKind::List {
            self.accept_side_reply(call.kind, Some(&frame), sessions, now);
            return Ok(());
        }
        let list_failed = |message| Problem::ListFailed { message };
        let step = if let Some(refusal) = frame.refusal() {
            let step = self.lister.accept_refusal(&refusal, now);
            step.ok_or_else(|| diagnose(refusal, profile, list_failed))?
        } else {
            let page = decode_listing(frame.payload_text()).map_err(|it| list_failed(it.to_string()))?;
            self.accept_page(page, text.len(), call.sent_at, &mut sessions.cache, now)
        };
        if let ScanStep::Over(scan) = step {
            self.finish_scan(&scan, sessions, now);
        }
        Ok(())
    }

    /// The outcome of a call that we can do without. `reply` is `None` if it timed out.
    pub(super) fn accept_side_reply(
        &mut self,
        kind: CallKind,
        reply: Option<&Frame>,
        sessions: &mut TrackedSessions,
        now: Millis,
    ) {
        // Subscriptions come by the hundred.
        let urgency = if kind == CallKind::SessionSubscription { Urgency::Evidence } else { Urgency::Rows };
        self.urgency = self.urgency.max(urgency);
        let (answer, cache) = (reply.filter(|reply| reply.refusal().is_none()), &mut sessions.cache);
        match kind {
            CallKind::List => {}
            CallKind::Subscribe => self.events.accept_subscription(answer.is_some(), now),
            CallKind::Backlog(kind) => self.commands.accept_backlog(kind, answer, now),
            CallKind::Command => {
                self.commands.accept_reply(reply).inspect(|key| self.lister.schedule.row_changed(key, now));
            }
            CallKind::BlockedRuns => self.blocked.iter_mut().for_each(|it| it.accept(answer, cache, now)),
            CallKind::UnfinishedRuns => {
                self.unfinished.iter_mut().for_each(|it| it.accept(answer, cache, now))
            }
            CallKind::RunsBeforeCommand => {
                if let Some((reread, unfinished)) = self.reread.as_mut().zip(self.unfinished.as_mut()) {
                    let step = reread.accept_audit(answer, unfinished, cache);
                    self.continue_command(step, sessions, now);
                }
            }
            CallKind::SessionSubscription => {
                self.subscriptions.iter_mut().for_each(|it| it.accept(reply.is_some(), cache, now));
            }
            CallKind::RunHistory => {
                let hears_events = self.events.is_subscribed();
                self.history.iter_mut().for_each(|it| it.accept(answer, cache, hears_events, now));
            }
            CallKind::AcpTasks => self.acp_tasks.iter_mut().for_each(|it| it.accept(answer, cache, now)),
            CallKind::Jobs | CallKind::Channels | CallKind::Health => {
                self.services.accept(kind, reply, &mut sessions.services, &cache.policy, now);
            }
            CallKind::Agents => self.accept_agents(answer, now),
            CallKind::User => self.user.accept(reply, now),
        }
    }

    fn accept_event(&mut self, frame: &Frame, cache: &mut SessionCache, now: Millis) {
        if self.events.skips_to(frame.seq) {
            self.events_were_missed(cache, now);
        }
        if self.commands.accept_event(frame, now) {
            self.urgency = Urgency::Rows;
        }
        let name = frame.event.as_deref().unwrap_or_default();
        self.lister.schedule.recent.are_numbered |= name == "sessions.changed" && frame.seq.is_some();
        self.accept_session_event(name, frame.payload_text(), Route::Socket, cache, now);
    }

    /// It says nothing about the socket, which may have gone silent meanwhile.
    pub fn handle_run_event(&mut self, payload: &str, cache: &mut SessionCache, now: Millis) {
        self.run_events.get_or_insert_default();
        self.accept_session_event("agent", payload, Route::Relay, cache, now);
    }

    fn accept_session_event(
        &mut self,
        name: &str,
        payload: &str,
        route: Route,
        cache: &mut SessionCache,
        now: Millis,
    ) {
        let schedule = &mut self.lister.schedule;
        match events::interpret(name, payload, route, self.run_events.as_mut(), now + self.clock_lead) {
            Some(GatewayEvent::Session { key, agent_id, event, row_changed, row }) => {
                let row = row.filter(|row| event.is_none() && row.can_stand_in(&key, cache));
                if event.is_some_and(|it| cache.record_event(&key, agent_id.as_deref(), it)) || row_changed {
                    cache.running_parent(&key).inspect(|parent| schedule.row_changed(parent, now));
                    match row {
                        Some(row) => self.accept_announced(*row, cache, now),
                        None => schedule.row_changed(&key, now),
                    }
                }
                self.urgency = self.urgency.max(Urgency::Evidence);
            }
            Some(GatewayEvent::SomethingChanged) => schedule.something_changed(now),
            Some(GatewayEvent::Garbled) => self.events_were_missed(cache, now),
            None => {}
        }
    }

    fn accept_announced(&mut self, announced: AnnouncedRow, cache: &mut SessionCache, now: Millis) {
        self.lister.schedule.recent.record(&announced.row.key, now);
        (cache.ts, self.urgency) = (announced.read_ts, Urgency::Rows);
        let id = cache.accept_row(announced.row, now);
        self.subscriptions.iter_mut().for_each(|it| it.accept_row(&id, cache, now));
        self.blocked.iter_mut().for_each(|blocked| blocked.rows_changed());
        if self.calls.is_busy(CallKind::List) {
            self.taken_meanwhile.insert(id);
        }
    }

    fn events_were_missed(&mut self, cache: &mut SessionCache, now: Millis) {
        self.commands.events_were_missed(now);
        self.services.events_were_missed(now);
        cache.events_were_missed();
        self.lister.schedule.resync();
    }

    fn accept_page(
        &mut self,
        mut page: Listing,
        bytes: usize,
        asked_at: Millis,
        cache: &mut SessionCache,
        now: Millis,
    ) -> ScanStep {
        cache.ts = page.ts.unwrap_or(now + self.clock_lead);
        (self.clock_lead, self.urgency) = (cache.ts - now, Urgency::Rows);
        self.commands.access.has_archive |= page.rows.iter().any(|row| row.archived.is_some());
        let agents = self.agents.iter().flat_map(|agents| agents.working());
        let step = self.lister.accept_page(&mut page, bytes, agents, asked_at, now);
        for key in self.taken_meanwhile.reconcile(&mut page.rows, cache) {
            self.lister.schedule.row_changed(&key, now);
        }
        for row in page.rows {
            let id = cache.accept_row(row, now);
            self.subscriptions.iter_mut().for_each(|it| it.accept_row(&id, cache, now));
        }
        step
    }

    fn finish_scan(&mut self, scan: &ListScan, sessions: &mut TrackedSessions, now: Millis) {
        self.urgency = Urgency::Rows;
        let cache = &mut sessions.cache;
        for id in scan.gone_from(cache) {
            cache.remove(&id);
            self.subscriptions.iter_mut().for_each(|subscriptions| subscriptions.forget(&id, now));
            self.unfinished.iter_mut().for_each(|unfinished| unfinished.forget(&id));
        }
        cache.forget_old_early_evidence();
        self.lister.finished(scan, cache.len(), now);
        if !scan.is_for_command {
            self.blocked.iter_mut().for_each(|blocked| blocked.rows_changed());
        } else if let Some(reread) = &mut self.reread {
            let step = reread.accept_scan(scan, self.unfinished.as_ref(), cache, now, now + self.clock_lead);
            self.continue_command(step, sessions, now);
        }
    }

    fn continue_command(&mut self, step: RereadStep, sessions: &mut TrackedSessions, now: Millis) {
        match step {
            RereadStep::GoesOn => return,
            RereadStep::Failed => self.commands.reread_failed(),
            RereadStep::Gone => self.commands.accept_reread(None),
            RereadStep::Read(id) => {
                self.judge(sessions, now);
                self.commands.accept_reread(sessions.verdicts.latest(&id, &sessions.cache, now).as_ref());
            }
        }
        self.reread = None;
    }

    fn accept_agents(&mut self, answer: Option<&Frame>, now: Millis) {
        let Some(agents) = &mut self.agents else { return };
        if agents.accept(answer.and_then(Frame::payload), now) {
            self.lister.schedule.resync();
        }
        // The usual poll shows only one agent's.
        if self.lister.has_global && agents.working().count() > 1 {
            self.lister.schedule.recheck(GLOBAL, now);
        }
    }
}
