//! Reads a source once, for `list`, `check` and `export`.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use futures_util::future::try_join_all;
use indicatif::ProgressBar;
use runvitals_status::{BlindSpot, Link, Millis, Report, SECOND, Snapshot, Status, Warning};
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::files::unreadable;
use super::{Files, Source, demo, resolve};
use crate::args::ReadArgs;
use crate::config::Config;
use crate::gateway::{self, Target};
use crate::openclaw::Env;
use crate::{clock, terminal};

/// The audit record comes about 15 s after a run fails, and the client asks every 10 s.
const AUDIT_LAG: Millis = 28 * SECOND;
/// Enough for about a thousand sessions to be listened to in turn.
const LONGEST_LISTEN: Millis = 30 * SECOND;

/// Says whether a report is already answer enough. If not, a run that has just failed is waited on, to learn from
/// the audit log whether it was blocked.
pub type IsDecided<'a> = &'a dyn Fn(&Report) -> bool;

pub async fn read(args: &ReadArgs, is_decided: IsDecided<'_>) -> Result<Report> {
    let env = Env::of_process();
    let source = resolve(&args.source, Config::load(args.source.config.as_deref(), &env)?, &env)?;
    let source = source.context("no OpenClaw was found on this machine; give a SOURCE, or try --demo")?;
    let (state_dir, report) = match source {
        Source::Several(sources) => return read_several(sources, args, is_decided).await,
        Source::Demo => return Ok(judge(&demo(clock::wall()), args)),
        Source::Files(files) => return read_files(files, args).await,
        Source::Gateway(target) => (target.state_dir.clone(), read_gateway(target, args, is_decided).await?),
    };
    let Some(problem) = report.problem() else { return Ok(report) };
    let Some(dir) = state_dir.filter(|_| problem.is_outage()) else { return Err(anyhow!(failure(&report))) };
    let from_disk = read_files(Files::of_path(dir), args).await.with_context(|| failure(&report))?;
    let from_disk = from_disk.despite(problem.clone());
    from_disk.standings().for_each(terminal::mention_fallback);
    Ok(from_disk)
}

/// All at once. A source that is down makes the result incomplete, and is an error only if all are.
async fn read_several(
    sources: Vec<(String, Source)>,
    args: &ReadArgs,
    is_decided: IsDecided<'_>,
) -> Result<Report> {
    let (names, sources): (Vec<_>, Vec<_>) = sources.into_iter().unzip();
    let read_one = async |source: Source| {
        let unread = Report::connecting(source.name());
        match source {
            Source::Gateway(target) => read_gateway(target, args, is_decided).await,
            Source::Files(files) => {
                read_files(files, args).await.or_else(|error| Ok(unread.down(unreadable(&error), None)))
            }
            Source::Demo | Source::Several(_) => unreachable!("only gateways and files are given names"),
        }
    };
    let reports = try_join_all(sources.into_iter().map(read_one)).await?;
    let report = Report::merge(names.iter().map(String::as_str).zip(&reports));
    report.standings().for_each(terminal::explain);
    ensure!(report.standings().any(|standing| standing.problem().is_none()), "could not read any source");
    Ok(report)
}

fn judge(snapshot: &Snapshot, args: &ReadArgs) -> Report {
    snapshot.judge(args.limits.limits(), args.now, clock::wall())
}

/// Off this thread, which may have gateways to answer meanwhile.
async fn read_files(mut files: Files, args: &ReadArgs) -> Result<Report> {
    let progress = progress_line(format!("Reading {}", files.name()));
    // Taken first, so that a slow read cannot age a row past its limit.
    let wall = clock::wall();
    let now = args.now.unwrap_or(wall);
    let snapshot = spawn_blocking(move || files.read(now, &|rows| progress.inc(rows as u64))).await??;
    Ok(snapshot.judge(args.limits.limits(), args.now, wall))
}

async fn read_gateway(target: Target, args: &ReadArgs, is_decided: IsDecided<'_>) -> Result<Report> {
    let report = listen(target, args, is_decided).await?;
    let as_of_then = |_| judge(&Snapshot::of_report(&report, clock::wall()), args);
    Ok(args.now.filter(|_| report.problem().is_none()).map_or_else(|| Report::clone(&report), as_of_then))
}

/// Returns when the link is live or down. It turns live only after the client has listened to each unproven row.
async fn listen(target: Target, args: &ReadArgs, is_decided: IsDecided<'_>) -> Result<Arc<Report>> {
    let progress = progress_line(format!("Reading {}", target.endpoint));
    let sender = gateway::watch(target, args.limits.limits().over(None), false)?.reports;
    let mut reports = sender.subscribe();
    let has_loaded = |report: &Arc<Report>| {
        progress.set_position(report.projection.sessions.len() as u64);
        !report.link.is_loading()
    };
    reports.wait_for(has_loaded).await?;
    let has_listened = |report: &Arc<Report>| !is_listening_in_turn(report);
    _ = timeout(clock::length(LONGEST_LISTEN), reports.wait_for(has_listened)).await;
    let report = Arc::clone(&reports.borrow());
    let wait_after = |report: &Report| audit_wait(report).filter(|_| !is_decided(report));
    let Some(wait) = wait_after(&report) else { return Ok(report) };
    progress.set_message("Waiting for the audit record of a run that has just failed");
    _ = timeout(clock::length(wait), reports.wait_for(|report| wait_after(report).is_none())).await;
    Ok(Arc::clone(&reports.borrow()))
}

/// Not when calls fail, since waiting would then decide nothing.
fn is_listening_in_turn(report: &Report) -> bool {
    let warnings = &report.projection.warnings;
    report.link == Link::Live
        && warnings.iter().any(|warning| matches!(warning, Warning::NotYetHeard { .. }))
        && !warnings.iter().any(|warning| matches!(warning, Warning::NoEvents | Warning::NoAudit))
}

/// How much longer the audit log may yet turn a Failed run into a Blocked one.
fn audit_wait(report: &Report) -> Option<Millis> {
    let has_audit = report.link == Link::Live && !report.source.blind_spots.contains(&BlindSpot::PastBlocked);
    let failed = report.projection.sessions.iter().filter(|session| session.verdict.status == Status::Failed);
    let last_end = failed.filter_map(|it| it.row.ended_at).max()?;
    let wait = (last_end - report.projection.ts).min(0) + AUDIT_LAG;
    (has_audit && wait > 0).then_some(wait)
}

/// Prints the doctor's advice, and returns the error's own line.
fn failure(report: &Report) -> String {
    report.standings().for_each(terminal::explain);
    format!("could not read {}", report.source.name)
}

fn progress_line(message: String) -> ProgressBar {
    terminal::spinner("{spinner} {msg}: {human_pos} sessions", &message)
}
