//! `runvitals prune`.

mod json;
mod text;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use runvitals_retention::api::{Applied, Configured, DirectoryPlan, File};
use runvitals_retention::{
    Budget, Outcome, Place, Plan, Policy, RealDisk, Survey, parse_age, parse_size, sweep,
};
use runvitals_status::Millis;

use crate::args::parse_time;
use crate::commands::CANNOT_TELL;
use crate::openclaw::{self, Env, Located};
use crate::{clock, terminal};

const AFTER_HELP: &str = "\
An AGE is like 30d, 12h or 1h30m, and a bare number is days. A SIZE is like 500mb or 2gb.
With any threshold given, the config's are not used. With none here or in session.maintenance, it only shows usage.

Examples:
  runvitals prune ~/.openclaw
  runvitals prune ~/.openclaw --deleted 7d --reset 30d --apply";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Args {
    /// An OpenClaw state directory, or one sessions directory
    #[arg(value_hint = clap::ValueHint::DirPath)]
    dir: PathBuf,
    /// Remove archives of deleted sessions that are older than this
    #[arg(long, value_name = "AGE", value_parser = parse_age, allow_hyphen_values = true)]
    deleted: Option<Millis>,
    /// Remove archives of reset sessions that are older than this
    #[arg(long, value_name = "AGE", value_parser = parse_age, allow_hyphen_values = true)]
    reset: Option<Millis>,
    /// Evict the oldest archives of each sessions directory that is larger than this
    #[arg(long, value_name = "SIZE", value_parser = parse_size, allow_hyphen_values = true)]
    max_bytes: Option<u64>,
    /// Stop evicting at this size [default: 80% of --max-bytes]
    #[arg(long, value_name = "SIZE", value_parser = parse_size, allow_hyphen_values = true, requires = "max_bytes")]
    high_water: Option<u64>,
    /// Count ages from this time, in epoch milliseconds or RFC 3339 [default: now]
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    now: Option<Millis>,
    /// Remove the files; without this, only show them
    #[arg(long)]
    apply: bool,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

/// What was done in one directory or, in a dry run, what would be.
struct Swept {
    summary: DirectoryPlan,
    files: Vec<File>,
    changed: Vec<File>,
}

#[derive(Default)]
struct Totals {
    scanned: usize,
    applied: Applied,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let Located { mut places, config } = openclaw::locate(&args.dir, &Env::of_process())
        .with_context(|| format!("cannot read {}", args.dir.display()))?;
    let budget = args.max_bytes.map(|max| Budget::new(max, args.high_water));
    let mut policy = Policy::of(args.deleted, args.reset, budget);
    let config = config.filter(|_| policy.is_empty());
    if let Some(Configured { thresholds, error, .. }) = &config {
        policy = Policy::parse(thresholds).map_err(|bad| anyhow!(bad.flaw))?;
        places.iter_mut().for_each(|place| place.error = place.error.take().or(error.clone()));
    }

    let now = args.now.unwrap_or_else(clock::wall);
    let mut totals = Totals::default();
    let mut all = vec![];
    for place in &places {
        let swept = sweep_one(place, &policy, now, args.apply, &mut totals);
        // At once, so that an interrupted run has told what it removed.
        if !args.json && swept.summary.directory.error.is_none() {
            terminal::print(&text::directory(&swept, args.apply))?;
        }
        all.push(swept);
    }

    let mut failures: Vec<_> = all.iter().filter_map(|it| it.summary.directory.error.as_ref()).collect();
    failures.extend(&totals.applied.failures);
    failures.dedup();
    if args.json {
        terminal::print(&json::report(&all, &totals, &failures, args.apply)?)?;
    } else if all.is_empty() {
        terminal::print(&terminal::spelled_out(&format!("{} holds no sessions.", args.dir.display())))?;
    } else if all.iter().any(|it| it.summary.directory.error.is_none()) {
        terminal::print(&text::conclusion(&totals.applied, &policy, config.as_ref(), args.apply))?;
    }
    let held = all.iter().filter_map(|it| text::hold(&it.summary.directory)).filter(|_| !policy.is_empty());
    held.for_each(|note| terminal::say(&note));
    failures.iter().for_each(|failure| terminal::say(&text::failure(failure)));
    Ok(if failures.is_empty() { ExitCode::SUCCESS } else { ExitCode::from(CANNOT_TELL) })
}

fn sweep_one(place: &Place, policy: &Policy, now: Millis, applies: bool, totals: &mut Totals) -> Swept {
    let (survey, plan) = with_progress("Measuring", place, None, |tick| {
        let usage_alone = || (Survey::take(&RealDisk, place, tick), Plan::default());
        sweep(&RealDisk, place, policy, now, tick).unwrap_or_else(usage_alone)
    });
    let outcome = if applies {
        with_progress("Pruning", place, Some(plan.removals.len()), |tick| {
            survey.apply(&RealDisk, &plan, tick)
        })
    } else {
        Outcome { removed: plan.removals.clone(), ..Outcome::default() }
    };
    totals.scanned += plan.scanned;
    totals.applied.add(&outcome);
    let [files, changed] = [outcome.removed, outcome.changed]
        .map(|removals| removals.iter().map(|it| survey.file(it)).collect());
    Swept { summary: survey.summary(&plan), files, changed }
}

fn with_progress<T>(
    verb: &str,
    place: &Place,
    total: Option<usize>,
    work: impl FnOnce(runvitals_retention::Progress) -> T,
) -> T {
    let of_total = total.map(|total| format!(" of {total}")).unwrap_or_default();
    let template = format!("{{spinner}} {{pos}}{of_total} files: {{wide_msg}}");
    let progress = terminal::spinner(&template, &format!("{verb} {}", place.path.display()));
    let result = work(&|| progress.inc(1));
    progress.finish_and_clear();
    result
}
