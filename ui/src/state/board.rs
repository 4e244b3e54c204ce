//! The report on screen, and the operator's view of it.

use std::collections::HashSet;
use std::sync::Arc;

use leptos::prelude::*;
use runvitals_status::judge::Session;
use runvitals_status::report::Report;
use runvitals_status::time::Millis;
use runvitals_view::address::{Tab, ViewState};
use runvitals_view::history::BadgeHistory;
use runvitals_view::list::{Line, ListChoices, SessionList};
use runvitals_view::search::Words;
use runvitals_view::selection::Selection;

use super::attention::Attention;
use super::connection::Reports;
use super::host::{Event, Host};
use super::text::Text;
use super::ticking::Ticking;

#[derive(Clone, Copy)]
pub struct Board {
    /// The live source's, or a preview's in its place.
    pub report: Reports,
    /// The same, but it changes only when a session does.
    pub judged: Memo<Arc<Report>>,
    pub view: RwSignal<ViewState>,
    pub lines: Memo<SessionList>,
    /// The ids of the groups whose members are shown.
    pub unfolded: RwSignal<HashSet<String>>,
    /// The id of the line that keys act on.
    pub cursor: RwSignal<Option<String>>,
    pub checked: RwSignal<Selection>,
    /// The session whose details are open, if it is there.
    pub opened: Memo<Option<Session>>,
    pub history: Memo<BadgeHistory>,
    expects_search: RwSignal<bool>,
    attention: Attention,
    host: Host,
}

impl Board {
    pub fn provide(report: Reports, live: Reports) -> Self {
        let host = Host::get();
        let filter = host.setting(|it| it.filter.clone());
        let home = if host.owns_page() { Tab::Overview } else { Tab::Sessions };
        let view = RwSignal::new(ViewState::with_home(&filter.read_untracked(), home));
        let asked = move || {
            host.track_restore_view();
            ViewState::with_home(&filter.read(), home)
        };
        Effect::watch(asked, move |asked, _, _| view.set(asked.clone()), false);
        let tell_host = move |next: &ViewState, last: Option<&ViewState>, _| {
            if host.owns_page() && last.is_some_and(|last| next.is_step_from(last)) {
                host.emit(Event::Step {});
            }
            if last.is_none_or(|last| last.to_query() != next.to_query()) {
                host.emit(Event::View { filter: next.to_query() });
            }
        };
        Effect::watch(move || view.get(), tell_host, false);

        let judged = when_sessions_change(report);
        let (unfolded, expects_search) = (RwSignal::new(HashSet::new()), RwSignal::new(false));
        let choices = Memo::new(move |_| {
            let ViewState { filter, sort, search, .. } = view.get();
            let (unfolded, expects_search) = (unfolded.get(), expects_search.get());
            ListChoices { filter, sort, words: Words::new(&search), unfolded, expects_search }
        });
        let open = Memo::new(move |_| view.read().open.clone());
        let board = Self {
            report,
            judged,
            view,
            lines: lines(judged, choices),
            unfolded,
            cursor: RwSignal::new(open.get_untracked()),
            checked: RwSignal::default(),
            opened: Memo::new(move |_| Some(Session::clone(judged.read().session(open.read().as_ref()?)?))),
            history: following(when_sessions_change(live), BadgeHistory::follow),
            expects_search,
            attention: Attention::get(),
            host,
        };
        // A session that is named before it is loaded is told of once it is there.
        let selected = Memo::new(move |last: Option<&Option<String>>| {
            open.get().filter(|id| board.opened.read().is_some() || last.and_then(Option::as_ref) == Some(id))
        });
        Effect::new(move |was_selected: Option<bool>| {
            let is_selected = selected.read().is_some();
            if is_selected || was_selected == Some(true) {
                host.emit(Event::Select { session: board.opened.get_untracked().map(Box::new) });
            }
            is_selected
        });
        let follow = move |report: &Arc<Report>, earlier: Option<&Arc<Report>>, _| {
            if let Some(earlier) = earlier.filter(|_| !board.checked.read_untracked().is_empty()) {
                let mut checked = board.checked.write();
                report.changes_since(earlier).for_each(|change| checked.follow(&change));
            }
        };
        Effect::watch(move || judged.get(), follow, false);
        // A memo is lazy, and would miss the changes that come while nobody reads it.
        Effect::new(move || _ = board.history.read());
        provide_context(board);
        board
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Something that depends on every session, and is kept up to date from the changes.
    pub fn following<T: Default + Send + Sync + 'static>(
        self,
        follow: impl Fn(&mut T, &Report) + Send + Sync + 'static,
    ) -> Memo<T> {
        following(self.judged, follow)
    }

    /// Does the slow part of a first search before its first letter.
    pub fn prepare_to_search(self) {
        self.expects_search.set(true);
    }

    pub fn open(self, identity: String) {
        self.cursor.set(Some(identity.clone()));
        self.view.write().open = Some(identity);
        self.host.focus(".detail");
    }

    pub fn close(self) {
        self.view.write().open = None;
        self.host.focus(if self.view.read_untracked().tab == Tab::Sessions {
            "[role=grid]"
        } else {
            ".summary h2"
        });
    }

    /// Opens a session's details, or folds or unfolds a group.
    pub fn activate(self, Line { id, group, .. }: &Line) {
        match group {
            Some(group) if group.is_open => _ = self.unfolded.write().remove(id),
            Some(_) => _ = self.unfolded.write().insert(id.clone()),
            None => return self.open(id.clone()),
        }
        self.cursor.set(Some(id.clone()));
    }

    /// To the next finding that is none of these, which may be about to move or go. With none, to the next line.
    pub fn move_cursor_past(self, sessions: &[Session]) {
        let is_open = |it: &Session| it.verdict.needs_attention && self.attention.mark_on(it).is_none();
        let next =
            untrack(|| self.lines.read().next_apart_from(self.cursor.read().as_ref()?, sessions, is_open));
        next.into_iter().for_each(|line| self.cursor.set(Some(line.id)));
    }

    /// A file that is opened has sources of its own.
    pub fn drop_filters_of_absent_sources(self) {
        self.view.write().filter.keep_sources_of(&self.report.get_untracked());
    }

    /// The time to count a session's ages from. Each source has its own clock.
    pub fn now_for(self, session: Memo<Session>) -> Memo<Millis> {
        let clock = Ticking::get();
        Memo::new(move |_| self.report.read().source_of(&session.read().row).ages_as_of(clock.now()))
    }

    pub fn sessions_of(self, line: &Line) -> Vec<Session> {
        match &line.group {
            Some(group) => self.lines.read().members(group).cloned().collect(),
            None => vec![line.session.clone()],
        }
    }

    /// Only those that the filters show, so that nothing is done to a row that is out of sight.
    pub fn selection(self) -> Vec<Session> {
        let checked = self.checked.read();
        let lines = self.lines.read();
        let shown = lines.matching_among(checked.ids()).into_iter();
        shown.filter(|it| checked.contains(&it.row)).map(|it| Session::clone(it)).collect()
    }
}

/// Most reports only say that the source is still there.
fn when_sessions_change(report: Reports) -> Memo<Arc<Report>> {
    Memo::new_with_compare(
        move |_| report.get(),
        |last, next| last.zip(next).is_none_or(|(last, next)| next.changes_since(last).next().is_some()),
    )
}

fn following<T: Default + Send + Sync + 'static>(
    report: Memo<Arc<Report>>,
    follow: impl Fn(&mut T, &Report) + Send + Sync + 'static,
) -> Memo<T> {
    Memo::new_owning(move |kept: Option<T>| {
        let mut kept = kept.unwrap_or_default();
        follow(&mut kept, &report.read());
        (kept, true)
    })
}

fn lines(judged: Memo<Arc<Report>>, choices: Memo<ListChoices>) -> Memo<SessionList> {
    let text = Text::get();
    let made_for = StoredValue::new(0);
    Memo::new_owning(move |list: Option<SessionList>| {
        // Another language sorts in another order, and has other names to search for.
        let edition = text.edition();
        let is_same = made_for.try_update_value(|last| std::mem::replace(last, edition)) == Some(edition);
        let mut list = list.filter(|_| is_same).unwrap_or_else(|| SessionList::new(Box::new(text)));
        list.follow(&judged.read(), &choices.read());
        (list, true)
    })
}
