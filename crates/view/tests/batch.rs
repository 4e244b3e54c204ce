//! Bulk actions: what is ticked, what is left out, and the totals.

#[path = "../../status/tests/common/mod.rs"]
mod common;

use common::*;
use runvitals_status::action::{Action, Dependent, Ending, SideEffect};
use runvitals_status::judge::Session;
use runvitals_status::report::Report;
use runvitals_view::batch::{Batch, Total};
use runvitals_view::selection::Selection;
use serde_json::{Value, json};

/// Finished sessions `agent:main:0` and on, each with these fields.
fn live(rows: &[Value]) -> Report {
    let numbered = |(nth, fields): (usize, &Value)| {
        let mut row = json!({"key": format!("agent:main:{nth}"), "status": "done", "updatedAt": NOW});
        for (name, value) in fields.as_object().into_iter().flatten() {
            row[name] = value.clone();
        }
        row
    };
    let sessions: Vec<_> = rows.iter().enumerate().map(numbered).collect();
    changed(report(&json!({"ts": NOW, "sessions": sessions})), |it| it.actions = Action::ALL.into())
}

fn batch(action: Action, rows: &[Value]) -> Batch {
    let report = live(rows);
    let sessions: Vec<_> = report.sorted_sessions().iter().map(|it| Session::clone(it)).collect();
    Batch::new(action, &sessions, &report)
}

/// The commands that it sends, when they end so.
fn carry_out(batch: &mut Batch, endings: &[Ending]) -> Vec<(String, Vec<SideEffect>)> {
    let mut sent = vec![];
    while let Some(command) = batch.next_command() {
        batch.record(endings[sent.len()].into());
        sent.push((command.target.replace("agent:main:", ""), command.accept));
    }
    sent
}

fn job_on(key: &str) -> Dependent {
    Dependent { effect: SideEffect::DisablesJobs, name: "Digest".into(), key: key.into(), agent_id: None }
}

#[test]
fn in_bulk_a_session_with_a_job_or_worktree_is_left_out_unless_it_is_ticked() {
    let rows = [json!({}), json!({"hasAutomation": true}), json!({"worktree": {"branch": "b"}}), json!({})];
    let mut batch = batch(Action::Archive, &rows);
    batch.learn(None, &[job_on("agent:main:3")]);
    assert_eq!((batch.included(), batch.order()), (1, vec![1, 2, 3, 0]));

    batch.targets[2].is_ticked = true;
    let sent = carry_out(&mut batch, &[Ending::Done; 2]);
    assert_eq!(sent, [("0".into(), vec![]), ("2".into(), vec![SideEffect::RemovesWorktree])]);
    assert_eq!(batch.outcomes()[1].ending, Ending::WouldDisableJobs);
    assert_eq!(batch.totals(), [(Total::Done, 2), (Total::Skipped, 2)]);
}

#[test]
fn confirming_accepts_the_losses_only_of_a_session_that_was_chosen_alone() {
    let mut alone = batch(Action::Archive, &[json!({"hasAutomation": true})]);
    assert_eq!(carry_out(&mut alone, &[Ending::Done]), [("0".into(), vec![SideEffect::DisablesJobs])]);

    let unsuited = ["global", "agent:main:main"].map(|key| json!({"key": key}));
    let mut among = batch(Action::Archive, &[&unsuited[..], &[json!({"hasAutomation": true})]].concat());
    assert_eq!((among.left_out, carry_out(&mut among, &[])), (2, vec![]));
}

#[test]
fn a_batch_stops_at_a_doubt_and_ends_with_its_totals_and_its_failures_first() {
    use Ending::*;
    let mut batch = batch(Action::Delete, &vec![json!({}); 7]);
    assert_eq!(carry_out(&mut batch, &[Done, CameAlive, Done, Refused, Unanswered]).len(), 5);
    let counts: Vec<_> = batch.totals().into_iter().map(|(total, count)| (total.id(), count)).collect();
    assert_eq!(counts, [("done", 2), ("refused", 1), ("unanswered", 1), ("skipped", 1), ("not-sent", 2)]);
    assert_eq!(batch.order(), [3, 4, 1, 5, 6, 0, 2]);
}

#[test]
fn a_tick_does_not_pass_to_a_new_session_under_the_same_key() {
    let ticked = json!({"sessionId": "s1", "startedAt": NOW});
    let unused = json!({"sessionId": "s1"});
    let elsewhere = json!({"key": "agent:main:other"});
    let cases = [
        (vec![ticked.clone(), json!({"sessionId": "s1", "startedAt": NOW + 1, "label": "x"})], true),
        (vec![ticked.clone(), json!({"sessionId": "s2", "startedAt": NOW})], false),
        (vec![ticked.clone(), unused.clone(), ticked.clone()], false),
        (vec![unused.clone(), ticked.clone()], true),
        (vec![unused.clone(), ticked, unused], false),
        (vec![json!({}), elsewhere, json!({})], false),
    ];
    for (history, is_kept) in cases {
        let reports: Vec<_> = history.chunks(1).map(live).collect();
        let mut selection = Selection::default();
        selection.toggle(&mut reports[0].sessions().map(|it| &**it));
        reports
            .windows(2)
            .flat_map(|pair| pair[1].changes_since(&pair[0]))
            .for_each(|it| selection.follow(&it));
        let last = reports[reports.len() - 1].sessions().next().unwrap();
        assert_eq!(selection.contains(&last.row), is_kept, "{history:?}");
    }
}
