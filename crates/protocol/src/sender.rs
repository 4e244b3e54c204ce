//! The server's end, for one page.

use std::cmp::Ordering;

use runvitals_status::report::{Change, Report, SourceReport};
use runvitals_status::time::{Millis, SECOND, duration};

use crate::update::{SentChange, ServerState, SourceChanges, Update, shift};

/// A socket keeps a buffer as large as the largest message that it has sent.
const CHANGES_A_MESSAGE: usize = 200;

/// It remembers only the last report that it sent, so a page that falls behind gets the net change and queues nothing.
#[derive(Debug, Default)]
pub struct UpdateSender {
    sent: Report,
    told: Option<ServerState>,
    untold: Option<ServerState>,
}

/// What to add to the server's clock, to get the time since the page sent its token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockOffset(Millis);

impl ClockOffset {
    /// From a message that says `elapsed`, and arrives at `now`. The token itself says zero. The message took time
    /// to come, so data can only look older than it is.
    pub fn new(elapsed: Millis, now: Millis) -> Self {
        Self(elapsed - now)
    }

    /// `None` unless it is what [`crate::receiver::UpdateReceiver::clock_message`] gives.
    pub fn of_message(text: &str, now: Millis) -> Option<Self> {
        Some(Self::new(duration(text.parse().ok()?)?, now))
    }

    /// Whether a clock has jumped, so that the page needs its times again.
    pub fn is_far_from(self, other: Self) -> bool {
        (self.0 - other.0).abs() > SECOND
    }
}

impl UpdateSender {
    /// It goes with the next update, if it is news.
    pub fn tell(&mut self, state: ServerState) {
        if self.told.as_ref() != Some(&state) {
            self.untold = Some(self.told.insert(state).clone());
        }
    }

    /// The messages that turn what the page has into `report`. The most urgent rows come first.
    pub fn updates(&mut self, report: &Report, offset: ClockOffset) -> impl Iterator<Item = Update> + use<> {
        let mut changes = vec![];
        for (nth, source) in report.sources().iter().enumerate() {
            let own = source.sessions.changes_since(self.sent.table(source.name()));
            changes.extend(own.map(|change| (nth, change)));
        }
        if changes.len() > CHANGES_A_MESSAGE {
            changes.select_nth_unstable_by(CHANGES_A_MESSAGE, |(_, a), (_, b)| cmp_urgency(a, b));
        }
        let is_known = |it: &SourceReport| {
            self.sent.source_named(it.name()).is_some_and(|sent| sent.services == it.services)
        };
        let mut services: Vec<_> =
            report.sources().iter().map(|it| (!is_known(it)).then(|| it.services.clone())).collect();
        self.sent = report.clone();

        let mut head = report.map(|source| source.with(SourceChanges::default()));
        head.sources_mut().iter_mut().for_each(|source| shift(source, offset.0));
        let count = changes.len().div_ceil(CHANGES_A_MESSAGE).max(1);
        let (mut changes, mut server) = (changes.into_iter(), self.untold.take());
        (1..=count).map(move |number| {
            let mut report = head.clone();
            for (source, services) in report.sources_mut().iter_mut().zip(&mut services) {
                source.sessions.services = services.take();
            }
            for (nth, change) in changes.by_ref().take(CHANGES_A_MESSAGE) {
                report.sources_mut()[nth].sessions.sessions.push(SentChange::from(change));
            }
            Update { report, is_continued: number < count, server: server.take() }
        })
    }
}

fn cmp_urgency(a: &Change, b: &Change) -> Ordering {
    match (&a.after, &b.after) {
        (Some(a), Some(b)) => a.cmp_urgency(b),
        (a, b) => a.is_none().cmp(&b.is_none()),
    }
}
