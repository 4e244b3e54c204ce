//! State directories built here. `tests/gateways/disk.spec.mjs` reads those of real gateways.

#![allow(clippy::unwrap_used, reason = "test helpers")]

mod directory;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use runvitals_formats::projection::Projection;
use runvitals_status::finding::Confidence;
use runvitals_status::judge::Session;
use runvitals_status::source::{BlindSpot, Warning};
use runvitals_status::time::{DAY, HOUR, MINUTE, Millis};
use rusqlite::params;
use serde_json::json;
use sha2::{Digest, Sha256};

use self::directory::{NOW, SHARED_SCHEMA, State, old};

fn contents(dir: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(dir).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

#[test]
fn it_reads_every_agent_in_either_generation_from_any_level() {
    let state = State::new();
    let _open = state.agent("new", json!({"agent:new:a": old("1", "interrupted"), "agent:new:deleted": {}}));
    state.write("agents/new/sessions/sessions.json", json!({"agent:new:deleted": old("2", "running")}));
    state.database(
        "agents/old/agent/openclaw-agent.sqlite",
        "PRAGMA user_version = 1; CREATE TABLE auth (secret);",
    );
    state.write(
        "agents/old/sessions/sessions.json",
        json!({"main": old("3", "running"), "global": old("4", "done")}),
    );
    state.write("agents/unused/agent/models.json", "{}");

    let all = json!({"agent:new:a": "failed", "agent:old:main": "stale", "global": "done"});
    assert_eq!((state.statuses(""), state.statuses("agents")), (all.clone(), all));
    assert!(state.report("").is_whole());
    for name in ["agents/new", "agents/new/sessions", "agents/new/agent/openclaw-agent.sqlite"] {
        assert_eq!(state.statuses(name), json!({"agent:new:a": "failed"}), "{name}");
    }
}

#[test]
fn it_reads_past_one_batch() {
    let state = State::new();
    state.agent("a", (0..1001).map(|index| (format!("agent:a:{index}"), old("s", "done"))).collect());
    assert_eq!(Projection::of(&state.report("")).sessions.len(), 1001);
}

#[test]
fn a_transcript_entry_is_activity_and_a_file_time_is_not() {
    let state = State::new();
    let database = state
        .agent("a", json!({"agent:a:busy": old("busy", "running"), "agent:a:dead": old("dead", "running")}));
    database
        .execute("INSERT INTO transcript_events VALUES ('busy', 1, 5), ('busy', 2, ?)", [NOW - MINUTE])
        .unwrap();

    let mut moved = old("x", "running");
    moved["sessionFile"] = json!("/elsewhere/sessions/topic.jsonl");
    state.write(
        "agents/b/sessions/sessions.json",
        json!({"agent:b:busy": moved, "agent:b:dead": old("dead", "running")}),
    );
    let line = |age: Millis| json!({"timestamp": jiff::Timestamp::from_millisecond(NOW - age).unwrap().to_string(), "text": "x".repeat(100_000)});
    state.write(
        "agents/b/sessions/topic.jsonl",
        format!("{}\n{}\r\n{{\"timestamp\": \"20", line(DAY), line(MINUTE)),
    );
    state.write("agents/b/sessions/dead.jsonl", line(HOUR));

    let expected = json!({"agent:a:busy": "running", "agent:a:dead": "stale", "agent:b:busy": "running", "agent:b:dead": "stale"});
    assert_eq!(state.statuses(""), expected);
    assert_eq!(Projection::of(&state.report("")).sessions[0].verdict.confidence, Confidence::Probable);
}

#[test]
fn blocked_comes_from_the_audit_record_of_that_very_run() {
    let state = State::new();
    state.agent("a", json!({"agent:a:blocked": old("1", "failed"), "agent:a:other": old("2", "failed")}));
    assert!(state.report("").first_source().origin.blind_spots.contains(&BlindSpot::Blocked));

    let record = "INSERT INTO audit_events VALUES ('agent_run', 'agent.run.finished', 'blocked', 'a', 'agent:a:blocked', '1', 'run', ?)";
    state.database("state/openclaw.sqlite", SHARED_SCHEMA).execute(record, [NOW - HOUR]).unwrap();
    for name in ["", "agents/a/agent/openclaw-agent.sqlite"] {
        assert_eq!(state.statuses(name), json!({"agent:a:blocked": "blocked", "agent:a:other": "failed"}));
    }

    state.write("state/openclaw.sqlite", "damaged, and long enough to be taken for a header. ".repeat(9));
    assert!(matches!(state.warnings("")[..], [Warning::NoAudit, Warning::UnreadableRecords { .. }]));
}

#[test]
fn acp_metadata_applies_only_to_its_own_session() {
    let state = State::new();
    let entry = json!({"sessionId": "s", "lifecycleRevision": "rev", "sessionStartedAt": NOW});
    let names = ["encoded", "plain", "unowned", "other-id", "before-reset"];
    state.agent("a", names.iter().map(|name| (format!("agent:a:acp:{name}"), entry.clone())).collect());
    let shared = state.database("state/openclaw.sqlite", SHARED_SCHEMA);
    let rows = [
        ("@acp:v1:WyJhIiwiYWdlbnQ6YTphY3A6ZW5jb2RlZCJd", Some("rev"), 1),
        ("agent:a:acp:plain", Some("s"), NOW),
        ("agent:a:acp:unowned", None, 1),
        ("agent:a:acp:other-id", Some("other"), NOW),
        ("agent:a:acp:before-reset", Some("s"), NOW - 1),
    ];
    for row in rows {
        shared.execute("INSERT INTO acp_sessions VALUES (?, ?, 'mine', ?)", row).unwrap();
    }
    let sessions = Projection::of(&state.report("")).sessions;
    let is_overlaid = |it: &&std::sync::Arc<Session>| {
        it.row.agent_runtime.as_ref().is_some_and(|it| it.id.as_deref() == Some("mine"))
    };
    let overlaid: Vec<_> = sessions.iter().filter(is_overlaid).map(|it| &it.row.key[12..]).collect();
    assert_eq!(overlaid, ["encoded", "plain", "unowned"]);
}

#[test]
fn it_sees_the_log_and_changes_no_file_however_the_database_was_copied() {
    let state = State::new();
    let writer = state.agent("a", json!({"agent:a:x": old("s", "done")}));
    let original = "agents/a/agent/openclaw-agent.sqlite";
    let assert_untouched = |dir: &str| {
        let before = contents(&state.path(dir));
        assert_eq!(state.statuses(dir), json!({"agent:a:x": "done"}), "{dir}");
        assert!(contents(&state.path(dir)) == before, "{dir}");
    };
    for suffix in ["", "-wal"] {
        let copy = state.path(&format!("without-shm/openclaw-agent.sqlite{suffix}"));
        fs::copy(state.path(&format!("{original}{suffix}")), copy).unwrap();
    }
    assert_untouched("without-shm");
    drop(writer);
    assert_eq!(contents(&state.path("agents/a/agent")).len(), 1);
    assert_untouched("agents/a/agent");
}

#[test]
fn it_reads_while_a_writer_is_in_a_transaction_and_notices_the_commit() {
    let state = State::new();
    let writer = state.agent("a", json!({"agent:a:x": old("s", "done")}));
    writer.execute_batch("BEGIN IMMEDIATE; DELETE FROM session_nodes;").unwrap();
    assert_eq!(state.statuses(""), json!({"agent:a:x": "done"}));
    let before = runvitals_disk::stamp(&state.path(""));
    assert_eq!(runvitals_disk::stamp(&state.path("")), before);
    writer.execute_batch("COMMIT").unwrap();
    assert_ne!(runvitals_disk::stamp(&state.path("")), before);
    assert_eq!(state.statuses(""), json!({}));
}

#[test]
fn an_unknown_schema_or_a_directory_with_no_store_is_an_error() {
    let changes = [
        ("PRAGMA user_version = 24; DROP TABLE transcript_events", "version 24: no such table"),
        ("DROP TABLE session_nodes", "no session_nodes table"),
        ("ALTER TABLE session_nodes DROP COLUMN entry_json", "no such column: entry_json"),
    ];
    for (change, message) in changes {
        let state = State::new();
        state.agent("a", json!({})).execute_batch(change).unwrap();
        assert!(state.error("").contains(message), "{}", state.error(""));
    }
    assert!(State::new().error("").contains("no OpenClaw session store"));
}

#[test]
fn one_broken_store_leaves_the_others_and_makes_the_result_incomplete() {
    let state = State::new();
    state.write("agents/bad/sessions/sessions.json", "");
    assert!(state.error("").ends_with("sessions.json: it is empty"));
    state.agent("good", json!({"agent:good:x": old("s", "done")}));
    let projection = Projection::of(&state.report(""));
    assert_eq!((projection.sessions.len(), projection.complete), (1, false));
}

#[test]
fn a_newer_schema_with_our_columns_is_read_with_a_warning() {
    let state = State::new();
    state
        .agent("a", json!({"agent:a:x": old("s", "running")}))
        .execute_batch("PRAGMA user_version = 24")
        .unwrap();
    assert_eq!(state.statuses(""), json!({"agent:a:x": "stale"}));
    assert!(matches!(state.warnings("")[..], [Warning::NewerSchema { version: 24, .. }]));
}

#[cfg(unix)]
#[test]
fn what_is_behind_a_dangling_link_is_unread_and_not_absent() {
    let with_link = |link: &str| {
        let state = State::new();
        state.agent("a", json!({"agent:a:x": old("s", "done")}));
        std::os::unix::fs::symlink("not-mounted", state.path(link)).unwrap();
        state
    };
    let database = "agents/b/agent/openclaw-agent.sqlite";
    for link in
        ["agents/b", "agents/b/agent", database, "agents/b/sessions", "agents/b/sessions/sessions.json"]
    {
        let left_out = with_link(link).left_out("");
        assert!(
            matches!(&left_out[..], [why] if why.contains("is a link to not-mounted")),
            "{link}: {left_out:?}"
        );
    }
    for link in ["state", "state/openclaw.sqlite"] {
        let warnings = with_link(link).warnings("");
        assert!(matches!(warnings[..], [Warning::NoAudit, Warning::UnreadableRecords { .. }]), "{link}");
    }
}

#[test]
fn a_json_store_beside_a_database_is_a_warning_only_if_it_was_not_imported() {
    let state = State::new();
    let archived = json!({"sessionId": "3", "archivedAt": 1});
    state.agent(
        "a",
        json!({"agent:a:x": old("1", "done"), "agent:a:deleted": {}, "agent:a:archived": archived}),
    );
    let file = "agents/a/sessions/sessions.json";
    let imported = json!({"agent:a:X": old("before-reset", "running"), "agent:a:alias": old("1", "done"),
        "agent:a:deleted": old("2", "done"), "agent:a:archived": old("3", "done"), "agent:a:no-id": {"updatedAt": NOW}});
    state.write(file, imported);
    assert_eq!(state.warnings(""), []);

    let lacking = json!({"agent:a:y": old("4", "done")});
    for store in [&json!({"agent:a:x": {"sessionId": "1", "updatedAt": NOW}}), &lacking] {
        state.write(file, store);
        assert_eq!(
            state.warnings(""),
            [Warning::UnimportedStore { path: state.path(file).display().to_string() }]
        );
        assert_eq!(state.statuses(""), json!({"agent:a:x": "done"}));
    }
    let receipt = "INSERT INTO migration_sources VALUES ('session_nodes', ?)";
    let digest = hex::encode(Sha256::digest(lacking.to_string()));
    state.database("state/openclaw.sqlite", SHARED_SCHEMA).execute(receipt, [digest]).unwrap();
    assert_eq!(state.warnings(""), []);

    state.agent("empty", json!({}));
    state.write("agents/empty/sessions/sessions.json", json!({"agent:empty:x": old("5", "done")}));
    assert!(matches!(state.warnings("")[..], [Warning::UnimportedStore { .. }]));
}

#[test]
fn moved_databases_are_followed_but_never_out_of_a_copy() {
    let state = State::new();
    let (default, inside, outside) =
        ("agents/a/agent/openclaw-agent.sqlite", "moved/a.sqlite", "disk/a.sqlite");
    state.agent_at(&format!("live/{default}"), json!({"agent:a:default": old("1", "done")}));
    state.agent_at(&format!("live/{inside}"), json!({"agent:a:inside": old("2", "done")}));
    let writer = state.agent_at(outside, json!({"agent:a:outside": old("3", "running")}));
    state.register(
        "live",
        &[Path::new(default), &state.path(&format!("live/{inside}")), &state.path(outside)],
    );
    let all = json!({"agent:a:default": "done", "agent:a:inside": "done", "agent:a:outside": "stale"});
    for name in ["live", "live/agents/a"] {
        assert_eq!((state.statuses(name), state.warnings(name)), (all.clone(), vec![]));
    }
    assert_eq!(state.statuses(&format!("live/{default}")), json!({"agent:a:default": "done"}));
    let before = runvitals_disk::stamp(&state.path("live"));
    writer.execute_batch("UPDATE session_nodes SET entry_valid = 0").unwrap();
    assert_ne!(runvitals_disk::stamp(&state.path("live")), before);

    state.copy("live", "copy", &[default, inside, "state/openclaw.sqlite"]);
    state.database(&format!("live/{inside}"), "DELETE FROM session_nodes");
    assert_eq!(state.statuses("copy"), json!({"agent:a:default": "done", "agent:a:inside": "done"}));
    assert!(matches!(&state.left_out("copy")[..], [why] if why.contains("is a copy")));

    drop(writer);
    fs::remove_file(state.path(outside)).unwrap();
    assert!(matches!(&state.left_out("live")[..], [why] if why.contains("is missing")));
}

#[test]
fn an_agent_that_was_deleted_by_hand_is_not_missed_and_an_empty_mount_point_is() {
    let state = State::new();
    state.agent("b", json!({"agent:b:x": old("1", "done")}));
    state.register(".", &[Path::new("agents/a/agent/openclaw-agent.sqlite")]);
    assert_eq!(state.warnings(""), []);
    fs::create_dir(state.path("agents/a")).unwrap();
    assert_eq!(state.left_out("").len(), 1);
}

#[test]
fn a_moved_json_store_is_found_through_the_config() {
    let state = State::new();
    let (default, moved) = ("agents/a/sessions/sessions.json", "moved/b.json");
    state.write(&format!(".openclaw/{default}"), json!({"agent:a:x": old("1", "done")}));
    state.write(
        &format!(".openclaw/{moved}"),
        json!({"main": old("2", "running"), "busy": old("3", "running")}),
    );
    state.write(".openclaw/agents/b/sessions/3.jsonl", json!({"timestamp": NOW - MINUTE}));
    state.write(".openclaw/session.json5", "{store: '~/.openclaw/moved/{agentId}.json'} // moved");
    state.write(".openclaw/openclaw.json", "{session: {$include: './session.json5'}}");
    state.register(".openclaw", &[]);
    let all = json!({"agent:a:x": "done", "agent:b:main": "stale", "agent:b:busy": "running"});
    assert_eq!((state.statuses(".openclaw"), state.warnings(".openclaw")), (all, vec![]));

    state.copy(".openclaw", "copy", &[default, "openclaw.json", "session.json5", "state/openclaw.sqlite"]);
    state.write(&format!("copy/{moved}"), json!({"main": old("2", "done")}));
    assert_eq!(state.statuses("copy"), json!({"agent:a:x": "done", "agent:b:main": "done"}));

    let doubts = [
        ("{session: {store: '${DATA}/sessions.json'}}", "variables"),
        ("{session: {store: 'sessions.json'}}", "working directory"),
        ("{session: {store: '~/not-mounted/{agentId}/sessions.json'}}", "is missing"),
        ("{token: SECRET}", "not valid JSON5"),
        ("{$include: 'openclaw.json'}", "circle"),
    ];
    for (config, cause) in doubts {
        state.write(".openclaw/openclaw.json", config);
        let left_out = state.left_out(".openclaw");
        assert!(
            matches!(&left_out[..], [why] if why.contains(cause) && !why.contains("SECRET")),
            "{left_out:?}"
        );
    }
}

#[test]
fn a_store_given_as_a_file_sees_the_transcripts_beside_it() {
    let state = State::new();
    let mut busy = old("1", "running");
    busy["sessionFile"] = json!("/elsewhere/topic.jsonl");
    state.write("copy.json", json!({"agent:a:busy": busy, "agent:a:dead": old("2", "running")}));
    state.write("topic.jsonl", json!({"timestamp": NOW - MINUTE}));
    assert_eq!(state.statuses("copy.json"), json!({"agent:a:busy": "running", "agent:a:dead": "stale"}));
}

#[test]
fn with_no_run_id_a_blocked_run_is_found_by_its_key_and_time() {
    let state = State::new();
    let failed =
        json!({"sessionId": "s", "status": "failed", "startedAt": NOW - HOUR - 900, "endedAt": NOW - HOUR});
    let store = json!({"agent:a:chat": failed, "agent:a:cron:job": failed, "agent:a:earlier": failed});
    state.write("agents/a/sessions/sessions.json", store);
    let shared = state.database("state/openclaw.sqlite", SHARED_SCHEMA);
    let record = "INSERT INTO audit_events VALUES ('agent_run', 'agent.run.finished', 'blocked', 'a', ?, 's', 'run', ?)";
    for (key, age) in [("agent:a:chat", HOUR), ("agent:a:cron:job:run:s", HOUR), ("agent:a:earlier", DAY)] {
        shared.execute(record, params![key, NOW - age]).unwrap();
    }
    let expected =
        json!({"agent:a:chat": "blocked", "agent:a:cron:job": "blocked", "agent:a:earlier": "failed"});
    assert_eq!(state.statuses(""), expected);
}
