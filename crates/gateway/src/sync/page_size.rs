//! How many rows to ask for at once.
//!
//! Each call has a fixed cost, which is large on 2026.6.6: it reads its whole store every time. But a page must fit
//! in a frame and arrive in time, and we hold it in memory, so each one is sized from the one before.

use runvitals_status::time::{Millis, SECOND};

/// Small, so that the first rows are drawn early.
const FIRST_PAGE: usize = 100;
const SMALLEST_PAGE: u64 = 20;
/// Time alone does not shrink a page below this, since a slow reply may be all fixed cost.
const SLOW_PAGE: u64 = 1000;
/// Well within the patience for a list call.
const LONGEST_CALL: Millis = 30 * SECOND;
/// A first page that takes this long shows that calls are worth more than memory.
const COSTLY_CALL: Millis = 150;
const BYTES_IF_CHEAP: u64 = 2_500_000;
/// Rows four times as large as the last ones still fit in a frame of 25 MiB.
const BYTES_IF_COSTLY: u64 = 6_000_000;

pub(super) struct PageSize {
    pub rows: usize,
    asked_at: Millis,
    bytes: Option<u64>,
}

impl PageSize {
    pub fn for_listing(now: Millis) -> Self {
        Self { rows: FIRST_PAGE, asked_at: now, bytes: None }
    }

    /// A row that has just changed is the first to match its key.
    pub fn for_one_row(now: Millis) -> Self {
        Self { rows: 1, ..Self::for_listing(now) }
    }

    /// Sizes the next page, which is asked for at once, from the one that has just come.
    pub fn learn(&mut self, rows: usize, bytes: usize, now: Millis) {
        let took = (now - std::mem::replace(&mut self.asked_at, now)).max(1);
        let budget =
            *self.bytes.get_or_insert(if took < COSTLY_CALL { BYTES_IF_CHEAP } else { BYTES_IF_COSTLY });
        let by_size = rows as u64 * budget / bytes.max(1) as u64;
        let by_time = rows as u64 * LONGEST_CALL.unsigned_abs() / took.unsigned_abs();
        let most = if self.rows == 1 { FIRST_PAGE as u64 } else { by_time.max(SLOW_PAGE) };
        self.rows = by_size.min(most).max(SMALLEST_PAGE) as usize;
    }
}
