//! Rows with their evidence and coverage, not yet judged. Every file and directory becomes one.

mod projected;

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};

pub(crate) use self::projected::{Covered, Projected};
use crate::document::Document;
use crate::field::timestamp;
use crate::{
    BlindSpot, Controls, DecodeError, Export, Limits, Link, Listing, Millis, Observed, Policy, Projection,
    Report, ReportedStatus, Row, Session, Source, Standing, Store, Warning,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub source: Source,
    /// [`Link::Saved`], [`Link::OnDisk`] or [`Link::Demo`].
    pub link: Link,
    /// The time to judge it at. With none, that is the present.
    pub ts: Option<Millis>,
    /// When its oldest part was taken from the source, if it says.
    pub made_at: Option<Millis>,
    /// The limits that it came with.
    pub policy: Option<Policy>,
    pub entries: Vec<Entry>,
    pub warnings: Vec<Warning>,
    /// Named sources, each with its own times, limits and warnings. Their entries are kept in `entries`.
    pub parts: Vec<(String, Snapshot)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    /// The name of its part. Its row takes that on when it is judged.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    #[serde(serialize_with = "with_its_status")]
    pub row: Arc<Row>,
    #[serde(default, skip_serializing_if = "is_nothing_seen")]
    pub observed: Observed,
    /// Set for a row that is older than the snapshot, so that old data alone does not make it Stale.
    #[serde(default, deserialize_with = "timestamp", skip_serializing_if = "Option::is_none")]
    pub as_of: Option<Millis>,
}

impl Entry {
    pub fn new(row: Row, observed: Observed) -> Self {
        Self { source: None, row: Arc::new(row), observed, as_of: None }
    }

    pub(crate) fn of(session: &Session) -> Self {
        let (source, row) = (session.row.source.clone(), Row::with_source(&session.row, None));
        Self { source, row, observed: session.observed.clone(), as_of: None }
    }
}

impl Snapshot {
    /// Takes a `sessions.list` result in any of its forms, the output of `openclaw sessions --json`,
    /// a `sessions.json` store, or an export, also among other lines. `name` is for display; without it an export
    /// keeps its source's.
    pub fn decode(text: &str, name: &str) -> Result<Self, DecodeError> {
        let mut snapshot = match Document::find(text)? {
            Document::Listing(listing) => Self::of_listing(listing),
            Document::Export(json) => Export::decode(json)?.into(),
            Document::Store(json) => {
                let Store { entries, unreadable: mut warnings, .. } = Store::of_json(json, None)?;
                warnings.extend(Warning::if_no_statuses(entries.iter().map(|entry| &entry.row)));
                Self::of_rows(entries.into_iter().map(|entry| entry.row), warnings)
            }
        };
        if !name.is_empty() {
            name.clone_into(&mut snapshot.source.name);
        }
        Ok(snapshot)
    }

    /// Rows with no other evidence, and no time of their own.
    pub fn of_rows(rows: impl IntoIterator<Item = Row>, warnings: Vec<Warning>) -> Self {
        let entries: Vec<_> = rows.into_iter().map(|row| Entry::new(row, Observed::default())).collect();
        let hides_live_runs = entries.iter().any(|entry| entry.row.has_active_run.is_none());
        let blind_spots =
            hides_live_runs.then_some(BlindSpot::LiveRuns).into_iter().chain([BlindSpot::Blocked]);
        let source = Source { blind_spots: blind_spots.collect(), ..Source::default() };
        Self {
            source,
            link: Link::Saved,
            ts: None,
            made_at: None,
            policy: None,
            entries,
            warnings,
            parts: vec![],
        }
    }

    /// A report's rows and evidence, to be judged again. `now` dates a file that has no time of its own.
    pub fn of_report(report: &Report, now: Millis) -> Self {
        if report.parts.is_empty() {
            return Self::of_source(report, report.as_a_whole(), now);
        }
        let parts =
            report.parts.iter().map(|it| (it.name.clone(), Self::of_source(report, it.standing(), now)));
        Self::side_by_side(parts.collect())
    }

    fn of_source(report: &Report, standing: Standing, now: Millis) -> Self {
        let ts = standing.ts;
        let made_at = match standing.link {
            Link::Saved | Link::OnDisk => standing.read_at.unwrap_or(now).min(ts),
            _ => ts,
        };
        let entry =
            |session: &Session| Entry { as_of: session.verdict.last_held_before(ts), ..Entry::of(session) };
        Self {
            source: standing.source.clone(),
            link: if *standing.link == Link::Demo { Link::Demo } else { Link::Saved },
            ts: standing.has_read().then_some(ts),
            made_at: standing.has_read().then_some(made_at),
            policy: Some(*standing.policy),
            entries: report
                .projection
                .sessions
                .iter()
                .filter(|it| standing.holds(&it.row))
                .map(entry)
                .collect(),
            warnings: standing.warnings.into(),
            parts: vec![],
        }
    }

    fn of_listing(listing: Listing) -> Self {
        let listed = listing.size();
        let Listing {
            ts,
            rows,
            unreadable: mut warnings,
            offset,
            total,
            has_more,
            active_minutes,
            projected,
        } = listing;
        if offset > 0 || has_more == Some(true) || total.is_some_and(|total| total > listed) {
            warnings.push(Warning::MissingRows { listed, total });
        }
        warnings.extend(active_minutes.map(|minutes| Warning::OnlyRecent { minutes }));
        if projected.is_ours() {
            return projected.into_snapshot(ts, rows, warnings);
        }
        warnings.extend(Warning::if_no_statuses(&rows));
        Self { ts, made_at: ts, ..Self::of_rows(rows, warnings) }
    }

    /// Judges it at `chosen_time` if the operator gave one, else at its own time, else `now`.
    pub fn judge(&self, limits: Limits, chosen_time: Option<Millis>, now: Millis) -> Report {
        let chosen_time = chosen_time.filter(|&time| Some(time) != self.ts);
        if !self.parts.is_empty() {
            return self.judge_each_source(limits, chosen_time, now);
        }
        let ts = chosen_time.or(self.ts).unwrap_or(now);
        let policy = limits.over(self.policy);

        let newest = self.newest_entries();
        let others = |key: &str| newest.get(key).map(|entry| &*entry.row);
        let judge = |entry: &Entry| {
            // A row cannot have been read after the snapshot that holds it.
            let as_of = entry.as_of.map(|as_of| as_of.min(self.ts.unwrap_or(as_of)));
            let at = chosen_time.or(as_of).unwrap_or(ts);
            Session::judge(&entry.row, entry.observed.clone(), &others, &policy, at)
        };
        // In the source's order, which is often nearly the one that the projection sorts into.
        let is_newest = |entry: &&Entry| {
            newest.get(&entry.row.identity()).is_some_and(|kept| std::ptr::eq(*kept, *entry))
        };
        let sessions = self.entries.iter().filter(is_newest).map(judge).collect();
        Report {
            source: self.source.clone(),
            link: self.link.clone(),
            read_at: if self.link == Link::OnDisk { Some(now) } else { self.made_at },
            policy,
            projection: Projection::new(ts, sessions, self.warnings.clone()),
            controls: Controls::default(),
            parts: vec![],
        }
    }

    /// The listed rows by identity. Pages or files joined together can repeat a row, and the newer copy is the truer one.
    pub(crate) fn newest_entries(&self) -> HashMap<Cow<'_, str>, &Entry> {
        let freshness = |it: &Entry| (it.row.time(), it.as_of.unwrap_or(Millis::MAX));
        let mut newest = HashMap::with_capacity(self.entries.len());
        for entry in &self.entries {
            let kept = newest.entry(entry.row.identity()).or_insert(entry);
            if freshness(entry) > freshness(kept) {
                *kept = entry;
            }
        }
        newest.retain(|_, entry| !entry.row.is_archived());
        newest
    }

    fn judge_each_source(&self, limits: Limits, chosen_time: Option<Millis>, now: Millis) -> Report {
        let parts = self.clone().split();
        // A source that was never read has no time, and must not move the whole to the present.
        let now_for = |part: &Self| if part.entries.is_empty() && part.link.is_still() { 0 } else { now };
        let reports: Vec<_> =
            parts.iter().map(|(_, part)| part.judge(limits, chosen_time, now_for(part))).collect();
        let mut report = Report::merge(parts.iter().map(|(name, _)| &**name).zip(&reports));
        report.source.name.clone_from(&self.source.name);
        report
    }
}

fn is_nothing_seen(observed: &Observed) -> bool {
    *observed == Observed::default()
}

/// A row leaves its `status` out, for the projection to put the verdict's in its place.
fn with_its_status<S: Serializer>(row: &Arc<Row>, output: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Whole<'a> {
        #[serde(flatten)]
        row: &'a Row,
        #[serde(skip_serializing_if = "Option::is_none")]
        status: Option<&'a ReportedStatus>,
    }
    Whole { row, status: row.status.as_ref() }.serialize(output)
}
