//! The command line.

use std::net::IpAddr;

use clap::{Args, Parser, Subcommand};
use runvitals_status::{Millis, Policy};

use crate::gateway::Fingerprint;

#[derive(Parser)]
#[command(version, about)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Open the console in a browser
    #[command(after_help = "\
The gateway's secret comes from OPENCLAW_GATEWAY_TOKEN or OPENCLAW_GATEWAY_PASSWORD, else from OpenClaw's config.
The first line of standard output is the console's link.")]
    Serve(ServeArgs),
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
    /// Print the link without opening a browser
    #[arg(long)]
    pub no_open: bool,
    #[command(flatten, next_help_heading = "Limits")]
    pub policy: PolicyArgs,
}

#[derive(Args)]
pub struct SourceArgs {
    /// A gateway's URL, or a saved sessions.list result ("-" reads standard input) [default: the local OpenClaw]
    pub source: Option<String>,
    /// Show made-up sessions in every status
    #[arg(long, conflicts_with = "source")]
    pub demo: bool,
    /// Trust the gateway's certificate if this is its SHA-256, as for a self-signed one
    #[arg(long, value_name = "SHA256")]
    pub tls_fingerprint: Option<Fingerprint>,
}

#[derive(Args)]
pub struct PolicyArgs {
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

impl PolicyArgs {
    pub fn policy(&self) -> Policy {
        Policy::or_default(self.grace, self.external, self.silence)
    }
}

fn parse_limit(text: &str) -> Result<Millis, String> {
    let length =
        humantime::parse_duration(text).map_err(|error| format!("{error}; write it like 90s, 5m or 1h"))?;
    runvitals_status::duration(length.as_millis() as f64).ok_or_else(|| "out of range".to_owned())
}
