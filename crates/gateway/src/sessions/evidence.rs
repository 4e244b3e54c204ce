//! What events have told of a session.

use runvitals_status::openclaw::{Journal, RunEvent, RunSignal, lifecycle_status};
use runvitals_status::session::{Row, StoredStatus};
use runvitals_status::time::{Millis, SECOND};

/// A row shows a new session id at most this long after its events do.
const STORED_WITHIN: Millis = 20 * SECOND;

pub(crate) enum SessionEvent {
    Run(Box<RunEvent>),
    /// A sign of life that belongs to no particular run.
    Activity(Millis),
    /// The same, where it shows that work has been done.
    Progress(Millis),
}

#[derive(Default)]
pub(crate) struct EventEvidence {
    pub journal: Journal,
    /// The end of the latest run whose lifecycle event told us that it was not blocked.
    outcome_at: Option<Millis>,
    /// The journal forgets open runs at each lost event, and must not then take this one for a new run.
    run_id: Option<String>,
    /// The latest event that had a session id.
    named_at: Millis,
}

impl EventEvidence {
    /// Returns whether the session's row has probably changed. `listed_id` is the session id in that row.
    pub fn record(&mut self, event: SessionEvent, listed_id: Option<&String>) -> bool {
        match event {
            SessionEvent::Run(event) => self.record_run(*event, listed_id),
            SessionEvent::Activity(at) => {
                self.journal.record_activity(at);
                false
            }
            SessionEvent::Progress(at) => {
                self.journal.record_progress(at);
                false
            }
        }
    }

    pub fn knows_outcome_of(&self, row: &Row) -> bool {
        self.outcome_at.is_some() && self.outcome_at == row.ended_at
    }

    fn record_run(&mut self, mut event: RunEvent, listed_id: Option<&String>) -> bool {
        if event.session_id.is_some() {
            self.named_at = event.at;
        } else if event.at > self.named_at + STORED_WITHIN {
            // Or one late event of a replaced session would claim all that follow it.
            event.session_id = listed_id.cloned();
        }
        if let RunSignal::Lifecycle(data) = &event.signal
            && let Some(status) = lifecycle_status(data)
        {
            self.outcome_at = (status.is_terminal() && status != StoredStatus::Blocked)
                .then(|| data.ended_at.unwrap_or(event.at));
        }
        let is_same_run = self.run_id.replace(event.run_id.clone()).is_some_and(|last| last == event.run_id);
        let goes_on = is_same_run && !matches!(event.signal, RunSignal::Lifecycle(_) | RunSignal::Ended);
        self.journal.record_event(event) && !goes_on
    }
}
