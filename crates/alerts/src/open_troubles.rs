//! Follows one source, and says which troubles came, changed or went. It looks only at the sessions that changed.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use runvitals_status::finding::Finding;
use runvitals_status::report::{SessionId, SessionTable, SourceFindings, SourceReport};
use runvitals_status::source::{Link, Problem, Warning};
use runvitals_status::time::Millis;

use crate::rules::AlertRules;
use crate::trouble::{Trouble, is_read};

/// By key. `None` for trouble that went.
pub type TroubleChanges = BTreeMap<String, Option<Trouble>>;

#[derive(Default)]
pub struct OpenTroubles {
    sessions: SessionTable,
    /// Those that had a request. A request dates its session's finding, and can change while the session does not.
    asked: BTreeSet<SessionId>,
    keys_by_session: HashMap<SessionId, Vec<String>>,
    own: BTreeMap<String, Trouble>,
    down: Option<(Millis, Problem)>,
    host_stopped_at: Option<Millis>,
}

impl OpenTroubles {
    pub fn follow(
        &mut self,
        source: &SourceReport,
        findings: &SourceFindings,
        rules: &AlertRules,
        now: Millis,
    ) -> TroubleChanges {
        let wanted = |finding: Finding| rules.wants(finding.kind).then(|| Trouble::Finding(finding.into()));
        let mut changes = TroubleChanges::new();
        let mut came = vec![];

        let asked = source.requests.iter().flat_map(|request| request.identities()).map(SessionId::from);
        let mut touched = std::mem::replace(&mut self.asked, asked.collect());
        touched.extend(self.asked.iter().cloned());
        touched.extend(source.sessions.changes_since(&self.sessions).map(|change| change.id));
        self.sessions = source.sessions.clone();
        for id in touched {
            changes.extend(self.keys_by_session.remove(&id).into_iter().flatten().map(|key| (key, None)));
            let found = source.sessions.get(&id).into_iter().flat_map(|session| findings.of_session(session));
            for trouble in found.filter_map(wanted) {
                self.keys_by_session.entry(id.clone()).or_default().push(trouble.key());
                came.push(trouble);
            }
        }

        let own = findings.own().iter().cloned().filter_map(wanted).chain(self.of_source(source, now));
        let own: BTreeMap<_, _> = own.map(|trouble| (trouble.key(), trouble)).collect();
        changes.extend(self.own.keys().filter(|key| !own.contains_key(*key)).map(|key| (key.clone(), None)));
        came.extend(own.iter().filter(|(key, it)| self.own.get(*key) != Some(it)).map(|(_, it)| it.clone()));
        self.own = own;

        changes.extend(came.into_iter().map(|trouble| (trouble.key(), Some(trouble))));
        changes
    }

    fn of_source(&mut self, source: &SourceReport, now: Millis) -> impl Iterator<Item = Trouble> + use<> {
        let is_silent = source.is_frozen(now) && source.link != Link::Loading;
        // Between two tries it is neither read nor down, and stays what it was.
        if let Some(problem) = source.problem().cloned().or(is_silent.then_some(Problem::Unresponsive)) {
            let known = self.down.take();
            let since = known.as_ref().map_or(now, |(since, _)| *since);
            let known = known.filter(|_| source.problem().is_none());
            self.down = known.or(Some((since, problem)));
        } else if is_read(source, now) {
            self.down = None;
        }
        let is_host_stopped = source.warnings.contains(&Warning::HostStopped);
        self.host_stopped_at = is_host_stopped.then(|| self.host_stopped_at.unwrap_or(now));

        let down = self.down.clone().map(|(since, problem)| Trouble::SourceDown { since, problem });
        down.into_iter().chain(self.host_stopped_at.map(|since| Trouble::HostStopped { since }))
    }
}
