//! The options of `runvitals serve`.

use std::net::IpAddr;

use clap::Args;

use crate::args::SourceArgs;
use crate::limits::LimitArgs;
use crate::serve_config::ServeConfig;

#[derive(Args)]
pub struct ServeArgs {
    #[command(flatten)]
    pub source: SourceArgs,
    /// The port to listen on; 0 picks a free one [default: 8484, or a free one if that is taken]
    #[arg(long)]
    pub port: Option<u16>,
    /// The address to listen on [default: 127.0.0.1]
    #[arg(long, value_name = "IP")]
    pub bind: Option<IpAddr>,
    /// Also answer to this host name, as behind a proxy; may be repeated
    #[arg(long, value_name = "NAME")]
    pub allow_host: Vec<String>,
    /// Let the console change things: abort, send, reset, delete, approve, answer and prune
    #[arg(long)]
    pub allow_actions: bool,
    /// Print the link without opening a browser
    #[arg(long)]
    pub no_open: bool,
    /// Run unattended: print no link, log with times, and fail rather than take another port or show the demo
    #[arg(long)]
    pub service: bool,
    #[command(flatten)]
    pub limits: LimitArgs,
}

impl ServeArgs {
    /// The options come before the config.
    pub fn over(&self, config: ServeConfig) -> ServeConfig {
        ServeConfig {
            port: self.port.unwrap_or(config.port),
            bind: self.bind.unwrap_or(config.bind),
            allow_host: [config.allow_host, self.allow_host.clone()].concat(),
            allow_actions: self.allow_actions || config.allow_actions,
            url: config.url,
        }
    }
}
