//! Reads which sessions of a local gateway owe a reply, and joins that to its reports.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use runvitals_disk::Stamp;
use runvitals_status::report::{OwedReplies, ReplyJoiner, Report};
use runvitals_status::source::Link;
use runvitals_status::time::{Millis, SECOND};
use tokio::sync::watch;
use tokio::task::spawn_blocking;
use tokio::time::{sleep, timeout};

use super::ReportSender;
use crate::clock;

const LOOK_EVERY: Millis = 15 * SECOND;
/// How long a report is held back for the disk.
const PATIENCE: Millis = 10 * SECOND;

/// The gateway's count of lost replies. `None` while it is not live.
type Losses = Option<u32>;

/// What the disk said, when the gateway had reported these losses.
type Reading = (Losses, OwedReplies);

pub fn joined(gateway: &ReportSender, state_dir: PathBuf) -> ReportSender {
    let reports = ReportSender::new(Arc::clone(&gateway.borrow()));
    let (readings, heard) = watch::channel(Reading::default());
    tokio::spawn(read_seldom(gateway.subscribe(), state_dir.into(), readings));
    tokio::spawn(join(gateway.subscribe(), heard, reports.clone()));
    reports
}

fn losses(report: &Report) -> Losses {
    let source = report.first_source();
    (source.link == Link::Live).then(|| source.services.lost_deliveries.as_ref().map_or(0, |lost| lost.count))
}

async fn read_seldom(
    mut live: watch::Receiver<Arc<Report>>,
    dir: Arc<Path>,
    readings: watch::Sender<Reading>,
) {
    let mut stamp = None;
    loop {
        let known = readings.borrow().0;
        let has_news = |report: &Arc<Report>| losses(report).is_some_and(|now| Some(now) != known);
        if timeout(clock::length(LOOK_EVERY), live.wait_for(has_news)).await.is_ok_and(|it| it.is_err()) {
            return;
        }
        let Some(count) = losses(&live.borrow()) else { continue };
        // One that is still owed can turn out lost with no change to any file, and a read that failed can succeed.
        let is_settled = |OwedReplies { of_sessions, queue }: &OwedReplies| {
            of_sessions.values().all(|reply| reply.is_lost) && (queue.is_some() || count == 0)
        };
        let last = stamp.take().filter(|_| known == Some(count) && is_settled(&readings.borrow().1));
        let (dir, began_at) = (Arc::clone(&dir), clock::now());
        let (latest, replies) =
            spawn_blocking(move || read_if_changed(&dir, last)).await.expect("reading does not panic");
        stamp = Some(latest);
        if let Some(replies) = replies {
            readings.send_replace((Some(count), replies));
        }
        // So that a large directory cannot keep a core busy.
        sleep(clock::length((3 * (clock::now() - began_at)).min(LOOK_EVERY))).await;
    }
}

fn read_if_changed(dir: &Path, last: Option<Stamp>) -> (Stamp, Option<OwedReplies>) {
    let stamp = runvitals_disk::stamp(dir);
    let replies = (last.as_ref() != Some(&stamp)).then(|| runvitals_disk::owed_replies(dir, clock::wall()));
    (stamp, replies)
}

async fn join(
    mut live: watch::Receiver<Arc<Report>>,
    mut readings: watch::Receiver<Reading>,
    reports: ReportSender,
) {
    let (mut joiner, mut awaited) = (ReplyJoiner::default(), None);
    loop {
        let report = Arc::clone(&live.borrow_and_update());
        let mut is_news = false;
        // Or a new loss would first be the source's finding, and a moment later a session's.
        if losses(&report).is_some() && losses(&report) != awaited {
            awaited = losses(&report);
            let is_read = |(read, _): &Reading| *read == awaited || losses(&live.borrow()) != awaited;
            _ = timeout(clock::length(PATIENCE), readings.wait_for(is_read)).await;
            is_news = true;
        }
        {
            let reading = readings.borrow_and_update();
            if is_news || reading.has_changed() {
                joiner.learn(reading.1.clone());
            }
        }
        reports.send_replace(Arc::new(report.map(|source| joiner.join(source))));
        tokio::select! {
            Ok(()) = live.changed() => {}
            Ok(()) = readings.changed() => readings.mark_changed(),
            else => return,
        }
    }
}
