//! `runvitals history`.

use std::process::ExitCode;

use anyhow::{Result, bail};

#[derive(clap::Args)]
pub struct HistoryArgs {}

pub fn run(_: HistoryArgs) -> Result<ExitCode> {
    bail!("not built")
}

/// Records what `serve` sees.
pub struct Recorder {
    state: tokio::sync::watch::Sender<runvitals_protocol::history::HistoryState>,
}

impl Recorder {
    pub fn start(
        _config: &crate::config::ConfigSection,
        _reports: tokio::sync::watch::Receiver<std::sync::Arc<runvitals_status::report::Report>>,
        _commanders: std::sync::Arc<crate::sources::Commanders>,
    ) -> Result<Self> {
        Ok(Self { state: Default::default() })
    }

    pub fn state(&self) -> tokio::sync::watch::Receiver<runvitals_protocol::history::HistoryState> {
        self.state.subscribe()
    }

    /// `action` is an action's id, or `prune`. `target` is the key of a session, or the id of a job or channel.
    pub fn record_action(
        &self,
        _by: &str,
        _action: &str,
        _source: Option<&str>,
        _target: &str,
        _ending: &str,
    ) {
    }

    /// Notes that runvitals stopped on purpose.
    pub async fn stop(&self) {}
}
