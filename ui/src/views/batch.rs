//! Asks before an action, carries it out one session at a time, and shows how each ended.

use runvitals_status::action::{Action, Command, Ending, Loss, Outcome};
use runvitals_status::finding::Confidence;
use runvitals_status::judge::Session;
use runvitals_status::report::Report;
use runvitals_status::session::{Flag, Status};
use runvitals_view::batch::{Batch, BatchTarget, Total};

use super::controls::{button, code, name, paragraph, stack};
use super::flow::{nothing, per_id, per_value, redrawn, when};
use super::overlay::{close_dialog, dialog};
use super::selection::label;
use super::toast::{Toasts, describe};
use crate::board::Board;
use crate::connection::Connection;
use crate::host::Host;
use crate::reactive::*;
use crate::text::{Text, say, t};

#[derive(Clone, Copy)]
pub struct Batches(RwSignal<Option<Batch>>);

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// The sources are being asked about side effects.
    Checking,
    Asking,
    Confirmed,
}

#[derive(Clone, Copy)]
struct Run {
    action: Action,
    batch: RwSignal<Batch>,
    stage: RwSignal<Stage>,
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
        self.0.set(Some(Batch::new(action, chosen, report)));
    }
}

impl Run {
    fn is_confirmed(self) -> bool {
        self.stage.get() == Stage::Confirmed
    }
}

pub fn batch_dialog() -> AnyView {
    let Batches(proposed) = Batches::get();
    redrawn(move || {
        let Some(batch) = proposed.get() else { return nothing() };
        let lookups = batch.lookups(&Board::get().report.read_untracked());
        let run = Run {
            action: batch.action,
            batch: RwSignal::new(batch),
            stage: RwSignal::new(if lookups.is_empty() { Stage::Asking } else { Stage::Checking }),
            message: FieldText::default(),
        };
        if !lookups.is_empty() {
            let connection = Connection::get();
            leptos::task::spawn_local(async move { _ = look_up(lookups, run, connection).await });
        }
        let title = say(move |text| {
            text.counted(&format!("confirm-{}-title", run.action.id()), run.batch.read().included())
        });
        let content = untrack(|| vec![stakes(run), targets(run), progress(run), buttons(run)]);
        dialog(title, Box::new(move || proposed.set(None)), content)
    })
}

fn stakes(run @ Run { action, batch, .. }: Run) -> AnyView {
    let is_unproven = |BatchTarget { session: Session { verdict, .. }, .. }: &BatchTarget| {
        (verdict.status == Status::Stale && verdict.confidence == Confidence::Probable)
            || verdict.flags.contains(&Flag::Unverified)
    };
    let effect = match action {
        Action::Abort => t("confirm-abort-loses"),
        Action::Reset => t("confirm-reset-effect"),
        Action::Archive => t("confirm-archive-stops"),
        Action::Delete => t("confirm-delete-effect"),
        _ => t("confirm-send-effect"),
    };
    let with_losses = move || batch.read().targets.iter().filter(|it| !it.losses.is_empty()).count();
    let tick_to_include = when(
        move || batch.read().is_bulk() && with_losses() > 0 && !run.is_confirmed(),
        move || paragraph("warning", say(move |text| text.counted("confirm-tick-to-include", with_losses()))),
    );
    let message = view! {
        <label class="field">
            {t("confirm-send-label")}
            <textarea dir="auto" autofocus bind:value=run.message disabled=move || run.is_confirmed() />
        </label>
    };
    let left_out = batch.read().left_out;
    let parts = [
        Some(paragraph("", effect)),
        (action.is_destructive() && batch.read().targets.iter().any(is_unproven))
            .then(|| paragraph("warning", t("confirm-unproven"))),
        Some(tick_to_include),
        action.is_destructive().then(|| paragraph("muted", t("confirm-recheck"))),
        (left_out > 0)
            .then(|| paragraph("muted", say(move |text| text.counted("confirm-left-out", left_out)))),
        (action == Action::Send).then(|| message.into_any()),
    ];
    stack("stakes", parts.into_iter().flatten())
}

fn targets(run: Run) -> AnyView {
    let order = Memo::new(move |_| run.batch.read().order());
    let targets = per_id(
        move || order.read().iter().map(usize::to_string).collect(),
        move |nth| nth.parse().map_or_else(|_| nothing(), |nth| target(nth, run)),
    );
    view! { <ul class="targets" tabindex="0" aria-label=t("table-label")>{targets}</ul> }.into_any()
}

fn target(nth: usize, run @ Run { batch, .. }: Run) -> AnyView {
    let row = batch.read().targets[nth].session.row.clone();
    let outcome = Memo::new(move |_| batch.read().outcomes().get(nth).cloned());
    let ending = move || outcome.read().as_ref().map(|outcome| outcome.ending.id());
    let title = row.name().unwrap_or(&row.key).to_owned();
    let select = say(move |text| text.with("table-select", &[("name", &title)]));
    let draw_losses = move |losses: Vec<Loss>| {
        if losses.is_empty() {
            return nothing();
        }
        let losses = stack("losses", losses.into_iter().map(loss));
        if !batch.read().is_bulk() {
            return losses;
        }
        view! {
            <label class="choice">
                <input
                    type="checkbox" aria-label=select disabled=move || run.stage.get() != Stage::Asking
                    on:change=move |event| batch.write().targets[nth].is_ticked = event_target_checked(&event)
                />
                {losses}
            </label>
        }
        .into_any()
    };
    view! {
        <li data-ending=ending>
            {stack("", [name(row.name().unwrap_or_default().to_owned()), code(row.key.clone())])}
            {paragraph("ending", say(move |text| outcome.get().map(|it| describe(text, &it)).unwrap_or_default()))}
            {per_value(move || batch.read().targets[nth].losses.clone(), draw_losses)}
        </li>
    }
    .into_any()
}

fn loss(Loss { effect, names }: Loss) -> AnyView {
    let warning = paragraph("warning", say(move |text| text.of(&format!("loss-{}", effect.id()))));
    stack("loss", std::iter::once(warning).chain(names.into_iter().map(name)))
}

fn progress(run @ Run { batch, .. }: Run) -> AnyView {
    let (total, done) = (batch.read().targets.len(), move || batch.read().outcomes().len());
    let count = say(move |text| {
        text.with("batch-progress", &[("done", &text.number(done())), ("total", &text.number(total))])
    });
    let draw = move |state| match state {
        (Stage::Checking, _) => paragraph("muted", t("confirm-checking")),
        (Stage::Asking, _) => nothing(),
        (Stage::Confirmed, true) => paragraph("totals", say(move |text| totals(text, &batch.read()))),
        (Stage::Confirmed, false) => {
            view! { <progress max=total value=done aria-label=count /><span>{count}</span> }.into_any()
        }
    };
    let state = move || (run.stage.get(), batch.read().is_over());
    view! { <div class="progress" role="status">{per_value(state, draw)}</div> }.into_any()
}

fn totals(text: Text, batch: &Batch) -> String {
    let totals = batch.totals().into_iter().map(|(total, count)| {
        let id = if total == Total::Done { batch.action.id() } else { total.id() };
        text.counted(&format!("total-{id}"), count)
    });
    totals
        .reduce(|first, next| text.with("total-list", &[("first", &first), ("next", &next)]))
        .unwrap_or_default()
}

fn buttons(run @ Run { action, batch, .. }: Run) -> AnyView {
    let (host, connection, toasts) = (Host::get(), Connection::get(), Toasts::get());
    let is_running = move || run.is_confirmed() && !batch.read().is_over();
    let confirm = move |_| {
        leptos::task::spawn_local(async move {
            let outcomes = carry_out(run, connection).await;
            if let Some([only @ Outcome { ending: Ending::Done, .. }]) = outcomes.as_deref() {
                toasts.show_outcome(only);
                close_dialog(host);
            } else if let Some(list) = outcomes.and_then(|_| host.find("dialog .targets")) {
                // Where the failures now are.
                list.set_scroll_top(0);
            }
        });
        host.focus("dialog .leave");
    };
    let leave = say(move |text| match run.is_confirmed() {
        false => text.of("cancel"),
        true => text.of(if is_running() { "batch-stop" } else { "close" }),
    });
    let class = if action.is_destructive() { "primary danger" } else { "primary" };
    let is_held = move || {
        let lacks_message = action == Action::Send && run.message.read().trim().is_empty();
        lacks_message || run.stage.get() == Stage::Checking || batch.read().included() == 0
    };
    if action.is_destructive() {
        host.focus("dialog .leave");
    }
    stack(
        "buttons",
        [
            button(leave, "leave", move || {
                if untrack(is_running) { batch.write().stop() } else { close_dialog(host) }
            }),
            when(
                move || !run.is_confirmed(),
                move || {
                    view! { <button type="button" class=class disabled=is_held on:click=confirm>{label(action)}</button> }.into_any()
                },
            ),
        ],
    )
}

/// A lookup that fails costs only the names: each command is checked again before it is sent.
async fn look_up(lookups: Vec<Command>, run: Run, connection: Connection) -> Option<()> {
    for lookup in lookups {
        let source = lookup.source.clone();
        let dependents = connection.run(lookup).await.dependents;
        run.batch.try_update(|batch| batch.learn(source.as_deref(), &dependents))?;
    }
    run.stage.try_update(|stage| *stage = Stage::Asking)
}

/// `None` if the dialog was closed, which stops it too.
async fn carry_out(run: Run, connection: Connection) -> Option<Vec<Outcome>> {
    if run.stage.try_update(|stage| std::mem::replace(stage, Stage::Confirmed))? == Stage::Confirmed {
        return None;
    }
    let message = (run.action == Action::Send).then(|| run.message.get_untracked());
    while let Some(command) = run.batch.try_update(Batch::next_command)? {
        let outcome = connection.run(Command { message: message.clone(), ..command }).await;
        run.batch.try_update(|batch| batch.record(outcome))?;
    }
    Some(run.batch.try_get_untracked()?.outcomes().to_vec())
}
