//! The options of `runvitals serve`.

use std::net::IpAddr;

use clap::Args;

use crate::args::SourceArgs;
use crate::limits::LimitArgs;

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
