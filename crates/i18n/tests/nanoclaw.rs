//! NanoClaw sessions and several sources, in English.

use runvitals_i18n::{Messages, Place};
use runvitals_status::judge::{Observed, Session};
use runvitals_status::nanoclaw::{ACTIVE, Ack, CLOSED, Inbound, Progress, State};
use runvitals_status::report::{Merger, Report};
use runvitals_status::session::{Policy, ReportedStatus, Row};
use runvitals_status::source::Problem;
use runvitals_status::time::{HOUR, Millis, SECOND};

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

#[test]
fn a_reason_ends_with_what_the_host_will_do() {
    let table = [
        (
            State { woken_by: Some(NOW - 20 * SECOND), ..claimed(HOUR, 2) },
            "It is in a restart loop: its container has stopped 2 times on the same message. Its container has just \
             started, and has yet to clear an earlier claim. Without a sign of life, the host will stop it in about \
             40 s. Retry 3 of 5 comes next.",
        ),
        (
            claimed(2 * HOUR, 0),
            "A message was claimed 2 h ago, with no sign of life since. The host is due to stop it within a minute. \
             Retry 1 of 5 comes next.",
        ),
        (State { heartbeat_at: Some(NOW), ..claimed(HOUR, 2) }, "Its container is working on a message."),
        (
            State { host_until: Some(NOW), ..claimed(0, 0) },
            "A message is still claimed, but no container is known to be running. The NanoClaw host is not running.",
        ),
        (
            stopped(message(0)),
            "A message is waiting to be picked up. The host is due to start a container within a minute.",
        ),
        (
            stopped(Inbound { not_before: Some(NOW + 5 * SECOND), ..message(1) }),
            "No message is due. Retry 1 of 5 is due in about 5 s.",
        ),
    ];
    for (state, expected) in table {
        assert_eq!(reason(&session(ACTIVE, state)), expected);
    }
    assert!(
        reason(&session(ACTIVE, claimed(HOUR, 5)))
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
    let table = [
        (claimed(HOUR, 0), "should retry"),
        (claimed(HOUR, 2), "keeps stopping"),
        (stopped(message(0)), "too long"),
        (failed, "again"),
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
