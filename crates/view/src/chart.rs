//! How each session's last run ended, over time.

use runvitals_status::ids;
use runvitals_status::report::Report;
use runvitals_status::session::{Status, Tone};
use runvitals_status::time::{DAY, HOUR, Millis};

use crate::tally::Tally;

/// The length of a bar and their number: a day, a week and a month.
const SCALES: [(Millis, usize); 3] = [(HOUR, 24), (6 * HOUR, 28), (DAY, 30)];

ids! {
    /// From the bottom of a bar up.
    Series {
        Blocked = "blocked",
        Unfinished = "unfinished",
        Done = "done",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    pub start: Millis,
    pub step: Millis,
    /// Oldest first, each with a count for every [`Series`].
    pub bars: Vec<[usize; 3]>,
}

/// How many last runs ended each way, in each hour.
#[derive(Debug, Default)]
pub struct Outcomes(Tally<(Millis, Series)>);

impl Outcomes {
    pub fn follow(&mut self, report: &Report) {
        self.0.follow(report, |it| Some((it.row.end_time()? / HOUR * HOUR, Series::of(it.verdict.status)?)));
    }
}

impl Series {
    pub fn tone(self) -> Tone {
        match self {
            Self::Blocked => Tone::Failure,
            Self::Unfinished => Tone::Caution,
            Self::Done => Tone::Success,
        }
    }

    fn of(status: Status) -> Option<Self> {
        match status {
            Status::Blocked => Some(Self::Blocked),
            Status::Failed | Status::Timeout | Status::Killed => Some(Self::Unfinished),
            Status::Done => Some(Self::Done),
            _ => None,
        }
    }
}

impl Chart {
    /// Takes the shortest scale that holds half of the month's outcomes. `None` if the month has none.
    pub fn of(outcomes: &Outcomes, now: Millis) -> Option<Self> {
        let charts = SCALES.map(|(step, count)| Self::with_scale(outcomes, now, step, count));
        let in_a_month = charts[SCALES.len() - 1].total();
        charts.into_iter().find(|chart| in_a_month > 0 && 2 * chart.total() >= in_a_month)
    }

    pub fn span(&self) -> Millis {
        self.step * self.bars.len() as Millis
    }

    pub fn count(&self, series: Series) -> usize {
        self.bars.iter().map(|bar| bar[series as usize]).sum()
    }

    pub fn tallest(&self) -> usize {
        self.bars.iter().map(|bar| bar.iter().sum()).max().unwrap_or(0)
    }

    fn total(&self) -> usize {
        self.bars.iter().flatten().sum()
    }

    fn with_scale(outcomes: &Outcomes, now: Millis, step: Millis, count: usize) -> Self {
        let start = (now / step + 1 - count as Millis) * step;
        let mut bars = vec![[0; 3]; count];
        for (&(hour, series), runs) in outcomes.0.counts.range((start, Series::ALL[0])..) {
            bars[((hour.min(now) - start) / step) as usize][series as usize] += runs;
        }
        Self { start, step, bars }
    }
}
