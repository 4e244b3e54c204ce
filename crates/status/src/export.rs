//! The export: a report's rows, evidence and policy, from which the rules reach the same verdicts again.
//! `docs/files.md` gives the format. Every released version must keep opening.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::field::{text, timestamp, value};
use crate::{DecodeError, Entry, Link, Millis, Policy, Report, Session, Snapshot, Source, Warning};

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
        let ts = report.projection.ts;
        let made_at = match report.link {
            Link::Saved | Link::OnDisk => report.read_at.unwrap_or(now).min(ts),
            _ => ts,
        };
        let entry = |session: &Session| {
            let mut entry = Entry::of(session);
            // OpenClaw 2026.9.6 can make it from the first prompt.
            if entry.row.display_name.is_some() {
                Arc::make_mut(&mut entry.row).display_name = None;
            }
            // A verdict that was due to be read again stands as it was just before.
            entry.as_of = session.verdict.recheck_at.filter(|&due| due <= ts).map(|due| due - 1);
            entry
        };
        Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            ts: Some(ts),
            made_at: Some(made_at),
            demo: report.link == Link::Demo,
            source: report.source.clone(),
            policy: report.policy,
            warnings: report.projection.warnings.clone(),
            entries: report.projection.sessions.iter().map(entry).collect(),
        }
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
