//! A directory to measure, as whoever found it describes it.

use std::path::PathBuf;

use crate::api::{SkipReason, StorageError};

/// A sessions directory, which need not exist yet.
#[derive(Clone, Debug, Default)]
pub struct SessionsDir {
    pub path: PathBuf,
    pub agents: Vec<String>,
    /// Databases and JSON stores that may refer to its files, besides those that its listing shows.
    pub stores: Vec<PathBuf>,
    pub hold: Option<SkipReason>,
    /// Why it must not be measured at all.
    pub error: Option<StorageError>,
}
