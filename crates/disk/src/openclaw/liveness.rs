//! Whether the shared database proves a session's run alive, or dead. In doubt it does neither.

use runvitals_status::openclaw::RunEvidence;
use runvitals_status::session::Row;
use runvitals_status::time::Millis;

use super::boot::Boot;
use super::subagents::Subagents;

/// What the table of ACP sessions says of one.
#[derive(Clone, Copy)]
pub(super) struct AcpTurn {
    pub is_running: bool,
    pub updated_at: Option<Millis>,
}

pub(super) struct Records<'a> {
    pub boot: Boot,
    pub subagents: &'a Subagents,
    pub acp_turn: Option<AcpTurn>,
}

impl Records<'_> {
    /// Adds to the row what a gateway would derive as it lists, and to the evidence what is proven.
    pub fn apply(&self, row: &mut Row, evidence: &mut RunEvidence) {
        let Self { boot, subagents, acp_turn } = *self;
        let (own_run, awaited_at) = (subagents.latest_run_of(&row.key), subagents.awaited_by(&row.key));
        let open_run_at = own_run.filter(|run| !run.has_ended).map(|run| run.created_at);
        let is_unrecorded = row.status.is_none() && row.ended_at.is_none() && open_run_at.is_some();
        if !row.says_running() && !is_unrecorded {
            return;
        }
        let acp_turn_at = acp_turn.filter(|turn| turn.is_running).and_then(|turn| turn.updated_at);
        let has_open_work = boot.is_current(open_run_at.max(acp_turn_at)) && !row.has_recorded_end();
        evidence.known_live |= has_open_work;
        if boot.is_current(awaited_at) {
            row.has_active_subagent_run = Some(true);
        }

        // Restart recovery or a new label moves the row's time, and is no sign of a run.
        // But a new run's row can still have the start and end of the run before.
        let began_at = row.started_at.filter(|_| !row.has_recorded_end()).or(row.time());
        let signs =
            [began_at, evidence.active_at, evidence.unfinished_run_at, open_run_at, acp_turn_at, awaited_at];
        let last_sign = signs.into_iter().flatten().max();
        let acp_idle_at = acp_turn.filter(|turn| !turn.is_running).and_then(|turn| turn.updated_at);
        let finished_at = own_run.and_then(|run| run.finished_at).max(acp_idle_at);
        let has_finished = last_sign.is_some() && finished_at >= last_sign && acp_turn_at.is_none();
        evidence.is_proven_idle = !evidence.known_live && (has_finished || boot.has_ended(last_sign));
        if is_unrecorded && evidence.is_proven_idle {
            row.subagent_run_state = Some("interrupted".to_owned());
        }
    }
}
