//! All the alerts of one target: it gathers what is due from each source into bursts, and queues them.
//!
//! A route is one source as one target hears of it. Only one process at a time may follow a route.

use std::collections::HashMap;

use runvitals_i18n::Messages;
use runvitals_status::time::Millis;

use crate::alert::{Alert, AlertEvent};
use crate::outbox::{AlertReceipt, Outbox, Queued};
use crate::rules::{AlertRules, BURST, Situation};
use crate::tracker::{AlertRecord, AlertTracker, DueAlert};
use crate::wording;

pub struct AlertSchedule {
    rules: AlertRules,
    messages: Messages,
    pub(crate) routes: Vec<Route>,
    pub(crate) outbox: Outbox,
}

pub(crate) struct Route {
    pub id: String,
    /// The source's name in the report.
    source: Option<String>,
    pub tracker: AlertTracker,
}

/// What the last process to follow a route left.
#[derive(Default)]
pub struct SavedRoute {
    pub(crate) records: HashMap<String, AlertRecord>,
    pub(crate) queue: Vec<(i64, Queued)>,
}

impl AlertSchedule {
    /// `messages` are in the target's language.
    pub fn new(rules: AlertRules, messages: Messages) -> Self {
        Self { rules, messages, routes: vec![], outbox: Outbox::default() }
    }

    pub fn add_route(&mut self, id: &str, source: Option<&str>, saved: SavedRoute, now: Millis) {
        for (number, queued) in saved.queue {
            self.outbox.restore((number, id.to_owned()), queued);
        }
        let tracker = AlertTracker::restored(saved.records, now);
        self.routes.push(Route { id: id.to_owned(), source: source.map(str::to_owned), tracker });
    }

    /// Queues what is due. Call it as time passes, whether or not the report has changed.
    pub fn review(&mut self, at: Situation) {
        let Self { rules, messages, routes, outbox } = self;
        outbox.drop_expired(at.now);
        let mut coming: Vec<(usize, DueAlert)> = vec![];
        for (nth, Route { source, tracker, .. }) in routes.iter_mut().enumerate() {
            let Some(source) = at.report.source_named(source.as_deref()) else { continue };
            coming.extend(tracker.review(source, rules, at).into_iter().map(|due| (nth, due)));
        }
        for event in [AlertEvent::Opened, AlertEvent::Resolved] {
            let of_event = || coming.iter().filter(move |(_, due)| due.event == event);
            if end_of_burst(of_event().map(|(_, due)| due.at)).is_none_or(|end| end > at.now) {
                continue;
            }
            let mut told = vec![];
            for (nth, due) in of_event().filter(|(_, due)| due.at <= at.now) {
                told.extend(routes[*nth].tracker.tell(due, rules, at.now).map(|told| (*nth, &due.key, told)));
            }
            // A source's own trouble first, then as the console has them.
            told.sort_by_key(|(_, _, told)| told.trouble.finding().map(|finding| finding.kind));
            for (nth, key, told) in told {
                let Route { id, source, .. } = &routes[nth];
                let Some(source) = at.report.source_named(source.as_deref()) else { continue };
                let item = wording::item(event, &told, source, messages, at);
                outbox.push(id, Queued { queued_at: at.now, event, key: key.clone(), item });
            }
        }
    }

    /// The message to send. What it holds stays queued until its receipt goes to [`Self::delivered`].
    pub fn next_alert(&self, now: Millis) -> Option<(Alert<'_>, AlertReceipt)> {
        self.outbox.next(&self.messages, now)
    }

    pub fn delivered(&mut self, receipt: AlertReceipt) {
        self.outbox.remove(receipt);
    }

    /// How many openings and resolutions the target has not yet taken.
    pub fn queued(&self) -> usize {
        self.outbox.len()
    }
}

/// When the last of those is due that come soon after the first.
fn end_of_burst(times: impl Iterator<Item = Millis> + Clone) -> Option<Millis> {
    let first = times.clone().min()?;
    times.filter(|&time| time <= first + BURST).max()
}
