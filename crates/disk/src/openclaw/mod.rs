//! OpenClaw's state: a whole directory, one agent's part of it, or one of its stores.

mod approvals;
mod audit;
mod boot;
mod config;
mod database;
mod deliveries;
mod jobs;
mod layout;
mod liveness;
mod moved;
mod services;
mod shared;
mod stores;
mod subagents;
mod transcript;

use std::path::{Path, PathBuf};

use runvitals_status::report::{OwedReplies, SourceReport, SourceSnapshot};
use runvitals_status::source::{BlindSpot, Link, Origin, Warning};
use runvitals_status::time::Millis;

pub use self::database::NEWEST_SCHEMA;
use self::layout::Layout;
pub use self::layout::{AGENT_DATABASE, AGENTS};
use self::services::Stored;
use self::shared::Shared;
pub(crate) use self::transcript::add_activity;
use crate::Error;

/// A file that could not be read, and why.
type Failure = (PathBuf, Error);

/// `None` for a file that is not a database.
pub(crate) fn read(
    path: &Path,
    now: Millis,
    progress: &dyn Fn(usize),
) -> Result<Option<SourceSnapshot>, Error> {
    let Some((layout, mut shared, mut failures)) = locate(path)? else { return Ok(None) };
    let stores = stores::read(&layout, &shared, &mut failures, progress);
    // One agent's broken store costs the others nothing, but with none left there is no answer to give.
    if stores.is_empty() {
        return Err(match failures.pop() {
            Some((file, cause)) if file == path => cause,
            Some((path, cause)) => Error::In { path, cause: Box::new(cause) },
            None => Error::NoStore,
        });
    }

    let mut snapshot = SourceReport::new(Origin::default(), Link::OnDisk, vec![]);
    // Every release that has a database records statuses, so there a row without one has never run.
    let found = || stores.iter().flat_map(|sessions| &sessions.found);
    if !found().any(|it| it.is_from_database) {
        snapshot.warnings.extend(Warning::if_no_statuses(found().map(|it| &it.entry.row)));
    }
    let mut stored = Stored::read(&layout, &shared, now);
    for sessions in stores {
        snapshot.warnings.extend(sessions.warnings);
        snapshot.sessions.extend(sessions.found.into_iter().map(|mut found| {
            let entry = &mut found.entry;
            entry.owed_reply = stored.queue.owed_by(&entry.row.key, entry.owed_reply.take(), now);
            shared.complete(found, &stored.requests)
        }));
    }
    stored.place_jobs(&snapshot.sessions, &layout.scope, shared.boot);
    (snapshot.services, snapshot.requests) = (stored.services.into(), stored.requests);
    let unreadable = |(path, cause): Failure| Warning::UnreadableStore {
        path: path.display().to_string(),
        detail: cause.to_string(),
    };
    snapshot.warnings.extend(failures.into_iter().map(unreadable));
    snapshot.warnings.extend(shared.has_failed().then_some(Warning::NoAudit));
    snapshot.warnings.extend(stored.warnings);
    let no_audit = (!shared.has_audit()).then_some(BlindSpot::Blocked);
    snapshot.origin.blind_spots = [BlindSpot::LiveRuns].into_iter().chain(no_audit).collect();
    Ok(Some(snapshot))
}

/// What cannot be read is left out. `None` unless it is a state directory.
pub(crate) fn owed_replies(path: &Path, now: Millis) -> Option<OwedReplies> {
    let (layout, shared, _) = locate(path).ok()??;
    let queue = services::read_queue(layout.state_dir.as_ref()?, &shared);
    let summary = queue.as_ref().filter(|queue| queue.failure.is_none()).map(|queue| queue.summary());
    let queue = queue.unwrap_or_default();
    let mut of_sessions = queue.of_sessions.clone();
    for entry in stores::read_owing(&layout) {
        let reply = queue.owed_by(&entry.row.key, entry.owed_reply, now);
        of_sessions.extend(reply.map(|reply| (entry.row.identity().into_owned(), reply)));
    }
    Some(OwedReplies { of_sessions, queue: summary })
}

/// Every file whose change calls for another read.
pub(crate) fn files(path: &Path) -> Option<Vec<PathBuf>> {
    let (layout, shared, _) = locate(path).ok()??;
    let mut files = vec![];
    if let Some(dir) = &layout.state_dir {
        let jobs = moved::jobs_file(dir, &shared).into_iter().flat_map(|it| [jobs::state_file(&it), it]);
        files.extend(jobs.chain(deliveries::folders(dir)).chain([dir.join(config::CONFIG)]));
    }
    files.extend(layout.into_files());
    Some(files)
}

/// The failures are stores that are known to be elsewhere, and cannot be followed there.
fn locate(path: &Path) -> Result<Option<(Layout, Shared, Vec<Failure>)>, Error> {
    let Some(mut layout) = Layout::of(path)? else { return Ok(None) };
    let shared = Shared::open(layout.shared_database().as_deref());
    let failures = moved::add_stores(&mut layout, &shared);
    Ok(Some((layout, shared, failures)))
}
