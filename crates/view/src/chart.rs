//! How runs ended, over time: all that were recorded, or else each session's last.

use runvitals_status::action::PastRunOutcome;
use runvitals_status::ids;
use runvitals_status::report::Report;
use runvitals_status::session::{Status, Tone};
use runvitals_status::time::{DAY, HOUR, Millis};
use serde::{Deserialize, Serialize};

use crate::tally::Tally;

ids! {
    ChartSpan {
        Day = "day",
        Week = "week",
        Month = "month",
        Quarter = "quarter",
    }
}

ids! {
    /// From the bottom of a bar up.
    Series {
        Blocked = "blocked",
        Unfinished = "unfinished",
        Done = "done",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

impl ChartSpan {
    /// Its last bar holds `now`.
    pub fn empty_chart(self, now: Millis) -> Chart {
        let (step, count) = match self {
            Self::Day => (HOUR, 24),
            Self::Week => (6 * HOUR, 28),
            Self::Month => (DAY, 30),
            Self::Quarter => (2 * DAY, 45),
        };
        Chart { start: (now / step + 1 - count) * step, step, bars: vec![[0; 3]; count as usize] }
    }

    /// The shortest that holds `time`, or else the longest.
    pub fn reaching(time: Millis, now: Millis) -> Self {
        Self::ALL.iter().copied().find(|span| span.empty_chart(now).start <= time).unwrap_or(Self::Quarter)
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

    /// `None` for a run that was skipped, or has no end.
    pub fn of_outcome(outcome: PastRunOutcome) -> Option<Self> {
        match outcome {
            PastRunOutcome::Blocked => Some(Self::Blocked),
            PastRunOutcome::Failed | PastRunOutcome::TimedOut | PastRunOutcome::Aborted => {
                Some(Self::Unfinished)
            }
            PastRunOutcome::Ok => Some(Self::Done),
            PastRunOutcome::Skipped | PastRunOutcome::Unfinished => None,
        }
    }

    pub fn message_id(self) -> &'static str {
        match self {
            Self::Blocked => "facet-blocked",
            Self::Unfinished => "chart-unfinished",
            Self::Done => "facet-done",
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
        let charts = [ChartSpan::Day, ChartSpan::Week, ChartSpan::Month]
            .map(|span| Self::with_span(outcomes, now, span));
        let in_a_month = charts[2].total();
        charts.into_iter().find(|chart| in_a_month > 0 && 2 * chart.total() >= in_a_month)
    }

    /// An empty one that goes back to `time`, by hours or by days.
    pub fn reaching(time: Millis, now: Millis) -> Self {
        let step = if now - time <= DAY { HOUR } else { DAY };
        let start = time.min(now) / step * step;
        Self { start, step, bars: vec![[0; 3]; ((now - start) / step + 1) as usize] }
    }

    /// A source's clock may be ahead, so the last bar takes what lies beyond it.
    pub fn add(&mut self, time: Millis, series: Series, runs: usize) {
        if time >= self.start {
            let nth = (((time - self.start) / self.step) as usize).min(self.bars.len() - 1);
            self.bars[nth][series as usize] += runs;
        }
    }

    /// Each bar with its start.
    pub fn timed_bars(&self) -> impl DoubleEndedIterator<Item = (Millis, [usize; 3])> {
        self.bars.iter().enumerate().map(|(nth, &counts)| (self.start + nth as Millis * self.step, counts))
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

    fn with_span(outcomes: &Outcomes, now: Millis, span: ChartSpan) -> Self {
        let mut chart = span.empty_chart(now);
        for (&(hour, series), &runs) in outcomes.0.counts.range((chart.start, Series::ALL[0])..) {
            chart.add(hour, series, runs);
        }
        chart
    }
}
