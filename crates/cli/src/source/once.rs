//! Reads a source once, for `list`, `check` and `export`.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use indicatif::{ProgressBar, ProgressStyle};
use runvitals_status::{AuditRecord, BlindSpot, Link, Millis, Problem, Report, SECOND, Snapshot, Status};
use tokio::time::timeout;

use super::{Files, Source, demo, resolve};
use crate::args::ReadArgs;
use crate::gateway::{self, Target};
use crate::openclaw::Env;
use crate::{clock, terminal};

/// The audit record comes about 15 s after a run fails, and the client asks every 10 s.
const AUDIT_LAG: Millis = 28 * SECOND;

/// Says whether a report is already answer enough. If not, a run that has just failed is waited on, to learn from
/// the audit log whether it was blocked.
pub type IsDecided<'a> = &'a dyn Fn(&Report) -> bool;

pub async fn read(args: &ReadArgs, is_decided: IsDecided<'_>) -> Result<Report> {
    let source = resolve(&args.source, &Env::of_process())?;
    let source = source.context("no OpenClaw was found on this machine; give a SOURCE, or try --demo")?;
    let judge = |snapshot: Snapshot| snapshot.judge(args.limits.limits(), args.now, clock::wall());
    let target = match source {
        Source::Demo => return Ok(judge(demo(clock::wall()))),
        Source::Files(files) => return read_files(&files).map(judge),
        Source::Gateway(target) => target,
    };

    let state_dir = target.state_dir.clone();
    let report = read_gateway(target, args, is_decided).await?;
    let Some(problem) = report.problem() else {
        let as_of_then = |_| judge(Snapshot::of_report(&report, clock::wall()));
        return Ok(args.now.map_or_else(|| Report::clone(&report), as_of_then));
    };
    match state_dir.filter(|_| problem.is_outage()).map(|dir| read_files(&Files::of_dir(dir))) {
        Some(Ok(snapshot)) => {
            let from_disk = judge(snapshot).despite(problem.clone());
            terminal::mention_fallback(&from_disk);
            Ok(from_disk)
        }
        Some(Err(error)) => Err(error.context(failure(&report, problem))),
        None => Err(anyhow!(failure(&report, problem))),
    }
}

fn read_files(files: &Files) -> Result<Snapshot> {
    let progress = progress_line(format!("Reading {}", files.name()));
    files.read(&|rows| progress.inc(rows as u64))
}

/// Returns when the link is live or down. It turns live only after the client has listened to each unproven row.
async fn read_gateway(target: Target, args: &ReadArgs, is_decided: IsDecided<'_>) -> Result<Arc<Report>> {
    let progress = progress_line(format!("Reading {}", target.endpoint));
    let sender = gateway::watch(target, args.limits.limits().over(None), false)?.reports;
    let mut reports = sender.subscribe();
    let has_loaded = |report: &Arc<Report>| {
        progress.set_position(report.projection.sessions.len() as u64);
        !report.link.is_loading()
    };
    let report = Arc::clone(&*reports.wait_for(has_loaded).await?);
    let wait_after = |report: &Report| audit_wait(report).filter(|_| !is_decided(report));
    let Some(wait) = wait_after(&report) else { return Ok(report) };
    progress.set_message("Waiting for the audit record of a run that has just failed");
    _ = timeout(clock::length(wait), reports.wait_for(|report| wait_after(report).is_none())).await;
    Ok(Arc::clone(&reports.borrow()))
}

/// How much longer the audit log may yet turn a Failed run into a Blocked one.
fn audit_wait(report: &Report) -> Option<Millis> {
    let has_audit = report.link == Link::Live && !report.source.blind_spots.contains(&BlindSpot::PastBlocked);
    let failed = report.projection.sessions.iter().filter(|session| session.verdict.status == Status::Failed);
    let last_end = failed.filter_map(|it| AuditRecord::run_to_look_up(&it.row).and(it.row.ended_at)).max()?;
    let wait = (last_end - report.projection.ts).min(0) + AUDIT_LAG;
    (has_audit && wait > 0).then_some(wait)
}

/// Prints the doctor's advice, and returns the error's own line.
fn failure(report: &Report, problem: &Problem) -> String {
    terminal::explain(problem);
    format!("could not read {}", report.source.name)
}

/// Drawn only on a terminal, and cleared when dropped.
fn progress_line(message: String) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{spinner} {msg}: {human_pos} sessions").expect("a valid template");
    let progress = ProgressBar::new_spinner().with_style(style).with_message(terminal::spelled_out(&message));
    progress.enable_steady_tick(Duration::from_millis(120));
    progress
}
