//! One of our own projections as input. Its rows are judged again from the evidence in their verdicts.

use serde::Deserialize;

use crate::field::timestamp;
use crate::nanoclaw::CLOSED;
use crate::{
    BlindSpot, Entry, Millis, Observed, Policy, Presence, ReportedStatus, Row, Rule, Snapshot, Status,
    StoredStatus, Verdict, WaitingFor, Warning, duration,
};

/// What a projection has beyond a listing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Projected {
    pub warnings: Option<Vec<Warning>>,
    pub sources: Vec<Covered>,
    /// One for each row.
    pub verdicts: Vec<Option<Box<Verdict>>>,
}

/// An item of a projection's `sources`.
#[derive(Clone, Debug, Default, Deserialize)]
pub(crate) struct Covered {
    name: String,
    #[serde(deserialize_with = "timestamp")]
    ts: Option<Millis>,
    warnings: Vec<Warning>,
}

impl Projected {
    pub fn is_ours(&self) -> bool {
        self.warnings.is_some() || self.verdicts.iter().any(Option::is_some)
    }

    /// `found` are the warnings of this reading, which hold for every source.
    pub fn into_snapshot(self, ts: Option<Millis>, rows: Vec<Row>, found: Vec<Warning>) -> Snapshot {
        let part = |ts, mut warnings: Vec<Warning>| {
            warnings.extend_from_slice(&found);
            Snapshot { ts, made_at: ts, ..Snapshot::of_rows([], warnings) }
        };
        let mut parts = vec![];
        for Covered { name, ts, warnings } in self.sources {
            parts.push((name, part(ts, warnings)));
        }
        let unplaced = part(ts, self.warnings.unwrap_or_default());
        for (mut row, verdict) in rows.into_iter().zip(self.verdicts) {
            let name = row.source.take().unwrap_or_default();
            let position = parts.iter().position(|(known, _)| *known == name).unwrap_or(parts.len());
            if position == parts.len() {
                parts.push((name, unplaced.clone()));
            }
            parts[position].1.add_projected(row, verdict);
        }
        match &parts[..] {
            [] => unplaced,
            [(name, _)] if name.is_empty() => parts.remove(0).1,
            _ => Snapshot::side_by_side(parts),
        }
    }
}

impl Snapshot {
    fn add_projected(&mut self, mut row: Row, verdict: Option<Box<Verdict>>) {
        let blind_spots = &mut self.source.blind_spots;
        let is_told = verdict.as_ref().is_some_and(|it| it.evidence.live_run != Presence::Unknown);
        if !is_told && row.has_active_run.is_none() && !blind_spots.contains(&BlindSpot::LiveRuns) {
            blind_spots.insert(0, BlindSpot::LiveRuns);
        }
        let Some(verdict) = verdict else { return self.entries.push(Entry::new(row, Observed::default())) };
        row.status = match (verdict.status, verdict.rule) {
            (Status::Stale, Rule::Stored) => Some(ReportedStatus::Stale),
            _ => verdict.stored_status.clone().map(ReportedStatus::Stored),
        };
        let as_of = self.ts.and_then(|ts| verdict.last_held_before(ts));
        let observed = if is_of_nanoclaw(&verdict) {
            Observed { nanoclaw: Some(Box::default()), concluded: Some(verdict), ..Observed::default() }
        } else {
            learn_limit(self.policy.get_or_insert_default(), &verdict);
            observed(&row, &verdict)
        };
        self.entries.push(Entry { as_of, ..Entry::new(row, observed) });
    }
}

fn is_of_nanoclaw(verdict: &Verdict) -> bool {
    let is_closed = verdict.stored_status.as_ref().map(StoredStatus::as_str) == Some(CLOSED);
    verdict.evidence.nanoclaw.is_some()
        || verdict.rule == Rule::Unreadable
        || (is_closed && verdict.status == Status::Idle)
}

/// A projection has no policy, but each verdict names the limit that it depends on.
fn learn_limit(policy: &mut Policy, verdict: &Verdict) {
    let limit = match verdict.rule {
        Rule::WithinGrace | Rule::NoLiveRun | Rule::LiveSubagent => &mut policy.grace,
        Rule::ExternalRuntime => &mut policy.external,
        _ => &mut policy.silence,
    };
    *limit = verdict.evidence.limit_ms.and_then(|length| duration(length as f64)).unwrap_or(*limit);
}

fn observed(row: &Row, Verdict { evidence, .. }: &Verdict) -> Observed {
    let waits_for = |reason| evidence.waiting_for.contains(&reason);
    let is_live = evidence.live_run == Presence::Present;
    // A projection gives no run ids, only whether the digest is about the run in progress.
    let digest_run =
        row.observer_digest.as_ref().and_then(|digest| digest.run_id.clone()).filter(|_| is_live);
    let is_digest_current = waits_for(WaitingFor::Observer) || waits_for(WaitingFor::Stuck);
    Observed {
        known_live: is_live && !row.has_live_run(),
        open_run_ids: digest_run
            .map_or(vec![], |id| vec![if is_digest_current { id } else { String::new() }]),
        awaits_approval: waits_for(WaitingFor::Approval),
        awaits_answer: waits_for(WaitingFor::Question),
        active_at: evidence.last_activity_at.filter(|&at| Some(at) > row.time()),
        idle_since: evidence.idle_since,
        quiet_since: evidence.quiet_since,
        blocked_by: evidence.blocked_by,
        ..Observed::default()
    }
}
