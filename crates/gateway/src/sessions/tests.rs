//! Whatever happens to the cache, judging only what it marks gives what judging every session gives.

use std::collections::BTreeSet;

use fastrand::Rng;
use runvitals_formats::input::decode_listing;
use runvitals_status::action::{Request, RequestKind};
use runvitals_status::openclaw::{AuditRecord, RunEvent, RunSignal};
use runvitals_status::session::{Policy, Row, Rule, identity};
use runvitals_status::time::{MINUTE, Millis, SECOND};
use serde_json::json;

use super::TrackedSessions;
use super::cached::{CachedSession, LISTEN_FOR, RunCheck, Subscription};
use super::decision::{AuditState, Conditions};
use super::evidence::SessionEvent;
use super::verdicts::Verdicts;

const SEEDS: u64 = 300;
const STEPS: usize = 200;
const NAMES: [(&str, Option<&str>); 5] = [
    ("agent:main:a", None),
    ("agent:main:b", None),
    ("agent:main:c", None),
    ("global", Some("main")),
    ("global", Some("ops")),
];

struct Trial {
    random: Rng,
    sessions: TrackedSessions,
    conditions: Conditions,
    /// Both our clock and the gateway's.
    now: Millis,
}

impl Trial {
    fn new(seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let audit = if random.bool() { AuditState::Working } else { AuditState::NotOffered };
        let conditions =
            Conditions { requests: vec![], can_subscribe: random.bool(), audit, ..Conditions::default() };
        let sessions = TrackedSessions::new(Policy { grace: MINUTE, ..Policy::default() });
        Self { random, sessions, conditions, now: 1_790_000_000_000 }
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.usize(..choices.len())]
    }

    fn row(&mut self, key: &str, agent_id: Option<&str>) -> Row {
        let at = self.now - self.pick(&[0, 50 * SECOND, 10 * MINUTE]);
        let row = json!({
            "key": key, "agentId": agent_id, "updatedAt": at, "startedAt": at, "lastRunId": "r",
            "sessionId": self.pick(&["s", "s", "s", "t"]),
            "status": self.pick(&["running", "running", "running", "failed", "done"]),
            "hasActiveRun": self.random.u8(..4) == 0,
            "activeRunIds": self.random.bool().then_some([""; 0]),
            "hasActiveSubagentRun": self.random.u8(..3) == 0,
            "childSessions": [self.pick(&NAMES).0],
            "archived": self.random.u8(..12) == 0,
        });
        decode_listing(&json!({"sessions": [row]}).to_string()).unwrap().rows.remove(0)
    }

    fn request(&mut self, key: &str) -> Request {
        let kind = self.pick(&[RequestKind::Command, RequestKind::Question]);
        let request = json!({
            "id": self.now.to_string(), "kind": kind, "key": key, "createdAt": self.now,
            "expiresAt": self.now + MINUTE, "warnings": [], "actions": [], "questions": [],
        });
        serde_json::from_str(&request.to_string()).unwrap()
    }

    fn step(&mut self) {
        let (key, agent_id) = self.pick(&NAMES);
        let (id, now, coin) = (identity(key, agent_id), self.now, self.random.bool());
        let (row, request) = (self.row(key, agent_id), self.request(key));
        let cache = &mut self.sessions.cache;
        match self.random.u8(..20) {
            0..5 => {
                cache.ts = now;
                let same = cache.get(&id).filter(|_| coin).map(|cached| Row::clone(&cached.row));
                cache.accept_row(same.unwrap_or(row), now);
            }
            5 => cache.remove(&id),
            6..8 => {
                let signal = if coin { RunSignal::Progress } else { RunSignal::Ended };
                let event = RunEvent { run_id: now.to_string(), session_id: row.session_id, at: now, signal };
                cache.record_event(key, agent_id, SessionEvent::Run(Box::new(event)));
            }
            8 => {
                let record = json!({
                    "status": "blocked", "sessionKey": key, "agentId": agent_id, "runId": "r", "occurredAt": now,
                });
                cache.record_audit(&serde_json::from_str::<AuditRecord>(&record.to_string()).unwrap());
            }
            9 => {
                let check = RunCheck { asked_ts: now, unfinished_run_at: coin.then_some(now) };
                cache.update(&id, |cached| cached.run_check = Some(check));
            }
            10 => {
                cache.update(&id, |cached| {
                    cached.subscription = Subscription::Active { had_to_wait: coin };
                    cached.listen_until = cached.listen_until.and(Some(now + LISTEN_FOR));
                });
            }
            11 => _ = cache.update(&id, |cached| cached.subscription = Subscription::Ended(now)),
            12 => cache.events_were_missed(),
            13 => self.conditions.requests.push(request),
            14 => _ = self.conditions.requests.pop(),
            15 if self.conditions.audit != AuditState::NotOffered => {
                self.conditions.audit = if coin { AuditState::Working } else { AuditState::Failing };
            }
            16 if self.random.u8(..4) == 0 => self.sessions.reconnected(),
            _ => self.now += self.pick(&[SECOND, 4 * SECOND, 70 * SECOND]),
        }
    }

    fn update_and_compare(&mut self) {
        let TrackedSessions { cache, verdicts, .. } = &mut self.sessions;
        // A hold can leave a session as it was shown, so both start from the same table.
        let mut afresh = Verdicts::starting_from(verdicts.table().clone());
        verdicts.update(cache, self.conditions.clone(), self.now);
        NAMES.iter().for_each(|&(key, agent_id)| cache.mark_changed(&identity(key, agent_id)));
        afresh.update(cache, self.conditions.clone(), self.now);

        assert_eq!(verdicts.table(), afresh.table());
        assert_eq!(
            (&verdicts.held, &verdicts.rechecks, &verdicts.hold_ends),
            (&afresh.held, &afresh.rechecks, &afresh.hold_ends)
        );
        let all = |holds: fn(&_) -> bool| -> BTreeSet<_> {
            cache.identities().filter(|id| holds(cache.get(id).unwrap())).map(str::to_owned).collect()
        };
        assert_eq!(*cache.may_be_blocked(), all(CachedSession::may_be_blocked));
        assert_eq!(*cache.awaiting_blocked_record(), all(CachedSession::awaits_blocked_record));
    }
}

#[test]
fn the_table_always_equals_judging_every_cached_session() {
    let mut rules_met = Vec::new();
    for seed in 0..SEEDS {
        println!("seed {seed}");
        let mut trial = Trial::new(seed);
        for _ in 0..STEPS {
            trial.step();
            if trial.random.u8(..4) > 0 {
                trial.update_and_compare();
            }
            for session in trial.sessions.verdicts.table().iter() {
                rules_met
                    .extend((!rules_met.contains(&session.verdict.rule)).then_some(session.verdict.rule));
            }
        }
    }
    use Rule::*;
    for rule in [Stored, BlockedLiveness, LiveRun, UnfinishedRun, LiveSubagent, WithinGrace, NoLiveRun] {
        assert!(rules_met.contains(&rule), "no trial met {rule:?}");
    }
}
