//! Against what OpenClaw 2026.9.6 itself does.
#![cfg(unix)]

mod common;

use std::collections::BTreeSet;
use std::fs;
use std::os::unix::fs::symlink;
use std::time::{Duration, UNIX_EPOCH};

use common::{Sessions, spy};
use runvitals_retention::api::FileKind;
use runvitals_retention::prune::directory::MeasuredDir;
use runvitals_retention::prune::name::ArchiveName;
use runvitals_retention::prune::rules::{AgeRule, RetentionRules};
use serde::Deserialize;
use serde_json::Value;

/// OpenClaw rolls these over.
const IMPOSSIBLE: [&str; 4] = ["2025-02-29T", "2025-02-31T", "2025-04-31T", "T24-00-00Z"];

#[derive(Deserialize)]
struct Cases {
    now_ms: i64,
    files: Vec<CaseFile>,
    runs: Vec<CaseRun>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct CaseFile {
    name: String,
    kind: String,
    mtime_ms: Option<u64>,
    reason: Option<FileKind>,
    archived_ms: Option<i64>,
    removed_by: Vec<String>,
}

#[derive(Deserialize)]
struct CaseRun {
    name: String,
    rules: Vec<CaseRule>,
    listings: usize,
    scanned: usize,
}

#[derive(Deserialize)]
struct CaseRule {
    reason: FileKind,
    older_than_ms: Value,
}

fn cases() -> Cases {
    serde_json::from_str(include_str!("../../../tests/fixtures/retention.json")).expect("valid cases")
}

impl CaseFile {
    fn is_impossible(&self) -> bool {
        IMPOSSIBLE.iter().any(|time| self.name.contains(time))
    }

    fn create(&self, sessions: &Sessions) -> std::io::Result<()> {
        let (path, target) = (sessions.path(&self.name), sessions.root.path().join("target"));
        match self.kind.as_str() {
            "" | "empty_file" => fs::write(&path, if self.kind.is_empty() { "x" } else { "" }),
            "directory" => fs::create_dir(&path),
            "symlink_to_file" => fs::write(&target, "x").and_then(|()| symlink(&target, &path)),
            "symlink_to_directory" => symlink(sessions.root.path(), &path),
            "dangling_symlink" => symlink("nowhere", &path),
            other => panic!("no such kind: {other}"),
        }?;
        let backdate = |ms| fs::File::open(&path)?.set_modified(UNIX_EPOCH + Duration::from_millis(ms));
        self.mtime_ms.map_or(Ok(()), backdate)
    }
}

#[test]
fn names_read_the_same_but_for_impossible_dates() {
    for file in cases().files {
        let archived_at = file.archived_ms.filter(|_| !file.is_impossible());
        let expected = file.reason.map(|reason| ArchiveName { reason, archived_at });
        assert_eq!(ArchiveName::parse(&file.name), expected, "{:?}", file.name);
    }
}

#[test]
fn each_run_removes_the_same_but_for_links_and_impossible_dates() {
    let Cases { now_ms, files, runs } = cases();
    for run in runs {
        let sessions = Sessions::with::<&str>([]);
        files.iter().for_each(|file| file.create(&sessions).unwrap());
        let number = |value: &Value| value.as_f64().or_else(|| value.as_str()?.parse().ok()).unwrap();
        let rules =
            run.rules.iter().map(|it| AgeRule { reason: it.reason, older_than: number(&it.older_than_ms) });
        let disk = spy(|_, _| Ok(()));

        let measured = MeasuredDir::take(&disk, &sessions.place, &|| {});
        let plan = measured.plan(&RetentionRules::new(rules, None), now_ms);
        assert_eq!(sessions.names().len(), files.len(), "planning removed something");
        let (scanned, removed) = (plan.scanned, measured.apply(&disk, &plan, &|| {}).removed.len());

        let stays = |it: &&CaseFile| {
            !it.removed_by.contains(&run.name) || it.is_impossible() || it.kind.contains("link")
        };
        let kept: BTreeSet<_> = files.iter().filter(stays).map(|file| file.name.clone()).collect();
        assert_eq!(sessions.names(), kept, "{}", run.name);
        let listings = disk.listed.lock().unwrap().len();
        assert_eq!(
            (listings, scanned, removed),
            // With no rule OpenClaw does not list. We do, to show the usage.
            (run.listings.max(1), run.scanned, files.len() - kept.len()),
            "{}",
            run.name
        );
    }
}
