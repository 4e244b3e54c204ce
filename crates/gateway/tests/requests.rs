//! Pending approvals and questions.

mod sim;

use runvitals_gateway::connection::config::ClientConfig;
use runvitals_status::action::{Action, Command, Ending};
use runvitals_status::report::Outlook;
use runvitals_status::session::WaitingFor;
use runvitals_status::source::{BlindSpot, Link};
use runvitals_status::time::{HOUR, MINUTE, Millis, SECOND};
use serde_json::{Value, json};
use sim::{START, Sim, config, idle_row};

const KEY: &str = "agent:main:asking";

fn approval(id: &str) -> Value {
    json!({"id": id, "request": {"command": "ls", "sessionKey": KEY}, "createdAtMs": START, "expiresAtMs": START + HOUR})
}

fn live_since(started_at: Millis) -> Value {
    json!({"key": KEY, "status": "running", "hasActiveRun": true, "startedAt": started_at, "updatedAt": START})
}

fn with_backlog(may_act: bool, row: Value, approvals: Value) -> Sim {
    let mut sim = Sim::with(ClientConfig { may_act, ..config() }, START);
    sim.gateway.put(row);
    sim.gateway.answers.extend([
        ("exec.approval.list", approvals),
        ("exec.approval.resolve", json!({"ok": true})),
        ("question.list", json!({"questions": []})),
        ("question.resolve", json!({"status": "answered"})),
    ]);
    sim
}

fn ids(sim: &Sim) -> Vec<&str> {
    sim.source().requests.iter().map(|request| &*request.id).collect()
}

fn is_blind(sim: &Sim) -> bool {
    sim.source().origin.blind_spots.contains(&BlindSpot::Approvals)
}

#[test]
fn backlog_and_events_merge_by_id_and_the_newer_word_wins() {
    let backlog = json!([approval("both"), approval("listed"), approval("resolved")]);
    let mut sim = with_backlog(true, live_since(START), backlog);
    sim.run_until(START + SECOND, |sim| sim.calls_to("exec.approval.list").count() == 1);
    sim.emit("exec.approval.requested", approval("announced"));
    sim.emit("exec.approval.requested", approval("both"));
    sim.emit("exec.approval.resolved", json!({"id": "resolved"}));
    sim.run_for(SECOND);
    assert_eq!(ids(&sim), ["announced", "both", "listed"]);
    assert_eq!(sim.verdict(KEY).evidence.waiting_for, [WaitingFor::Approval]);
    assert!(!is_blind(&sim));

    sim.gateway.answers.insert("exec.approval.list", json!([]));
    sim.run_for(20 * SECOND);
    assert_eq!((ids(&sim).len(), sim.verdict(KEY).needs_attention), (0, false), "a lost event is made good");
}

#[test]
fn an_approval_that_outlived_its_run_is_not_waited_on() {
    for row in [idle_row(KEY, "failed", START), live_since(START + 1)] {
        let mut sim = with_backlog(true, row, json!([approval("old")]));
        sim.run_for(SECOND);
        assert_eq!((ids(&sim).len(), &sim.verdict(KEY).flags[..]), (0, &[][..]));
    }
}

#[test]
fn approvals_that_cannot_be_listed_are_a_blind_spot_and_not_a_zero() {
    let mut reading = with_backlog(false, live_since(START), json!([]));
    let mut refused = with_backlog(true, live_since(START), json!([]));
    refused.gateway.refusals.insert("exec.approval.list", json!({"message": "no"}));
    let mut narrowed = with_backlog(true, live_since(START), json!([]));
    narrowed.gateway.scopes = Some(json!(["operator.read", "operator.approvals"]));
    for sim in [&mut reading, &mut refused, &mut narrowed] {
        sim.run_for(MINUTE);
        assert!(is_blind(sim) && sim.source().link == Link::Live);
    }
    assert_eq!(reading.calls_to("exec.approval.list").count(), 0);
}

#[test]
fn a_question_is_answered_once() {
    let mut sim = with_backlog(true, live_since(START), json!([]));
    sim.run_for(SECOND);
    let questions = json!([{"questionId": "colour", "question": "Which?", "options": [{"label": "Red"}]}]);
    sim.emit(
        "question.requested",
        json!({"id": "q", "sessionKey": KEY, "questions": questions, "status": "pending"}),
    );
    sim.run_for(SECOND);
    assert_eq!(sim.verdict(KEY).evidence.waiting_for, [WaitingFor::Question]);

    let answer = Command {
        answers: vec![("colour".into(), vec!["Red".into()])],
        ..Command::on_request(Action::Answer, &sim.source().requests[0])
    };
    sim.command(1, answer.clone());
    sim.command(2, answer);
    sim.run_for(SECOND);
    assert_eq!(sim.outcomes, [(1, Ending::Done.into()), (2, Ending::Gone.into())]);
    let sent: Vec<_> = sim.calls_to("question.resolve").map(|call| &call.params).collect();
    assert_eq!(sent, [&json!({"id": "q", "answers": {"answers": {"colour": ["Red"]}}})]);
    assert!(!sim.verdict(KEY).needs_attention);
}

#[test]
fn a_request_with_no_session_rules_out_all_clear() {
    let mut sim =
        with_backlog(true, live_since(START), json!([{"id": "loose", "request": {"command": "ls"}}]));
    sim.run_for(SECOND);
    assert_eq!((ids(&sim), sim.report().outlook(sim.now())), (vec!["loose"], Outlook::Attention(1)));
}

#[test]
fn an_approval_says_where_and_why_to_beware_and_takes_only_its_own_decisions() {
    let request = json!({
        "command": "ls", "sessionKey": KEY, "host": "node", "nodeId": "mac", "warningText": "Careful",
        "commandAnalysis": {"warningLines": ["Runs inline code"]}, "allowedDecisions": ["allow-always", "deny"],
    });
    let mut sim = with_backlog(true, live_since(START), json!([{"id": "a", "request": request}]));
    sim.run_for(SECOND);
    let shown = sim.source().requests[0].clone();
    assert_eq!((shown.host.as_deref(), shown.node_id.as_deref()), (Some("node"), Some("mac")));
    assert_eq!(shown.warnings, ["Careful", "Runs inline code"]);
    assert_eq!(shown.actions, [Action::Deny]);

    sim.command(1, Command::on_request(Action::Approve, &shown));
    sim.command(2, Command::on_request(Action::Deny, &shown));
    sim.run_for(SECOND);
    assert_eq!(sim.outcomes, [(1, Ending::NotAllowed.into()), (2, Ending::Done.into())]);
    assert!(sim.calls_to("exec.approval.resolve").all(|call| call.params["decision"] == "deny"));
}

#[test]
fn a_change_to_openclaw_waits_beside_a_plugins_approval_and_each_is_settled_by_its_own_method() {
    let titled = |id| {
        let request = json!({"title": id, "description": "Set x", "command": "Set x", "sessionKey": KEY});
        json!([{"id": id, "request": request}])
    };
    let mut sim = with_backlog(true, live_since(START), json!([]));
    sim.gateway.answers.extend([
        ("openclaw.approval.list", titled("change")),
        ("plugin.approval.list", titled("plugin")),
        ("approval.resolve", json!({"applied": true})),
        ("plugin.approval.resolve", json!({"ok": true})),
    ]);
    sim.run_for(MINUTE + 5 * SECOND);
    assert_eq!((ids(&sim), is_blind(&sim)), (vec!["change", "plugin"], false));
    assert_eq!(sim.verdict(KEY).evidence.waiting_for, [WaitingFor::Approval]);

    for request in sim.source().requests.clone() {
        assert_eq!((request.subject.as_ref(), request.detail.as_deref()), (Some(&request.id), Some("Set x")));
        sim.command(1, Command::on_request(Action::Approve, &request));
    }
    sim.run_for(SECOND);
    let sent = |method| sim.calls_to(method).map(|call| call.params.clone()).collect::<Vec<_>>();
    assert_eq!(
        sent("approval.resolve"),
        [json!({"id": "change", "kind": "system-agent", "decision": "allow-once"})]
    );
    assert_eq!(sent("plugin.approval.resolve"), [json!({"id": "plugin", "decision": "allow-once"})]);
    assert_eq!(ids(&sim), [""; 0]);
}
