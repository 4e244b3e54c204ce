//! Commands: who may give them, when they are skipped, and that none is sent twice.

mod sim;

use runvitals_gateway::{Config, Profile};
use runvitals_status::*;
use serde_json::{Value, json};
use sim::{START, Sim, config, idle_row};

const ORPHAN: &str = "agent:main:cron:orphan";
const METHODS: [&str; 7] = [
    "sessions.preview",
    "chat.send",
    "sessions.abort",
    "sessions.reset",
    "sessions.patch",
    "sessions.delete",
    "exec.approval.resolve",
];

fn orphan(changes: Value) -> Value {
    let mut row = idle_row(ORPHAN, "running", START - HOUR);
    let fields = json!({"sessionId": "s1", "startedAt": START - HOUR, "archived": false});
    for (name, value) in [fields, changes].iter().filter_map(Value::as_object).flatten() {
        row[name] = value.clone();
    }
    row
}

fn offering(config: Config, row: Value) -> Sim {
    let mut sim = Sim::with(config, START);
    sim.gateway.put(row);
    sim.gateway.answers.extend(METHODS.map(|method| (method, json!({"ok": true}))));
    sim
}

fn acting_on(row: Value) -> Sim {
    let mut sim = offering(Config { may_act: true, ..config() }, row);
    sim.run_for(5 * SECOND);
    sim
}

fn chosen(sim: &Sim, action: Action) -> Command {
    Command::on_session(action, &sim.report().projection.sessions[0].row)
}

fn endings(sim: &Sim) -> Vec<Ending> {
    sim.outcomes.iter().map(|(_, outcome)| outcome.ending).collect()
}

#[test]
fn without_the_opt_in_nothing_is_changed_even_if_the_gateway_grants_admin() {
    let mut sim = offering(config(), orphan(json!({})));
    sim.gateway.scopes = Some(json!(["operator.admin"]));
    sim.run_for(SECOND);
    assert_eq!(sim.calls[0].params["scopes"], json!(["operator.read"]));
    assert_eq!(sim.report().controls.actions, [Action::Messages]);

    sim.command(1, chosen(&sim, Action::Reset));
    sim.run_for(MINUTE);
    assert_eq!(endings(&sim), [Ending::NotAllowed]);
    assert_eq!(sim.calls_to("sessions.reset").count(), 0);
}

#[test]
fn only_what_scope_and_gateway_allow_is_offered_and_no_capability_is_advertised() {
    use Action::*;
    let offered = |profile, scopes: Option<Value>, archived: Value| {
        let mut sim =
            offering(Config { may_act: true, profile, ..config() }, orphan(json!({"archived": archived})));
        sim.gateway.scopes = scopes;
        sim.run_for(SECOND);
        assert_eq!(sim.calls[0].params.get("caps"), None);
        sim.report().controls.actions.clone()
    };
    let browser = || Profile::Browser { origin: String::new() };
    assert_eq!(
        offered(browser(), None, json!(false)),
        [Messages, Send, Abort, Reset, Archive, Delete, Approve, Deny]
    );
    assert_eq!(
        offered(Profile::Program, None, Value::Null),
        [Messages, Send, Abort, Reset, Delete, Approve, Deny]
    );
    assert_eq!(offered(browser(), None, Value::Null), [Messages, Send, Abort, Reset, Approve, Deny]);
    assert_eq!(offered(browser(), Some(json!(["operator.write"])), json!(false)), [Messages, Abort, Archive]);
}

#[test]
fn a_reset_reads_its_row_just_before_and_names_the_session_it_expects() {
    let mut sim = acting_on(orphan(json!({})));
    let calls_before = sim.calls.len();
    sim.command(7, chosen(&sim, Action::Reset));
    sim.run_for(100);
    let [read, reset] = &sim.calls[calls_before..] else { panic!("not two calls") };
    assert_eq!(read.params["search"], ORPHAN);
    assert_eq!(
        (&*reset.method, &reset.params),
        ("sessions.reset", &json!({"key": ORPHAN, "expectedSessionId": "s1"}))
    );
    assert_eq!(sim.outcomes, [(7, Ending::Done.into())]);
}

#[test]
fn a_destructive_action_is_skipped_if_its_row_changed_with_no_event() {
    let changes = [
        (json!({"hasActiveRun": true}), Ending::CameAlive),
        (json!({"hasActiveSubagentRun": true}), Ending::CameAlive),
        (json!({"status": "queued"}), Ending::CameAlive),
        (json!({"status": "done", "startedAt": START}), Ending::CameAlive),
        (json!({"sessionId": "s2"}), Ending::Replaced),
        (json!({"status": null, "startedAt": null}), Ending::Replaced),
        (json!({"key": format!("{ORPHAN}-2")}), Ending::Gone),
    ];
    for (change, ending) in changes {
        for action in [Action::Reset, Action::Archive, Action::Delete] {
            let mut sim = acting_on(orphan(json!({})));
            sim.gateway.rows.clear();
            sim.gateway.put(orphan(change.clone()));
            sim.command(1, chosen(&sim, action));
            sim.run_for(SECOND);
            assert_eq!(endings(&sim), [ending], "{action:?} after {change}");
            assert!(sim.calls.iter().all(|call| !METHODS.contains(&&*call.method)));
        }
    }
}

#[test]
fn abort_is_only_for_the_live_run_that_the_operator_saw() {
    let live = |started_at| orphan(json!({"hasActiveRun": true, "startedAt": started_at}));
    let cases = [
        (live(START), live(START), Ending::Done),
        (live(START), live(START + 1), Ending::RunEnded),
        (orphan(json!({"hasActiveRun": true, "endedAt": START})), live(START + 1), Ending::Done),
        (orphan(json!({})), orphan(json!({})), Ending::RunEnded),
    ];
    for (seen, fresh, ending) in cases {
        let mut sim = acting_on(seen);
        sim.gateway.put(fresh);
        sim.command(1, chosen(&sim, Action::Abort));
        sim.run_for(SECOND);
        assert_eq!(endings(&sim), [ending]);
        assert_eq!(sim.calls_to("sessions.abort").count(), usize::from(ending == Ending::Done));
    }
}

#[test]
fn nothing_is_sent_again_after_a_reconnect() {
    let mut sim = acting_on(orphan(json!({})));
    sim.hung.push("sessions.reset");
    sim.command(1, chosen(&sim, Action::Reset));
    sim.command(2, chosen(&sim, Action::Delete));
    sim.run_for(SECOND);
    sim.drop_connection();
    sim.command(3, chosen(&sim, Action::Send));
    sim.run_for(5 * MINUTE);

    assert_eq!(sim.report().link, Link::Live);
    assert_eq!(endings(&sim), [Ending::Unanswered, Ending::NotSent, Ending::NotSent]);
    assert_eq!(sim.calls.iter().filter(|call| METHODS.contains(&&*call.method)).count(), 1);
}

#[test]
fn a_refusal_is_passed_on_and_the_next_command_still_runs() {
    let mut sim = acting_on(orphan(json!({})));
    sim.gateway.refusals.insert("sessions.delete", json!({"message": "Not this one."}));
    sim.command(1, chosen(&sim, Action::Delete));
    sim.command(2, Command { message: Some("/reset".into()), ..chosen(&sim, Action::Send) });
    sim.run_for(SECOND);
    assert_eq!(endings(&sim), [Ending::Refused, Ending::Done]);
    assert_eq!(sim.outcomes[0].1.detail.as_deref(), Some("Not this one."));
    assert!(sim.calls_to("chat.send").all(|call| call.params["suppressCommandInterpretation"] == true));
}

#[test]
fn words_that_look_like_commands_are_defused_and_paths_are_left_alone() {
    let mut sim = acting_on(orphan(json!({})));
    let message = "!ls /reset note: /NEW [x]/new /etc/hosts /a.txt https://example.com/new 1 / 2!";
    sim.command(1, Command { message: Some(message.into()), ..chosen(&sim, Action::Send) });
    sim.run_for(SECOND);
    let sent = sim.calls_to("chat.send").next().unwrap().params["message"]
        .as_str()
        .unwrap()
        .replace('\u{2060}', "^");
    assert_eq!(sent, "^!ls ^/reset note: ^/NEW [x]^/new /etc/hosts /a.txt https://example.com/new 1 / 2!");
}
