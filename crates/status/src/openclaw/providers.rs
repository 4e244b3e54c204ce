//! Whether a model provider refuses runs.
//!
//! A row holds only its last run, so a retry would wipe out when the refusals began, and a new run would wipe out the
//! success that ended them. Hence a log.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use crate::field::timestamp;
use crate::finding::{Cause, Confidence, Finding, FindingEvidence, FindingKind, Subject, SubjectType};
use crate::openclaw::{Job, JobOutcome};
use crate::session::{Policy, Row, RunFailure, Status, Verdict};
use crate::time::{Millis, within};

/// Enough to find the first refusal after a success that we learn of later.
const REFUSALS_KEPT: usize = 16;

/// By provider. Runs can be recorded in any order, and again. Exports store it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProviderLog(BTreeMap<String, ProviderRuns>);

#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct ProviderRuns {
    #[serde(deserialize_with = "timestamp")]
    succeeded_at: Option<Millis>,
    /// Those since the last success, oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    refusals: Vec<RefusedRun>,
}

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct RefusedRun {
    at: Millis,
    cause: Cause,
    is_guessed: bool,
    error: Option<String>,
}

impl ProviderLog {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn record_session(&mut self, row: &Row, verdict: &Verdict) {
        let Some(ended_at) = row.end_time() else { return };
        match (&verdict.evidence.failure, &row.model_provider) {
            (Some(failure), _) => self.record_failure(failure, ended_at, row.last_run_error.as_deref()),
            (None, Some(provider)) if verdict.status == Status::Done => {
                self.record_success(provider, ended_at)
            }
            _ => {}
        }
    }

    /// `session` is the row of the job's session.
    pub fn record_job(&mut self, job: &Job, session: Option<&Row>) {
        let Some(at) = job.last_run_at else { return };
        match (job.run_failure(session), session.and_then(|row| row.model_provider.as_ref())) {
            (Some(failure), _) => self.record_failure(&failure, at, job.last_error.as_deref()),
            (None, Some(provider)) if job.last_outcome == Some(JobOutcome::Ok) => {
                self.record_success(provider, at)
            }
            _ => {}
        }
    }

    pub fn record_success(&mut self, provider: &str, at: Millis) {
        let runs = self.0.entry(provider.to_owned()).or_default();
        runs.succeeded_at = runs.succeeded_at.max(Some(at));
        runs.refusals.retain(|refusal| refusal.at > at);
    }

    /// Does nothing unless a provider refused the run.
    pub fn record_failure(&mut self, failure: &RunFailure, at: Millis, error: Option<&str>) {
        let Some((provider, cause)) =
            failure.provider.clone().zip(failure.cause.filter(|it| it.is_refusal()))
        else {
            return;
        };
        let ProviderRuns { succeeded_at, refusals } = self.0.entry(provider).or_default();
        for at in failure.since.into_iter().chain([at]).filter(|&at| Some(at) > *succeeded_at) {
            let refusal =
                RefusedRun { at, cause, is_guessed: failure.is_guessed, error: error.map(str::to_owned) };
            match refusals.binary_search_by_key(&at, |known| known.at) {
                Ok(nth) if refusals[nth].is_guessed && !refusal.is_guessed => refusals[nth] = refusal,
                Ok(_) => {}
                Err(nth) => refusals.insert(nth, refusal),
            }
            if refusals.len() > REFUSALS_KEPT {
                refusals.remove(REFUSALS_KEPT / 2);
            }
        }
    }

    /// Adds what another log knows.
    pub fn extend(&mut self, other: &Self) {
        for (provider, runs) in &other.0 {
            runs.succeeded_at.inspect(|&at| self.record_success(provider, at));
            for &RefusedRun { at, cause, is_guessed, ref error } in &runs.refusals {
                let failure = RunFailure {
                    cause: Some(cause),
                    provider: Some(provider.clone()),
                    is_guessed,
                    ..RunFailure::default()
                };
                self.record_failure(&failure, at, error.as_deref());
            }
        }
    }

    pub fn without_errors(mut self) -> Self {
        self.0.values_mut().flat_map(|runs| &mut runs.refusals).for_each(|refusal| refusal.error = None);
        self
    }

    pub fn findings(&self, policy: &Policy, now: Millis) -> impl Iterator<Item = Finding> {
        let any_succeeded_at = self.0.values().filter_map(|runs| runs.succeeded_at).max();
        self.0.iter().filter_map(move |(provider, ProviderRuns { refusals, .. })| {
            let (first, last) = (refusals.first()?, refusals.last()?);
            // Nothing has been sent to it for long, and others do the work: it is no longer in use.
            if !within(Some(last.at), policy.recent, now) && any_succeeded_at > Some(last.at) {
                return None;
            }
            // Runs that are turned away during a cooldown say less than the one that began it.
            let telling = refusals.iter().rfind(|refusal| !refusal.is_guessed).unwrap_or(first);
            let subject = Subject::new(SubjectType::Provider, provider, None);
            Some(Finding {
                cause: Some(telling.cause),
                confidence: if telling.is_guessed { Confidence::Probable } else { Confidence::Certain },
                evidence: FindingEvidence { error: telling.error.clone(), ..FindingEvidence::default() },
                ..Finding::new(FindingKind::ProviderFailing, subject, Some(first.at), Some(first.at))
            })
        })
    }
}
