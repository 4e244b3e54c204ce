//! What a page is told of the history.

pub mod past;

use std::sync::Arc;

use runvitals_view::marks::{Mark, MarkTarget, Marks};
use serde::{Deserialize, Serialize};

/// A `GET` with `span` and `most`, the number of events, gives a [`past::HistoryView`].
pub const HISTORY_PATH: &str = "api/history";
/// Where a page posts a [`MarkRequest`].
pub const MARKS_PATH: &str = "api/marks";
pub const MOST_EVENTS: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct HistoryState {
    /// Those that all browsers share. `None` where nothing is recorded, as for the demo.
    pub marks: Option<Arc<Marks>>,
    pub fault: Option<DatabaseFault>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct MarkRequest {
    /// `None` takes a mark off.
    pub marks: Vec<(MarkTarget, Option<Mark>)>,
    /// They are those that a browser kept for itself, and give way to any that are shared already.
    #[serde(default)]
    pub is_carried_over: bool,
}

/// What is wrong with one of our own database files.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum DatabaseFault {
    /// A new file has taken its place, with what could still be read.
    Damaged {
        kept_as: String,
    },
    /// For this and the rest, memory stands in for the file.
    DiskFull {
        path: String,
    },
    NewerVersion {
        path: String,
    },
    Unusable {
        path: String,
        error: String,
    },
}

impl DatabaseFault {
    /// The message takes [`Self::path`] as `path`.
    pub fn message_id(&self) -> &'static str {
        match self {
            Self::Damaged { .. } => "database-damaged",
            Self::DiskFull { .. } => "database-disk-full",
            Self::NewerVersion { .. } => "database-newer-version",
            Self::Unusable { .. } => "database-unusable",
        }
    }

    pub fn path(&self) -> &str {
        let (Self::Damaged { kept_as: path }
        | Self::DiskFull { path }
        | Self::NewerVersion { path }
        | Self::Unusable { path, .. }) = self;
        path
    }

    pub fn error(&self) -> Option<&str> {
        if let Self::Unusable { error, .. } = self { Some(error) } else { None }
    }

    pub fn is_in_memory(&self) -> bool {
        !matches!(self, Self::Damaged { .. })
    }
}
