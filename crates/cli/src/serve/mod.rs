//! `runvitals serve`: one report, shared by every tab.

mod api;
mod args;
mod assets;
mod caller;
mod connections;
mod first_screen;
mod guard;
mod history;
mod live;
mod metrics;
mod opening_code;
mod output;
mod push;
mod sign_in;
mod signals;
mod storage;
mod tokens;

use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use axum::routing::{get, post};
use axum::{Router, middleware};
use futures_util::future::join;
use runvitals_i18n::Language;
use runvitals_protocol::{COMMAND_PATH, LIVE_PATH};
use runvitals_screen::server::FirstScreen;
use runvitals_status::action::Ending;
use runvitals_status::report::Report;
use runvitals_status::time::Millis;
use tokio::sync::watch;
use tokio::time::timeout;
use tower_http::compression::{CompressionLayer, CompressionLevel};

pub use self::args::ServeArgs;
use self::caller::Caller;
use self::guard::Guard;
use self::opening_code::OpeningCode;
use self::tokens::Tokens;
use crate::access::files::AccessFiles;
use crate::alerts::Alerter;
use crate::clock;
use crate::config::Config;
use crate::history::Recorder;
use crate::openclaw::Env;
use crate::serve_config::{ConsoleUrl, ServeConfig};
use crate::sources::{self, Commanders, Demo, RunningSource, SourceOptions};
use crate::terminal::{self, say};

/// With the wait for the last requests, this is within the ten seconds that a container gets to stop.
const STOP_PATIENCE: Duration = Duration::from_secs(5);

struct App {
    guard: Guard,
    /// `None` if no browser was opened.
    opening_code: Option<OpeningCode>,
    reports: watch::Sender<Arc<Report>>,
    commanders: Arc<Commanders>,
    recorder: Recorder,
    alerter: Alerter,
    allow_actions: bool,
    first_screen: Mutex<FirstScreen>,
    started_at: Millis,
}

/// With no `language`, the page follows the browser.
pub async fn run(args: ServeArgs, language: Option<Language>) -> Result<()> {
    output::start_log(args.service);
    let env = Env::of_process();
    let mut config = Config::of_args(&args.source, &env)?;
    let (metrics_token, settings) = (config.take_metrics_token()?, args.over(ServeConfig::of(&config)?));
    let (limits, mutes) = (args.limits.over(config.limits), config.mutes.clone());
    let (history, alerts, heartbeat) =
        (config.history.clone(), config.alerts.clone(), config.heartbeat.clone());
    let source = match sources::resolve(&args.source, config, &env)? {
        Some(source) => source,
        // Nobody would notice that it was watching the demo.
        None if args.service => bail!(terminal::text("serve-nothing-to-watch", &[])),
        None => Box::new(Demo),
    };
    ensure!(assets::are_embedded(), terminal::text("serve-no-page", &[]));
    // Not earlier, or Ctrl+C could not end the wait for standard input.
    let stop = signals::stop_requested()?;

    let listener = connections::listen(settings.address(), args.port.is_none() && !args.service).await?;
    let local = ConsoleUrl::of_listener(listener.local_addr()?);
    let lasting = settings.url.as_ref().unwrap_or(&local);
    // No proxy leads to a port that was picked just now.
    let page = if listener.local_addr()?.port() == settings.port { lasting } else { &local };
    let files = AccessFiles::of_user()?;
    let _published = files.publish_address(lasting);
    let guard = Guard::new(&settings, Tokens::new(files)?, metrics_token);

    let (directories, allow_actions) = (source.directories(), settings.allow_actions);
    let options = SourceOptions { may_act: allow_actions, ..SourceOptions::new(limits) };
    let RunningSource { reports, commanders } = sources::muted(source, mutes).start(&options)?;
    let commanders = Arc::new(commanders);
    let recorder = Recorder::start(&history, reports.subscribe(), Arc::clone(&commanders))?;
    let alerter =
        Alerter::start(&alerts, &heartbeat, lasting.as_str(), reports.subscribe(), recorder.state())?;
    tokio::spawn(terminal::narrate(reports.subscribe()));

    let opening_code = match args.service {
        true => None,
        false => output::offer_link(page, language, guard.tokens.printed(), !args.no_open)?,
    };
    output::describe(&reports.borrow(), &settings, page, args.service);
    let app = Arc::new(App {
        guard,
        opening_code,
        reports,
        commanders,
        recorder,
        alerter,
        allow_actions,
        first_screen: Mutex::default(),
        started_at: clock::now(),
    });
    connections::serve(listener, router(&app, directories), stop).await;
    _ = timeout(STOP_PATIENCE, join(app.recorder.stop(), app.alerter.stop())).await;
    say(&terminal::text("serve-stopped", &[]));
    Ok(())
}

fn router(app: &Arc<App>, directories: Vec<PathBuf>) -> Router {
    Router::new()
        .route("/api/sessions.list", get(api::sessions_list))
        .route(&format!("/{COMMAND_PATH}"), post(api::command))
        .merge(storage::routes(directories, Arc::clone(app)))
        .merge(history::routes())
        .route("/api/first-screen", get(first_screen::serve))
        .route_layer(CompressionLayer::new().quality(CompressionLevel::Precise(3)))
        .merge(sign_in::routes())
        .route_layer(middleware::from_fn_with_state(Arc::clone(app), guard::require_token))
        .route(&format!("/{LIVE_PATH}"), get(live::upgrade))
        .route("/api/token", post(opening_code::trade))
        .route("/metrics", get(metrics::serve))
        .fallback(get(assets::serve))
        .layer(middleware::from_fn(connections::read_body))
        .layer(middleware::from_fn_with_state(Arc::clone(app), guard::screen))
        // It tells nothing, so a probe may ask under any host name.
        .route("/healthz", get("ok\n"))
        .with_state(Arc::clone(app))
}

impl App {
    /// In the history, and in the log in case the history is off or cannot be written.
    fn record_action(&self, by: &Caller, action: &str, source: Option<&str>, target: &str, ending: Ending) {
        self.recorder.record_action(&by.name, action, source, target, ending.id());
        let values = [("name", &*by.name), ("action", action), ("target", target), ("ending", ending.id())];
        say(&terminal::text("serve-action", &values));
    }
}
