//! What can be done to some sessions: the bar for those that are selected, and the buttons that it shares.

use runvitals_status::action::Action;
use runvitals_status::judge::Session;
use runvitals_view::marks::Mark;

use super::batch::Batches;
use super::controls::{button, icon_button};
use super::flow::{per_id, when};
use super::icon;
use crate::attention::{Attention, SNOOZES};
use crate::board::Board;
use crate::clock;
use crate::reactive::*;
use crate::text::{say, t};

pub fn selection_bar() -> AnyView {
    let board = Board::get();
    let sessions = Memo::new(move |_| board.selection());
    when(
        move || !sessions.read().is_empty(),
        move || {
            let count = say(move |text| text.counted("selection-count", sessions.read().len()));
            view! {
                <div class="selection" role="group" aria-label=count>
                    <b>{count}</b>
                    {[mark_buttons(sessions), action_buttons(sessions)]}
                    {icon_button(t("selection-clear"), icon::CLOSE, move || board.checked.write().clear())}
                </div>
            }
            .into_any()
        },
    )
}

/// One for each action that the source allows and that suits any of them.
pub fn action_buttons(sessions: Memo<Vec<Session>>) -> AnyView {
    let (report, batches) = (Board::get().report, Batches::get());
    let offered = move || {
        let (report, sessions) = (report.read(), sessions.read());
        let suits_any = |action: &&Action| {
            action.changes_something() && sessions.iter().any(|it| report.offers(**action, it))
        };
        Action::ALL.iter().filter(suits_any).map(|action| action.id().to_owned()).collect()
    };
    per_id(offered, move |id| {
        let action = Action::ALL.iter().copied().find(|action| action.id() == id).unwrap_or(Action::Send);
        let class = if action == Action::Delete { "danger" } else { "" };
        button(label(action), class, move || {
            batches.propose(action, &sessions.get_untracked(), &report.get_untracked())
        })
    })
}

pub fn label(action: Action) -> Signal<String> {
    say(move |text| text.of(&format!("action-{}", action.id())))
}

pub fn mark_buttons(sessions: Memo<Vec<Session>>) -> AnyView {
    let attention = Attention::get();
    let is_open =
        move |session: &Session| attention.finding(session).is_some() && attention.mark_on(session).is_none();
    let has_open = Memo::new(move |_| sessions.read().iter().any(is_open));
    let set = move |mark| attention.set(&sessions.get_untracked(), mark);
    let snooze = move |length| {
        let label = say(move |text| text.with("mark-snooze", &[("duration", &text.duration(length))]));
        button(label, "", move || set(Some(Mark::SnoozedUntil(clock::wall() + length))))
    };
    // One button for both, so that pressing it does not take the focus away.
    let toggle = move || {
        let label = say(move |text| text.of(if has_open.get() { "mark-acknowledge" } else { "mark-undo" }));
        button(label, "", move || set(has_open.get_untracked().then_some(Mark::Acknowledged)))
    };
    [
        when(move || sessions.read().iter().any(|session| attention.finding(session).is_some()), toggle),
        when(move || has_open.get(), move || SNOOZES.map(snooze).into_any()),
    ]
    .into_any()
}
