//! The columns of the table.

use runvitals_status::ids;
use runvitals_status::judge::Session;
use runvitals_status::session::{Rule, Status, job_of_key};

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

/// False where the reason would only repeat a healthy badge.
pub fn has_reason_to_show(session @ Session { row, verdict, .. }: &Session) -> bool {
    let is_plain = matches!(
        (verdict.status, verdict.rule),
        (Status::Done | Status::Idle | Status::Queued, Rule::Stored) | (Status::Running, Rule::LiveRun)
    ) && verdict.flags.is_empty()
        && verdict.findings.is_empty()
        && verdict.evidence.doubts.is_empty();
    !is_plain || session.is_nanoclaw() || (verdict.status == Status::Idle && job_of_key(&row.key).is_some())
}
