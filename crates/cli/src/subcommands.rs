//! The top of the command line.

use clap::{Parser, Subcommand};

use crate::args::{CheckArgs, ExportArgs, ListArgs};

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
    /// The language to print in, such as de or pt-BR; JSON is never translated [default: the system's]
    #[arg(long, global = true, value_name = "TAG")]
    pub lang: Option<String>,
}

#[derive(Subcommand)]
pub enum CliCommand {
    /// Open the console in a browser
    #[command(after_help = after_help("The first line of standard output is the console's link."))]
    Serve(crate::serve::ServeArgs),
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
    /// Print the findings and runs that `serve` has recorded
    History(crate::history::HistoryArgs),
    /// Try the alert targets in the config
    Alerts(crate::alerts::AlertsArgs),
    /// Give people links to the console, and take them back
    Access(crate::access::AccessArgs),
    /// Have `serve` start at boot
    Service(crate::service::ServiceArgs),
    /// Show what session archives cost, and remove the old ones
    Prune(crate::prune::Args),
    /// Print a script that completes runvitals in your shell
    #[command(after_help = "Example:\n  source <(runvitals completions bash)")]
    Completions { shell: clap_complete::Shell },
}
