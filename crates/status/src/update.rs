//! What `runvitals serve` pushes to a page: only the rows that changed. Both ends ship in one binary,
//! so this is not a public format.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};

use crate::{
    Controls, Entry, Link, Millis, Part, Policy, Projection, Report, Row, SECOND, Session, Source, Verdict,
    Warning,
};

/// A socket keeps a buffer as large as the largest message that it has sent.
const ROWS_A_PIECE: usize = 200;

/// The terms of the socket that carries updates.
pub struct Push;

impl Push {
    pub const PATH: &str = "api/live";
    /// Where a page posts a command.
    pub const COMMAND_PATH: &str = "api/command";
    /// The server sends an update at least this often, so that a page can notice its absence.
    pub const HEARTBEAT: Millis = 10 * SECOND;
    /// The close code for a wrong token.
    pub const UNAUTHORIZED: u16 = 4401;
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Update {
    sent_at: Millis,
    source: Source,
    link: Link,
    read_at: Option<Millis>,
    ts: Millis,
    warnings: Vec<Warning>,
    policy: Policy,
    controls: Controls,
    parts: Vec<Part>,
    changed: Vec<(Entry, Verdict)>,
    removed: Vec<String>,
    is_continued: bool,
}

impl Update {
    /// What turns `before` into `after`. `now` is on the sender's clock.
    pub fn between(before: Option<&Report>, after: &Report, now: Millis) -> Self {
        let mut known: BTreeMap<_, _> = sessions(before).map(|it| (it.row.identity(), it)).collect();
        let changed = sessions(Some(after)).filter(|it| known.remove(&*it.row.identity()) != Some(it));
        let changed = changed.map(|it| (Entry::of(it), it.verdict.clone())).collect();
        Self {
            sent_at: now,
            source: after.source.clone(),
            link: after.link.clone(),
            read_at: after.read_at,
            ts: after.projection.ts,
            warnings: after.projection.warnings.clone(),
            policy: after.policy,
            controls: after.controls.clone(),
            parts: after.parts.clone(),
            changed,
            removed: known.into_keys().map(String::from).collect(),
            is_continued: false,
        }
    }

    /// The messages to send it in.
    pub fn into_pieces(mut self) -> impl Iterator<Item = Self> {
        let count = self.changed.len().div_ceil(ROWS_A_PIECE).max(1);
        let mut changed = std::mem::take(&mut self.changed).into_iter();
        let mut removed = std::mem::take(&mut self.removed);
        (1..=count).map(move |number| Self {
            changed: changed.by_ref().take(ROWS_A_PIECE).collect(),
            removed: std::mem::take(&mut removed),
            is_continued: number < count,
            ..self.clone()
        })
    }

    /// If more pieces follow: this one alone, as a report that is still loading. The most urgent rows come first.
    pub fn as_a_start(&self) -> Option<Self> {
        let mut start = self.is_continued.then(|| self.clone())?;
        let of_parts =
            start.parts.iter_mut().map(|part| (&mut part.link, &mut part.read_at, &mut part.warnings));
        for (link, read_at, warnings) in
            of_parts.chain([(&mut start.link, &mut start.read_at, &mut start.warnings)])
        {
            // With a time of reading, rows that are loading would count as frozen.
            if matches!(link, Link::Live | Link::OnDisk | Link::Saved) {
                (*link, *read_at) = (Link::Loading, None);
            }
            if !warnings.contains(&Warning::Loading) {
                warnings.push(Warning::Loading);
            }
        }
        Some(start)
    }

    /// Adds this piece to those `so_far`, and returns the update once it is whole.
    pub fn join(mut self, so_far: &mut Option<Self>) -> Option<Self> {
        if let Some(mut earlier) = so_far.take() {
            earlier.changed.append(&mut self.changed);
            self = Self { is_continued: self.is_continued, ..earlier };
        }
        *so_far = Some(self);
        so_far.take_if(|update| !update.is_continued)
    }

    /// The sender's report, with its times moved to the receiver's clock, which reads `now`.
    pub fn apply(mut self, before: Option<&Report>, now: Millis) -> Report {
        let to_our_clock = |time: &mut Option<Millis>| *time = time.map(|time| time + now - self.sent_at);
        let of_parts = self.parts.iter_mut().map(|part| (&mut part.link, &mut part.read_at));
        for (link, read_at) in of_parts.chain([(&mut self.link, &mut self.read_at)]) {
            to_our_clock(read_at);
            if let Link::Down { retry_at, .. } = link {
                to_our_clock(retry_at);
            }
        }
        let changed = self.changed.into_iter().map(|(Entry { row, source, observed, .. }, verdict)| {
            Session { row: Row::with_source(&row, source), verdict, observed }
        });
        let changed: Vec<_> = changed.collect();
        let outdated: HashSet<String> =
            changed.iter().map(|it| it.row.identity().into_owned()).chain(self.removed).collect();
        let kept = sessions(before).filter(|it| !outdated.contains(&*it.row.identity()));
        let projection = Projection::new(self.ts, kept.cloned().chain(changed).collect(), self.warnings);
        Report {
            source: self.source,
            link: self.link,
            read_at: self.read_at,
            policy: self.policy,
            projection: projection.covering(&self.parts),
            controls: self.controls,
            parts: self.parts,
        }
    }
}

fn sessions(report: Option<&Report>) -> impl Iterator<Item = &Session> {
    report.into_iter().flat_map(|report| &report.projection.sessions)
}
