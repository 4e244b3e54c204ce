//! What must hold of every report, and of the last one.

use runvitals_status::*;

use crate::world::World;

/// How long a console that claims to be whole and current may take to show something.
const NOTICED_WITHIN: Millis = 90 * SECOND;

pub fn no_healthy_run_is_stale(world: &World, report: &Report) {
    for Session { row, verdict, .. } in &report.projection.sessions {
        let is_healthy = world.runs.get(&row.key).is_some_and(|run| Some(run.started_at) == row.started_at);
        assert!(!(is_healthy && verdict.status == Status::Stale), "false Stale: {row:?} {verdict:?}");
        let is_wrongly_blocked = row.last_run_id.as_ref().is_some_and(|id| !world.blocked_runs.contains(id));
        assert!(!(is_wrongly_blocked && verdict.status == Status::Blocked), "false Blocked: {row:?}");
    }
}

/// Stricter than "no false all-clear", which one session that needs attention would satisfy for all the others.
pub fn a_trusted_report_hides_nothing(world: &World) {
    let (report, ts) = (world.sim.report(), world.sim.ts);
    if !(report.is_whole() && report.is_current(world.sim.now())) {
        return;
    }
    let sessions = &report.projection.sessions;
    for (key, died_at) in &world.orphans {
        let updated_at = world.sim.gateway.rows[key]["updatedAt"].as_i64().unwrap();
        let is_shown = sessions.iter().any(|it| it.row.key == *key && it.verdict.status == Status::Stale);
        let is_overdue = ts > updated_at.max(*died_at) + report.policy.grace + NOTICED_WITHIN;
        assert!(is_shown || !is_overdue, "hidden orphan: {key}");
    }
    for Session { row, .. } in sessions.iter().filter(|it| it.verdict.status == Status::Failed) {
        let is_blocked = row.last_run_id.as_ref().is_some_and(|id| world.blocked_runs.contains(id));
        let is_still_listed = world
            .sim
            .gateway
            .rows
            .get(&row.key)
            .is_some_and(|it| it["lastRunId"].as_str() == row.last_run_id.as_deref());
        assert!(!(is_blocked && is_still_listed), "hidden Blocked: {row:?}");
    }
}

/// All of a report but its times, and what only events can tell: silence, and Blocked with no audit log.
pub fn essence(report: &Report) -> Vec<String> {
    let has_audit = !report.source.blind_spots.contains(&BlindSpot::PastBlocked);
    let describe = |Session { row, verdict, .. }: &Session| {
        let flags: Vec<_> = verdict.flags.iter().filter(|&&flag| flag != Flag::Silent).collect();
        let (status, rule) = match verdict.status {
            Status::Blocked if !has_audit => (Status::Failed, Rule::Stored),
            status => (status, verdict.rule),
        };
        let Row { key, session_id, label, updated_at, .. } = &**row;
        format!(
            "{key} {session_id:?} {label:?} {updated_at:?} {status:?} {rule:?} {:?} {flags:?}",
            verdict.confidence
        )
    };
    let mut lines: Vec<_> = report.projection.sessions.iter().map(describe).collect();
    lines.sort();
    lines.push(format!("{:?} {:?} {:?}", report.source, report.controls, report.projection.warnings));
    lines
}
