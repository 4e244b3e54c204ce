//! Decodes a `sessions.list` result: bare, in its response frame, or just the array of rows.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::field::{text, timestamp};
use crate::{DecodeError, Millis, Row, Warning};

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

impl Listing {
    pub fn decode(json: &str) -> Result<Self, DecodeError> {
        Self::decode_if_listing(json)?
            .ok_or_else(|| DecodeError::NotSessions("it has no `sessions` array".to_owned()))
    }

    /// `None` for an object that is something else.
    pub(crate) fn decode_if_listing(json: &str) -> Result<Option<Self>, DecodeError> {
        match json.trim_start().chars().next() {
            None => Err(DecodeError::Empty),
            Some('[') => Self::from_array(serde_json::from_str(json)?).map(Some),
            Some(_) => Self::from_envelope(serde_json::from_str(json)?),
        }
    }

    /// The number of rows that the source sent, readable or not.
    pub fn size(&self) -> usize {
        self.rows.len() + self.unreadable.len()
    }

    fn from_array(raw_rows: Vec<&RawValue>) -> Result<Self, DecodeError> {
        let listing = Self::default().with_rows(raw_rows);
        let has_key = |warning: &Warning| warning.row_key().is_some();
        if listing.rows.is_empty() && listing.size() > 0 && !listing.unreadable.iter().any(has_key) {
            return Err(DecodeError::NotSessions("no item of the array has a `key`".to_owned()));
        }
        Ok(listing)
    }

    fn from_envelope(envelope: Envelope) -> Result<Option<Self>, DecodeError> {
        let Envelope { sessions, ts, offset, total_count, has_more, complete, payload, error } = envelope;
        match (sessions, payload, error) {
            (Some(raw_rows), ..) => {
                let has_more = if complete == Some(false) { Some(true) } else { has_more };
                let (offset, total) =
                    (offset.unwrap_or(0.0) as usize, total_count.map(|total| total as usize));
                Ok(Some(Self { ts, offset, total, has_more, ..Self::default() }.with_rows(raw_rows)))
            }
            (None, Some(payload), _) => Self::from_envelope(*payload),
            (None, None, Some(error)) => {
                let message = named(error).message.unwrap_or_else(|| error.get().to_owned());
                Err(DecodeError::Refusal(message))
            }
            (None, None, None) => Ok(None),
        }
    }

    fn with_rows(mut self, raw_rows: Vec<&RawValue>) -> Self {
        for (position, raw) in raw_rows.into_iter().enumerate() {
            match decode_row(raw.get()).and_then(with_key) {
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

pub(crate) fn decode_row(json: &str) -> Result<Row, String> {
    // Serde would take an array as the fields in order.
    if !json.trim_start().starts_with('{') {
        return Err("not an object".to_owned());
    }
    serde_json::from_str(json).map_err(|error| {
        // The position is within the row, so it would mislead.
        let message = error.to_string();
        message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause).to_owned()
    })
}

fn with_key(row: Row) -> Result<Row, String> {
    if row.key.trim().is_empty() { Err("no `key`".to_owned()) } else { Ok(row) }
}

fn named(raw: &RawValue) -> Named {
    raw.get().starts_with('{').then(|| serde_json::from_str(raw.get()).ok()).flatten().unwrap_or_default()
}
