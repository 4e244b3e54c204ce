//! The thread that owns the database, so that SQLite never holds up the gateways and the pages.

use std::sync::mpsc;

use anyhow::Result;
use runvitals_history::limits::HistoryLimits;
use runvitals_history::recording::Recording;
use runvitals_protocol::history::{DatabaseFault, HistoryState};
use tokio::sync::{oneshot, watch};

use crate::own_paths;
use crate::terminal::{say, say_note, text};

/// Gives back the sending of its reply, which waits until the new state is published.
type Work = Box<dyn FnOnce(&mut Recording) -> Box<dyn FnOnce()> + Send>;

enum Order {
    Open,
    Work(Work),
    Close(oneshot::Sender<()>),
}

#[derive(Clone)]
pub(super) struct Worker(mpsc::Sender<Order>);

impl Worker {
    pub fn start(limits: HistoryLimits, state: watch::Sender<HistoryState>) -> Result<Self> {
        let (sender, orders) = mpsc::channel();
        std::thread::Builder::new()
            .name("history".to_owned())
            .spawn(move || serve(&orders, limits, &state))?;
        Ok(Self(sender))
    }

    /// Until this, no file is made and all work is dropped.
    pub fn open(&self) {
        _ = self.0.send(Order::Open);
    }

    /// The work is done even if nobody awaits its result, which is `None` if nothing is recorded.
    pub fn run<T: Send + 'static, F: FnOnce(&mut Recording) -> T + Send + 'static>(
        &self,
        work: F,
    ) -> impl Future<Output = Option<T>> + use<T, F> {
        let (reply, result) = oneshot::channel();
        _ = self.0.send(Order::Work(Box::new(move |recording| {
            let value = work(recording);
            Box::new(move || _ = reply.send(value))
        })));
        async { result.await.ok() }
    }

    pub async fn close(&self) {
        let (reply, closed) = oneshot::channel();
        _ = self.0.send(Order::Close(reply));
        _ = closed.await;
    }
}

fn serve(orders: &mpsc::Receiver<Order>, limits: HistoryLimits, state: &watch::Sender<HistoryState>) {
    let mut recording = None;
    for order in orders {
        match (order, &mut recording) {
            (Order::Open, _) => match own_paths::data_dir() {
                Ok(data_dir) => recording = Some(Recording::open(&data_dir, limits)),
                Err(error) => {
                    let fault = DatabaseFault::Unusable { path: "~".to_owned(), error: error.to_string() };
                    publish(state, HistoryState { marks: None, fault: Some(fault) });
                }
            },
            (Order::Work(work), Some(recording)) => {
                let reply = work(recording);
                publish(state, recording.state());
                reply();
            }
            (Order::Work(_), None) => {}
            (Order::Close(reply), _) => {
                drop(recording);
                _ = reply.send(());
                return;
            }
        }
    }
}

fn publish(sender: &watch::Sender<HistoryState>, state: HistoryState) {
    let before = sender.borrow().clone();
    if let Some(fault) = state.fault.as_ref().filter(|_| state.fault != before.fault) {
        say_note(&text(fault.message_id(), &[("path", fault.path())]));
        fault.error().inspect(|error| say(&format!("  {error}")));
    }
    if state != before {
        sender.send_replace(state);
    }
}
