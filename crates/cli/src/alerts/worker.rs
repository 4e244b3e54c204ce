//! The thread that decides, stores and sends alerts. It sends the heartbeat too, so that the two stop together.

use std::path::PathBuf;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use reqwest::Url;
use runvitals_alerts::outbox::AlertReceipt;
use runvitals_alerts::payload::AlertFormat;
use runvitals_alerts::rules::Situation;
use runvitals_alerts::schedule::AlertSchedule;
use runvitals_alerts::store::AlertStore;
use runvitals_alerts::trouble::are_all_read;
use runvitals_protocol::alerts::{AlertTargetState, AlertsState, HeartbeatState};
use runvitals_protocol::history::HistoryState;
use runvitals_status::report::Report;
use runvitals_status::time::{DAY, Millis, SECOND};
use tokio::sync::{oneshot, watch};

use super::attempts::Attempts;
use super::delivery::{self, DeliveryOutcome, Destination};
use super::route_lock::{LiveSource, RouteLock};
use super::settings::{AlertTarget, Heartbeat};
use crate::clock;
use crate::terminal::{spelled_out, text};

const TICK: Duration = Duration::from_millis(250);
/// Slack and Telegram take one message a second.
const BETWEEN_MESSAGES: Millis = SECOND;
/// How long a stop waits for the messages that are under way, which would otherwise be sent again.
const STOP_PATIENCE: Duration = Duration::from_secs(3);
/// A longer link would leave no room for the message, so it leads only to the console.
const LONGEST_LINK: usize = 700;

pub struct WorkerSetup {
    pub sources: Vec<LiveSource>,
    pub data_dir: PathBuf,
    pub page: Url,
    pub reports: watch::Receiver<Arc<Report>>,
    pub history: watch::Receiver<HistoryState>,
    pub state: watch::Sender<AlertsState>,
    pub events: mpsc::Sender<WorkerEvent>,
    pub runtime: tokio::runtime::Handle,
}

pub enum WorkerEvent {
    /// With the target's index.
    Tried(usize, DeliveryOutcome),
    Pinged(DeliveryOutcome),
    /// It is dropped once the worker has let go of everything.
    Stop(oneshot::Sender<()>),
}

struct Worker {
    setup: WorkerSetup,
    /// `None` with only a heartbeat.
    store: Option<AlertStore>,
    tidy_at: Millis,
    lanes: Vec<Lane>,
    heartbeat: Option<(Destination, Attempts)>,
}

/// All that concerns one target, so that one that fails holds up no other.
struct Lane {
    target: AlertTarget,
    schedule: AlertSchedule,
    /// For each source: its lock, and whether this process follows it.
    locks: Vec<(RouteLock, bool)>,
    attempts: Attempts,
    under_way: Option<AlertReceipt>,
}

pub fn run(
    setup: WorkerSetup,
    targets: Vec<AlertTarget>,
    heartbeat: Option<Heartbeat>,
    inbox: &mpsc::Receiver<WorkerEvent>,
) {
    let mut worker = Worker {
        store: (!targets.is_empty()).then(|| AlertStore::open(&setup.data_dir.join("alerts.sqlite"))),
        tidy_at: 0,
        lanes: targets.into_iter().map(|target| Lane::new(target, &setup)).collect(),
        heartbeat: heartbeat.map(|Heartbeat { destination, every }| (destination, Attempts::new(every))),
        setup,
    };
    let done = loop {
        worker.step(clock::now());
        match inbox.recv_timeout(TICK) {
            Ok(WorkerEvent::Stop(done)) => break done,
            Ok(event) => worker.take(event),
            Err(_) => {}
        }
    };
    let deadline = Instant::now() + STOP_PATIENCE;
    while worker.lanes.iter().any(|lane| lane.under_way.is_some())
        && let Ok(event) = inbox.recv_timeout(deadline.saturating_duration_since(Instant::now()))
    {
        worker.take(event);
    }
    worker.store.iter().for_each(AlertStore::flush);
    drop((worker, done));
}

impl Worker {
    fn step(&mut self, now: Millis) {
        let Self { setup, store, lanes, heartbeat, tidy_at } = self;
        let report = Arc::clone(&setup.reports.borrow());
        if let Some(store) = store {
            let marks = setup.history.borrow().marks.clone();
            let set_aside = marks.map(|marks| marks.set_aside_in(&report, clock::wall())).unwrap_or_default();
            for (index, lane) in lanes.iter_mut().enumerate() {
                if lane.take_routes(store, &setup.sources, now) {
                    *tidy_at = 0;
                }
                lane.schedule.review(Situation { report: &report, set_aside: &set_aside, now });
                // What cannot be saved now stays unsaved, and the database's fault says why.
                _ = store.save(&mut lane.schedule);
                lane.send(index, setup, now);
            }
            if now >= *tidy_at {
                let locks = lanes.iter().flat_map(|lane| &lane.locks);
                _ = store.tidy(&Vec::from_iter(locks.map(|(lock, _)| lock.route.as_str())), now);
                *tidy_at = now + DAY;
            }
        }
        if let Some((destination, attempts)) = heartbeat
            && attempts.may_begin(now)
            && are_all_read(&report, now)
        {
            attempts.begin();
            let (ping, events) = (destination.send(None), setup.events.clone());
            setup.runtime.spawn(async move { _ = events.send(WorkerEvent::Pinged(ping.await)) });
        }
        self.publish();
    }

    fn take(&mut self, event: WorkerEvent) {
        match (event, &mut self.heartbeat, &self.store) {
            (WorkerEvent::Tried(index, outcome), _, Some(store)) => {
                let lane = &mut self.lanes[index];
                lane.end_try(&outcome);
                _ = store.save(&mut lane.schedule);
            }
            (WorkerEvent::Pinged(outcome), Some((_, attempts)), _) => {
                attempts.end("heartbeat", &outcome, clock::now())
            }
            _ => {}
        }
    }

    fn publish(&self) {
        let of_lane = |Lane { target, schedule, attempts, .. }: &Lane| AlertTargetState {
            name: target.name.clone(),
            queued: schedule.queued(),
            failing: attempts.failing().filter(|_| schedule.queued() > 0),
        };
        let state = AlertsState {
            targets: self.lanes.iter().map(of_lane).collect(),
            heartbeat: self
                .heartbeat
                .as_ref()
                .map(|(_, attempts)| HeartbeatState { failing: attempts.failing() }),
            fault: self.store.as_ref().and_then(AlertStore::fault),
        };
        if let Some(fault) = state.fault.as_ref().filter(|_| state.fault != self.setup.state.borrow().fault) {
            tracing::warn!("{}", spelled_out(&text(fault.message_id(), &[("path", fault.path())])));
        }
        self.setup.state.send_if_modified(|known| std::mem::replace(known, state) != *known);
    }
}

impl Lane {
    fn new(target: AlertTarget, WorkerSetup { sources, data_dir, .. }: &WorkerSetup) -> Self {
        Self {
            schedule: AlertSchedule::new(target.rules.clone(), target.messages()),
            locks: sources.iter().map(|it| (RouteLock::new(data_dir, &target.identity, it), false)).collect(),
            attempts: Attempts::new(BETWEEN_MESSAGES),
            under_way: None,
            target,
        }
    }

    /// Follows each source that no other process does, from where the last one left off. True if there was a new one.
    fn take_routes(&mut self, store: &AlertStore, sources: &[LiveSource], now: Millis) -> bool {
        let mut has_new = false;
        for ((lock, is_followed), source) in self.locks.iter_mut().zip(sources) {
            if lock.try_take() && !std::mem::replace(is_followed, true) {
                let saved = store.load(&lock.route).inspect_err(|error| tracing::warn!("{error}"));
                self.schedule.add_route(&lock.route, source.name.as_deref(), saved.unwrap_or_default(), now);
                has_new = true;
            }
        }
        has_new
    }

    fn send(&mut self, index: usize, setup: &WorkerSetup, now: Millis) {
        let next = self.attempts.may_begin(now).then(|| self.schedule.next_alert(now));
        let Some((alert, receipt)) = next.flatten() else { return };
        let payload = self.target.format.payload(&alert, link(&setup.page, alert.finding_id()).as_str());
        let (sending, events) = (self.target.destination.send(Some(payload)), setup.events.clone());
        setup.runtime.spawn(async move { _ = events.send(WorkerEvent::Tried(index, sending.await)) });
        self.attempts.begin();
        self.under_way = Some(receipt);
    }

    fn end_try(&mut self, outcome: &DeliveryOutcome) {
        self.attempts.end(&self.target.name, outcome, clock::now());
        match (outcome, self.under_way.take(), &mut self.target.format) {
            (Ok(()), Some(receipt), _) => {
                self.schedule.delivered(receipt);
                tracing::info!("{}", spelled_out(&delivery::describe(&self.target.name, outcome)));
            }
            // Or one large burst would block the queue for good.
            (Err(failure), _, AlertFormat::Json { most_findings }) if failure.is_too_large => {
                *most_findings = most_findings.div_ceil(4);
            }
            _ => {}
        }
    }
}

fn link(page: &Url, finding_id: Option<&str>) -> Url {
    let mut link = page.clone();
    if let Some(id) = finding_id {
        link.query_pairs_mut().append_pair("finding", id);
    }
    if link.as_str().len() <= LONGEST_LINK { link } else { page.clone() }
}
