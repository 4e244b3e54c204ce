//! The disk budget.

mod common;

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use common::{Call, Sessions, archive, spy};
use runvitals_retention::api::{Cause, Kind};
use runvitals_retention::{Budget, Policy, RealDisk};
use runvitals_status::DAY;

fn within(max: u64) -> Policy {
    Policy::of(None, None, Some(Budget::new(max, None)))
}

/// 1,000 bytes. The names sort against the ages.
fn ten_archives() -> Sessions {
    let reasons = ["deleted", "reset", "bak"];
    Sessions::with(
        (1..=10).map(|age| (archive(&format!("s{age:02}"), reasons[usize::from(age % 3)], age), 100)),
    )
}

fn planned(sessions: &Sessions, policy: &Policy) -> Vec<(String, Cause)> {
    let (survey, plan) = sessions.plan(&RealDisk, policy);
    plan.removals.iter().map(|it| survey.file(it)).map(|file| (file.name[..3].into(), file.cause)).collect()
}

fn evicted(ids: &[&str]) -> Vec<(String, Cause)> {
    ids.iter().map(|&id| (id.into(), Cause::Budget)).collect()
}

#[test]
fn it_starts_above_the_maximum_and_evicts_the_oldest_down_to_the_mark() {
    let sessions = ten_archives();
    assert_eq!(planned(&sessions, &within(1000)), []);
    assert_eq!(planned(&sessions, &within(999)), evicted(&["s10", "s09", "s08"]));
    let to_800 = Policy::of(None, None, Some(Budget::new(999, Some(800))));
    assert_eq!(planned(&sessions, &to_800), evicted(&["s10", "s09"]));
    assert_eq!([Budget::new(1, None).high_water, Budget::new(10, Some(20)).high_water], [1, 10]);
}

#[test]
fn what_expires_counts_first() {
    let sessions = ten_archives();
    let policy = |max| Policy::of(Some(8 * DAY), None, Some(Budget::new(max, None)));
    assert_eq!(planned(&sessions, &policy(900)), [("s09".into(), Cause::Age)]);
    let expected = [("s10", Cause::Budget), ("s09", Cause::Age), ("s08", Cause::Budget)];
    assert_eq!(planned(&sessions, &policy(899)), expected.map(|(id, cause)| (id.into(), cause)));
}

#[test]
fn a_budget_out_of_reach_says_what_holds_the_rest() {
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
    let (survey, plan) = sessions.plan(&disk, &within(10));
    let shortfall = plan.shortfall.as_ref().unwrap();
    assert_eq!((shortfall.high_water, shortfall.remaining), (8, 63 + database));
    assert_eq!(
        Vec::from_iter(shortfall.held_by.iter().map(|(&kind, tally)| (kind, tally.bytes))),
        [
            (Kind::Transcripts, 1),
            (Kind::Store, 12),
            (Kind::Database, database),
            (Kind::Cold, 16),
            (Kind::Prompts, 32),
            (Kind::Other, 2)
        ]
    );
    assert_eq!(survey.directory().usage[&Kind::Leftovers].bytes, 64);

    assert_eq!(survey.apply(&disk, &plan, &|| {}).removed.len(), 1);
    assert!(others.iter().all(|(name, _)| sessions.path(name).exists()));
    let mut listed = disk.listed.into_inner().unwrap();
    listed.sort();
    let folders = ["", "cold", "skills-prompts", "skills-prompts/sha256", "skills-prompts/sha256/ab"];
    assert_eq!(listed, folders.map(std::path::PathBuf::from));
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
