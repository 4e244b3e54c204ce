//! One accepted connection: keeps the roster in step with the gateway.

use std::collections::BTreeSet;

use runvitals_status::{BlindSpot, Listing, MINUTE, Millis, Problem, SECOND, Session, Warning};
use serde_json::json;

use crate::Profile;
use crate::audit::{self, Audit};
use crate::calls::{Call, Calls, Kind};
use crate::desk::Desk;
use crate::events::{self, Notice};
use crate::follow::{self, Follow};
use crate::frame::Frame;
use crate::handshake::diagnose;
use crate::hello::Hello;
use crate::judgement::Judgement;
use crate::refresh::Refresh;
use crate::roster::Roster;
use crate::scan::{Scan, Scope};

const SUBSCRIBE: &str = "sessions.subscribe";
const SUBSCRIBE_AGAIN_AFTER: Millis = MINUTE;
const DEFAULT_TICK: Millis = 30 * SECOND;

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
    /// When the gateway last gave us rows.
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
    rechecks: BTreeSet<(Millis, String)>,
    audit: Option<Audit>,
    follow: Option<Follow>,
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
            rechecks: BTreeSet::new(),
            audit: offers(audit::METHOD).then(Audit::default),
            follow: offers(follow::SUBSCRIBE).then(Follow::default),
            change: Change::Rows,
        }
    }

    /// Whether every row has been read, and the audit log asked about those that failed.
    pub fn has_loaded(&self) -> bool {
        self.has_scanned && self.audit.as_ref().is_none_or(Audit::has_caught_up)
    }

    /// Whether a row has waited so long to be read that its verdict cannot be trusted.
    pub fn is_behind(&self, now: Millis) -> bool {
        self.refresh.is_behind(now)
    }

    /// `before` is the sessions of the last judgement.
    pub fn judge(&mut self, roster: &mut Roster, before: &[Session], now: Millis) -> Judgement {
        let unheard = self.follow.iter().flat_map(Follow::unheard).map(|target| &*target.key).collect();
        let mut judgement = Judgement::of(roster, before, self.desk.requests(), &unheard, now);
        self.rechecks = judgement.rechecks.drain(..).collect();
        let no_events = !self.has_events || judgement.is_deaf;
        let no_audit = self.audit.as_ref().is_some_and(|audit| audit.leaves_doubt(roster));
        judgement.warnings.extend(no_events.then_some(Warning::NoEvents));
        judgement.warnings.extend(no_audit.then_some(Warning::NoAudit));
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
            self.audit.as_ref().and_then(Audit::deadline),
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
                return Err(diagnose(refusal, profile, |message| Problem::ListFailed { message }));
            }
            (Kind::List, None) => {
                let page = Listing::decode(frame.payload_text())
                    .map_err(|error| Problem::ListFailed { message: error.to_string() })?;
                self.accept_page(page, text.len(), roster, now);
            }
            (Kind::Command | Kind::Follow, _) => self.accept_side_reply(&call, Some(&frame), roster, now),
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

        if self.subscribe_at.take_if(|at| *at <= now).is_some() {
            self.calls.send(Kind::Subscribe, SUBSCRIBE, json!({}), now);
        }
        self.desk.advance(&mut self.calls, now);
        if self.scan.is_none() {
            self.scan = self.desk.next_scan(now).or_else(|| self.refresh.next_scan(now));
        }
        if let Some(scan) = self.scan.as_ref().filter(|_| !self.calls.is_busy(Kind::List)) {
            self.calls.send(Kind::List, "sessions.list", scan.params(now), now);
        }
        let idle_audit = self.audit.as_mut().filter(|_| !self.calls.is_busy(Kind::Audit));
        if let Some(params) = idle_audit.and_then(|audit| audit.next_params(roster, now, gateway_now)) {
            self.calls.send(Kind::Audit, audit::METHOD, params, now);
        }
        let idle_follow = self.follow.as_mut().filter(|_| !self.calls.is_busy(Kind::Follow));
        if let Some((method, params)) = idle_follow.and_then(Follow::next_call) {
            self.calls.send(Kind::Follow, method, params, now);
        }
        Ok(())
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

    fn accept_page(&mut self, page: Listing, bytes: usize, roster: &mut Roster, now: Millis) {
        let Some(mut scan) = self.scan.take() else { return };
        let ts = page.ts.unwrap_or(now + self.clock_lead);
        (self.clock_lead, self.read_at, self.change) = (ts - now, Some(now), Change::Rows);
        self.desk.access.has_archive |= page.rows.iter().any(|row| row.archived.is_some());
        let is_over = scan.accept(&page, bytes, now);
        roster.accept_rows(page.rows, ts, now);
        if is_over {
            self.finish(&scan, roster, now);
        } else {
            self.scan = Some(scan);
        }
        if let Some(follow) = &mut self.follow {
            follow.choose_from(roster.iter().map(|tracked| &*tracked.row));
        }
    }

    fn finish(&mut self, scan: &Scan, roster: &mut Roster, now: Millis) {
        roster.accept_scan(scan);
        if self.desk.accept_scan(scan, roster) {
            return;
        }
        self.refresh.finished(scan, now);
        self.has_scanned = true;
        if scan.scope == Scope::Count && scan.total != Some(roster.expected_total()) {
            self.refresh.resync();
        }
        if let Some(audit) = &mut self.audit {
            audit.rows_changed();
        }
    }

    /// The outcome of a call that we can do without. `reply` is `None` if it timed out or, but for a command or a
    /// follow, was refused.
    fn accept_side_reply(&mut self, call: &Call, reply: Option<&Frame>, roster: &mut Roster, now: Millis) {
        self.change = Change::Rows;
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
            (Kind::Follow, _, Some(follow)) if reply.is_some() => {
                follow.unheard().for_each(|target| roster.keep_listening(&target.identity(), now));
                follow.accept_answer();
            }
            _ => {}
        }
    }
}
