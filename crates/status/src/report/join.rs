//! Files that are opened together, as one source.

use std::collections::HashSet;

use crate::openclaw::Services;
use crate::report::{Snapshot, SourceSnapshot};
use crate::session::{Policy, Row};
use crate::source::{Link, Origin, Warning};

impl Snapshot {
    /// Both as one. Each row keeps the time of the file that it came from. If either has named sources, those of
    /// one name become one, and the others stay apart.
    pub fn join(self, other: Self) -> Self {
        let are_named = self.has_named_sources() || other.has_named_sources();
        let mut sources = self.sources;
        for source in other.sources {
            match sources.iter().position(|known| !are_named || known.id == source.id) {
                Some(at) => {
                    let joined = sources.remove(at).join(source);
                    sources.insert(at, joined);
                }
                None => sources.push(source),
            }
        }
        if are_named {
            Self::of_named(sources).expect("a report has a source")
        } else {
            sources.remove(0).into()
        }
    }
}

impl SourceSnapshot {
    /// A warning for each key under which the two hold different sessions, since only one of those can be shown.
    fn clashes_with(&self, other: &Self) -> Vec<Warning> {
        let are_dated = self.has_read() && other.has_read();
        let is_same_session = |ours: &Row, theirs: &Row| match (&ours.session_id, &theirs.session_id) {
            (Some(ours), Some(theirs)) => ours == theirs,
            // A row can change between two pages of a listing.
            _ => are_dated || ours == theirs,
        };
        let ours = self.newest_entries();
        let clashes = |row: &&Row| {
            !row.is_archived() && ours.get(&row.identity()).is_some_and(|it| !is_same_session(&it.row, row))
        };
        let known: HashSet<_> = (self.warnings.iter().chain(&other.warnings))
            .filter_map(|it| if let Warning::DuplicateKey { key } = it { Some(key) } else { None })
            .collect();
        let keys = other.sessions.iter().map(|entry| &*entry.row).filter(clashes).map(|row| &row.key);
        keys.filter(|key| !known.contains(key))
            .map(|key| Warning::DuplicateKey { key: key.clone() })
            .collect()
    }

    fn join(mut self, mut other: Self) -> Self {
        let clashes = self.clashes_with(&other);
        let ts = self.own_time().zip(other.own_time()).map_or(0, |(ours, theirs)| ours.max(theirs));
        for part in [&mut self, &mut other].into_iter().filter(|part| part.ts != ts) {
            let own_time = part.own_time();
            part.sessions.iter_mut().for_each(|entry| entry.as_of = entry.as_of.or(own_time));
        }
        self.sessions.append(&mut other.sessions);
        self.warnings.append(&mut other.warnings);
        self.warnings.extend(clashes);
        other.requests.retain(|request| !self.requests.contains(request));
        self.requests.append(&mut other.requests);
        self.providers.extend(&other.providers);
        let [ours, theirs] = [&self, &other].map(|part| {
            let own_time = part.own_time().filter(|_| part.ts != ts);
            Services { jobs_as_of: part.services.jobs_as_of.or(own_time), ..Services::clone(&part.services) }
        });
        self.services = ours.join(theirs).into();
        let name = format!("{}, {}", self.origin.name, other.origin.name);
        let origin = Origin::together(name, [&self.origin, &other.origin].into_iter());
        let link = match (&self.link, &other.link) {
            (Link::Demo, _) | (_, Link::Demo) => Link::Demo,
            (Link::OnDisk, Link::OnDisk) => Link::OnDisk,
            _ => Link::Saved,
        };
        let id = if self.is_named || other.is_named { self.id.clone() } else { origin.name.clone() };
        let read_at = self.read_at.into_iter().chain(other.read_at).min();
        let policy = if self.policy == Policy::default() { other.policy } else { self.policy };
        Self { id, origin, link, ts, read_at, policy, ..self }
    }
}
