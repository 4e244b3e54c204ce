//! Drives the client against a model gateway, on simulated time.

#![allow(dead_code, clippy::unwrap_used, reason = "each test file uses some of these helpers")]

mod gateway;

use std::collections::BTreeSet;
use std::sync::Arc;

use runvitals_formats::projection::Projection;
use runvitals_gateway::client::{Client, Effect};
use runvitals_gateway::commands::Ticket;
use runvitals_gateway::connection::config::ClientConfig;
use runvitals_gateway::connection::device::Device;
use runvitals_gateway::connection::endpoint::Endpoint;
use runvitals_gateway::connection::handshake::{Credentials, Profile};
use runvitals_status::action::{Command, Outcome};
use runvitals_status::finding::{Finding, FindingKind};
use runvitals_status::report::{Report, SourceReport};
use runvitals_status::session::{Policy, Status, Verdict};
use runvitals_status::source::{Link, Problem};
use runvitals_status::time::{HOUR, MINUTE, Millis};
use serde_json::{Value, json};

pub use self::gateway::Gateway;

pub const START: Millis = 1_790_000_000_000;
pub const GRACE: Millis = 5 * MINUTE;

pub struct Call {
    pub at: Millis,
    pub method: String,
    pub params: Value,
    pub rows_returned: usize,
    pub bytes_returned: usize,
}

pub struct Sim {
    pub gateway: Gateway,
    /// The gateway's clock.
    pub ts: Millis,
    pub is_up: bool,
    pub latency: Millis,
    /// What a list call takes on top of that, by the number of rows that it returns.
    pub list_time: fn(usize) -> Millis,
    /// Methods that get no answer.
    pub hung: Vec<&'static str>,
    pub calls: Vec<Call>,
    pub opened_at: Vec<Millis>,
    pub reports: Vec<Arc<Report>>,
    pub outcomes: Vec<(Ticket, Outcome)>,
    pub saved_device: Option<Device>,
    client: Client,
    lead: Millis,
    pub is_open: bool,
    /// Frames on their way: when each arrives, and whether it answers a list call.
    wire: Vec<(Millis, String, bool)>,
}

pub fn config() -> ClientConfig {
    ClientConfig {
        endpoint: Endpoint::parse("ws://127.0.0.1:18789").unwrap(),
        profile: Profile::Program,
        credentials: Credentials { token: Some("secret".into()), password: None },
        device: Device::from_seed([7; 32]),
        policy: Policy::default(),
        may_act: false,
        jitter_seed: 1,
    }
}

pub fn recording(version: &str) -> Value {
    let text = match version {
        "2026.6.6" => include_str!("../../../../tests/fixtures/recorded/2026.6.6.json"),
        _ => include_str!("../../../../tests/fixtures/recorded/2026.9.6.json"),
    };
    serde_json::from_str(text).unwrap()
}

/// A row as 2026.9.6 lists it when nothing runs.
pub fn idle_row(key: &str, status: &str, updated_at: Millis) -> Value {
    json!({"key": key, "status": status, "updatedAt": updated_at, "hasActiveRun": false, "activeRunIds": []})
}

/// A `running` row as 2026.6.6 lists both an orphan and a healthy run that did not come over WebSocket.
pub fn unproven_row(key: &str, updated_at: Millis) -> Value {
    json!({"key": key, "status": "running", "updatedAt": updated_at, "hasActiveRun": false})
}

/// Makes a `sessions.changed` payload one of 2026.9.6, which has the row as it would be listed at `ts`.
pub fn add_whole_row(payload: &mut Value, row: &Value, ts: Millis) {
    payload["session"] = row.clone();
    payload["session"]["snapshotAt"] = json!(ts);
    payload["ancestorSessions"] = json!([]);
}

pub fn bulk_key(index: usize) -> String {
    format!("agent:main:bulk-{index}")
}

impl Sim {
    pub fn new(rows: impl IntoIterator<Item = Value>) -> Self {
        let mut sim = Self::with(config(), START);
        rows.into_iter().for_each(|row| sim.gateway.put(row));
        sim
    }

    /// Finished sessions, an hour old and older, in the order of their index.
    pub fn with_bulk(count: usize) -> Self {
        Self::new((0..count).map(|index| idle_row(&bulk_key(index), "done", START - HOUR - index as Millis)))
    }

    /// The client's clock is ten minutes ahead, so that using it for a verdict would show.
    pub fn with(config: ClientConfig, ts: Millis) -> Self {
        Self::with_clock(config, ts, 10 * MINUTE)
    }

    pub fn with_clock(config: ClientConfig, ts: Millis, lead: Millis) -> Self {
        Self {
            gateway: Gateway::default(),
            ts,
            is_up: true,
            latency: 20,
            list_time: |_| 0,
            hung: vec![],
            calls: vec![],
            opened_at: vec![],
            reports: vec![],
            outcomes: vec![],
            saved_device: None,
            client: Client::new(config, ts + lead),
            lead,
            is_open: false,
            wire: vec![],
        }
    }

    pub fn now(&self) -> Millis {
        self.ts + self.lead
    }

    pub fn run_for(&mut self, length: Millis) {
        self.run_until(self.ts + length, |_| false);
    }

    /// Stops early, between two inputs, once `is_done`.
    pub fn run_until(&mut self, end: Millis, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..1_000_000 {
            self.carry_out_effects();
            let arrival = self.wire.iter().map(|(at, ..)| *at).min().unwrap_or(Millis::MAX);
            let deadline = self.client.deadline().map_or(Millis::MAX, |now| now - self.lead);
            if is_done(self) {
                return;
            }
            self.ts = arrival.min(deadline).min(end).max(self.ts);
            if arrival.min(deadline) > end {
                return;
            }
            match self.wire.iter().position(|(at, ..)| *at == arrival && arrival <= self.ts) {
                Some(index) => self.client.handle_text(&self.wire.remove(index).1, self.ts + self.lead),
                None => self.client.handle_timeout(self.now()),
            }
        }
        panic!("the client spins without letting time pass");
    }

    pub fn send_frame(&mut self, text: &str) {
        if self.is_open {
            self.client.handle_text(text, self.now());
        }
    }

    /// Puts a frame on the wire, to arrive at the gateway's time `at`.
    pub fn send_frame_at(&mut self, at: Millis, text: String) {
        if self.is_open {
            self.wire.push((at, text, false));
        }
    }

    pub fn emit(&mut self, event: &str, payload: Value) {
        self.send_frame(&json!({"type": "event", "event": event, "payload": payload}).to_string());
    }

    pub fn relay(&mut self, payload: &Value) {
        self.client.handle_run_event(&payload.to_string(), self.now());
    }

    pub fn change(&mut self, row: Value) {
        let key = row["key"].clone();
        self.gateway.put(row);
        self.emit("sessions.changed", json!({"sessionKey": key, "reason": "patch"}));
    }

    pub fn delete(&mut self, key: &str) {
        self.gateway.rows.remove(key);
        self.emit("sessions.changed", json!({"sessionKey": key, "reason": "delete"}));
        self.emit("sessions.changed", json!({"reason": "delete"}));
    }

    pub fn command(&mut self, ticket: Ticket, command: Command) {
        self.client.handle_command(ticket, command, self.now());
    }

    pub fn drop_connection(&mut self) {
        (self.is_open, self.wire) = (false, vec![]);
        self.client.handle_closed(Problem::Unreachable { detail: None }, self.now());
    }

    pub fn source(&self) -> &SourceReport {
        self.report().first_source()
    }

    pub fn projection(&self) -> Projection {
        Projection::of(self.report())
    }

    pub fn report(&self) -> &Report {
        self.reports.last().unwrap()
    }

    pub fn problem(&self) -> Option<&Problem> {
        match &self.source().link {
            Link::Down { problem, .. } => Some(problem),
            _ => None,
        }
    }

    pub fn verdict(&self, key: &str) -> &Verdict {
        verdict_in(self.report(), key).unwrap_or_else(|| panic!("{key} is not shown"))
    }

    pub fn kinds(&self) -> Vec<FindingKind> {
        self.report().findings().iter().map(|finding| finding.kind).collect()
    }

    pub fn finding(&self, kind: FindingKind) -> Finding {
        let findings = self.report().findings();
        findings
            .iter()
            .find(|it| it.kind == kind)
            .unwrap_or_else(|| panic!("no {kind:?} in {findings:?}"))
            .clone()
    }

    /// The id of every finding that a live report has had.
    pub fn ids_ever_found(&self) -> BTreeSet<String> {
        let live = self.reports.iter().filter(|report| *report.link() == Link::Live);
        live.flat_map(|report| report.findings()).map(|finding| finding.id).collect()
    }

    pub fn run_until_live(&mut self) {
        self.run_until(self.ts + MINUTE, |sim| sim.source().link == Link::Live);
        assert_eq!(self.source().link, Link::Live);
    }

    /// A new client on the same gateway, at its first live report.
    pub fn restarted(self) -> Self {
        let mut sim = Self { gateway: self.gateway, ..Self::with(config(), self.ts) };
        sim.run_until_live();
        sim
    }

    /// Every status that the key was shown with, in order and without repeats.
    pub fn history(&self, key: &str) -> Vec<Status> {
        let mut shown: Vec<_> =
            self.reports.iter().filter_map(|it| Some(verdict_in(it, key)?.status)).collect();
        shown.dedup();
        shown
    }

    pub fn calls_to<'a>(&'a self, method: &'a str) -> impl Iterator<Item = &'a Call> {
        self.calls.iter().filter(move |call| call.method == method)
    }

    fn carry_out_effects(&mut self) {
        while let Some(effect) = self.client.poll_effect() {
            match effect {
                Effect::Open => self.open(),
                Effect::Send(text) => self.answer(serde_json::from_str(&text).unwrap()),
                Effect::Close => (self.is_open, self.wire) = (false, vec![]),
                Effect::SaveDevice(device) => self.saved_device = Some(*device),
                Effect::Publish(report) => self.reports.push(report),
                Effect::Answer(ticket, outcome) => self.outcomes.push((ticket, outcome)),
            }
        }
    }

    fn open(&mut self) {
        self.opened_at.push(self.ts);
        self.is_open = true;
        if self.is_up {
            self.emit("connect.challenge", json!({"nonce": "nonce", "ts": self.ts}));
        } else {
            self.drop_connection();
        }
    }

    fn answer(&mut self, request: Value) {
        let (method, params) = (request["method"].as_str().unwrap(), &request["params"]);
        let is_list = method == "sessions.list";
        assert!(!(is_list && self.wire.iter().any(|(.., is_list)| *is_list)), "two list calls are in flight");
        let reply = match self.gateway.answer(method, params, self.ts) {
            Ok(payload) => json!({"type": "res", "id": request["id"], "ok": true, "payload": payload}),
            Err(error) => json!({"type": "res", "id": request["id"], "ok": false, "error": error}),
        };
        let rows_returned = reply["payload"]["sessions"].as_array().map_or(0, Vec::len);
        let (at, text) = (self.ts, reply.to_string());
        let bytes_returned = text.len();
        self.calls.push(Call {
            at,
            method: method.into(),
            params: params.clone(),
            rows_returned,
            bytes_returned,
        });
        if !self.hung.contains(&method) {
            let work = if is_list { (self.list_time)(rows_returned) } else { 0 };
            self.wire.push((at + self.latency + work, text, is_list));
        }
    }
}

fn verdict_in<'a>(report: &'a Report, key: &str) -> Option<&'a Verdict> {
    report.sessions().find(|session| session.row.key == key).map(|session| &session.verdict)
}
