//! Getting in, losing the connection, and coming back.

mod sim;

use runvitals_gateway::client::{Client, Effect};
use runvitals_gateway::connection::config::ClientConfig;
use runvitals_gateway::connection::device::{Device, DeviceError};
use runvitals_gateway::connection::endpoint::{Endpoint, EndpointError};
use runvitals_gateway::connection::handshake::{Credentials, Profile};
use runvitals_gateway::connection::stopwatch::Stopwatch;
use runvitals_status::report::{OLD_AFTER, Outlook};
use runvitals_status::session::Status;
use runvitals_status::source::{Link, Problem};
use runvitals_status::time::{DAY, HOUR, MINUTE, Millis, SECOND};
use serde_json::{Value, json};
use sim::*;

fn refusing(name: &str) -> Sim {
    let mut sim = Sim::new([]);
    sim.gateway.refusals.insert("connect", recording("2026.9.6")["refusals"][name].clone());
    sim
}

fn waits(sim: &Sim) -> Vec<Millis> {
    sim.opened_at.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

#[test]
fn reconnects_back_off_with_jitter() {
    let waits_with = |jitter_seed| {
        let mut sim = Sim::with(ClientConfig { jitter_seed, ..config() }, START);
        sim.is_up = false;
        sim.run_for(10 * MINUTE);
        waits(&sim)
    };
    let waits = waits_with(1);
    assert!((500..=1000).contains(&waits[0]));
    assert!(waits[4..].iter().all(|wait| (7500..=15_000).contains(wait)), "{waits:?}");
    assert_ne!(waits, waits_with(2));
}

#[test]
fn only_a_connection_that_lasts_resets_the_backoff() {
    let mut sim = Sim::new([]);
    for _ in 0..8 {
        sim.run_until(sim.ts + MINUTE, |sim| sim.source().link == Link::Live);
        sim.drop_connection();
        sim.run_for(1);
    }
    assert!(waits(&sim).last() >= Some(&7500));
    sim.run_for(2 * MINUTE);
    sim.drop_connection();
    sim.run_for(1200);
    assert_eq!(sim.source().link, Link::Live);
}

#[test]
fn a_wrong_secret_is_not_tried_again() {
    let mut sim = refusing("wrong-token");
    sim.run_for(DAY);
    assert_eq!(sim.opened_at.len(), 1);
}

/// Refuses the login that the client is about to make, if any, and returns its `auth`.
fn refuse_login(client: &mut Client, name: &str) -> Option<Value> {
    let refusal = &recording("2026.9.6")["refusals"][name];
    client.handle_timeout(START);
    client.handle_text(&json!({"event": "connect.challenge", "payload": {"nonce": "n"}}).to_string(), START);
    let request: Value = std::iter::from_fn(|| client.poll_effect()).find_map(|effect| match effect {
        Effect::Send(text) => serde_json::from_str(&text).ok(),
        _ => None,
    })?;
    client.handle_text(&json!({"id": request["id"], "ok": false, "error": refusal}).to_string(), START);
    Some(request["params"]["auth"].clone())
}

#[test]
fn a_new_secret_is_tried_at_once_and_none_that_failed_is_tried_again() {
    let mut client = Client::new(config(), START);
    let tried = ["secret", "secret", "next", "secret", "next", "last"].map(|token| {
        client.handle_credentials(Credentials { token: Some(token.into()), password: None }, START);
        refuse_login(&mut client, "wrong-token").is_some_and(|auth| auth["token"] == token)
    });
    assert_eq!(tried, [true, false, true, false, false, true]);
}

fn paired() -> ClientConfig {
    let mut config = config();
    config.device.token = Some("issued".into());
    config
}

#[test]
fn a_program_adds_its_device_token_once_when_the_gateway_allows_it() {
    let mut client = Client::new(paired(), START);
    assert_eq!(refuse_login(&mut client, "wrong-token"), Some(json!({"token": "secret"})));
    let both = json!({"token": "secret", "deviceToken": "issued"});
    assert_eq!(refuse_login(&mut client, "revoked-device-token"), Some(both));
    let last = std::iter::from_fn(|| client.poll_effect()).last();
    assert!(matches!(last, Some(Effect::Publish(it)) if it.problem() == Some(&Problem::TokenRejected)));
    assert_eq!(client.deadline(), None);

    let page = || ClientConfig { profile: Profile::Browser { origin: String::new() }, ..paired() };
    for (config, refusal, logins) in
        [(paired(), "wrong-token", 2), (paired(), "wrong-password", 1), (page(), "wrong-token", 1)]
    {
        let mut sim = Sim::with(config, START);
        sim.gateway.refusals = refusing(refusal).gateway.refusals;
        sim.run_for(DAY);
        assert_eq!(sim.opened_at.len(), logins, "{refusal}");
    }
}

#[test]
fn each_code_has_its_problem_and_none_costs_the_device_its_token() {
    let message = || "why".to_owned();
    let cases = [
        ("AUTH_SCOPE_MISMATCH", Problem::ScopeMismatch),
        ("AUTH_UNAUTHORIZED", Problem::Unauthorized { message: message() }),
        ("AUTH_VERIFIED_USER_REQUIRED", Problem::VerifiedUserRequired),
        ("AUTH_IDENTITY_HEADER_REQUIRED", Problem::IdentityHeaderRequired),
        ("AUTH_TAILSCALE_WHOIS_FAILED", Problem::TailscaleRejected { message: message() }),
        ("AUTH_TOKEN_NOT_CONFIGURED", Problem::SecretNotConfigured),
        ("AUTH_PASSWORD_NOT_CONFIGURED", Problem::SecretNotConfigured),
        ("DEVICE_AUTH_NONCE_MISMATCH", Problem::SignatureRejected { message: message() }),
    ];
    for (code, problem) in cases {
        let mut sim = Sim::with(paired(), START);
        let refusal = json!({"code": "INVALID_REQUEST", "message": "why", "details": {"code": code}});
        sim.gateway.refusals.insert("connect", refusal);
        sim.run_for(SECOND);
        assert_eq!((sim.problem(), sim.saved_device.is_some()), (Some(&problem), false));
    }
}

#[test]
fn a_gateway_that_asks_for_a_wait_gets_it() {
    let mut sim = Sim::new([]);
    let refusal =
        json!({"code": "UNAVAILABLE", "message": "draining", "retryable": true, "retryAfterMs": 90_000});
    sim.gateway.refusals.insert("connect", refusal);
    sim.run_for(89 * SECOND);
    assert_eq!(
        (sim.opened_at.len(), sim.problem()),
        (1, Some(&Problem::Busy { message: "draining".into() }))
    );
    sim.gateway.refusals.clear();
    sim.run_for(2 * SECOND);
    assert_eq!(sim.source().link, Link::Live);
}

#[test]
fn it_gets_in_by_itself_once_paired() {
    let mut sim = refusing("unpaired");
    sim.run_for(MINUTE);
    sim.gateway.refusals.clear();
    sim.run_for(16 * SECOND);
    assert_eq!(sim.source().link, Link::Live);
}

#[test]
fn the_device_token_is_stored_used_without_a_secret_and_dropped_when_revoked() {
    let mut first = Sim::new([]);
    first.run_for(SECOND);
    assert_eq!(first.calls[0].params["auth"], json!({"token": "secret"}));

    let device = Device::decode(&first.saved_device.unwrap().encode()).unwrap();
    let mut second =
        Sim::with(ClientConfig { credentials: Credentials::default(), device, ..config() }, START);
    second.run_for(SECOND);
    assert_eq!(second.calls[0].params["auth"], json!({"deviceToken": "issued"}));
    assert_eq!(second.calls[0].params["device"]["id"], first.calls[0].params["device"]["id"]);
    assert_eq!(second.calls[0].params["device"]["signedAt"], START, "the gateway's clock, not ours");

    second.gateway.refusals = refusing("revoked-device-token").gateway.refusals;
    second.drop_connection();
    second.run_for(MINUTE);
    assert_eq!(second.problem(), Some(&Problem::DeviceTokenRejected));
    assert_eq!(second.saved_device.unwrap().token, None);
}

#[test]
fn a_gateway_that_stops_answering_is_given_up_on_before_its_data_counts_as_old() {
    let mut sim = Sim::new([]);
    sim.run_for(SECOND);
    sim.hung = vec!["sessions.list", "connect"];
    sim.run_for(OLD_AFTER);
    assert_eq!(sim.problem(), Some(&Problem::Unresponsive));
}

#[test]
fn after_a_sleep_the_old_socket_is_not_trusted() {
    let mut sim = Sim::new([idle_row("a", "running", START)]);
    sim.run_for(SECOND);
    sim.ts += 17 * MINUTE;
    assert_eq!(sim.report().outlook(sim.now()), Outlook::CannotTell);
    sim.gateway.put(idle_row("a", "done", START + MINUTE));
    sim.emit("tick", json!({}));
    sim.run_for(2 * SECOND);
    assert_eq!((sim.opened_at.len(), sim.history("a")), (2, vec![Status::Running, Status::Done]));
}

#[test]
fn the_stopwatch_counts_sleep_and_ignores_a_clock_set_back() {
    let mut stopwatch = Stopwatch::default();
    assert_eq!(stopwatch.read(0, START), START);
    assert_eq!(stopwatch.read(10, START + HOUR), START + HOUR);
    assert_eq!(stopwatch.read(20, START), START + HOUR + 10);
    assert_eq!(stopwatch.read(20, START + MINUTE), START + HOUR + MINUTE + 10);
}

/// Later releases must keep opening this. The key is the first test vector of RFC 8032.
#[test]
fn a_device_in_format_1_opens() {
    let stored =
        r#"{"version":1,"privateKey":"nWGxne_9WmC6hEr0kuwsxERJxWl7MmkZcDusAxyuf2A","deviceToken":"t"}"#;
    let device = Device::decode(stored).unwrap();
    assert_eq!(device.id(), "21fe31dfa154a261626bf854046fd2271b7bed4b6abe45aa58877ef47f9721b9");
    assert_eq!(device.encode(), stored);
    assert_eq!(Device::decode(r#"{"version":2}"#).err(), Some(DeviceError::Newer(2)));
    assert_eq!(Device::decode(r#"{"version":1,"privateKey":"x"}"#).err(), Some(DeviceError::Damaged));
}

#[test]
fn an_address_is_taken_as_people_paste_it_and_loses_its_secrets() {
    let addresses = [
        (" HTTP://LocalHost:18789/ ", "ws://localhost:18789"),
        ("https://gw.example.com/claw/?token=secret", "wss://gw.example.com/claw"),
        ("http://127.0.0.1:18789/sessions#token=secret", "ws://127.0.0.1:18789"),
        ("127.0.0.1:18789/chat?session=agent%3Amain%3Amain", "ws://127.0.0.1:18789"),
        ("https://gw.example.com/claw/chat/main/sessions", "wss://gw.example.com/claw"),
        ("https://gw.example.com/apps/claw/settings/agents/", "wss://gw.example.com/apps/claw"),
        ("wss://gw.example.com/chat", "wss://gw.example.com/chat"),
        ("[::1]:18789", "ws://[::1]:18789"),
        ("100.100.1.2:18789", "ws://100.100.1.2:18789"),
        ("gw.example.com", "wss://gw.example.com"),
    ];
    for (typed, meant) in addresses {
        assert_eq!(Endpoint::parse(typed).unwrap().to_string(), meant);
    }
    for typed in [
        "",
        "ws://",
        "ftp://host",
        "ws://host:port",
        "ws://host:99999",
        "two words",
        "a[::1]:80",
        "[::1]a:80",
        "a/b\u{2003}/",
        "host:1/token=secret",
        "host:1/%23Token%3Dsecret",
    ] {
        assert_eq!(Endpoint::parse(typed), Err(EndpointError::Malformed), "{typed}");
    }
    assert_eq!(Endpoint::parse("ws://me:secret@host"), Err(EndpointError::HasCredentials));
}
