//! The connection's life: open, handshake, sync, back off, and tell the driver what to show.

use std::collections::VecDeque;
use std::sync::Arc;

use runvitals_status::action::{Command, Ending, Outcome};
use runvitals_status::report::Report;
use runvitals_status::source::{Link, Origin, Problem};
use runvitals_status::time::{Millis, SECOND};

use crate::commands::Ticket;
use crate::commands::access::Access;
use crate::commands::queue::CommandQueue;
use crate::connection::backoff::Backoff;
use crate::connection::config::ClientConfig;
use crate::connection::device::Device;
use crate::connection::frame::{self, CallError, Frame};
use crate::connection::handshake::{Challenge, Credentials, Profile, connect_params, diagnose_connect};
use crate::connection::hello::Hello;
use crate::sessions::TrackedSessions;
use crate::sync::{Synchronizer, Urgency};

const CONNECT_ID: &str = "connect";
const HANDSHAKE_STEP_LIMIT: Millis = 15 * SECOND;
/// A connection that fails sooner than this does not reset the backoff.
const STABLE_AFTER: Millis = 30 * SECOND;
/// Timers stand still while the machine sleeps, so a driver looks at the clock at least this often.
const LONGEST_WAIT: Millis = SECOND;
const ROWS_PUBLISHED_EVERY: Millis = 100;
const EVIDENCE_PUBLISHED_EVERY: Millis = SECOND;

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

enum ClientState {
    Disconnected {
        retry_at: Option<Millis>,
    },
    AwaitingChallenge {
        until: Millis,
        has_heard_noise: bool,
    },
    /// `challenge_ts` is the gateway's clock at its challenge.
    AwaitingHello {
        until: Millis,
        clock_lead: Millis,
        challenge_ts: Millis,
    },
    Connected(Box<Synchronizer>),
}

/// Every `now` is a reading of the driver's [`Stopwatch`](crate::connection::stopwatch::Stopwatch).
pub struct Client {
    config: ClientConfig,
    state: ClientState,
    backoff: Backoff,
    /// Those that the gateway has turned down since it last let us in.
    refused: Vec<Credentials>,
    /// The gateway turned the token down, and said that the device's own may do. It takes whichever is good.
    adds_device_token: bool,
    sessions: TrackedSessions,
    version: Option<String>,
    report: Arc<Report>,
    advanced_at: Millis,
    published_at: Millis,
    publish_at: Option<Millis>,
    effects: VecDeque<Effect>,
}

impl Client {
    pub fn new(config: ClientConfig, now: Millis) -> Self {
        let report = Arc::new(Report::connecting(Origin::gateway(config.endpoint.to_string())));
        let mut client = Self {
            state: ClientState::Disconnected { retry_at: Some(now) },
            backoff: Backoff::new(config.jitter_seed),
            refused: vec![],
            adds_device_token: false,
            sessions: TrackedSessions::new(config.policy),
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
            self.publish_sessions(self.advanced_at);
        }
        self.effects.pop_front()
    }

    /// When to call [`Self::handle_timeout`]. `None` once the client has given up.
    pub fn deadline(&self) -> Option<Millis> {
        match &self.state {
            ClientState::Disconnected { retry_at } => *retry_at,
            ClientState::AwaitingChallenge { until, .. } | ClientState::AwaitingHello { until, .. } => {
                Some(*until)
            }
            ClientState::Connected(sync) => {
                Some(sync.deadline(&self.sessions).min(self.publish_at.unwrap_or(Millis::MAX)))
            }
        }
    }

    /// How long a driver with real timers should wait for a frame. `None` once the client has given up.
    pub fn next_wait(&self, now: Millis) -> Option<Millis> {
        self.deadline().map(|deadline| (deadline - now).min(LONGEST_WAIT))
    }

    pub fn handle_text(&mut self, text: &str, now: Millis) {
        let outcome = match &mut self.state {
            ClientState::Disconnected { .. } => Ok(()),
            ClientState::AwaitingChallenge { .. } => {
                self.answer_challenge(text, now);
                Ok(())
            }
            ClientState::AwaitingHello { clock_lead, challenge_ts, .. } => {
                let (clock_lead, challenge_ts) = (*clock_lead, *challenge_ts);
                self.accept_hello(text, clock_lead, challenge_ts, now)
            }
            ClientState::Connected(sync) if sync.has_gone_silent(now) => Err(Problem::Unresponsive),
            ClientState::Connected(sync) => {
                sync.handle_text(text, &mut self.sessions, &self.config.profile, now)
            }
        };
        match outcome {
            Ok(()) => self.handle_timeout(now),
            Err(problem) => self.fail(problem, now),
        }
    }

    /// The payload of an `agent` event that the driver has heard in another way, as a plugin does for the runs that
    /// the gateway hides. One that also comes by the socket counts once. Without a connection it is dropped.
    pub fn handle_run_event(&mut self, payload: &str, now: Millis) {
        if let ClientState::Connected(sync) = &mut self.state {
            sync.handle_run_event(payload, &mut self.sessions.cache, now);
        }
        self.handle_timeout(now);
    }

    /// The socket closed, or did not open. `problem` is the driver's best account of why it might not have opened.
    pub fn handle_closed(&mut self, problem: Problem, now: Millis) {
        match self.state {
            ClientState::Disconnected { .. } => {}
            ClientState::AwaitingChallenge { has_heard_noise: false, .. } => self.fail(problem, now),
            ClientState::AwaitingChallenge { has_heard_noise: true, .. } => {
                self.fail(Problem::NotAGateway, now)
            }
            ClientState::AwaitingHello { .. } | ClientState::Connected(_) => {
                self.fail(Problem::ConnectionLost, now)
            }
        }
    }

    /// For the next login, which comes at once if the client had given up. Credentials that failed are not tried again.
    pub fn handle_credentials(&mut self, credentials: Credentials, now: Millis) {
        if credentials == self.config.credentials || self.refused.contains(&credentials) {
            return;
        }
        (self.config.credentials, self.adds_device_token) = (credentials, false);
        if let ClientState::Disconnected { retry_at } = &mut self.state {
            retry_at.get_or_insert(now);
        }
    }

    /// Without a connection the command ends at once: it is never kept for a later one.
    pub fn handle_command(&mut self, ticket: Ticket, command: Command, now: Millis) {
        self.handle_timeout(now);
        match &mut self.state {
            ClientState::Connected(sync) => sync.commands.enqueue(ticket, command),
            _ => self.effects.push_back(Effect::Answer(ticket, Ending::NotSent.into())),
        }
        self.advance_sync(now);
    }

    /// Does whatever is due. Calling it early is harmless.
    pub fn handle_timeout(&mut self, now: Millis) {
        match &self.state {
            ClientState::Connected(sync) if sync.has_gone_silent(now) => {
                self.fail(Problem::Unresponsive, now)
            }
            ClientState::Connected(_) => self.advance_sync(now),
            _ if self.deadline().is_none_or(|deadline| now < deadline) => {}
            ClientState::Disconnected { .. } => {
                self.state = ClientState::AwaitingChallenge {
                    until: now + HANDSHAKE_STEP_LIMIT,
                    has_heard_noise: false,
                };
                self.effects.push_back(Effect::Open);
            }
            ClientState::AwaitingChallenge { .. } => {
                self.handle_closed(Problem::Unreachable { detail: None }, now)
            }
            ClientState::AwaitingHello { .. } => self.fail(Problem::Unresponsive, now),
        }
    }

    fn answer_challenge(&mut self, text: &str, now: Millis) {
        let frame = Frame::decode(text).filter(|frame| frame.event.as_deref() == Some("connect.challenge"));
        let Some(challenge) = frame.and_then(|frame| frame.payload::<Challenge>()) else {
            if let ClientState::AwaitingChallenge { has_heard_noise, .. } = &mut self.state {
                *has_heard_noise = true;
            }
            return;
        };
        let params = connect_params(&self.config, self.adds_device_token, &challenge, now);
        self.effects.push_back(Effect::Send(frame::request(CONNECT_ID, "connect", params)));
        let challenge_ts = challenge.ts.unwrap_or(now);
        self.state = ClientState::AwaitingHello {
            until: now + HANDSHAKE_STEP_LIMIT,
            clock_lead: challenge_ts - now,
            challenge_ts,
        };
    }

    fn accept_hello(
        &mut self,
        text: &str,
        clock_lead: Millis,
        challenge_ts: Millis,
        now: Millis,
    ) -> Result<(), Problem> {
        let Some(frame) = Frame::decode(text).filter(|frame| frame.id.as_deref() == Some(CONNECT_ID)) else {
            return Ok(());
        };
        if let Some(refusal) = frame.refusal() {
            self.accept_refusal(refusal, now);
            return Ok(());
        }
        let hello: Hello = frame.payload().ok_or(Problem::NotAGateway)?;
        let access = Access::new(&hello, &self.config.profile, self.config.may_act);
        let commands = CommandQueue::new(access, self.config.jitter_seed ^ now.cast_unsigned(), now);
        self.state = ClientState::Connected(Box::new(Synchronizer::new(
            &hello,
            commands,
            clock_lead,
            challenge_ts,
            now,
        )));
        self.sessions.reconnected();
        self.refused.clear();
        self.version = hello.server.version;
        if hello.auth.device_token.is_some() {
            self.keep_device_token(hello.auth.device_token);
        }
        Ok(())
    }

    fn accept_refusal(&mut self, refusal: CallError, now: Millis) {
        // On a page a person has typed the token, and must hear that it is wrong.
        let has_spare = self.config.device.token.is_some() && matches!(self.config.profile, Profile::Program);
        if refusal.allows_device_token() && has_spare && !self.adds_device_token {
            self.adds_device_token = true;
            self.state = ClientState::Disconnected { retry_at: Some(now) };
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

    fn advance_sync(&mut self, now: Millis) {
        let ClientState::Connected(sync) = &mut self.state else { return };
        let outcome = sync.advance(&mut self.sessions, now);
        self.effects.extend(sync.calls.outbox.drain(..).map(Effect::Send));
        self.effects.extend(answers(&mut sync.commands));
        let may_turn_live = *self.report.link() != Link::Live
            && sync.has_loaded()
            && self.sessions.verdicts.next_hold_end().is_none();
        let wanted_at = match sync.take_urgency() {
            // The end of loading happens once, and someone is waiting for it.
            Urgency::Rows if may_turn_live => Some(now),
            Urgency::Rows => Some(self.published_at + ROWS_PUBLISHED_EVERY),
            Urgency::Evidence => Some(self.published_at + EVIDENCE_PUBLISHED_EVERY),
            Urgency::None => None,
        };
        self.publish_at = self.publish_at.into_iter().chain(wanted_at).min();
        self.advanced_at = now;
        if let Err(problem) = outcome {
            self.fail(problem, now);
        }
    }

    fn publish_sessions(&mut self, now: Millis) {
        let ClientState::Connected(sync) = &mut self.state else { return };
        let version = self.version.clone();
        let origin = Origin { version, ..Origin::gateway(self.config.endpoint.to_string()) };
        let source = sync.summarize(&mut self.sessions, origin, self.report.first_source(), now);
        self.publish(source.into(), now);
    }

    fn fail(&mut self, problem: Problem, now: Millis) {
        let asked_wait = match &self.state {
            ClientState::Connected(sync) => sync.asked_wait(now),
            _ => None,
        };
        self.fail_for(problem, asked_wait, now);
    }

    fn fail_for(&mut self, problem: Problem, asked_wait: Option<u32>, now: Millis) {
        if matches!(&self.state, ClientState::Connected(sync) if sync.has_loaded() && now - sync.began_at >= STABLE_AFTER)
        {
            self.backoff.reset();
        }
        if let ClientState::Connected(sync) = &mut self.state {
            sync.commands.abandon();
            self.effects.extend(answers(&mut sync.commands));
        }
        let retry_at = self.backoff.delay_after(&problem, asked_wait).map(|delay| now + delay);
        self.state = ClientState::Disconnected { retry_at };
        self.effects.push_back(Effect::Close);
        self.publish(self.report.down(problem, retry_at), now);
    }

    fn publish(&mut self, report: Report, now: Millis) {
        (self.report, self.published_at, self.publish_at) = (Arc::new(report), now, None);
        self.effects.push_back(Effect::Publish(Arc::clone(&self.report)));
    }
}

fn answers(commands: &mut CommandQueue) -> impl Iterator<Item = Effect> {
    commands.outcomes.drain(..).map(|(ticket, outcome)| Effect::Answer(ticket, outcome))
}
