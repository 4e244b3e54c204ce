//! One of our own projections as input. Its rows are judged again from the evidence in their verdicts.

use runvitals_status::finding::{
    Check, CheckState, Checks, Finding, FindingKind, SessionFinding, SubjectType,
};
use runvitals_status::judge::Observed;
use runvitals_status::nanoclaw::CLOSED;
use runvitals_status::openclaw::{RunEvidence, Services};
use runvitals_status::report::{Entry, Snapshot, SourceReport, SourceSnapshot};
use runvitals_status::session::{
    Policy, Presence, ReportedStatus, Row, Rule, Status, StoredStatus, Verdict, WaitingFor,
};
use runvitals_status::source::{BlindSpot, Warning};
use runvitals_status::time::{Millis, duration};

use crate::projection::Coverage;

/// What a projection has beyond a listing.
#[derive(Clone, Debug, Default)]
pub(super) struct Projected {
    pub warnings: Option<Vec<Warning>>,
    pub sources: Vec<Coverage>,
    pub checks: Checks,
    pub findings: Vec<Finding>,
    pub muted: usize,
    /// One for each row.
    pub verdicts: Vec<Option<Box<Verdict>>>,
}

impl Projected {
    pub fn is_ours(&self) -> bool {
        self.warnings.is_some() || self.verdicts.iter().any(Option::is_some)
    }

    /// `found` are the warnings of this reading, which hold for every source.
    pub fn into_snapshot(self, ts: Option<Millis>, rows: Vec<Row>, found: Vec<Warning>) -> Snapshot {
        let source = |id: String, ts, mut warnings: Vec<Warning>, mut checks: Checks| {
            checks.retain(|&check, state| check != Check::Sessions && *state != CheckState::NotOffered);
            // A session's findings are made again, with the session.
            let is_own = |it: &&Finding| {
                it.subject.r#type != SubjectType::Session
                    && it.subject.source.as_deref().unwrap_or_default() == id
            };
            let concluded =
                self.findings.iter().filter(is_own).map(|it| it.clone().in_source(None)).collect();
            let services = Services { checks, concluded, ..Services::default() }.into();
            warnings.extend_from_slice(&found);
            SourceReport { id, services, ..SourceSnapshot::of_rows([], warnings).made_at(ts) }
        };
        let named = |it: Coverage| source(it.name, Some(it.ts).filter(|&ts| ts > 0), it.warnings, it.checks);
        let mut sources: Vec<_> = self.sources.into_iter().map(named).collect();
        let unplaced = source(String::new(), ts, self.warnings.unwrap_or_default(), self.checks);
        for (mut row, verdict) in rows.into_iter().zip(self.verdicts) {
            let id = row.source.take().unwrap_or_default();
            let position = sources.iter().position(|known| known.id == id).unwrap_or(sources.len());
            if position == sources.len() {
                sources.push(SourceReport { id, ..unplaced.clone() });
            }
            add(&mut sources[position], row, verdict);
        }
        let of_sessions =
            sources.iter().flat_map(|source| &source.sessions).filter(|entry| entry.muted).count();
        if let Some(first) = sources.first_mut() {
            std::sync::Arc::make_mut(&mut first.services).concluded_muted =
                self.muted.saturating_sub(of_sessions);
        }
        match &sources[..] {
            [only] if only.id.is_empty() => sources.remove(0).into(),
            _ => Snapshot::of_named(sources).unwrap_or_else(|| unplaced.into()),
        }
    }
}

fn add(source: &mut SourceSnapshot, mut row: Row, verdict: Option<Box<Verdict>>) {
    let is_told = verdict.as_ref().is_some_and(|it| it.evidence.live_run != Presence::Unknown);
    if !is_told && row.has_active_run.is_none() && !source.origin.is_blind_to(BlindSpot::LiveRuns) {
        source.origin.blind_spots.insert(0, BlindSpot::LiveRuns);
    }
    let Some(verdict) = verdict else { return source.sessions.push(Entry::new(row, Observed::default())) };
    row.status = match (verdict.status, verdict.rule) {
        (Status::Stale, Rule::Stored) => Some(ReportedStatus::Stale),
        _ => verdict.stored_status.clone().map(ReportedStatus::Stored),
    };
    let as_of = source.own_time().and_then(|ts| verdict.last_held_before(ts));
    let muted = verdict.muted;
    // The projection knew of successes that its rows no longer show, and says itself whether a provider is failing.
    if let Some((provider, ts)) =
        verdict.evidence.failure.as_ref().and_then(|it| it.provider.as_ref()).zip(source.own_time())
    {
        source.providers.record_success(provider, ts);
    }
    let observed = if is_of_nanoclaw(&verdict) {
        Observed::Concluded(verdict)
    } else {
        learn_limit(&mut source.policy, &verdict);
        run_evidence(&row, &verdict).into()
    };
    source.sessions.push(Entry { as_of, muted, ..Entry::new(row, observed) });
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
        Rule::ExternalRuntime if verdict.evidence.is_proven_idle => &mut policy.grace,
        Rule::ExternalRuntime => &mut policy.external,
        _ if verdict.evidence.tool.is_some() => &mut policy.tool_silence,
        _ => &mut policy.silence,
    };
    *limit = verdict.evidence.limit_ms.and_then(|length| duration(length as f64)).unwrap_or(*limit);
    for SessionFinding { kind, limit_ms, .. } in &verdict.findings {
        match (kind, limit_ms, &verdict.evidence.repeated_call) {
            (FindingKind::Overrun, Some(limit), _) => policy.overrun = *limit,
            (FindingKind::Undelivered, Some(limit), _) => policy.grace = *limit,
            (FindingKind::Looping, _, Some(call)) => policy.loop_calls = policy.loop_calls.min(call.count),
            _ => {}
        }
    }
}

fn run_evidence(row: &Row, Verdict { evidence, .. }: &Verdict) -> RunEvidence {
    let waits_for = |reason| evidence.waiting_for.contains(&reason);
    let is_live = evidence.live_run == Presence::Present;
    // A projection gives no run ids, only whether the digest is about the run in progress.
    let digest_run =
        row.observer_digest.as_ref().and_then(|digest| digest.run_id.clone()).filter(|_| is_live);
    let is_digest_current = waits_for(WaitingFor::Observer) || waits_for(WaitingFor::Stuck);
    RunEvidence {
        known_live: is_live && !row.has_live_run(),
        open_run_ids: digest_run
            .map_or(vec![], |id| vec![if is_digest_current { id } else { String::new() }]),
        awaits_approval: waits_for(WaitingFor::Approval),
        awaits_answer: waits_for(WaitingFor::Question),
        active_at: evidence.last_activity_at.filter(|&at| Some(at) > row.time()),
        idle_since: evidence.idle_since,
        quiet_since: evidence.quiet_since,
        blocked_by: evidence.blocked_by,
        is_proven_idle: evidence.is_proven_idle,
        run_started_at: evidence.run_started_at,
        tool: evidence.tool.clone(),
        repeated_call: evidence.repeated_call.clone(),
        owed_reply: evidence.owed_reply.clone(),
        failure: evidence.failure.clone(),
        ..RunEvidence::default()
    }
}
