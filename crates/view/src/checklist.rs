//! The evidence that bears on a session's verdict, each piece as present, absent or unknown.

use runvitals_status::ids;
use runvitals_status::judge::Session;
use runvitals_status::openclaw::is_acp_key;
use runvitals_status::session::{Flag, Policy, Presence, Rule, Status, Verdict, WaitingFor};
use runvitals_status::source::{BlindSpot, Origin};
use runvitals_status::time::Millis;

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

/// Something that the source cannot show is unknown, never absent.
pub fn checklist(Session { row, verdict, observed }: &Session, origin: &Origin) -> Vec<(Clue, Presence)> {
    let is_blind = |spot| origin.is_blind_to(spot);
    let waits_for = |reason| verdict.evidence.waiting_for.contains(&reason);
    let presence = |clue| {
        let (is_present, can_tell) = match clue {
            Clue::LiveRun => return verdict.evidence.live_run,
            Clue::Activity => {
                (observed.openclaw().is_some_and(|it| it.active_at.is_some()), origin.is_gateway())
            }
            Clue::Subagent => (row.has_live_subagent(), !is_blind(BlindSpot::LiveRuns)),
            Clue::External => (is_acp_key(&row.key), true),
            Clue::End => (row.has_recorded_end(), true),
            Clue::Aborted => (row.aborted_last_run == Some(true), row.aborted_last_run.is_some()),
            Clue::Blocked => {
                let has_audit = !is_blind(BlindSpot::PastBlocked) && !is_blind(BlindSpot::Blocked);
                (verdict.status == Status::Blocked, has_audit || verdict.status != Status::Failed)
            }
            Clue::Approval => (waits_for(WaitingFor::Approval), origin.sees_requests()),
            Clue::Question => (waits_for(WaitingFor::Question), origin.sees_requests()),
        };
        match (is_present, can_tell) {
            (true, _) => Presence::Present,
            (false, true) => Presence::Absent,
            (false, false) => Presence::Unknown,
        }
    };
    let all = Clue::ALL.iter().map(|&clue| (clue, presence(clue)));
    all.filter(|&(clue, presence)| bears_on(verdict, clue, presence)).collect()
}

/// The limits that it has passed or is timed against, by id.
pub fn limits(verdict: &Verdict, policy: &Policy) -> Vec<(&'static str, Millis)> {
    let has = |flag| verdict.flags.contains(&flag);
    [
        ("grace", policy.grace, lacks_live_run(verdict)),
        ("silence", policy.silence, has(Flag::Silent)),
        ("external", policy.external, verdict.rule == Rule::ExternalRuntime),
    ]
    .into_iter()
    .filter_map(|(id, length, applies)| applies.then_some((id, length)))
    .collect()
}

/// What is missing counts only where finding it would change the verdict.
fn bears_on(verdict: &Verdict, clue: Clue, presence: Presence) -> bool {
    match clue {
        Clue::LiveRun => true,
        // Each of these would show that a run is alive.
        Clue::Activity | Clue::Subagent | Clue::Approval | Clue::Question if lacks_live_run(verdict) => true,
        Clue::Activity => false,
        Clue::Blocked if matches!(verdict.status, Status::Failed | Status::Timeout) => true,
        _ => presence == Presence::Present,
    }
}

fn lacks_live_run(verdict: &Verdict) -> bool {
    matches!(verdict.rule, Rule::NoLiveRun | Rule::WithinGrace)
}
