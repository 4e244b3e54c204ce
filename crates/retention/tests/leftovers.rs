//! What fills a directory besides archives, and which of it can go.

mod common;

use std::collections::BTreeSet;
use std::fs;

use common::{NOW, Sessions, after_a_week};
use runvitals_retention::api::FileKind;
use runvitals_retention::prune::disk::RealDisk;
use runvitals_retention::prune::rules::{DiskBudget, RetentionRules};
use runvitals_status::time::{DAY, HOUR, Millis};

const UUID: &str = "0b9c1f3e-5d2a-4c7b-8e1f-a2b3c4d5e6f7";
const STORE: &str = r#"{"agent:main:main": {"sessionId": "live"}, "agent:main:x": {"sessionId": "x", "sessionFile": "/s/named.jsonl"}}"#;

fn older_than(age: Millis) -> RetentionRules {
    RetentionRules::default().with_leftovers(Some(age))
}

fn repair_copy(id: &str, age: Millis) -> String {
    format!("{id}.jsonl.bak-4242-{}", NOW - age)
}

fn kinds() -> Vec<(String, FileKind)> {
    let kinds = [
        ("live.jsonl.bak-4242-1780000000000", FileKind::RepairCopy),
        ("sessions.json.4242.UUID.tmp", FileKind::Temporary),
        ("live.jsonl.repair.4242.UUID.tmp", FileKind::Temporary),
        (".fs-safe-4242-UUID.tmp", FileKind::Temporary),
        (".usage-cost-cache.json.4242.1780000000000.tmp", FileKind::Temporary),
        ("live.checkpoint.UUID.jsonl", FileKind::Checkpoints),
        ("live.jsonl", FileKind::Transcripts),
        ("live-topic-7.jsonl", FileKind::Transcripts),
        ("live.trajectory.jsonl", FileKind::Transcripts),
        ("named.jsonl", FileKind::Transcripts),
        ("gone.jsonl", FileKind::UnusedTranscripts),
        ("gone.trajectory.jsonl", FileKind::UnusedTranscripts),
        ("live.jsonl.migrated", FileKind::MigrationBackups),
        ("cold/live.jsonl.4242.UUID.tmp", FileKind::Cold),
        ("notes.tmp", FileKind::Other),
        ("live.jsonl.bak-mine", FileKind::Other),
        ("live.jsonl.bak-2026-01-01", FileKind::Other),
    ];
    kinds.map(|(name, kind)| (name.replace("UUID", UUID), kind)).into()
}

#[test]
fn each_kind_is_named_and_only_repair_copies_and_temporary_files_go() {
    for (name, kind) in kinds() {
        let sessions = Sessions::with([(&name, 1000)]);
        fs::write(sessions.path("sessions.json"), STORE).unwrap();
        sessions.set_modified(&name, NOW - 20 * DAY);
        let directory = sessions.plan(&RealDisk, &after_a_week()).0.directory();
        assert_eq!(directory.usage.get(&kind).map(|it| it.bytes), Some(1000), "{name}");
        assert_eq!((&directory.largest[0].name, directory.largest[0].kind), (&name, kind));

        sessions.prune(&RealDisk, &RetentionRules::of(Some(0), Some(0), Some(DiskBudget::new(500, None))));
        assert!(sessions.path(&name).exists(), "{name} went without --leftovers");
        sessions.prune(&RealDisk, &older_than(7 * DAY));
        assert_eq!(sessions.path(&name).exists(), !kind.is_leftover(), "{name}");
    }
}

#[test]
fn a_transcript_is_unused_only_if_a_sound_store_says_so() {
    let sessions = Sessions::with([("live.jsonl", 1), ("gone.jsonl", 2)]);
    let unused = || {
        let usage = sessions.plan(&RealDisk, &after_a_week()).0.directory().usage;
        usage.get(&FileKind::UnusedTranscripts).map(|it| it.bytes)
    };
    assert_eq!(unused(), None);
    sessions.sql("CREATE TABLE session_nodes AS SELECT 'live' AS current_session_id");
    assert_eq!(unused(), Some(2));
    fs::write(sessions.path("sessions.json"), &STORE[..20]).unwrap();
    assert_eq!(unused(), None);
}

#[test]
fn a_leftover_that_may_still_be_written_or_is_in_use_stays() {
    let temporary = |pid: u8| format!("sessions.json.{pid}.{UUID}.tmp");
    let files = [
        (temporary(1), HOUR + 1),
        (temporary(2), HOUR),
        (temporary(3), DAY),
        (repair_copy("copied-lately", DAY), 0),
        (repair_copy("backdated", 0), DAY),
        (repair_copy("in-use", DAY), DAY),
    ];
    let sessions = Sessions::with(files.iter().map(|(name, _)| (name, 1)));
    files.iter().for_each(|(name, age)| sessions.set_modified(name, NOW - age));
    fs::write(sessions.path("sessions.json"), STORE.replace("named.jsonl", &files[5].0)).unwrap();
    let before = sessions.names();

    let (measured, plan) = sessions.plan(&RealDisk, &older_than(0));
    sessions.set_modified(&temporary(3), NOW);
    assert_eq!(measured.apply(&RealDisk, &plan, &|| {}).changed.len(), 1);
    assert_eq!(&before - &sessions.names(), BTreeSet::from([temporary(1)]));
}

#[test]
fn a_temporary_file_stays_in_a_directory_that_may_be_another_programs() {
    let name = format!("{UUID}.tmp");
    let mut sessions = Sessions::with([(&name, 1)]);
    sessions.set_modified(&name, NOW - DAY);
    sessions.prune(&RealDisk, &older_than(HOUR));
    assert!(sessions.path(&name).exists());

    sessions.place.agents.push("main".to_owned());
    sessions.prune(&RealDisk, &older_than(HOUR));
    assert!(!sessions.path(&name).exists());
}

#[test]
fn the_five_largest_files_are_named() {
    let sessions = Sessions::with([3, 9, 1, 7, 0, 8, 2].map(|bytes| (format!("f{bytes}"), bytes)));
    sessions.sql("");
    let largest = sessions.plan(&RealDisk, &after_a_week()).0.directory().largest;
    let database = sessions.place.stores[0].canonicalize().unwrap().display().to_string();
    assert_eq!(Vec::from_iter(largest.iter().map(|it| &it.name)), [&database, "f9", "f8", "f7", "f3"]);
}
