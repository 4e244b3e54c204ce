//! The page's clock. It times waits and the data's age; verdicts use the source's clock alone.

use std::cell::Cell;

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::window;
use runvitals_gateway::connection::stopwatch::Stopwatch;
use runvitals_status::time::Millis;

thread_local! {
    static STOPWATCH: Cell<Stopwatch> = Cell::default();
}

pub fn now() -> Millis {
    let wall = js_sys::Date::now();
    let monotonic = window().performance().map_or(wall, |performance| performance.now());
    let mut stopwatch = STOPWATCH.get();
    let now = stopwatch.read(monotonic as Millis, wall as Millis);
    STOPWATCH.set(stopwatch);
    now
}

/// The time to judge a file by when it has none of its own.
pub fn wall() -> Millis {
    js_sys::Date::now() as Millis
}

pub fn sleep(length: Millis) -> TimeoutFuture {
    TimeoutFuture::new(length.clamp(0, i32::MAX.into()) as u32)
}
