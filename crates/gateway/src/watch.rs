//! One accepted connection: keeps the roster in step with the gateway.

use std::collections::BTreeSet;

use runvitals_status::{BlindSpot, Listing, MINUTE, Millis, Problem, SECOND, Session, Warning};
use serde_json::json;

use crate::Profile;
use crate::agents::{self, Agents};
use crate::audit::{self, Audit};
use crate::calls::{Call, Calls, Kind, UNAVAILABLE};
use crate::desk::Desk;
use crate::events::{self, Notice};
use crate::follow::{self, Follow};
use crate::frame::{Frame, Refusal};
use crate::handshake::diagnose;
use crate::hello::Hello;
use crate::judgement::Judgement;
use crate::refresh::Refresh;
use crate::roster::Roster;
use crate::scan::{GLOBAL, Scan, Scope};
use crate::unfinished::{Inquiry, Progress, UnfinishedRuns};
use crate::user::{self, User};

const SUBSCRIBE: &str = "sessions.subscribe";
const SUBSCRIBE_AGAIN_AFTER: Millis = MINUTE;
const DEFAULT_TICK: Millis = 30 * SECOND;
const SHORTEST_RETRY: Millis = 250;
/// A gateway that is too busy to list for this long is reported as down, or a single reading would never end.
const LONGEST_BUSY: Millis = 2 * MINUTE;

/// How soon what changed should reach the screen.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Change {
    None,
    /// Evidence from events, which can arrive many times a second.
    Evidence,
    Rows,
}

pub(crate) struct Watch {
    pub calls: Calls,
    pub desk: Desk,
    pub began_at: Millis,
    /// When we sent the latest call that showed every change. Its time in transit counts as age.
    pub read_at: Option<Millis>,
    /// The gateway's clock minus ours. Never too large, since a reply is older than its arrival.
    clock_lead: Millis,
    heard_at: Millis,
    silence_limit: Millis,
    last_seq: Option<u64>,
    has_events: bool,
    subscribe_at: Option<Millis>,
    has_scanned: bool,
    refresh: Refresh,
    scan: Option<Scan>,
    is_scan_for_command: bool,
    /// A command's read of its row, kept from the desk until the audit log has been asked too.
    before_command: Option<(Scan, Inquiry)>,
    busy_since: Option<Millis>,
    retry_list_at: Option<Millis>,
    judge_at: Option<Millis>,
    awaits_audit: bool,
    rechecks: BTreeSet<(Millis, String)>,
    audit: Option<Audit>,
    runs: Option<UnfinishedRuns>,
    follow: Option<Follow>,
    agents: Option<Agents>,
    user: User,
    change: Change,
}

impl Watch {
    pub fn new(hello: &Hello, mut desk: Desk, clock_lead: Millis, now: Millis) -> Self {
        let offers = |method| hello.features.offers(method);
        let mut calls = Calls::default();
        // Before the first list call, so that no change falls between the two.
        if offers(SUBSCRIBE) {
            calls.send(Kind::Subscribe, SUBSCRIBE, json!({}), now);
        }
        // Before it too, so that a session that waits is not first shown as if it did not.
        desk.advance(&mut calls, now);
        let tick = hello.policy.tick_interval_ms.map_or(DEFAULT_TICK, Millis::from);
        let booted_at = hello.snapshot.uptime_ms.map(|uptime| now + clock_lead - uptime);
        Self {
            calls,
            desk,
            began_at: now,
            read_at: None,
            clock_lead,
            heard_at: now,
            silence_limit: 2 * tick.min(DEFAULT_TICK) + 5 * SECOND,
            last_seq: None,
            has_events: offers(SUBSCRIBE),
            subscribe_at: None,
            has_scanned: false,
            refresh: Refresh::new(now),
            scan: None,
            is_scan_for_command: false,
            before_command: None,
            busy_since: None,
            retry_list_at: None,
            judge_at: None,
            awaits_audit: false,
            rechecks: BTreeSet::new(),
            audit: offers(audit::METHOD).then(Audit::default),
            runs: offers(audit::METHOD).then(|| UnfinishedRuns::new(booted_at)),
            follow: offers(follow::SUBSCRIBE).then(Follow::default),
            agents: offers(agents::METHOD).then(|| Agents::new(now)),
            user: User::new(hello, now),
            change: Change::Rows,
        }
    }

    /// Whether every row has been read, and the gateway asked about all that a listing leaves out.
    pub fn has_loaded(&self) -> bool {
        self.has_scanned
            && self.audit.as_ref().is_none_or(Audit::has_caught_up)
            && self.runs.as_ref().is_none_or(UnfinishedRuns::has_caught_up)
            && self.agents.as_ref().is_none_or(|it| it.has_tried && !self.refresh.has_yet_to_read(GLOBAL))
            && self.user.has_tried
    }

    /// Whether a row has waited too long to be read, or an answer that the report depends on is still to come.
    pub fn is_behind(&self, now: Millis) -> bool {
        self.refresh.is_behind(now) || self.awaits_audit || self.user.is_filtered.is_none()
    }

    /// `before` is the sessions of the last judgement.
    pub fn judge(&mut self, roster: &mut Roster, before: &[Session], now: Millis) -> Judgement {
        let (follow, runs) = (self.follow.as_ref(), self.runs.as_ref());
        let mut judgement = Judgement::of(roster, before, self.desk.requests(), follow, runs, now);
        let Judgement { warnings, unheard, unchecked, undecided, .. } = &mut judgement;
        let no_events =
            !self.has_events || (!unheard.is_empty() && follow.is_some_and(Follow::has_timed_out));
        let no_audit = self.audit.as_ref().is_some_and(|audit| audit.leaves_doubt(roster))
            || runs.is_some_and(UnfinishedRuns::has_failed);
        warnings.extend(self.agents.iter().flat_map(Agents::warnings));
        warnings.extend((self.user.is_filtered == Some(true)).then_some(Warning::FilteredForUser));
        warnings.extend(no_events.then_some(Warning::NoEvents));
        warnings.extend(no_audit.then_some(Warning::NoAudit));
        warnings.extend((*undecided > 0).then_some(Warning::NotYetHeard { count: *undecided }));

        if let Some(follow) = &mut self.follow {
            follow.hurry(std::mem::take(unheard), now);
        }
        if let Some(runs) = &mut self.runs {
            runs.want(unchecked.drain(..));
        }
        self.rechecks = judgement.rechecks.drain(..).collect();
        (self.judge_at, self.awaits_audit) = (judgement.turns_until, judgement.awaits_audit);
        judgement
    }

    pub fn blind_spots(&self) -> Vec<BlindSpot> {
        let past_blocked = self.audit.is_none().then_some(BlindSpot::PastBlocked);
        let approvals = (!self.desk.sees_every_request()).then_some(BlindSpot::Approvals);
        past_blocked.into_iter().chain(approvals).collect()
    }

    pub fn take_change(&mut self) -> Change {
        std::mem::replace(&mut self.change, Change::None)
    }

    /// Two missed ticks, or a sleep on our side: either way, events were lost.
    pub fn has_gone_silent(&self, now: Millis) -> bool {
        now >= self.heard_at + self.silence_limit
    }

    pub fn deadline(&self) -> Millis {
        let others = [
            self.calls.deadline(),
            self.desk.deadline(),
            self.scan.is_none().then(|| self.refresh.deadline()),
            self.rechecks.first().map(|(ts, _)| ts - self.clock_lead),
            self.subscribe_at,
            self.retry_list_at,
            self.judge_at,
            self.audit.as_ref().and_then(Audit::deadline),
            self.runs.as_ref().filter(|_| self.has_scanned).and_then(UnfinishedRuns::deadline),
            self.follow.as_ref().filter(|_| !self.calls.is_busy(Kind::Follow)).and_then(Follow::deadline),
            self.agents.as_ref().and_then(|agents| agents.poll_at),
            self.user.ask_at,
        ];
        others.into_iter().flatten().fold(self.heard_at + self.silence_limit, Millis::min)
    }

    pub fn handle_text(
        &mut self,
        text: &str,
        roster: &mut Roster,
        profile: &Profile,
        now: Millis,
    ) -> Result<(), Problem> {
        self.heard_at = now;
        let Some(frame) = Frame::decode(text) else {
            self.events_were_missed(roster, now);
            return Ok(());
        };
        if frame.event.is_some() {
            self.handle_event(&frame, roster, now);
            return Ok(());
        }
        let Some(call) = frame.id.as_deref().and_then(|id| self.calls.take_answered(id)) else {
            return Ok(());
        };
        match (call.kind, frame.refusal()) {
            (Kind::List, Some(refusal)) => {
                if !self.outlives(&refusal, roster, now) {
                    return Err(diagnose(refusal, profile, |message| Problem::ListFailed { message }));
                }
            }
            (Kind::List, None) => {
                let page = Listing::decode(frame.payload_text())
                    .map_err(|error| Problem::ListFailed { message: error.to_string() })?;
                self.accept_page(page, text.len(), call.sent_at, roster, now);
            }
            (Kind::Command | Kind::Follow | Kind::User, _) => {
                self.accept_side_reply(&call, Some(&frame), roster, now)
            }
            (_, refusal) => self.accept_side_reply(&call, refusal.is_none().then_some(&frame), roster, now),
        }
        Ok(())
    }

    /// Gives up on overdue calls and sends those that are due.
    pub fn advance(&mut self, roster: &mut Roster, now: Millis) -> Result<(), Problem> {
        while let Some(call) = self.calls.take_expired(now) {
            if call.kind == Kind::List {
                return Err(Problem::Unresponsive);
            }
            self.accept_side_reply(&call, None, roster, now);
        }
        let gateway_now = now + self.clock_lead;
        for (_, key) in self.rechecks.extract_if(..(gateway_now + 1, String::new()), |_| true) {
            self.refresh.recheck(key, now);
        }

        if self.judge_at.take_if(|at| *at <= now).is_some() {
            self.change = Change::Rows;
        }

        if self.subscribe_at.take_if(|at| *at <= now).is_some() {
            self.calls.send(Kind::Subscribe, SUBSCRIBE, json!({}), now);
        }
        self.desk.advance(&mut self.calls, now);
        if self.scan.is_none() {
            let for_command = self.desk.next_scan(now);
            self.is_scan_for_command = for_command.is_some();
            self.scan = for_command.or_else(|| self.refresh.next_scan(now));
        }
        self.retry_list_at.take_if(|at| *at <= now);
        let may_list = self.retry_list_at.is_none() && !self.calls.is_busy(Kind::List);
        if let Some(scan) = self.scan.as_ref().filter(|_| may_list) {
            self.calls.send(Kind::List, "sessions.list", scan.params(now), now);
        }
        self.send_side_calls(roster, now, gateway_now);
        Ok(())
    }

    fn send_side_calls(&mut self, roster: &mut Roster, now: Millis, gateway_now: Millis) {
        if self.agents.as_mut().and_then(|agents| agents.poll_at.take_if(|at| *at <= now)).is_some() {
            self.calls.send(Kind::Agents, agents::METHOD, json!({}), now);
        }
        if self.user.ask_at.take_if(|at| *at <= now).is_some() {
            self.calls.send(Kind::User, user::METHOD, json!({}), now);
        }
        if let Some((_, inquiry)) = &self.before_command
            && !self.calls.is_busy(Kind::RunsBeforeCommand)
        {
            self.calls.send(Kind::RunsBeforeCommand, audit::METHOD, inquiry.params(), now);
        }
        // Not before every row is known, so that one inquiry serves them all.
        let idle_runs =
            self.runs.as_mut().filter(|_| self.has_scanned && !self.calls.is_busy(Kind::UnfinishedRuns));
        if let Some(params) = idle_runs.and_then(|runs| runs.next_params(roster, now, gateway_now)) {
            self.calls.send(Kind::UnfinishedRuns, audit::METHOD, params, now);
        }
        let idle_audit = self.audit.as_mut().filter(|_| !self.calls.is_busy(Kind::Audit));
        if let Some(params) = idle_audit.and_then(|audit| audit.next_params(roster, now, gateway_now)) {
            self.calls.send(Kind::Audit, audit::METHOD, params, now);
        }
        let idle_follow = self.follow.as_mut().filter(|_| !self.calls.is_busy(Kind::Follow));
        if let Some((method, params)) = idle_follow.and_then(|follow| follow.next_call(now, gateway_now)) {
            self.calls.send(Kind::Follow, method, params, now);
        }
    }

    fn handle_event(&mut self, frame: &Frame, roster: &mut Roster, now: Millis) {
        if let Some(seq) = frame.seq
            && self.last_seq.replace(seq).is_some_and(|last| seq > last.saturating_add(1))
        {
            self.events_were_missed(roster, now);
        }
        if self.desk.accept_event(frame, now) {
            self.change = Change::Rows;
        }
        match events::interpret(frame, now + self.clock_lead) {
            Some(Notice::Session { subject, news, row_changed }) => {
                if roster.record(&subject, news) || row_changed {
                    self.refresh.row_changed(&subject.key, now);
                    if let Some(parent) = roster.running_parent(&subject.key) {
                        self.refresh.row_changed(parent, now);
                    }
                }
                self.change = self.change.max(Change::Evidence);
            }
            Some(Notice::SomethingChanged) => self.refresh.something_changed(now),
            Some(Notice::Garbled) => self.events_were_missed(roster, now),
            None => {}
        }
    }

    fn events_were_missed(&mut self, roster: &mut Roster, now: Millis) {
        self.desk.events_were_missed(now);
        roster.events_were_missed();
        self.refresh.resync();
    }

    /// Whether the connection can go on after this refusal of a list call.
    fn outlives(&mut self, refusal: &Refusal, roster: &mut Roster, now: Millis) -> bool {
        if let Some(wait) = refusal.retry_after_ms.filter(|_| refusal.code.as_deref() == Some(UNAVAILABLE)) {
            let retry_at = now + Millis::from(wait).max(SHORTEST_RETRY);
            self.retry_list_at = Some(retry_at);
            return now - *self.busy_since.get_or_insert(now) < LONGEST_BUSY;
        }
        let Some(is_over) = self.scan.as_mut().and_then(|scan| scan.skip_agent(now)) else { return false };
        if is_over {
            self.finish_scan(roster, now);
        }
        true
    }

    fn accept_page(
        &mut self,
        mut page: Listing,
        bytes: usize,
        asked_at: Millis,
        roster: &mut Roster,
        now: Millis,
    ) {
        let Some(scan) = &mut self.scan else { return };
        let ts = page.ts.unwrap_or(now + self.clock_lead);
        (self.clock_lead, self.busy_since, self.change) = (ts - now, None, Change::Rows);
        self.desk.access.has_archive |= page.rows.iter().any(|row| row.archived.is_some());
        let is_over =
            scan.accept(&mut page, bytes, self.agents.iter().flat_map(Agents::working), asked_at, now);
        if let Some(follow) = &mut self.follow {
            page.rows.iter().for_each(|row| follow.accept_row(row, now));
        }
        roster.accept_rows(page.rows, ts, now);
        if is_over {
            self.finish_scan(roster, now);
        }
    }

    fn finish_scan(&mut self, roster: &mut Roster, now: Millis) {
        let Some(scan) = self.scan.take() else { return };
        self.change = Change::Rows;
        for id in roster.accept_scan(&scan) {
            self.follow.iter_mut().for_each(|follow| _ = follow.forget(&id, now));
        }
        if self.is_scan_for_command {
            return self.ask_runs_before_command(scan, roster, now);
        }
        if matches!(scan.scope, Scope::All | Scope::Recent(_)) {
            self.read_at = Some(scan.as_of);
        }
        self.refresh.finished(&scan, now);
        self.has_scanned = true;
        if scan.scope == Scope::Count && scan.total != Some(roster.expected_total()) {
            self.refresh.resync();
        }
        if let Some(audit) = &mut self.audit {
            audit.rows_changed();
        }
    }

    fn ask_runs_before_command(&mut self, scan: Scan, roster: &Roster, now: Millis) {
        let is_its_row = |id: &&String| matches!((&scan.scope, roster.get(id)), (Scope::Key(key), Some(tracked)) if tracked.row.key == *key);
        let rows = scan.identities().filter(is_its_row);
        match self.runs.as_ref().and_then(|runs| runs.inquire(rows, roster, now, now + self.clock_lead)) {
            Some(inquiry) => self.before_command = Some((scan, inquiry)),
            None => _ = self.desk.accept_scan(&scan, roster),
        }
    }

    fn accept_runs_before_command(&mut self, reply: Option<&Frame>, roster: &mut Roster, now: Millis) {
        let Some(((scan, mut inquiry), runs)) = self.before_command.take().zip(self.runs.as_mut()) else {
            return;
        };
        match inquiry.accept(reply.and_then(Frame::payload), roster) {
            Progress::GoesOn => self.before_command = Some((scan, inquiry)),
            Progress::Answered => {
                runs.conclude(inquiry, roster);
                self.desk.accept_scan(&scan, roster);
            }
            Progress::Failed => _ = self.desk.accept_scan(&Scan::failed(scan.scope, now), roster),
        }
    }

    /// The outcome of a call that we can do without. `reply` is `None` if it timed out or, but for a command, a
    /// follow or the user, was refused.
    fn accept_side_reply(&mut self, call: &Call, reply: Option<&Frame>, roster: &mut Roster, now: Millis) {
        // Subscriptions come by the hundred.
        self.change =
            self.change.max(if call.kind == Kind::Follow { Change::Evidence } else { Change::Rows });
        match (call.kind, &mut self.audit, &mut self.follow) {
            (Kind::Subscribe, ..) => {
                self.has_events = reply.is_some();
                self.subscribe_at = reply.is_none().then_some(now + SUBSCRIBE_AGAIN_AFTER);
            }
            (Kind::Backlog(kind), ..) => self.desk.accept_backlog(kind, reply, now),
            (Kind::Command, ..) => {
                self.desk.accept_reply(reply).inspect(|key| self.refresh.row_changed(key, now));
            }
            (Kind::Audit, Some(audit), _) => audit.accept(reply.and_then(Frame::payload), roster, now),
            (Kind::UnfinishedRuns, ..) => {
                if let Some(runs) = &mut self.runs {
                    runs.accept(reply.and_then(Frame::payload), roster, now);
                }
            }
            (Kind::RunsBeforeCommand, ..) => self.accept_runs_before_command(reply, roster, now),
            (Kind::Follow, _, Some(follow)) => {
                follow.accept_answer(reply.is_some(), now).inspect(|id| roster.keep_listening(id, now));
            }
            (Kind::Agents, ..) => self.accept_agents(reply, roster, now),
            (Kind::User, ..) => self.user.accept(reply, now),
            _ => {}
        }
    }

    fn accept_agents(&mut self, reply: Option<&Frame>, roster: &Roster, now: Millis) {
        let Some(agents) = &mut self.agents else { return };
        if agents.accept(reply.and_then(Frame::payload), now) {
            self.refresh.resync();
        }
        // The usual poll shows only one agent's.
        if roster.has_global && agents.working().count() > 1 {
            self.refresh.recheck(GLOBAL.to_owned(), now);
        }
    }
}
