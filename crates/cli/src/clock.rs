//! The clocks of the process.

use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use runvitals_gateway::connection::stopwatch::Stopwatch;
use runvitals_status::Millis;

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
