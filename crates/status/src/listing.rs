//! Decodes a `sessions.list` result: bare, in its response frame, or just the array of rows.

mod outline;

use serde::Deserialize;

use self::outline::{Items, Object, Outline, Unreadable};
use crate::field::{timestamp, value};
use crate::lenient::object::decode_fields;
use crate::lenient::raw::Raw;
use crate::lenient::text_of;
use crate::lenient::walk::{Walk, field};
use crate::snapshot::{Covered, Projected};
use crate::{DecodeError, Millis, Row, Warning};

pub(crate) const NOT_AN_OBJECT: &str = "not an object";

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
    pub(crate) projected: Projected,
}

/// What stands beside the rows.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Envelope<'a> {
    #[serde(deserialize_with = "timestamp")]
    ts: Option<Millis>,
    // Some tools write 100 back as 100.0.
    offset: Option<f64>,
    total_count: Option<f64>,
    has_more: Option<bool>,
    /// Set when the input is one of our own projections.
    complete: Option<bool>,
    #[serde(deserialize_with = "value")]
    warnings: Option<Vec<Warning>>,
    #[serde(deserialize_with = "value")]
    sources: Option<Vec<Covered>>,
    #[serde(borrow)]
    error: Option<Raw<'a>>,
}

impl Listing {
    pub fn decode(json: &str) -> Result<Self, DecodeError> {
        Self::decode_if_listing(json)?.ok_or_else(|| not_sessions("it has no `sessions` array"))
    }

    /// `None` for an object that is something else.
    pub(crate) fn decode_if_listing(json: &str) -> Result<Option<Self>, DecodeError> {
        if json.trim_start().is_empty() {
            return Err(DecodeError::Empty);
        }
        match Walk::through(json, Outline::read)? {
            Outline::Array(items) => Self::from_array(items).map(Some),
            Outline::Object(object) => Self::from_object(object),
            Outline::Other => Err(not_sessions("it is neither an object nor an array")),
        }
    }

    /// The number of rows that the source sent, readable or not.
    pub fn size(&self) -> usize {
        self.rows.len() + self.unreadable.len()
    }

    fn from_array(items: Items) -> Result<Self, DecodeError> {
        let listing = Self::default().with_rows(items);
        let has_key = |warning: &Warning| warning.row_key().is_some();
        if listing.rows.is_empty() && listing.size() > 0 && !listing.unreadable.iter().any(has_key) {
            return Err(not_sessions("no item of the array has a `key`"));
        }
        Ok(listing)
    }

    fn from_object(
        Object { mut sessions, mut payloads, others }: Object,
    ) -> Result<Option<Self>, DecodeError> {
        let Envelope { ts, offset, total_count, has_more, complete, warnings, sources, error } =
            decode_fields(&others)?;
        let is_misshapen = |name| field(&others, name).is_some_and(|value| value.text() != "null");
        if sessions.len() > 1 || is_misshapen("sessions") {
            return Err(not_sessions("`sessions` is not one array"));
        }
        if payloads.len() > 1 || is_misshapen("payload") {
            return Err(not_sessions("`payload` is not one object"));
        }
        match (sessions.pop(), payloads.pop(), error) {
            (Some(items), ..) => {
                let warnings = warnings.filter(|_| complete.is_some());
                let is_explained = warnings.iter().flatten().any(Warning::rows_may_be_missing);
                let has_more = if complete == Some(false) && !is_explained { Some(true) } else { has_more };
                let projected =
                    Projected { warnings, sources: sources.unwrap_or_default(), verdicts: vec![] };
                let (offset, total) =
                    (offset.unwrap_or(0.0) as usize, total_count.map(|total| total as usize));
                Ok(Some(Self { ts, offset, total, has_more, projected, ..Self::default() }.with_rows(items)))
            }
            (None, Some(payload), _) => Self::from_object(payload),
            (None, None, Some(error)) => {
                let message = error.field("message").and_then(text_of);
                Err(DecodeError::Refusal(message.unwrap_or_else(|| error.text().to_owned())))
            }
            (None, None, None) => Ok(None),
        }
    }

    fn with_rows(mut self, Items { rows, verdicts, unreadable }: Items) -> Self {
        self.projected.verdicts = verdicts;
        for Unreadable { position, key, detail } in unreadable {
            let index = self.offset.saturating_add(position);
            self.unreadable.push(Warning::UnreadableRow { index, key, detail });
        }
        Self { rows, ..self }
    }
}

fn not_sessions(reason: &str) -> DecodeError {
    DecodeError::NotSessions(reason.to_owned())
}
