//! A session's runs, newest first, each with how it ended.

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use runvitals_status::action::{Ending, PastRun};
use runvitals_status::judge::Session;
use runvitals_status::time::{Millis, SECOND};
use runvitals_view::timeline::{TimelineEntry, TimelineRead, timeline};

use super::Part;
use crate::browser::clock;
use crate::components::controls::{Quote, ShowMore};
use crate::components::run_strip::{outcome_name, tone};
use crate::state::board::Board;
use crate::state::connection::Connection;
use crate::state::text::{say, t};

const AT_A_TIME: usize = 5;
/// Before a read, so that a key held down in the table, or a burst of changes, costs one.
const PAUSE: Millis = 300;
const RETRY_AFTER: Millis = 15 * SECOND;

#[component]
pub fn RunTimeline(session: Memo<Session>) -> impl IntoView {
    let (report, connection) = (Board::get().report, Connection::get());
    let read = Memo::new(move |_| TimelineRead::of(&session.read().row, &report.read()));
    let (logged, has_failed) = (RwSignal::new(None::<Vec<PastRun>>), RwSignal::new(false));
    // A change reruns this, which cancels the read before.
    Effect::new(move || {
        let Some(TimelineRead { command, .. }) = read.get() else { return };
        spawn_local_scoped_with_cancellation(async move {
            clock::sleep(PAUSE).await;
            loop {
                let outcome = connection.run(command.clone()).await;
                has_failed.set(outcome.ending != Ending::Done);
                if outcome.ending == Ending::Done {
                    return logged.set(Some(outcome.runs));
                }
                clock::sleep(RETRY_AFTER).await;
            }
        });
    });
    let entries =
        Memo::new(move |_| timeline(logged.get().unwrap_or_default(), &session.read(), &report.read()));
    let most = RwSignal::new(AT_A_TIME);
    let drawn = move || {
        let entries = entries.get().into_iter().take(most.get());
        entries.map(|entry| view! { <Entry entry /> }).collect_view()
    };
    let note = say(move |text| match logged.read().as_ref() {
        _ if has_failed.get() => text.of("runs-unread"),
        Some(_) if entries.read().is_empty() => text.of("runs-none"),
        _ => String::new(),
    });
    view! {
        <Show when=move || read.read().is_some() || logged.read().is_some()>
            <Part title=t("runs-title")>
                <Show when=move || !entries.read().is_empty()>
                    <ol class="timeline" aria-busy=move || (logged.read().is_none() && !has_failed.get()).to_string()>{drawn}</ol>
                </Show>
                <p class="muted">{note}</p>
                <ShowMore most total=Signal::derive(move || entries.read().len()) />
            </Part>
        </Show>
    }
    .into_any()
}

#[component]
fn Entry(entry: TimelineEntry) -> impl IntoView {
    let TimelineEntry { run, is_live } = entry;
    let (outcome, at, length) = (run.outcome, run.at(), run.length().filter(|&it| it >= SECOND));
    view! {
        <li data-run=if is_live { "running" } else { outcome.id() } data-tone=tone(outcome, is_live).id()>
            <div class="inline">
                <span class="outcome">{say(move |text| outcome_name(text, outcome, is_live))}</span>
                <span class="help">{say(move |text| at.map(|at| text.time(at)).unwrap_or_default())}</span>
                <span class="help length">{say(move |text| length.map(|it| text.duration(it)).unwrap_or_default())}</span>
            </div>
            {run.error.map(|text| view! { <Quote text /> })}
        </li>
    }
    .into_any()
}
