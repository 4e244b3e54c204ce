//! Reads a gateway's logs, for the runs that its rows no longer show or never did.

use std::sync::Arc;
use std::time::Duration;

use runvitals_status::action::{Action, Command, Ending};
use runvitals_status::report::{Report, SourceReport};
use runvitals_status::source::Link;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::worker::Worker;
use crate::clock;
use crate::gateway::Commander;

const READ_EVERY: Duration = Duration::from_secs(30);
/// So that a connection that comes and goes does not have the logs read each time.
const SHORTEST_REST: Duration = Duration::from_secs(2);
/// The audit log holds at most 200.
const MOST_PAGES: usize = 2000;

/// Reads on connecting, and then from time to time.
pub(super) async fn keep_up(
    worker: Worker,
    mut reports: watch::Receiver<Arc<Report>>,
    id: String,
    commander: Commander,
) {
    let live = |report: &Report| {
        report
            .sources()
            .iter()
            .position(|it| it.id == id && it.link == Link::Live && it.is_current(clock::now()))
    };
    loop {
        let Ok(report) = reports.wait_for(|report| live(report).is_some()).await.map(|it| Arc::clone(&it))
        else {
            return;
        };
        let Some(source) = live(&report).map(|nth| Arc::new(report.sources()[nth].clone())) else { continue };
        let began_at = clock::wall();
        // The scheduler's first, since it has the names of jobs that are gone.
        for log in [Action::JobRuns, Action::Runs].into_iter().filter(|log| source.actions.contains(log)) {
            if read(&worker, &commander, &source, log).await.is_some() {
                let source = Arc::clone(&source);
                worker.run(move |recording| recording.finish_log(&source, log, began_at)).await;
            }
        }
        _ = timeout(READ_EVERY, reports.wait_for(|report| live(report).is_none())).await;
        sleep(SHORTEST_REST).await;
    }
}

/// `None` if it did not reach the end. The next reading then starts from the same time.
async fn read(worker: &Worker, commander: &Commander, source: &Arc<SourceReport>, log: Action) -> Option<()> {
    let asked = Arc::clone(source);
    let after = worker.run(move |recording| recording.unread_from(&asked, log)).await?.ok()?;
    let mut command =
        Command { after: Some(after), ..Command::new(log, source.name().map(str::to_owned), "") };
    for _ in 0..MOST_PAGES {
        let page = Some(commander.run(command.clone()).await).filter(|it| it.ending == Ending::Done)?;
        let (source, runs) = (Arc::clone(source), page.runs);
        worker.run(move |recording| recording.add_logged(&source, log, runs, clock::wall())).await?.ok()?;
        command.cursor = page.next_cursor;
        if command.cursor.is_none() {
            return Some(());
        }
    }
    None
}
