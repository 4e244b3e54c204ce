//! The commands that read once and print.

mod table;

use std::process::ExitCode;

use anyhow::Result;
use clap::CommandFactory;
use runvitals_i18n::{Messages, Place};
use runvitals_status::{Export, Link, Millis, Outlook, Projection, Query, Report, Session};

use crate::args::{CheckArgs, Cli, ExportArgs, ListArgs};
use crate::clock;
use crate::source::once;
use crate::terminal::{self, print, spelled_out};

const NEEDS_ATTENTION: u8 = 1;
pub const CANNOT_TELL: u8 = 2;

pub async fn list(args: ListArgs) -> Result<ExitCode> {
    let report = once::read(&args.read, &|_| true).await?;
    let messages = terminal::messages();
    let selected = select(&report, &args.filters.query(), &messages);
    let hidden = hidden_findings(&report, &selected, |it| it.verdict.needs_attention, &messages);
    if args.json {
        hidden.inspect(|line| terminal::say(line));
        let Projection { ts, warnings, .. } = &report.projection;
        let projection = Projection::new(*ts, selected.into_iter().cloned().collect(), warnings.clone());
        print(&spelled_out(&serde_json::to_string(&projection.covering(&report.parts))?))?;
    } else {
        let headline = messages.outlook(report.outlook(clock::now()), &messages);
        print(&table_and_summary(&report, &selected, [headline].into_iter().chain(hidden), &messages))?;
    }
    Ok(ExitCode::SUCCESS)
}

pub async fn check(args: CheckArgs) -> Result<ExitCode> {
    let messages = terminal::messages();
    let report = once::read(&args.read, &|report| !findings(report, &args, &messages).is_empty()).await?;
    let findings = findings(&report, &args, &messages);

    let is_outdated = report.is_outdated(args.read.now.unwrap_or_else(clock::wall));
    let (code, headline) = match findings.len() {
        0 if report.is_whole() && !is_outdated => (0, messages.text("check-none-found")),
        0 => (CANNOT_TELL, messages.outlook(Outlook::CannotTell, &messages)),
        count if args.fail_on.is_empty() => {
            (NEEDS_ATTENTION, messages.outlook(Outlook::Attention(count), &messages))
        }
        count => (NEEDS_ATTENTION, messages.counted("check-found", count, &messages)),
    };
    let is_finding = |it: &Session| it.verdict.needs_attention || fails_check(it, &args);
    let hidden = hidden_findings(&report, &findings, is_finding, &messages);
    let opening =
        [headline].into_iter().chain(hidden).chain(is_outdated.then(|| messages.text("check-outdated")));
    print(&table_and_summary(&report, &findings, opening, &messages))?;
    Ok(ExitCode::from(code))
}

pub async fn export(args: ExportArgs) -> Result<ExitCode> {
    let report = once::read(&args.read, &|_| true).await?;
    let wall = clock::wall();
    let mut export = Export::of(&report, wall);
    if args.read.now.is_some_and(|chosen| is_time_moved(&report, chosen, wall)) {
        export = export.with_time_moved();
    }
    print(&spelled_out(&if args.redact { export.redacted() } else { export }.to_json()))?;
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
    report.standings().any(|standing| match standing.read_at {
        Some(own) if *standing.link != Link::OnDisk => chosen != own,
        _ => chosen > wall,
    })
}

fn findings<'a>(report: &'a Report, args: &CheckArgs, messages: &Messages) -> Vec<&'a Session> {
    let mut sessions = select(report, &args.filters.query(), messages);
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
    shown: &[&Session],
    is_finding: impl Fn(&Session) -> bool,
    messages: &Messages,
) -> Option<String> {
    let in_all = report.projection.sessions.iter().filter(|it| is_finding(it)).count();
    let hidden = in_all - shown.iter().filter(|it| is_finding(it)).count();
    (hidden > 0).then(|| messages.counted("terminal-hidden-findings", hidden, messages))
}

fn select<'a>(report: &'a Report, query: &Query, messages: &Messages) -> Vec<&'a Session> {
    query.select(&report.projection.sessions, |facet| messages.facet(facet))
}

/// The summary comes last, where it stays in view after a long table.
fn table_and_summary(
    report: &Report,
    sessions: &[&Session],
    opening: impl IntoIterator<Item = String>,
    messages: &Messages,
) -> String {
    let demo = (report.link == Link::Demo).then(|| messages.text("notice-demo-title"));
    let saved = report.standings().filter(|standing| standing.link.is_still());
    let saved = saved.filter_map(|standing| messages.provenance_of(standing, clock::wall(), messages));
    let down = messages.diagnoses(report, Place::Server).into_iter().filter(|_| !report.parts.is_empty());
    let cautions = messages.cautions(report, messages).into_iter().flat_map(|caution| {
        [caution.text].into_iter().chain(caution.quotes.into_iter().map(|quote| format!("  {quote}")))
    });
    let summary = opening
        .into_iter()
        .chain(demo)
        .chain(messages.coverage(report, messages))
        .chain(down.map(|(_, diagnosis)| diagnosis.title))
        .chain(saved)
        .chain(cautions);
    let table = (!sessions.is_empty()).then(|| table::render(sessions, report, messages) + "\n");
    table.into_iter().chain(summary.map(|line| spelled_out(&line))).collect::<Vec<_>>().join("\n")
}
