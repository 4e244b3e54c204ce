//! The keyboard. A guest hears only the keys that are pressed inside it.

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use runvitals_status::judge::Session;
use runvitals_view::address::Tab;
use runvitals_view::list::Line;
use runvitals_view::marks::Mark;
use wasm_bindgen::prelude::*;
use web_sys::{Element, EventTarget, HtmlElement};

use super::controls::listen;
use super::overlay::Dialog;
use crate::browser::clock;
use crate::state::attention::{Attention, SNOOZES};
use crate::state::board::Board;
use crate::state::host::Host;
use crate::state::overlays::Overlays;
use crate::state::text::{say, t};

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

const TEXT_FIELDS: &str = "textarea, select, input:not([type=checkbox], [type=radio])";

#[derive(Clone, Copy)]
struct Keys {
    host: Host,
    board: Board,
    attention: Attention,
    shows_help: RwSignal<bool>,
}

#[component]
pub fn KeysDialog() -> impl IntoView {
    let is_open = Overlays::get().shows_keys;
    let entry = |(keys, id): (&'static [&'static str], &'static str)| {
        let keys = keys.iter().map(|key| view! { <kbd translate="no">{*key}</kbd> }).collect_view();
        let meaning = say(move |text| text.with(id, &[("duration", &text.duration(SNOOZES[0]))]));
        view! { <dt>{keys}</dt><dd>{meaning}</dd> }
    };
    view! {
        <Show when=move || is_open.get()>
            <Dialog title=t("keys-title") on_close=move || is_open.set(false)>
                <dl class="shortcuts">{SHORTCUTS.into_iter().map(entry).collect_view()}</dl>
            </Dialog>
        </Show>
    }
}

pub fn listen_for_keys() {
    let host = Host::get();
    let keys = Keys {
        host,
        board: Board::get(),
        attention: Attention::get(),
        shows_help: Overlays::get().shows_keys,
    };
    let target: EventTarget = if host.owns_page() { window().into() } else { host.root().into() };
    // The host's page sees only our element, and would take typing in it for its own shortcuts.
    let keep_typing_inside = |event: &KeyboardEvent| {
        if is_on(event, TEXT_FIELDS) && !is_chord(event) && event.key().chars().count() == 1 {
            event.stop_propagation();
        }
    };
    listen(target.clone(), ev::keyup, keep_typing_inside);
    listen(target.clone(), ev::keypress, keep_typing_inside);
    listen(target, ev::keydown, move |event| {
        keep_typing_inside(event);
        if untrack(|| keys.press(event)) {
            event.prevent_default();
            event.stop_propagation();
        }
    });
}

fn is_on(event: &KeyboardEvent, selector: &str) -> bool {
    event
        .composed_path()
        .get(0)
        .dyn_into::<Element>()
        .is_ok_and(|target| target.matches(selector) == Ok(true))
}

fn is_chord(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.meta_key() || event.alt_key()
}

impl Keys {
    /// Returns whether the key was ours.
    fn press(self, event: &KeyboardEvent) -> bool {
        let is_covered = self.host.find("dialog, :popover-open").is_some();
        if is_covered || is_chord(event) || event.is_composing() {
            return false;
        }
        let (is_in_table, is_in_search) = (is_on(event, "[role=grid]"), is_on(event, "[type=search]"));
        match &*shortcut(event) {
            "ArrowDown" | "Enter" if is_in_search => self.go_to(|_| 0),
            _ if is_on(event, TEXT_FIELDS) => return false,
            "/" => {
                self.board.view.write().show(Tab::Sessions);
                self.host.focus("[type=search]");
            }
            "?" => self.shows_help.set(true),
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

    /// For the ticked rows, else for the open details, else for the row under the cursor if that can be seen.
    fn toggle_mark(self, mark: Mark) {
        let ticked = self.board.selection();
        let sessions = match self.board.opened.get() {
            _ if !ticked.is_empty() => ticked,
            Some(session) => vec![session],
            None if self.is_cursor_seen() => self.sessions(),
            None => return,
        };
        let has_open = self.attention.has_open(&sessions);
        self.attention.set(&sessions, has_open.then_some(mark));
        if has_open {
            self.board.move_cursor_past(&sessions);
        }
    }

    fn is_cursor_seen(self) -> bool {
        let [row, head, frame] = [".row.cursor", ".head", ".scroller"]
            .map(|it| Some(self.host.find(it)?.get_bounding_client_rect()));
        let is_in_table =
            || Some(row.as_ref()?.bottom() > head?.bottom() && row.as_ref()?.top() < frame?.bottom());
        is_in_table() == Some(true)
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
