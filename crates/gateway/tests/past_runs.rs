//! Reading the audit log and the scheduler's log, a page at a time.

mod sim;

use runvitals_gateway::connection::config::ClientConfig;
use runvitals_status::action::{Action, Command, Ending, Outcome, PastRun, PastRunOutcome};
use runvitals_status::time::{HOUR, Millis, SECOND};
use serde_json::{Value, json};
use sim::{START, Sim, config, idle_row};

const KEY: &str = "agent:main:chat";
const THEN: Millis = START - HOUR;

fn record(key: &str, run_id: &str, status: &str, after: Millis) -> Value {
    json!({"sessionKey": key, "agentId": "main", "runId": run_id, "status": status, "occurredAt": THEN + after})
}

fn logging(records: impl IntoIterator<Item = Value>) -> Sim {
    let mut sim = Sim::with(ClientConfig { may_act: true, ..config() }, START);
    sim.gateway.put(idle_row(KEY, "done", THEN));
    sim.gateway.audit = Some(records.into_iter().collect());
    sim.gateway.answers.extend([("cron.runs", json!([])), ("chat.send", json!({}))]);
    sim.run_for(5 * SECOND);
    sim
}

fn read(sim: &mut Sim, command: Command) -> Outcome {
    sim.command(0, command);
    sim.run_for(SECOND);
    sim.outcomes.pop().expect("the command has ended").1
}

fn told(runs: &[PastRun]) -> Vec<(&str, Option<Millis>, Option<Millis>, PastRunOutcome)> {
    let after = |at: Option<Millis>| at.map(|at| at - THEN);
    runs.iter().map(|run| (&*run.run_id, after(run.started_at), after(run.ended_at), run.outcome)).collect()
}

#[test]
fn a_sessions_starts_and_ends_become_runs_newest_first() {
    use PastRunOutcome::*;
    let mut sim = logging([
        record(KEY, "good", "started", 1),
        record(KEY, "good", "succeeded", 2),
        record("agent:main:other", "good", "failed", 3),
        record(KEY, "retried", "started", 4),
        record(KEY, "retried", "failed", 5),
        record(KEY, "retried", "started", 6),
        record(KEY, "retried", "blocked", 7),
        record(KEY, "refused", "failed", 8),
        record(KEY, "stopped", "cancelled", 9),
        record(KEY, "again", "started", 10),
        record(KEY, "again", "started", 12),
        // A failure is written late.
        record(KEY, "again", "timed_out", 11),
    ]);
    let page = read(&mut sim, Command::new(Action::Runs, None, KEY));
    assert_eq!(
        told(&page.runs),
        [
            ("again", Some(10), None, Unfinished),
            ("stopped", None, Some(9), Aborted),
            ("refused", None, Some(8), Failed),
            ("retried", Some(4), Some(7), Blocked),
            ("good", Some(1), Some(2), Ok),
        ]
    );
    let all = read(&mut sim, Command { after: Some(THEN + 2), ..Command::new(Action::Runs, None, "") });
    assert_eq!(told(&all.runs[4..]), [("good", None, Some(3), Failed), ("good", None, Some(2), Ok)]);
}

#[test]
fn a_run_that_falls_on_two_pages_is_merged() {
    let key = "agent:main:cron:digest:run:s1";
    let run = |nth: Millis| {
        [("started", 0), ("succeeded", 1)].map(|(it, at)| record(key, &format!("r{nth}"), it, 2 * nth + at))
    };
    let mut sim = logging((0..300).flat_map(run).chain([record(key, "live", "started", 600)]));
    let first = read(&mut sim, Command::new(Action::Runs, None, ""));
    let second =
        read(&mut sim, Command { cursor: first.next_cursor, ..Command::new(Action::Runs, None, "") });
    assert_eq!((first.runs.len() + second.runs.len(), second.next_cursor), (302, None));
    let runs = PastRun::merged(first.runs.into_iter().chain(second.runs));
    assert_eq!(runs.iter().filter(|run| run.length() == Some(1)).count(), 300);
    assert_eq!(
        (runs[0].session_key.as_deref(), runs[0].job_id.as_deref()),
        (Some("agent:main:cron:digest"), Some("digest"))
    );
}

#[test]
fn a_jobs_runs_have_their_errors_and_no_summary_and_end_at_the_first_old_one() {
    let mut sim = logging([]);
    let entry = |nth: Millis| {
        let mut entry = json!({
            "jobId": "j", "jobName": "Digest", "status": "ok", "summary": "private words", "durationMs": 5,
            "sessionKey": "agent:ops:cron:j:run:s", "runAtMs": THEN - 10 * nth, "ts": THEN - 10 * nth + 6,
        });
        match nth {
            0 => (entry["status"], entry["error"]) = (json!("error"), json!("HTTP 400")),
            1 => entry["deliveryError"] = json!("chat not found"),
            2 => entry["status"] = json!("skipped"),
            _ => {}
        }
        entry
    };
    sim.gateway.answers.insert("cron.runs", (0..200).map(entry).collect());
    let command = Command { after: Some(THEN - 600), ..Command::new(Action::JobRuns, None, "j") };
    let first = read(&mut sim, command.clone());
    assert_eq!(
        json!(first.runs[0]),
        json!({
            "runId": format!("cron:j:{THEN}"), "sessionKey": "agent:ops:cron:j", "agentId": "ops", "jobId": "j",
            "jobName": "Digest", "startedAt": THEN, "endedAt": THEN + 5, "outcome": "failed", "error": "HTTP 400",
        })
    );
    let outcomes = Vec::from_iter(first.runs[1..4].iter().map(|run| run.outcome.id()));
    assert_eq!(outcomes, ["failed", "skipped", "ok"]);
    assert!(!json!(first).to_string().contains("private"));
    let second = read(&mut sim, Command { cursor: first.next_cursor, ..command });
    assert_eq!((first.runs.len(), second.runs.len(), second.next_cursor), (50, 11, None));
}

#[test]
fn a_missing_method_a_bad_cursor_and_an_odd_reply_are_no_empty_log() {
    let mut old = Sim::new([]);
    old.run_for(SECOND);
    for action in [Action::Runs, Action::JobRuns] {
        assert_eq!(read(&mut old, Command::new(action, None, "")).ending, Ending::Unavailable);
    }
    let mut sim = logging([]);
    let command = Command::new(Action::JobRuns, None, "");
    let lost = Command { cursor: Some("next".into()), ..command.clone() };
    assert_eq!((read(&mut sim, lost).ending, sim.calls_to("cron.runs").count()), (Ending::Refused, 0));
    sim.gateway.answers.insert("cron.runs", json!({"runs": []}));
    assert_eq!(read(&mut sim, command).ending, Ending::Refused);
}

#[test]
fn reads_rest_between_them_let_an_action_pass_and_end_with_the_connection() {
    let mut sim = logging([]);
    sim.latency = 200;
    (1..=4).for_each(|ticket| sim.command(ticket, Command::new(Action::JobRuns, None, "j")));
    sim.command(5, Command { message: Some("hello".into()), ..Command::new(Action::Send, None, KEY) });
    sim.run_until(sim.ts + HOUR, |sim| sim.calls_to("cron.runs").count() == 3);
    let asked_at = Vec::from_iter(sim.calls_to("cron.runs").map(|call| call.at));
    assert!(asked_at[2] - asked_at[1] >= 800, "{asked_at:?}");
    sim.drop_connection();
    sim.run_for(1);
    let endings = Vec::from_iter(sim.outcomes.iter().map(|(ticket, it)| (*ticket, it.ending.id())));
    assert_eq!(endings, [(1, "done"), (5, "done"), (2, "done"), (3, "unanswered"), (4, "not-sent")]);
}

#[test]
fn the_conversation_gives_a_sessions_failures_their_errors_and_nothing_else() {
    let failed = |run_id, at| [record(KEY, run_id, "started", at), record(KEY, run_id, "failed", at + 100)];
    let mut sim = Sim::new([idle_row(KEY, "done", THEN)]);
    sim.gateway.audit = Some([failed("a", 0), failed("b", 5000), failed("c", 9000)].concat());
    let messages =
        [("a:terminal-error", "⚠️ HTTP 400"), ("b:terminal-error", "HTTP 500"), ("c:user", "private")].map(
            |(key, text)| json!({"idempotencyKey": key, "stopReason": "error", "content": [{"text": text}]}),
        );
    sim.gateway.answers.insert("chat.history", json!({"messages": messages}));
    sim.run_for(5 * SECOND);
    let errors =
        |page: Outcome| Vec::from_iter(page.runs.into_iter().map(|run| run.error.unwrap_or_default()));
    assert_eq!(errors(read(&mut sim, Command::new(Action::Runs, None, KEY))), ["", "HTTP 500", "HTTP 400"]);

    assert_eq!(errors(read(&mut sim, Command::new(Action::Runs, None, ""))), ["", "", ""]);
    assert_eq!(sim.calls_to("chat.history").count(), 1);
    sim.gateway.refusals.insert("chat.history", json!({"message": "no"}));
    assert_eq!(errors(read(&mut sim, Command::new(Action::Runs, None, KEY))), ["", "", ""]);
}
