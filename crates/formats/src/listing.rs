//! Decodes a `sessions.list` result: bare, in its response frame, or just the array of rows.

mod projected;

use runvitals_status::field::{excerpt, length, text, timestamp, value, value_of};
use runvitals_status::finding::Checks;
use runvitals_status::report::{Snapshot, SourceSnapshot};
use runvitals_status::session::{Row, Verdict, bounded};
use runvitals_status::source::Warning;
use runvitals_status::time::Millis;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;
use serde_with::{As, DisplayFromStr, PickFirst, Same};

use self::projected::Projected;
use crate::error::DecodeError;
use crate::json;
use crate::json::{Items, decode_object};
use crate::projection::Coverage;

/// One page of sessions.
#[derive(Clone, Debug, Default)]
pub struct Listing {
    /// The source's clock when it made the listing.
    pub ts: Option<Millis>,
    pub rows: Vec<Row>,
    /// A [`Warning::UnreadableRow`] for each row that is not in `rows`.
    pub unreadable: Vec<Warning>,
    pub offset: usize,
    pub total: Option<usize>,
    pub has_more: Option<bool>,
    /// Set if it was asked for only the sessions of the last so many minutes.
    pub active_minutes: Option<u64>,
    projected: Projected,
}

/// The rows, still undecoded so that a bad one costs no other, and what stands beside them.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Envelope<'a> {
    #[serde(borrow)]
    sessions: Option<Items<&'a RawValue>>,
    payload: Option<Box<Envelope<'a>>>,
    error: Option<&'a RawValue>,
    #[serde(deserialize_with = "timestamp")]
    ts: Option<Millis>,
    // Some tools write 100 back as 100.0, or as text.
    #[serde(deserialize_with = "As::<Option<PickFirst<(Same, DisplayFromStr)>>>::deserialize")]
    offset: Option<f64>,
    #[serde(deserialize_with = "As::<Option<PickFirst<(Same, DisplayFromStr)>>>::deserialize")]
    total_count: Option<f64>,
    has_more: Option<bool>,
    #[serde(deserialize_with = "length")]
    active_minutes: Option<i64>,
    /// Set when the input is one of our own projections.
    complete: Option<bool>,
    #[serde(deserialize_with = "value")]
    warnings: Option<Vec<Warning>>,
    #[serde(deserialize_with = "value")]
    sources: Option<Vec<Coverage>>,
    #[serde(deserialize_with = "value")]
    checks: Option<Checks>,
    findings: Option<&'a RawValue>,
    #[serde(deserialize_with = "value")]
    muted: Option<usize>,
    /// Set when the input is an export.
    #[serde(deserialize_with = "text")]
    pub format: Option<String>,
    /// Set when the input is a single row.
    pub key: Option<IgnoredAny>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Refusal {
    #[serde(deserialize_with = "bounded::text")]
    message: Option<String>,
}

/// All that we say of a row that cannot be read.
#[derive(Deserialize)]
struct Keyed {
    #[serde(deserialize_with = "bounded::text")]
    key: Option<String>,
}

/// What shows that a row is from one of our own projections.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Judged {
    #[serde(deserialize_with = "bounded::text")]
    source: Option<String>,
    #[serde(deserialize_with = "bounded::value")]
    evidence: Option<JudgedEvidence>,
}

#[derive(Deserialize)]
struct JudgedEvidence {
    #[serde(rename = "liveRun")]
    _live_run: IgnoredAny,
}

impl Listing {
    /// The number of rows that the source sent, readable or not.
    pub fn size(&self) -> usize {
        self.rows.len() + self.unreadable.len()
    }

    pub(crate) fn into_snapshot(self) -> Snapshot {
        let listed = self.size();
        let Self { ts, rows, unreadable: mut warnings, offset, total, has_more, active_minutes, projected } =
            self;
        if offset > 0 || has_more == Some(true) || total.is_some_and(|total| total > listed) {
            warnings.push(Warning::MissingRows { listed, total });
        }
        warnings.extend(active_minutes.map(|minutes| Warning::OnlyRecent { minutes }));
        if projected.is_ours() {
            return projected.into_snapshot(ts, rows, warnings);
        }
        warnings.extend(Warning::if_no_statuses(&rows));
        SourceSnapshot::of_rows(rows, warnings).made_at(ts).into()
    }

    pub(crate) fn of_array(json: &str) -> Result<Self, DecodeError> {
        let Items::<&RawValue>(rows) = json::decode(json)?;
        Self::of_rows(rows.into_iter().map(RawValue::get))
    }

    /// From the JSON of each row.
    pub(crate) fn of_rows<'a>(rows: impl IntoIterator<Item = &'a str>) -> Result<Self, DecodeError> {
        let listing = Self::default().with_rows(rows);
        let has_key = |warning: &Warning| warning.row_key().is_some();
        if listing.rows.is_empty() && listing.size() > 0 && !listing.unreadable.iter().any(has_key) {
            return Err(DecodeError::not_sessions("no item of the array has a `key`"));
        }
        Ok(listing)
    }

    fn with_rows<'a>(mut self, rows: impl IntoIterator<Item = &'a str>) -> Self {
        let rows = rows.into_iter();
        self.rows.reserve(rows.size_hint().0);
        for (position, json) in rows.enumerate() {
            match row_and_verdict(json) {
                Ok((row, verdict)) => {
                    self.rows.push(row);
                    self.projected.verdicts.push(verdict);
                }
                Err(detail) => self.unreadable.push(Warning::UnreadableRow {
                    index: self.offset.saturating_add(position),
                    key: decode_object(json).ok().and_then(|Keyed { key }| key),
                    detail,
                }),
            }
        }
        self
    }
}

impl Envelope<'_> {
    /// `None` for an object that is something else.
    pub fn into_listing(self) -> Result<Option<Listing>, DecodeError> {
        let Some(Items(rows)) = self.sessions else {
            return match (self.payload, self.error) {
                (Some(payload), _) => payload.into_listing(),
                (None, Some(error)) => {
                    let message = value_of(error).and_then(|Refusal { message }| message);
                    Err(DecodeError::Refusal(message.unwrap_or_else(|| excerpt(error.get()))))
                }
                (None, None) => Ok(None),
            };
        };
        let warnings = self.warnings.filter(|_| self.complete.is_some());
        let is_explained = warnings.iter().flatten().any(Warning::rows_may_be_missing);
        // One that cannot be read must not be lost in silence.
        let findings =
            self.findings.filter(|_| warnings.is_some()).map(|it| json::decode(it.get())).transpose()?;
        let listing = Listing {
            ts: self.ts,
            offset: self.offset.unwrap_or(0.0) as usize,
            total: self.total_count.map(|total| total as usize),
            has_more: if self.complete == Some(false) && !is_explained { Some(true) } else { self.has_more },
            active_minutes: self.active_minutes.map(i64::unsigned_abs),
            projected: Projected {
                warnings,
                sources: self.sources.unwrap_or_default(),
                checks: self.checks.unwrap_or_default(),
                findings: findings.unwrap_or_default(),
                muted: self.muted.unwrap_or(0),
                verdicts: vec![],
            },
            ..Listing::default()
        };
        Ok(Some(listing.with_rows(rows.into_iter().map(RawValue::get))))
    }
}

/// A row of our own projection has a verdict. One that cannot be read is not skipped: it may be all that shows a live run.
fn row_and_verdict(json: &str) -> Result<(Row, Option<Box<Verdict>>), String> {
    let row: Row = decode_object(json)?;
    if row.key.trim().is_empty() {
        return Err("no `key`".to_owned());
    }
    // The search spares upstream's rows another parse.
    let judged = if json.contains("\"liveRun\"") { decode_object(json)? } else { Judged::default() };
    match judged.evidence {
        Some(_) => Ok((Row { source: judged.source, ..row }, Some(decode_object(json)?))),
        None => Ok((row, None)),
    }
}
