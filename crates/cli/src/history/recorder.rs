//! Records what `serve` sees.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use runvitals_history::recording::{Moment, Recording};
use runvitals_protocol::history::past::{HistoryView, RecordedAction};
use runvitals_protocol::history::{HistoryState, MarkRequest};
use runvitals_status::report::Report;
use runvitals_view::chart::ChartSpan;
use tokio::sync::watch;
use tokio::time::{Instant, timeout_at};

use super::worker::Worker;
use super::{backfill, config};
use crate::config::ConfigSection;
use crate::sources::Commanders;
use crate::{clock, terminal};

/// How late a mark that was made through a second `serve` may come.
const TEND_EVERY: Duration = Duration::from_secs(1);
#[cfg(unix)]
const SIGXFSZ: i32 = 25;

pub struct Recorder {
    worker: Worker,
    state: watch::Sender<HistoryState>,
    reports: watch::Receiver<Arc<Report>>,
}

impl Recorder {
    pub fn start(
        config: &ConfigSection,
        reports: watch::Receiver<Arc<Report>>,
        commanders: Arc<Commanders>,
    ) -> Result<Self> {
        // Or a limit on the size of files would end the process, where a full disk only fails the write.
        #[cfg(unix)]
        drop(tokio::signal::unix::signal(tokio::signal::unix::SignalKind::from_raw(SIGXFSZ))?);
        let state = watch::Sender::default();
        let worker = Worker::start(config::limits(config)?, state.clone())?;
        tokio::spawn(follow(worker.clone(), reports.clone(), commanders));
        Ok(Self { worker, state, reports })
    }

    pub fn state(&self) -> watch::Receiver<HistoryState> {
        self.state.subscribe()
    }

    /// `action` is an action's id, or `prune`. `target` is the key of a session, or the id of a job or channel.
    pub fn record_action(&self, by: &str, action: &str, source: Option<&str>, target: &str, ending: &str) {
        let report = self.reports.borrow();
        let action = RecordedAction {
            source: report.source_named(source).unwrap_or(report.first_source()).id.clone(),
            at: clock::wall(),
            by: by.to_owned(),
            action: action.to_owned(),
            target: target.to_owned(),
            ending: ending.to_owned(),
        };
        // One that cannot be written now is written with the next report.
        drop(self.worker.run(|recording| recording.add_action(action)));
    }

    /// This and the next are `None` if nothing is recorded.
    pub async fn view(&self, span: ChartSpan, most: usize) -> Option<Result<HistoryView>> {
        self.worker.run(move |recording| Ok(recording.view(span, most, clock::wall())?)).await
    }

    pub async fn mark(&self, request: MarkRequest, by: String) -> Option<Result<()>> {
        self.worker.run(move |recording| Ok(recording.mark(&request, &by, clock::wall())?)).await
    }

    /// Notes that runvitals stopped on purpose.
    pub async fn stop(&self) {
        self.worker.run(|recording| recording.stop(clock::wall())).await;
        self.worker.close().await;
    }
}

async fn follow(worker: Worker, mut reports: watch::Receiver<Arc<Report>>, commanders: Arc<Commanders>) {
    if reports.wait_for(|report| report.sources().iter().any(Recording::takes)).await.is_err() {
        return;
    }
    worker.open();
    for source in reports.borrow().sources() {
        if let Some(commander) = commanders.of(source.name()) {
            tokio::spawn(backfill::keep_up(
                worker.clone(),
                reports.clone(),
                source.id.clone(),
                commander.clone(),
            ));
        }
    }
    let (mut tend_at, mut was_failing) = (Instant::now(), false);
    loop {
        let report = Arc::clone(&reports.borrow_and_update());
        let (now, tends) =
            (Moment { wall: clock::wall(), reporter: clock::now() }, Instant::now() >= tend_at);
        let written = worker.run(move |recording| {
            recording.follow(&report, now).and_then(|()| if tends { recording.tend(now) } else { Ok(()) })
        });
        let Some(error) = written.await.map(Result::err) else { return };
        if let Some(error) = error.as_ref().filter(|_| !was_failing) {
            terminal::say_note(&terminal::text(
                "terminal-history-unwritten",
                &[("error", &error.to_string())],
            ));
        }
        was_failing = error.is_some();
        if tends {
            tend_at = Instant::now() + TEND_EVERY;
        }
        if let Ok(Err(_)) = timeout_at(tend_at, reports.changed()).await {
            return;
        }
    }
}
