//! Reads a source once, for `list`, `check` and `export`.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use runvitals_status::report::{Muter, Report, SourceReport};
use runvitals_status::session::Status;
use runvitals_status::source::{BlindSpot, Link, Warning};
use runvitals_status::time::{Millis, SECOND};
use tokio::time::timeout;

use super::{ReportSender, SourceOptions, muted, resolve};
use crate::args::ReadArgs;
use crate::clock;
use crate::config::Config;
use crate::openclaw::Env;
use crate::terminal::{self, text};

/// The audit record comes about 15 s after a run fails, and the client asks every 10 s.
const AUDIT_LAG: Millis = 28 * SECOND;
/// Enough for about a thousand sessions to be listened to in turn.
const LONGEST_LISTEN: Millis = 30 * SECOND;
/// Enough for three calls of a loop whose model takes several seconds over each.
const LONGEST_LOOP_LISTEN: Millis = 30 * SECOND;

/// Says whether a report is already answer enough. If not, a run that has just failed is waited on, to learn from
/// the audit log whether it was blocked.
pub type IsDecided<'a> = &'a dyn Fn(&Report) -> bool;

pub async fn read(args: &ReadArgs, is_decided: IsDecided<'_>) -> Result<Report> {
    let env = Env::of_process();
    let config = Config::of_args(&args.source, &env)?;
    let (limits, mutes) = (args.limits.over(config.limits), config.mutes.clone());
    let source = resolve(&args.source, config, &env)?.map(|source| muted(source, mutes.clone()));
    let source = source.with_context(|| text("error-no-openclaw", &[]))?;
    let progress = terminal::spinner(
        "{spinner} {msg}: {human_pos}",
        &text("terminal-reading", &[("name", &source.id())]),
    );
    let options =
        SourceOptions { chosen_time: args.now, progress: progress.clone(), ..SourceOptions::new(limits) };
    let report = match source.start(&options) {
        Ok(running) => settled(&running.reports, is_decided, &progress).await,
        Err(error) => Err(error),
    };
    progress.finish_and_clear();
    let report = report?;
    explain_failures(&report)?;
    // A gateway's sessions are judged as they come, so another time needs a second judgement.
    let report = report.map(|source| match args.now {
        Some(_) if source.link == Link::Live => {
            source.snapshot(clock::wall()).judge(limits, args.now, clock::wall())
        }
        _ => source.clone(),
    });
    Ok(if args.now.is_some() { Muter::new(&mutes).mute(&report) } else { report })
}

/// Returns when each source is read or down. A gateway turns live only after each unproven row has been listened to.
async fn settled(
    reports: &ReportSender,
    is_decided: IsDecided<'_>,
    progress: &ProgressBar,
) -> Result<Arc<Report>> {
    let mut reports = reports.subscribe();
    let has_loaded = |report: &Arc<Report>| {
        progress.set_position(progress.position().max(report.counts().total() as u64));
        !report.sources().iter().any(|source| source.link.is_loading())
    };
    let loaded = Arc::clone(&*reports.wait_for(has_loaded).await?);
    // One that is tried again meanwhile has had its turn.
    let latest = |report: &Report| match report.sources().iter().any(|source| source.link.is_loading()) {
        true => Arc::clone(&loaded),
        false => Arc::new(report.clone()),
    };
    let has_listened = |report: &Arc<Report>| !report.sources().iter().any(is_listening_in_turn);
    _ = timeout(clock::length(LONGEST_LISTEN), reports.wait_for(has_listened)).await;
    let has_heard_loops = |report: &Arc<Report>| !report.sources().iter().any(may_have_unheard_loop);
    if !has_heard_loops(&reports.borrow()) {
        progress.set_message(text("terminal-listening", &[]));
        _ = timeout(clock::length(LONGEST_LOOP_LISTEN), reports.wait_for(has_heard_loops)).await;
    }
    let wait_after = |report: &Report| {
        report.sources().iter().filter_map(audit_wait).max().filter(|_| !is_decided(report))
    };
    let report = latest(&reports.borrow());
    let Some(wait) = wait_after(&report) else { return Ok(report) };
    progress.set_message(text("terminal-awaiting-audit", &[]));
    _ = timeout(clock::length(wait), reports.wait_for(|report| wait_after(report).is_none())).await;
    Ok(latest(&reports.borrow()))
}

/// Not when calls fail, since waiting would then decide nothing.
fn is_listening_in_turn(SourceReport { link, warnings, .. }: &SourceReport) -> bool {
    *link == Link::Live
        && warnings.iter().any(|warning| matches!(warning, Warning::NotYetHeard { .. }))
        && !warnings.iter().any(|warning| matches!(warning, Warning::NoEvents | Warning::NoAudit))
}

/// The audit log names a run's tools, and only its next calls show whether it repeats itself.
fn may_have_unheard_loop(source: &SourceReport) -> bool {
    let mut observed = source.sessions.iter().filter_map(|session| session.observed.openclaw());
    source.link == Link::Live && observed.any(|run| run.unconfirmed_calls >= source.policy.loop_calls)
}

/// How much longer the audit log may yet turn a Failed run into a Blocked one.
fn audit_wait(source: &SourceReport) -> Option<Millis> {
    let has_audit = source.link == Link::Live && !source.origin.is_blind_to(BlindSpot::PastBlocked);
    let failed =
        source.sessions.iter().filter(|session| has_audit && session.verdict.status == Status::Failed);
    let last_end = failed.filter_map(|it| it.row.ended_at).max()?;
    Some((last_end - source.ts).min(0) + AUDIT_LAG).filter(|&wait| wait > 0)
}

/// A source that is down makes the result incomplete, and is an error only if all are.
fn explain_failures(report: &Report) -> Result<()> {
    let is_down = |source: &&SourceReport| matches!(source.link, Link::Down { .. });
    report.sources().iter().filter(is_down).for_each(terminal::explain);
    report.sources().iter().filter(|source| source.problem().is_some()).for_each(terminal::mention_fallback);
    let failure = || match report.has_named_sources() {
        true => text("error-all-down", &[]),
        false => text("error-cannot-read", &[("name", &report.title)]),
    };
    ensure!(!report.sources().iter().all(|source| is_down(&source)), failure());
    Ok(())
}
