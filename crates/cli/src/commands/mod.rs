//! The commands that read once and print.

mod table;

use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Result;
use clap::CommandFactory;
use runvitals_formats::export;
use runvitals_formats::projection::Projection;
use runvitals_formats::redact::redacted;
use runvitals_i18n::{Messages, Place};
use runvitals_status::judge::Session;
use runvitals_status::report::{Outlook, Report};
use runvitals_status::source::Link;
use runvitals_status::time::Millis;

use crate::args::{CheckArgs, Cli, ExportArgs, ListArgs, ReadArgs};
use crate::clock;
use crate::exit_code::{CANNOT_TELL, NEEDS_ATTENTION};
use crate::sources::once;
use crate::terminal::{self, print, spelled_out};

pub async fn list(args: ListArgs) -> Result<ExitCode> {
    let report = once::read(&args.read, &|_| true).await?;
    let messages = terminal::messages();
    let selected = args.filters.select(&report, &messages);
    let hidden = hidden_findings(&report, &selected, |it| it.verdict.needs_attention, &messages);
    if args.json {
        hidden.inspect(|line| terminal::say(line));
        print(&spelled_out(&serde_json::to_string(&Projection::of_some(
            &report,
            report.findings(),
            selected,
        ))?))?;
    } else {
        let outlook = outlook(&report, report.counts().needing_attention, &args.read);
        let opening = [messages.outlook(outlook, &messages)].into_iter().chain(hidden);
        print(&table_and_summary(&report, &selected, opening, &args.read, &messages))?;
    }
    Ok(ExitCode::SUCCESS)
}

pub async fn check(args: CheckArgs) -> Result<ExitCode> {
    let messages = terminal::messages();
    let report = once::read(&args.read, &|report| !findings(report, &args, &messages).is_empty()).await?;
    let findings = findings(&report, &args, &messages);

    let outlook = outlook(&report, findings.len(), &args.read);
    let (code, headline) = match outlook {
        Outlook::AllClear | Outlook::NothingFoundThen => (0, messages.text("check-none-found")),
        Outlook::Outdated | Outlook::CannotTell => {
            (CANNOT_TELL, messages.outlook(Outlook::CannotTell, &messages))
        }
        Outlook::Attention(_) if args.fail_on.is_empty() => {
            (NEEDS_ATTENTION, messages.outlook(outlook, &messages))
        }
        Outlook::Attention(count) => (NEEDS_ATTENTION, messages.counted("check-found", count, &messages)),
    };
    let is_finding = |it: &Session| it.verdict.needs_attention || fails_check(it, &args);
    let hidden = hidden_findings(&report, &findings, is_finding, &messages);
    print(&table_and_summary(
        &report,
        &findings,
        [headline].into_iter().chain(hidden),
        &args.read,
        &messages,
    ))?;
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

pub fn completions(shell: clap_complete::Shell) -> Result<ExitCode> {
    // Into a buffer, because the generator panics on a closed pipe.
    let mut script = vec![];
    clap_complete::generate(shell, &mut Cli::command(), "runvitals", &mut script);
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

fn findings(report: &Report, args: &CheckArgs, messages: &Messages) -> Vec<Arc<Session>> {
    let mut sessions = args.filters.select(report, messages);
    sessions.retain(|session| fails_check(session, args));
    sessions
}

fn fails_check(Session { verdict, .. }: &Session, args: &CheckArgs) -> bool {
    match &args.fail_on[..] {
        [] => verdict.needs_attention,
        chosen => chosen.iter().any(|facet| facet.applies_to(verdict)),
    }
}

/// Says how many findings are not among those `shown`, if any.
fn hidden_findings(
    report: &Report,
    shown: &[Arc<Session>],
    is_finding: impl Fn(&Session) -> bool,
    messages: &Messages,
) -> Option<String> {
    let in_all = report.sessions().filter(|it| is_finding(it)).count();
    let hidden = in_all - shown.iter().filter(|it| is_finding(it)).count();
    (hidden > 0).then(|| messages.counted("terminal-hidden-findings", hidden, messages))
}

/// The summary comes last, where it stays in view after a long table.
fn table_and_summary(
    report: &Report,
    sessions: &[Arc<Session>],
    opening: impl IntoIterator<Item = String>,
    args: &ReadArgs,
    messages: &Messages,
) -> String {
    let is_outdated = report.is_outdated(args.now.unwrap_or_else(clock::wall));
    let demo = (*report.link() == Link::Demo).then(|| messages.text("notice-demo-title"));
    let saved = report.sources().iter().filter(|source| source.link.is_still());
    let saved = saved.filter_map(|source| messages.provenance_of(source, clock::wall(), messages));
    let down = messages.diagnoses(report, Place::Server).into_iter().filter(|_| report.has_named_sources());
    let cautions = messages.cautions(report, messages).into_iter().flat_map(|caution| {
        [caution.text].into_iter().chain(caution.quotes.into_iter().map(|quote| format!("  {quote}")))
    });
    let summary = opening
        .into_iter()
        .chain(is_outdated.then(|| messages.text("check-outdated")))
        .chain(demo)
        .chain(messages.coverage(report, messages))
        .chain(down.map(|(_, diagnosis)| diagnosis.title))
        .chain(saved)
        .chain(cautions);
    let table = (!sessions.is_empty()).then(|| table::render(sessions, report, messages) + "\n");
    table.into_iter().chain(summary.map(|line| spelled_out(&line))).collect::<Vec<_>>().join("\n")
}
