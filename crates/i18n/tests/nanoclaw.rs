//! NanoClaw sessions and several sources, in English.

use runvitals_i18n::{Messages, Place};
use runvitals_status::judge::{Observed, Session};
use runvitals_status::nanoclaw::{
    ACTIVE, Ack, Approval, CLOSED, Inbound, Progress, QUESTION_TOOL, State, Streak, Take, Turns,
};
use runvitals_status::report::{Merger, Report};
use runvitals_status::session::{Policy, ReportedStatus, Row};
use runvitals_status::source::Problem;
use runvitals_status::time::{HOUR, MINUTE, Millis, SECOND};

const NOW: Millis = 1_790_000_000_000;

fn english() -> Messages {
    Messages::english().for_terminal()
}

fn session(status: &str, state: State) -> Session {
    let row = Row { status: Some(ReportedStatus::from_word(status)), ..Row::default() };
    let observed = Observed::from(state);
    Session::judge(&row.into(), observed, &|_| None, &Policy::default(), NOW)
}

fn reason(session: &Session) -> String {
    english().reason(session, NOW, &english()).sentences.join(" ")
}

fn message(tries: u32) -> Inbound {
    Inbound {
        progress: Progress::Pending,
        wakes: true,
        tries,
        received_at: Some(NOW - HOUR),
        ..Inbound::default()
    }
}

fn stopped(message: Inbound) -> State {
    State { messages: vec![message], ..State::default() }
}

fn claimed(age: Millis, tries: u32) -> State {
    let message = Inbound { ack: Some(Ack::Claimed), claimed_at: Some(NOW - age), ..message(tries) };
    State { container_runs: true, ..stopped(message) }
}

/// It took a message a minute after its last heartbeat.
fn later_turn(age: Millis, turns: Turns) -> State {
    let turns = Turns { takes: vec![Take { at: NOW - age, is_chat: true }], ..turns };
    State {
        container_runs: true,
        heartbeat_at: Some(NOW - age - MINUTE),
        turns: Some(turns),
        ..State::default()
    }
}

fn cut_off() -> State {
    State { container_runs: false, heartbeat_at: Some(NOW), ..later_turn(MINUTE, Turns::default()) }
}

#[test]
fn a_reason_tells_of_a_later_turn_and_of_trouble_that_outlasts_it() {
    let lost = || Turns { lost: Streak::of([NOW - HOUR]), ..Turns::default() };
    assert_eq!(
        reason(&session(ACTIVE, later_turn(MINUTE, lost()))),
        "Its container took a message 1 min ago, and seems to be working on it. The host gave up sending a reply to the chat."
    );
    assert_eq!(
        reason(&session(ACTIVE, State { turns: Some(lost()), ..State::default() })),
        "The host gave up sending a reply to the chat."
    );
    assert_eq!(
        reason(&session(ACTIVE, cut_off())),
        "Its container took a message 1 min ago, and stopped without sending anything. It may have been cut off, or may \
         have had nothing to say."
    );
}

#[test]
fn a_reason_ends_with_what_the_host_will_do() {
    let table = [
        (
            State { woken_by: Some(NOW - 20 * SECOND), ..claimed(HOUR, 2) },
            "It is in a restart loop: its container has stopped 2 times on the same message. Its container has just \
             started, and has not yet picked up the unfinished message. Without a sign of life, the host will stop it in about \
             40 s. Retry 3 of 5 comes next.",
        ),
        (
            claimed(2 * MINUTE, 0),
            "Its container took a message 2 min ago, and has shown no sign of life since. The host is due to stop it within a minute. \
             Retry 1 of 5 comes next.",
        ),
        (
            claimed(10 * MINUTE + 1, 0),
            "Its container took a message 10 min ago, and has shown no sign of life since. The host was due to stop it 9 min ago, and \
             has not. Check that NanoClaw is running.",
        ),
        (
            stopped(message(0)),
            "A message is waiting to be picked up. The host was due to start a container 1 h ago, and none is at work. \
             It is not running, or its containers fail to start.",
        ),
        (State { heartbeat_at: Some(NOW), ..claimed(HOUR, 2) }, "Its container is working on a message."),
        (
            State { host_until: Some(NOW), ..claimed(0, 0) },
            "A message is marked as in progress, but no container is known to be running. The NanoClaw host is not running.",
        ),
        (
            stopped(Inbound { received_at: Some(NOW), ..message(0) }),
            "A message is waiting to be picked up. The host is due to start a container within a minute.",
        ),
        (
            stopped(Inbound { not_before: Some(NOW + 5 * SECOND), ..message(1) }),
            "A message is waiting to be tried again. Retry 1 of 5 is due in about 5 s.",
        ),
    ];
    for (state, expected) in table {
        assert_eq!(reason(&session(ACTIVE, state)), expected);
    }
    assert!(
        reason(&session(ACTIVE, claimed(MINUTE, 5)))
            .ends_with("No retries are left, so the message will fail.")
    );
    assert_eq!(reason(&session(CLOSED, State::default())), "The session is closed.");
}

#[test]
fn the_details_are_labels_with_values() {
    let state = State { tool: Some("Read".into()), heartbeat_at: Some(NOW - HOUR), ..claimed(2 * HOUR, 1) };
    let details = english().nanoclaw_details(&session(ACTIVE, state), NOW, &english());
    let lines: Vec<_> = details.iter().map(|(label, value)| format!("{label}: {value}")).collect();
    let expected = "Container: Running | Host’s verdict: Silent for too long | Message claimed: 2 h ago \
        | Last heartbeat: 1 h ago | Current tool: Read | Retries: 1 of 5";
    assert_eq!(lines.join(" | "), expected);
}

#[test]
fn the_next_step_is_nanoclaws_own() {
    let failed = stopped(Inbound { progress: Progress::Failed, ..message(5) });
    let answered = |turns| later_turn(HOUR, Turns { sent_at: Some(NOW), ..turns });
    let in_tool = later_turn(MINUTE, Turns { tool_started_at: Some(NOW), ..Turns::default() });
    let asking = State { tool: Some(QUESTION_TOOL.into()), asked_at: Some(NOW), ..in_tool };
    let silent =
        State { heartbeat_at: Some(NOW - 20 * MINUTE), turns: Some(Turns::default()), ..claimed(HOUR, 0) };
    let table = [
        (claimed(HOUR, 0), "should retry"),
        (claimed(HOUR, 2), "keeps stopping"),
        (stopped(message(0)), "too long"),
        (failed, "again"),
        (State { host_has_left: true, ..stopped(message(0)) }, "Start NanoClaw"),
        (
            stopped(Inbound { progress: Progress::Failed, recurs: true, ..message(5) }),
            "schedule the task again",
        ),
        (later_turn(HOUR, Turns::default()), "Stop its container"),
        (State { container_runs: false, ..later_turn(HOUR, Turns::default()) }, "why the container stopped"),
        (answered(Turns { errors: Streak::of([NOW]), ..Turns::default() }), "Read the error"),
        (answered(Turns { lost: Streak::of([NOW]), ..Turns::default() }), "will not be resent"),
        (answered(Turns { unsent: Streak::of([NOW - HOUR]), ..Turns::default() }), "sends waiting replies"),
        (State { approvals: vec![Approval::default()], ..State::default() }, "Approve or reject"),
        (asking, "Answer the question"),
        (silent, "the host will retry"),
        (cut_off(), "needed an answer"),
    ];
    for (state, words) in table {
        let advice = english().advice(&session(ACTIVE, state));
        assert!(matches!(&advice[..], [(_, text)] if text.contains(words)), "{advice:?}");
    }
    assert_eq!(english().advice(&session(ACTIVE, claimed(0, 0))), []);
}

#[test]
fn each_source_that_is_down_is_diagnosed_by_name_unless_the_server_is_gone() {
    let down = |problem| Report::default().down(problem, None);
    let report = Merger::default()
        .merge([("a", &down(Problem::TokenRejected)), ("b", &down(Problem::ConnectionLost))])
        .unwrap();
    let diagnoses = english().diagnoses(&report, Place::Server);
    let titles: Vec<_> = diagnoses.iter().map(|(_, diagnosis)| &*diagnosis.title).collect();
    assert_eq!(titles, ["a: The gateway rejected the token", "b: The connection to the gateway was lost"]);
    assert!(diagnoses[0].1.fix.contains("--config"));

    let gone = report.down(Problem::ServerGone, None);
    assert!(
        matches!(&english().diagnoses(&gone, Place::Server)[..], [(_, it)] if it.title == "Cannot reach runvitals")
    );
}
