//! Why an input cannot be read at all.

use crate::lenient::mismatch::Mismatch;

/// The largest input, in bytes. 100,000 rows of a real gateway take about half of it.
pub const INPUT_LIMIT: u64 = 256 << 20;
/// How a SQLite file begins.
pub const SQLITE_MAGIC: &str = "SQLite format 3\0";

#[derive(Clone, Debug, thiserror::Error, PartialEq, Eq)]
pub enum DecodeError {
    #[error("it is empty")]
    Empty,
    #[error("it is larger than the limit of {} MB", INPUT_LIMIT >> 20)]
    TooLarge,
    #[error("it is cut short: {0}")]
    CutShort(String),
    #[error("it is not JSON: {0}")]
    NotJson(String),
    #[error("it is not a session listing, store or export: {0}")]
    NotSessions(String),
    #[error("it holds the gateway's refusal, not a result: {0}")]
    Refusal(String),
    #[error("it is an export in format version {0}, which needs a newer runvitals")]
    NewerExport(u32),
    #[error("it is a SQLite database, which only `runvitals` can read, from its path")]
    Database,
}

impl DecodeError {
    pub fn check_size(bytes: u64) -> Result<(), Self> {
        if bytes > INPUT_LIMIT { Err(Self::TooLarge) } else { Ok(()) }
    }

    pub fn code(&self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::TooLarge => "too-large",
            Self::CutShort(_) => "cut-short",
            Self::NotJson(_) => "not-json",
            Self::NotSessions(_) => "not-sessions",
            Self::Refusal(_) => "refusal",
            Self::NewerExport(_) => "newer-export",
            Self::Database => "database",
        }
    }
}

impl From<Mismatch> for DecodeError {
    fn from(mismatch: Mismatch) -> Self {
        Self::NotSessions(mismatch.to_string())
    }
}

impl From<serde_json::Error> for DecodeError {
    fn from(error: serde_json::Error) -> Self {
        match error.classify() {
            serde_json::error::Category::Eof => Self::CutShort(error.to_string()),
            serde_json::error::Category::Data => Self::NotSessions(error.to_string()),
            _ => Self::NotJson(error.to_string()),
        }
    }
}
