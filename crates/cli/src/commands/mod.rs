//! The commands that read once and print.

mod choice;
mod findings;
mod table;

use std::process::ExitCode;

use anyhow::Result;
use runvitals_formats::export;
use runvitals_formats::projection::Projection;
use runvitals_formats::redact::redacted;
use runvitals_i18n::{Messages, Place};
use runvitals_status::report::{Outlook, Report};
use runvitals_status::source::Link;
use runvitals_status::time::Millis;

use self::choice::Choice;
use crate::args::{CheckArgs, ExportArgs, ListArgs, ReadArgs};
use crate::clock;
use crate::exit_code::{CANNOT_TELL, NEEDS_ATTENTION};
use crate::sources::once;
use crate::terminal::{self, print, spelled_out};

/// After more rows than this, the headline has scrolled away and is said again.
const LONG_TABLE: usize = 20;

pub async fn list(args: ListArgs) -> Result<ExitCode> {
    let report = once::read(&args.read, &|_| true).await?;
    let messages = terminal::messages();
    let choice = Choice::for_list(&report, &args.filters, &messages);
    if args.json {
        hidden_line(&choice, &messages).inspect(|line| terminal::say(line));
        print(&spelled_out(&serde_json::to_string(&Projection::of_some(
            &report,
            choice.findings,
            choice.sessions,
        ))?))?;
    } else {
        let headline = messages.outlook(outlook(&report, report.finding_count().open, &args.read), &messages);
        print(&text(&report, &choice, &headline, &args.read, &messages))?;
    }
    Ok(ExitCode::SUCCESS)
}

pub async fn check(args: CheckArgs) -> Result<ExitCode> {
    let messages = terminal::messages();
    let choose = |report: &Report| Choice::for_check(report, &args.filters, &args.fail_on, &messages);
    let found = |choice: &Choice| choice.open() + choice.sessions.len();
    let report = once::read(&args.read, &|report| found(&choose(report)) > 0).await?;
    let choice = choose(&report);

    let outlook = outlook(&report, found(&choice), &args.read);
    let (code, headline) = match outlook {
        Outlook::AllClear | Outlook::NothingFoundThen => (0, messages.text("check-none-found")),
        Outlook::Outdated | Outlook::CannotTell => {
            (CANNOT_TELL, messages.outlook(Outlook::CannotTell, &messages))
        }
        Outlook::Attention(_) if args.fail_on.is_empty() => {
            (NEEDS_ATTENTION, messages.outlook(outlook, &messages))
        }
        Outlook::Attention(count) => (NEEDS_ATTENTION, messages.counted("check-matches", count, &messages)),
    };
    print(&text(&report, &choice, &headline, &args.read, &messages))?;
    Ok(ExitCode::from(code))
}

pub async fn export(args: ExportArgs) -> Result<ExitCode> {
    let report = once::read(&args.read, &|_| true).await?;
    let wall = clock::wall();
    let mut snapshot = report.snapshot(wall);
    if args.read.now.is_some_and(|chosen| is_time_moved(&report, chosen, wall)) {
        snapshot = export::with_time_moved(snapshot);
    }
    print(&spelled_out(&export::encode(&if args.redact { redacted(&snapshot) } else { snapshot })))?;
    Ok(ExitCode::SUCCESS)
}

pub fn completions(shell: clap_complete::Shell, mut command: clap::Command) -> Result<ExitCode> {
    // Into a buffer, because the generator panics on a closed pipe.
    let mut script = vec![];
    clap_complete::generate(shell, &mut command, "runvitals", &mut script);
    print(&String::from_utf8_lossy(&script))?;
    Ok(ExitCode::SUCCESS)
}

/// A store or a directory has no time of its own, so a past one may well be when it was copied.
fn is_time_moved(report: &Report, chosen: Millis, wall: Millis) -> bool {
    report.sources().iter().any(|source| match source.read_at {
        Some(own) if source.link != Link::OnDisk => chosen != own,
        _ => chosen > wall,
    })
}

fn outlook(report: &Report, found: usize, args: &ReadArgs) -> Outlook {
    report.outlook_with(found, clock::now(), args.now.unwrap_or_else(clock::wall))
}

fn hidden_line(choice: &Choice, messages: &Messages) -> Option<String> {
    (choice.hidden > 0).then(|| messages.counted("terminal-hidden", choice.hidden, messages))
}

/// The headline, the findings, what was and was not checked, and the sessions.
fn text(report: &Report, choice: &Choice, headline: &str, args: &ReadArgs, messages: &Messages) -> String {
    let is_outdated = report.is_outdated(args.now.unwrap_or_else(clock::wall));
    let muted = Some(report.finding_count().muted).filter(|&count| count > 0);
    let demo = (*report.link() == Link::Demo).then(|| messages.text("notice-demo-title"));
    let saved = report.sources().iter().filter(|source| source.link.is_still());
    let saved = saved.filter_map(|source| messages.provenance_of(source, clock::wall(), messages));
    let down = messages.diagnoses(report, Place::Server).into_iter().filter(|_| report.has_named_sources());
    let cautions = messages.cautions(report, messages).into_iter().flat_map(|caution| {
        [caution.text].into_iter().chain(caution.quotes.into_iter().map(|quote| format!("  {quote}")))
    });
    let summary = (hidden_line(choice, messages).into_iter())
        .chain(muted.map(|count| messages.counted("findings-muted", count, messages)))
        .chain(is_outdated.then(|| messages.text("check-outdated")))
        .chain(demo)
        .chain(messages.checks(report, clock::now()).into_iter().map(|(_, line)| line))
        .chain(messages.coverage(report, messages))
        .chain(down.map(|(_, diagnosis)| diagnosis.title))
        .chain(saved)
        .chain(cautions);
    let summary = summary.map(|line| spelled_out(&line)).collect::<Vec<_>>().join("\n");
    let blocks = [headline.to_owned()]
        .into_iter()
        .chain(findings::blocks(&choice.findings, report, messages))
        .chain([summary])
        .chain((!choice.sessions.is_empty()).then(|| table::render(&choice.sessions, report, messages)))
        .chain((choice.sessions.len() > LONG_TABLE).then(|| headline.to_owned()));
    blocks.collect::<Vec<_>>().join("\n\n")
}
