//! The server's end, for one page.

use runvitals_status::judge::Session;
use runvitals_status::report::{Change, Report, SessionTable, SourceReport};
use runvitals_status::session::Presence;
use runvitals_status::time::{Millis, SECOND};

use crate::update::{SentChange, ServerState, SourceChanges, Update, shift};

/// A socket keeps a buffer as large as the largest message that it has sent.
const CHANGES_A_MESSAGE: usize = 200;

/// It remembers only the last report that it sent, so a page that falls behind gets the net change and queues nothing.
#[derive(Debug, Default)]
pub struct UpdateSender {
    /// As the page has it.
    sent: Report,
    /// The whole report that `sent` is a part of.
    seen: Report,
    sends_all_rows: bool,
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

    pub fn send_all_rows(&mut self) {
        self.sends_all_rows = true;
    }

    /// The messages that bring the page up to date with `report`.
    pub fn updates(&mut self, report: &Report, offset: ClockOffset) -> impl Iterator<Item = Update> + use<> {
        let is_whole =
            self.sends_all_rows || report.counts().total() <= CHANGES_A_MESSAGE && self.sent.left_out() == 0;
        let next = if is_whole { report.clone() } else { report.map(|it| it.with(self.part_of(it))) };
        // Only pointers are kept, since many pages may be catching up on every row at once.
        let (mut total, mut by_source) = (0, vec![]);
        for (nth, source) in next.sources().iter().enumerate() {
            let (mut set, mut removed) = (vec![], vec![]);
            for Change { id, after, .. } in source.sessions.changes_since(self.sent.table(source.name())) {
                match after {
                    Some(session) => set.push(session),
                    None => removed.push(id),
                }
                total += 1;
            }
            let changes =
                removed.into_iter().map(SentChange::Remove).chain(set.into_iter().map(SentChange::from));
            by_source.push(changes.map(move |change| (nth, change)));
        }
        let mut news: Vec<_> = next.sources().iter().map(|source| self.news_of(source)).collect();
        let mut head = next.map(|source| source.with(SourceChanges::default()));
        for source in head.sources_mut() {
            source.warnings = vec![];
            shift(source, offset.0);
        }
        (self.sent, self.seen) = (next, report.clone());

        let count = usize::div_ceil(total, CHANGES_A_MESSAGE).max(1);
        let (mut changes, mut server) = (by_source.into_iter().flatten(), self.untold.take());
        (1..=count).map(move |number| {
            let (mut report, is_continued) = (head.clone(), number < count);
            if !is_continued {
                for (source, news) in report.sources_mut().iter_mut().zip(news.drain(..)) {
                    source.sessions = news;
                }
            }
            for (nth, change) in changes.by_ref().take(CHANGES_A_MESSAGE) {
                report.sources_mut()[nth].sessions.sessions.push(change);
            }
            Update { report, is_continued, server: server.take_if(|_| !is_continued) }
        })
    }

    /// What the overview needs. A session that the page has stays, so that it can be followed to its end.
    fn part_of(&self, source: &SourceReport) -> SessionTable {
        let mut part = self.sent.table(source.name()).clone();
        for Change { id, after, .. } in source.sessions.changes_since(self.seen.table(source.name())) {
            match after {
                Some(session) if is_on_overview(&session) || part.get(&id).is_some() => part.insert(session),
                _ => part.remove(&id),
            };
        }
        let of_jobs = source.services.jobs.iter().map(|job| &job.session_key);
        let of_findings = source.services.concluded.iter().map(|finding| &finding.evidence.session_key);
        let named = of_jobs.chain(of_findings).filter_map(|key| source.session_keyed(key.as_ref()?));
        let asking = source.requests.iter().flat_map(|request| request.identities());
        for id in
            named.map(|session| session.row.identity().into_owned()).chain(asking.map(|id| id.to_string()))
        {
            source.sessions.get(&id).map(|session| part.insert(session.clone()));
        }
        part.set_totals(Some(*source.sessions.counts()));
        part
    }

    /// All but the sessions.
    fn news_of(&self, source: &SourceReport) -> SourceChanges {
        let sent = self.sent.source_named(source.name());
        SourceChanges {
            sessions: vec![],
            services: sent.is_none_or(|it| it.services != source.services).then(|| source.services.clone()),
            warnings: sent.is_none_or(|it| it.warnings != source.warnings).then(|| source.warnings.clone()),
            totals: (source.sessions.left_out() > 0).then(|| *source.sessions.counts()),
        }
    }
}

fn is_on_overview(Session { verdict, .. }: &Session) -> bool {
    verdict.needs_attention || verdict.evidence.live_run == Presence::Present
}
