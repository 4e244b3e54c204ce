//! The time of the newest entry in a JSONL transcript, as releases with JSON stores keep them.

use std::collections::HashMap;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use runvitals_formats::input::decode_store;
use runvitals_formats::store::StoreEntry;
use runvitals_status::report::{Entry, Snapshot};
use runvitals_status::time::{Millis, timestamp};
use serde::Deserialize;

/// How much of the end to read, in turn. One entry can hold a large image or tool result.
const TAILS: [u64; 3] = [16 << 10, 1 << 20, 32 << 20];

#[derive(Deserialize)]
struct Line {
    timestamp: serde_json::Value,
}

/// If `snapshot` is of a `sessions.json` with the text `json`, adds what the transcripts beside `file` show.
pub(crate) fn add_activity(snapshot: &mut Snapshot, file: &Path, json: &str) {
    let folder = [file.with_file_name(".")];
    let is_transcript = |path: PathBuf| path.extension().is_some_and(|it| it == "jsonl");
    let has_transcripts =
        || folder[0].read_dir().into_iter().flatten().flatten().any(|it| is_transcript(it.path()));
    // Only the store's own entries name their transcripts, and decoding it again is seldom needed.
    let is_needed = snapshot.entries_mut().any(|entry| entry.row.says_running()) && has_transcripts();
    let Some(Ok(store)) = is_needed.then(|| decode_store(json, None)) else { return };
    let running = store.entries.iter().filter(|entry| entry.row.says_running());
    let times: HashMap<_, _> =
        running.filter_map(|entry| Some((&entry.row.key, newest_entry_at(&folder, entry)?))).collect();
    for Entry { row, observed, .. } in snapshot.entries_mut() {
        if let Some(evidence) = observed.openclaw_mut() {
            evidence.active_at = evidence.active_at.max(times.get(&row.key).copied());
        }
    }
}

/// A first run has no transcript until it ends, so a missing one is no error.
pub(super) fn newest_entry_at(folders: &[PathBuf], entry: &StoreEntry) -> Option<Millis> {
    let default_name = entry.row.session_id.as_ref().map(|id| format!("{id}.jsonl"));
    // Only the name is used: in a copy of the directory, the stored path still leads to the original.
    let name = entry.session_file.as_ref().or(default_name.as_ref())?.rsplit(['/', '\\']).next()?;
    folders.iter().filter_map(|folder| newest_line_at(&folder.join(name))).max()
}

fn newest_line_at(path: &Path) -> Option<Millis> {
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
