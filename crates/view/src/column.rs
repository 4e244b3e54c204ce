//! The columns of the table.

use runvitals_status::ids;

use crate::sort::SortKey;

ids! {
    Column {
        Status = "status",
        Session = "session",
        Source = "source",
        Reason = "reason",
        Model = "model",
        Activity = "activity",
    }
}

impl Column {
    /// `chosen` holds ids. With none, every column is chosen.
    pub fn shown(chosen: &[String], source_count: usize) -> Vec<Self> {
        let is_shown = |column: &Self| {
            (chosen.is_empty() || chosen.iter().any(|id| id == column.id()))
                && (*column != Self::Source || source_count > 1)
        };
        Self::ALL.iter().copied().filter(is_shown).collect()
    }

    pub fn sort_key(self) -> Option<SortKey> {
        match self {
            Self::Status => Some(SortKey::Status),
            Self::Session => Some(SortKey::Name),
            Self::Model => Some(SortKey::Agent),
            Self::Activity => Some(SortKey::Activity),
            Self::Source | Self::Reason => None,
        }
    }
}
