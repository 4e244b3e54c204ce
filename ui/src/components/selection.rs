//! What can be done to some sessions: the bar for those that are selected, and the buttons that it shares.

use leptos::prelude::*;
use runvitals_status::action::Action;
use runvitals_status::judge::Session;
use runvitals_view::batch::Batch;
use runvitals_view::marks::Mark;

use super::controls::Button;
use super::icon;
use crate::browser::clock;
use crate::state::attention::{Attention, SNOOZES};
use crate::state::board::Board;
use crate::state::overlays::Overlays;
use crate::state::text::{say, t};

#[component]
pub fn SelectionBar() -> impl IntoView {
    let board = Board::get();
    let sessions = Memo::new(move |_| board.selection());
    let count = say(move |text| text.counted("selection-count", sessions.read().len()));
    view! {
        <Show when=move || !sessions.read().is_empty()>
            <div class="selection" role="group" aria-label=count>
                <b>{count}</b>
                <MarkButtons sessions />
                <ActionButtons sessions />
                <Button label=t("selection-clear") icon=icon::CLOSE on_press=move || board.checked.write().clear() />
            </div>
        </Show>
    }
    .into_any()
}

/// One for each action that the source allows and that suits any of them.
#[component]
pub fn ActionButtons(sessions: Memo<Vec<Session>>) -> impl IntoView {
    let (report, batch) = (Board::get().report, Overlays::get().batch);
    let offered = move || {
        let (report, sessions) = (report.read(), sessions.read());
        let suits_any = |action: &Action| {
            action.changes_something() && sessions.iter().any(|it| report.offers(*action, it))
        };
        Vec::from_iter(Action::ALL.iter().copied().filter(suits_any))
    };
    view! {
        <For each=offered key=|action| *action let:action>
            <Button
                label=say(move |text| text.action(action)) class=if action == Action::Delete { "danger" } else { "" }
                on_press=move || batch.set(Some(Batch::new(action, &sessions.read(), &report.read())))
            />
        </For>
    }
    .into_any()
}

#[component]
pub fn MarkButtons(sessions: Memo<Vec<Session>>) -> impl IntoView {
    let (attention, board) = (Attention::get(), Board::get());
    let has_finding = move || sessions.read().iter().any(|session| attention.finding(session).is_some());
    let has_open = Memo::new(move |_| attention.has_open(&sessions.read()));
    let set = move |mark: Option<Mark>| {
        let sessions = sessions.get_untracked();
        attention.set(&sessions, mark);
        if mark.is_some() {
            board.move_cursor_past(&sessions);
        }
    };
    let snooze = move |length| {
        let label = say(move |text| text.with("mark-snooze", &[("duration", &text.duration(length))]));
        view! { <Button label on_press=move || set(Some(Mark::SnoozedUntil(clock::wall() + length))) /> }
    };
    // One button for both, so that pressing it does not take the focus away.
    let label = say(move |text| text.of(if has_open.get() { "mark-acknowledge" } else { "mark-undo" }));
    view! {
        <Show when=has_finding><Button label on_press=move || set(has_open.get().then_some(Mark::Acknowledged)) /></Show>
        <Show when=move || has_open.get()>{SNOOZES.map(snooze)}</Show>
    }
    .into_any()
}
