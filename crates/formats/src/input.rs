//! Reads text of any kind that holds sessions.

use runvitals_status::openclaw::RunEvidence;
use runvitals_status::report::{Snapshot, SourceSnapshot};
use runvitals_status::source::Warning;

use crate::document::Document;
use crate::error::DecodeError;
use crate::export;
use crate::listing::Listing;
use crate::store::Store;

/// Takes a `sessions.list` result in any of its forms, the output of `openclaw sessions --json`, a `sessions.json`
/// store, a projection or an export, also among other lines. `name` is for display; without it an export keeps its own.
pub fn decode(text: &str, name: &str) -> Result<Snapshot, DecodeError> {
    let snapshot = match Document::find(text)? {
        Document::Listing(listing) => listing.into_snapshot(),
        Document::Export(json) => export::decode(json)?,
        Document::Store(json) => {
            let Store { mut entries, unreadable: mut warnings, .. } = Store::of_json(json, None)?;
            warnings.extend(Warning::if_no_statuses(entries.iter().map(|entry| &entry.row)));
            let replies: Vec<_> =
                entries.iter_mut().map(|entry| entry.owed_reply.take().map(Box::new)).collect();
            let mut source = SourceSnapshot::of_rows(entries.into_iter().map(|entry| entry.row), warnings);
            for (entry, owed_reply) in source.sessions.iter_mut().zip(replies) {
                entry.observed = RunEvidence { owed_reply, ..RunEvidence::default() }.into();
            }
            source.into()
        }
    };
    Ok(if name.is_empty() { snapshot } else { snapshot.titled(name) })
}

/// Takes one page of a listing as plain JSON, as a gateway sends it.
pub fn decode_listing(json: &str) -> Result<Listing, DecodeError> {
    match Document::of_json(json)? {
        Document::Listing(listing) => Ok(listing),
        _ => Err(DecodeError::not_sessions("it has no `sessions` array")),
    }
}

/// Reads a `sessions.json`, also among other lines. Any other kind of file is an error. Without `agent`, its
/// entries tell whose it is.
pub fn decode_store(text: &str, agent: Option<&str>) -> Result<Store, DecodeError> {
    match Document::find(text)? {
        Document::Store(json) => Store::of_json(json, agent),
        _ => Err(DecodeError::not_sessions("a store was expected, and it is a listing or an export")),
    }
}
