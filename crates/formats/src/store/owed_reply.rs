//! What an entry says of a reply that its channel has not taken. The reply's text is never decoded.

use runvitals_status::field::{text, timestamp, value};
use runvitals_status::session::{OwedReply, Row};
use runvitals_status::time::Millis;
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::json::decode_object;

/// Each field that tells of one has a name that begins with one of these.
pub const OWED_REPLY_FIELDS: [&str; 2] = ["pendingFinalDelivery", "pendingDeliveryNotice"];

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Fields<'a> {
    /// An object, or on earlier releases `true`, with the two fields below.
    #[serde(borrow)]
    pending_final_delivery: Option<&'a RawValue>,
    #[serde(deserialize_with = "timestamp")]
    pending_final_delivery_created_at: Option<Millis>,
    #[serde(deserialize_with = "value")]
    pending_final_delivery_context: Option<Context>,
    /// The gateway cannot tell that a reply arrived, and will not send it again.
    #[serde(deserialize_with = "value")]
    pending_delivery_notice: Option<Record>,
    #[serde(deserialize_with = "text")]
    last_channel: Option<String>,
}

/// A reply, a notice, or one part of a reply.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Record {
    #[serde(deserialize_with = "timestamp")]
    created_at: Option<Millis>,
    #[serde(deserialize_with = "value")]
    context: Option<Context>,
    #[serde(deserialize_with = "text")]
    state: Option<String>,
    #[serde(deserialize_with = "value")]
    deliveries: Option<Vec<Record>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Context {
    #[serde(deserialize_with = "text")]
    channel: Option<String>,
}

/// Whether the JSON of an entry, or of a whole store, is worth decoding for them.
pub fn may_owe_reply(json: &str) -> bool {
    OWED_REPLY_FIELDS.iter().any(|field| json.contains(field))
}

pub(super) fn decode(json: &str, row: &Row) -> Result<Option<OwedReply>, String> {
    if !may_owe_reply(json) {
        return Ok(None);
    }
    let fields: Fields = decode_object(json)?;
    let pending = match fields.pending_final_delivery.map(RawValue::get) {
        Some("true") => Some(Record {
            created_at: fields.pending_final_delivery_created_at,
            context: fields.pending_final_delivery_context,
            ..Record::default()
        }),
        Some(object) if object.starts_with('{') => Some(decode_object::<Record>(object)?),
        _ => None,
    };
    let (record, is_lost) = match (pending.filter(|it| !it.is_settled()), fields.pending_delivery_notice) {
        (Some(pending), Some(notice)) if pending.created_at > notice.created_at => (pending, false),
        // Its recipient has been told, and can ask again.
        (_, Some(notice)) if notice.state.as_deref() == Some("acknowledged") => return Ok(None),
        (_, Some(notice)) => (notice, true),
        (Some(pending), None) => (pending, false),
        (None, None) => return Ok(None),
    };
    Ok(Some(OwedReply {
        since: record.created_at.or(row.end_time()),
        channel: record.context.and_then(|it| it.channel).or(fields.last_channel),
        is_lost,
    }))
}

impl Record {
    fn is_settled(&self) -> bool {
        let is_over = |part: &Self| matches!(part.state.as_deref(), Some("delivered" | "suppressed"));
        self.deliveries.as_ref().is_some_and(|parts| !parts.is_empty() && parts.iter().all(is_over))
    }
}
