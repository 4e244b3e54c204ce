//! The keyboard. A guest hears only the keys that are pressed inside it.

use leptos::ev::KeyboardEvent;
use runvitals_status::judge::Session;
use runvitals_view::address::Tab;
use runvitals_view::list::Line;
use runvitals_view::marks::Mark;
use wasm_bindgen::prelude::*;
use web_sys::{Element, EventTarget, HtmlElement};

use super::flow::when;
use super::overlay::dialog;
use crate::attention::{Attention, SNOOZES};
use crate::board::Board;
use crate::clock;
use crate::host::Host;
use crate::reactive::*;
use crate::text::{say, t};

const PAGE: isize = 10;
const SHORTCUTS: [(&[&str], &str); 9] = [
    (&["/"], "keys-search"),
    (&["j", "k", "↓", "↑"], "keys-move"),
    (&["Home", "End"], "keys-ends"),
    (&["Enter"], "keys-open"),
    (&["x"], "keys-check"),
    (&["a"], "mark-acknowledge"),
    (&["s"], "mark-snooze"),
    (&["Esc"], "keys-close"),
    (&["?"], "keys-help"),
];

#[derive(Clone, Copy)]
pub struct Help(RwSignal<bool>);

#[derive(Clone, Copy)]
struct Keys {
    host: Host,
    board: Board,
    attention: Attention,
    help: Help,
}

impl Help {
    pub fn provide() {
        provide_context(Self(RwSignal::new(false)));
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn open(self) {
        self.0.set(true);
    }
}

pub fn help_dialog() -> AnyView {
    let Help(is_open) = Help::get();
    let entry = |(keys, id): (&'static [&'static str], &'static str)| {
        let keys = keys.iter().map(|key| view! { <kbd translate="no">{*key}</kbd> }).collect_view();
        let meaning = say(move |text| text.with(id, &[("duration", &text.duration(SNOOZES[0]))]));
        view! { <dt>{keys}</dt><dd>{meaning}</dd> }
    };
    when(
        move || is_open.get(),
        move || {
            let list = view! { <dl class="shortcuts">{SHORTCUTS.into_iter().map(entry).collect_view()}</dl> };
            dialog(t("keys-title"), Box::new(move || is_open.set(false)), vec![list.into_any()])
        },
    )
}

pub fn listen_for_keys() {
    let keys =
        Keys { host: Host::get(), board: Board::get(), attention: Attention::get(), help: Help::get() };
    let listener = Closure::<dyn Fn(KeyboardEvent)>::new(move |event: KeyboardEvent| {
        if untrack(|| keys.press(&event)) {
            event.prevent_default();
        }
    });
    let target: EventTarget = if keys.host.owns_page() { window().into() } else { keys.host.root().into() };
    _ = target.add_event_listener_with_callback("keydown", listener.as_ref().unchecked_ref());
    let held = StoredValue::new_local((target, listener));
    on_cleanup(move || {
        held.with_value(|(target, it)| {
            _ = target.remove_event_listener_with_callback("keydown", it.as_ref().unchecked_ref())
        });
    });
}

impl Keys {
    /// Returns whether the key was ours.
    fn press(self, event: &KeyboardEvent) -> bool {
        let target: Option<Element> = event.composed_path().get(0).dyn_into().ok();
        let is_on =
            |selector| target.as_ref().is_some_and(|target| target.matches(selector).unwrap_or(false));
        let is_covered = self.host.find("dialog, :popover-open").is_some();
        if is_covered || event.ctrl_key() || event.meta_key() || event.alt_key() || event.is_composing() {
            return false;
        }
        let (is_in_table, is_in_search) = (is_on("[role=grid]"), is_on("[type=search]"));
        match &*shortcut(event) {
            "ArrowDown" | "Enter" if is_in_search => self.go_to(|_| 0),
            _ if is_on("textarea, select, input:not([type=checkbox], [type=radio])") => return false,
            "/" => {
                self.board.view.write().show(Tab::Sessions);
                self.host.focus("[type=search]");
            }
            "?" => self.help.open(),
            "Escape" if self.board.view.read().open.is_some() => self.board.close(),
            key if self.board.view.read().tab != Tab::Sessions => {
                return self.press_among_findings(key).is_some();
            }
            "j" => self.go_to(|at| at + 1),
            "k" => self.go_to(|at| at - 1),
            "ArrowDown" if is_in_table => self.go_to(|at| at + 1),
            "ArrowUp" if is_in_table => self.go_to(|at| at - 1),
            "PageDown" if is_in_table => self.go_to(|at| at + PAGE),
            "PageUp" if is_in_table => self.go_to(|at| at - PAGE),
            "Home" if is_in_table => self.go_to(|_| 0),
            "End" if is_in_table => self.go_to(|_| isize::MAX),
            "Enter" if is_in_table => _ = self.line().map(|line| self.board.activate(&line)),
            " " if is_in_table => self.board.checked.write().toggle(&mut self.sessions().iter()),
            "x" => self.board.checked.write().toggle(&mut self.sessions().iter()),
            "a" => self.toggle_mark(Mark::Acknowledged),
            "s" => self.toggle_mark(Mark::SnoozedUntil(clock::wall() + SNOOZES[0])),
            "Escape" if !self.board.checked.read().is_empty() => self.board.checked.write().clear(),
            _ => return false,
        }
        true
    }

    fn press_among_findings(self, key: &str) -> Option<()> {
        let focused = self.host.find(":focus");
        let card = focused.as_ref().and_then(|it| it.closest(".finding-card").ok()?);
        let press = |button: &str| {
            let button = card.as_ref()?.query_selector(&format!(":scope > .buttons {button}")).ok()??;
            button.unchecked_into::<HtmlElement>().click();
            Some(())
        };
        let next = match (key, &card) {
            ("j" | "k", None) => self.host.find(".finding-card")?.into(),
            ("j", Some(card)) => card.next_element_sibling()?,
            ("k", Some(card)) => card.previous_element_sibling()?,
            ("a", _) => return press(".acknowledge"),
            ("s", _) => return press(".snooze"),
            ("Enter", Some(card)) if focused.as_deref() == Some(card) => return press(".primary"),
            _ => return None,
        };
        next.unchecked_into::<HtmlElement>().focus().ok()
    }

    fn go_to(self, next: fn(isize) -> isize) {
        let lines = self.board.lines.read();
        let at =
            self.board.cursor.read().as_ref().and_then(|id| lines.index_of(id)).map_or(-1, |at| at as isize);
        let Some(line) = lines.get(next(at).min(lines.count() as isize - 1).max(0) as usize) else { return };
        if self.board.view.read().open.is_some() && line.group.is_none() {
            self.board.view.write().open = Some(line.id.clone());
        }
        self.board.cursor.set(Some(line.id));
        self.host.focus("[role=grid]");
    }

    fn line(self) -> Option<Line> {
        let lines = self.board.lines.read();
        lines.get(lines.index_of(self.board.cursor.read().as_ref()?)?)
    }

    fn sessions(self) -> Vec<Session> {
        self.line().map(|line| self.board.sessions_of(&line)).unwrap_or_default()
    }

    fn toggle_mark(self, mark: Mark) {
        let sessions = self.sessions();
        let is_marked = sessions.iter().all(|session| self.attention.mark_on(session).is_some());
        self.attention.set(&sessions, (!is_marked).then_some(mark));
    }
}

/// On a keyboard with another alphabet, a letter key counts by its place.
fn shortcut(event: &KeyboardEvent) -> String {
    let key = event.key();
    match event.code().strip_prefix("Key") {
        Some(letter) if !key.is_ascii() => letter.to_ascii_lowercase(),
        _ if key == "؟" => "?".to_owned(),
        _ => key,
    }
}
