//! The export: a report's rows, evidence and policy, from which the rules reach the same verdicts again.
//! `docs/files.md` gives the format. Every released version must keep opening.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::field::{text, timestamp, value};
use crate::{DecodeError, Entry, Link, Millis, Policy, Report, Snapshot, Source, Warning};

const FORMAT: &str = "runvitals-export";
const VERSION: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Export {
    format: String,
    version: u32,
    #[serde(deserialize_with = "timestamp")]
    ts: Option<Millis>,
    #[serde(deserialize_with = "timestamp")]
    made_at: Option<Millis>,
    #[serde(default)]
    demo: bool,
    pub(crate) source: Source,
    policy: Policy,
    pub(crate) warnings: Vec<Warning>,
    pub(crate) entries: Vec<Entry>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Header {
    #[serde(deserialize_with = "text")]
    format: Option<String>,
    #[serde(deserialize_with = "value")]
    version: Option<u32>,
}

impl Export {
    /// `now` dates a file that has no time of its own.
    pub fn of(report: &Report, now: Millis) -> Self {
        let Snapshot { source, link, ts, made_at, mut entries, warnings, .. } =
            Snapshot::of_report(report, now);
        // OpenClaw 2026.9.6 can make it from the first prompt.
        for entry in entries.iter_mut().filter(|entry| entry.row.display_name.is_some()) {
            Arc::make_mut(&mut entry.row).display_name = None;
        }
        let (format, demo) = (FORMAT.to_owned(), link == Link::Demo);
        Self { format, version: VERSION, ts, made_at, demo, source, policy: report.policy, warnings, entries }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("an export has only text keys")
    }

    pub(crate) fn decode_if_export(json: &str) -> Result<Option<Self>, DecodeError> {
        match serde_json::from_str(json)? {
            Header { format: Some(format), version } if format == FORMAT => match version {
                Some(newer) if newer > VERSION => Err(DecodeError::NewerExport(newer)),
                _ => Ok(Some(serde_json::from_str(json)?)),
            },
            _ => Ok(None),
        }
    }
}

impl From<Export> for Snapshot {
    fn from(Export { ts, made_at, demo, source, policy, warnings, entries, .. }: Export) -> Self {
        let link = if demo { Link::Demo } else { Link::Saved };
        Self { source, link, ts, made_at, policy: Some(policy), entries, warnings }
    }
}
