//! `runvitals alerts`, and the alerts and heartbeat of `serve`. The rules are in `crates/alerts`.

mod attempts;
mod delivery;
mod route_lock;
mod settings;
mod worker;

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::{Arc, mpsc};

use anyhow::{Result, ensure};
use futures_util::future::join_all;
use reqwest::Url;
use runvitals_alerts::alert::Alert;
use runvitals_protocol::alerts::AlertsState;
use runvitals_protocol::history::HistoryState;
use runvitals_status::report::Report;
use tokio::sync::{oneshot, watch};

use self::worker::{WorkerEvent, WorkerSetup};
use crate::config::{Config, ConfigSection};
use crate::openclaw::Env;
use crate::serve_config::{ConsoleUrl, ServeConfig};
use crate::terminal::{self, spelled_out};
use crate::{exit_code, own_paths};

const EXAMPLE: &str = r#"alerts: [{ type: "ntfy", url: "https://ntfy.sh/a-topic-that-nobody-can-guess" }]"#;

#[derive(clap::Args)]
pub struct AlertsArgs {
    #[command(subcommand)]
    command: AlertsCommand,
    /// The config file, if not the default one
    #[arg(long, global = true, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    config: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
enum AlertsCommand {
    /// Send one message to each target, and say how it went
    #[command(
        after_help = "Exit status:\n  0  every target took it\n  1  one did not\n  2  the config cannot be used"
    )]
    Test,
}

pub async fn run(AlertsArgs { command: AlertsCommand::Test, config }: AlertsArgs) -> Result<ExitCode> {
    let env = Env::of_process();
    let config = Config::load(config.as_deref(), &env)?;
    let (targets, serve) = (settings::targets(&config.alerts, &env)?, ServeConfig::of(&config)?);
    let page = serve.url.clone().unwrap_or_else(|| ConsoleUrl::of_listener(serve.address()));
    ensure!(!targets.is_empty(), terminal::text("alerts-none", &[("example", EXAMPLE)]));
    let tries = targets.iter().map(|target| {
        let payload = target.format.payload(&Alert::test(&target.messages()), page.as_str());
        target.destination.send(Some(payload))
    });
    let outcomes = join_all(tries).await;
    for (target, outcome) in targets.iter().zip(&outcomes) {
        terminal::print(&spelled_out(&delivery::describe(&target.name, outcome)))?;
    }
    Ok(if outcomes.iter().all(Result::is_ok) { ExitCode::SUCCESS } else { exit_code::NEEDS_ATTENTION.into() })
}

/// Sends the alerts and the heartbeat for `serve`.
pub struct Alerter {
    state: watch::Sender<AlertsState>,
    events: mpsc::Sender<WorkerEvent>,
}

impl Alerter {
    /// `page` is the console's lasting address, with no secret. `history` has the marks.
    pub fn start(
        alerts: &ConfigSection,
        heartbeat: &ConfigSection,
        page: &str,
        reports: watch::Receiver<Arc<Report>>,
        history: watch::Receiver<HistoryState>,
    ) -> Result<Self> {
        let env = Env::of_process();
        let (targets, heartbeat) = (settings::targets(alerts, &env)?, settings::heartbeat(heartbeat, &env)?);
        let ((events, inbox), state) = (mpsc::channel(), watch::Sender::default());
        // Taken now, while each source still goes by its own address and not by that of files that stand in for it.
        let sources = route_lock::live_sources(&reports.borrow());
        if !sources.is_empty() && (!targets.is_empty() || heartbeat.is_some()) {
            let setup = WorkerSetup {
                sources,
                data_dir: own_paths::data_dir()?,
                page: Url::parse(page)?,
                reports,
                history,
                state: state.clone(),
                events: events.clone(),
                runtime: tokio::runtime::Handle::current(),
            };
            let work = move || worker::run(setup, targets, heartbeat, &inbox);
            std::thread::Builder::new().name("alerts".to_owned()).spawn(work)?;
        }
        Ok(Self { state, events })
    }

    pub fn state(&self) -> watch::Receiver<AlertsState> {
        self.state.subscribe()
    }

    /// Lets another `serve` take over at once.
    pub async fn stop(&self) {
        let (done, stopped) = oneshot::channel();
        // With no worker, `done` is dropped here.
        _ = self.events.send(WorkerEvent::Stop(done));
        _ = stopped.await;
    }
}
