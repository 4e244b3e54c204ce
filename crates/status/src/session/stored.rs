//! The status word that a source gives a row.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// What a store can hold. Stale is display only, so it has no variant here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoredStatus {
    Running,
    Queued,
    Done,
    Failed,
    Killed,
    Timeout,
    Blocked,
    Interrupted,
    Idle,
    Other(UnknownWord),
}

/// A word from a release that we do not know. Only decoding makes one, so it is never `stale`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownWord(String);

/// A row's `status` field: a stored status, or `stale` from a source that already projects.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReportedStatus {
    Stored(StoredStatus),
    Stale,
}

impl StoredStatus {
    pub fn as_str(&self) -> &str {
        match self {
            Self::Running => "running",
            Self::Queued => "queued",
            Self::Done => "done",
            Self::Failed => "failed",
            Self::Killed => "killed",
            Self::Timeout => "timeout",
            Self::Blocked => "blocked",
            Self::Interrupted => "interrupted",
            Self::Idle => "idle",
            Self::Other(UnknownWord(word)) => word,
        }
    }

    pub fn is_terminal(&self) -> bool {
        matches!(
            self,
            Self::Done | Self::Failed | Self::Killed | Self::Timeout | Self::Blocked | Self::Interrupted
        )
    }
}

impl ReportedStatus {
    /// In any case.
    pub fn from_word(word: &str) -> Self {
        use StoredStatus::*;
        let is = |known: &str| word.trim().eq_ignore_ascii_case(known);
        if is("stale") {
            return Self::Stale;
        }
        let known = [Running, Queued, Done, Failed, Killed, Timeout, Blocked, Interrupted, Idle];
        let status = known.into_iter().find(|status| is(status.as_str()));
        Self::Stored(status.unwrap_or_else(|| Other(UnknownWord(word.to_owned()))))
    }

    pub fn stored(&self) -> &StoredStatus {
        match self {
            Self::Stored(status) => status,
            Self::Stale => &StoredStatus::Running,
        }
    }
}

impl Serialize for StoredStatus {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.serialize_str(self.as_str())
    }
}

impl Serialize for ReportedStatus {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Stored(status) => status.serialize(output),
            Self::Stale => output.serialize_str("stale"),
        }
    }
}

impl<'de> Deserialize<'de> for ReportedStatus {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Ok(Self::from_word(&String::deserialize(input)?))
    }
}

impl<'de> Deserialize<'de> for StoredStatus {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Ok(ReportedStatus::deserialize(input)?.stored().clone())
    }
}
