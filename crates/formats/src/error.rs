//! Why an input cannot be read at all.

/// The largest input, in bytes. 100,000 rows of a real gateway take about half of it.
pub const INPUT_LIMIT: u64 = 256 << 20;
/// The most rows in one input. A row takes far more memory than its shortest JSON does.
pub const ROW_LIMIT: usize = 250_000;
/// How a SQLite file begins.
pub const SQLITE_MAGIC: &str = "SQLite format 3\0";
/// How a compressed file begins.
const COMPRESSED: [(&str, &[u8]); 6] = [
    ("gzip", b"\x1f\x8b"),
    ("zip", b"PK\x03\x04"),
    ("zstd", b"\x28\xb5\x2f\xfd"),
    ("xz", b"\xfd7zXZ\0"),
    ("bzip2", b"BZh"),
    ("7-Zip", b"7z\xbc\xaf\x27\x1c"),
];

#[derive(Clone, Debug, thiserror::Error, PartialEq, Eq)]
pub enum DecodeError {
    #[error("it is empty")]
    Empty,
    #[error("it is larger than the limit of {} MB", INPUT_LIMIT >> 20)]
    TooLarge,
    #[error("it has more than the limit of {},000 rows", ROW_LIMIT / 1000)]
    TooManyRows,
    #[error("it is compressed with {0}; unpack it first")]
    Compressed(&'static str),
    #[error("it holds more than one listing; save each as a file of its own, and open those together")]
    SeveralListings,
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

    /// Names a file that is not text, from its first 16 bytes or more.
    pub fn check_start(bytes: &[u8]) -> Result<(), Self> {
        match COMPRESSED.iter().find(|(_, magic)| bytes.starts_with(magic)) {
            Some((format, _)) => Err(Self::Compressed(format)),
            None if bytes.starts_with(SQLITE_MAGIC.as_bytes()) => Err(Self::Database),
            None => Ok(()),
        }
    }

    pub(crate) fn not_sessions(reason: &str) -> Self {
        Self::NotSessions(reason.to_owned())
    }

    pub fn code(&self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::TooLarge => "too-large",
            Self::TooManyRows => "too-many-rows",
            Self::Compressed(_) => "compressed",
            Self::SeveralListings => "several-listings",
            Self::CutShort(_) => "cut-short",
            Self::NotJson(_) => "not-json",
            Self::NotSessions(_) => "not-sessions",
            Self::Refusal(_) => "refusal",
            Self::NewerExport(_) => "newer-export",
            Self::Database => "database",
        }
    }
}
