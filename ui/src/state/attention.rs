//! Which of the live source's findings still call for the operator, and which they have set aside.

use std::collections::BTreeSet;
use std::sync::Arc;

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use runvitals_protocol::history::{MARKS_PATH, MarkRequest};
pub use runvitals_screen::findings::SNOOZES;
use runvitals_status::judge::Session;
use runvitals_status::time::{Millis, SECOND};
use runvitals_view::findings::FindingList;
use runvitals_view::marks::{Headline, Mark, MarkKeys, MarkTarget, Marks};

use super::connection::{Connection, Reports};
use super::host::{Event, Host};
use super::overlays::Overlays;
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
    /// False for a preview too, and for a viewer.
    pub can_mark: Memo<bool>,
    /// This browser's own. Beside shared ones, they hold only what it has been told of.
    marks: RwSignal<Marks>,
    /// Those that `serve` keeps for all browsers, with what we have sent it since.
    shared: RwSignal<Option<Arc<Marks>>>,
    connection: Connection,
    /// Set when `serve` did not take a mark.
    refused: Trigger,
    keys: Memo<MarkKeys>,
    /// False once storage has failed us, after which memory has the last word.
    is_stored: RwSignal<bool>,
}

impl Attention {
    pub fn provide(live: Reports, is_on_screen: Memo<bool>) -> Self {
        let (clock, source_id) = (Ticking::get(), Host::get().setting(|it| it.source_id.clone()));
        let (marks, now) =
            (RwSignal::new(Marks::default()), Memo::new(move |_| clock.wall() / LOOK_EVERY * LOOK_EVERY));
        let (connection, shared) = (Connection::get(), RwSignal::new(None::<Arc<Marks>>));
        let attention = Self {
            live,
            now,
            set_aside: Memo::new(move |_| {
                in_force(shared, marks, |it| it.set_aside_in(&live.read(), now.get()))
            }),
            is_on_screen,
            can_mark: Memo::new(move |_| is_on_screen.get() && !connection.is_viewer()),
            marks,
            shared,
            connection,
            refused: Trigger::new(),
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
        attention.follow_shared();
        attention.tell_host();
        provide_context(attention);
        attention
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn is_shared(self) -> bool {
        self.shared.read().is_some()
    }

    /// The session's finding, if it has one that can be set aside.
    pub fn finding(self, session: &Session) -> Option<MarkTarget> {
        MarkTarget::of(session, &self.live.read()).filter(|_| self.can_mark.get())
    }

    pub fn mark_on(self, session: &Session) -> Option<Mark> {
        self.mark_of(&MarkTarget::of(session, &self.live.read()).filter(|_| self.is_on_screen.get())?)
    }

    pub fn mark_of(self, target: &MarkTarget) -> Option<Mark> {
        in_force(self.shared, self.marks, |marks| marks.on(target, self.now.get()))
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
        let mut set = |marks: &mut Marks| targets.iter().for_each(|target| marks.set(target, mark));
        if !self.can_mark.get_untracked() {
            return;
        }
        let Some(mut shared) = self.shared.get_untracked() else { return self.change(&mut set) };
        set(Arc::make_mut(&mut shared));
        self.shared.set(Some(shared));
        if mark.is_none() {
            self.change(&mut set);
        }
        let marks = targets.iter().map(|target| (target.clone(), mark)).collect();
        spawn_local(async move {
            if !self.send(MarkRequest { marks, is_carried_over: false }).await {
                self.refused.notify();
            }
        });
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

    fn follow_shared(self) {
        let (text, note) = (Text::get(), Overlays::get().note);
        let served = Memo::new(move |_| self.connection.server_state.read().as_ref()?.history.marks.clone());
        Effect::new(move || self.shared.set(served.get()));
        let undo = move |_: &(), _: Option<&()>, _| {
            self.shared.set(served.get_untracked());
            note.set(untrack(|| text.of("mark-refused")));
        };
        Effect::watch(move || self.refused.track(), undo, false);
        Effect::new(move || {
            let (Some(shared), keys) = (served.get(), self.keys.get()) else { return };
            let own = stored(&keys).unwrap_or_default();
            let marks: Vec<_> = own.marked().map(|(target, mark)| (target, Some(mark))).collect();
            if marks.is_empty() {
                return self.change(&mut |marks| marks.note_shared(&shared, clock::wall()));
            }
            if self.can_mark.get() {
                spawn_local(async move {
                    let is_taken = self.send(MarkRequest { marks, is_carried_over: true }).await;
                    if is_taken && self.keys.try_get_untracked() == Some(keys) {
                        self.change(&mut Marks::unmark_all);
                    }
                });
            }
        });
    }

    /// Returns whether `serve` took them.
    async fn send(self, request: MarkRequest) -> bool {
        let Some(server) = self.connection.server.try_get_untracked().flatten() else { return false };
        let json = serde_json::to_string(&request).expect("marks serialise");
        matches!(server.ask(MARKS_PATH, Some(&json)).await, Some((204, _)))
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

fn in_force<T>(
    shared: RwSignal<Option<Arc<Marks>>>,
    own: RwSignal<Marks>,
    read: impl FnOnce(&Marks) -> T,
) -> T {
    match shared.get() {
        Some(shared) => read(&shared),
        None => read(&own.read()),
    }
}

fn stored(keys: &MarkKeys) -> Option<Marks> {
    Marks::decode(&storage::read(&keys.own).or_else(|| storage::read(&keys.shared))?)
}
