//! What a file's name says about it.

use jiff::civil::{self, DateTime};
use runvitals_status::time::Millis;

use crate::api::FileKind;

const EPOCH: DateTime = civil::date(1970, 1, 1).at(0, 0, 0, 0);
/// `0` stands for any digit.
const STAMPS: [&str; 2] = ["0000-00-00T00-00-00.000Z", "0000-00-00T00-00-00Z"];
const GENERATION_LENGTH: usize = 32;
const UUID_LENGTH: usize = 36;
const ARCHIVE_REASONS: [(&str, FileKind); 3] =
    [("deleted", FileKind::Deleted), ("reset", FileKind::Reset), ("bak", FileKind::Bak)];

/// `<anything>.<reason>.<stamp>[.<generation>][.zst]`
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArchiveName {
    pub reason: FileKind,
    /// `None` for a time such as 31 February. OpenClaw would roll it over, but never writes one, so we keep the file.
    pub archived_at: Option<Millis>,
}

impl ArchiveName {
    pub fn parse(name: &str) -> Option<Self> {
        let name = name.strip_suffix(".zst").unwrap_or(name);
        let name = name.rsplit_once('.').filter(|(_, last)| is_generation(last)).map_or(name, |it| it.0);
        let (rest, stamp) = STAMPS.iter().find_map(|shape| split_off(name, shape))?;
        let (_, reason) = rest.strip_suffix('.')?.rsplit_once('.')?;
        let (_, reason) = ARCHIVE_REASONS.into_iter().find(|&(word, _)| word == reason)?;

        let two = |at: usize| stamp[at..at + 2].parse::<i8>().ok();
        let (month, day, hour, minute, second) = (two(5)?, two(8)?, two(11)?, two(14)?, two(17)?);
        let millis: i32 = stamp.get(20..23).map_or(Ok(0), str::parse).ok()?;
        let is_time =
            (hour < 24 && minute < 60 && second < 60) || (hour, minute, second, millis) == (24, 0, 0, 0);
        if !((1..=12).contains(&month) && (1..=31).contains(&day) && is_time) {
            return None;
        }
        let time =
            DateTime::new(stamp[..4].parse().ok()?, month, day, hour, minute, second, millis * 1_000_000);
        Some(Self {
            reason,
            archived_at: time.ok().map(|time| time.duration_since(EPOCH).as_millis() as Millis),
        })
    }
}

/// For a top-level file that is not an archive.
pub(super) fn kind_of(name: &str) -> FileKind {
    let unnumbered =
        name.rsplit_once('.').filter(|(_, last)| last.parse::<u64>().is_ok()).map_or(name, |it| it.0);
    if unnumbered.ends_with(".migrated") || (name.contains(".jsonl.pre-doctor-") && name.ends_with(".bak")) {
        FileKind::MigrationBackups
    } else if repaired_at(name).is_some() {
        FileKind::RepairCopy
    } else if is_temporary(name) {
        FileKind::Temporary
    } else if is_checkpoint(name) {
        FileKind::Checkpoints
    } else if name.ends_with(".sqlite") || name.ends_with(".sqlite-wal") {
        FileKind::Database
    } else if name.ends_with(".jsonl") {
        FileKind::Transcripts
    } else if name.starts_with("sessions.json") {
        FileKind::Store
    } else {
        FileKind::Other
    }
}

/// The time in `<transcript>.jsonl.bak-<pid>-<ms>`.
pub(super) fn repaired_at(name: &str) -> Option<Millis> {
    let (pid, time) = name.rsplit_once(".jsonl.bak-")?.1.split_once('-')?;
    time.parse().ok().filter(|_| is_number(pid) && is_number(time))
}

/// The session id in a transcript's name, or in that of a `.jsonl` file that goes with one.
pub(super) fn session_id(name: &str) -> &str {
    let endings = [".trajectory.jsonl", ".acp-stream.jsonl", ".jsonl"];
    let stem = endings.iter().find_map(|ending| name.strip_suffix(ending)).unwrap_or(name);
    stem.split_once("-topic-").map_or(stem, |(id, _)| id)
}

/// OpenClaw names one after its store or a transcript, or ends it with a UUID or `<pid>.<time>`.
/// Any other `.tmp` file is someone else's.
fn is_temporary(name: &str) -> bool {
    name.strip_suffix(".tmp").is_some_and(|stem| {
        let has_pid_and_time = stem.rsplit('.').take_while(|part| is_number(part)).count() >= 2;
        let is_named_after = name.starts_with("sessions.json.") || name.contains(".jsonl.");
        is_named_after || has_pid_and_time || before_uuid(stem).is_some()
    })
}

/// `<id>.checkpoint.<uuid>.jsonl`
fn is_checkpoint(name: &str) -> bool {
    name.strip_suffix(".jsonl").and_then(before_uuid).is_some_and(|rest| rest.ends_with(".checkpoint."))
}

fn before_uuid(text: &str) -> Option<&str> {
    let (rest, uuid) = text.split_at_checked(text.len().checked_sub(UUID_LENGTH)?)?;
    let is_hex = uuid.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-');
    (is_hex && uuid.split('-').map(str::len).eq([8, 4, 4, 4, 12])).then_some(rest)
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_generation(text: &str) -> bool {
    text.len() == GENERATION_LENGTH && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
}

fn split_off<'a>(name: &'a str, shape: &str) -> Option<(&'a str, &'a str)> {
    let (rest, end) = name.split_at_checked(name.len().checked_sub(shape.len())?)?;
    let fits = |(byte, wanted): (u8, u8)| if wanted == b'0' { byte.is_ascii_digit() } else { byte == wanted };
    end.bytes().zip(shape.bytes()).all(fits).then_some((rest, end))
}
