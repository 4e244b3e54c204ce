//! The disk budget.

mod common;

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use common::{Call, Sessions, archive, spy};
use runvitals_retention::api::{FileKind, RemovalCause};
use runvitals_retention::prune::disk::RealDisk;
use runvitals_retention::prune::rules::{DiskBudget, RetentionRules};
use runvitals_status::time::DAY;

fn within(max: u64) -> RetentionRules {
    RetentionRules::of(None, None, Some(DiskBudget::new(max, None)))
}

/// 1,000 bytes. The names sort against the ages.
fn ten_archives() -> Sessions {
    let reasons = ["deleted", "reset", "bak"];
    Sessions::with(
        (1..=10).map(|age| (archive(&format!("s{age:02}"), reasons[usize::from(age % 3)], age), 100)),
    )
}

fn planned(sessions: &Sessions, rules: &RetentionRules) -> Vec<(String, RemovalCause)> {
    let (measured, plan) = sessions.plan(&RealDisk, rules);
    plan.removals.iter().map(|it| measured.file(it)).map(|file| (file.name[..3].into(), file.cause)).collect()
}

fn evicted(ids: &[&str]) -> Vec<(String, RemovalCause)> {
    ids.iter().map(|&id| (id.into(), RemovalCause::Budget)).collect()
}

#[test]
fn it_starts_above_the_maximum_and_evicts_the_oldest_down_to_the_mark() {
    let sessions = ten_archives();
    assert_eq!(planned(&sessions, &within(1000)), []);
    assert_eq!(planned(&sessions, &within(999)), evicted(&["s10", "s09", "s08"]));
    let to_800 = RetentionRules::of(None, None, Some(DiskBudget::new(999, Some(800))));
    assert_eq!(planned(&sessions, &to_800), evicted(&["s10", "s09"]));
    assert_eq!([DiskBudget::new(1, None).high_water, DiskBudget::new(10, Some(20)).high_water], [1, 10]);
}

#[test]
fn what_expires_counts_first() {
    let sessions = ten_archives();
    let rules = |max| RetentionRules::of(Some(8 * DAY), None, Some(DiskBudget::new(max, None)));
    assert_eq!(planned(&sessions, &rules(900)), [("s09".into(), RemovalCause::Age)]);
    let expected = [("s10", RemovalCause::Budget), ("s09", RemovalCause::Age), ("s08", RemovalCause::Budget)];
    assert_eq!(planned(&sessions, &rules(899)), expected.map(|(id, cause)| (id.into(), cause)));
}

#[test]
fn a_budget_out_of_reach_evicts_nothing_and_says_what_holds_the_rest() {
    let in_cold = format!("cold/{}", archive("c", "deleted", 9));
    let others = [
        ("a.jsonl", 1),
        ("a.jsonl.lock", 2),
        ("sessions.json", 4),
        ("sessions.json.bak.1735787045000", 8),
        (&in_cold, 16),
        ("skills-prompts/sha256/ab/cd.txt", 32),
        ("sessions.json.migrated.2", 64),
        ("other.sqlite-shm", 128),
        ("plugin/data", 256),
    ];
    let sessions = Sessions::with(others.into_iter().chain([(archive("old", "reset", 1).as_str(), 500)]));
    sessions.sql("");
    let database = sessions.place.stores[0].metadata().unwrap().len();

    let disk = spy(|_, _| Ok(()));
    let (measured, plan) = sessions.plan(&disk, &within(10));
    let shortfall = plan.shortfall.as_ref().unwrap();
    assert_eq!((shortfall.high_water, shortfall.remaining), (8, 63 + database));
    assert_eq!(
        Vec::from_iter(shortfall.held_by.iter().map(|(&kind, total)| (kind, total.bytes))),
        [
            (FileKind::Transcripts, 1),
            (FileKind::Store, 12),
            (FileKind::Database, database),
            (FileKind::Cold, 16),
            (FileKind::Prompts, 32),
            (FileKind::Other, 2)
        ]
    );
    assert_eq!(measured.directory().usage[&FileKind::MigrationBackups].bytes, 64);

    assert_eq!(measured.apply(&disk, &plan, &|| {}).removed.len(), 0);
    assert!(others.iter().all(|(name, _)| sessions.path(name).exists()));
    let mut listed = disk.listed.into_inner().unwrap();
    listed.sort();
    let folders = ["", "cold", "skills-prompts", "skills-prompts/sha256", "skills-prompts/sha256/ab"];
    assert_eq!(listed, folders.map(std::path::PathBuf::from));
}

/// Ten archives beside a transcript that cannot go.
fn ten_archives_beside(bytes: usize) -> Sessions {
    let sessions = ten_archives();
    fs::write(sessions.path("live.jsonl"), vec![b'x'; bytes]).expect("a scratch directory");
    sessions
}

#[test]
fn with_only_the_mark_out_of_reach_it_stops_at_the_budget() {
    let sessions = ten_archives_beside(9000);
    assert_eq!(planned(&sessions, &within(9800)), evicted(&["s10", "s09"]));
    assert!(sessions.plan(&RealDisk, &within(9800)).1.shortfall.unwrap().can_meet_budget());
    assert_eq!(planned(&sessions, &within(9000)).len(), 10);
    assert_eq!(planned(&sessions, &within(8999)), []);
}

#[test]
fn a_budget_out_of_reach_does_not_stop_removal_by_age() {
    let rules = RetentionRules::of(Some(8 * DAY), None, Some(DiskBudget::new(10, None)));
    assert_eq!(planned(&ten_archives_beside(100), &rules), [("s09".into(), RemovalCause::Age)]);
}

#[test]
fn free_pages_and_the_log_are_shown_but_do_not_count() {
    let sessions = ten_archives();
    sessions.sql("PRAGMA journal_mode = WAL");
    // It stays open, as under a gateway, so that the log stays too.
    let database = rusqlite::Connection::open(&sessions.place.stores[0]).unwrap();
    let fill_and_drop = "CREATE TABLE big AS SELECT zeroblob(1000000); PRAGMA wal_checkpoint; DROP TABLE big";
    database.execute_batch(fill_and_drop).unwrap();

    let usage = sessions.plan(&RealDisk, &within(1)).0.directory().usage;
    assert_eq!(usage[&FileKind::Database].bytes, 8192);
    assert!(usage[&FileKind::FreePages].bytes > 2_000_000);
    let to = |max| RetentionRules::of(None, None, Some(DiskBudget::new(max, Some(max))));
    assert_eq!(planned(&sessions, &to(9192)), []);
    assert_eq!(planned(&sessions, &to(9191)), evicted(&["s10"]));
}

#[test]
fn the_budget_is_checked_again_before_removing() {
    // Within the budget, over it by less, as before, over it by more, and out of reach.
    for (later, removed) in [(0, 0), (250, 3), (450, 5), (600, 5), (1300, 0)] {
        let sessions = ten_archives_beside(450);
        let (measured, plan) = sessions.plan(&RealDisk, &within(1200));
        fs::write(sessions.path("live.jsonl"), vec![b'x'; later]).unwrap();
        let outcome = measured.apply(&RealDisk, &plan, &|| {});
        assert_eq!((outcome.removed.len(), outcome.changed.len()), (removed, 5 - removed), "{later}");
        assert_eq!(sessions.names().len(), 11 - removed);
    }
}

#[test]
fn a_marker_from_the_first_release_is_carried_on_only_as_far_as_is_safe() {
    const MARKER: &str = ".runvitals-evicting.v1.10000-8000";
    // The mark is within reach, only the budget is (and is met, or not yet), and neither is.
    for (live, removed) in [(7200, 2), (8500, 0), (9100, 1), (20_000, 0)] {
        let sessions = ten_archives_beside(live);
        fs::write(sessions.path(MARKER), "").unwrap();
        assert_eq!(sessions.prune(&RealDisk, &within(10_000)).removed.len(), removed, "{live}");
        assert!(!sessions.path(MARKER).exists());
    }
}

#[test]
fn interrupted_at_any_file_and_run_again_it_ends_the_same() {
    // The first removal brings it under the maximum, and the last would reach the mark without the small ones.
    let sizes = [(9, 30), (8, 1), (7, 0), (6, 1), (5, 400), (4, 100), (3, 478)];
    let name = |age| archive("s", "reset", age);
    let fresh = || Sessions::with(sizes.map(|(age, bytes)| (name(age), bytes)));
    let expected = [name(4), name(3)].into();

    for stop_at in [9, 8, 7, 6, 5].map(name) {
        let sessions = fresh();
        let disk = spy(|call, path| match call {
            Call::Remove if path == stop_at.as_str() => resume_unwind(Box::new("killed")),
            _ => Ok(()),
        });
        assert!(catch_unwind(AssertUnwindSafe(|| sessions.prune(&disk, &within(1000)))).is_err());
        assert_eq!(planned(&sessions, &within(1010)), [], "another budget was not interrupted");

        assert_eq!(sessions.prune(&RealDisk, &within(1000)).failures, []);
        assert_eq!(sessions.names(), expected, "stopped at {stop_at}");
    }
    let undisturbed = fresh();
    undisturbed.prune(&RealDisk, &within(1000));
    assert_eq!(undisturbed.names(), expected);
}
