//! OpenClaw's state: a whole directory, one agent's part of it, or one of its stores.

mod audit;
mod config;
mod database;
mod layout;
mod moved;
mod shared;
mod stores;
mod transcript;

use std::path::{Path, PathBuf};

use runvitals_status::report::{SourceReport, SourceSnapshot};
use runvitals_status::source::{BlindSpot, Link, Origin, Warning};

pub use self::database::NEWEST_SCHEMA;
use self::layout::Layout;
pub use self::layout::{AGENT_DATABASE, AGENTS};
use self::shared::Shared;
pub(crate) use self::transcript::add_activity;
use crate::Error;

/// A file that could not be read, and why.
type Failure = (PathBuf, Error);

/// `None` for a file that is not a database.
pub(crate) fn read(path: &Path, progress: &dyn Fn(usize)) -> Result<Option<SourceSnapshot>, Error> {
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
    for sessions in stores {
        snapshot.warnings.extend(sessions.warnings);
        snapshot.sessions.extend(sessions.found.into_iter().map(|found| shared.complete(found)));
    }
    let unreadable = |(path, cause): Failure| Warning::UnreadableStore {
        path: path.display().to_string(),
        detail: cause.to_string(),
    };
    snapshot.warnings.extend(failures.into_iter().map(unreadable));
    snapshot.warnings.extend(shared.has_failed().then_some(Warning::NoAudit));
    let no_audit = (!shared.has_audit()).then_some(BlindSpot::Blocked);
    snapshot.origin.blind_spots = [BlindSpot::LiveRuns].into_iter().chain(no_audit).collect();
    Ok(Some(snapshot))
}

/// Every file whose change calls for another read.
pub(crate) fn files(path: &Path) -> Option<Vec<PathBuf>> {
    Some(locate(path).ok()??.0.into_files())
}

/// The failures are stores that are known to be elsewhere, and cannot be followed there.
fn locate(path: &Path) -> Result<Option<(Layout, Shared, Vec<Failure>)>, Error> {
    let Some(mut layout) = Layout::of(path)? else { return Ok(None) };
    let shared = Shared::open(layout.shared_database().as_deref());
    let failures = moved::add_stores(&mut layout, &shared);
    Ok(Some((layout, shared, failures)))
}
