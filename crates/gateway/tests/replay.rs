//! Replays what real gateways sent.

mod sim;

use runvitals_gateway::connection::config::ClientConfig;
use runvitals_gateway::connection::handshake::Profile;
use runvitals_status::report::{Outlook, Report};
use runvitals_status::session::Status::*;
use runvitals_status::session::{BlockedBy, Flag, WaitingFor};
use runvitals_status::source::{BlindSpot, Problem};
use runvitals_status::time::{HOUR, SECOND};
use serde_json::Value;
use sim::*;

const VERSIONS: [&str; 2] = ["2026.6.6", "2026.9.6"];

/// Plays a run to a client that watches it, or that connects after it. Returns the client and the run's key.
#[allow(clippy::unwrap_used, reason = "a test helper")]
fn replay(version: &str, name: &str, is_watching: bool) -> (Sim, String) {
    let run = &recording(version)["runs"][name];
    let steps = run["steps"].as_array().unwrap();
    let at = |step: &Value| step["at"].as_i64().unwrap();
    let connect_at = if is_watching { at(&steps[0]) - SECOND } else { at(steps.last().unwrap()) + HOUR };
    let mut sim = Sim::with(config(), connect_at);
    sim.gateway.audit = (version == "2026.9.6").then(Vec::new);
    for step in steps {
        if is_watching {
            sim.run_until(at(step), |_| false);
        }
        match step["event"].as_str() {
            Some(event) => sim.emit(event, step["payload"].clone()),
            None => sim.gateway.put(step["row"].clone()),
        }
    }
    // A watching client must manage with events alone.
    if let Some(audit) = sim.gateway.audit.as_mut().filter(|_| !is_watching) {
        audit.clone_from(run["audit"].as_array().unwrap());
    }
    sim.run_for(20 * SECOND);
    let key = sim.gateway.rows.keys().next().unwrap().clone();
    (sim, key)
}

#[test]
fn a_watched_run_ends_in_its_true_status_and_is_never_stale_or_wrongly_blocked() {
    let endings = [
        ("finished", [Done, Done]),
        ("streaming", [Done, Done]),
        ("aborted", [Killed, Killed]),
        ("http-400", [Blocked, Blocked]),
        ("http-401", [Blocked, Blocked]),
        ("http-500", [Blocked, Blocked]),
        ("overflow", [Blocked, Blocked]),
        ("empty", [Failed, Killed]),
        ("run-timeout", [Timeout, Timeout]),
        ("approval", [Running, Running]),
    ];
    for (name, endings) in endings {
        for (version, ending) in VERSIONS.into_iter().zip(endings) {
            let (sim, key) = replay(version, name, true);
            let history = sim.history(&key);
            let (last, before) = history.split_last().unwrap();
            assert_eq!(*last, ending, "{version} {name}: {history:?}");
            assert!(
                !before.iter().any(|it| matches!(it, Stale | Blocked | Failed)),
                "{version} {name}: {history:?}"
            );
            assert!(!sim.verdict(&key).flags.contains(&Flag::Live), "{version} {name}");
        }
    }
}

#[test]
fn a_run_that_was_blocked_before_we_connected_is_known_only_from_an_audit_log() {
    for name in ["http-400", "http-401", "http-500", "overflow"] {
        let (sim, key) = replay("2026.9.6", name, false);
        assert_eq!(sim.verdict(&key).evidence.blocked_by, Some(BlockedBy::Audit), "{name}");
        let was_all_clear = |report: &std::sync::Arc<Report>| report.outlook(sim.now()) == Outlook::AllClear;
        assert!(!sim.reports.iter().any(was_all_clear), "{name}");

        let (sim, key) = replay("2026.6.6", name, false);
        assert_eq!(sim.verdict(&key).status, Failed, "{name}");
        assert!(sim.source().origin.blind_spots.contains(&BlindSpot::PastBlocked));
    }
}

#[test]
fn a_pending_approval_is_waiting() {
    let (sim, key) = replay("2026.9.6", "approval", true);
    assert_eq!(sim.verdict(&key).evidence.waiting_for, [WaitingFor::Approval]);
}

#[test]
fn each_recorded_refusal_has_its_own_diagnosis() {
    for version in VERSIONS {
        let refusals = &recording(version)["refusals"];
        let request_id = refusals["unpaired"]["details"]["requestId"].as_str().map(str::to_owned);
        let origin = "https://console.example".to_owned();
        let expected = [
            ("wrong-token", "connect", Problem::TokenRejected),
            ("no-token", "connect", Problem::TokenMissing),
            ("wrong-password", "connect", Problem::PasswordRejected),
            ("revoked-device-token", "connect", Problem::DeviceTokenRejected),
            ("unpaired", "connect", Problem::PairingRequired { request_id }),
            ("origin", "connect", Problem::OriginRefused { origin: origin.clone() }),
            ("protocol", "connect", Problem::ProtocolMismatch { ours: 4, theirs: Some(4) }),
            (
                "old-signature",
                "connect",
                Problem::SignatureRejected { message: "device signature expired".into() },
            ),
            ("missing-scope", "sessions.list", Problem::MissingScope),
        ];
        for (name, method, problem) in expected {
            let profile = Profile::Browser { origin: origin.clone() };
            let mut sim = Sim::with(ClientConfig { profile, ..config() }, START);
            sim.gateway.refusals.insert(method, refusals[name].clone());
            sim.run_for(SECOND);
            assert_eq!(sim.problem(), Some(&problem), "{version} {name}");
            assert!(sim.reports.iter().all(|report| !report.is_complete()), "{version} {name}");
        }
    }
}
