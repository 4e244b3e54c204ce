//! Reads a NanoClaw checkout: its central database, and each open session's two databases and heartbeat.

mod central;
mod columns;
mod host;
mod session;
mod turns;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use runvitals_status::finding::{Check, CheckState, Finding, FindingKind, Subject, SubjectType};
use runvitals_status::nanoclaw::{ACTIVE, ContainerWatch, State};
use runvitals_status::openclaw::Services;
use runvitals_status::report::{Entry, SourceReport, SourceSnapshot};
use runvitals_status::source::{BlindSpot, Link, Origin, Warning};
use runvitals_status::time::Millis;

use self::central::{Central, Listed};
pub use self::columns::parse_time;
use self::session::{Layout, SessionFiles};
use crate::{Error, sqlite};

const CENTRAL: &str = "v2.db";
const SESSIONS: &str = "v2-sessions";
/// After this long, a read waits only briefly for each further lock, so that many locks cannot stall it.
const PATIENT_FOR: Duration = Duration::from_secs(3);
const PATIENCE: Duration = Duration::from_secs(1);
const LAST_PATIENCE: Duration = Duration::from_millis(50);

/// What is kept between reads, by session id.
#[derive(Default)]
pub(crate) struct Memory(BTreeMap<String, (SessionFiles, ContainerWatch)>);

/// The `data` directory, for a checkout, that directory itself, or the central database.
pub(crate) fn data_dir(path: &Path) -> Option<PathBuf> {
    let beside = path.parent().filter(|_| path.ends_with(CENTRAL));
    // Sessions without the central database are still NanoClaw's, and the error should say what is missing.
    let is_data = |dir: &PathBuf| dir.join(CENTRAL).is_file() || dir.join(SESSIONS).is_dir();
    [path.join("data"), path.to_owned()].into_iter().chain(beside.map(Path::to_owned)).find(is_data)
}

/// Every file whose change calls for another read.
pub(crate) fn files(data: &Path) -> Vec<PathBuf> {
    let within = |dir: PathBuf| fs::read_dir(dir).into_iter().flatten().flatten().map(|entry| entry.path());
    let sessions = within(data.join(SESSIONS)).flat_map(within);
    let of_sessions = sessions.flat_map(|dir| session::FILES.map(|name| dir.join(name)));
    let central = data.join(CENTRAL);
    [sqlite::beside(&central, "-wal"), central]
        .into_iter()
        .chain(host::FILES.map(|name| data.join(name)))
        .chain(of_sessions)
        .collect()
}

impl Memory {
    pub fn read(
        &mut self,
        data: &Path,
        now: Millis,
        progress: &dyn Fn(usize),
    ) -> Result<SourceSnapshot, Error> {
        let path = data.join(CENTRAL);
        let read_central =
            || central::read(&path).map_err(|cause| Error::In { path: path.clone(), cause: Box::new(cause) });
        let (mut central, began) = (read_central()?, Instant::now());

        let mut known = std::mem::take(&mut self.0);
        let mut warnings = vec![];
        for listed in central.sessions.iter_mut().filter(|listed| listed.status == ACTIVE) {
            let key = listed.row.key.clone();
            let (mut files, watch) = known.remove(&key).unwrap_or_default();
            let patience = if began.elapsed() < PATIENT_FOR { PATIENCE } else { LAST_PATIENCE };
            let outcome = listed
                .dir(&data.join(SESSIONS))
                .and_then(|dir| files.read(&dir, &mut listed.state, patience));
            if let Err(cause) = outcome {
                listed.state.unreadable = true;
                warnings.push(Warning::UnreadableSession { key: key.clone(), detail: cause.to_string() });
            }
            self.0.insert(key, (files, watch));
            progress(1);
        }
        // A container can start and claim a message between our two reads, and its claim is no orphan.
        let looks_orphaned = |listed: &Listed| !listed.state.container_runs && listed.state.has_claim();
        if central.sessions.iter().any(looks_orphaned) {
            let later = read_central()?.sessions;
            for listed in central.sessions.iter_mut().filter(|listed| looks_orphaned(listed)) {
                later.iter().find(|it| it.row.key == listed.row.key).inspect(|later| listed.catch_up(later));
            }
        }

        let host_has_left =
            central.host_until.is_none() && host::has_left(data, self.layouts().any(|it| it.is_recent));
        central.sessions.iter_mut().for_each(|listed| listed.state.host_has_left = host_has_left);
        if host_has_left || central.host_until.is_some_and(|until| until <= now) {
            warnings.push(Warning::HostStopped);
        }
        let is_blind = central.host_until.is_none() && !host_has_left;
        let blind_spots = is_blind.then_some(BlindSpot::Host).into_iter().collect();
        let services = self.services(&central, now).into();
        let entries = central.sessions.into_iter().map(|listed| self.watched(listed, now)).collect();
        let origin = Origin { blind_spots, ..Origin::default() };
        Ok(SourceReport { warnings, services, ..SourceReport::new(origin, Link::OnDisk, entries) })
    }

    fn layouts(&self) -> impl Iterator<Item = Layout> {
        self.0.values().map(|(files, _)| files.layout)
    }

    /// What was checked, and the approvals that no session stands for.
    fn services(&self, central: &Central, now: Millis) -> Services {
        let is_partial = central.sessions.iter().any(|listed| listed.state.unreadable);
        let state = |is_offered| match (is_partial, is_offered) {
            (true, _) => CheckState::Failed,
            (_, true) => CheckState::Done,
            (_, false) => CheckState::NotOffered,
        };
        let checks = [
            (Check::Jobs, state(self.layouts().all(|it| it.has_tasks))),
            (Check::Deliveries, state(self.layouts().all(|it| it.has_deliveries))),
            (Check::Approvals, state(central.other_approvals.is_some())),
        ];
        let others = central.other_approvals.iter().flatten();
        let open = others.filter(|(_, it)| it.expires_at.is_none_or(|at| at > now)).map(|(id, it)| {
            Finding::new(
                FindingKind::Waiting,
                Subject::new(SubjectType::Request, id, None),
                it.asked_at,
                it.asked_at,
            )
        });
        Services { checks: checks.into(), concluded: open.collect(), ..Services::default() }
    }

    fn watched(&mut self, Listed { row, mut state, last_active, .. }: Listed, now: Millis) -> Entry {
        match self.0.get_mut(&row.key) {
            Some((_, watch)) => watch.see(&mut state, last_active, now),
            None => state = State::default(),
        }
        Entry::new(row, state)
    }
}
