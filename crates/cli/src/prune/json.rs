//! `prune --json`.

use std::path::Path;

use anyhow::Result;
use runvitals_retention::api::{DirectoryPlan, Failure, File};
use serde::Serialize;

use super::{Swept, Totals};
use crate::terminal::spelled_out;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Report<'a> {
    applied: bool,
    scanned: usize,
    removed: Vec<String>,
    bytes: u64,
    in_database: usize,
    vanished: usize,
    changed: Vec<String>,
    failures: &'a [&'a Failure],
    directories: Vec<&'a DirectoryPlan>,
    files: Vec<&'a File>,
}

pub fn report(all: &[Swept], totals: &Totals, failures: &[&Failure], applied: bool) -> Result<String> {
    let path = |file: &File| Path::new(&file.directory).join(&file.name).display().to_string();
    let files: Vec<_> = all.iter().flat_map(|swept| &swept.files).collect();
    let report = Report {
        applied,
        scanned: totals.scanned,
        removed: files.iter().copied().map(path).collect(),
        bytes: totals.applied.removed.bytes,
        in_database: totals.applied.in_database,
        vanished: totals.applied.vanished,
        changed: all.iter().flat_map(|swept| &swept.changed).map(path).collect(),
        failures,
        directories: all.iter().map(|swept| &swept.summary).collect(),
        files,
    };
    Ok(spelled_out(&serde_json::to_string(&report)?))
}
