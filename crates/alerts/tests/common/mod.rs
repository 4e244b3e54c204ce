#![allow(dead_code, clippy::unwrap_used, reason = "each test file uses some of these helpers")]

use std::collections::BTreeSet;
use std::sync::Arc;

use runvitals_alerts::payload::AlertFormat;
use runvitals_alerts::rules::{AlertRules, Situation};
use runvitals_alerts::schedule::{AlertSchedule, SavedRoute};
use runvitals_formats::input;
use runvitals_i18n::Messages;
use runvitals_status::finding::{Check, CheckState, FindingKind};
use runvitals_status::openclaw::{Job, Services};
use runvitals_status::report::{Report, SourceReport};
use runvitals_status::session::Limits;
use runvitals_status::source::Link;
use runvitals_status::time::{MINUTE, Millis, SECOND};
use serde_json::{Value, json};

pub const START: Millis = 1_790_000_000_000;
pub const ROUTE: &str = "route";
pub const LINK: &str = "http://127.0.0.1:8484/?finding=a";
pub const NOTHING: [&str; 0] = [];

/// A live source and one target, on simulated time.
pub struct Watch {
    pub schedule: AlertSchedule,
    pub report: Report,
    pub set_aside: BTreeSet<String>,
    pub now: Millis,
    pub is_receiving: bool,
    /// What a webhook got.
    pub bodies: Vec<Value>,
}

pub fn row(name: &str, status: &str) -> Value {
    let (key, ended_at) = (format!("agent:main:{name}"), START - MINUTE);
    json!({ "key": key, "label": name, "status": status, "updatedAt": ended_at, "endedAt": ended_at, "hasActiveRun": false })
}

pub fn with(mut row: Value, fields: Value) -> Value {
    row.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    row
}

pub fn refused(name: &str) -> Value {
    with(row(name, "failed"), json!({ "lastRunError": "HTTP 401: invalid API key", "modelProvider": "acme" }))
}

pub fn running(name: &str) -> Value {
    with(row(name, "running"), json!({ "hasActiveRun": true, "endedAt": null, "updatedAt": START }))
}

pub fn schedule(kinds: Option<Vec<FindingKind>>, saved: SavedRoute, now: Millis) -> AlertSchedule {
    let mut schedule = AlertSchedule::new(AlertRules::new(None, kinds), Messages::english().for_terminal());
    schedule.add_route(ROUTE, None, saved, now);
    schedule
}

impl Watch {
    pub fn of(rows: &[Value]) -> Self {
        let mut watch = Self {
            schedule: schedule(None, SavedRoute::default(), START),
            report: Report::default(),
            set_aside: BTreeSet::new(),
            now: START,
            is_receiving: true,
            bodies: vec![],
        };
        watch.list(rows);
        watch
    }

    pub fn list(&mut self, rows: &[Value]) -> &mut Self {
        let listing = json!({ "ts": self.now, "sessions": rows }).to_string();
        self.report = input::decode(&listing, "home").unwrap().judge(Limits::default(), None, self.now);
        self.source().link = Link::Live;
        self.jobs(vec![])
    }

    pub fn jobs(&mut self, jobs: Vec<Job>) -> &mut Self {
        let checks = [(Check::Jobs, CheckState::Done)].into();
        self.source().services = Arc::new(Services { jobs, checks, ..Services::default() });
        self
    }

    pub fn source(&mut self) -> &mut SourceReport {
        &mut self.report.sources_mut()[0]
    }

    /// The titles of the messages that are sent in so many seconds.
    pub fn pass(&mut self, seconds: i64) -> Vec<String> {
        let before = self.bodies.len();
        for _ in 0..seconds {
            self.source().read_at = Some(self.now);
            self.schedule.review(Situation {
                report: &self.report,
                set_aside: &self.set_aside,
                now: self.now,
            });
            if let Some((alert, receipt)) = self.schedule.next_alert(self.now).filter(|_| self.is_receiving) {
                let payload = AlertFormat::Json { most_findings: 100 }.payload(&alert, LINK);
                self.bodies.push(serde_json::from_str(&payload.body).unwrap());
                self.schedule.delivered(receipt);
            }
            self.now += SECOND;
        }
        self.bodies[before..].iter().map(|body| body["title"].as_str().unwrap().to_owned()).collect()
    }

    pub fn last_text(&self) -> &str {
        self.bodies.last().unwrap()["text"].as_str().unwrap()
    }

    pub fn last_findings(&self) -> &[Value] {
        self.bodies.last().unwrap()["findings"].as_array().unwrap()
    }
}
