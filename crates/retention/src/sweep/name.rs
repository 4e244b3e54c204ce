//! What a file's name says about it.

use jiff::civil::{self, DateTime};
use runvitals_status::Millis;

use crate::api::{Kind, Reason};

const EPOCH: DateTime = civil::date(1970, 1, 1).at(0, 0, 0, 0);
/// `0` stands for any digit.
const STAMPS: [&str; 2] = ["0000-00-00T00-00-00.000Z", "0000-00-00T00-00-00Z"];
const GENERATION_LENGTH: usize = 32;

/// `<anything>.<reason>.<stamp>[.<generation>][.zst]`
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArchiveName {
    pub reason: Reason,
    /// `None` for a time such as 31 February. OpenClaw would roll it over, but never writes one, so we keep the file.
    pub archived_at: Option<Millis>,
}

impl ArchiveName {
    pub fn parse(name: &str) -> Option<Self> {
        let name = name.strip_suffix(".zst").unwrap_or(name);
        let name = name.rsplit_once('.').filter(|(_, last)| is_generation(last)).map_or(name, |it| it.0);
        let (rest, stamp) = STAMPS.iter().find_map(|shape| split_off(name, shape))?;
        let (_, reason) = rest.strip_suffix('.')?.rsplit_once('.')?;
        let reason = Reason::ALL.into_iter().find(|known| known.id() == reason)?;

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

impl Reason {
    pub const ALL: [Self; 3] = [Self::Deleted, Self::Reset, Self::Bak];

    pub fn id(self) -> &'static str {
        match self {
            Self::Deleted => "deleted",
            Self::Reset => "reset",
            Self::Bak => "bak",
        }
    }

    pub fn kind(self) -> Kind {
        match self {
            Self::Deleted => Kind::Deleted,
            Self::Reset => Kind::Reset,
            Self::Bak => Kind::Bak,
        }
    }
}

/// For a top-level file that is not an archive.
pub(super) fn kind_of(name: &str) -> Kind {
    let unnumbered =
        name.rsplit_once('.').filter(|(_, last)| last.parse::<u64>().is_ok()).map_or(name, |it| it.0);
    if unnumbered.ends_with(".migrated") || (name.contains(".jsonl.pre-doctor-") && name.ends_with(".bak")) {
        Kind::Leftovers
    } else if name.ends_with(".sqlite") || name.ends_with(".sqlite-wal") {
        Kind::Database
    } else if name.ends_with(".jsonl") {
        Kind::Transcripts
    } else if name.starts_with("sessions.json") {
        Kind::Store
    } else {
        Kind::Other
    }
}

fn is_generation(text: &str) -> bool {
    text.len() == GENERATION_LENGTH && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
}

fn split_off<'a>(name: &'a str, shape: &str) -> Option<(&'a str, &'a str)> {
    let (rest, end) = name.split_at_checked(name.len().checked_sub(shape.len())?)?;
    let fits = |(byte, wanted): (u8, u8)| if wanted == b'0' { byte.is_ascii_digit() } else { byte == wanted };
    end.bytes().zip(shape.bytes()).all(fits).then_some((rest, end))
}
