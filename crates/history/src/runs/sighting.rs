//! One run can be told of by its session's row, by the audit log and by the scheduler, each with its own times.

use runvitals_protocol::history::past::RecordedRun;
use runvitals_status::action::PastRunOutcome;
use runvitals_status::time::{HOUR, Millis, SECOND};

/// How far apart two records of one moment can be.
const SAME_MOMENT: Millis = SECOND;
/// Clients choose run ids, and may use one again.
pub(super) const SAME_ID_WITHIN: Millis = HOUR;

/// A run, and who has told of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sighting {
    pub run: RecordedRun,
    /// Its start by the scheduler, which is its id there.
    pub scheduled_at: Option<Millis>,
    pub is_listed: bool,
    pub is_audited: bool,
}

impl Sighting {
    /// How unlike the two are, or `None` if they cannot be one run. They have a session or a job in common.
    pub fn distance(&self, other: &Self) -> Option<Millis> {
        let (ours, theirs) = (&self.run, &other.run);
        let apart = (ours.ended_at - theirs.ended_at).abs();
        // Runs can follow each other at once, so only one with no start is given any slack.
        let slack = if ours.started_at.and(theirs.started_at).is_some() { 0 } else { SAME_MOMENT };
        let overlap = self.start() <= theirs.ended_at + slack && other.start() <= ours.ended_at + slack;
        let same_schedule = agree(&self.scheduled_at, &other.scheduled_at);
        let same_id = agree(&ours.run_id, &theirs.run_id);
        if [same_schedule, same_id, agree(&ours.job_id, &theirs.job_id)].contains(&Some(false)) {
            None
        } else if same_schedule.is_some() {
            Some(-1)
        } else if agree(&ours.agent_id, &theirs.agent_id) == Some(false) {
            None
        } else if same_id.is_some() {
            (overlap || apart <= SAME_ID_WITHIN).then_some(-1)
        } else if self.is_listed && other.is_listed {
            // A row tells of one run at a time, so other times are another run.
            let is_within = self.start() <= other.start() && theirs.ended_at <= ours.ended_at;
            (is_within || apart == 0 || agree(&ours.started_at, &theirs.started_at) == Some(true))
                .then_some(-1)
        } else {
            (overlap && theirs.outcome != PastRunOutcome::Unfinished).then_some(apart)
        }
    }

    pub fn merged(&self, other: &Self) -> Self {
        let (ours, theirs) = (&self.run, &other.run);
        let is_retried = agree(&ours.run_id, &theirs.run_id) == Some(true)
            && (ours.ended_at - theirs.ended_at).abs() > SAME_MOMENT
            && ours.outcome.is_failure() != theirs.outcome.is_failure()
            && theirs.outcome != PastRunOutcome::Unfinished;
        let is_theirs = match is_retried {
            true => theirs.ended_at > ours.ended_at,
            false => weight(theirs.outcome) > weight(ours.outcome),
        };
        let outcome = if is_theirs { theirs.outcome } else { ours.outcome };
        // A row with no end has only the time of its last change, which a new label moves too.
        let keeps_end = self.is_listed && other.is_listed && outcome == ours.outcome;
        let either =
            |field: fn(&RecordedRun) -> &Option<String>| field(ours).clone().or(field(theirs).clone());
        let run = RecordedRun {
            source: ours.source.clone(),
            session_key: either(|it| &it.session_key),
            agent_id: either(|it| &it.agent_id),
            job_id: either(|it| &it.job_id),
            run_id: either(|it| &it.run_id),
            label: either(|it| &it.label),
            started_at: ours.started_at.into_iter().chain(theirs.started_at).min(),
            ended_at: if keeps_end { ours.ended_at } else { ours.ended_at.max(theirs.ended_at) },
            outcome,
            error: either(|it| &it.error).filter(|_| outcome.is_failure()),
        };
        Self {
            run,
            scheduled_at: self.scheduled_at.or(other.scheduled_at),
            is_listed: self.is_listed || other.is_listed,
            is_audited: self.is_audited || other.is_audited,
        }
    }

    fn start(&self) -> Millis {
        self.run.started_at.unwrap_or(self.run.ended_at)
    }
}

/// `None` unless both say.
fn agree<T: PartialEq>(ours: &Option<T>, theirs: &Option<T>) -> Option<bool> {
    Some(ours.as_ref()? == theirs.as_ref()?)
}

/// Of two words on one run, the heavier says more: a row calls a blocked run failed.
fn weight(outcome: PastRunOutcome) -> Option<usize> {
    use PastRunOutcome::*;
    [Unfinished, Ok, Skipped, Aborted, Failed, TimedOut, Blocked].iter().position(|&it| it == outcome)
}
