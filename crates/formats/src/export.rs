//! The export: a report's rows, evidence and policy, from which the rules reach the same verdicts again.
//! `docs/files.md` gives the format. Every released version must keep opening.

use std::sync::Arc;

use runvitals_status::field::{timestamp, value};
use runvitals_status::judge::Observed;
use runvitals_status::openclaw::{ProviderLog, Services};
use runvitals_status::report::{Entry, Snapshot, SourceReport, SourceSnapshot};
use runvitals_status::session::{Policy, Row};
use runvitals_status::source::{BlindSpot, Link, Origin, OriginKind, Warning};
use runvitals_status::time::Millis;
use serde::{Deserialize, Serialize};

use crate::error::DecodeError;
use crate::json;

pub(crate) const FORMAT: &str = "runvitals-export";
/// Version 2 is the same without what findings need beside sessions, and version 1 also without NanoClaw and named sources.
const VERSION: u32 = 3;

/// With named sources, the fields that those have too only sum them up.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct ExportFile {
    format: String,
    version: u32,
    #[serde(deserialize_with = "timestamp")]
    ts: Option<Millis>,
    #[serde(deserialize_with = "timestamp")]
    made_at: Option<Millis>,
    #[serde(default)]
    demo: bool,
    source: StoredOrigin,
    policy: Policy,
    warnings: Vec<Warning>,
    #[serde(default, skip_serializing_if = "is_empty")]
    services: Arc<Services>,
    #[serde(default, skip_serializing_if = "ProviderLog::is_empty")]
    providers: ProviderLog,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    sources: Vec<StoredSource>,
    #[serde(deserialize_with = "json::items")]
    entries: Vec<StoredEntry>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct StoredSource {
    name: String,
    #[serde(deserialize_with = "timestamp")]
    ts: Option<Millis>,
    #[serde(deserialize_with = "timestamp")]
    made_at: Option<Millis>,
    source: StoredOrigin,
    policy: Option<Policy>,
    warnings: Vec<Warning>,
    #[serde(default, skip_serializing_if = "is_empty")]
    services: Arc<Services>,
    #[serde(default, skip_serializing_if = "ProviderLog::is_empty")]
    providers: ProviderLog,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct StoredOrigin {
    name: String,
    /// Only a gateway has one.
    version: Option<String>,
    blind_spots: Vec<BlindSpot>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct StoredEntry {
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<String>,
    #[serde(serialize_with = "Row::serialize_with_status")]
    row: Arc<Row>,
    #[serde(default, skip_serializing_if = "Observed::is_nothing")]
    observed: Observed,
    #[serde(default, deserialize_with = "timestamp", skip_serializing_if = "Option::is_none")]
    as_of: Option<Millis>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    muted: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Header {
    #[serde(deserialize_with = "value")]
    version: Option<u32>,
}

pub fn encode(snapshot: &Snapshot) -> String {
    let (sources, first) = (snapshot.sources(), snapshot.first_source());
    let together = || Origin::together(snapshot.title.clone(), sources.iter().map(|source| &source.origin));
    let whole = if snapshot.has_named_sources() {
        SourceReport::new(together(), Link::Saved, ())
    } else {
        first.with(())
    };
    let file = ExportFile {
        format: FORMAT.to_owned(),
        version: VERSION,
        ts: sources.iter().filter_map(SourceSnapshot::own_time).max(),
        made_at: sources.iter().filter_map(|source| source.read_at).min(),
        demo: sources.iter().any(|source| source.link == Link::Demo),
        source: whole.origin.into(),
        policy: first.policy,
        warnings: whole.warnings,
        services: whole.services,
        providers: whole.providers,
        sources: sources.iter().filter_map(StoredSource::of).collect(),
        entries: sources
            .iter()
            .flat_map(|it| it.sessions.iter().map(|entry| StoredEntry::of(entry, it)))
            .collect(),
    };
    serde_json::to_string(&file).expect("an export has only text keys")
}

/// For a snapshot that was judged at a time which the operator chose, so that it does not reopen as fact.
pub fn with_time_moved(mut snapshot: Snapshot) -> Snapshot {
    for source in snapshot.sources_mut().iter_mut().filter(|it| !it.warnings.contains(&Warning::TimeMoved)) {
        source.warnings.push(Warning::TimeMoved);
    }
    snapshot
}

pub(crate) fn decode(json: &str) -> Result<Snapshot, DecodeError> {
    if let Header { version: Some(newer) } = json::decode(json)?
        && newer > VERSION
    {
        return Err(DecodeError::NewerExport(newer));
    }
    let ExportFile {
        ts, made_at, demo, source, policy, warnings, services, providers, sources, entries, ..
    } = json::decode(json)?;
    let link = if demo { Link::Demo } else { Link::Saved };
    let whole = StoredSource {
        name: source.name.clone(),
        ts,
        made_at,
        source,
        policy: Some(policy),
        warnings,
        services,
        providers,
    };
    let title = whole.name.clone();
    let named = Snapshot::of_named(sources.into_iter().map(|it| it.into_snapshot(link.clone())));
    let mut snapshot = named.unwrap_or_else(|| whole.into_snapshot(link).into());
    snapshot.title = title;
    for StoredEntry { source, row, observed, as_of, muted } in entries {
        // An entry judged by another source's clock could turn Stale.
        let own = snapshot.sources_mut().iter_mut().find(|it| it.name() == source.as_deref());
        let own =
            own.ok_or_else(|| DecodeError::not_sessions("an entry's `source` is not one of its `sources`"))?;
        own.sessions.push(Entry { row, observed, as_of, muted });
    }
    Ok(snapshot)
}

fn is_empty(services: &Arc<Services>) -> bool {
    **services == Services::default()
}

impl StoredSource {
    fn of(source: &SourceSnapshot) -> Option<Self> {
        Some(Self {
            name: source.name()?.to_owned(),
            ts: source.own_time(),
            made_at: source.read_at,
            source: source.origin.clone().into(),
            policy: Some(source.policy),
            warnings: source.warnings.clone(),
            services: Arc::clone(&source.services),
            providers: source.providers.clone(),
        })
    }

    fn into_snapshot(self, link: Link) -> SourceSnapshot {
        SourceReport {
            id: self.name,
            ts: self.ts.unwrap_or(0),
            read_at: self.made_at,
            policy: self.policy.unwrap_or_default(),
            warnings: self.warnings,
            services: self.services,
            providers: self.providers,
            ..SourceReport::new(self.source.into(), link, vec![])
        }
    }
}

impl StoredEntry {
    fn of(entry: &Entry, source: &SourceSnapshot) -> Self {
        let Entry { mut row, observed, as_of, muted } = entry.clone();
        // OpenClaw 2026.9.6 can make it from the first prompt.
        if row.display_name.is_some() {
            Arc::make_mut(&mut row).display_name = None;
        }
        Self { source: source.name().map(str::to_owned), row, observed, as_of, muted }
    }
}

impl From<Origin> for StoredOrigin {
    fn from(Origin { name, version, blind_spots, .. }: Origin) -> Self {
        Self { name, version, blind_spots }
    }
}

impl From<StoredOrigin> for Origin {
    fn from(StoredOrigin { name, version, blind_spots }: StoredOrigin) -> Self {
        let kind = if version.is_some() { OriginKind::Gateway } else { OriginKind::Files };
        Self { kind, name, version, blind_spots }
    }
}
