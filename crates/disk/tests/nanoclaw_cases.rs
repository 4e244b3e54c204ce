//! The sweep's rules against what NanoClaw's own code decided, with its times read as the reader reads them.

#![allow(clippy::unwrap_used, reason = "test helpers")]

use runvitals_disk::nanoclaw_time;
use runvitals_status::nanoclaw::{Ack, Inbound, Progress, State, SweepEvent, Terms};
use runvitals_status::session::HostVerdict;
use runvitals_status::time::{Millis, SECOND};
use serde_json::{Value, json};

const NOW: Millis = 1_781_524_800_000;

fn recorded(kind: &str) -> Vec<Value> {
    let all: Value = serde_json::from_str(include_str!("../../../tests/fixtures/nanoclaw.json")).unwrap();
    all[kind].as_array().unwrap().clone()
}

fn word(verdict: HostVerdict) -> String {
    verdict.id().replace('-', "_")
}

#[test]
fn the_decision_is_nanoclaws_own() {
    let cases = recorded("cases");
    assert_eq!(cases.len(), 200);
    for case in cases {
        let input = &case["input"];
        let (claims, now) = (input["claims"].as_array().unwrap(), input["now_ms"].as_i64().unwrap());
        let claimed = |claim: &Value| Inbound {
            ack: Some(Ack::Claimed),
            claimed_at: nanoclaw_time(claim["claimed_at"].as_str().unwrap()),
            ..Inbound::default()
        };
        let state = State {
            heartbeat_at: input["heartbeat_ms"].as_i64(),
            tool: input["tool"].as_str().map(str::to_owned),
            tool_timeout_ms: input["tool_timeout_ms"].as_i64(),
            messages: claims.iter().map(claimed).collect(),
            ..State::default()
        };
        let decided = state.decide(now).map_or(json!({"verdict": "ok"}), |limit| {
            let mut decided = json!({"verdict": word(limit.verdict), "age_ms": now - limit.since, "limit_ms": limit.length});
            limit.claim.inspect(|&place| decided["claim_id"] = claims[place]["id"].clone());
            decided
        });
        assert_eq!(decided, case["expect"], "case {}", case["n"]);
    }
}

fn before_the_ticks(given: &Value) -> State {
    let ago = |field: &str| given[field].as_i64().map(|seconds| NOW - seconds * SECOND);
    let message = Inbound {
        progress: Progress::Pending,
        wakes: given["wakes"] == true,
        tries: given["tries"].as_u64().unwrap() as u32,
        recurs: false,
        received_at: None,
        not_before: given["not_before_in_s"].as_i64().map(|seconds| NOW + seconds * SECOND),
        ack: Some(if given["ack"] == "processing" { Ack::Claimed } else { Ack::Finished }),
        claimed_at: ago("claim_age_s"),
    };
    let (container_runs, heartbeat_at) = (given["running"] == true, ago("heartbeat_age_s"));
    State { container_runs, heartbeat_at, messages: vec![message], ..State::default() }
}

#[test]
fn two_ticks_do_what_nanoclaws_own_sweep_does_with_and_without_the_grace() {
    let scenarios = recorded("ticks");
    assert_eq!(scenarios.len(), 14);
    let name = |event| match event {
        SweepEvent::Wake => Some("wake".to_owned()),
        SweepEvent::WakeFailed => Some("wake_failed".to_owned()),
        SweepEvent::Kill(verdict) => Some(format!("kill:{}", word(verdict))),
        SweepEvent::Retry { delay, .. } => Some(format!("retry_in_{}s", delay / SECOND)),
        SweepEvent::GiveUp => None,
    };
    for scenario in scenarios {
        for (expected, has_grace) in [("with_grace", true), ("without_grace", false)] {
            let terms = Terms { has_grace, wake_succeeds: scenario["given"]["wake_succeeds"] == true };
            let mut state = before_the_ticks(&scenario["given"]);
            let ticks = [(); 2].map(|()| {
                let events: Vec<_> = state.sweep(terms, NOW).into_iter().filter_map(name).collect();
                let Inbound { progress, tries, .. } = state.messages[0];
                json!({"events": events, "message_status": progress, "tries": tries, "open_claims": state.claims().count()})
            });
            assert_eq!(json!(ticks), scenario[expected], "{}, {expected}", scenario["name"]);
        }
    }
}
