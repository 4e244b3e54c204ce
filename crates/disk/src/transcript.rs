//! The time of the newest entry in a JSONL transcript, as OpenClaw 2026.6.6 keeps them.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

use runvitals_status::{Millis, StoreEntry, timestamp};
use serde::Deserialize;

/// How much of the end to read, in turn. One entry can hold a large image or tool result.
const TAILS: [u64; 3] = [16 << 10, 1 << 20, 32 << 20];

#[derive(Deserialize)]
struct Line {
    timestamp: serde_json::Value,
}

/// A first run has no transcript until it ends, so a missing one is no error.
pub(crate) fn newest_entry_at(store: &Path, entry: &StoreEntry) -> Option<Millis> {
    let default_name = entry.row.session_id.as_ref().map(|id| format!("{id}.jsonl"));
    // Only the name is used: in a copy of the directory, the stored path still leads to the original.
    let name = entry.session_file.as_ref().or(default_name.as_ref())?.rsplit(['/', '\\']).next()?;
    let path = store.with_file_name(OsStr::new(name));
    let size = path.metadata().ok().filter(|metadata| metadata.is_file())?.len();
    let mut file = File::open(path).ok()?;
    TAILS.into_iter().find_map(|length| {
        let mut tail = vec![];
        file.seek(SeekFrom::Start(size.saturating_sub(length))).ok()?;
        file.by_ref().take(length).read_to_end(&mut tail).ok()?;
        // The first line may be cut by the window, and the last may still be being written.
        tail.rsplit(|&byte| byte == b'\n').find_map(time_of)
    })
}

fn time_of(line: &[u8]) -> Option<Millis> {
    let millis = match serde_json::from_slice::<Line>(line).ok()?.timestamp {
        serde_json::Value::String(text) => text.parse::<jiff::Timestamp>().ok()?.as_millisecond() as f64,
        number => number.as_f64()?,
    };
    timestamp(millis).ok()?
}
