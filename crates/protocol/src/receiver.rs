//! The page's end. Every `now` is on the page's clock.

use runvitals_status::judge::Session;
use runvitals_status::report::Report;
use runvitals_status::session::Row;
use runvitals_status::source::{Link, Warning};
use runvitals_status::time::{Millis, SECOND};

use crate::update::{SentChange, SourceChanges, Update, shift};

const TELL_CLOCK_EVERY: Millis = 5 * SECOND;

#[derive(Debug)]
pub struct UpdateReceiver {
    token_sent_at: Millis,
    clock_told_at: Millis,
    /// With the part of a change that has come so far.
    report: Report,
}

impl UpdateReceiver {
    /// Make it just before the token is sent.
    pub fn new(now: Millis) -> Self {
        Self { token_sent_at: now, clock_told_at: now, report: Report::default() }
    }

    /// Returns the sender's report, once the whole of a change has come.
    pub fn receive(&mut self, Update { mut report, is_continued, .. }: Update) -> Option<Report> {
        let mut tables = vec![];
        for source in report.sources_mut() {
            let mut table = self.report.table(source.name()).clone();
            let SourceChanges { sessions, services } = std::mem::take(&mut source.sessions);
            let known = || Some(self.report.source_named(source.name())?.services.clone());
            source.services = services.or_else(known).unwrap_or_default();
            for change in sessions {
                match change {
                    SentChange::Set { row, observed, verdict } => {
                        let row = Row::with_source(&row, source.name());
                        table.insert(Session { row, observed: *observed, verdict: *verdict })
                    }
                    SentChange::Remove(id) => table.remove(&id),
                };
            }
            shift(source, self.token_sent_at);
            tables.push(table);
        }
        let mut tables = tables.into_iter();
        self.report = report.map(|source| source.with(tables.next().unwrap_or_default()));
        (!is_continued).then(|| self.report.clone())
    }

    /// The rows that have come so far, as a report that is still loading.
    pub fn so_far(&self) -> Report {
        let mut report = self.report.clone();
        for source in report.sources_mut() {
            // With a time of reading, rows that are loading would count as frozen.
            if matches!(source.link, Link::Live | Link::OnDisk | Link::Saved) {
                (source.link, source.read_at) = (Link::Loading, None);
            }
            if !source.warnings.contains(&Warning::Loading) {
                source.warnings.push(Warning::Loading);
            }
        }
        report
    }

    /// What to send the server about our clock, if that is due.
    pub fn clock_message(&mut self, now: Millis) -> Option<String> {
        (now - self.clock_told_at >= TELL_CLOCK_EVERY).then(|| {
            self.clock_told_at = now;
            (now - self.token_sent_at).to_string()
        })
    }
}
