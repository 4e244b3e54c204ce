//! Calls that are slow or fail, and directories that change under a plan.
#![cfg(unix)]

mod common;

use std::os::unix::fs::symlink;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;
use std::{fs, thread};

use common::{Call, Sessions, after_a_week, archive, failing, spy};
use runvitals_retention::api::{FileKind, StorageErrorCode, total_bytes};
use runvitals_retention::prune::disk::{Disk, RealDisk};
use runvitals_retention::prune::rules::{DiskBudget, RetentionRules};

fn old(id: &str) -> String {
    archive(id, "deleted", 20)
}

fn old_archives(ids: &[&str]) -> Sessions {
    Sessions::with(ids.iter().map(|id| (old(id), 1)))
}

#[track_caller]
fn assert_no_plan(sessions: &Sessions, disk: &dyn Disk, code: StorageErrorCode) {
    let (measured, plan) = sessions.plan(disk, &after_a_week());
    assert_eq!(measured.directory().error.map(|error| error.code), Some(code));
    assert_eq!((plan.scanned, plan.removals.len()), (0, 0));
}

#[test]
fn two_rules_and_a_budget_take_one_listing_and_eight_stats_at_a_time() {
    let name = |index: usize| archive(&index.to_string(), ["deleted", "reset"][index % 2], 20);
    let sessions = Sessions::with((0..48).map(|index| (name(index), 1)));
    let disk = spy(|_, _| {
        thread::sleep(Duration::from_millis(30));
        Ok(())
    });
    let (measured, plan) =
        sessions.plan(&disk, &RetentionRules::of(Some(0), Some(0), Some(DiskBudget::new(1, None))));
    assert_eq!(disk.stats.load(SeqCst), 48);
    assert_eq!(measured.apply(&disk, &plan, &|| {}).removed.len(), 48);
    assert_eq!((disk.listed.lock().unwrap().len(), disk.most_in_flight.load(SeqCst)), (1, 8));
}

#[test]
fn a_failed_or_partial_listing_gives_no_plan() {
    let sessions = Sessions::with([(old("a"), 1), ("b.jsonl".into(), 1), ("cold/c".into(), 1)]);
    for (call, path) in
        [(Call::List, ""), (Call::List, "cold"), (Call::Stat, "b.jsonl"), (Call::Stat, "cold/c")]
    {
        assert_no_plan(&sessions, &failing(call, path), StorageErrorCode::Listing);
    }
    fs::remove_dir_all(&sessions.place.path).unwrap();
    assert_eq!(sessions.plan(&RealDisk, &after_a_week()).0.directory().error, None);
    symlink("unmounted", &sessions.place.path).unwrap();
    assert_no_plan(&sessions, &RealDisk, StorageErrorCode::Listing);
}

#[test]
fn a_database_that_cannot_be_understood_gives_no_plan() {
    for damage in ["PRAGMA user_version = 24", "ALTER TABLE session_transcript_archives DROP published_at"] {
        let sessions = old_archives(&["a"]);
        sessions.sql(damage);
        assert_no_plan(&sessions, &RealDisk, StorageErrorCode::Store);
    }
    let inside = Sessions::with([(old("a"), 1), ("openclaw-agent.work.sqlite".into(), 4096)]);
    assert_no_plan(&inside, &RealDisk, StorageErrorCode::Store);
    let strangers = Sessions::with([(old("a"), 1), ("notes.sqlite".into(), 4096)]);
    assert_eq!(strangers.prune(&RealDisk, &after_a_week()).removed.len(), 1);
}

#[test]
fn a_failed_removal_is_reported_and_not_counted_and_the_rest_go_on() {
    let sessions = old_archives(&["a", "b", "c"]);
    let outcome = sessions.prune(&failing(Call::Remove, &old("b")), &after_a_week());
    assert_eq!((outcome.removed.len(), sessions.names()), (2, [old("b")].into()));
    let [failure] = &outcome.failures[..] else { panic!("{:?}", outcome.failures) };
    assert_eq!(
        (failure.code, sessions.path(&old("b"))),
        (StorageErrorCode::Removal, failure.path.clone().into())
    );
}

#[test]
fn a_file_may_vanish_at_any_step() {
    let sessions = old_archives(&["listed", "planned", "checked", "z"]);
    let disk = spy(|call, path| match call {
        Call::Stat if path == old("listed").as_str() => fs::remove_file(sessions.place.path.join(path)),
        Call::Remove if path == old("checked").as_str() => fs::remove_file(sessions.place.path.join(path)),
        _ => Ok(()),
    });
    let (measured, plan) = sessions.plan(&disk, &after_a_week());
    fs::remove_file(sessions.path(&old("planned"))).unwrap();
    let outcome = measured.apply(&disk, &plan, &|| {});
    assert_eq!((outcome.removed.len(), outcome.vanished, outcome.failures), (1, 2, vec![]));
}

#[test]
fn unpublished_archives_and_live_transcripts_stay_even_over_budget() {
    let sessions = old_archives(&["published", "unpublished", "live", "rowless"]);
    let rows = format!("('{}', 1), ('{}', NULL)", old("published"), old("unpublished"));
    sessions.sql(&format!("INSERT INTO session_transcript_archives VALUES {rows}"));
    let entry = serde_json::json!({ "sessionId": "live", "updatedAt": 1, "sessionFile": sessions.path(&old("live")) });
    // With a trailing comma, as an edit can leave it.
    fs::write(sessions.path("sessions.json"), format!(r#"{{"agent:main:main":{entry:#},}}"#)).unwrap();

    // A budget that the two others only just reach.
    let size = total_bytes(&sessions.plan(&RealDisk, &after_a_week()).0.directory().usage);
    let (measured, plan) =
        sessions.plan(&RealDisk, &RetentionRules::of(None, None, Some(DiskBudget::new(size - 2, None))));
    assert_eq!(measured.directory().usage[&FileKind::Unpublished].files, 1);
    let removed = measured.apply(&RealDisk, &plan, &|| {}).removed;
    let copies: Vec<_> =
        removed.iter().map(|it| measured.file(it)).map(|it| (it.name, it.in_database)).collect();
    assert_eq!(copies, [(old("published"), true), (old("rowless"), false)]);
    assert_eq!(sessions.names(), [old("unpublished"), old("live"), "sessions.json".into()].into());
}

#[test]
fn what_changed_since_the_listing_stays() {
    let sessions = old_archives(&["link", "folder", "grown", "unpublished", "uncopied", "same"]);
    let rows = format!("('{}', 1), ('{}', 1)", old("unpublished"), old("uncopied"));
    sessions.sql(&format!("INSERT INTO session_transcript_archives VALUES {rows}"));
    let (measured, plan) = sessions.plan(&RealDisk, &after_a_week());

    let [link, folder, grown, late] = ["link", "folder", "grown", "late"].map(|id| sessions.path(&old(id)));
    fs::rename(&link, &late).and_then(|()| symlink(&late, &link)).unwrap();
    fs::remove_file(&folder).and_then(|()| fs::create_dir(&folder)).unwrap();
    fs::write(grown, "more").unwrap();
    sessions.sql("UPDATE session_transcript_archives SET published_at = NULL");
    sessions
        .sql(&format!("DELETE FROM session_transcript_archives WHERE archive_name = '{}'", old("uncopied")));

    let outcome = measured.apply(&RealDisk, &plan, &|| {});
    assert_eq!((outcome.removed.len(), outcome.changed.len(), outcome.failures), (1, 5, vec![]));
    assert_eq!(
        sessions.names(),
        ["link", "folder", "grown", "unpublished", "uncopied", "late"].map(old).into()
    );
}

#[test]
fn a_plan_is_void_once_its_directory_is_swapped_or_its_database_breaks() {
    let sessions = old_archives(&["a"]);
    let (measured, plan) = sessions.plan(&RealDisk, &after_a_week());
    let refusals =
        || Vec::from_iter(measured.apply(&RealDisk, &plan, &|| {}).failures.iter().map(|it| it.code));
    fs::write(&sessions.place.stores[0], [b'x'; 4096]).unwrap();
    assert_eq!(refusals(), [StorageErrorCode::Store]);

    let backup = sessions.root.path().join("backup");
    fs::rename(&sessions.place.path, &backup).and_then(|()| symlink(&backup, &sessions.place.path)).unwrap();
    assert_eq!(refusals(), [StorageErrorCode::Replaced]);
    assert_eq!(sessions.names(), [old("a")].into());
}

#[test]
fn a_directory_swapped_in_mid_removal_does_not_redirect_it() {
    let (sessions, other) = (old_archives(&["a"]), old_archives(&["a"]));
    let disk = spy(|call, _| match call {
        Call::Remove => fs::rename(&sessions.place.path, sessions.root.path().join("moved"))
            .and_then(|()| symlink(&other.place.path, &sessions.place.path)),
        _ => Ok(()),
    });
    assert_eq!(sessions.prune(&disk, &after_a_week()).removed.len(), 1);
    assert_eq!(other.names(), [old("a")].into());
}

#[test]
#[cfg(target_os = "linux")]
fn a_name_that_is_not_utf8_is_an_unknown_file() {
    use std::os::unix::ffi::OsStringExt;
    let sessions =
        Sessions::with([(std::ffi::OsString::from_vec([b"\xff", old("a").as_bytes()].concat()), 1)]);
    let (measured, plan) = sessions.plan(&RealDisk, &after_a_week());
    assert_eq!((plan.removals.len(), measured.directory().usage[&FileKind::Other].files), (0, 1));
}
