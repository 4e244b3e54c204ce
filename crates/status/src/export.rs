//! The export: a report's rows, evidence and policy, from which the rules reach the same verdicts again.
//! `docs/files.md` gives the format. Every released version must keep opening.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::field::{timestamp, value};
use crate::json;
use crate::{BlindSpot, DecodeError, Entry, Link, Millis, Policy, Report, Snapshot, Source, Warning};

/// Adds NanoClaw and named sources. An export that needs neither is written as version 1.
const VERSION: u32 = 2;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Export {
    pub(crate) format: String,
    pub(crate) version: u32,
    #[serde(deserialize_with = "timestamp")]
    pub(crate) ts: Option<Millis>,
    #[serde(deserialize_with = "timestamp")]
    pub(crate) made_at: Option<Millis>,
    #[serde(default)]
    pub(crate) demo: bool,
    pub(crate) source: Source,
    pub(crate) policy: Policy,
    pub(crate) warnings: Vec<Warning>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) sources: Vec<NamedSource>,
    #[serde(deserialize_with = "json::items")]
    pub(crate) entries: Vec<Entry>,
}

/// For its own entries, these fields stand in place of the export's.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct NamedSource {
    pub name: String,
    #[serde(deserialize_with = "timestamp")]
    pub ts: Option<Millis>,
    #[serde(deserialize_with = "timestamp")]
    pub made_at: Option<Millis>,
    pub source: Source,
    pub policy: Option<Policy>,
    pub warnings: Vec<Warning>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Header {
    #[serde(deserialize_with = "value")]
    version: Option<u32>,
}

impl Export {
    pub(crate) const FORMAT: &str = "runvitals-export";

    /// `now` dates a file that has no time of its own.
    pub fn of(report: &Report, now: Millis) -> Self {
        let Snapshot { source, link, ts, made_at, mut entries, warnings, parts, .. } =
            Snapshot::of_report(report, now);
        // OpenClaw 2026.9.6 can make it from the first prompt.
        for entry in entries.iter_mut().filter(|entry| entry.row.display_name.is_some()) {
            Arc::make_mut(&mut entry.row).display_name = None;
        }
        let (format, demo) = (Self::FORMAT.to_owned(), link == Link::Demo);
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

    /// For a report that was judged at a time which the operator chose, so that it does not reopen as fact.
    pub fn with_time_moved(mut self) -> Self {
        for warnings in self.sources.iter_mut().map(|named| &mut named.warnings).chain([&mut self.warnings]) {
            if !warnings.contains(&Warning::TimeMoved) {
                warnings.push(Warning::TimeMoved);
            }
        }
        self
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("an export has only text keys")
    }

    pub(crate) fn decode(json: &str) -> Result<Self, DecodeError> {
        match json::decode(json)? {
            Header { version: Some(newer) } if newer > VERSION => Err(DecodeError::NewerExport(newer)),
            _ => json::decode::<Self>(json)?.with_sources_checked(),
        }
    }

    /// An entry judged by another source's clock could turn Stale.
    fn with_sources_checked(self) -> Result<Self, DecodeError> {
        let is_placed = |entry: &Entry| match &entry.source {
            Some(name) => self.sources.iter().any(|source| source.name == *name),
            None => self.sources.is_empty(),
        };
        let fault = || DecodeError::not_sessions("an entry's `source` is not one of its `sources`");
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
