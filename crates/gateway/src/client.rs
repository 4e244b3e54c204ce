//! The connection's life: open, handshake, watch, back off, and tell the driver what to show.

use std::collections::VecDeque;
use std::sync::Arc;

use runvitals_status::{
    Command, Controls, Ending, Link, Millis, Outcome, Policy, Problem, Projection, Report, SECOND, Source,
    Warning,
};

use crate::access::Access;
use crate::backoff::Backoff;
use crate::desk::{Desk, Ticket};
use crate::frame::{self, Frame, Refusal};
use crate::handshake::{Challenge, connect_params, diagnose_connect};
use crate::hello::Hello;
use crate::roster::Roster;
use crate::watch::{Change, Watch};
use crate::{Credentials, Device, Endpoint, Profile};

const CONNECT_ID: &str = "connect";
const HANDSHAKE_STEP_LIMIT: Millis = 15 * SECOND;
/// A connection that fails sooner than this does not reset the backoff.
const STABLE_AFTER: Millis = 30 * SECOND;
/// Timers stand still while the machine sleeps, so a driver looks at the clock at least this often.
const LONGEST_WAIT: Millis = SECOND;
const ROWS_PUBLISHED_EVERY: Millis = 100;
const EVIDENCE_PUBLISHED_EVERY: Millis = SECOND;

pub struct Config {
    pub endpoint: Endpoint,
    pub profile: Profile,
    /// With none, the device's stored token is used.
    pub credentials: Credentials,
    pub device: Device,
    pub policy: Policy,
    /// Asks for the admin scope. Use a device of its own for that: a paired one cannot widen its scopes without
    /// approval, and its token would stop being read-only.
    pub may_act: bool,
    /// Any random number.
    pub jitter_seed: u64,
}

/// Something for the driver to do, in order.
pub enum Effect {
    /// Open a WebSocket to the endpoint.
    Open,
    Send(String),
    /// Drop the socket, and report nothing more from it.
    Close,
    /// Store the device, whose token has changed.
    SaveDevice(Box<Device>),
    Publish(Arc<Report>),
    /// Comes exactly once for each command.
    Answer(Ticket, Outcome),
}

enum State {
    Resting { retry_at: Option<Millis> },
    AwaitingChallenge { until: Millis, has_heard_noise: bool },
    AwaitingHello { until: Millis, clock_lead: Millis },
    Watching(Box<Watch>),
}

/// Every `now` is a reading of the driver's [`Stopwatch`](crate::Stopwatch).
pub struct Client {
    config: Config,
    state: State,
    backoff: Backoff,
    /// Those that the gateway has turned down since it last let us in.
    refused: Vec<Credentials>,
    /// The gateway turned the token down, and said that the device's own may do. It takes whichever is good.
    adds_device_token: bool,
    roster: Roster,
    version: Option<String>,
    report: Arc<Report>,
    advanced_at: Millis,
    published_at: Millis,
    publish_at: Option<Millis>,
    effects: VecDeque<Effect>,
}

impl Client {
    pub fn new(config: Config, now: Millis) -> Self {
        let report = Arc::new(Report::connecting(config.endpoint.to_string()));
        let mut client = Self {
            state: State::Resting { retry_at: Some(now) },
            backoff: Backoff::new(config.jitter_seed),
            refused: vec![],
            adds_device_token: false,
            roster: Roster::new(config.policy),
            version: None,
            effects: VecDeque::from([Effect::Publish(Arc::clone(&report))]),
            report,
            advanced_at: now,
            published_at: now,
            publish_at: None,
            config,
        };
        client.handle_timeout(now);
        client
    }

    /// A report is made last, so that the gateway works on the next call while we judge.
    pub fn poll_effect(&mut self) -> Option<Effect> {
        if self.effects.is_empty() && self.publish_at.is_some_and(|at| at <= self.advanced_at) {
            self.publish_watch(self.advanced_at);
        }
        self.effects.pop_front()
    }

    /// When to call [`Self::handle_timeout`]. `None` once the client has given up.
    pub fn deadline(&self) -> Option<Millis> {
        match &self.state {
            State::Resting { retry_at } => *retry_at,
            State::AwaitingChallenge { until, .. } | State::AwaitingHello { until, .. } => Some(*until),
            State::Watching(watch) => Some(watch.deadline().min(self.publish_at.unwrap_or(Millis::MAX))),
        }
    }

    /// How long a driver with real timers should wait for a frame. `None` once the client has given up.
    pub fn next_wait(&self, now: Millis) -> Option<Millis> {
        self.deadline().map(|deadline| (deadline - now).min(LONGEST_WAIT))
    }

    pub fn handle_text(&mut self, text: &str, now: Millis) {
        let outcome = match &mut self.state {
            State::Resting { .. } => Ok(()),
            State::AwaitingChallenge { .. } => {
                self.answer_challenge(text, now);
                Ok(())
            }
            State::AwaitingHello { clock_lead, .. } => {
                let clock_lead = *clock_lead;
                self.accept_hello(text, clock_lead, now)
            }
            State::Watching(watch) if watch.has_gone_silent(now) => Err(Problem::Unresponsive),
            State::Watching(watch) => watch.handle_text(text, &mut self.roster, &self.config.profile, now),
        };
        match outcome {
            Ok(()) => self.handle_timeout(now),
            Err(problem) => self.fail(problem, now),
        }
    }

    /// The socket closed, or did not open. `problem` is the driver's best account of why it might not have opened.
    pub fn handle_closed(&mut self, problem: Problem, now: Millis) {
        match self.state {
            State::Resting { .. } => {}
            State::AwaitingChallenge { has_heard_noise: false, .. } => self.fail(problem, now),
            State::AwaitingChallenge { has_heard_noise: true, .. } => self.fail(Problem::NotAGateway, now),
            State::AwaitingHello { .. } | State::Watching(_) => self.fail(Problem::ConnectionLost, now),
        }
    }

    /// For the next login, which comes at once if the client had given up. Credentials that failed are not tried again.
    pub fn handle_credentials(&mut self, credentials: Credentials, now: Millis) {
        if credentials == self.config.credentials || self.refused.contains(&credentials) {
            return;
        }
        (self.config.credentials, self.adds_device_token) = (credentials, false);
        if let State::Resting { retry_at } = &mut self.state {
            retry_at.get_or_insert(now);
        }
    }

    /// Without a connection the command ends at once: it is never kept for a later one.
    pub fn handle_command(&mut self, ticket: Ticket, command: Command, now: Millis) {
        self.handle_timeout(now);
        match &mut self.state {
            State::Watching(watch) => watch.desk.enqueue(ticket, command),
            _ => self.effects.push_back(Effect::Answer(ticket, Ending::NotSent.into())),
        }
        self.advance_watch(now);
    }

    /// Does whatever is due. Calling it early is harmless.
    pub fn handle_timeout(&mut self, now: Millis) {
        match &self.state {
            State::Watching(watch) if watch.has_gone_silent(now) => self.fail(Problem::Unresponsive, now),
            State::Watching(_) => self.advance_watch(now),
            _ if self.deadline().is_none_or(|deadline| now < deadline) => {}
            State::Resting { .. } => {
                self.state =
                    State::AwaitingChallenge { until: now + HANDSHAKE_STEP_LIMIT, has_heard_noise: false };
                self.effects.push_back(Effect::Open);
            }
            State::AwaitingChallenge { .. } => self.handle_closed(Problem::Unreachable { detail: None }, now),
            State::AwaitingHello { .. } => self.fail(Problem::Unresponsive, now),
        }
    }

    fn answer_challenge(&mut self, text: &str, now: Millis) {
        let frame = Frame::decode(text).filter(|frame| frame.event.as_deref() == Some("connect.challenge"));
        let Some(challenge) = frame.and_then(|frame| frame.payload::<Challenge>()) else {
            if let State::AwaitingChallenge { has_heard_noise, .. } = &mut self.state {
                *has_heard_noise = true;
            }
            return;
        };
        let params = connect_params(&self.config, self.adds_device_token, &challenge, now);
        self.effects.push_back(Effect::Send(frame::request(CONNECT_ID, "connect", params)));
        let clock_lead = challenge.ts.map_or(0, |ts| ts - now);
        self.state = State::AwaitingHello { until: now + HANDSHAKE_STEP_LIMIT, clock_lead };
    }

    fn accept_hello(&mut self, text: &str, clock_lead: Millis, now: Millis) -> Result<(), Problem> {
        let Some(frame) = Frame::decode(text).filter(|frame| frame.id.as_deref() == Some(CONNECT_ID)) else {
            return Ok(());
        };
        if let Some(refusal) = frame.refusal() {
            self.accept_refusal(refusal, now);
            return Ok(());
        }
        let hello: Hello = frame.payload().ok_or(Problem::NotAGateway)?;
        let access = Access::new(&hello, &self.config.profile, self.config.may_act);
        let desk = Desk::new(access, self.config.jitter_seed ^ now.cast_unsigned(), now);
        self.state = State::Watching(Box::new(Watch::new(&hello, desk, clock_lead, now)));
        self.roster.reconnected();
        self.refused.clear();
        self.version = hello.server.version;
        if hello.auth.device_token.is_some() {
            self.keep_device_token(hello.auth.device_token);
        }
        Ok(())
    }

    fn accept_refusal(&mut self, refusal: Refusal, now: Millis) {
        // On a page a person has typed the token, and must hear that it is wrong.
        let has_spare = self.config.device.token.is_some() && matches!(self.config.profile, Profile::Program);
        if refusal.allows_device_token() && has_spare && !self.adds_device_token {
            self.adds_device_token = true;
            self.state = State::Resting { retry_at: Some(now) };
            self.effects.push_back(Effect::Close);
            return;
        }
        let asked_wait = refusal.retry_after_ms;
        let problem = diagnose_connect(refusal, &self.config.profile);
        if problem == Problem::DeviceTokenRejected {
            self.keep_device_token(None);
        }
        let problem = match problem {
            // The gateway names only the second of the two failures, and the first is the one to fix.
            Problem::DeviceTokenRejected | Problem::ScopeMismatch if self.adds_device_token => {
                Problem::TokenRejected
            }
            problem => problem,
        };
        self.fail_for(problem, asked_wait, now);
        if self.deadline().is_none() {
            self.refused.push(self.config.credentials.clone());
        }
    }

    fn keep_device_token(&mut self, token: Option<String>) {
        if self.config.device.token != token {
            self.config.device.token = token;
            self.effects.push_back(Effect::SaveDevice(Box::new(self.config.device.clone())));
        }
    }

    fn advance_watch(&mut self, now: Millis) {
        let State::Watching(watch) = &mut self.state else { return };
        let outcome = watch.advance(&mut self.roster, now);
        self.effects.extend(watch.calls.outbox.drain(..).map(Effect::Send));
        self.effects.extend(answers(&mut watch.desk));
        let wanted_at = match watch.take_change() {
            // The end of loading happens once, and someone is waiting for it.
            Change::Rows if self.report.link != Link::Live && watch.has_loaded() => Some(now),
            Change::Rows => Some(self.published_at + ROWS_PUBLISHED_EVERY),
            Change::Evidence => Some(self.published_at + EVIDENCE_PUBLISHED_EVERY),
            Change::None => None,
        };
        self.publish_at = self.publish_at.into_iter().chain(wanted_at).min();
        self.advanced_at = now;
        if let Err(problem) = outcome {
            self.fail(problem, now);
        }
    }

    fn publish_watch(&mut self, now: Millis) {
        let State::Watching(watch) = &mut self.state else { return };
        let judgement = watch.judge(&mut self.roster, &self.report.projection.sessions, now);
        let is_live =
            self.report.link == Link::Live || (watch.has_loaded() && judgement.listening_until.is_none());
        let source = Source {
            name: self.config.endpoint.to_string(),
            version: self.version.clone(),
            blind_spots: watch.blind_spots(),
        };
        // Until the first scan is over, some rows are as old as the last connection.
        let read_at = if is_live { watch.read_at } else { self.report.read_at };
        let is_loading = !is_live || judgement.listening_until.is_some() || watch.is_behind(now);
        let loading = is_loading.then_some(Warning::Loading);
        let warnings = judgement.warnings.into_iter().chain(loading).collect();
        let link = if is_live { Link::Live } else { Link::Loading };
        let projection = Projection::new(self.roster.ts, judgement.sessions, warnings);
        let controls = Controls { actions: watch.desk.access.actions(), requests: judgement.requests };
        let policy = self.config.policy;
        self.publish(Report { source, link, read_at, policy, projection, controls, parts: vec![] }, now);
        self.publish_at = judgement.listening_until;
    }

    fn fail(&mut self, problem: Problem, now: Millis) {
        self.fail_for(problem, None, now);
    }

    fn fail_for(&mut self, problem: Problem, asked_wait: Option<u32>, now: Millis) {
        if matches!(&self.state, State::Watching(watch) if watch.has_loaded() && now - watch.began_at >= STABLE_AFTER)
        {
            self.backoff.reset();
        }
        if let State::Watching(watch) = &mut self.state {
            watch.desk.abandon();
            self.effects.extend(answers(&mut watch.desk));
        }
        let retry_at = self.backoff.delay_after(&problem, asked_wait).map(|delay| now + delay);
        self.state = State::Resting { retry_at };
        self.effects.push_back(Effect::Close);
        self.publish(self.report.down(problem, retry_at), now);
    }

    fn publish(&mut self, report: Report, now: Millis) {
        (self.report, self.published_at, self.publish_at) = (Arc::new(report), now, None);
        self.effects.push_back(Effect::Publish(Arc::clone(&self.report)));
    }
}

fn answers(desk: &mut Desk) -> impl Iterator<Item = Effect> {
    desk.outcomes.drain(..).map(|(ticket, outcome)| Effect::Answer(ticket, outcome))
}
