//! The export: a report's rows, evidence and policy, from which the rules reach the same verdicts again.
//! `docs/files.md` gives the format. Every released version must keep opening.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::field::{text, timestamp, value};
use crate::lenient::object::decode_fields;
use crate::lenient::walk::Walk;
use crate::row::record::record;
use crate::{BlindSpot, DecodeError, Entry, Link, Millis, Policy, Report, Snapshot, Source, Warning};

const FORMAT: &str = "runvitals-export";
/// Adds NanoClaw and named sources. An export that needs neither is written as version 1.
const VERSION: u32 = 2;

#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Export {
    format: String,
    version: u32,
    ts: Option<Millis>,
    made_at: Option<Millis>,
    demo: bool,
    pub(crate) source: Source,
    policy: Policy,
    pub(crate) warnings: Vec<Warning>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) sources: Vec<NamedSource>,
    pub(crate) entries: Vec<Entry>,
}

record! { Export from Self::default(), needs first 8 {
    "format" => format, "version" => version, "ts" => ts: timestamp, "madeAt" => made_at: timestamp,
    "source" => source, "policy" => policy, "warnings" => warnings, "entries" => entries, "demo" => demo,
    "sources" => sources,
} }

/// For its own entries, these fields stand in place of the export's.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct NamedSource {
    pub name: String,
    ts: Option<Millis>,
    made_at: Option<Millis>,
    pub source: Source,
    policy: Option<Policy>,
    pub warnings: Vec<Warning>,
}

record! { NamedSource from Self::default(), needs first 5 {
    "name" => name, "ts" => ts: timestamp, "madeAt" => made_at: timestamp, "source" => source,
    "warnings" => warnings, "policy" => policy,
} }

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
        let Snapshot { source, link, ts, made_at, mut entries, warnings, parts, .. } =
            Snapshot::of_report(report, now);
        // OpenClaw 2026.9.6 can make it from the first prompt.
        for entry in entries.iter_mut().filter(|entry| entry.row.display_name.is_some()) {
            Arc::make_mut(&mut entry.row).display_name = None;
        }
        let (format, demo) = (FORMAT.to_owned(), link == Link::Demo);
        let named = |(name, Snapshot { ts, made_at, source, policy, warnings, .. })| NamedSource {
            name,
            ts,
            made_at,
            source,
            policy,
            warnings,
        };
        let sources: Vec<_> = parts.into_iter().map(named).collect();
        let has_nanoclaw = entries.iter().any(|entry| entry.observed.nanoclaw.is_some())
            || source.blind_spots.contains(&BlindSpot::Host)
            || warnings.contains(&Warning::HostStopped);
        let version = if has_nanoclaw || !sources.is_empty() { VERSION } else { 1 };
        Self { format, version, ts, made_at, demo, source, policy: report.policy, warnings, sources, entries }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("an export has only text keys")
    }

    pub(crate) fn decode_if_export(json: &str) -> Result<Option<Self>, DecodeError> {
        let fields = Walk::through(json, Walk::fields)?;
        match decode_fields(&fields)? {
            Header { format: Some(format), version } if format == FORMAT => match version {
                Some(newer) if newer > VERSION => Err(DecodeError::NewerExport(newer)),
                _ => decode_fields::<Self>(&fields)?.with_sources_checked().map(Some),
            },
            _ => Ok(None),
        }
    }

    /// An entry judged by another source's clock could turn Stale.
    fn with_sources_checked(self) -> Result<Self, DecodeError> {
        let is_placed = |entry: &Entry| match &entry.source {
            Some(name) => self.sources.iter().any(|source| source.name == *name),
            None => self.sources.is_empty(),
        };
        let fault = || DecodeError::NotSessions("an entry's `source` is not one of its `sources`".to_owned());
        if self.entries.iter().all(is_placed) { Ok(self) } else { Err(fault()) }
    }
}

impl From<Export> for Snapshot {
    fn from(Export { ts, made_at, demo, source, policy, warnings, sources, entries, .. }: Export) -> Self {
        let link = if demo { Link::Demo } else { Link::Saved };
        let part = |NamedSource { name, ts, made_at, source, policy, warnings }| {
            (
                name,
                Self {
                    source,
                    link: link.clone(),
                    ts,
                    made_at,
                    policy,
                    entries: vec![],
                    warnings,
                    parts: vec![],
                },
            )
        };
        let parts = sources.into_iter().map(part).collect();
        Self { source, link, ts, made_at, policy: Some(policy), entries, warnings, parts }
    }
}
