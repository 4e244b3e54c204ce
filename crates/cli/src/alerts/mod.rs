//! `runvitals alerts`.

use std::process::ExitCode;

use anyhow::{Result, bail};

#[derive(clap::Args)]
pub struct AlertsArgs {}

pub async fn run(_: AlertsArgs) -> Result<ExitCode> {
    bail!("not built")
}

/// Sends the alerts and the heartbeat for `serve`.
pub struct Alerter {
    state: tokio::sync::watch::Sender<runvitals_protocol::alerts::AlertsState>,
}

impl Alerter {
    /// `page` is the console's lasting address, with no secret. `history` has the marks.
    pub fn start(
        _alerts: &crate::config::ConfigSection,
        _heartbeat: &crate::config::ConfigSection,
        _page: &str,
        _reports: tokio::sync::watch::Receiver<std::sync::Arc<runvitals_status::report::Report>>,
        _history: tokio::sync::watch::Receiver<runvitals_protocol::history::HistoryState>,
    ) -> Result<Self> {
        Ok(Self { state: Default::default() })
    }

    pub fn state(&self) -> tokio::sync::watch::Receiver<runvitals_protocol::alerts::AlertsState> {
        self.state.subscribe()
    }

    /// Lets another `serve` take over at once.
    pub async fn stop(&self) {}
}
