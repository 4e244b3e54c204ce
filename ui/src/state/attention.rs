//! Which of the live source's findings still call for the operator, and which they have set aside.

use std::collections::BTreeSet;

use leptos::ev;
use leptos::prelude::*;
pub use runvitals_screen::findings::SNOOZES;
use runvitals_status::judge::Session;
use runvitals_status::time::{Millis, SECOND};
use runvitals_view::findings::FindingList;
use runvitals_view::marks::{Headline, Mark, MarkKeys, MarkTarget, Marks};

use super::connection::Reports;
use super::host::{Event, Host};
use super::text::Text;
use super::ticking::Ticking;
use crate::browser::clock;
use crate::browser::storage;

/// How late a snooze may end.
const LOOK_EVERY: Millis = 5 * SECOND;

#[derive(Clone, Copy)]
pub struct Attention {
    pub live: Reports,
    /// The wall clock, in steps.
    pub now: Memo<Millis>,
    /// The ids of the findings.
    pub set_aside: Memo<BTreeSet<String>>,
    /// False for a preview, whose findings are another time's.
    pub is_on_screen: Memo<bool>,
    marks: RwSignal<Marks>,
    keys: Memo<MarkKeys>,
    /// False once storage has failed us, after which memory has the last word.
    is_stored: RwSignal<bool>,
}

impl Attention {
    pub fn provide(live: Reports, is_on_screen: Memo<bool>) -> Self {
        let (clock, source_id) = (Ticking::get(), Host::get().setting(|it| it.source_id.clone()));
        let (marks, now) =
            (RwSignal::new(Marks::default()), Memo::new(move |_| clock.wall() / LOOK_EVERY * LOOK_EVERY));
        let attention = Self {
            live,
            now,
            set_aside: Memo::new(move |_| marks.read().set_aside_in(&live.read(), now.get())),
            is_on_screen,
            marks,
            keys: Memo::new(move |_| MarkKeys::new(&live.read().title, &source_id.read())),
            is_stored: RwSignal::new(true),
        };
        Effect::new(move || marks.set(stored(&attention.keys.read()).unwrap_or_default()));
        let from_other_tabs = window_event_listener(ev::storage, move |_| attention.change(&mut |_| ()));
        on_cleanup(move || from_other_tabs.remove());
        Effect::new(move || {
            // Not at each report, since it looks at every mark.
            now.track();
            let report = live.get_untracked();
            attention.change(&mut |marks| marks.tidy(&report, clock::now()));
        });
        attention.tell_host();
        provide_context(attention);
        attention
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// The session's finding, if it has one that can be set aside.
    pub fn finding(self, session: &Session) -> Option<MarkTarget> {
        MarkTarget::of(session, &self.live.read()).filter(|_| self.is_on_screen.get())
    }

    pub fn mark_on(self, session: &Session) -> Option<Mark> {
        self.mark_of(&self.finding(session)?)
    }

    pub fn mark_of(self, target: &MarkTarget) -> Option<Mark> {
        self.marks.read().on(target, self.now.get())
    }

    pub fn has_open(self, sessions: &[Session]) -> bool {
        sessions.iter().filter_map(|session| self.finding(session)).any(|it| self.mark_of(&it).is_none())
    }

    pub fn findings_of(self, report: Reports, is_live: Memo<bool>) -> Memo<FindingList> {
        Memo::new_owning(move |list: Option<FindingList>| {
            let (mut list, none, set_aside) =
                (list.unwrap_or_default(), BTreeSet::new(), self.set_aside.read());
            list.follow(&report.read(), if is_live.get() { &set_aside } else { &none });
            (list, true)
        })
    }

    pub fn set(self, sessions: &[Session], mark: Option<Mark>) {
        let findings: Vec<_> =
            untrack(|| sessions.iter().filter_map(|session| self.finding(session)).collect());
        self.mark(&findings, mark);
    }

    pub fn mark(self, targets: &[MarkTarget], mark: Option<Mark>) {
        self.change(&mut |marks| targets.iter().for_each(|target| marks.set(target, mark)));
    }

    /// Starts from what is stored, which another tab may have changed.
    pub fn change(self, change: &mut dyn FnMut(&mut Marks)) {
        let keys = self.keys.get_untracked();
        let before = stored(&keys)
            .filter(|_| self.is_stored.get_untracked())
            .unwrap_or_else(|| self.marks.get_untracked());
        let mut after = before.clone();
        change(&mut after);
        if after != before {
            self.is_stored.set(storage::write(&keys.own, &after.encode()));
        }
        if after != *self.marks.read_untracked() {
            self.marks.set(after);
        }
    }

    fn tell_host(self) {
        let (host, text, clock) = (Host::get(), Text::get(), Ticking::get());
        let state = Memo::new(move |_| {
            let (outlook, count) = Headline::of(&self.live.read(), self.set_aside.read().len(), clock.now());
            let title = match outlook {
                Headline::Attention if self.live.read().problem().is_some() => {
                    text.counted("title-attention-outage", count)
                }
                Headline::Attention => text.counted("title-attention", count),
                Headline::CannotTell if self.live.read().has_read() => text.of("title-cannot-tell"),
                _ => "runvitals".to_owned(),
            };
            (count, outlook, title.replace(['\u{2068}', '\u{2069}'], ""))
        });
        Effect::new(move || {
            let (count, outlook, title) = state.get();
            host.emit(Event::Attention { count, outlook, title });
        });
    }
}

fn stored(keys: &MarkKeys) -> Option<Marks> {
    Marks::decode(&storage::read(&keys.own).or_else(|| storage::read(&keys.shared))?)
}
