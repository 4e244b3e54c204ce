//! `prune --json`.

use std::path::Path;

use anyhow::Result;
use runvitals_retention::api::{DirectoryPlan, PlannedFile, StorageError};
use serde::Serialize;

use super::{DirectoryResult, PruneTotals};
use crate::terminal::spelled_out;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PruneReport<'a> {
    applied: bool,
    scanned: usize,
    removed: Vec<String>,
    bytes: u64,
    in_database: usize,
    vanished: usize,
    changed: Vec<String>,
    failures: &'a [&'a StorageError],
    directories: Vec<&'a DirectoryPlan>,
    files: Vec<&'a PlannedFile>,
}

pub fn report(
    all: &[DirectoryResult],
    totals: &PruneTotals,
    failures: &[&StorageError],
    applied: bool,
) -> Result<String> {
    let path = |file: &PlannedFile| Path::new(&file.directory).join(&file.name).display().to_string();
    let files: Vec<_> = all.iter().flat_map(|result| &result.files).collect();
    let report = PruneReport {
        applied,
        scanned: totals.scanned,
        removed: files.iter().copied().map(path).collect(),
        bytes: totals.applied.removed.bytes,
        in_database: totals.applied.in_database,
        vanished: totals.applied.vanished,
        changed: all.iter().flat_map(|result| &result.changed).map(path).collect(),
        failures,
        directories: all.iter().map(|result| &result.summary).collect(),
        files,
    };
    Ok(spelled_out(&serde_json::to_string(&report)?))
}
