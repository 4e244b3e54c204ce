//! The command line.

use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::Arc;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use runvitals_i18n::Messages;
use runvitals_status::judge::Session;
use runvitals_status::report::Report;
use runvitals_status::session::{Facet, Limits};
use runvitals_status::time::Millis;
use runvitals_view::filter::Filter;
use runvitals_view::search;

use crate::clock::parse_time;
use crate::gateway::Fingerprint;

const SOURCES: &str = "\
A SOURCE is a gateway's URL, an OpenClaw state directory, an agent's database, a NanoClaw checkout, a file,
or - for standard input.
A file holds a sessions.list result, the output of `openclaw sessions --json`, a sessions.json store or an export.
With no SOURCE, runvitals uses the local OpenClaw: its gateway, or its state directory while the gateway is down.
A gateway's secret comes from OpenClaw's config, else from OPENCLAW_GATEWAY_TOKEN or OPENCLAW_GATEWAY_PASSWORD.
With several gateways, give each its own secret in a --config file.";

fn after_help(own: &str) -> String {
    format!("{own}\n\n{SOURCES}")
}

#[derive(Parser)]
#[command(version, about, after_help = SOURCES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: CliCommand,
    /// The language of verdicts, such as de or pt-BR; JSON is never translated [default: the system's]
    #[arg(long, global = true, value_name = "TAG")]
    pub lang: Option<String>,
}

#[derive(Subcommand)]
pub enum CliCommand {
    /// Open the console in a browser
    #[command(after_help = after_help("The first line of standard output is the console's link."))]
    Serve(ServeArgs),
    /// Print each session with its verdict
    #[command(after_help = after_help("Examples:
  runvitals list --status stale,blocked
  runvitals list ~/.openclaw --json | jq .counts"))]
    List(ListArgs),
    /// Tell a script whether anything needs attention
    #[command(after_help = after_help("Exit status:
  0  all is well
  1  something needs attention
  2  cannot tell: an error, or data that is partial, old or not understood"))]
    Check(CheckArgs),
    /// Print a snapshot, with its evidence, that reopens with the same verdicts
    #[command(after_help = after_help("Example:\n  runvitals export --redact > bug-report.json"))]
    Export(ExportArgs),
    /// Show what session archives cost, and remove the old ones
    Prune(crate::prune::Args),
    /// Print a script that completes runvitals in your shell
    #[command(after_help = "Example:\n  source <(runvitals completions bash)")]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct ServeArgs {
    #[command(flatten)]
    pub source: SourceArgs,
    /// The port to listen on; 0 picks a free one [default: 8484, or a free one if that is taken]
    #[arg(long)]
    pub port: Option<u16>,
    /// The address to listen on
    #[arg(long, value_name = "IP", default_value = "127.0.0.1")]
    pub bind: IpAddr,
    /// Also answer to this host name, as behind a proxy; may be repeated
    #[arg(long, value_name = "NAME")]
    pub allow_host: Vec<String>,
    /// Let the console change things: abort, send, reset, delete, approve, answer and prune
    #[arg(long)]
    pub allow_actions: bool,
    /// Print the link without opening a browser
    #[arg(long)]
    pub no_open: bool,
    #[command(flatten)]
    pub limits: LimitArgs,
}

#[derive(Args)]
pub struct ListArgs {
    /// Print the projection as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub read: ReadArgs,
    #[command(flatten)]
    pub filters: FilterArgs,
}

#[derive(Args)]
pub struct CheckArgs {
    /// Fail on these statuses or flags, and no others [default: whatever needs attention]
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true, value_parser = facet_parser())]
    pub fail_on: Vec<Facet>,
    #[command(flatten)]
    pub read: ReadArgs,
    #[command(flatten)]
    pub filters: FilterArgs,
}

#[derive(Args)]
pub struct ExportArgs {
    /// Also hide labels, peer ids, errors and notes, for a bug report
    #[arg(long)]
    pub redact: bool,
    #[command(flatten)]
    pub read: ReadArgs,
}

/// What a command that reads once needs.
#[derive(Args)]
pub struct ReadArgs {
    #[command(flatten)]
    pub source: SourceArgs,
    /// Judge as of this time, in epoch milliseconds or RFC 3339 [default: the source's own time, else now]
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    pub now: Option<Millis>,
    #[command(flatten)]
    pub limits: LimitArgs,
}

#[derive(Args)]
pub struct SourceArgs {
    /// Any number of gateways, files and directories [default: the local OpenClaw]
    #[arg(value_name = "SOURCE", value_hint = clap::ValueHint::AnyPath)]
    pub sources: Vec<String>,
    /// A JSON5 file that names sources, each one's secret, and the token for /metrics
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    pub config: Option<PathBuf>,
    /// Use made-up sessions in every status
    #[arg(long, conflicts_with = "sources")]
    pub demo: bool,
    /// Trust the gateway's certificate if this is its SHA-256, as for a self-signed one
    #[arg(long, value_name = "SHA256")]
    pub tls_fingerprint: Option<Fingerprint>,
}

#[derive(Args)]
#[command(next_help_heading = "Limits")]
pub struct LimitArgs {
    /// How long a running session may lack a live run before it is Stale [default: 5m]
    #[arg(long, value_name = "DURATION", value_parser = parse_limit)]
    grace: Option<Millis>,
    /// How long an ACP session may be quiet before it is Unverified [default: 1h]
    #[arg(long, value_name = "DURATION", value_parser = parse_limit)]
    external: Option<Millis>,
    /// How long a live run may send no event before it is Silent [default: 10m]
    #[arg(long, value_name = "DURATION", value_parser = parse_limit)]
    silence: Option<Millis>,
}

#[derive(Args)]
#[command(next_help_heading = "Filters")]
pub struct FilterArgs {
    /// Only sessions with any of these statuses or flags
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true, value_parser = facet_parser())]
    status: Vec<Facet>,
    /// Only sessions whose key, label, agent, model or status has all of these words
    #[arg(long, value_name = "WORDS")]
    search: Option<String>,
}

impl LimitArgs {
    pub fn limits(&self) -> Limits {
        Limits { grace: self.grace, external: self.external, silence: self.silence, ..Limits::default() }
    }
}

impl FilterArgs {
    pub fn select(&self, report: &Report, messages: &Messages) -> Vec<Arc<Session>> {
        let filter = Filter { facets: self.status.clone(), narrowings: vec![] };
        search::select(report, &filter, self.search.as_deref().unwrap_or_default(), |facet| {
            messages.facet(facet)
        })
    }
}

fn facet_parser() -> impl TypedValueParser<Value = Facet> {
    let ids = PossibleValuesParser::new(Facet::all().into_iter().map(Facet::id));
    ids.try_map(|id| Facet::from_id(&id.to_lowercase()).ok_or("not a status or flag"))
}

fn parse_limit(text: &str) -> Result<Millis, String> {
    // humantime's own errors repeat the text.
    let length = humantime::parse_duration(text).map_err(|_| "write it like 90s, 5m or 1h")?;
    runvitals_status::time::duration(length.as_millis() as f64).ok_or_else(|| "out of range".to_owned())
}
