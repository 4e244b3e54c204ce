//! The reader and the rules together, on the rows that a running NanoClaw wrote.

#![allow(clippy::unwrap_used, reason = "test helpers")]

use std::fs::{self, File};
use std::path::PathBuf;
use std::time::{Duration, UNIX_EPOCH};

use runvitals_disk::Reader;
use runvitals_formats::{export, input, redact};
use runvitals_status::finding::{Check, CheckState, Confidence};
use runvitals_status::report::{Outlook, Report};
use runvitals_status::session::{Limits, Verdict};
use runvitals_status::source::Warning;
use runvitals_status::time::{DAY, HOUR, MINUTE, Millis, SECOND};
use rusqlite::types::Value as Cell;
use rusqlite::{Connection, params_from_iter};
use serde_json::{Value, json};
use tempfile::TempDir;

const CENTRAL: &str = "data/v2.db";
const INBOUND: &str = "data/v2-sessions/ag-lab/s/inbound.db";
const OUTBOUND: &str = "data/v2-sessions/ag-lab/s/outbound.db";
const HEARTBEAT: &str = "data/v2-sessions/ag-lab/s/.heartbeat";

struct Checkout {
    dir: TempDir,
    case: Value,
    now: Millis,
}

fn recorded() -> Value {
    serde_json::from_str(include_str!("../../../tests/fixtures/nanoclaw-runs.json")).unwrap()
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn every_case() -> Vec<Checkout> {
    let all = recorded();
    let cases: Vec<_> = items(&all["cases"]).map(|case| Checkout::build(case, &all["columns"])).collect();
    assert_eq!(cases.len(), 54);
    cases
}

/// By the number that its name begins with.
fn case(number: &str) -> Checkout {
    let all = recorded();
    let found = items(&all["cases"]).find(|case| case["name"].as_str().unwrap().starts_with(number));
    Checkout::build(found.unwrap(), &all["columns"])
}

fn verdict(report: &Report) -> Verdict {
    report.sessions().next().unwrap().verdict.clone()
}

impl Checkout {
    fn build(case: &Value, columns: &Value) -> Self {
        let this =
            Self { dir: TempDir::new().unwrap(), case: case.clone(), now: case["now"].as_i64().unwrap() };
        fs::create_dir_all(this.path(INBOUND).parent().unwrap()).unwrap();
        let cell =
            |it: &Value| it.as_i64().map_or_else(|| it.as_str().map(str::to_owned).into(), Cell::Integer);
        for (name, file) in [("central", CENTRAL), ("inbound", INBOUND), ("outbound", OUTBOUND)] {
            let database = this.open(file);
            for (table, names) in columns[name].as_object().unwrap() {
                let names: Vec<_> = items(names).map(Value::to_string).collect();
                database.execute(&format!("CREATE TABLE {table} ({})", names.join(",")), []).unwrap();
                let insert = format!("INSERT INTO {table} VALUES ({})", vec!["?"; names.len()].join(","));
                for row in items(&case["rows"][table]) {
                    database.execute(&insert, params_from_iter(items(row).map(cell))).unwrap();
                }
            }
        }
        for name in items(&case["files"]) {
            File::create(this.path("data").join(name.as_str().unwrap())).unwrap();
        }
        if let Some(at) = case["heartbeatAt"].as_u64() {
            File::create(this.path(HEARTBEAT))
                .unwrap()
                .set_modified(UNIX_EPOCH + Duration::from_millis(at))
                .unwrap();
        }
        this
    }

    fn path(&self, file: &str) -> PathBuf {
        self.dir.path().join(file)
    }

    fn open(&self, file: &str) -> Connection {
        let database = Connection::open(self.path(file)).unwrap();
        database.execute_batch("PRAGMA synchronous = off").unwrap();
        database
    }

    /// `$now` stands for the time of the snapshot.
    fn with(self, file: &str, sql: &str) -> Self {
        let now = format!("datetime({}, 'unixepoch')", self.now / SECOND);
        self.open(file).execute_batch(&sql.replace("$now", &now)).unwrap();
        self
    }

    fn without(self, file: &str) -> Self {
        fs::remove_file(self.path(file)).unwrap();
        self
    }

    fn report(&self, later: Millis) -> Report {
        let now = self.now + later;
        Reader::new(self.dir.path().to_owned()).read(now, &|_| {}).unwrap().judge(
            Limits::default(),
            None,
            now,
        )
    }

    /// The status, the rule, and each finding's kind, with `?` if that is only probable.
    fn summary(&self, later: Millis) -> String {
        let report = self.report(later);
        let doubt = |confidence| if confidence == Confidence::Probable { "?" } else { "" };
        let kinds: String = report
            .findings()
            .iter()
            .map(|it| format!(" !{}{}", it.kind.id(), doubt(it.confidence)))
            .collect();
        format!("{} {}{kinds}", verdict(&report).status.id(), verdict(&report).rule.id())
    }

    fn finding_ids(&self, later: Millis) -> Vec<String> {
        self.report(later).findings().into_iter().map(|finding| finding.id).collect()
    }

    fn has_stopped(&self) -> bool {
        self.report(0).warnings().any(|warning| *warning == Warning::HostStopped)
    }
}

#[test]
fn every_snapshot_has_its_expected_verdict() {
    for checkout in every_case() {
        let Verdict { status, flags, needs_attention, findings, .. } = verdict(&checkout.report(0));
        let found = json!({"status": status, "flags": flags, "needsAttention": needs_attention});
        assert_eq!(found, checkout.case["expect"], "{}", checkout.case["name"]);
        assert_eq!(findings.iter().filter(|it| it.since.is_some()).count(), usize::from(needs_attention));
    }
}

#[test]
fn an_export_its_redaction_and_a_projection_give_the_same_verdicts_and_hold_no_text() {
    for checkout in every_case() {
        let (report, now) = (checkout.report(0), checkout.now);
        let reopened = |text: &str| {
            assert!(!["Done.", "Error: ", "was refused"].iter().any(|words| text.contains(words)));
            let again = input::decode(text, "").unwrap().judge(Limits::default(), None, now + DAY);
            assert_eq!(verdict(&again), verdict(&report), "{}", checkout.case["name"]);
            assert_eq!((again.checks(), again.finding_count()), (report.checks(), report.finding_count()));
            again.snapshot(now)
        };
        let projection = json!(runvitals_formats::projection::Projection::of(&report)).to_string();
        for snapshot in [report.snapshot(now), reopened(&projection)] {
            reopened(&export::encode(&snapshot));
            reopened(&export::encode(&redact::redacted(&snapshot)));
        }
    }
}

#[test]
fn a_verdict_holds_until_it_is_due_to_be_checked_again() {
    for checkout in every_case() {
        let mut later = Some(0);
        while let Some(from) = later {
            let first = verdict(&checkout.report(from));
            later = first.recheck_at.map(|at| at - checkout.now);
            let last = verdict(&checkout.report(later.unwrap_or(400 * DAY) - 1));
            assert_eq!(last, first, "{} after {from}", checkout.case["name"]);
        }
    }
}

#[test]
fn each_trouble_has_its_rule_and_its_kind_and_most_lapse() {
    let table = [
        ("04b", 7 * MINUTE, "running later-turn"),
        ("04b", 8 * MINUTE, "stale turn-hung !stale?"),
        ("04e", 0, "stale turn-lost !stale?"),
        ("04e", DAY, "stale turn-lost"),
        ("05b", 4 * MINUTE, "running in-tool"),
        ("05b", 5 * MINUTE, "stale tool-overdue !stale?"),
        ("06a", 0, "blocked turn-error !blocked"),
        ("06a", DAY, "blocked turn-error"),
        ("07b", 0, "blocked delivery-failed !undelivered"),
        ("07b", DAY, "blocked delivery-failed"),
        ("08a", 20 * MINUTE, "running live-run !waiting"),
        ("08g", 7 * DAY, "idle stored !waiting"),
        ("09c", 9 * MINUTE, "running live-run"),
        ("09c", 10 * MINUTE, "running live-run !silent"),
        ("09e", 0, "queued retry-pending"),
        ("09g", 0, "idle stopped-unanswered !unverified?"),
        ("09g", 30 * MINUTE, "idle stored"),
        ("10e", -6 * MINUTE, "idle stored"),
        ("10e", 0, "blocked reply-unsent !undelivered"),
        ("12f", 7 * DAY, "blocked task-ended !blocked"),
    ];
    for (number, later, expected) in table {
        assert_eq!(case(number).summary(later), expected, "{number} after {later}");
    }
}

const NEW_CHAT: &str =
    "INSERT INTO messages_in (id, kind, timestamp, status) VALUES ('new', 'chat', $now, 'completed');";
const TAKEN: &str = "INSERT INTO processing_ack VALUES ('new', 'completed', $now);";
const ANSWERED: &str = "INSERT INTO messages_out VALUES ('out', 'new', $now, NULL, 'chat', '{}');";
const THROWN: &str =
    r#"INSERT INTO messages_out VALUES ('out', NULL, $now, NULL, 'chat', '{"text":"Error: x"}');"#;
const DELIVERED: &str = "INSERT INTO delivered VALUES ('out', 'delivered');";
const STOPPED: &str = "UPDATE sessions SET container_status = 'stopped'";

#[test]
fn a_finding_keeps_its_id_while_its_trouble_goes_on() {
    let table = [
        ("04d", "", ""),
        ("04g", "", ""),
        ("06a", THROWN, DELIVERED),
        ("07b", ANSWERED, ""),
        ("07b", ANSWERED, "INSERT INTO delivered VALUES ('out', 'failed')"),
        ("12f", ANSWERED, DELIVERED),
    ];
    for (number, sent, delivery) in table {
        let before = case(number).finding_ids(0);
        let after = case(number)
            .with(INBOUND, NEW_CHAT)
            .with(OUTBOUND, TAKEN)
            .with(OUTBOUND, sent)
            .with(INBOUND, delivery);
        assert_eq!((before.len(), after.finding_ids(SECOND)), (1, before.clone()), "{number}");
        assert_eq!(after.with(CENTRAL, STOPPED).finding_ids(HOUR), before, "{number}");
    }
}

#[test]
fn a_finding_ends_with_its_trouble() {
    for number in ["04d", "06a", "07b", "09g"] {
        let answered = case(number).with(OUTBOUND, TAKEN).with(OUTBOUND, ANSWERED);
        assert_eq!(
            answered.with(INBOUND, NEW_CHAT).with(INBOUND, DELIVERED).summary(HOUR),
            "idle stored",
            "{number}"
        );
    }
    let anew = "INSERT INTO messages_in (id, series_id, kind, status, process_after, recurrence)
        VALUES ('anew', 'anew', 'task', 'pending', datetime($now, '+1 day'), '0 9 * * *')";
    assert_eq!(case("12f").with(INBOUND, anew).summary(0), "idle stored");
    let older_series = "UPDATE messages_in SET series_id = 'm3' WHERE id = 'anew'";
    assert_eq!(
        case("12f").with(INBOUND, anew).with(INBOUND, older_series).summary(0),
        "blocked task-ended !blocked"
    );
    for change in ["status = 'approved'", "expires_at = $now"] {
        assert_eq!(
            case("08g").with(CENTRAL, &format!("UPDATE pending_approvals SET {change}")).summary(0),
            "idle stored"
        );
    }
    assert_eq!(case("08b").with(CENTRAL, STOPPED).summary(0), "stale turn-lost !stale?");
}

#[test]
fn what_only_looks_like_trouble_is_no_finding() {
    let next_second = "UPDATE processing_ack SET status_changed = datetime(status_changed, '+1 second')";
    assert_eq!(case("11g").with(OUTBOUND, next_second).summary(0), "idle stored");
    assert_eq!(case("06a").with(OUTBOUND, next_second).summary(0), "blocked turn-error !blocked");
    let table = [
        ("02b", r#"UPDATE messages_out SET content = '{"text":"Error: is how that line begins"}'"#),
        ("06a", "UPDATE messages_out SET content = 'Error: not JSON'"),
        ("10e", "UPDATE messages_out SET deliver_after = datetime($now, '+1 hour')"),
    ];
    for (number, change) in table {
        assert_eq!(case(number).with(OUTBOUND, change).summary(0), "idle stored", "{change}");
    }
}

#[test]
fn trouble_that_has_lapsed_hides_no_other() {
    let due = "INSERT INTO messages_in (id, kind, timestamp, status) VALUES ('new', 'task', $now, 'pending')";
    assert_eq!(case("04e").with(INBOUND, due).summary(2 * DAY), "queued due !queued");
    let failed = "INSERT INTO messages_in (id, timestamp, status, tries) VALUES ('new', datetime($now, '+2 days'), 'failed', 5)";
    for number in ["06a", "07b"] {
        assert_eq!(case(number).with(INBOUND, failed).summary(2 * DAY), "blocked retries-exhausted !blocked");
    }
}

#[test]
fn an_approval_of_no_session_is_a_finding_too() {
    let checkout = case("08g").with(CENTRAL, "UPDATE pending_approvals SET session_id = NULL");
    assert_eq!(checkout.summary(0), "idle stored !waiting");
    assert!(!verdict(&checkout.report(0)).needs_attention);
}

#[test]
fn a_stopped_host_is_never_all_clear_and_a_copy_or_an_old_release_is_not_taken_for_one() {
    let outlook = |checkout: &Checkout| checkout.report(0).outlook(checkout.now);
    let copy = case("02b").without("data/ncl.sock");
    assert_eq!((copy.has_stopped(), outlook(&copy)), (false, Outlook::AllClear));
    let stopped = copy.without("data/circuit-breaker.json");
    assert_eq!((stopped.has_stopped(), outlook(&stopped)), (true, Outlook::CannotTell));

    let old = stopped.with(INBOUND, "ALTER TABLE messages_in DROP COLUMN on_wake");
    assert!(!old.has_stopped());
    fs::create_dir(old.path("src")).unwrap();
    File::create(old.path("src/circuit-breaker.ts")).unwrap();
    assert!(old.has_stopped());

    let at_work = case("09c").without("data/ncl.sock").without("data/circuit-breaker.json");
    assert_eq!(at_work.summary(0), "running live-run", "a container outlives its host");
}

#[test]
fn a_check_is_done_only_where_the_files_show_it() {
    use CheckState::{Done, Failed, NotOffered};
    let states = |checkout: Checkout| {
        let checks = checkout.report(0).checks();
        [Check::Jobs, Check::Deliveries, Check::Approvals, Check::Channels].map(|check| checks[&check])
    };
    assert_eq!(states(case("02b")), [Done, Done, Done, NotOffered]);
    assert_eq!(states(case("02b").without(OUTBOUND)), [Failed, Failed, Failed, NotOffered]);
    let old =
        case("02b").with(INBOUND, "DROP TABLE delivered; ALTER TABLE messages_in DROP COLUMN recurrence");
    assert_eq!(states(old.with(CENTRAL, "DROP TABLE pending_approvals")), [NotOffered; 4]);
}

#[test]
fn a_healthy_session_stays_so_without_any_table_or_column_that_is_not_required() {
    let required = ["sessions", "agent_groups", "processing_ack", "messages_in"];
    let all = recorded();
    for (name, file) in [("central", CENTRAL), ("inbound", INBOUND), ("outbound", OUTBOUND)] {
        for (table, columns) in all["columns"][name].as_object().unwrap() {
            let mut changes: Vec<_> =
                items(columns).map(|it| format!("ALTER TABLE {table} DROP COLUMN {it}")).collect();
            changes.push(format!("DROP TABLE {table}"));
            if required.contains(&table.as_str()) {
                let is_required =
                    |it: &String| ["id\"", "status", "TABLE sessions"].iter().any(|word| it.contains(word));
                changes
                    .retain(|it| it.starts_with("ALTER") && (it.contains("series_id") || !is_required(it)));
            }
            for change in changes {
                assert_eq!(case("11g").with(file, &change).summary(0), "idle stored", "{change}");
            }
        }
    }
}
