//! What tells healthy sessions apart: where they chat, how long they ran, and what that cost.

use runvitals_status::judge::Session;
use runvitals_status::session::{Presence, Row};
use runvitals_status::time::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunLength {
    SoFar(Millis),
    Whole(Millis),
}

pub fn channel(row: &Row) -> Option<&str> {
    row.channel.as_deref().or(row.last_channel.as_deref())
}

/// Of its live run, else of its last. `now` is on the source's clock.
pub fn run_length(Session { row, verdict, .. }: &Session, now: Millis) -> Option<RunLength> {
    if verdict.evidence.live_run == Presence::Present {
        // A new run's row can carry the times of the run before.
        let start = verdict.evidence.run_started_at.or(row.started_at.filter(|_| !row.has_ended()))?;
        return Some(RunLength::SoFar((now - start).max(0)));
    }
    let length = row.ended_at? - row.started_at?;
    (row.has_ended() && length > 0).then_some(RunLength::Whole(length))
}

/// The gateway writes 0 where it has no count.
pub fn tokens(row: &Row) -> Option<usize> {
    row.total_tokens.filter(|&count| count > 0).map(|count| count as usize)
}

/// The gateway writes 0 where it knows no price.
pub fn dollars(row: &Row) -> Option<f64> {
    row.estimated_cost_usd.map(|cost| cost.0).filter(|&cost| cost > 0.0)
}
