//! Tells what a file holds: a listing, a store or an export.

mod wrapping;

use serde::de::IgnoredAny;

use self::wrapping::{Content, is_row, unwrap};
use crate::error::DecodeError;
use crate::json;
use crate::json::is_object;
use crate::listing::{Envelope, Listing};
use crate::store::holds_sessions;

#[allow(clippy::large_enum_variant, reason = "there is one for each input")]
pub(crate) enum Document<'a> {
    Listing(Listing),
    Export(&'a str),
    /// Any other object, which can only be a store.
    Store(&'a str),
}

impl<'a> Document<'a> {
    pub fn find(text: &'a str) -> Result<Self, DecodeError> {
        DecodeError::check_size(text.len() as u64)?;
        let text = text.trim_start_matches('\u{feff}');
        DecodeError::check_start(text.as_bytes())?;
        if text.trim_start().is_empty() {
            return Err(DecodeError::Empty);
        }
        match Self::of_json(text) {
            Err(fault @ (DecodeError::NotJson(_) | DecodeError::CutShort(_))) => match unwrap(text, fault)? {
                Content::Json(json) => Self::of_json(json),
                Content::Rows(rows) => Listing::of_rows(rows).map(Self::Listing),
            },
            clean => clean,
        }
    }

    pub fn of_json(json: &'a str) -> Result<Self, DecodeError> {
        if json.trim_start().starts_with('[') {
            return Listing::of_array(json).map(Self::Listing);
        }
        if !is_object(json) {
            json::decode::<IgnoredAny>(json)?;
            return Err(DecodeError::not_sessions("it is neither an object nor an array"));
        }
        let envelope: Envelope = match json::decode(json) {
            // A store's keys can be any text, even that of a listing's fields.
            Err(DecodeError::NotSessions(_)) if holds_sessions(json) => return Ok(Self::Store(json)),
            decoded => decoded?,
        };
        if envelope.format.as_deref() == Some(crate::export::FORMAT) {
            return Ok(Self::Export(json));
        }
        if envelope.key.is_some() && is_row(json) {
            return Listing::of_rows([json]).map(Self::Listing);
        }
        Ok(envelope.into_listing()?.map_or(Self::Store(json), Self::Listing))
    }
}
