//! Each piece of evidence about a session, as present, absent or unknown.

use crate::verdict::ids;
use crate::{BlindSpot, Presence, Session, Source, Status, WaitingFor, is_acp_key};

ids! {
    Clue {
        LiveRun = "live-run",
        Activity = "activity",
        Subagent = "subagent",
        External = "external",
        End = "end",
        Aborted = "aborted",
        Blocked = "blocked",
        Approval = "approval",
        Question = "question",
    }
}

impl Source {
    /// Only a gateway has a version.
    pub fn is_gateway(&self) -> bool {
        self.version.is_some()
    }

    /// Whether finding no approval or question means that there is none.
    pub fn sees_requests(&self) -> bool {
        self.is_gateway() && !self.blind_spots.contains(&BlindSpot::Approvals)
    }
}

/// Something that the source cannot show is unknown, never absent.
pub fn checklist(Session { row, verdict, observed }: &Session, source: &Source) -> Vec<(Clue, Presence)> {
    let is_blind = |spot| source.blind_spots.contains(&spot);
    let waits_for = |reason| verdict.evidence.waiting_for.contains(&reason);
    let presence = |clue| {
        let (is_present, can_tell) = match clue {
            Clue::LiveRun => return verdict.evidence.live_run,
            Clue::Activity => (observed.active_at.is_some(), source.is_gateway()),
            Clue::Subagent => (row.has_live_subagent(), !is_blind(BlindSpot::LiveRuns)),
            Clue::External => (is_acp_key(&row.key), true),
            Clue::End => (row.has_recorded_end(), true),
            Clue::Aborted => (row.aborted_last_run == Some(true), row.aborted_last_run.is_some()),
            Clue::Blocked => {
                let has_audit = !is_blind(BlindSpot::PastBlocked) && !is_blind(BlindSpot::Blocked);
                (verdict.status == Status::Blocked, has_audit || verdict.status != Status::Failed)
            }
            Clue::Approval => (waits_for(WaitingFor::Approval), source.sees_requests()),
            Clue::Question => (waits_for(WaitingFor::Question), source.sees_requests()),
        };
        match (is_present, can_tell) {
            (true, _) => Presence::Present,
            (false, true) => Presence::Absent,
            (false, false) => Presence::Unknown,
        }
    };
    Clue::ALL.iter().map(|&clue| (clue, presence(clue))).collect()
}
