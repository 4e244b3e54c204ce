//! Asks before an action, carries it out one session at a time, and shows how each ended.

use runvitals_status::{Action, Command, Confidence, Ending, Flag, Outcome, Report, Session, Status};

use super::controls::{button, code, name, paragraph, stack};
use super::flow::{nothing, redrawn, when};
use super::overlay::{close_dialog, dialog};
use super::selection::{is_offered, label};
use super::toast::{Toasts, describe};
use crate::connection::Connection;
use crate::host::Host;
use crate::reactive::*;
use crate::text::{say, t};

const LARGEST: usize = 500;

/// The sessions as they were when the operator chose, which is what each is checked against later.
#[derive(Clone)]
struct Batch {
    action: Action,
    sessions: Vec<Session>,
    left_out: usize,
}

#[derive(Clone, Copy)]
pub struct Batches(RwSignal<Option<Batch>>);

#[derive(Clone, Copy)]
struct Run {
    /// In the order of the sessions. `None` until the operator has confirmed.
    outcomes: RwSignal<Option<Vec<Outcome>>>,
    is_stopped: RwSignal<bool>,
    message: FieldText,
}

impl Batches {
    pub fn provide() {
        provide_context(Self(RwSignal::new(None)));
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn propose(self, action: Action, chosen: &[Session], report: &Report) {
        let is_possible = |session: &&Session| is_offered(action, session, report);
        let sessions: Vec<_> = chosen.iter().filter(is_possible).take(LARGEST).cloned().collect();
        self.0.set(Some(Batch { action, left_out: chosen.len() - sessions.len(), sessions }));
    }
}

pub fn batch_dialog() -> AnyView {
    let Batches(proposed) = Batches::get();
    redrawn(move || {
        let Some(batch) = proposed.get() else { return nothing() };
        let (action, count) = (batch.action, batch.sessions.len());
        let run = Run {
            outcomes: RwSignal::new(None),
            is_stopped: RwSignal::new(false),
            message: FieldText::default(),
        };
        let title = say(move |text| text.counted(&format!("confirm-{}-title", action.id()), count));
        let content = untrack(|| {
            vec![stakes(&batch, run), targets(&batch, run), progress(count, run), buttons(batch, run)]
        });
        dialog(title, Box::new(move || proposed.set(None)), content)
    })
}

fn stakes(&Batch { action, ref sessions, left_out }: &Batch, run: Run) -> AnyView {
    let is_unproven = |Session { verdict, .. }: &Session| {
        (verdict.status == Status::Stale && verdict.confidence == Confidence::Probable)
            || verdict.flags.contains(&Flag::Unverified)
    };
    let message = view! {
        <label class="field">
            {t("confirm-send-label")}
            <textarea dir="auto" autofocus bind:value=run.message disabled=move || run.outcomes.read().is_some() />
        </label>
    };
    let parts = [
        Some(paragraph("", say(move |text| text.of(&format!("confirm-{}-effect", action.id()))))),
        (action.is_destructive() && sessions.iter().any(is_unproven))
            .then(|| paragraph("warning", t("confirm-unproven"))),
        action.is_destructive().then(|| paragraph("muted", t("confirm-recheck"))),
        (left_out > 0)
            .then(|| paragraph("muted", say(move |text| text.counted("confirm-left-out", left_out)))),
        (action == Action::Send).then(|| message.into_any()),
    ];
    stack("stakes", parts.into_iter().flatten())
}

fn targets(batch: &Batch, run: Run) -> AnyView {
    let target = |(nth, Session { row, .. }): (usize, &Session)| {
        let outcome = Memo::new(move |_| run.outcomes.read().as_ref()?.get(nth).cloned());
        let ending = move || outcome.read().as_ref().map(|outcome| outcome.ending.id());
        view! {
            <li data-ending=ending>
                {stack("", [name(row.name().unwrap_or_default().to_owned()), code(row.key.clone())])}
                {paragraph("ending", say(move |text| outcome.get().map(|it| describe(text, &it)).unwrap_or_default()))}
            </li>
        }
    };
    let targets = batch.sessions.iter().enumerate().map(target).collect_view();
    view! { <ul class="targets" tabindex="0" aria-label=t("table-label")>{targets}</ul> }.into_any()
}

fn progress(total: usize, run: Run) -> AnyView {
    let done = move || run.outcomes.read().as_ref().map_or(0, Vec::len);
    let label = say(move |text| {
        text.with("batch-progress", &[("done", &text.number(done())), ("total", &text.number(total))])
    });
    let bar =
        move || view! { <progress max=total value=done aria-label=label /><span>{label}</span> }.into_any();
    view! { <div class="progress" role="status">{when(move || run.outcomes.read().is_some(), bar)}</div> }
        .into_any()
}

fn buttons(batch: Batch, run: Run) -> AnyView {
    let (host, connection, toasts) = (Host::get(), Connection::get(), Toasts::get());
    let (action, total) = (batch.action, batch.sessions.len());
    let batch = StoredValue::new(batch);
    let is_running = move || run.outcomes.read().as_ref().is_some_and(|outcomes| outcomes.len() < total);
    let confirm = move |_| {
        leptos::task::spawn_local(async move {
            let outcomes = carry_out(batch.get_value(), run, connection).await;
            if let Some([only @ Outcome { ending: Ending::Done, .. }]) = outcomes.as_deref() {
                toasts.show_outcome(only);
                close_dialog(host);
            }
        });
        host.focus("dialog .leave");
    };
    let leave = say(move |text| match &*run.outcomes.read() {
        None => text.of("cancel"),
        Some(outcomes) => text.of(if outcomes.len() < total { "batch-stop" } else { "close" }),
    });
    let class = if action.is_destructive() { "primary danger" } else { "primary" };
    let lacks_message = move || action == Action::Send && run.message.read().trim().is_empty();
    if action.is_destructive() {
        host.focus("dialog .leave");
    }
    stack(
        "buttons",
        [
            button(leave, "leave", move || {
                if untrack(is_running) { run.is_stopped.set(true) } else { close_dialog(host) }
            }),
            when(
                move || run.outcomes.read().is_none(),
                move || {
                    view! { <button type="button" class=class disabled=lacks_message on:click=confirm>{label(action)}</button> }.into_any()
                },
            ),
        ],
    )
}

/// `None` if the dialog was closed, which stops it too.
async fn carry_out(
    Batch { action, sessions, .. }: Batch,
    run: Run,
    connection: Connection,
) -> Option<Vec<Outcome>> {
    if run.outcomes.try_update(|outcomes| outcomes.replace(vec![]))?.is_some() {
        return None;
    }
    let message = (action == Action::Send).then(|| run.message.get_untracked());
    for session in sessions {
        let outcome = match run.is_stopped.try_get_untracked()? {
            true => Ending::NotSent.into(),
            false => {
                connection
                    .run(Command { message: message.clone(), ..Command::on_session(action, &session.row) })
                    .await
            }
        };
        // The connection is in doubt, and the rest must not go out over the next one.
        if matches!(outcome.ending, Ending::NotSent | Ending::Unanswered) {
            run.is_stopped.set(true);
        }
        run.outcomes.try_update(|outcomes| outcomes.get_or_insert_default().push(outcome))?;
    }
    run.outcomes.try_get_untracked()?
}
