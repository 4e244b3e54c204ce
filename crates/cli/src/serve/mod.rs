//! `runvitals serve`: one report, shared by every tab.

mod api;
mod args;
mod assets;
mod caller;
mod guard;
mod history;
mod live;
mod metrics;
mod opening_code;
mod storage;

use std::io::{ErrorKind, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use axum::routing::{get, post};
use axum::{Router, middleware};
use runvitals_i18n::Language;
use runvitals_protocol::{COMMAND_PATH, LIVE_PATH};
use runvitals_status::report::Report;
use runvitals_status::source::Link;
use tokio::net::TcpListener;
use tokio::sync::watch;

pub use self::args::ServeArgs;
use self::guard::Guard;
use self::opening_code::OpeningCode;
use crate::alerts::Alerter;
use crate::clock;
use crate::config::Config;
use crate::history::Recorder;
use crate::openclaw::Env;
use crate::sources::{self, Commanders, Demo, RunningSource, SourceOptions};
use crate::terminal::{self, say};

/// Clear of the range above 18789 that OpenClaw derives its own ports from.
const DEFAULT_PORT: u16 = 8484;

struct App {
    guard: Guard,
    /// `None` if no browser was opened.
    opening_code: Option<OpeningCode>,
    reports: watch::Sender<Arc<Report>>,
    commanders: Arc<Commanders>,
    recorder: Recorder,
    alerter: Alerter,
    allow_actions: bool,
}

/// With no `language`, the page follows the browser.
pub async fn run(args: ServeArgs, language: Option<Language>) -> Result<()> {
    let env = Env::of_process();
    let mut config = Config::of_args(&args.source, &env)?;
    let metrics_token = config.take_metrics_token()?;
    let (limits, mutes) = (args.limits.over(config.limits), config.mutes.clone());
    let (history, alerts, heartbeat) =
        (config.history.clone(), config.alerts.clone(), config.heartbeat.clone());
    let source = sources::resolve(&args.source, config, &env)?.unwrap_or_else(|| Box::new(Demo));
    ensure!(
        assets::are_embedded(),
        "this binary was built without its page; build it with `cargo xtask build`"
    );
    let listener = listen(&args).await?;
    let guard = Guard::new(args.bind, &args.allow_host, metrics_token)?;
    let query = language.map(|language| format!("?lang={}", language.tag())).unwrap_or_default();
    let page = format!("http://{}/{query}", local_address(&listener)?);
    let storage = storage::routes(source.directories(), args.allow_actions);
    let options = SourceOptions { may_act: args.allow_actions, ..SourceOptions::new(limits) };
    let RunningSource { reports, commanders } = sources::muted(source, mutes).start(&options)?;
    let commanders = Arc::new(commanders);
    let recorder = Recorder::start(&history, reports.subscribe(), Arc::clone(&commanders))?;
    let alerter = Alerter::start(&alerts, &heartbeat, &page, reports.subscribe(), recorder.state())?;
    let activity = match &**reports.borrow() {
        report if report.link() == &Link::Demo => "Showing the demo: its sessions are made up.".to_owned(),
        report => format!("Watching {}.", report.title),
    };
    tokio::spawn(terminal::narrate(reports.subscribe()));

    // Whoever reads the link may close the pipe at once, and the console must stay up.
    _ = writeln!(std::io::stdout(), "{page}#token={}", guard.token());
    say(&format!("{activity} Press Ctrl+C to stop."));
    if args.allow_actions {
        say(
            "note: actions are on. Whoever has the link can reset and delete sessions, and approve commands.",
        );
    }
    if !args.bind.is_loopback() {
        say("note: other machines can reach this port, and it is not encrypted. Keep the link to yourself.");
    }
    let opening_code = (!args.no_open).then(|| OpeningCode::new(clock::now())).transpose()?;
    if let Some(code) = &opening_code
        && open::that_detached(format!("{page}#code={}", code.as_str())).is_err()
    {
        say("note: could not open a browser. Open the link above.");
    }
    let app = App {
        guard,
        opening_code,
        reports,
        commanders,
        recorder,
        alerter,
        allow_actions: args.allow_actions,
    };
    axum::serve(listener, router(Arc::new(app), storage)).await.context("the server stopped")
}

fn router(app: Arc<App>, storage: Router<Arc<App>>) -> Router {
    Router::new()
        .route("/api/sessions.list", get(api::sessions_list))
        .route(&format!("/{}", COMMAND_PATH), post(api::command))
        .merge(storage)
        .merge(history::routes())
        .route_layer(middleware::from_fn_with_state(Arc::clone(&app), guard::require_token))
        .route(&format!("/{}", LIVE_PATH), get(live::upgrade))
        .route("/api/token", post(opening_code::trade))
        .route("/metrics", get(metrics::serve))
        .fallback(get(assets::serve))
        .layer(middleware::from_fn_with_state(Arc::clone(&app), guard::screen))
        .with_state(app)
}

async fn listen(args: &ServeArgs) -> Result<TcpListener> {
    let address = SocketAddr::new(args.bind, args.port.unwrap_or(DEFAULT_PORT));
    let listener = match TcpListener::bind(address).await {
        Err(error) if error.kind() == ErrorKind::AddrInUse && args.port.is_none() => {
            TcpListener::bind((args.bind, 0)).await
        }
        bound => bound,
    };
    listener.with_context(|| format!("cannot listen on {address}"))
}

/// Where a browser on this machine finds the listener.
fn local_address(listener: &TcpListener) -> Result<SocketAddr> {
    let mut address = listener.local_addr()?;
    match address {
        SocketAddr::V4(_) if address.ip().is_unspecified() => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        SocketAddr::V6(_) if address.ip().is_unspecified() => {
            address.set_ip(std::net::Ipv6Addr::LOCALHOST.into())
        }
        _ => {}
    }
    Ok(address)
}
