//! The report on screen, and the operator's view of it.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, PoisonError};

use runvitals_status::action::Selection;
use runvitals_status::triage::{History, Index, Line, Lines, Search, View};
use runvitals_status::{Millis, Report, Session};

use crate::clock::Ticking;
use crate::connection::Reports;
use crate::host::{Event, Host};
use crate::reactive::*;
use crate::text::Text;

#[derive(Clone, Copy)]
pub struct Board {
    /// The live source's, or a preview's in its place.
    pub report: Reports,
    /// The same, but it changes only when a session does.
    pub judged: Memo<Arc<Report>>,
    pub view: RwSignal<View>,
    pub lines: Memo<Lines>,
    /// The ids of the groups whose members are shown.
    pub unfolded: RwSignal<HashSet<String>>,
    /// The id of the line that keys act on.
    pub cursor: RwSignal<Option<String>>,
    pub checked: RwSignal<Selection>,
    /// The session whose details are open, if it is there.
    pub opened: Memo<Option<Session>>,
    pub history: RwSignal<History>,
    index: Memo<Index>,
    host: Host,
}

impl Board {
    pub fn provide(report: Reports, live: Reports) -> Self {
        let (host, text) = (Host::get(), Text::get());
        let filter = host.setting(|it| it.filter.clone());
        let view = RwSignal::new(View::from_query(&filter.read_untracked()));
        watch(move || filter.get(), move |query, _| view.set(View::from_query(query)));
        let query = Memo::new(move |_| view.read().to_query());
        watch(move || query.get(), move |query, _| host.emit(Event::View { filter: query.clone() }));

        let judged = when_sessions_change(report);
        let index = Memo::always_new(move || {
            Index::new(&judged.read().projection.sessions, |facet| text.facet(facet))
        });
        let unfolded = RwSignal::new(HashSet::new());
        let open = Memo::new(move |_| view.read().open.clone());
        let board = Self {
            report,
            judged,
            view,
            lines: lines(judged, view, index, unfolded),
            unfolded,
            cursor: RwSignal::new(open.get_untracked()),
            checked: RwSignal::default(),
            opened: Memo::new(move |_| find(&judged.read(), open.read().as_ref()?).cloned()),
            history: history(when_sessions_change(live)),
            index,
            host,
        };
        let tell_host = move |_: &_, _: &_| {
            host.emit(Event::Select { session: board.opened.get_untracked().map(Box::new) });
        };
        watch(move || open.get(), tell_host);
        let follow = move |report: &Arc<Report>, _: &_| {
            if !board.checked.read_untracked().is_empty() {
                board.checked.write().follow(&report.projection.sessions);
            }
        };
        watch(move || judged.get(), follow);
        provide_context(board);
        board
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Does the slow part of a first search before its first letter.
    pub fn prepare_to_search(self) {
        self.index.read_untracked();
    }

    pub fn open(self, identity: String) {
        self.cursor.set(Some(identity.clone()));
        self.view.write().open = Some(identity);
        self.host.focus(".detail");
    }

    pub fn close(self) {
        self.view.write().open = None;
        self.host.focus("[role=grid]");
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

    /// The time to count a session's ages from. Each source has its own clock.
    pub fn now_for(self, session: Memo<Session>) -> Memo<Millis> {
        let clock = Ticking::get();
        Memo::new(move |_| self.report.read().standing_of(&session.read().row).ages_as_of(clock.now()))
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
        if checked.is_empty() {
            return vec![];
        }
        self.lines.read().matching().filter(|it| checked.contains(&it.row)).cloned().collect()
    }
}

fn find<'a>(report: &'a Report, identity: &str) -> Option<&'a Session> {
    report.projection.sessions.iter().find(|session| session.row.identity() == identity)
}

/// Most reports only say that the source is still there.
fn when_sessions_change(report: Reports) -> Memo<Arc<Report>> {
    Memo::new_with_compare(move |_| report.get(), |a, b| a.projection.sessions != b.projection.sessions)
}

/// In steps, so that a keystroke redoes only the last.
fn lines(
    judged: Memo<Arc<Report>>,
    view: RwSignal<View>,
    index: Memo<Index>,
    unfolded: RwSignal<HashSet<String>>,
) -> Memo<Lines> {
    let text = Text::get();
    let arrangement = Memo::new(move |_| (view.read().filter.clone(), view.read().sort));
    let words = Memo::new(move |_| view.read().search.trim().to_owned());
    let alphabet = Mutex::new((None, HashMap::new()));
    let search = Memo::always_new(move || {
        let (report, (filter, sort), language) = (judged.get(), arrangement.get(), Some(text.language()));
        let sessions = &report.projection.sessions;
        let names = || sessions.iter().map_while(|session| sort?.key.text(&session.row));
        let (ranked_in, ranks) = &mut *alphabet.lock().unwrap_or_else(PoisonError::into_inner);
        if names().any(|name| *ranked_in != language || !ranks.contains_key(name)) {
            (*ranked_in, *ranks) = (language, text.messages(|_, intl| intl.ranks(&mut names())));
        }
        Mutex::new(Search::among(
            filter.arrange(sessions, sort, &|name| ranks.get(name).copied().unwrap_or(0)),
        ))
    });
    Memo::always_new(move || {
        let (search, words) = (search.read(), words.read());
        let mut search = search.lock().unwrap_or_else(PoisonError::into_inner);
        if words.is_empty() {
            let unfolded = unfolded.read();
            Lines::new(judged.get(), search.candidates().to_vec())
                .folded(&|group| unfolded.contains(&group.id))
        } else {
            // Whoever searches wants the rows themselves.
            Lines::new(judged.get(), search.find(&index.read(), &words).to_vec())
        }
    })
}

fn history(live: Memo<Arc<Report>>) -> RwSignal<History> {
    let history = RwSignal::new(History::default());
    let record = move |after: &Arc<Report>, before: &Arc<Report>| {
        history.write().record(&before.projection, &after.projection);
    };
    watch(move || live.get(), record);
    history
}
