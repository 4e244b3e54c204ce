//! A session's failed runs that have followed each other, and what events said of the last one.

use crate::finding::Cause;
use crate::openclaw::audit::SAME_END;
use crate::openclaw::{AuditRecord, LifecycleEvent, RunEvidence, failure, lifecycle_status};
use crate::session::{Row, RunFailure, StoredStatus};
use crate::time::Millis;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct FailureStreak {
    since: Option<Millis>,
    /// Whether no earlier failure can belong to it.
    is_whole: bool,
    /// The end of the last failed run up to which it was whole.
    whole_until: Option<Millis>,
    told: Option<Box<ToldFailure>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct ToldFailure {
    run_id: String,
    at: Millis,
    cause: Option<Cause>,
    provider: Option<String>,
    is_empty_answer: bool,
}

/// Since when the runs of a failed row have failed, from its session's audit records alone, newest first.
pub fn logged_failure(row: &Row, records: &[AuditRecord]) -> Option<Box<RunFailure>> {
    let mut streak = FailureStreak::default();
    streak.record_log(row, records);
    streak.of(row)
}

impl FailureStreak {
    pub fn record_event(&mut self, run_id: &str, event: &LifecycleEvent, at: Millis) {
        let status = lifecycle_status(event);
        let known = self.told.as_ref().filter(|told| told.run_id == run_id);
        let is_empty_answer = event.is_empty_answer();
        if let Some((cause, provider)) = event.cause() {
            let provider = provider.or_else(|| known?.provider.clone());
            let told =
                ToldFailure { run_id: run_id.into(), at, cause: Some(cause), provider, is_empty_answer };
            self.told = Some(Box::new(told));
        } else if is_empty_answer {
            let cause = Some(Cause::ProviderError);
            let told = ToldFailure { run_id: run_id.into(), at, cause, provider: None, is_empty_answer };
            self.told = Some(Box::new(told));
        } else if matches!(status, Some(StoredStatus::Running | StoredStatus::Done)) {
            self.told = None;
        }
        // 2026.6.6 ends an empty answer well, and fails it a moment later. So only a row ends a streak for certain.
        self.is_whole &= status != Some(StoredStatus::Done) || self.since.is_none();
    }

    pub fn record_listing(&mut self, row: &Row) {
        if self.has_failed(row) {
            self.since = self.since.or(row.end_time());
            self.whole_until = if self.is_whole { row.end_time() } else { self.whole_until };
        } else if row.has_ended() {
            (self.since, self.is_whole) = (None, true);
        }
    }

    pub fn record_interruption(&mut self) {
        self.is_whole = false;
    }

    /// `records` are the session's own, newest first.
    pub fn record_log(&mut self, row: &Row, records: &[AuditRecord]) {
        let has_failed = self.has_failed(row);
        if row.has_ended() && !has_failed {
            return;
        }
        // The row's own run is dated by the row, since its record may be late, or dated by its first error.
        let own_from = row.started_at.or(row.end_time().map(|end| end - SAME_END)).filter(|_| has_failed);
        let is_earlier = |record: &&AuditRecord| {
            let is_own = has_failed && record.run_id.is_some() && record.run_id == row.last_run_id;
            record.is_finish() && !is_own && own_from.is_none_or(|from| record.occurred_at < Some(from))
        };
        let earlier = || records.iter().filter(is_earlier);
        let first = earlier().take_while(|record| record.is_failure()).filter_map(|it| it.occurred_at).last();
        let good_at = earlier().find(|record| !record.is_failure()).and_then(|record| record.occurred_at);
        let remembered = self.since.filter(|&since| Some(since) > good_at);
        self.since = first.into_iter().chain(remembered).min();
        self.is_whole = true;
        self.record_listing(row);
    }

    pub fn needs_log(&self, row: &Row) -> bool {
        self.whole_until != row.end_time() && self.has_failed(row)
    }

    pub fn of(&self, row: &Row) -> Option<Box<RunFailure>> {
        let failure = RunFailure { since: self.since, ..self.told_of(row) };
        // A streak of one run needs no saying: the rules date it by the row.
        let since = failure.since.filter(|&since| Some(since) != row.end_time());
        Some(Box::new(RunFailure { since, ..failure }))
            .filter(|it| **it != RunFailure::default() && self.has_failed(row))
    }

    fn has_failed(&self, row: &Row) -> bool {
        let told = Some(self.told_of(row)).filter(|told| told.is_empty_answer).map(Box::new);
        failure(row, &RunEvidence { failure: told, ..RunEvidence::default() }).is_some()
    }

    fn told_of(&self, row: &Row) -> RunFailure {
        let is_of_row = |told: &&ToldFailure| {
            row.last_run_id.as_ref().is_none_or(|id| *id == told.run_id)
                && row.started_at.is_none_or(|start| start <= told.at)
        };
        self.told.as_deref().filter(is_of_row).map_or_else(RunFailure::default, |told| RunFailure {
            cause: told.cause,
            provider: told.provider.clone(),
            is_empty_answer: told.is_empty_answer,
            ..RunFailure::default()
        })
    }
}
