//! The page's end. Every `now` is on the page's clock.

use runvitals_status::judge::Session;
use runvitals_status::report::Report;
use runvitals_status::session::Row;
use runvitals_status::time::{Millis, SECOND};

use crate::page_message::PageMessage;
use crate::update::{SentChange, SourceChanges, Update, shift};

const TELL_CLOCK_EVERY: Millis = 5 * SECOND;
const FEW_ROWS: usize = 2000;

#[derive(Debug)]
pub struct UpdateReceiver {
    token_sent_at: Millis,
    clock_told_at: Millis,
    /// With the part of a change that has come so far.
    report: Report,
    has_asked_for_rows: bool,
}

impl UpdateReceiver {
    /// Make it just before the token is sent.
    pub fn new(now: Millis) -> Self {
        Self { token_sent_at: now, clock_told_at: now, report: Report::default(), has_asked_for_rows: false }
    }

    /// Returns the sender's report, once the whole of a change has come.
    pub fn receive(&mut self, Update { mut report, is_continued, .. }: Update) -> Option<Report> {
        let mut tables = vec![];
        for source in report.sources_mut() {
            let mut table = self.report.table(source.name()).clone();
            let SourceChanges { sessions, services, warnings, totals } = std::mem::take(&mut source.sessions);
            let known = self.report.source_named(source.name());
            source.services = services.or_else(|| Some(known?.services.clone())).unwrap_or_default();
            source.warnings = warnings.or_else(|| Some(known?.warnings.clone())).unwrap_or_default();
            table.set_totals(totals);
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

    /// What to send the server to get every session, if that is due. Few enough are had unasked, for the offline copy.
    pub fn rows_message(&mut self, are_needed: bool) -> Option<PageMessage> {
        let is_due = are_needed || (1..=FEW_ROWS).contains(&self.report.left_out());
        (is_due && !std::mem::replace(&mut self.has_asked_for_rows, true)).then_some(PageMessage::AllRows)
    }

    /// What to send the server about our clock, if that is due.
    pub fn clock_message(&mut self, now: Millis) -> Option<PageMessage> {
        (now - self.clock_told_at >= TELL_CLOCK_EVERY).then(|| {
            self.clock_told_at = now;
            PageMessage::Clock(now - self.token_sent_at)
        })
    }
}
