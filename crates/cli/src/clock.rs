//! The clocks of the process.

use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use runvitals_gateway::connection::stopwatch::Stopwatch;
use runvitals_status::time::Millis;

use crate::language;

static CLOCK: LazyLock<(Instant, Mutex<Stopwatch>)> = LazyLock::new(|| (Instant::now(), Mutex::default()));

/// For waits and for the age of data.
pub fn now() -> Millis {
    let (began, stopwatch) = &*CLOCK;
    let mut stopwatch = stopwatch.lock().unwrap_or_else(PoisonError::into_inner);
    stopwatch.read(began.elapsed().as_millis() as Millis, wall())
}

/// The time to judge this machine's files by, since it is the clock that wrote them.
pub fn wall() -> Millis {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as Millis
}

pub fn length(millis: Millis) -> Duration {
    Duration::from_millis(millis.max(0).unsigned_abs())
}

/// A time as an option takes it.
pub fn parse_time(text: &str) -> Result<Millis, String> {
    let advice = || language::text("error-not-a-time", &[]);
    let written_out = || text.parse::<jiff::Timestamp>().ok().map(jiff::Timestamp::as_millisecond);
    let millis = text.parse().ok().or_else(written_out).ok_or_else(advice)?;
    runvitals_status::time::timestamp(millis as f64)
        .map_err(|_| language::text("error-time-in-seconds", &[]))?
        .ok_or_else(advice)
}
