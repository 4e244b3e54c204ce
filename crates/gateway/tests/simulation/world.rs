//! What really happens on a gateway of either generation, and what it tells a client about it.

use std::collections::{BTreeMap, BTreeSet};

use runvitals_status::session::Status;
use runvitals_status::time::{Millis, SECOND};
use serde_json::{Value, json};

use crate::sim::{START, Sim, add_whole_row};

const AUDIT_LAG: Millis = 15 * SECOND;
/// Stands for a steady stream, of which the client needs only this much to keep a run alive.
pub const BEAT_EVERY: Millis = 20 * SECOND;
/// From the start of the process, which its uptime counts from, until it takes work.
pub const STARTUP: Millis = 6 * SECOND;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// Listed as active, and streaming.
    Chat,
    /// Listed as active, and in a long tool call that sends nothing.
    Tool,
    /// Its `agent` events go only to the session's subscribers, and 2026.6.6 does not list it as active.
    Channel,
    /// Started by another session. 2026.9.6 lists it as idle and sends no event, so only the audit log shows it.
    Hidden,
}

pub struct Run {
    pub id: String,
    pub started_at: Millis,
    pub origin: Origin,
    pub has_flapped: bool,
}

pub enum Later {
    Store(String),
    Audit(Value),
    Beat,
    /// The first event after a subscription.
    FirstBeat(String),
    Follow(String),
    Unflap(String),
    Restart,
    Unhang,
}

pub struct World {
    pub sim: Sim,
    pub random: fastrand::Rng,
    /// Whether this is 2026.9.6 and not 2026.6.6.
    pub is_new: bool,
    pub runs: BTreeMap<String, Run>,
    /// When each orphan's run died.
    pub orphans: BTreeMap<String, Millis>,
    pub blocked_runs: BTreeSet<String>,
    pub approvals: Vec<Value>,
    pub followed: BTreeSet<String>,
    pub timers: Vec<(Millis, Later)>,
    pub loses_events_until: Millis,
    /// 2026.6.6 announces a change before it has stored it.
    unstored: BTreeMap<String, Value>,
    seq: u64,
    last_arrival: Millis,
    ids: u32,
}

impl World {
    pub fn new(sim: Sim, random: fastrand::Rng, is_new: bool) -> Self {
        let mut world = Self {
            sim,
            random,
            is_new,
            runs: BTreeMap::new(),
            orphans: BTreeMap::new(),
            blocked_runs: BTreeSet::new(),
            approvals: vec![],
            followed: BTreeSet::new(),
            timers: vec![(START, Later::Beat)],
            loses_events_until: 0,
            unstored: BTreeMap::new(),
            seq: 0,
            last_arrival: 0,
            ids: 0,
        };
        world.sim.gateway.audit = is_new.then(Vec::new);
        world.sim.gateway.booted_at = Some(START - STARTUP);
        world.list_approvals();
        world
    }

    pub fn after(&mut self, delay: Millis, later: Later) {
        self.timers.push((self.sim.ts + delay, later));
    }

    pub fn start(&mut self, key: &str, origin: Origin) {
        if self.runs.contains_key(key) || !self.sim.is_up {
            return;
        }
        let (id, ts) = (self.next_id(), self.sim.ts);
        let origin =
            if self.is_new && origin == Origin::Tool && ts % 2 == 0 { Origin::Hidden } else { origin };
        let record = json!({"sessionKey": key, "runId": id, "status": "started", "occurredAt": ts});
        self.after(0, Later::Audit(record));
        self.orphans.remove(key);
        self.runs.insert(key.to_owned(), Run { id, started_at: ts, origin, has_flapped: false });
        let is_listed = origin != if self.is_new { Origin::Hidden } else { Origin::Channel };
        let fields = json!({"status": "running", "startedAt": ts, "endedAt": null});
        self.write(key, fields, Some(is_listed));
        self.lifecycle(key, json!({"phase": "start"}));
    }

    /// `outcome` is the status that the console should show.
    pub fn end(&mut self, key: &str, outcome: Status) {
        let Some(id) = self.runs.get(key).map(|run| run.id.clone()) else { return };
        let ts = self.sim.ts;
        let (stored, mut data) = match outcome {
            Status::Blocked => ("failed", json!({"phase": "error", "livenessState": "blocked"})),
            Status::Failed => ("failed", json!({"phase": "error"})),
            Status::Killed => ("killed", json!({"phase": "end", "aborted": true})),
            _ => ("done", json!({"phase": "end"})),
        };
        data["endedAt"] = json!(ts);
        self.write(
            key,
            json!({"status": stored, "endedAt": ts, "lastRunId": self.is_new.then_some(&id)}),
            Some(false),
        );
        self.lifecycle(key, data);
        self.runs.remove(key);
        let (audited, lag) = match outcome {
            Status::Blocked => ("blocked", AUDIT_LAG),
            Status::Done => ("succeeded", 0),
            _ => ("failed", AUDIT_LAG),
        };
        self.after(
            lag,
            Later::Audit(json!({"sessionKey": key, "runId": id, "status": audited, "occurredAt": ts})),
        );
        if outcome == Status::Blocked {
            self.blocked_runs.insert(id);
        }
        // 2026.6.6 goes on listing them.
        if self.is_new {
            self.resolve(|approval| approval["request"]["sessionKey"] == key);
        }
    }

    pub fn delete(&mut self, key: &str) {
        self.end(key, Status::Killed);
        self.resolve(|approval| approval["request"]["sessionKey"] == key);
        self.orphans.remove(key);
        self.unstored.remove(key);
        self.sim.gateway.rows.remove(key);
        self.tell("sessions.changed", json!({"sessionKey": key, "reason": "delete"}));
        if self.is_new {
            self.tell("sessions.changed", json!({"reason": "delete"}));
        }
    }

    pub fn reset(&mut self, key: &str) {
        self.end(key, Status::Killed);
        self.orphans.remove(key);
        let mut fields = json!({"status": null, "startedAt": null, "endedAt": null, "lastRunId": null});
        if !self.is_new {
            fields["sessionId"] = json!(self.next_id());
        }
        self.write(key, fields, Some(false));
        self.tell("sessions.changed", json!({"sessionKey": key, "reason": "reset"}));
    }

    pub fn label(&mut self, key: &str) {
        let fields = json!({"label": self.next_id()});
        self.write(key, fields, None);
        self.tell("sessions.changed", json!({"sessionKey": key, "reason": "patch"}));
    }

    /// Changes only what the gateway holds in memory, so `updatedAt` stays.
    pub fn list_as_active(&mut self, key: &str, is_active: bool) {
        self.store(key);
        if let Some(row) = self.sim.gateway.rows.get_mut(key) {
            set_active(row, is_active, self.is_new);
        }
        self.tell("sessions.changed", json!({"sessionKey": key, "reason": "participants"}));
    }

    pub fn ask_approval(&mut self, key: &str) {
        if self.runs.contains_key(key) {
            let approval =
                json!({"id": self.next_id(), "request": {"sessionKey": key}, "createdAtMs": self.sim.ts});
            self.approvals.push(approval.clone());
            self.list_approvals();
            self.tell("exec.approval.requested", approval);
        }
    }

    pub fn resolve(&mut self, is_meant: impl Fn(&Value) -> bool) {
        for approval in self.approvals.extract_if(.., |it| is_meant(it)).collect::<Vec<_>>() {
            self.list_approvals();
            self.tell("exec.approval.resolved", json!({"id": approval["id"]}));
        }
    }

    pub fn crash(&mut self) {
        self.sim.is_up = false;
        self.sim.drop_connection();
        self.sim.gateway.booted_at = Some(self.sim.ts + 1);
        for key in std::mem::take(&mut self.runs).into_keys() {
            self.list_as_active(&key, false);
            self.orphans.insert(key, self.sim.ts);
        }
        self.resolve(|_| true);
    }

    pub fn beat(&mut self, key: &str) {
        if let Some(run) = self
            .runs
            .get(key)
            .filter(|run| matches!(run.origin, Origin::Chat | Origin::Channel) && self.is_heard(key))
        {
            self.tell(
                "agent",
                json!({"sessionKey": key, "runId": run.id, "stream": "assistant", "ts": self.sim.ts}),
            );
        }
    }

    pub fn store(&mut self, key: &str) {
        self.unstored.remove(key).into_iter().for_each(|row| self.sim.gateway.put(row));
    }

    fn is_heard(&self, key: &str) -> bool {
        self.runs[key].origin != Origin::Channel || self.followed.contains(key)
    }

    fn lifecycle(&mut self, key: &str, data: Value) {
        let (run_id, ts) = (self.runs[key].id.clone(), self.sim.ts);
        if self.runs[key].origin == Origin::Hidden {
            return;
        }
        let changed = json!({"sessionKey": key, "runId": run_id, "phase": data["phase"], "ts": ts});
        if self.is_heard(key) {
            let session_id =
                &self.unstored.get(key).unwrap_or_else(|| &self.sim.gateway.rows[key])["sessionId"];
            let payload = json!({
                "sessionKey": key, "sessionId": session_id, "runId": run_id, "stream": "lifecycle", "data": data, "ts": ts,
            });
            self.tell("agent", payload);
        }
        self.tell("sessions.changed", changed);
    }

    fn write(&mut self, key: &str, fields: Value, is_active: Option<bool>) {
        let known = self.unstored.remove(key).or_else(|| self.sim.gateway.rows.get(key).cloned());
        let mut row = known.unwrap_or_else(|| json!({"key": key, "sessionId": self.next_id()}));
        row["updatedAt"] = json!(self.sim.ts);
        fields.as_object().unwrap().iter().for_each(|(name, value)| row[name] = value.clone());
        is_active.inspect(|&is_active| set_active(&mut row, is_active, self.is_new));
        if self.is_new {
            return self.sim.gateway.put(row);
        }
        self.unstored.insert(key.to_owned(), row);
        let lag = self.random.i64(0..2 * SECOND);
        self.after(lag, Later::Store(key.to_owned()));
    }

    /// Events arrive late but in order. 2026.6.6 numbers only those of agents.
    fn tell(&mut self, event: &str, mut payload: Value) {
        let row = payload["sessionKey"].as_str().and_then(|key| self.sim.gateway.rows.get(key));
        if let Some(row) = row.filter(|_| self.is_new && event == "sessions.changed") {
            add_whole_row(&mut payload, row, self.sim.ts);
        }
        let is_numbered = self.is_new || event == "agent";
        self.seq += u64::from(is_numbered);
        if self.sim.is_open && self.sim.ts >= self.loses_events_until {
            let seq = json!(is_numbered.then_some(self.seq));
            self.last_arrival = self.last_arrival.max(self.sim.ts + self.random.i64(0..200));
            let frame = format!(r#"{{"event":"{event}","seq":{seq},"payload":{payload}}}"#);
            self.sim.send_frame_at(self.last_arrival, frame);
        }
    }

    fn list_approvals(&mut self) {
        self.sim.gateway.answers.insert("exec.approval.list", json!(self.approvals));
    }

    fn next_id(&mut self) -> String {
        self.ids += 1;
        format!("id-{}", self.ids)
    }
}

fn set_active(row: &mut Value, is_active: bool, is_new: bool) {
    row["hasActiveRun"] = json!(is_active);
    row["activeRunIds"] = if is_new && !is_active { json!([]) } else { Value::Null };
}
