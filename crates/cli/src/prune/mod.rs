//! `runvitals prune`.

mod confirm;
mod json;
mod text;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use runvitals_i18n::Messages;
use runvitals_retention::api::{DirectoryPlan, MaintenanceConfig, PlannedFile, PruneSummary};
use runvitals_retention::prune::apply::PruneOutcome;
use runvitals_retention::prune::directory::MeasuredDir;
use runvitals_retention::prune::disk::{OnProgress, RealDisk};
use runvitals_retention::prune::plan::PrunePlan;
use runvitals_retention::prune::rules::{DiskBudget, RetentionRules};
use runvitals_retention::prune::sessions_dir::SessionsDir;
use runvitals_retention::prune::units::{parse_typed_age, parse_typed_size};
use runvitals_status::time::Millis;

use crate::clock::parse_time;
use crate::exit_code::CANNOT_TELL;
use crate::openclaw::{self, Env, Located};
use crate::{clock, errors, terminal};

/// The exit status after a no.
const DECLINED: u8 = 1;

const AFTER_HELP: &str = "\
An AGE is like 30d, 12h or 45min, and a bare number is days. A SIZE is like 500mb or 2gb.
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
    /// Remove repair copies and temporary files that are older than this, and at least an hour old
    #[arg(long, value_name = "AGE", value_parser = parse_age, allow_hyphen_values = true)]
    leftovers: Option<Millis>,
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
    /// Do not ask before removing, as --apply does on a terminal
    #[arg(long, short)]
    yes: bool,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

fn parse_age(typed: &str) -> Result<Millis, String> {
    parse_typed_age(typed).map_err(|flaw| errors::describe(&flaw))
}

fn parse_size(typed: &str) -> Result<u64, String> {
    parse_typed_size(typed).map_err(|flaw| errors::describe(&flaw))
}

/// What was done in one directory or, in a dry run, what would be.
struct DirectoryResult {
    summary: DirectoryPlan,
    files: Vec<PlannedFile>,
    changed: Vec<PlannedFile>,
}

#[derive(Default)]
struct PruneTotals {
    scanned: usize,
    applied: PruneSummary,
}

struct PlannedDir<'a> {
    place: &'a SessionsDir,
    measured: MeasuredDir,
    plan: PrunePlan,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let now = args.now.unwrap_or_else(clock::wall);
    ensure!(!args.apply || args.now.is_none() || now <= clock::wall(), terminal::text("pruning-future", &[]));
    let (messages, path) = (terminal::messages(), args.dir.to_string_lossy());
    let Located { mut places, config } = openclaw::locate(&args.dir, &Env::of_process())
        .with_context(|| terminal::text("error-cannot-read", &[("name", &path)]))?;
    let budget = args.max_bytes.map(|max| DiskBudget::new(max, args.high_water));
    let mut rules = RetentionRules::of(args.deleted, args.reset, budget).with_leftovers(args.leftovers);
    let config = config.filter(|_| rules.is_empty());
    if let Some(MaintenanceConfig { thresholds, error, .. }) = &config {
        rules = RetentionRules::parse(thresholds).map_err(|bad| bad.flaw)?;
        places.iter_mut().for_each(|place| place.error = place.error.take().or(error.clone()));
    }
    let dirs: Vec<_> = places.iter().map(|place| PlannedDir::new(place, &rules, now)).collect();

    let has_removals = dirs.iter().any(|dir| !dir.plan.removals.is_empty());
    let asks = args.apply && !args.yes && has_removals && confirm::can_ask();
    let is_declined = asks && !is_confirmed(&dirs, args.json, &messages)?;
    let applies = args.apply && !is_declined;
    let mut totals = PruneTotals::default();
    let mut all = vec![];
    for dir in &dirs {
        let result = dir.carry_out(applies, &mut totals);
        // At once, so that an interrupted run has told what it removed.
        if !args.json {
            print_unless_empty(&if asks {
                text::kept(&result, &messages)
            } else {
                text::directory(&result, applies, &messages)
            })?;
        }
        all.push(result);
    }

    let mut failures: Vec<_> = all.iter().filter_map(|it| it.summary.directory.error.as_ref()).collect();
    failures.extend(&totals.applied.failures);
    failures.dedup();
    if args.json {
        terminal::print(&json::report(&all, &totals, &failures, applies)?)?;
    } else if is_declined {
        terminal::print(&terminal::text("pruning-declined", &[]))?;
    } else if all.is_empty() {
        terminal::print(&terminal::spelled_out(&terminal::text("pruning-no-sessions", &[("path", &path)])))?;
    } else if all.iter().any(|it| it.summary.directory.error.is_none()) {
        terminal::print(&text::conclusion(
            &all,
            &totals.applied,
            &rules,
            config.as_ref(),
            applies,
            &messages,
        ))?;
    }
    let held = all.iter().filter_map(|it| text::hold(&it.summary.directory)).filter(|_| !rules.is_empty());
    held.for_each(|note| terminal::say_note(&note));
    failures.iter().for_each(|failure| terminal::say_error(&text::failure(failure)));
    Ok(match (failures.is_empty(), is_declined) {
        (false, _) => ExitCode::from(CANNOT_TELL),
        (true, true) => ExitCode::from(DECLINED),
        (true, false) => ExitCode::SUCCESS,
    })
}

/// Shows the plan as a dry run would, and asks.
fn is_confirmed(dirs: &[PlannedDir], is_json: bool, messages: &Messages) -> Result<bool> {
    let planned: Vec<_> = dirs.iter().map(|dir| dir.carry_out(false, &mut PruneTotals::default())).collect();
    if !is_json {
        planned
            .iter()
            .try_for_each(|result| print_unless_empty(&text::directory(result, false, messages)))?;
    }
    confirm::ask(&text::question(&planned, clock::wall(), messages))
}

fn print_unless_empty(text: &str) -> Result<()> {
    if text.is_empty() { Ok(()) } else { terminal::print(text) }
}

impl<'a> PlannedDir<'a> {
    fn new(place: &'a SessionsDir, rules: &RetentionRules, now: Millis) -> Self {
        let measured =
            with_progress("pruning-measuring", place, None, |tick| MeasuredDir::take(&RealDisk, place, tick));
        Self { place, plan: measured.plan(rules, now), measured }
    }

    fn carry_out(&self, applies: bool, totals: &mut PruneTotals) -> DirectoryResult {
        let Self { place, measured, plan } = self;
        let outcome = if applies {
            with_progress("pruning-removing", place, Some(plan.removals.len()), |tick| {
                measured.apply(&RealDisk, plan, tick)
            })
        } else {
            PruneOutcome { removed: plan.removals.clone(), ..PruneOutcome::default() }
        };
        totals.scanned += plan.scanned;
        totals.applied.add(&outcome);
        let [files, changed] = [outcome.removed, outcome.changed]
            .map(|removals| removals.iter().map(|it| measured.file(it)).collect());
        DirectoryResult { summary: measured.summary(plan), files, changed }
    }
}

fn with_progress<T>(
    message_id: &str,
    place: &SessionsDir,
    total: Option<usize>,
    work: impl FnOnce(OnProgress) -> T,
) -> T {
    let of_total = total.map(|total| format!("/{total}")).unwrap_or_default();
    let template = format!("{{spinner}} {{pos}}{of_total} {{wide_msg}}");
    let progress =
        terminal::spinner(&template, &terminal::text(message_id, &[("path", &place.path.to_string_lossy())]));
    let result = work(&|| progress.inc(1));
    progress.finish_and_clear();
    result
}
