//! What must hold of every report, and of the last one.

use std::collections::BTreeMap;

use runvitals_status::action::Action;
use runvitals_status::judge::Session;
use runvitals_status::report::Report;
use runvitals_status::session::{Flag, Row, Rule, Status};
use runvitals_status::source::BlindSpot;
use runvitals_status::time::{Millis, SECOND};

use crate::world::{Origin, World};

/// How long a console that claims to be whole and current may take to show something.
const NOTICED_WITHIN: Millis = 90 * SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Check {
    HealthyRunIsKept,
    HiddenRunIsKept,
    BlockedIsTrue,
    OrphanIsShown,
    BlockedIsShown,
    ApprovalIsShown,
    CommandIsAnswered,
    EqualsFreshConnection,
}

/// How often each check met a case that it could have failed.
#[derive(Debug, Default)]
pub struct Tally(BTreeMap<Check, u64>);

impl Tally {
    pub fn count(&mut self, check: Check, times: u64) {
        *self.0.entry(check).or_default() += times;
    }

    pub fn add(&mut self, other: &Self) {
        other.0.iter().for_each(|(&check, &times)| self.count(check, times));
    }

    pub fn never_run(&self, has_audit: bool) -> Vec<Check> {
        use Check::*;
        let always =
            [HealthyRunIsKept, OrphanIsShown, ApprovalIsShown, CommandIsAnswered, EqualsFreshConnection];
        let with_audit = [HiddenRunIsKept, BlockedIsTrue, BlockedIsShown].into_iter().filter(|_| has_audit);
        always
            .into_iter()
            .chain(with_audit)
            .filter(|check| self.0.get(check).is_none_or(|&n| n == 0))
            .collect()
    }
}

pub fn no_healthy_run_is_stale(world: &World, report: &Report, tally: &mut Tally) {
    for session @ Session { row, verdict, .. } in report.sessions().map(|it| &**it) {
        if let Some(run) = world.runs.get(&row.key).filter(|run| Some(run.started_at) == row.started_at) {
            if world.sim.ts > run.started_at + report.first_source().policy.grace {
                let is_hidden = run.origin == Origin::Hidden;
                tally.count(if is_hidden { Check::HiddenRunIsKept } else { Check::HealthyRunIsKept }, 1);
            }
            assert!(verdict.status != Status::Stale, "false Stale: {row:?} {verdict:?}");
            assert!(!(row.says_running() && Action::Reset.suits(session)), "resettable: {row:?} {verdict:?}");
        }
        if let Some(id) = row.last_run_id.as_ref().filter(|_| verdict.status == Status::Blocked) {
            tally.count(Check::BlockedIsTrue, 1);
            assert!(world.blocked_runs.contains(id), "false Blocked: {row:?}");
        }
    }
}

/// Stricter than "no false all-clear", which one session that needs attention would satisfy for all the others.
pub fn a_trusted_report_hides_nothing(world: &World, tally: &mut Tally) {
    let (report, ts) = (world.sim.report(), world.sim.ts);
    if !(report.is_whole() && report.is_current(world.sim.now())) {
        return;
    }
    let sessions = report.sorted_sessions();
    for (key, died_at) in &world.orphans {
        let updated_at = world.sim.gateway.rows[key]["updatedAt"].as_i64().unwrap();
        if ts > updated_at.max(*died_at) + report.first_source().policy.grace + NOTICED_WITHIN {
            tally.count(Check::OrphanIsShown, 1);
            let is_shown = sessions.iter().any(|it| it.row.key == *key && it.verdict.status == Status::Stale);
            assert!(is_shown, "hidden orphan: {key}");
        }
    }
    for Session { row, verdict, .. } in sessions.iter().map(|it| &**it) {
        let is_blocked = row.last_run_id.as_ref().is_some_and(|id| world.blocked_runs.contains(id));
        let listed = world.sim.gateway.rows.get(&row.key);
        if is_blocked && listed.is_some_and(|it| it["lastRunId"].as_str() == row.last_run_id.as_deref()) {
            tally.count(Check::BlockedIsShown, 1);
            assert!(verdict.status != Status::Failed, "hidden Blocked: {row:?}");
        }
    }
    for approval in world.approvals.iter().filter(|_| report.first_source().origin.sees_requests()) {
        let key = approval["request"]["sessionKey"].as_str().unwrap();
        let asked_at = approval["createdAtMs"].as_i64().unwrap();
        if world.runs.get(key).is_some_and(|run| run.started_at <= asked_at) && ts > asked_at + NOTICED_WITHIN
        {
            tally.count(Check::ApprovalIsShown, 1);
            assert!(report.requests().any(|it| approval["id"] == it.id), "hidden: {approval}");
        }
    }
}

/// All of a report but its times, and what only events can tell: silence, and Blocked with no audit log.
pub fn essence(report: &Report) -> Vec<String> {
    let has_audit = !report.first_source().origin.blind_spots.contains(&BlindSpot::PastBlocked);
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
    let mut lines: Vec<_> = report.sessions().map(|it| describe(it)).collect();
    lines.sort();
    lines.push(format!(
        "{:?} {:?} {:?}",
        report.first_source().origin,
        (&report.first_source().actions, &report.first_source().requests),
        report.first_source().warnings
    ));
    lines
}
