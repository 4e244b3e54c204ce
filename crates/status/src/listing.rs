//! Decodes a `sessions.list` result: bare, in its response frame, or just the array of rows.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::field::{text, timestamp};
use crate::{Millis, Observed, Policy, Projection, Row, Session, Warning};

#[derive(Debug, thiserror::Error, PartialEq, Eq)]
pub enum DecodeError {
    #[error("it is empty")]
    Empty,
    #[error("it is cut short: {0}")]
    CutShort(String),
    #[error("it is not JSON: {0}")]
    NotJson(String),
    #[error("it is not a sessions.list result: {0}")]
    NotAListing(String),
    #[error("it holds the gateway's refusal, not a result: {0}")]
    Refusal(String),
}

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
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Envelope<'a> {
    #[serde(borrow)]
    sessions: Option<Vec<&'a RawValue>>,
    #[serde(deserialize_with = "timestamp")]
    ts: Option<Millis>,
    // Some tools write 100 back as 100.0.
    offset: Option<f64>,
    total_count: Option<f64>,
    has_more: Option<bool>,
    /// Set when the input is one of our own projections.
    complete: Option<bool>,
    #[serde(borrow)]
    payload: Option<Box<Envelope<'a>>>,
    #[serde(borrow)]
    error: Option<&'a RawValue>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Named {
    #[serde(deserialize_with = "text")]
    key: Option<String>,
    #[serde(deserialize_with = "text")]
    message: Option<String>,
}

impl DecodeError {
    pub fn code(&self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::CutShort(_) => "cut-short",
            Self::NotJson(_) => "not-json",
            Self::NotAListing(_) => "not-a-listing",
            Self::Refusal(_) => "refusal",
        }
    }
}

impl From<serde_json::Error> for DecodeError {
    fn from(error: serde_json::Error) -> Self {
        match error.classify() {
            serde_json::error::Category::Eof => Self::CutShort(error.to_string()),
            serde_json::error::Category::Data => Self::NotAListing(error.to_string()),
            _ => Self::NotJson(error.to_string()),
        }
    }
}

impl Listing {
    pub fn decode(json: &str) -> Result<Self, DecodeError> {
        let json = json.trim_start_matches('\u{feff}');
        match json.trim_start().chars().next() {
            None => Err(DecodeError::Empty),
            Some('[') => Self::from_array(serde_json::from_str(json)?),
            Some(_) => Self::from_envelope(serde_json::from_str(json)?),
        }
    }

    /// The number of rows that the source sent, readable or not.
    pub fn size(&self) -> usize {
        self.rows.len() + self.unreadable.len()
    }

    /// Judges the listing on its own. `observe` supplies whatever else the caller knows about a row.
    pub fn project(self, observe: impl Fn(&Row) -> Observed, policy: &Policy, now: Millis) -> Projection {
        let mut warnings = self.unreadable.clone();
        let listed = self.size();
        if self.offset > 0 || self.has_more == Some(true) || self.total.is_some_and(|total| total > listed) {
            warnings.push(Warning::MissingRows { listed, total: self.total });
        }
        let is_mute = |row: &Row| row.status.is_none() && row.has_active_run.is_none();
        if !self.rows.is_empty() && self.rows.iter().all(is_mute) {
            warnings.push(Warning::NoStatuses);
        }

        // Pages joined by hand can repeat a row; the newer copy is the truer one.
        let mut rows = BTreeMap::<String, Arc<Row>>::new();
        for row in self.rows {
            let identity = row.identity().into_owned();
            if rows.get(&identity).is_none_or(|kept| kept.time() <= row.time()) {
                rows.insert(identity, Arc::new(row));
            }
        }
        rows.retain(|_, row| !row.is_archived());
        let others = |key: &str| rows.get(key).map(Arc::as_ref);
        let sessions = rows.values().map(|row| Session::judge(row, &observe(row), &others, policy, now));
        Projection::new(now, sessions.collect(), warnings)
    }

    fn from_array(raw_rows: Vec<&RawValue>) -> Result<Self, DecodeError> {
        let listing = Self::default().with_rows(raw_rows);
        let has_key = |warning: &Warning| warning.row_key().is_some();
        if listing.rows.is_empty() && listing.size() > 0 && !listing.unreadable.iter().any(has_key) {
            return Err(DecodeError::NotAListing("no item of the array has a `key`".to_owned()));
        }
        Ok(listing)
    }

    fn from_envelope(envelope: Envelope) -> Result<Self, DecodeError> {
        let Envelope { sessions, ts, offset, total_count, has_more, complete, payload, error } = envelope;
        match (sessions, payload, error) {
            (Some(raw_rows), ..) => {
                let has_more = if complete == Some(false) { Some(true) } else { has_more };
                let (offset, total) =
                    (offset.unwrap_or(0.0) as usize, total_count.map(|total| total as usize));
                Ok(Self { ts, offset, total, has_more, ..Self::default() }.with_rows(raw_rows))
            }
            (None, Some(payload), _) => Self::from_envelope(*payload),
            (None, None, Some(error)) => {
                let message = named(error).message.unwrap_or_else(|| error.get().to_owned());
                Err(DecodeError::Refusal(message))
            }
            (None, None, None) => Err(DecodeError::NotAListing("it has no `sessions` array".to_owned())),
        }
    }

    fn with_rows(mut self, raw_rows: Vec<&RawValue>) -> Self {
        for (position, raw) in raw_rows.into_iter().enumerate() {
            match decode_row(raw) {
                Ok(row) => self.rows.push(row),
                Err(detail) => {
                    let index = self.offset.saturating_add(position);
                    self.unreadable.push(Warning::UnreadableRow { index, key: named(raw).key, detail });
                }
            }
        }
        self
    }
}

fn decode_row(raw: &RawValue) -> Result<Row, String> {
    // Serde would take an array as the fields in order.
    if !raw.get().starts_with('{') {
        return Err("not an object".to_owned());
    }
    let row: Row = serde_json::from_str(raw.get()).map_err(|error| {
        // The position is within the row, so it would mislead.
        let message = error.to_string();
        message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause).to_owned()
    })?;
    if row.key.trim().is_empty() { Err("no `key`".to_owned()) } else { Ok(row) }
}

fn named(raw: &RawValue) -> Named {
    raw.get().starts_with('{').then(|| serde_json::from_str(raw.get()).ok()).flatten().unwrap_or_default()
}
