//! Snapshots put together: files as one source, or named sources side by side.

use std::collections::HashSet;

use crate::{Entry, Link, Row, Snapshot, Source, Warning};

impl Snapshot {
    /// Both as one. Each row keeps the time of the file that it came from. If either has named sources, those of
    /// one name become one, and the others stay apart.
    pub fn merge(self, other: Self) -> Self {
        if self.parts.is_empty() && other.parts.is_empty() {
            return self.blend(other);
        }
        let mut parts = self.split();
        for (name, part) in other.split() {
            match parts.iter_mut().find(|(known, _)| *known == name) {
                Some((_, known)) => *known = known.clone().blend(part),
                None => parts.push((name, part)),
            }
        }
        Self::side_by_side(parts)
    }

    pub(crate) fn side_by_side(mut parts: Vec<(String, Self)>) -> Self {
        // Rows with no time of their own are judged at the present, which is later than any other.
        let is_dated = parts.iter().all(|(_, part)| part.ts.is_some() || part.entries.is_empty());
        let mut entries = vec![];
        for (name, part) in &mut parts {
            entries.extend(part.entries.drain(..).map(|entry| Entry { source: Some(name.clone()), ..entry }));
        }
        let each = || parts.iter().map(|(_, part)| part);
        Self {
            source: Source::together(parts.iter().map(|(name, part)| (&**name, &part.source))),
            link: if each().any(|part| part.link == Link::Demo) { Link::Demo } else { Link::Saved },
            ts: each().filter_map(|part| part.ts).max().filter(|_| is_dated),
            made_at: each().filter_map(|part| part.made_at).min(),
            policy: each().find_map(|part| part.policy),
            entries,
            warnings: vec![],
            parts,
        }
    }

    /// Each source with its own entries. One that has no named sources is itself one.
    pub(crate) fn split(mut self) -> Vec<(String, Self)> {
        let mut parts = std::mem::take(&mut self.parts);
        for entry in std::mem::take(&mut self.entries) {
            let part = parts.iter_mut().find(|(name, _)| Some(name) == entry.source.as_ref());
            part.map_or(&mut self, |(_, part)| part).entries.push(entry);
        }
        if parts.is_empty() {
            parts.push((self.source.name.clone(), self));
        }
        parts
    }

    /// A warning for each key under which the two hold different sessions, since only one of those can be shown.
    fn clashes_with(&self, other: &Self) -> Vec<Warning> {
        let are_dated = self.ts.is_some() && other.ts.is_some();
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
        let keys = other.entries.iter().map(|entry| &*entry.row).filter(clashes).map(|row| &row.key);
        keys.filter(|key| !known.contains(key))
            .map(|key| Warning::DuplicateKey { key: key.clone() })
            .collect()
    }

    fn blend(mut self, mut other: Self) -> Self {
        let clashes = self.clashes_with(&other);
        let ts = self.ts.zip(other.ts).map(|(ours, theirs)| ours.max(theirs));
        for part in [&mut self, &mut other].into_iter().filter(|part| part.ts != ts) {
            part.entries.iter_mut().for_each(|entry| entry.as_of = entry.as_of.or(part.ts));
        }
        self.entries.append(&mut other.entries);
        self.warnings.append(&mut other.warnings);
        self.warnings.extend(clashes);
        let source = Source::together([&self.source, &other.source].map(|it| (&*it.name, it)));
        let link = match (&self.link, &other.link) {
            (Link::Demo, _) | (_, Link::Demo) => Link::Demo,
            (Link::OnDisk, Link::OnDisk) => Link::OnDisk,
            _ => Link::Saved,
        };
        let made_at = self.made_at.into_iter().chain(other.made_at).min();
        Self { source, link, ts, made_at, policy: self.policy.or(other.policy), ..self }
    }
}
