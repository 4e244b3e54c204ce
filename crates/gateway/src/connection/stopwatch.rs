//! The clock that a driver gives to the client.

use runvitals_status::time::{Millis, SECOND};

/// Never runs backwards, and counts the time that the machine slept.
///
/// A monotonic clock stops during sleep, which would pass hour-old data off as fresh. A wall clock can be set back,
/// which would stall every timer. This is the monotonic clock, plus each jump forward of the wall clock.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stopwatch {
    wall_lead: Millis,
    jumped: Millis,
}

impl Stopwatch {
    /// The time, which starts out equal to the wall clock.
    pub fn read(&mut self, monotonic: Millis, wall: Millis) -> Millis {
        let jump = wall - monotonic - self.wall_lead;
        // Anything smaller is rounding between the two clocks.
        if jump.abs() > SECOND {
            self.wall_lead += jump;
            self.jumped += jump.max(0);
        }
        monotonic + self.jumped
    }
}
