//! Commands: who may give them, when they are skipped, and that none is sent twice.

mod sim;

use runvitals_gateway::connection::config::ClientConfig;
use runvitals_gateway::connection::handshake::Profile;
use runvitals_status::action::{Action, Command, Ending, SideEffect};
use runvitals_status::source::Link;
use runvitals_status::time::{HOUR, MINUTE, SECOND};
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

fn offering(config: ClientConfig, row: Value) -> Sim {
    let mut sim = Sim::with(config, START);
    sim.gateway.put(row);
    sim.gateway.answers.extend(METHODS.map(|method| (method, json!({"ok": true}))));
    sim
}

fn acting_on(row: Value) -> Sim {
    let mut sim = offering(ClientConfig { may_act: true, ..config() }, row);
    sim.run_for(5 * SECOND);
    sim
}

fn chosen(sim: &Sim, action: Action) -> Command {
    Command::on_session(action, &sim.projection().sessions[0].row)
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
    assert_eq!(sim.source().actions, [Action::Messages]);

    sim.command(1, chosen(&sim, Action::Reset));
    sim.run_for(MINUTE);
    assert_eq!(endings(&sim), [Ending::NotAllowed]);
    assert_eq!(sim.calls_to("sessions.reset").count(), 0);
}

#[test]
fn only_what_scope_and_gateway_allow_is_offered_and_no_capability_is_advertised() {
    use Action::*;
    let offered = |profile, scopes: Option<Value>, archived: Value| {
        let mut sim = offering(
            ClientConfig { may_act: true, profile, ..config() },
            orphan(json!({"archived": archived})),
        );
        sim.gateway.scopes = scopes;
        sim.run_for(SECOND);
        assert_eq!(sim.calls[0].params.get("caps"), None);
        sim.source().actions.clone()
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

    assert_eq!(sim.source().link, Link::Live);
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

/// How the command ends, and whether it reached the gateway.
fn attempt(sim: &mut Sim, action: Action, accept: &[SideEffect]) -> (Ending, bool) {
    let calls_before = sim.calls.len();
    sim.command(1, Command { accept: accept.into(), ..chosen(sim, action) });
    sim.run_for(SECOND);
    let was_sent = sim.calls[calls_before..].iter().any(|call| METHODS.contains(&&*call.method));
    (sim.outcomes.pop().expect("an outcome").1.ending, was_sent)
}

/// A gateway whose rows do not tell of what these lists hold.
fn listing(jobs: Value, worktrees: Value) -> Sim {
    let mut sim = offering(ClientConfig { may_act: true, ..config() }, orphan(json!({})));
    sim.gateway.answers.extend([("cron.list", jobs), ("worktrees.list", json!({"worktrees": worktrees}))]);
    sim.run_for(5 * SECOND);
    sim
}

#[test]
fn a_side_effect_that_the_row_has_gained_must_be_accepted() {
    use {Action::*, Ending::*, SideEffect::*};
    let (job, worktree) = (json!({"hasAutomation": true}), json!({"worktree": {"id": "w", "branch": "b"}}));
    let cases = [
        (&job, Archive, &[][..], WouldDisableJobs),
        (&job, Archive, &[RemovesWorktree], WouldDisableJobs),
        (&job, Archive, &[DisablesJobs], Done),
        (&job, Delete, &[], Done),
        (&job, Reset, &[], Done),
        (&worktree, Archive, &[DisablesJobs], WouldRemoveWorktree),
        (&worktree, Delete, &[], WouldRemoveWorktree),
        (&worktree, Delete, &[RemovesWorktree], Done),
        (&worktree, Reset, &[], Done),
    ];
    for (change, action, accept, ending) in cases {
        let mut sim = acting_on(orphan(json!({})));
        sim.gateway.put(orphan(change.clone()));
        assert_eq!(attempt(&mut sim, action, accept), (ending, ending == Done), "{action:?} with {change}");
    }
}

#[test]
fn a_job_that_only_the_list_tells_of_must_be_accepted() {
    let cases = [
        (json!({"id": "orphan", "sessionTarget": "isolated"}), true),
        (json!({"sessionTarget": format!("session:{ORPHAN}"), "agentId": "ops"}), true),
        (json!({"sessionTarget": "session:Cron:Orphan", "agentId": "main"}), true),
        (json!({"sessionTarget": "main", "sessionKey": ORPHAN}), true),
        (json!({"id": "orphan", "sessionTarget": "isolated", "agentId": "ops"}), false),
        (json!({"id": "orphan", "sessionTarget": "isolated", "enabled": false}), false),
        (json!({"id": "orphan", "sessionTarget": "main"}), false),
    ];
    for (job, is_bound) in cases {
        let mut sim = listing(json!({"jobs": [job], "nextOffset": null}), json!([]));
        let ending = if is_bound { Ending::WouldDisableJobs } else { Ending::Done };
        assert_eq!(attempt(&mut sim, Action::Archive, &[]), (ending, !is_bound), "{job}");
        assert_eq!(attempt(&mut sim, Action::Archive, &[SideEffect::DisablesJobs]), (Ending::Done, true));
    }
}

#[test]
fn a_worktree_that_only_the_list_tells_of_must_be_accepted() {
    for (removed_at, ending) in [(None, Ending::WouldRemoveWorktree), (Some(START), Ending::Done)] {
        let worktree =
            json!({"ownerKind": "session", "ownerId": ORPHAN, "branch": "b", "removedAt": removed_at});
        let mut sim = listing(json!({"jobs": []}), json!([worktree]));
        assert_eq!(attempt(&mut sim, Action::Delete, &[]), (ending, ending == Ending::Done));
    }
}

#[test]
fn nothing_is_archived_while_the_jobs_cannot_all_be_listed() {
    let mut refused = listing(json!({}), json!([]));
    refused.gateway.refusals.insert("cron.list", json!({"message": "no"}));
    let garbled = listing(json!({"jobs": 7}), json!([]));
    let endless = listing(json!({"jobs": [], "nextOffset": 200}), json!([]));
    for mut sim in [refused, garbled, endless] {
        assert_eq!(attempt(&mut sim, Action::Archive, &[]), (Ending::Refused, false));
    }
}

#[test]
fn jobs_are_named_from_every_page_and_their_prompts_are_not_kept() {
    let page = |name, next_offset: Option<usize>| {
        let job = json!({"name": name, "sessionKey": ORPHAN, "payload": {"message": "PRIVATE"}});
        json!({"jobs": [job], "nextOffset": next_offset})
    };
    let mut sim = listing(page("First", Some(200)), json!([]));
    sim.command(1, chosen(&sim, Action::Jobs));
    sim.run_until(sim.ts + SECOND, |sim| sim.calls_to("cron.list").count() == 1);
    sim.gateway.answers.insert("cron.list", page("Second", None));
    sim.run_for(SECOND);
    let outcome = &sim.outcomes[0].1;
    assert_eq!(outcome.dependents.iter().map(|it| &*it.name).collect::<Vec<_>>(), ["First", "Second"]);
    assert_eq!(sim.calls_to("cron.list").map(|call| &call.params["offset"]).collect::<Vec<_>>(), [0, 200]);
    assert!(!format!("{outcome:?}").contains("PRIVATE"));
}

#[test]
fn a_parameter_is_left_out_only_of_the_method_that_turns_it_down() {
    let cases = [
        (Action::Reset, "sessions.reset", "expectedSessionId"),
        (Action::Archive, "sessions.patch", "expectedSessionId"),
        (Action::Abort, "sessions.abort", "clearQueued"),
    ];
    for (action, method, name) in cases {
        let mut sim = acting_on(orphan(json!({"hasActiveRun": action == Action::Abort})));
        let message = format!("invalid {method} params: at root: unexpected property '{name}'");
        sim.gateway.refusals.insert(method, json!({"code": "INVALID_REQUEST", "message": message}));
        sim.command(1, chosen(&sim, action));
        sim.run_until(sim.ts + SECOND, |sim| sim.calls_to(method).count() == 1);
        sim.gateway.refusals.clear();
        sim.command(2, chosen(&sim, action));
        sim.run_for(SECOND);
        assert_eq!(endings(&sim), [Ending::Done; 2]);
        let has_it: Vec<_> = sim.calls_to(method).map(|call| call.params.get(name).is_some()).collect();
        assert_eq!(has_it, [true, false, false]);

        sim.gateway.put(orphan(json!({})));
        sim.run_for(10 * MINUTE);
        assert_eq!(attempt(&mut sim, Action::Delete, &[]), (Ending::Done, true));
        assert!(sim.calls_to("sessions.delete").all(|call| call.params["expectedSessionId"] == "s1"));
    }
}

#[test]
fn a_web_page_is_not_offered_what_the_gateway_refuses_a_web_chat() {
    let page = || {
        let profile = Profile::Browser { origin: String::new() };
        offering(ClientConfig { may_act: true, profile, ..config() }, orphan(json!({})))
    };
    let removes = |sim: &Sim| [Action::Archive, Action::Delete].map(|it| sim.source().actions.contains(&it));
    let mut known = page();
    known.gateway.answers.insert("sessions.compaction.get", json!({}));
    known.run_for(5 * SECOND);
    assert_eq!(removes(&known), [false; 2]);

    let mut unknown = page();
    unknown
        .gateway
        .refusals
        .insert("sessions.delete", json!({"message": "webchat clients cannot delete sessions"}));
    unknown.run_for(5 * SECOND);
    assert_eq!(removes(&unknown), [true; 2]);
    assert_eq!(attempt(&mut unknown, Action::Delete, &[]).0, Ending::Refused);
    assert_eq!(removes(&unknown), [false; 2]);
}

#[test]
fn an_agent_is_named_only_beside_a_key_that_does_not_name_it() {
    for (key, agent) in [(ORPHAN, Value::Null), ("global", json!("main"))] {
        let mut sim = acting_on(orphan(json!({"key": key, "agentId": "main"})));
        assert_eq!(attempt(&mut sim, Action::Reset, &[]), (Ending::Done, true));
        assert!(sim.calls_to("sessions.reset").all(|call| call.params["agentId"] == agent));
    }
}

#[test]
fn messages_that_are_not_at_hand_are_not_an_empty_conversation() {
    let mut sim = acting_on(orphan(json!({})));
    for (status, ending) in
        [("empty", Ending::Done), ("cold", Ending::Unavailable), ("missing", Ending::Unavailable)]
    {
        sim.gateway
            .answers
            .insert("sessions.preview", json!({"previews": [{"status": status, "items": []}]}));
        assert_eq!(attempt(&mut sim, Action::Messages, &[]).0, ending);
    }
}
