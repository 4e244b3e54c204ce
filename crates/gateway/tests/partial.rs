//! Listings that leave sessions out without saying so.

mod sim;

use runvitals_gateway::connection::config::ClientConfig;
use runvitals_status::report::Outlook;
use runvitals_status::session::Status;
use runvitals_status::source::{Link, Warning};
use runvitals_status::time::{DAY, HOUR, MINUTE, SECOND};
use serde_json::{Value, json};
use sim::*;

fn agents(ops: Value) -> Value {
    json!({"agents": [{"id": "main"}, ops]})
}

fn was_ever_whole(sim: &Sim) -> bool {
    sim.reports.iter().any(|report| report.is_whole())
}

#[test]
fn a_degraded_agent_is_a_warning_that_comes_and_clears() {
    let degraded =
        agents(json!({"id": "ops", "status": "degraded", "admissionRefusal": {"repairHint": "Mend it"}}));
    let warning = [Warning::AgentDegraded { agent: "ops".into(), hint: Some("Mend it".into()) }];
    let mut sim = Sim::with_bulk(1);
    sim.gateway.answers.insert("agents.list", degraded.clone());
    sim.run_for(SECOND);
    assert_eq!((&sim.source().warnings[..], was_ever_whole(&sim)), (&warning[..], false));

    sim.gateway.answers.insert("agents.list", agents(json!({"id": "ops"})));
    sim.gateway.put(idle_row("agent:ops:old", "running", START - DAY));
    sim.run_for(MINUTE);
    assert_eq!((sim.report().is_whole(), sim.verdict("agent:ops:old").status), (true, Status::Stale));

    sim.gateway.answers.insert("agents.list", degraded);
    sim.run_for(MINUTE);
    assert_eq!((&sim.source().warnings[..], sim.calls_to("agents.list").count()), (&warning[..], 3));
}

#[test]
fn nothing_is_whole_until_the_agents_and_the_user_are_known() {
    let cases = [
        ("agents.list", agents(json!({"id": "ops"})), Warning::AgentsUnchecked),
        ("users.self", json!({"profile": {"id": "gateway-owner"}}), Warning::Loading),
    ];
    for (method, answer, warning) in cases {
        let mut sim = Sim::with_bulk(1);
        sim.gateway.answers.insert(method, answer);
        sim.hung = vec![method];
        sim.run_for(20 * SECOND);
        assert_eq!((&sim.source().link, was_ever_whole(&sim)), (&Link::Live, false));
        assert_eq!(sim.source().warnings, [warning]);
        sim.hung.clear();
        sim.run_for(MINUTE);
        assert_eq!(sim.report().outlook(sim.now()), Outlook::AllClear);
    }
}

#[test]
fn a_listing_is_filtered_only_for_a_person_who_is_no_administrator() {
    let nobody = json!({"code": "FORBIDDEN", "message": "users.self requires an authenticated user"});
    for (may_act, refusal, is_filtered) in
        [(false, None, true), (true, None, false), (false, Some(nobody), false)]
    {
        let mut sim = Sim::with(ClientConfig { may_act, ..config() }, START);
        sim.gateway.answers.insert("users.self", json!({"profile": {"id": "a-person"}}));
        sim.gateway.refusals.extend(refusal.map(|refusal| ("users.self", refusal)));
        sim.run_for(10 * MINUTE);
        assert_eq!(sim.source().warnings.contains(&Warning::FilteredForUser), is_filtered);
        assert_eq!(was_ever_whole(&sim), !is_filtered);
        assert_eq!(sim.calls_to("users.self").count(), usize::from(!may_act));
    }
}

#[test]
fn every_agents_global_is_listed_once_whether_or_not_rows_name_their_agent() {
    for names_agent in [true, false] {
        let global = |agent: &str, status| {
            let mut row = idle_row("global", status, START - HOUR);
            (row["sessionId"], row["agentId"]) = (json!(agent), json!(names_agent.then_some(agent)));
            row
        };
        let statuses =
            |sim: &Sim| Vec::from_iter(sim.projection().sessions.iter().map(|it| it.verdict.status));
        let mut sim = Sim::new([global("main", "done")]);
        sim.gateway.answers.insert("agents.list", agents(json!({"id": "ops"})));
        sim.gateway.globals.extend([("main", global("main", "done")), ("ops", global("ops", "running"))]);
        sim.run_until(START + MINUTE, |sim| sim.source().link == Link::Live);
        assert_eq!((statuses(&sim), sim.report().is_whole()), (vec![Status::Stale, Status::Done], true));
        assert_eq!(sim.projection().sessions[0].row.agent(), Some("ops"));

        sim.run_for(6 * MINUTE);
        sim.calls.clear();
        sim.emit("sessions.changed", json!({"reason": "cleanup"}));
        sim.run_for(10 * SECOND);
        assert_eq!(statuses(&sim).len(), 2);
        assert!(sim.calls.iter().all(|it| it.params["limit"] == 1 || it.params["activeMinutes"].is_number()));

        sim.gateway.globals.remove("ops");
        sim.emit("sessions.changed", json!({"sessionKey": "global", "agentId": "ops", "reason": "delete"}));
        sim.run_for(2 * SECOND);
        assert_eq!(statuses(&sim), [Status::Done]);
    }
}

#[test]
fn with_no_global_no_agent_is_asked_for_one() {
    let mut sim = Sim::with_bulk(1);
    sim.gateway.answers.insert("agents.list", agents(json!({"id": "ops"})));
    sim.run_for(6 * MINUTE);
    assert!(sim.calls.iter().all(|call| call.params["agentId"].is_null()));
}
